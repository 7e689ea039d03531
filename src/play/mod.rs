//! The three games. A game says what it needs next, is given an answer, and writes what happened to a log.
//! Nothing here touches the screen, the disk or a generator.

pub(crate) mod action;
pub(crate) mod chances;
pub(crate) mod form;
mod log;
mod prompt;
pub(crate) mod reminders;
pub(crate) mod tally;

use serde::{Deserialize, Serialize};

use self::action::Action;
pub use self::prompt::Prompt;
pub(crate) use self::{
    action::{Ask, Verb},
    chances::{Chance, Odds, Outlook},
    log::{Entry, EntryKind, Log, Rolled, When},
    prompt::{Answer, Asks, Choice},
};
use crate::{dice::Face, games::Setup, refusal::Result, tables::Tables, text::Text};

/// What a game implements to get prompts, odds, undo, saving, completion and help.
pub(crate) trait Rules: Clone + 'static {
    const ACTIONS: &[Action<Self>];

    fn prompt(&self, tables: &Tables) -> Prompt;

    /// Resolves the prompt's roll, logs at least one line, and names the outcome.
    /// The log must not quote the face: a ruling comes through here too.
    fn roll(&mut self, tables: &Tables, face: Face, log: &mut Log) -> String;

    /// A roll given as something other than a face. `None` if the line is no such thing.
    fn roll_otherwise(&mut self, _line: &str, _log: &mut Log) -> Option<Result> {
        None
    }

    /// Answers a prompt that is not a roll.
    fn answer(&mut self, tables: &Tables, answer: Answer, log: &mut Log) -> Result;

    /// Moves on from a prompt that an action has left with nothing to ask.
    fn settle(&mut self, tables: &Tables, log: &mut Log);

    fn when(&self) -> When;

    fn stages(&self) -> Stages;

    /// Whether a loaded state is safe to play: every index points at something.
    fn is_sound(&self, tables: &Tables) -> bool;

    /// The `state` of `--json`.
    fn view(&self, tables: &Tables) -> serde_json::Value;

    /// The reminders that are running, a line each.
    fn reminders(&self) -> Vec<String>;

    /// Where things stand, for a GM who comes back next week.
    fn recap(&self, tables: &Tables) -> Vec<String>;

    /// Chances beyond the next roll.
    fn outlook(&self, tables: &Tables) -> Vec<Outlook>;

    /// What each player writes on their sheet.
    fn sheet_changes(&self, tables: &Tables) -> Vec<Section>;

    /// How each contender did, in a line, for the series.
    fn standings(&self, tables: &Tables) -> Vec<Standing>;

    /// The set-up with every correction since.
    fn setup(&self, tables: &Tables) -> Setup;

    /// The set-up of the game after this one.
    fn carried_forward(&self, tables: &Tables) -> Result<Setup>;
}

/// A few lines under a heading.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Section {
    pub name: String,
    pub lines: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub name: Text,
    pub result: Text,
}

/// The names of a turn's parts, and the index of the one being played.
pub(crate) type Stages = (&'static [&'static str], usize);

/// The index of a figure, in set-up order.
pub(crate) type Seat = usize;
