//! Frostgrave's figures: schools, spells and experience.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::play_tables::{EditionPlay, PlayTables};
pub(crate) use super::stats::{Edition, Stat, Stats};
use crate::{
    tables::{
        document::{Document, name_faults, place, row_faults},
        is_default,
    },
    text::{Text, keyword::Keyword, matching},
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Frostgrave {
    pub starting_wizard: Stats,
    pub experience_per_level: u16,
    pub lowest_casting_number: u8,
    school_penalty: SchoolPenalty,
    editions: Vec<EditionRow>,
    pub awards: Vec<ExperienceAward>,
    /// Older files and sessions lack these, and take the built-in ones.
    #[serde(default)]
    pub(super) play: PlayTables,
    pub schools: Vec<School>,
    pub spells: Vec<ListedSpell>,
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

impl Frostgrave {
    fn edition(&self, edition: Edition) -> Option<&EditionRow> {
        self.editions.iter().find(|row| row.edition == edition)
    }

    pub(super) fn play(&self, edition: Edition) -> &EditionPlay {
        match edition {
            Edition::First => &self.play.first,
            Edition::Second => &self.play.second,
        }
    }

    pub(super) fn awards(&self, edition: Edition) -> impl Iterator<Item = &ExperienceAward> {
        self.awards
            .iter()
            .filter(move |award| award.edition == edition)
    }

    pub(crate) fn apprentice_offsets(&self, edition: Edition) -> Stats {
        self.edition(edition)
            .map(|row| row.apprentice.clone())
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

impl Document for Frostgrave {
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
        faults
    }
}
