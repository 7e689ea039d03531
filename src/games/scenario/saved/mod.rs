//! A position as a session holds it.

mod place;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::place::{SavedTimer, SavedUnfinished};
use super::{
    figure::{Board, Miniature},
    game::{Entrant, ScenarioGame},
    machine::{Awaited, Machine, Period},
};
use crate::{
    dice::{Dice, Total},
    tables::is_default,
    text::Text,
};

/// A session holds the text, and reads it again as it opens.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedScenario {
    pub(super) name: Text,
    pub(super) markdown: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedScenarioGame {
    machine: SavedMachine,
    starts: Vec<Total>,
    entrants: Vec<SavedEntrant>,
}

#[derive(Serialize, Deserialize)]
struct SavedEntrant {
    seat: usize,
    figure: SavedMiniature,
}

#[derive(Serialize, Deserialize)]
struct SavedMachine {
    board: SavedBoard,
    turn: u32,
    period: SavedPeriod,
    awaited: SavedAwaited,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    timers: Vec<SavedTimer>,
    stack: Vec<SavedUnfinished>,
    #[serde(default, skip_serializing_if = "is_default")]
    drawn: BTreeMap<usize, BTreeSet<usize>>,
    #[serde(default, skip_serializing_if = "is_default")]
    rolled: Vec<Total>,
    #[serde(default, skip_serializing_if = "is_default")]
    given_shift: Total,
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    counters: Vec<Total>,
    figures: Vec<SavedMiniature>,
}

#[derive(Serialize, Deserialize)]
struct SavedMiniature {
    name: Text,
    tags: Vec<Text>,
    numbers: Vec<Total>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedPeriod {
    SetUp,
    Timers,
    StartOfTurn,
    Play,
    EndOfTurn,
    AfterTheGame,
    Over,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedAwaited {
    Roll(Dice),
    Pick(Vec<usize>),
    Who(Vec<usize>),
    Which(Vec<usize>),
    Branch,
    Number,
    Players,
    Nothing,
}

fn converted<Old, New: From<Old>>(items: impl IntoIterator<Item = Old>) -> Vec<New> {
    items.into_iter().map(New::from).collect()
}

impl From<&ScenarioGame> for SavedScenarioGame {
    fn from(game: &ScenarioGame) -> Self {
        let entrant = |entrant: &Entrant| SavedEntrant {
            seat: entrant.seat,
            figure: (&entrant.figure).into(),
        };
        Self {
            machine: (&game.machine).into(),
            starts: game.starts.clone(),
            entrants: game.entrants.iter().map(entrant).collect(),
        }
    }
}

impl From<SavedScenarioGame> for ScenarioGame {
    fn from(saved: SavedScenarioGame) -> Self {
        let entrant = |saved: SavedEntrant| Entrant {
            seat: saved.seat,
            figure: saved.figure.into(),
        };
        Self {
            machine: saved.machine.into(),
            starts: saved.starts,
            entrants: saved.entrants.into_iter().map(entrant).collect(),
        }
    }
}

impl From<&Machine> for SavedMachine {
    fn from(machine: &Machine) -> Self {
        Self {
            board: SavedBoard {
                counters: machine.board.counters.clone(),
                figures: converted(&machine.board.figures),
            },
            turn: machine.turn,
            period: machine.period.into(),
            awaited: machine.awaited.clone().into(),
            timers: converted(&machine.timers),
            stack: converted(&machine.stack),
            drawn: machine.drawn.clone(),
            rolled: machine.rolled.clone(),
            given_shift: machine.given_shift,
        }
    }
}

impl From<SavedMachine> for Machine {
    fn from(saved: SavedMachine) -> Self {
        Self {
            board: Board {
                counters: saved.board.counters,
                figures: converted(saved.board.figures),
            },
            turn: saved.turn,
            period: saved.period.into(),
            awaited: saved.awaited.into(),
            timers: converted(saved.timers),
            stack: converted(saved.stack),
            drawn: saved.drawn,
            rolled: saved.rolled,
            given_shift: saved.given_shift,
        }
    }
}

impl From<&Miniature> for SavedMiniature {
    fn from(figure: &Miniature) -> Self {
        Self {
            name: figure.name.clone(),
            tags: figure.tags.iter().map(|tag| tag.as_ref().into()).collect(),
            numbers: figure.numbers.clone(),
        }
    }
}

impl From<SavedMiniature> for Miniature {
    fn from(saved: SavedMiniature) -> Self {
        Self {
            name: saved.name,
            tags: saved.tags.into_iter().map(Into::into).collect(),
            numbers: saved.numbers,
        }
    }
}

impl From<Period> for SavedPeriod {
    fn from(period: Period) -> Self {
        match period {
            Period::SetUp => Self::SetUp,
            Period::Timers => Self::Timers,
            Period::StartOfTurn => Self::StartOfTurn,
            Period::Play => Self::Play,
            Period::EndOfTurn => Self::EndOfTurn,
            Period::AfterTheGame => Self::AfterTheGame,
            Period::Over => Self::Over,
        }
    }
}

impl From<SavedPeriod> for Period {
    fn from(saved: SavedPeriod) -> Self {
        match saved {
            SavedPeriod::SetUp => Self::SetUp,
            SavedPeriod::Timers => Self::Timers,
            SavedPeriod::StartOfTurn => Self::StartOfTurn,
            SavedPeriod::Play => Self::Play,
            SavedPeriod::EndOfTurn => Self::EndOfTurn,
            SavedPeriod::AfterTheGame => Self::AfterTheGame,
            SavedPeriod::Over => Self::Over,
        }
    }
}

impl From<Awaited> for SavedAwaited {
    fn from(awaited: Awaited) -> Self {
        match awaited {
            Awaited::Roll(dice) => Self::Roll(dice),
            Awaited::Pick(among) => Self::Pick(among),
            Awaited::Who(among) => Self::Who(among),
            Awaited::Which(among) => Self::Which(among),
            Awaited::Branch => Self::Branch,
            Awaited::Number => Self::Number,
            Awaited::Players => Self::Players,
            Awaited::Nothing => Self::Nothing,
        }
    }
}

impl From<SavedAwaited> for Awaited {
    fn from(saved: SavedAwaited) -> Self {
        match saved {
            SavedAwaited::Roll(dice) => Self::Roll(dice),
            SavedAwaited::Pick(among) => Self::Pick(among),
            SavedAwaited::Who(among) => Self::Who(among),
            SavedAwaited::Which(among) => Self::Which(among),
            SavedAwaited::Branch => Self::Branch,
            SavedAwaited::Number => Self::Number,
            SavedAwaited::Players => Self::Players,
            SavedAwaited::Nothing => Self::Nothing,
        }
    }
}
