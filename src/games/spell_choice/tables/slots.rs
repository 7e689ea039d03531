//! A magic-user's spell slots, by level or title.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::spell::Level;
use crate::{
    limits,
    refusal::{Result, refusal},
    tables::document::{Document, name_fault, place, row_faults},
    text::{Text, matching},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SlotRow {
    pub level: u8,
    pub title: Text,
    pub slots: Vec<u8>,
    #[serde(default)]
    pub confirmed: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SlotTable {
    pub levels: Vec<SlotRow>,
}

impl SlotTable {
    pub(crate) fn level(&self, level: u8) -> Option<&SlotRow> {
        self.levels.iter().find(|row| row.level == level)
    }

    /// The lowest caster level that has a slot of a spell level.
    pub(crate) fn lowest_to_cast(&self, level: Level) -> Option<u8> {
        let casts_it = |row: &&SlotRow| row.slots.get(level - 1).is_some_and(|&slots| slots > 0);
        self.levels
            .iter()
            .filter(casts_it)
            .map(|row| row.level)
            .min()
    }

    /// The lowest level of each title.
    pub(crate) fn titles(&self) -> Vec<&SlotRow> {
        let outranks = |row: &SlotRow, other: &SlotRow| {
            other.level < row.level && matching::same(&other.title, &row.title)
        };
        self.levels
            .iter()
            .filter(|row| !self.levels.iter().any(|other| outranks(row, other)))
            .collect()
    }

    pub(crate) fn find(&self, level_or_title: &str) -> Result<&SlotRow> {
        if let Ok(number) = level_or_title.parse::<f64>() {
            let highest = self.levels.iter().map(|row| row.level).max().unwrap_or(0);
            let row = self
                .levels
                .iter()
                .find(|row| f64::from(row.level) == number);
            return row.ok_or_else(|| {
                refusal!(
                    "There is no level {number} in the table of slots, which ends at {highest}. \
                    Give the slots instead."
                )
            });
        }
        let titles = self.titles();
        let names: Vec<_> = titles.iter().map(|row| &row.title).collect();
        Ok(titles[matching::pick(level_or_title, &names, "a level or a title")?])
    }
}

impl Document for SlotTable {
    fn shape_faults(json: &Value) -> Vec<String> {
        row_faults::<SlotRow>(json, "levels")
    }

    fn faults(&self) -> Vec<String> {
        let (levels, most) = (limits::SPELL_LEVELS, limits::SLOTS_PER_LEVEL);
        let mut faults = Vec::new();
        for (index, row) in self.levels.iter().enumerate() {
            let repeated = self.levels[..index]
                .iter()
                .any(|earlier| earlier.level == row.level);
            let too_many = row.slots.len() > levels || row.slots.iter().any(|&slots| slots > most);
            let mut blame = |fault: String| {
                faults.push(format!("{}: {fault}", place("levels", index, &row.title)));
            };
            if let Some(fault) = name_fault(&row.title) {
                blame(fault);
            }
            if repeated {
                blame(format!("an earlier row is also level {}", row.level));
            }
            if too_many {
                blame(format!(
                    "slots are limited to {levels} spell levels of {most} each"
                ));
            }
        }
        faults
    }
}
