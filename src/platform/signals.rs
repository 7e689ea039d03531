//! The signals that would otherwise end the process on the spot.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts, flag};

/// Notes a request to end the process, so that the terminal can be given back first.
pub(crate) struct StopRequest(Arc<AtomicBool>);

impl StopRequest {
    pub(crate) fn watch() -> io::Result<Self> {
        let has_come = Arc::default();
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, Arc::clone(&has_come))?;
        }
        Ok(Self(has_come))
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Makes a limit on file size a failed write like any other. Windows has no such limit.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}
