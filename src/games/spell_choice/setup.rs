//! The set-up file, and the checks that turn it into an encounter.

use serde::{Deserialize, Serialize};

use super::{
    Caster, Encounter, EncounterStep, LevelDie, Magic, Terrain,
    tags::{check_tags, warn_of_idle_tags},
};
use crate::{
    limits,
    play::{
        EntryKind, Log, When,
        form::{
            AtKey, Checked, Faults, Form, Number, Scalar, {self},
        },
    },
    refusal::{Result, refusal, require},
    tables::is_default,
    text::Text,
};

pub(crate) const CHECKLIST: &[&str] = &[
    "Each caster's level or title, or their slots.",
    "The distance to the foe: yards in the wilderness, feet in a dungeon.",
    "What is there to be targeted: persons, magic-users, archers and so on.",
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EncounterSetup {
    pub terrain: Terrain,
    pub distance: Number,
    pub present: Vec<Text>,
    pub options: EncounterOptions,
    pub casters: Vec<CasterSetup>,
}

impl Default for EncounterSetup {
    fn default() -> Self {
        Self {
            terrain: Terrain::Wilderness,
            distance: Number(70.0),
            present: ["persons", "magic-users", "archers"].map(Text::from).into(),
            options: EncounterOptions::default(),
            casters: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EncounterOptions {
    pub(super) level_die: LevelDie,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CasterSetup {
    pub(super) name: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) level: Option<Scalar>,
    /// Outranks the level's own slots.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) slots: Option<Vec<Number>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) spent: Vec<Number>,
}

impl EncounterSetup {
    pub(super) fn of(game: &Encounter, tables: &Magic) -> Self {
        Self {
            terrain: game.terrain,
            distance: Number(game.distance),
            present: game.present.clone(),
            options: EncounterOptions {
                level_die: game.level_die,
            },
            casters: game
                .casters
                .iter()
                .map(|caster| CasterSetup::of(caster, tables))
                .collect(),
        }
    }

    pub(super) fn start(
        &self,
        tables: &Magic,
        log: &mut Log,
    ) -> std::result::Result<Encounter, Faults> {
        Faults::count(self.casters.len(), CasterSetup::ROLE)?;
        let mut faults = Faults::default();
        let names: Vec<_> = self.casters.iter().map(|caster| &caster.name).collect();
        let game = Encounter {
            terrain: self.terrain,
            distance: faults
                .keep(0, check_distance(self.distance.0).at("distance"))
                .unwrap_or_default(),
            present: faults
                .keep(0, check_tags(&self.present).at("present"))
                .unwrap_or_default(),
            level_die: self.options.level_die,
            casters: (0..names.len())
                .filter_map(|seat| {
                    faults.keep(seat + 1, self.casters[seat].check(&names[..seat], tables))
                })
                .collect(),
            round: 1,
            last_chosen: None,
            step: EncounterStep::Caster,
        };
        log.begin(When::Round(1)).say(game.scene());
        warn_of_idle_tags(&game.present, tables, log);
        game.casters
            .iter()
            .for_each(|caster| warn_of_unconfirmed_slots(caster, tables, log));
        faults.or(game)
    }
}

impl CasterSetup {
    pub(super) fn of(caster: &Caster, tables: &Magic) -> Self {
        let numbers = |slots: &[u8]| {
            trimmed(slots)
                .iter()
                .copied()
                .map(Number::of)
                .collect::<Vec<_>>()
        };
        let usual = caster
            .rank
            .and_then(|rank| tables.slots.level(rank))
            .is_some_and(|row| trimmed(&row.slots) == caster.full);
        let slots = if caster.full.is_empty() {
            vec![Number(0.0)]
        } else {
            numbers(&caster.full)
        };
        Self {
            name: caster.name.clone(),
            level: caster.rank.map(|rank| Scalar(rank.to_string().into())),
            slots: (!usual).then_some(slots),
            spent: numbers(&caster.spent),
        }
    }

    pub(super) fn check(&self, taken: &[impl AsRef<str>], tables: &Magic) -> Checked<Caster> {
        let name = form::check_name(&self.name, taken).at("name")?;
        let row = self.level.as_ref().map(|level| tables.slots.find(&level.0));
        let (rank, full) = match (row, &self.slots) {
            (None, None) => {
                return Err(refusal!("A caster needs a level, a title or slots.")).at("level");
            }
            (Some(row), None) => row
                .map(|row| (Some(row.level), row.slots.clone()))
                .at("level")?,
            (row, Some(slots)) => {
                // With the slots given, the level may lie beyond the table.
                let beyond = self.level.as_ref().and_then(|level| level.0.parse().ok());
                let rank = row.map(|row| {
                    row.map(|row| row.level)
                        .or_else(|refusal| beyond.ok_or(refusal))
                });
                (
                    rank.transpose().at("level")?,
                    check_slots(slots).at("slots")?,
                )
            }
        };
        let mut spent = [0; limits::SPELL_LEVELS];
        spent
            .iter_mut()
            .zip(check_slots(&self.spent).at("spent")?)
            .for_each(|(spent, given)| *spent = given);
        Ok(Caster {
            name,
            rank,
            full: trimmed(&full).to_vec(),
            spent,
            cast: Vec::new(),
            out: false,
        })
    }
}

fn trimmed(slots: &[u8]) -> &[u8] {
    &slots[..slots
        .iter()
        .rposition(|&count| count > 0)
        .map_or(0, |last| last + 1)]
}

fn check_slots(slots: &[Number]) -> Result<Vec<u8>> {
    require!(
        slots.len() <= limits::SPELL_LEVELS,
        "There are only {} spell levels.",
        limits::SPELL_LEVELS
    );
    slots
        .iter()
        .map(|count| count.whole("a count of slots", 0..=limits::SLOTS_PER_LEVEL))
        .collect()
}

pub(super) fn check_distance(distance: f64) -> Result<f64> {
    require!(
        (0.0..=f64::from(limits::POINTS)).contains(&distance),
        "The distance runs from 0 to {}.",
        limits::POINTS
    );
    Ok(distance.abs())
}

pub(super) fn warn_of_unconfirmed_slots(caster: &Caster, tables: &Magic, log: &mut Log) {
    let row = caster.rank.and_then(|rank| tables.slots.level(rank));
    if let Some(row) = row.filter(|row| !row.confirmed && row.slots == caster.full) {
        log.add(
            EntryKind::Warning,
            format!(
                "{}'s slots at level {} are unconfirmed: check your book.",
                caster.name, row.level
            ),
        );
    }
}
