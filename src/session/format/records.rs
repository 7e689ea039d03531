//! The lines after the header. Released files hold these shapes, so a key may be added with
//! a default, but never renamed or dropped.

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::patch::Patch;
use crate::{
    play::{Entry, Id},
    session::reminders::Reminder,
    tables::{SavedTableRoll, is_default},
    text::Text,
};

/// Where a session stands. What `game` holds is that game's own affair.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedPosition<G> {
    pub game: G,
    #[serde(default)]
    pub reminders: Vec<Reminder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table_roll: Option<SavedTableRoll>,
}

/// A line after the header: a `step` with its `position` or a `patch`, a `cursor`, or a value to `keep`.
/// The keys are written in this order, so a line's first bytes tell which it is.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Record {
    /// Counts these lines from 1, so that a missing, doubled or swapped one shows.
    pub n: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Value>,
    /// What changed since the step before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patch: Option<Patch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<SavedStep>,
    /// Undo, redo or rewind: how many steps now stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<(Id, Box<RawValue>)>,
}

/// One accepted command.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedStep {
    pub line: Text,
    pub log: Vec<Entry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: Counts,
}

/// Running figures up to and including a step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Counts {
    /// The game's rolls, typed and ruled ones too.
    pub rolls: u64,
    /// Those in the tray and on roll tables.
    #[serde(skip_serializing_if = "is_default")]
    pub tray_rolls: u64,
    /// Dice that the game never asks for.
    #[serde(skip_serializing_if = "is_default")]
    pub aside_rolls: u64,
    /// The number of the latest step that was a note.
    #[serde(skip_serializing_if = "is_default")]
    pub last_note: Option<usize>,
}
