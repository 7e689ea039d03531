//! Dice and tables, in a game or without one.

use std::{path::PathBuf, sync::Arc};

use crate::{
    dice::Total,
    games::spell_import,
    session::TrayRoll,
    tables::{Catalogue, TableId},
};

#[derive(Debug, Clone)]
pub(crate) enum TablesIntent {
    Tray,
    /// With the dice as they were typed, which stay in the tray.
    RollInTray(TrayRoll, String),
    Browse,
    /// In the open game, with a modifier.
    RollOn(Arc<Catalogue>, TableId, Total),
    Offer,
    Export,
    Check,
    AskForSpells,
    ReadSpells(PathBuf),
    ReadPastedSpells(String),
    AskForLevel(spell_import::ImportedSpells),
    ReplaceLevel(usize, spell_import::ImportedSpells),
}
