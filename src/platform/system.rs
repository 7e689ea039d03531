//! The operating system as a value, so that what each one does can be tested on any.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum System {
    /// And any other Unix.
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub(crate) const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    /// On Windows crossterm reads console records, which don't mark a paste (crossterm #737).
    pub(crate) fn has_bracketed_paste(self) -> bool {
        self != Self::Windows
    }
}
