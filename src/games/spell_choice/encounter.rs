//! Where an encounter stands.

use super::{
    caster::Caster,
    tables::{Level, Magic, Spell, SpellTable},
    words::{LevelDie, Rounds, Terrain},
};
use crate::{
    play::Seat,
    text::{Text, keyword::Keyword, phrase},
};

/// Yards or feet to an inch on the table.
pub(super) const SCALE: f64 = 10.0;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Encounter {
    pub casters: Vec<Caster>,
    /// Oldest first.
    pub effects: Vec<Effect>,
    pub(super) terrain: Terrain,
    /// Yards in the wilderness, feet in a dungeon.
    pub(super) distance: f64,
    pub(super) present: Vec<Text>,
    pub(super) level_die: LevelDie,
    pub(super) rounds: Rounds,
    pub(super) round: u32,
    pub(super) last_chosen: Option<Seat>,
    pub(super) last_cast: Option<Casting>,
    pub(super) step: EncounterStep,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum EncounterStep {
    Caster,
    Level(Seat),
    Spell(Seat, Level),
    /// The last is a row of the level's table.
    Confirm(Seat, Level, usize),
    /// The computer rolls how long the last spell lasts.
    Duration,
    /// The last spell's.
    Damage,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Casting {
    pub seat: Seat,
    pub spell: Text,
    /// With no slot, it is cast free.
    pub slot: Option<Level>,
}

/// A spell that is still running.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Effect {
    pub seat: Seat,
    pub spell: Text,
    /// The round at whose start it ends.
    pub ends: u32,
}

/// How far the present choice has got.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Progress {
    pub seat: Option<Seat>,
    pub level: Option<Level>,
    pub row: Option<usize>,
}

impl Encounter {
    pub(crate) fn progress(&self) -> Progress {
        let (seat, level, row) = match self.step {
            EncounterStep::Level(seat) => (seat, None, None),
            EncounterStep::Spell(seat, level) => (seat, Some(level), None),
            EncounterStep::Confirm(seat, level, row) => (seat, Some(level), Some(row)),
            _ => return Progress::default(),
        };
        Progress {
            seat: Some(seat),
            level,
            row,
        }
    }

    /// The table that is being rolled on, or that the spell to confirm came from.
    pub(crate) fn table_in_use<'t>(&self, tables: &'t Magic) -> Option<&'t SpellTable> {
        let Progress { seat, level, .. } = self.progress();
        self.casters[seat?].spells(tables).level(level?)
    }

    /// The spell that waits to be confirmed.
    pub(super) fn rolled<'t>(&self, tables: &'t Magic) -> Option<(Seat, Level, &'t Spell)> {
        let EncounterStep::Confirm(seat, level, row) = self.step else {
            return None;
        };
        Some((
            seat,
            level,
            &self.table_in_use(tables)?.rows().get(row)?.row,
        ))
    }

    pub(super) fn names(&self) -> Vec<&Text> {
        self.casters.iter().map(|caster| &caster.name).collect()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.step == EncounterStep::Over
    }

    pub(super) fn unit(&self) -> &'static str {
        match self.terrain {
            Terrain::Wilderness => "yards",
            Terrain::Dungeon => "feet",
        }
    }

    pub(super) fn distance_in_words(&self) -> String {
        format!("{} {}", self.distance, self.unit())
    }

    pub(crate) fn scene(&self) -> String {
        let terrain = phrase::capitalised(self.terrain.word());
        let (distance, present) = (self.distance_in_words(), phrase::commas(&self.present));
        format!("{terrain}, at {distance}. Present: {present}.")
    }
}
