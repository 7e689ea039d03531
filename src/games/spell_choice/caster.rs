//! A caster and their slots.

use serde::{Deserialize, Serialize};

use super::Magic;
use crate::{
    limits,
    tables::is_default,
    text::{Text, phrase},
};

/// A spell level, from 1.
pub(crate) type Level = usize;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Caster {
    pub name: Text,
    /// The experience level, if the set-up gave one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rank: Option<u8>,
    /// Slots when rested, from spell level 1 to the highest that has any.
    pub full: Vec<u8>,
    /// Kept apart from `full`, so that a correction to the level cannot give slots back.
    pub spent: [u8; limits::SPELL_LEVELS],
    /// Since the last rest.
    pub cast: Vec<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub out: bool,
}

impl Caster {
    pub(crate) fn levels(&self) -> impl Iterator<Item = Level> + use<> {
        1..=self.full.len()
    }

    pub(crate) fn left(&self, level: Level) -> u8 {
        self.full
            .get(level - 1)
            .map_or(0, |full| full.saturating_sub(self.spent[level - 1]))
    }

    pub(crate) fn slots(&self) -> Vec<u8> {
        self.levels().map(|level| self.left(level)).collect()
    }

    pub(crate) fn title(&self, tables: &Magic) -> String {
        let row = self.rank.and_then(|rank| tables.slots.level(rank));
        row.map_or("caster".into(), |row| {
            format!("{} {}", row.title, row.level)
        })
    }

    /// "level 1: 3 of 4, level 2: 0 of 2".
    pub(crate) fn slots_in_words(&self) -> String {
        let held = self.levels().filter(|level| self.full[level - 1] > 0);
        phrase::commas(held.map(|level| {
            format!(
                "{} of {} at level {level}",
                self.left(level),
                self.full[level - 1]
            )
        }))
    }
}
