//! Commands besides answering the prompt. One table per game feeds keys, lines, help and menus.

use super::{
    interview::{Asked, Interview},
    log::EntryKind,
};
use crate::refusal::{Refusal, Result};

/// How the GM calls for an action.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Verb {
    /// The command's word, then its arguments. Empty for a key that has no command of its own.
    pub usage: &'static str,
    pub about: &'static str,
    /// What its first log entry becomes.
    pub logged_as: EntryKind,
    pub key: Option<char>,
    /// For the hint bar; empty keeps the key to help and the menu.
    pub hint: &'static str,
    /// Whether a prefix of an answer beats it where it doesn't work, or its arguments don't fit.
    pub yields: bool,
}

impl Verb {
    pub(crate) const fn action(usage: &'static str, about: &'static str) -> Self {
        Self {
            usage,
            about,
            logged_as: EntryKind::Event,
            key: None,
            hint: "",
            yields: false,
        }
    }

    pub(crate) const fn ruling(usage: &'static str, about: &'static str) -> Self {
        Self {
            logged_as: EntryKind::Ruling,
            ..Self::action(usage, about)
        }
    }

    pub(crate) const fn tally(usage: &'static str, about: &'static str) -> Self {
        Self {
            logged_as: EntryKind::Tally,
            ..Self::action(usage, about)
        }
    }

    /// A key for a common case of some other verb.
    pub(crate) const fn shortcut(about: &'static str) -> Self {
        Self::action("", about)
    }

    pub(crate) const fn key(self, key: char, hint: &'static str) -> Self {
        Self {
            key: Some(key),
            hint,
            ..self
        }
    }

    /// For a word that the first release lacked, so that scripts written for it play as before.
    pub(crate) const fn yielding(self) -> Self {
        Self {
            yields: true,
            ..self
        }
    }

    pub(crate) fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// When an action works: the test, and the words that finish "it works ...".
pub(crate) struct Moment<G>(pub fn(&G) -> bool, pub &'static str);

impl<G> Moment<G> {
    pub(crate) const ALWAYS: Self = Self(|_| true, "at any prompt");
}

/// One action `A` of a game `G` with tables `T`.
pub(crate) struct Offer<G, T, A> {
    pub verb: Verb,
    pub works: Moment<G>,
    /// Gathers its arguments, from a typed line or from the screen alike.
    pub ask: fn(&G, &T, &mut Interview) -> Asked<A>,
}

impl<G, T, A> Offer<G, T, A> {
    /// Refuses an action that doesn't work now, saying when it does.
    pub(crate) fn permitted(&self, game: &G) -> Result {
        let Moment(works, moment) = self.works;
        let verb = if self.verb.usage.is_empty() {
            "that"
        } else {
            self.verb.word()
        };
        if works(game) {
            Ok(())
        } else {
            Err(Refusal::NotNow { verb, moment })
        }
    }
}
