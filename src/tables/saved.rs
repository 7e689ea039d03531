//! A [`TableRoll`] as a session file holds it. A key may be added with a default, but never
//! renamed or dropped.

use serde::{Deserialize, Serialize};

use super::{
    passage::{Part, Passage},
    roll_table::{Ranged, RollTable},
    rolling::{LinkedTable, Pending, TableRoll},
    span::{Open, Span},
};
use crate::{
    refusal::{Result, require},
    text::Text,
};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedTableRoll {
    tables: Vec<SavedLinkedTable>,
    modifier: i64,
    /// Each table still to be rolled, with how many links led to it. The next is last.
    pending: Vec<(usize, usize)>,
    rolls: usize,
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedLinkedTable {
    name: Text,
    place: Text,
    dice: String,
    rows: Vec<SavedLinkedRow>,
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedLinkedRow {
    low: i64,
    high: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<SavedOpenEnd>,
    parts: Vec<SavedPart>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedOpenEnd {
    Below,
    Above,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedPart {
    Words(String),
    Dice { written: String, dice: String },
    Link { label: String, table: usize },
}

impl TableRoll {
    pub(crate) fn save(&self) -> SavedTableRoll {
        let pending = |pending: &Pending| (pending.table, pending.depth);
        SavedTableRoll {
            tables: self.tables.iter().map(save_table).collect(),
            modifier: self.modifier,
            pending: self.pending.iter().map(pending).collect(),
            rolls: self.rolls,
        }
    }

    pub(crate) fn restore(saved: SavedTableRoll) -> Result<Self> {
        let count = saved.tables.len();
        let mut tables = Vec::new();
        for table in saved.tables {
            tables.push(restore_table(table, count)?);
        }
        let mut pending = Vec::new();
        for (table, depth) in saved.pending {
            require!(table < count, "a roll waits on a table that is not there");
            pending.push(Pending { table, depth });
        }
        require!(!pending.is_empty(), "a table roll waits on nothing");
        Ok(Self {
            pending,
            rolls: saved.rolls,
            ..Self::on(tables, saved.modifier)
        })
    }
}

fn save_table(linked: &LinkedTable) -> SavedLinkedTable {
    SavedLinkedTable {
        name: linked.name.clone(),
        place: linked.place.clone(),
        dice: linked.table.dice().notation(),
        rows: linked.table.rows().iter().map(save_row).collect(),
    }
}

fn save_row(Ranged { span, row }: &Ranged<Passage<usize>>) -> SavedLinkedRow {
    let save_part = |part: &Part<usize>| match part.clone() {
        Part::Words(words) => SavedPart::Words(words),
        Part::Dice { written, dice } => SavedPart::Dice {
            written,
            dice: dice.notation(),
        },
        Part::Link { label, to } => SavedPart::Link { label, table: to },
    };
    SavedLinkedRow {
        low: span.low,
        high: span.high,
        open: span.open.map(|open| match open {
            Open::Below => SavedOpenEnd::Below,
            Open::Above => SavedOpenEnd::Above,
        }),
        parts: row.parts().iter().map(save_part).collect(),
    }
}

fn restore_table(saved: SavedLinkedTable, tables: usize) -> Result<LinkedTable> {
    require!(!saved.rows.is_empty(), "a roll table has no rows");
    let mut rows = Vec::new();
    for row in saved.rows {
        rows.push(restore_row(row, tables)?);
    }
    let table = RollTable::new(saved.dice.try_into()?, rows);
    Ok(LinkedTable::new(saved.name, saved.place, table))
}

fn restore_row(saved: SavedLinkedRow, tables: usize) -> Result<Ranged<Passage<usize>>> {
    let mut row = Passage::default();
    for part in saved.parts {
        row.push(match part {
            SavedPart::Words(words) => Part::Words(words),
            SavedPart::Dice { written, dice } => Part::Dice {
                written,
                dice: dice.try_into()?,
            },
            SavedPart::Link { label, table } => {
                require!(table < tables, "a row links to a table that is not there");
                Part::Link { label, to: table }
            }
        });
    }
    let span = Span {
        low: saved.low,
        high: saved.high,
        open: saved.open.map(|open| match open {
            SavedOpenEnd::Below => Open::Below,
            SavedOpenEnd::Above => Open::Above,
        }),
    };
    Ok(Ranged { span, row })
}
