//! Points that are counted up through a game.

use super::Choice;
use crate::{
    limits,
    refusal::{Result, refusal},
    text::args::Args,
};

/// `N [REASON]`, where N may be negative.
pub(crate) struct Award {
    points: i32,
    reason: String,
}

impl Award {
    pub(crate) fn read_bare(args: &mut Args, what: &str) -> Result<Self> {
        let most = limits::POINTS as i32;
        Ok(Self {
            points: args.whole(what, -most..=most)?,
            reason: String::new(),
        })
    }

    pub(crate) fn read(args: &mut Args, what: &str) -> Result<Self> {
        let bare = Self::read_bare(args, what)?;
        Ok(Self {
            reason: args.text(),
            ..bare
        })
    }

    /// A usual award, to be picked from a list.
    pub(crate) fn choice(points: u16, reason: &str) -> Choice {
        Choice::new(reason)
            .note(format!("+{points}"))
            .words(format!("{points} {reason}"))
    }

    pub(crate) fn add_to(&self, tally: u32, what: &str) -> Result<u32> {
        let sum = tally
            .checked_add_signed(self.points)
            .filter(|&sum| sum <= limits::POINTS);
        sum.ok_or_else(|| {
            refusal!(
                "That would take {what} outside 0 to {}; it stands at {tally}.",
                limits::POINTS
            )
        })
    }

    /// "+50 XP (treasure)".
    pub(crate) fn in_words(&self, unit: &str) -> String {
        match self.reason.as_str() {
            "" => format!("{:+}{unit}", self.points),
            reason => format!("{:+}{unit} ({reason})", self.points),
        }
    }
}
