//! A game told back: to scripts, to a GM who returns to it, and to the next game.

use serde::{Deserialize, Serialize};

use super::{
    card::Card,
    chances::Outlook,
    force::{Force, Identity, Sheet},
    module::Module,
    scene::{Audience, Board},
};
use crate::{
    refusal::{Refusal, Result},
    tables::is_default,
    text::Text,
};

pub(crate) trait Summary: Module {
    /// The `state` of `--json`.
    fn view(&self, tables: &Self::Tables) -> serde_json::Value;

    /// Where things stand, for a GM who comes back next week.
    fn recap(&self, tables: &Self::Tables) -> Vec<String>;

    /// Chances beyond the next roll.
    fn outlook(&self, tables: &Self::Tables) -> Vec<Outlook>;

    /// What is on the table. For the players, countdowns and hidden stats are dropped afterwards.
    fn board(&self, tables: &Self::Tables, audience: Audience) -> Board;

    /// A card for each player, as it stands now. Once the game is over, its changes are marked.
    fn cards(&self, tables: &Self::Tables, audience: Audience) -> Vec<Card>;

    /// What each player writes on their sheet.
    fn sheet_changes(&self, tables: &Self::Tables) -> Vec<Section>;

    /// How each contender did, for the series.
    fn standings(&self, tables: &Self::Tables) -> Vec<Standing>;

    /// The set-up with every correction since.
    fn setup(&self, tables: &Self::Tables) -> Self::Setup;

    /// What a finished game hands on to the next.
    fn carried_forward(&self, tables: &Self::Tables) -> Result<Carried<Self::Setup>>;

    /// In set-up order, which a change of name doesn't alter.
    fn forces(&self, _tables: &Self::Tables) -> Vec<Force> {
        Vec::new()
    }

    /// What one of those forces takes from the finished game, or why it plays no more.
    fn sheet(&self, _tables: &Self::Tables, _force: usize) -> Result<Carried<Sheet>> {
        Err(Refusal::NoAnswer)
    }

    /// The same settings with no forces, ready for some from other games.
    fn without_forces(setup: &Self::Setup, _tables: &Self::Tables) -> Self::Setup {
        setup.clone()
    }

    /// Adds a force from another game, and says what of its sheet won't be used.
    fn add_force(
        _setup: &mut Self::Setup,
        tables: &Self::Tables,
        sheet: &Sheet,
        _identity: Identity,
    ) -> Result<Vec<String>> {
        Err(sheet.unfit_for(Self::title(tables)))
    }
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
    /// Summed over a series, which is ranked by them in this order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scores: Vec<Score>,
}

/// It is saved as a pair, which serde reads back as it is.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub(crate) struct Score {
    pub label: Text,
    pub points: i64,
}

impl Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, output: S) -> std::result::Result<S::Ok, S::Error> {
        (&self.label, self.points).serialize(output)
    }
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
    pub value: S,
    /// What the GM should be told, such as who is left out.
    pub notes: Vec<String>,
}

impl<S> From<S> for Carried<S> {
    fn from(value: S) -> Self {
        Self {
            value,
            notes: Vec::new(),
        }
    }
}
