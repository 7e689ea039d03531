//! What a game starts from, and what each step of it leaves.

use super::format::Counts;
use crate::{
    games::Game,
    play::{Entry, Standing},
    tables::Tables,
    text::Text,
};

/// What a new game takes besides its set-up.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    pub tables: Tables,
    pub seed: u64,
    pub series: Vec<EarlierGame>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct EarlierGame {
    pub standings: Vec<Standing>,
}

/// One accepted line, and where it left the game.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Step {
    pub line: Text,
    pub log: Vec<Entry>,
    pub counts: Counts,
    pub state: Game,
}
