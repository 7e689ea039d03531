//! The keys for dice and tables, which are the same at home and in every game.

use super::{intent::TablesIntent, shortcut::Shortcut};

pub(super) fn shortcuts() -> Vec<Shortcut> {
    vec![Shortcut::new('r', "the dice tray: roll anything", TablesIntent::Tray).hint("dice")]
}
