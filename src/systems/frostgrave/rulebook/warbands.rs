//! Frostgrave's figures for soldiers, creatures, combat, treasure and hiring.

use serde::{Deserialize, Serialize};

use super::{
    FILE, SpellRules,
    play::{D20, SurvivalRow, d20_faults},
};
use crate::{
    dice::Total,
    systems::frostgrave::Stats,
    tables::{document::name_faults, is_default},
    text::{Text, matching, phrase},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WarbandTables {
    #[serde(rename = "1e")]
    pub first: WarbandRules,
    #[serde(rename = "2e")]
    pub second: WarbandRules,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WarbandRules {
    /// The first stands in for a soldier of no type.
    pub soldiers: Vec<Profile>,
    pub creatures: Vec<Profile>,
    pub weapons: Vec<Weapon>,
    pub combat: Combat,
    /// In inches. Without it, a creature notices whatever it can see.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creature_sight: Option<u8>,
    /// The least d20 that brings an encounter when a treasure is first picked up.
    pub encounter_on: u8,
    /// By level. An edition without them borrows the second's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encounters: Vec<EncounterLevel>,
    pub experience: Experience,
    pub soldier_survival: Vec<SurvivalRow>,
    /// A row of the spellcasters' survival table.
    pub items_lost_on: Text,
    /// Any other just counts twice.
    pub second_injuries: Vec<SecondInjury>,
    /// A row for each face.
    pub treasure: Vec<TreasureRow>,
    pub prices: Prices,
    pub limits: Limits,
    pub succession: Succession,
    spells: Vec<SpellRules>,
}

/// A type of soldier or creature.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub name: Text,
    pub stats: Stats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub specialist: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: Vec<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_times: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weapon {
    pub name: Text,
    pub damage: i8,
    /// A close-combat weapon has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fight: i8,
    /// Added to the damage that its bearer takes in a fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_taken: i8,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Combat {
    pub critical_plus: i8,
    pub critical_times: u8,
    pub strong: i8,
    pub large_target: i8,
    pub carrying: i8,
    /// Empty where carrying hinders everyone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carrying_only_with: Vec<Text>,
    /// The most Health that a wounded figure has left.
    pub wounded_at: u8,
    pub wounded: i8,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EncounterLevel {
    pub up_to: u8,
    /// For each face, a creature and how many.
    pub rows: Vec<(Text, u8)>,
}

/// The rows of the edition's awards that are given unasked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Experience {
    #[serde(skip_serializing_if = "is_default")]
    pub playing: Option<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: Option<Text>,
    /// For a wizard's own kills, as are the next two.
    #[serde(skip_serializing_if = "is_default")]
    pub soldier: Option<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub apprentice: Option<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub wizard: Option<Text>,
    /// For anybody's.
    #[serde(skip_serializing_if = "is_default")]
    pub creature: Option<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub most_for_creatures: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub out_of_game_spells: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SecondInjury {
    pub name: Text,
    pub note: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fatal: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TreasureRow {
    #[serde(skip_serializing_if = "is_default")]
    pub gold: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub gold_d20_times: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub item: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub count: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    /// What a new warband has to hire with. Without it, no total is given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starting_gold: u16,
    pub apprentice: u16,
    pub apprentice_per_level: u16,
    pub treatment: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub apothecary_saves: u16,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    #[serde(skip_serializing_if = "is_default")]
    pub figures: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub soldiers: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub specialists: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub wizard_items: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub apprentice_items: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub soldier_items: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Succession {
    pub from_level: u16,
    pub levels_lost: u16,
}

impl Default for WarbandTables {
    /// The built-in ones.
    fn default() -> Self {
        #[derive(Deserialize)]
        struct File {
            warbands: WarbandTables,
        }
        match serde_json::from_str::<File>(FILE.text) {
            Ok(file) => file.warbands,
            Err(_) => Self {
                first: WarbandRules::default(),
                second: WarbandRules::default(),
            },
        }
    }
}

impl WarbandTables {
    fn editions(&self) -> [(&str, &WarbandRules); 2] {
        [("1e", &self.first), ("2e", &self.second)]
    }

    pub(crate) fn name_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (edition, rules) in self.editions() {
            for (list, rows) in [
                ("soldiers", &rules.soldiers),
                ("creatures", &rules.creatures),
            ] {
                let names = rows.iter().map(|row| &*row.name);
                faults.extend(name_faults(&format!("warbands.{edition}.{list}"), names));
            }
        }
        faults
    }

    pub(crate) fn roll_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (edition, rules) in self.editions() {
            let list = |name: &str| format!("warbands.{edition}.{name}");
            let survival = rules
                .soldier_survival
                .iter()
                .map(|row| (row.up_to, &*row.name));
            faults.extend(d20_faults(&list("soldier_survival"), survival));
            if rules.treasure.len() != usize::from(D20) {
                faults.push(format!(
                    "{}: give {D20} rows, one for each face",
                    list("treasure")
                ));
            }
            if edition == "2e" || !rules.encounters.is_empty() {
                let found = self.encounter_faults(rules).into_iter();
                faults.extend(found.map(|fault| format!("{}: {fault}", list("encounters"))));
            }
        }
        faults
    }

    fn encounter_faults(&self, rules: &WarbandRules) -> Vec<String> {
        let mut faults = Vec::new();
        let ends: Vec<_> = rules.encounters.iter().map(|level| level.up_to).collect();
        if !ends.is_sorted_by(|a, b| a < b) || ends.last() != Some(&D20) {
            faults.push(format!(
                "up_to must rise from level to level, and end at {D20}"
            ));
        }
        for level in &rules.encounters {
            if level.rows.len() != usize::from(D20) {
                faults.push(format!("give each level {D20} rows, one for each face"));
            }
            for (name, _) in &level.rows {
                if rules
                    .creature(name)
                    .or_else(|| self.second.creature(name))
                    .is_none()
                {
                    faults.push(format!(
                        "there is no creature called {}",
                        phrase::brief(name)
                    ));
                }
            }
        }
        faults
    }
}

impl WarbandRules {
    pub(crate) fn creature(&self, name: &str) -> Option<&Profile> {
        self.creatures
            .iter()
            .find(|row| matching::same(&row.name, name))
    }

    pub(crate) fn weapon(&self, name: &str) -> Option<&Weapon> {
        self.weapons
            .iter()
            .find(|row| matching::same(&row.name, name))
    }

    pub(crate) fn spell(&self, name: &str) -> Option<&SpellRules> {
        self.spells
            .iter()
            .find(|row| matching::same(&row.name, name))
    }

    /// Its category, range and numbers. Empty for one that isn't listed.
    pub(crate) fn spell_in_words(&self, name: &str) -> String {
        self.spell(name)
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    pub(crate) fn second_injury(&self, name: &str) -> Option<&SecondInjury> {
        self.second_injuries
            .iter()
            .find(|row| matching::same(&row.name, name))
    }

    pub(crate) fn treasure_on(&self, face: Total) -> Option<&TreasureRow> {
        self.treasure.get(usize::try_from(face - 1).ok()?)
    }
}

impl TreasureRow {
    /// "40 gold, 2 potions".
    pub(crate) fn in_words(&self) -> String {
        let mut parts = Vec::new();
        if self.gold > 0 {
            parts.push(format!("{} gold", self.gold));
        }
        if self.gold_d20_times > 0 {
            parts.push(format!("d20 × {} gold", self.gold_d20_times));
        }
        match self.count {
            0 => {}
            1 => parts.push(self.item.to_string()),
            count => parts.push(phrase::count(count, &self.item)),
        }
        phrase::commas(parts)
    }
}
