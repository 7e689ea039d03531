//! The vocabulary that games share. A game says what it needs next, is given an answer, and
//! writes what happened to a log. Nothing here touches the screen or a generator.

mod account;
pub(crate) mod chances;
mod choice;
pub(crate) mod form;
mod handout;
mod interview;
mod log;
mod module;
mod prompt;
mod rules;
mod tally;
mod verb;

pub use self::prompt::Prompt;
pub(crate) use self::{
    account::{Account, Carried, Score, Section, Standing},
    chances::{Chance, Odds, Outlook},
    choice::Choice,
    handout::{Difference, Handout, Item},
    interview::{Asked, Given, Interview, Question, Stop, Wants},
    log::{Announcement, Entry, EntryKind, Log, Rolled, When},
    module::{About, Brought, Doubts, Forces, Module, QuickStart},
    prompt::{Answer, Asks, Spot},
    rules::{Rules, Stages, Unasked},
    tally::Award,
    verb::{Moment, Offer, Verb},
};

/// The index of a figure, in set-up order.
pub(crate) type Seat = usize;
