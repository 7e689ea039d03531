//! A position as a session holds it.

use serde::{Deserialize, Serialize};

use super::{
    caster::{Arrival, Caster, HitPoints},
    encounter::{Casting, Effect, Encounter, EncounterStep},
    tables::Magic,
    words::{LevelDie, Rounds, Terrain},
};
use crate::{limits, play::Seat, tables::is_default, text::Text};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedEncounter {
    terrain: Terrain,
    distance: f64,
    present: Vec<Text>,
    level_die: LevelDie,
    #[serde(default, skip_serializing_if = "is_default")]
    rounds: Rounds,
    casters: Vec<SavedCaster>,
    round: u32,
    last_chosen: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    last_cast: Option<SavedCasting>,
    #[serde(default, skip_serializing_if = "is_default")]
    effects: Vec<SavedEffect>,
    step: SavedEncounterStep,
}

#[derive(Serialize, Deserialize)]
struct SavedCaster {
    name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    rank: Option<u8>,
    full: Vec<u8>,
    spent: [u8; limits::SPELL_LEVELS],
    cast: Vec<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    list: Option<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    book: Option<Vec<Text>>,
    /// Left, and in full.
    #[serde(default, skip_serializing_if = "is_default")]
    hp: Option<(u16, u16)>,
    #[serde(default, skip_serializing_if = "is_default")]
    acted: bool,
    /// The slots and hit points that they came with.
    #[serde(default, skip_serializing_if = "is_default")]
    arrival: Option<(Vec<u8>, Option<u16>)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedCasting {
    seat: usize,
    spell: Text,
    slot: Option<usize>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedEffect {
    seat: usize,
    spell: Text,
    ends: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedEncounterStep {
    Caster,
    Level(usize),
    Percentile(usize, usize),
    Confirm(usize, usize, usize),
    Damage,
    Over,
}

impl SavedEncounter {
    pub(super) fn of(game: &Encounter) -> Self {
        let casting = |Casting { seat, spell, slot }| SavedCasting { seat, spell, slot };
        let effect = |Effect { seat, spell, ends }| SavedEffect { seat, spell, ends };
        Self {
            terrain: game.terrain,
            distance: game.distance,
            present: game.present.clone(),
            level_die: game.level_die,
            rounds: game.rounds,
            casters: game.casters.iter().cloned().map(SavedCaster::of).collect(),
            round: game.round,
            last_chosen: game.last_chosen,
            last_cast: game.last_cast.clone().map(casting),
            effects: game.effects.iter().cloned().map(effect).collect(),
            step: match game.step {
                // A duration is rolled within the step that casts the spell.
                EncounterStep::Caster | EncounterStep::Duration => SavedEncounterStep::Caster,
                EncounterStep::Level(seat) => SavedEncounterStep::Level(seat),
                EncounterStep::Spell(seat, level) => SavedEncounterStep::Percentile(seat, level),
                EncounterStep::Confirm(seat, level, row) => {
                    SavedEncounterStep::Confirm(seat, level, row)
                }
                EncounterStep::Damage => SavedEncounterStep::Damage,
                EncounterStep::Over => SavedEncounterStep::Over,
            },
        }
    }

    pub(super) fn restore(self, tables: &Magic) -> Option<Encounter> {
        let casting = |SavedCasting { seat, spell, slot }| Casting { seat, spell, slot };
        let effect = |SavedEffect { seat, spell, ends }| Effect { seat, spell, ends };
        let mut game = Encounter {
            casters: self.casters.into_iter().map(SavedCaster::restore).collect(),
            effects: self.effects.into_iter().map(effect).collect(),
            terrain: self.terrain,
            distance: self.distance,
            present: self.present,
            level_die: self.level_die,
            rounds: self.rounds,
            round: self.round,
            last_chosen: self.last_chosen,
            last_cast: self.last_cast.map(casting),
            step: match self.step {
                SavedEncounterStep::Caster => EncounterStep::Caster,
                SavedEncounterStep::Level(seat) => EncounterStep::Level(seat),
                SavedEncounterStep::Percentile(seat, level) => EncounterStep::Spell(seat, level),
                SavedEncounterStep::Confirm(seat, level, row) => {
                    EncounterStep::Confirm(seat, level, row)
                }
                SavedEncounterStep::Damage => EncounterStep::Damage,
                SavedEncounterStep::Over => EncounterStep::Over,
            },
        };
        if game.last_cast.is_none() {
            game.last_cast = latest_of_last_chosen(&game);
        }
        (seats_are_sound(&game) && step_is_sound(&game, tables)).then_some(game)
    }
}

impl SavedCaster {
    fn of(caster: Caster) -> Self {
        Self {
            name: caster.name,
            rank: caster.rank,
            full: caster.full,
            spent: caster.spent,
            cast: caster.cast,
            out: caster.out,
            list: caster.list,
            book: caster.book,
            hp: caster.hp.map(|hp| (hp.left, hp.full)),
            acted: caster.has_acted,
            arrival: caster.arrival.map(|arrival| (arrival.slots, arrival.hp)),
        }
    }

    fn restore(self) -> Caster {
        Caster {
            name: self.name,
            rank: self.rank,
            full: self.full,
            spent: self.spent,
            list: self.list,
            book: self.book,
            hp: self.hp.map(|(left, full)| HitPoints { left, full }),
            cast: self.cast,
            out: self.out,
            has_acted: self.acted,
            arrival: self.arrival.map(|(slots, hp)| Arrival { slots, hp }),
        }
    }
}

/// The first format kept no last spell, and this is the nearest that it has.
fn latest_of_last_chosen(game: &Encounter) -> Option<Casting> {
    let seat = game.last_chosen?;
    let spell = game.casters.get(seat)?.cast.last()?.clone();
    Some(Casting {
        seat,
        spell,
        slot: None,
    })
}

fn seats_are_sound(game: &Encounter) -> bool {
    let is_seat = |seat: Seat| seat < game.casters.len();
    let is_sound = |caster: &Caster| {
        caster.full.len() <= limits::SPELL_LEVELS && caster.hp.is_none_or(|hp| hp.left <= hp.full)
    };
    game.casters.iter().all(is_sound)
        && game.last_chosen.is_none_or(is_seat)
        && game.progress().seat.is_none_or(is_seat)
        && game
            .last_cast
            .as_ref()
            .is_none_or(|last| is_seat(last.seat))
        && game.effects.iter().all(|effect| is_seat(effect.seat))
}

fn step_is_sound(game: &Encounter, tables: &Magic) -> bool {
    match game.step {
        EncounterStep::Level(seat) => game.casters[seat].has_a_slot(),
        EncounterStep::Spell(..) => game.table_in_use(tables).is_some(),
        EncounterStep::Confirm(..) => game.rolled(tables).is_some(),
        EncounterStep::Damage => game.damage_dice(tables).is_ok(),
        EncounterStep::Caster | EncounterStep::Duration | EncounterStep::Over => true,
    }
}
