//! A game's place in a series.

use anyhow::ensure;

use super::History;
use crate::{
    session::{
        convert,
        record::{EarlierGame, Origin},
    },
    tables::{DataFolder, GameKind},
};

impl History {
    /// What the game after this one starts from. A data folder with files of its own replaces this game's tables.
    pub(crate) fn next_origin(&self, data: &DataFolder, seed: u64) -> anyhow::Result<Origin> {
        ensure!(
            self.game().is_over(self.tables()),
            "the game isn't finished; play it to its end first"
        );
        let tables = if data.has_own_files() {
            data.tables(self.game().kind())?
        } else {
            self.tables().clone()
        };
        Ok(Origin {
            tables,
            seed,
            series: self.series_so_far(),
        })
    }

    /// The earlier games, and this one too once it is over.
    pub(crate) fn series_so_far(&self) -> Vec<EarlierGame> {
        let earlier = self.ledger.header().series.iter();
        let mut series: Vec<_> = earlier.map(convert::load_outcome).collect();
        if self.game().is_over(self.tables()) {
            let standings = self.game().standings(self.tables());
            series.push(EarlierGame { standings });
        }
        series
    }

    /// Favoured of the Gods is played in pairs of games, one for each rival.
    pub(crate) fn rival_is_due(&self) -> bool {
        self.game().kind() == GameKind::Favoured && self.earlier_games().is_multiple_of(2)
    }

    pub(crate) fn earlier_games(&self) -> usize {
        self.ledger.header().series.len()
    }
}
