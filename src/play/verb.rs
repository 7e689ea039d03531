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
    /// Whether it also works while a roll on a table is waiting.
    pub interrupts: bool,
    /// Whether it ends the game, and with it any such roll.
    pub ends_game: bool,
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
            interrupts: false,
            ends_game: false,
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

    /// For a word that a released script may use to begin an answer, so that it plays as before.
    pub(crate) const fn yielding(self) -> Self {
        Self {
            yields: true,
            ..self
        }
    }

    pub(crate) const fn interrupting(self) -> Self {
        Self {
            interrupts: true,
            ..self
        }
    }

    pub(crate) const fn ending(self) -> Self {
        Self {
            ends_game: true,
            ..self.interrupting()
        }
    }

    fn not_now(&self, moment: &'static str) -> Refusal {
        let verb = if self.usage.is_empty() {
            "that"
        } else {
            self.word()
        };
        Refusal::NotNow { verb, moment }
    }

    fn has_word(&self, word: &str) -> bool {
        !word.is_empty() && self.usage.starts_with(word) && self.word() == word
    }

    pub(crate) fn word(&self) -> &'static str {
        let end = self.usage.bytes().position(|byte| byte == b' ');
        &self.usage[..end.unwrap_or(self.usage.len())]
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
        if works(game) {
            Ok(())
        } else {
            Err(self.verb.not_now(moment))
        }
    }
}

/// The actions of a game as it stands, from one table of [`Offer`]s or from several.
pub(crate) struct Offers<'a, A>(Vec<BoundOffer<'a, A>>);

struct BoundOffer<'a, A> {
    verb: &'static Verb,
    works: Result,
    ask: Box<Ask<'a, A>>,
}

type Ask<'a, A> = dyn Fn(&mut Interview) -> Asked<A> + 'a;

impl<'a, A: 'static> Offers<'a, A> {
    pub(crate) fn of<G, T>(table: &'static [Offer<G, T, A>], game: &'a G, tables: &'a T) -> Self {
        let bind = |offer: &'static Offer<G, T, A>| BoundOffer {
            verb: &offer.verb,
            works: offer.permitted(game),
            ask: Box::new(move |interview| (offer.ask)(game, tables, interview)),
        };
        Self(table.iter().map(bind).collect())
    }

    /// Adds another's, such as a system's, after these. A word that these have stays theirs.
    pub(crate) fn join<B: 'static>(mut self, others: Offers<'a, B>, wrap: fn(B) -> A) -> Self {
        let own = self.0.len();
        for BoundOffer { verb, works, ask } in others.0 {
            let word = verb.word();
            if !self.0[..own].iter().any(|offer| offer.verb.has_word(word)) {
                let ask: Box<Ask<A>> = Box::new(move |interview| ask(interview).map(wrap));
                self.0.push(BoundOffer { verb, works, ask });
            }
        }
        self
    }

    /// Bars them all unless `works`. `moment` finishes "it works ...".
    pub(crate) fn only_if(mut self, works: bool, moment: &'static str) -> Self {
        for offer in self.0.iter_mut().filter(|_| !works) {
            offer.works = Err(offer.verb.not_now(moment));
        }
        self
    }

    /// Each verb, with why it doesn't work now.
    pub(crate) fn verbs(self) -> Vec<(&'static Verb, Result)> {
        let offers = self.0.into_iter();
        offers.map(|offer| (offer.verb, offer.works)).collect()
    }

    pub(crate) fn ask(self, verb: &Verb, interview: &mut Interview) -> Asked<A> {
        let offer = self.0.into_iter().find(|offer| offer.verb == verb);
        let offer = offer.ok_or(Refusal::NoAnswer)?;
        offer.works?;
        (offer.ask)(interview)
    }
}
