//! Any one of the games, to and from a session.

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};

use super::any::{Game, GameKind, Listed, Tables, any_game};
use crate::{play::Module, text::file};

const UNSOUND: &str = "the game in it doesn't hold together";

/// Without its tables.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        any_game!(Game: self, game => game.state.serialize(output))
    }
}

impl Game {
    pub(crate) fn tables(&self) -> Tables {
        any_game!(Game: self, G(game) => G::any_tables(game.tables.clone()))
    }

    pub(crate) fn save_tables(&self) -> serde_json::Result<Box<RawValue>> {
        any_game!(Game: self, G(game) => to_raw_value(&G::save_tables(&game.tables)))
    }
}

impl GameKind {
    pub(crate) fn restore_tables(self, saved: &str) -> Result<Tables> {
        any_game!(self, G => {
            let tables = G::restore_tables(serde_json::from_str(saved)?);
            Ok(G::any_tables(tables.context(UNSOUND)?))
        })
    }
}

impl Tables {
    /// A saved position of the game that is played on these.
    pub(crate) fn restore(&self, state: &Value) -> Result<Game> {
        any_game!(Tables: self, G(tables) => {
            let saved = G::deserialize(G::migrated(state).as_ref().unwrap_or(state))
                .map_err(|error| anyhow!(file::plain_words(&error)))?;
            Ok(G::restore(saved, tables).context(UNSOUND)?.running(tables.clone()))
        })
    }
}
