//! What a game starts from, besides its set-up.

use serde::{Deserialize, Serialize};

use crate::{
    play::{Id, Standing},
    tables::is_default,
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
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierGame {
    pub standings: Vec<Standing>,
    /// Each force's name in that game, and who it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forces: Vec<(Text, Id)>,
    /// Where rivals play by turns: the set-up file that its force would go on with, as it is saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting: Option<serde_json::Value>,
}
