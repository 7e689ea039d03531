//! Frostgrave's figures, as `data/frostgrave.json` has them.

mod play;
mod spells;
mod warbands;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::{
    play::SurvivalFate,
    spells::SpellRules,
    warbands::{Profile, Weapon},
};
use self::{
    play::{EditionPlay, PlayTables},
    warbands::{WarbandRules, WarbandTables},
};
use super::{Edition, Stat, Stats};
use crate::{
    tables::{
        DataFile, DataFolder, data_file,
        document::{Document, name_faults, place, row_faults},
        is_default,
    },
    text::{Text, keyword::Keyword, matching},
};

pub(crate) const FILE: DataFile = data_file!("frostgrave.json");

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rulebook {
    pub starting_wizard: Stats,
    pub experience_per_level: u16,
    pub lowest_casting_number: u8,
    school_penalty: SchoolPenalty,
    editions: Vec<EditionRow>,
    pub awards: Vec<ExperienceAward>,
    /// Older files and sessions lack these, and take the built-in ones.
    #[serde(default)]
    play: PlayTables,
    pub schools: Vec<School>,
    pub spells: Vec<ListedSpell>,
    /// Likewise.
    #[serde(default)]
    warbands: WarbandTables,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SchoolPenalty {
    own: u8,
    aligned: u8,
    neutral: u8,
    opposed: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EditionRow {
    edition: Edition,
    apprentice: Stats,
    #[serde(default, skip_serializing_if = "is_default")]
    experience_cap: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExperienceAward {
    pub edition: Edition,
    #[serde(rename = "for")]
    pub reason: Text,
    pub points: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct School {
    pub name: Text,
    aligned: Vec<Text>,
    opposed: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListedSpell {
    pub name: Text,
    pub school: Text,
    #[serde(rename = "1e", default, skip_serializing_if = "is_default")]
    first: Option<u8>,
    #[serde(rename = "2e", default, skip_serializing_if = "is_default")]
    second: Option<u8>,
}

impl ListedSpell {
    pub(crate) fn base(&self, edition: Edition) -> Option<u8> {
        match edition {
            Edition::First => self.first,
            Edition::Second => self.second,
        }
    }
}

impl Rulebook {
    /// The folder's own file, else the `last` game's tables, else the built-in ones.
    pub(crate) fn load(
        data: &DataFolder,
        last: Option<&Arc<Self>>,
        faults: &mut Vec<String>,
    ) -> Arc<Self> {
        Arc::new(data.document(&FILE, last.map(Arc::as_ref), faults))
    }

    #[cfg(test)]
    pub(crate) fn built_in() -> Arc<Self> {
        Self::load(&DataFolder::default(), None, &mut Vec::new())
    }

    /// Whether every roll can be looked up.
    pub(crate) fn is_sound(&self) -> bool {
        self.play.faults().is_empty() && self.warbands.roll_faults().is_empty()
    }

    pub(crate) fn rules(&self, edition: Edition) -> &WarbandRules {
        match edition {
            Edition::First => &self.warbands.first,
            Edition::Second => &self.warbands.second,
        }
    }

    /// The edition's own, and then those that it borrows from the second.
    pub(crate) fn creatures(&self, edition: Edition) -> impl Iterator<Item = &Profile> {
        let own = self.rules(edition);
        let borrowed = self
            .warbands
            .second
            .creatures
            .iter()
            .filter(|row| own.creature(&row.name).is_none());
        own.creatures.iter().chain(borrowed)
    }

    /// What a warband can field: soldiers, and then creatures, which spells bring into one.
    pub(crate) fn profiles(&self, edition: Edition) -> impl Iterator<Item = &Profile> {
        self.rules(edition)
            .soldiers
            .iter()
            .chain(self.creatures(edition))
    }

    pub(crate) fn profile(&self, edition: Edition, name: &str) -> Option<&Profile> {
        self.profiles(edition)
            .find(|row| matching::same(&row.name, name))
    }

    pub(crate) fn creature_names(&self) -> Vec<&str> {
        self.creatures(Edition::First)
            .map(|row| &*row.name)
            .collect()
    }

    /// Without any figure in brackets.
    pub(crate) fn trait_names(&self) -> Vec<&str> {
        let rows = self
            .warbands
            .first
            .creatures
            .iter()
            .chain(&self.warbands.second.creatures);
        let mut names: Vec<_> = rows
            .flat_map(|row| &row.traits)
            .map(|name| bare_trait(name))
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub(crate) fn award(&self, edition: Edition, reason: &str) -> Option<&ExperienceAward> {
        self.awards(edition)
            .find(|award| matching::same(&award.reason, reason))
    }

    fn edition(&self, edition: Edition) -> Option<&EditionRow> {
        self.editions.iter().find(|row| row.edition == edition)
    }

    pub(crate) fn play(&self, edition: Edition) -> &EditionPlay {
        match edition {
            Edition::First => &self.play.first,
            Edition::Second => &self.play.second,
        }
    }

    pub(crate) fn awards(&self, edition: Edition) -> impl Iterator<Item = &ExperienceAward> {
        self.awards
            .iter()
            .filter(move |award| award.edition == edition)
    }

    pub(crate) fn apprentice_offsets(&self, edition: Edition) -> Stats {
        self.edition(edition)
            .map(|row| row.apprentice)
            .unwrap_or_default()
    }

    pub(crate) fn experience_cap(&self, edition: Edition) -> Option<u32> {
        self.edition(edition)?.experience_cap
    }

    pub(crate) fn spell(&self, name: &str) -> Option<&ListedSpell> {
        self.spells
            .iter()
            .find(|spell| matching::same(&spell.name, name))
    }

    pub(crate) fn school(&self, name: &str) -> Option<&School> {
        self.schools
            .iter()
            .find(|school| matching::same(&school.name, name))
    }

    pub(crate) fn school_names(&self) -> Vec<&str> {
        self.schools.iter().map(|school| &*school.name).collect()
    }

    pub(crate) fn school_penalty(&self, wizard_school: &str, spell_school: &str) -> Option<u8> {
        let (school, penalty) = (self.school(wizard_school)?, &self.school_penalty);
        Some(match spell_school {
            other if matching::same(other, &school.name) => penalty.own,
            other if matching::exact(other, &school.aligned).is_some() => penalty.aligned,
            other if matching::same(other, &school.opposed) => penalty.opposed,
            _ => penalty.neutral,
        })
    }

    pub(crate) fn casting_number(&self, base: u8, penalty: u8, improved: u8) -> u8 {
        base.saturating_add(penalty)
            .saturating_sub(improved)
            .max(self.lowest_casting_number)
    }
}

/// "Bounty" for "Bounty (10gc)".
pub(crate) fn bare_trait(name: &str) -> &str {
    name.split('(').next().unwrap_or(name).trim()
}

impl Document for Rulebook {
    fn shape_faults(json: &Value) -> Vec<String> {
        [
            row_faults::<EditionRow>(json, "editions"),
            row_faults::<ExperienceAward>(json, "awards"),
            row_faults::<School>(json, "schools"),
            row_faults::<ListedSpell>(json, "spells"),
        ]
        .concat()
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = name_faults("schools", self.school_names().into_iter());
        faults.extend(name_faults(
            "spells",
            self.spells.iter().map(|spell| &*spell.name),
        ));
        let mut check_school = |place: String, name: &Text| {
            if self.school(name).is_none() {
                faults.push(format!("{place}: there is no school called {name}"));
            }
        };
        for (index, school) in self.schools.iter().enumerate() {
            for other in school.aligned.iter().chain([&school.opposed]) {
                check_school(place("schools", index, &school.name), other);
            }
        }
        for (index, spell) in self.spells.iter().enumerate() {
            check_school(place("spells", index, &spell.name), &spell.school);
        }
        for &stat in Stat::ALL {
            if !self.starting_wizard.has(stat) {
                faults.push(format!("starting_wizard: {stat} is missing"));
            }
        }
        for &edition in Edition::ALL {
            if self.edition(edition).is_none() {
                faults.push(format!("editions: {edition} is missing"));
            }
        }
        if self.experience_per_level == 0 {
            faults.push("experience_per_level must be at least 1".into());
        }
        faults.extend(self.play.faults());
        faults.extend(self.warbands.name_faults());
        faults.extend(self.warbands.roll_faults());
        faults
    }
}
