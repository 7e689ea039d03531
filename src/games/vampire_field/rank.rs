//! Ranking wizards by level, and what a tie is about.

use serde::{Deserialize, Serialize};

use super::VampireField;
use crate::play::Seat;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Rank {
    Lowest,
    Highest,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TieFor {
    Jump,
    Latch,
    /// Who counts as the lower wizard of this pair.
    Lower(usize),
}

impl VampireField {
    /// Those of `among` who hold the lowest or the highest level.
    pub(super) fn ranked(&self, rank: Rank, among: &[Seat]) -> Vec<Seat> {
        let levels = among.iter().map(|&seat| self.level(seat));
        let level = if rank == Rank::Lowest {
            levels.min()
        } else {
            levels.max()
        };
        among
            .iter()
            .copied()
            .filter(|&seat| Some(self.level(seat)) == level)
            .collect()
    }
}
