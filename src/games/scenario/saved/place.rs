//! Places in a scenario as a session holds them. Steps and clauses are numbered as they are read.

use serde::{Deserialize, Serialize};

use crate::{
    dice::Total,
    games::scenario::{
        machine::{Bookmark, Surroundings, Timer, Unfinished, Utterance},
        script::StepId,
    },
    tables::is_default,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedUnfinished {
    List {
        next: usize,
        around: SavedSurroundings,
    },
    Step(SavedBookmark),
    Repeat {
        rest: SavedBookmark,
        left: Total,
    },
    Each {
        rest: SavedBookmark,
        left: Vec<usize>,
    },
    Wait(Option<SavedBookmark>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTimer {
    due: u32,
    rest: SavedBookmark,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBookmark {
    step: usize,
    clause: usize,
    #[serde(flatten)]
    around: SavedSurroundings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    said: Option<SavedUtterance>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSurroundings {
    #[serde(default, skip_serializing_if = "is_default")]
    hand: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    depth: u8,
}

#[derive(Serialize, Deserialize)]
struct SavedUtterance {
    clause: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    hand: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    values: Vec<Total>,
}

impl From<&Unfinished> for SavedUnfinished {
    fn from(unfinished: &Unfinished) -> Self {
        match unfinished {
            Unfinished::List { next, around } => Self::List {
                next: next.0,
                around: (*around).into(),
            },
            Unfinished::Step(at) => Self::Step(at.into()),
            Unfinished::Repeat { rest, left } => Self::Repeat {
                rest: rest.into(),
                left: *left,
            },
            Unfinished::Each { rest, left } => Self::Each {
                rest: rest.into(),
                left: left.clone(),
            },
            Unfinished::Wait(at) => Self::Wait(at.as_ref().map(Into::into)),
        }
    }
}

impl From<SavedUnfinished> for Unfinished {
    fn from(saved: SavedUnfinished) -> Self {
        match saved {
            SavedUnfinished::List { next, around } => Self::List {
                next: StepId(next),
                around: around.into(),
            },
            SavedUnfinished::Step(at) => Self::Step(at.into()),
            SavedUnfinished::Repeat { rest, left } => Self::Repeat {
                rest: rest.into(),
                left,
            },
            SavedUnfinished::Each { rest, left } => Self::Each {
                rest: rest.into(),
                left,
            },
            SavedUnfinished::Wait(at) => Self::Wait(at.map(Into::into)),
        }
    }
}

impl From<&Timer> for SavedTimer {
    fn from(timer: &Timer) -> Self {
        Self {
            due: timer.due,
            rest: (&timer.rest).into(),
        }
    }
}

impl From<SavedTimer> for Timer {
    fn from(saved: SavedTimer) -> Self {
        Self {
            due: saved.due,
            rest: saved.rest.into(),
        }
    }
}

impl From<&Bookmark> for SavedBookmark {
    fn from(at: &Bookmark) -> Self {
        Self {
            step: at.step.0,
            clause: at.clause,
            around: at.around.into(),
            said: at.said.as_ref().map(|said| SavedUtterance {
                clause: said.clause,
                hand: said.hand,
                values: said.values.clone(),
            }),
        }
    }
}

impl From<SavedBookmark> for Bookmark {
    fn from(saved: SavedBookmark) -> Self {
        Self {
            step: StepId(saved.step),
            clause: saved.clause,
            around: saved.around.into(),
            said: saved.said.map(|said| Utterance {
                clause: said.clause,
                hand: said.hand,
                values: said.values,
            }),
        }
    }
}

impl From<Surroundings> for SavedSurroundings {
    fn from(Surroundings { hand, depth }: Surroundings) -> Self {
        Self { hand, depth }
    }
}

impl From<SavedSurroundings> for Surroundings {
    fn from(SavedSurroundings { hand, depth }: SavedSurroundings) -> Self {
        Self { hand, depth }
    }
}
