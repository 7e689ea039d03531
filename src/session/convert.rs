//! Between the live types and what is on disk. An error is the cause of a line's damage.

use std::time::UNIX_EPOCH;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    format::{Header, Json, Kept, SavedPosition, SavedStep, Signature},
    origin::Origin,
    position::Position,
    reminders::Reminders,
    table_rolls::PendingTable,
};
use crate::{
    dice::seed_or_fresh,
    games::{Game, GameKind, Setup, Tables},
    play::Id,
    text::{file, phrase},
};

fn cause(error: impl ToString) -> String {
    phrase::brief(&file::plain_words(&error))
}

pub(super) fn save_header(
    setup: &Setup,
    origin: Origin,
    start: SavedStep,
    position: &Position,
) -> anyhow::Result<Header> {
    Ok(Header {
        format: Signature::Session,
        version: Header::VERSION,
        id: Some(Id(seed_or_fresh(None)?)),
        began: Some(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64),
        game: setup.kind().about().word.into(),
        seed: origin.seed,
        setup: Json::of(setup)?,
        tables: position.game.save_tables()?.into(),
        series: origin.series,
        start,
        position: Json::of(&save_position(position, &mut Kept::default())?)?,
    })
}

pub(super) fn load_tables(header: &Header) -> Result<Tables, String> {
    let unknown = || format!("there is no game called {}", phrase::brief(&header.game));
    let kind = GameKind::named(&header.game).ok_or_else(unknown)?;
    kind.restore_tables(header.tables.get()).map_err(cause)
}

pub(super) fn save_position<'a>(
    position: &'a Position,
    kept: &mut Kept,
) -> serde_json::Result<SavedPosition<&'a Game>> {
    let table_roll = position.table.as_ref().map(|table| table.save(kept));
    Ok(SavedPosition {
        game: &position.game,
        reminders: position.reminders.0.clone(),
        table_roll: table_roll.transpose()?,
    })
}

pub(super) fn load_position(
    saved: &Value,
    tables: &Tables,
    kept: &Kept,
) -> Result<Position, String> {
    let game = tables.restore(&saved["game"]).map_err(cause)?;
    let saved = SavedPosition::<IgnoredAny>::deserialize(saved).map_err(cause)?;
    let table_roll = saved
        .table_roll
        .map(|saved| PendingTable::restore(saved, kept));
    Ok(Position {
        table: table_roll.transpose().map_err(cause)?,
        game,
        reminders: Reminders(saved.reminders),
    })
}
