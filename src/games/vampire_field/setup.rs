//! The set-up file, and the checks that turn it into a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    FieldStep, Figure, Movement, Point, Sheet, Table, VampireField, Wizard,
    spell_setup::{Schooling, SpellSetup},
    tables::Frostgrave,
};
use crate::{
    games::vampire_field::tables::{Edition, Stat},
    limits,
    play::{
        Log, Seat,
        form::{
            AtKey, Checked, Faults, Form, Named, Number, {self},
        },
    },
    tables::is_default,
    text::{Text, keyword::Keyword, matching},
};

pub(crate) const CHECKLIST: &[&str] = &[
    "A standard table, with treasure placed as usual.",
    "The ruined device at the centre of the table.",
    "A 3\" disc for the field. Nothing can fight, harm or dispel it.",
];

pub(super) type Pair = [Number; 2];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FieldSetup {
    pub table: Pair,
    pub edition: Edition,
    pub options: FieldOptions,
    pub wizards: Vec<WizardSetup>,
}

impl Default for FieldSetup {
    fn default() -> Self {
        Self {
            table: [Number(36.0); 2],
            edition: Edition::First,
            options: FieldOptions::default(),
            wizards: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FieldOptions {
    pub(super) level_swaps: bool,
}

impl Default for FieldOptions {
    fn default() -> Self {
        Self { level_swaps: true }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WizardSetup {
    pub name: Text,
    pub level: Number,
    #[serde(skip_serializing_if = "is_default")]
    pub school: Option<Text>,
    pub stats: BTreeMap<Stat, Number>,
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Pair>,
    pub spells: Vec<Named<SpellSetup>>,
    #[serde(skip_serializing_if = "is_default")]
    pub apprentice: Option<Named<ApprenticeSetup>>,
    #[serde(skip_serializing_if = "is_default")]
    pub banked_xp: Number,
    /// By name. The stats above already allow for them.
    #[serde(skip_serializing_if = "is_default")]
    pub injuries: Vec<Text>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ApprenticeSetup {
    pub(super) name: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) at: Option<Pair>,
    /// By name. They come off the stats that follow from the wizard's.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) injuries: Vec<Text>,
}

impl From<Text> for ApprenticeSetup {
    fn from(name: Text) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }
}

impl FieldSetup {
    pub(super) fn start(
        &self,
        tables: &Frostgrave,
        log: &mut Log,
    ) -> std::result::Result<VampireField, Faults> {
        let mut faults = Faults::default();
        let Some(table) = faults.keep(0, Table::new(self.table[0].0, self.table[1].0).at("table"))
        else {
            return Err(faults);
        };
        Faults::count(self.wizards.len(), WizardSetup::ROLE)?;
        let (mut wizards, mut taken) = (Vec::new(), Vec::new());
        for (seat, setup) in self.wizards.iter().enumerate() {
            wizards.extend(faults.keep(
                seat + 1,
                setup.check(seat, table, self.edition, &taken, tables),
            ));
            taken.push(&setup.name);
            taken.extend(
                setup
                    .apprentice
                    .as_ref()
                    .map(|apprentice| &apprentice.0.name),
            );
        }
        for line in CHECKLIST {
            log.say(*line);
        }
        faults.or(VampireField {
            table,
            edition: self.edition,
            level_swaps: self.options.level_swaps,
            wizards,
            turn: 0,
            step: FieldStep::Distance,
            disc: Some(table.centre()),
            movement: Movement::default(),
            trail: Vec::new(),
            pairs: Vec::new(),
        })
    }
}

impl VampireField {
    pub(super) fn setup_with(&self, wizard: impl Fn(&Wizard) -> WizardSetup) -> FieldSetup {
        FieldSetup {
            table: [self.table.width, self.table.depth].map(Number),
            edition: self.edition,
            options: FieldOptions {
                level_swaps: self.level_swaps,
            },
            wizards: self.wizards.iter().map(wizard).collect(),
        }
    }
}

impl WizardSetup {
    pub(crate) fn starting(tables: &Frostgrave) -> Self {
        let stats = tables
            .starting_wizard
            .iter()
            .map(|(stat, value)| (stat, Number::of(value)))
            .collect();
        Self {
            stats,
            ..Self::default()
        }
    }

    pub(super) fn of(wizard: &Wizard, edition: Edition, tables: &Frostgrave) -> Self {
        let pair = |at: Point| [at.x, at.y].map(Number);
        let apprentice = |figure: &Figure| {
            Named(ApprenticeSetup {
                name: figure.name.clone(),
                at: figure.at.map(pair),
                injuries: Vec::new(),
            })
        };
        Self {
            name: wizard.name().clone(),
            level: Number::of(wizard.sheet.level),
            school: wizard.sheet.school.clone(),
            stats: wizard
                .sheet
                .stats
                .iter()
                .map(|(stat, value)| (stat, Number::of(value)))
                .collect(),
            at: wizard.figure.at.map(pair),
            spells: wizard
                .sheet
                .spells
                .iter()
                .map(|spell| Named(SpellSetup::of(spell, edition, tables)))
                .collect(),
            apprentice: wizard.apprentice.as_ref().map(apprentice),
            banked_xp: Number::of(wizard.banked_xp),
            injuries: wizard.sheet.injuries.clone(),
        }
    }

    pub(super) fn check(
        &self,
        seat: Seat,
        table: Table,
        edition: Edition,
        taken: &[impl AsRef<str>],
        tables: &Frostgrave,
    ) -> Checked<Wizard> {
        let figure = |name: &Text, at: Option<Pair>, taken: &[&str], keys: [&'static str; 2]| {
            let mut figure = Figure {
                name: form::check_name(name, taken).at(keys[0])?,
                ..Figure::default()
            };
            figure.place(
                at.map(|[x, y]| table.place(x.0, y.0))
                    .transpose()
                    .at(keys[1])?,
            );
            Ok(figure)
        };
        let mut taken: Vec<_> = taken.iter().map(AsRef::as_ref).collect();
        let wizard = figure(&self.name, self.at, &taken, ["name", "at"])?;
        taken.push(&self.name);
        let apprentice = self
            .apprentice
            .as_ref()
            .map(|Named(own)| figure(&own.name, own.at, &taken, ["apprentice", "apprentice_at"]));

        let mut stats = tables.starting_wizard.clone();
        for (&stat, value) in &self.stats {
            let lowest = if matches!(stat, Stat::Fight | Stat::Shoot | Stat::Will) {
                -99
            } else {
                0
            };
            stats.set(stat, value.whole(stat.word(), lowest..=99).at(stat.word())?);
        }
        let schools = tables.school_names();
        let school = |name: &Text| {
            matching::pick(name, &schools, "a school").map(|index| schools[index].into())
        };
        let sheet = Sheet {
            level: self.level.whole("the level", 0..=9_999).at("level")?,
            school: self
                .school
                .as_ref()
                .filter(|name| !name.is_empty())
                .map(school)
                .transpose()
                .at("school")?,
            stats,
            spells: Schooling::new(self.school.as_deref(), edition, tables)
                .check_all(self.spells.iter().map(|spell| &spell.0))
                .at("spells")?,
            injuries: self.injuries.clone(),
        };
        Ok(Wizard {
            figure: wizard,
            sheet,
            mind: seat,
            apprentice: apprentice.transpose()?,
            mods: Default::default(),
            tested: false,
            field_xp: Default::default(),
            ordinary_xp: 0,
            banked_xp: self
                .banked_xp
                .whole("banked experience", 0..=limits::POINTS)
                .at("banked_xp")?,
            changes: Vec::new(),
        })
    }
}
