//! A game told back: to scripts, to a GM who returns to it, and to the next game.

use serde::Serialize;

use super::{chances::Outlook, handout::Handout, module::Module};
use crate::{refusal::Result, text::Text};

pub(crate) trait Account: Module {
    /// The `state` of `--json`.
    fn view(&self, tables: &Self::Tables) -> serde_json::Value;

    /// Where things stand, for a GM who comes back next week.
    fn recap(&self, tables: &Self::Tables) -> Vec<String>;

    /// Chances beyond the next roll.
    fn outlook(&self, tables: &Self::Tables) -> Vec<Outlook>;

    /// A card for each player, as it stands now. Once the game is over, its changes are marked.
    fn handouts(&self, tables: &Self::Tables) -> Vec<Handout>;

    /// What each player writes on their sheet.
    fn sheet_changes(&self, tables: &Self::Tables) -> Vec<Section>;

    /// How each contender did, for the series.
    fn standings(&self, tables: &Self::Tables) -> Vec<Standing>;

    /// The set-up with every correction since.
    fn setup(&self, tables: &Self::Tables) -> Self::Setup;

    /// What a finished game hands on to the next.
    fn carried_forward(&self, tables: &Self::Tables) -> Result<Carried<Self::Setup>>;
}

/// A few lines under a heading.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Section {
    pub name: String,
    pub lines: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Standing {
    pub name: Text,
    pub result: Text,
    /// Summed over a series, which is ranked by them in this order.
    pub scores: Vec<Score>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Score {
    pub label: Text,
    pub points: i64,
}

impl Score {
    pub(crate) fn new(label: &str, points: impl Into<i64>) -> Self {
        Self {
            label: label.into(),
            points: points.into(),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Carried<S> {
    pub setup: S,
    /// What the GM should be told, such as who is left out.
    pub notes: Vec<String>,
}

impl<S> From<S> for Carried<S> {
    fn from(setup: S) -> Self {
        Self {
            setup,
            notes: Vec::new(),
        }
    }
}
