//! The vocabulary that games share. A game says what it needs next, is given an answer, and
//! writes what happened to a log. Nothing here touches the screen or a generator.

mod card;
pub(crate) mod chances;
mod choice;
mod due;
mod force;
pub(crate) mod form;
mod interview;
mod log;
pub(crate) mod map;
mod module;
mod prompt;
mod rules;
pub(crate) mod scene;
mod summary;
mod tally;
mod verb;
pub(crate) mod winners;

pub use self::prompt::Prompt;
pub(crate) use self::{
    card::{Card, Difference, Item},
    chances::{Chance, Odds, Outcome, Outlook},
    choice::Choice,
    due::Due,
    force::{Finish, Force, Id, Identity, Sheet},
    interview::{Argument, Asked, Interview, NotReady, Question, Wants},
    log::{Announcement, Entry, EntryKind, Log, Rolled, Visibility, When},
    module::{About, Doubts, ImportFile, Imported, Module, QuickStart},
    prompt::{Answer, Asks, Spot},
    rules::{Rules, Stages, Unasked},
    scene::{Audience, Scene},
    summary::{Carried, Score, Section, Standing, Summary},
    tally::Award,
    verb::{Moment, Offer, Offers, Verb},
};

/// The index of a figure, in set-up order.
pub(crate) type Seat = usize;
