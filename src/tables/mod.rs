//! The rulebook figures under `data/`, which a GM may replace.

pub(crate) mod document;
mod folder;
mod implied;
mod limits;
mod named;
mod notation;
mod passage;
pub(crate) mod read;
mod roll_table;
mod rolling;
mod shelf;
mod span;
mod upkeep;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

pub(crate) use self::{
    folder::{DataFolder, export},
    implied::is_real,
    named::{NamedTable, TableFile},
    notation::dice_in_header,
    passage::Passage,
    read::{ResultCells, table_in_grid},
    roll_table::{RangeFault, Ranged, RollTable},
    rolling::{Drawn, TableRoll},
    shelf::{BUILT_IN as BUILT_IN_ROLL_TABLES, FOLDER as ROLL_TABLES_FOLDER, Shelf},
    span::{Open, Span},
    upkeep::{add_roll_tables, roll_table_faults},
};
use crate::{
    games::{
        favoured::tables::Warhammer,
        spell_choice::{slots::SlotTable, spells::SpellTables},
        vampire_field::tables::Frostgrave,
    },
    text::keyword::Keyword,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GameKind {
    VampireField,
    SpellChoice,
    Favoured,
}

impl Keyword for GameKind {
    const WHAT: &str = "a game";
}

/// The tables of one game. The other games' parts are empty, and are not saved.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tables {
    #[serde(skip_serializing_if = "is_default")]
    pub frostgrave: Frostgrave,
    #[serde(skip_serializing_if = "is_default")]
    pub spells: SpellTables,
    #[serde(skip_serializing_if = "is_default")]
    pub slots: SlotTable,
    #[serde(skip_serializing_if = "is_default")]
    pub warhammer: Warhammer,
}

impl Tables {
    /// Whether the rules of `game` can look up every roll. This is all that a saved game is held to.
    pub(crate) fn are_whole(&self, game: GameKind) -> bool {
        game != GameKind::SpellChoice || self.spells.are_whole()
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
