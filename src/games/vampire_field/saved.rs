//! A position as the session format has it. Keys are only ever added, and are left out when empty.

use serde::{Deserialize, Serialize};

use super::{
    play_tables::SurvivalFate,
    tables::{Edition, Stat, Stats},
};
use crate::{tables::is_default, text::Text};

type Place = [f64; 2];

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedField {
    pub(super) table: SavedTable,
    pub(super) edition: Edition,
    pub(super) level_swaps: bool,
    pub(super) wizards: Vec<SavedWizard>,
    pub(super) turn: u32,
    pub(super) step: SavedFieldStep,
    pub(super) disc: Option<Place>,
    pub(super) movement: SavedMovement,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) trail: Vec<Vec<Place>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pairs: Vec<(usize, usize)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) initiative: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTable {
    pub width: f64,
    pub depth: f64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMovement {
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Vec<Place>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drift: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub jump: Option<SavedRank>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub jumped_onto: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Text,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWizard {
    pub figure: SavedFigure,
    pub sheet: SavedSheet,
    pub mind: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub apprentice: Option<SavedFigure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub apprentice_injuries: Vec<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mods: Stats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tested: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub field_xp: SavedFieldExperience,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ordinary_xp: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub banked_xp: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: Vec<SavedChange>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub improvements: Vec<SavedImprovement>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct SavedFigure {
    pub name: Text,
    /// Only where it is not the figure's place in the list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Place>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fresh: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inside: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub knocked_out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub survival: Option<SavedSurvival>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSurvival {
    pub result: Text,
    pub fate: SurvivalFate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub injury: Option<(Text, Stats)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedFieldExperience {
    pub wizard: bool,
    pub apprentice: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSheet {
    pub level: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<Text>,
    pub stats: Stats,
    pub spells: Vec<SavedKnownSpell>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub injuries: Vec<Text>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct SavedKnownSpell {
    pub name: Text,
    pub base: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub improved: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBond {
    pub pair: usize,
    pub lower: usize,
    pub higher: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedFigureId {
    pub seat: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub apprentice: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedChange {
    Stat(Stat, i8),
    Learnt(SavedKnownSpell),
    Forgot(Text),
    Owed(Text),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedImprovement {
    Stat(Stat),
    Spell(Text),
    NewSpell(SavedKnownSpell),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedFieldStep {
    Distance,
    Direction {
        left: f64,
    },
    Move,
    Tie {
        tie_for: SavedTie,
        among: Vec<usize>,
    },
    Position(usize),
    Inside,
    Will(usize),
    WillOnEntry(usize),
    Partner(usize),
    Play,
    Initiative(Vec<Vec<i64>>),
    Cast(SavedFigureId, Text),
    Empower(SavedFigureId, Text, i64),
    Aftermath(SavedBond),
    Choose(SavedBond, SavedAftermathEffect),
    Over,
    Survival(SavedFigureId),
    Injury(SavedFigureId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedTie {
    Jump,
    Latch,
    Lower(usize),
    LowerAfterRoll(usize, SavedAftermathEffect),
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedRank {
    Lowest,
    Highest,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedAftermathEffect {
    LowerTakesStat,
    LowerLearns,
    HigherLearns,
    HigherForgets,
}
