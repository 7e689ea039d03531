//! The game's tables: slots by level, and the lists of spells.

mod area;
mod file;
mod folder;
mod formula;
mod list;
mod magic;
pub(super) mod names;
mod saved;
mod slots;
mod spell;

pub(super) use self::{
    area::Width,
    file::{SpellFile, table_faults},
    folder::{FILES, level_file, list_faults},
    formula::Formula,
    list::SpellList,
    saved::SavedMagic,
    slots::SlotRow,
    spell::{Aim, percentile},
};
pub(crate) use self::{
    list::check_list_name,
    magic::Magic,
    spell::{Level, Spell, SpellTable, faces_shown},
};
