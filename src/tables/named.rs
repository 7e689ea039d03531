//! The roll tables of one file, under their names.

use std::collections::HashMap;

use super::{passage::Passage, roll_table::RollTable};
use crate::text::Text;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NamedTable {
    pub name: Text,
    /// Of its first row.
    pub line: usize,
    pub table: RollTable<Passage>,
    pub(super) unread: Vec<String>,
    pub(super) left_out: Vec<usize>,
    pub(super) has_unheaded_weights: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct TableFile {
    pub tables: Vec<NamedTable>,
    /// Why anything that is plainly a roll table could not be read.
    pub faults: Vec<String>,
    /// The table that each name, heading and `^id` leads to, by its slug.
    pub(super) anchors: HashMap<String, usize>,
}

impl NamedTable {
    /// One that comes from no file, and whose rows are only words.
    pub(super) fn plain(name: Text, table: RollTable<Text>) -> Self {
        let passage = |words: Text| {
            let mut passage = Passage::default();
            passage.push_words(&words);
            passage
        };
        Self {
            name,
            line: 0,
            table: table.map(passage),
            unread: Vec::new(),
            left_out: Vec::new(),
            has_unheaded_weights: false,
        }
    }

    /// Its author's slips. It can be rolled in spite of them.
    pub(crate) fn faults(&self) -> Vec<String> {
        let mut faults = self.unread.clone();
        faults.extend(self.table.faults().iter().map(ToString::to_string));
        faults
    }

    /// What else the GM should know of how it was read.
    pub(crate) fn notes(&self) -> Vec<String> {
        let left_out = |line| format!("line {line} is not part of the table, and is left out");
        let mut notes: Vec<_> = self.left_out.iter().map(left_out).collect();
        if self.has_unheaded_weights {
            notes.push("its numbers have no header, and are read as weights".into());
        }
        let (dice, rows) = (self.table.dice(), self.table.rows());
        if rows.iter().any(|row| row.span.low > dice.highest()) {
            notes.push(format!(
                "only a modifier reaches the rows above {}",
                dice.highest()
            ));
        }
        notes
    }
}

impl TableFile {
    /// The table that a link's heading or `^id` means.
    pub(super) fn anchored(&self, anchor: &str) -> Option<usize> {
        self.anchors.get(anchor).copied()
    }
}
