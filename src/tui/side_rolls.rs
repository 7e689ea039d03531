//! Dice and tables, which are the same at home and in every game.

use super::{intent::TablesIntent, shortcut::Shortcut};
use crate::{dice::Labelled, play::Entry};

/// What the tray remembers until the program ends. None of it is saved.
#[derive(Default)]
pub(crate) struct TrayMemory {
    /// What has been rolled, once each, the latest last.
    pub dice: Vec<Labelled>,
    /// The rolls made without a game. A game keeps its own in its log.
    pub at_home: Vec<Entry>,
    /// How many streams of the seed have been used without a game.
    pub streams: u64,
}

fn hinted(tray: &str, tables: &str) -> Vec<Shortcut> {
    vec![
        Shortcut::new('r', "the dice tray: roll anything", TablesIntent::Tray).hint(tray),
        Shortcut::new(
            'T',
            "find a roll table, and roll on it",
            TablesIntent::Browse,
        )
        .hint(tables),
    ]
}

pub(super) fn shortcuts() -> Vec<Shortcut> {
    hinted("dice", "tables")
}

pub(super) fn home_menu() -> Vec<Shortcut> {
    hinted("Roll dice", "Roll tables")
}
