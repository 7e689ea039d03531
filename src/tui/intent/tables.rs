//! Dice and tables, in a game or without one.

use std::path::PathBuf;

use crate::games::spell_import;

#[derive(Debug, Clone)]
pub(crate) enum TablesIntent {
    Tray,
    Offer,
    Export,
    Check,
    AskForSpells,
    ReadSpells(PathBuf),
    ReadPastedSpells(String),
    AskForLevel(spell_import::ImportedSpells),
    ReplaceLevel(usize, spell_import::ImportedSpells),
}
