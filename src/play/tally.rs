//! Points that are counted up through a game.

use super::choice::Choice;
use crate::{
    limits,
    refusal::{Result, refusal},
    text::{Text, args::Args, numbers},
};

/// `N [REASON]`, where N may be negative.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Award {
    pub points: i32,
    pub reason: Text,
}

impl Award {
    pub(crate) fn of(points: i32) -> Self {
        Self {
            points,
            reason: Text::default(),
        }
    }

    pub(crate) fn read_bare(words: &mut Args, what: &str) -> Result<Self> {
        let most = limits::POINTS as i32;
        let points = numbers::points(&words.word(what)?.text, what)?;
        Ok(Self::of(numbers::whole(points, what, -most..=most)?))
    }

    pub(crate) fn read(words: &mut Args, what: &str) -> Result<Self> {
        let bare = Self::read_bare(words, what)?;
        Ok(Self {
            reason: words.text().into(),
            ..bare
        })
    }

    /// A usual award, to be picked from a list.
    pub(crate) fn entry(points: u16, reason: &Text) -> (Choice, Self) {
        let choice = Choice::new(reason)
            .note(format!("+{points}"))
            .words(format!("{points} {reason}"));
        (
            choice,
            Self {
                points: points.into(),
                reason: reason.clone(),
            },
        )
    }

    pub(crate) fn add_to(&self, tally: u32, what: &str) -> Result<u32> {
        let most = limits::POINTS;
        let sum = tally
            .checked_add_signed(self.points)
            .filter(|&sum| sum <= most);
        sum.ok_or_else(|| {
            refusal!("That would take {what} outside 0 to {most}; it stands at {tally}.")
        })
    }

    /// "+50 XP (treasure)".
    pub(crate) fn in_words(&self, unit: &str) -> String {
        match &*self.reason {
            "" => format!("{:+}{unit}", self.points),
            reason => format!("{:+}{unit} ({reason})", self.points),
        }
    }
}
