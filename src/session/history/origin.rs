//! Where a session came from: which game it is, when it began, and what led to it.

use anyhow::Result;

use super::History;
use crate::{
    games::Setup,
    play::{Id, When},
    session::origin::{EarlierGame, Origin},
};

impl History {
    /// Copies of a session share it.
    pub(crate) fn id(&self) -> Id {
        self.journal.header().id()
    }

    /// In milliseconds since 1970. A game begun before forces had identities has none.
    pub(crate) fn began(&self) -> Option<u64> {
        self.journal.header().began
    }

    pub(crate) fn seed(&self) -> u64 {
        self.journal.header().seed
    }

    /// The games of its series that came before it.
    pub(crate) fn earlier(&self) -> Vec<EarlierGame> {
        self.journal.header().series.clone()
    }

    pub(crate) fn earlier_games(&self) -> usize {
        self.journal.header().series.len()
    }

    /// What it would take to begin the game again.
    pub(crate) fn beginning(&self) -> Result<(Setup, Origin)> {
        let as_given = self.journal.header().setup.get();
        let origin = Origin {
            seed: self.seed(),
            series: self.earlier(),
        };
        Ok((self.first_position()?.setup().with_json(as_given)?, origin))
    }

    pub(crate) fn is_in_first_turn(&self) -> bool {
        self.game().turn() <= 1 && self.game().when() != When::Aftermath && !self.game().is_over()
    }

    /// Whether this has all that another copy of the session has, and perhaps more.
    pub(crate) fn carries_on_from(&self, copy: &Self) -> bool {
        let (ours, theirs) = (self.after_header(), copy.after_header());
        // A file only grows, even with an undo.
        if ours.starts_with(theirs) || theirs.starts_with(ours) {
            return ours.len() >= theirs.len();
        }
        // One of them was written out afresh, without its undone steps.
        let is_shared = |step| self.journal.step(step).ok() == copy.journal.step(step).ok();
        copy.cursor() <= self.cursor() && (1..=copy.cursor()).all(is_shared)
    }

    fn after_header(&self) -> &[u8] {
        let mut parts = self.contents().bytes.splitn(2, |&byte| byte == b'\n');
        parts.nth(1).unwrap_or_default()
    }
}
