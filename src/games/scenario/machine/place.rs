//! Where a game stands in its scenario, as plain data that is saved at every prompt.

use serde::{Deserialize, Serialize};

use crate::{
    dice::{Dice, Total},
    games::scenario::{
        board::{Hand, Holder, Kind},
        definition::{Language, Scenario},
        script::{Clause, Directive, StepId, Variable},
    },
    play::Due,
    tables::is_default,
};

/// What a step takes over from the one that led to it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scope {
    #[serde(flatten)]
    pub hand: Hand,
    /// What was at hand before the latest group, which `its` means.
    #[serde(default, skip_serializing_if = "is_default")]
    pub before: Hand,
    /// How many tables and `do`s it is inside.
    #[serde(default, skip_serializing_if = "is_default")]
    pub depth: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// Each name that a `let` has given, with its value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lets: Vec<(usize, Total)>,
}

impl Scope {
    pub(crate) fn hand_for(&self, variable: Variable) -> Hand {
        if variable.is_its {
            self.before
        } else {
            self.hand
        }
    }

    pub(super) fn name(&mut self, name: usize, value: Total) {
        self.lets.retain(|(known, _)| *known != name);
        self.lets.push((name, value));
    }
}

/// The next clause of a step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub step: StepId,
    pub clause: usize,
    #[serde(flatten)]
    pub scope: Scope,
    /// The step's last sentence, which is the text of its next question.
    #[serde(default, skip_serializing_if = "is_default")]
    pub said: Option<Said>,
}

impl Place {
    pub(super) fn start(step: StepId, scope: Scope) -> Self {
        Self {
            step,
            clause: 0,
            scope,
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

    /// With a member of the group just before it at hand.
    pub(super) fn with_member(mut self, member: usize, scenario: &Scenario) -> Self {
        let holder = Holder::new(group_kind(self.previous(scenario)), member);
        if scenario.source.language != Language::One {
            self.scope.before = self.scope.hand;
        }
        self.scope.hand = self.scope.hand.taking(holder);
        self
    }

    /// `None` at the end of the step's line.
    pub(crate) fn current<'a>(&self, scenario: &'a Scenario) -> Option<&'a Clause> {
        scenario.step(self.step).clauses.get(self.clause)
    }

    pub(crate) fn previous<'a>(&self, scenario: &'a Scenario) -> Option<&'a Clause> {
        let clauses = &scenario.step(self.step).clauses;
        clauses.get(self.clause.checked_sub(1)?)
    }

    pub(crate) fn following<'a>(&self, scenario: &'a Scenario) -> Option<&'a Clause> {
        scenario.step(self.step).clauses.get(self.clause + 1)
    }
}

/// What a clause puts at hand.
pub(super) fn group_kind(clause: Option<&Clause>) -> Kind {
    match clause.map(|clause| &clause.directive) {
        Some(Directive::With(_, group)) => group.kind,
        _ => Kind::Figure,
    }
}

/// A sentence of a step, and what was put into it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Said {
    pub clause: usize,
    #[serde(flatten)]
    pub hand: Hand,
    #[serde(default, skip_serializing_if = "is_default")]
    pub values: Vec<Total>,
}

/// Something begun and not yet finished. The last on the stack is played first.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Frame {
    List {
        next: StepId,
        #[serde(rename = "around")]
        scope: Scope,
    },
    Step(Place),
    Repeat {
        rest: Place,
        left: Total,
    },
    /// `left` is in reverse order, so that a pass changes only its end.
    Each {
        rest: Place,
        left: Vec<usize>,
    },
    /// The players are playing: in a step's `wait`, or else in the turn's own.
    Wait(Option<Place>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub due: Due,
    pub rest: Place,
}

/// The part of the game that the stack belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Period {
    SetUp,
    Timers,
    StartOfTurn,
    Play,
    EndOfTurn,
    AfterTheGame,
    Over,
}

/// What the game is waiting for. A group is fixed when it is asked about, so its figures or sides
/// are kept here.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Awaited {
    Roll(Dice),
    Pick(Vec<usize>),
    Who(Vec<usize>),
    Which(Vec<usize>),
    Branch,
    Number,
    Players,
    /// The system has a question that a directive led to. The rest of its step is on the stack.
    System,
    Nothing,
}
