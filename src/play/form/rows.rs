//! A field whose value is a list, edited a row at a time.

use crate::{refusal::Result, text::args::Args};

/// One entry of such a list, as it is shown.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ListRow {
    pub name: String,
    /// The one figure that the entry is known by.
    pub number: String,
    pub note: String,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum RowEdit<'a> {
    /// Adds one of the field's choices, by its place among them.
    Add(usize),
    /// Adds entries that were typed out, or else details of the last.
    Write(Args<'a>),
    Amend(usize, Args<'a>),
    Remove(usize),
}

pub(crate) trait RowList {
    fn rows(&self) -> Vec<ListRow>;

    fn edit(&mut self, edit: RowEdit) -> Result;
}
