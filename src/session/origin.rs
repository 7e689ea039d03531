//! What a game starts from, and what each step of it leaves.

use super::{format::Counts, position::Position};
use crate::{
    play::{Entry, Id, Standing},
    text::Text,
};

/// What a new game takes besides its set-up.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    pub seed: u64,
    pub series: Vec<EarlierGame>,
}

impl Origin {
    pub(crate) fn fresh(seed: u64) -> Self {
        Self {
            seed,
            series: Vec::new(),
        }
    }
}

/// How a game before this one in its series ended.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct EarlierGame {
    pub standings: Vec<Standing>,
    /// Each force's name in that game, and who it is.
    pub forces: Vec<(Text, Id)>,
    /// Where rivals play by turns: the set-up file that its force would go on with, as it is saved.
    pub waiting: Option<serde_json::Value>,
}

/// One accepted command, and where it left the game.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Played {
    /// Empty unless it was typed.
    pub line: Text,
    pub log: Vec<Entry>,
    pub counts: Counts,
    pub position: Position,
}
