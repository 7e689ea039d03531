//! Roll tables of any row, and the data folder that they and the games' figures come from.

mod catalogue;
mod coverage;
pub(crate) mod document;
mod drawn;
mod folder;
mod implied;
mod lenient;
mod limits;
mod link;
mod named;
mod notation;
mod passage;
pub(crate) mod read;
mod roll_table;
mod rolling;
mod saved;
mod span;
mod upkeep;

pub(crate) use self::{
    catalogue::{
        BUILT_IN as BUILT_IN_ROLL_TABLES, Catalogue, FOLDER as ROLL_TABLES_FOLDER, TableId,
    },
    coverage::RangeFault,
    drawn::Drawn,
    folder::{DataFile, DataFolder, data_file},
    implied::is_real,
    named::NamedTable,
    passage::{Part, Passage},
    read::{ResultCells, table_in_grid},
    roll_table::{Ranged, RollTable},
    rolling::TableRoll,
    saved::SavedTableRoll,
    span::{Open, Span},
    upkeep::{add_roll_tables, roll_table_faults},
};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
