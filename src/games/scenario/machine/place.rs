//! Where a game stands in its scenario, as plain data that can be saved at any prompt.

use crate::{
    dice::{Dice, Total},
    games::scenario::script::StepId,
    play::Seat,
};

/// What a step takes over from the one that led to it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Surroundings {
    /// The figure at hand.
    pub hand: Option<Seat>,
    /// How many tables and `do`s it is inside.
    pub depth: u8,
}

/// The next clause of a step.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Bookmark {
    pub step: StepId,
    pub clause: usize,
    pub around: Surroundings,
    /// The step's last sentence, which is the text of its next question.
    pub said: Option<Utterance>,
}

impl Bookmark {
    pub(super) fn start(step: StepId, around: Surroundings) -> Self {
        Self {
            step,
            clause: 0,
            around,
            said: None,
        }
    }

    /// The rest of the step, after this clause.
    pub(super) fn rest(&self) -> Self {
        Self {
            clause: self.clause + 1,
            ..self.clone()
        }
    }

    pub(super) fn with(mut self, seat: Seat) -> Self {
        self.around.hand = Some(seat);
        self
    }
}

/// A sentence of a step, and what was put into it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Utterance {
    pub clause: usize,
    pub hand: Option<Seat>,
    pub values: Vec<Total>,
}

/// Something begun and not yet finished. The last on the stack is played first.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Unfinished {
    List {
        next: StepId,
        around: Surroundings,
    },
    Step(Bookmark),
    Repeat {
        rest: Bookmark,
        left: Total,
    },
    /// `left` is in reverse order, so that a pass changes only its end.
    Each {
        rest: Bookmark,
        left: Vec<Seat>,
    },
    /// The players are playing: in a step's `wait`, or else in the turn's own.
    Wait(Option<Bookmark>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Timer {
    pub due: u32,
    pub rest: Bookmark,
}

/// The part of the game that the stack belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Period {
    SetUp,
    Timers,
    StartOfTurn,
    Play,
    EndOfTurn,
    AfterTheGame,
    Over,
}

/// What the game is waiting for. A group is fixed when it is asked about, so it is kept here.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Awaited {
    Roll(Dice),
    Pick(Vec<Seat>),
    Who(Vec<Seat>),
    Which(Vec<Seat>),
    Branch,
    Number,
    Players,
    Nothing,
}
