//! When something that is counting down comes: a reminder, a scenario's timer, a spell's end.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The number of a turn or a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Due(u32);

impl Due {
    pub(crate) fn after(wait: u32, now: u32) -> Self {
        Self(now.saturating_add(wait))
    }

    pub(crate) fn left(self, now: u32) -> u32 {
        self.0.saturating_sub(now)
    }

    pub(crate) fn has_come(self, now: u32) -> bool {
        self.0 <= now
    }

    pub(crate) fn has_passed(self, now: u32) -> bool {
        self.0 < now
    }
}

impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
