//! A position as the session format has it. A key that is added here must be optional.

mod convert;

use serde::{Deserialize, Serialize};

use crate::{tables::is_default, text::Text};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedBattle {
    first: String,
    options: SavedOptions,
    army: Vec<SavedUnit>,
    sorcerer: SavedSorcerer,
    turn: u32,
    step: SavedBattleStep,
    #[serde(default, skip_serializing_if = "is_default")]
    altar: Option<SavedAltar>,
    #[serde(default, skip_serializing_if = "is_default")]
    tallies: Option<[u32; 2]>,
    /// Each is a side, a reason and its points.
    #[serde(default, skip_serializing_if = "is_default")]
    reasons: Vec<(String, Text, i32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    score: Option<SavedVerdict>,
    #[serde(default, skip_serializing_if = "is_default")]
    enemy: Option<SavedEnemy>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedOptions {
    margin_100: String,
    gift_loss: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedUnit {
    name: Text,
    #[serde(skip_serializing_if = "is_default")]
    category: String,
    #[serde(skip_serializing_if = "is_default")]
    beast: bool,
    #[serde(skip_serializing_if = "is_default")]
    stupid: bool,
    #[serde(skip_serializing_if = "is_default")]
    mark: String,
    #[serde(skip_serializing_if = "is_default")]
    sorcerer: bool,
    #[serde(skip_serializing_if = "is_default")]
    points: u32,
    #[serde(skip_serializing_if = "is_default")]
    status: String,
    #[serde(skip_serializing_if = "is_default")]
    behaviour: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    thrown: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct SavedSorcerer {
    level: u8,
    gifts: Vec<SavedGift>,
    wounds: u32,
    spells: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedGift {
    roll: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    new: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedBattleStep {
    Wait(String),
    Control(usize),
    Beast(usize),
    Altar,
    /// The first is the sorcerer who is asked. The altar says who follows.
    MagicDice(Vec<usize>),
    Gift(String),
    End,
    Reward,
    RewardGift,
    Adjust(u8),
    KeepGift(Vec<u8>),
    Demotion,
    Over,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedAltar {
    god: String,
    to_hit: Vec<usize>,
    magic_dice: Vec<(usize, i64)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedVerdict {
    margin: i64,
    fate: String,
    level_before: u8,
    lost_gifts: Vec<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedEnemy {
    name: Text,
    units: Vec<SavedEnemyUnit>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedEnemyUnit {
    name: Text,
    #[serde(skip_serializing_if = "is_default")]
    points: u32,
    #[serde(skip_serializing_if = "is_default")]
    general: bool,
    #[serde(skip_serializing_if = "is_default")]
    status: String,
}
