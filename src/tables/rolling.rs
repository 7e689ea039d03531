//! A roll on a table, from its first die to its last link. It holds all that it needs, so it can
//! be saved, and finished without the table's file.

use std::{collections::HashMap, fmt, sync::Arc};

use super::{
    limits,
    passage::{Part, Passage},
    roll_table::RollTable,
    shelf::{Shelf, Shelfmark},
};
use crate::{
    dice::{Dice, Total},
    refusal::{Result, refusal, require},
    text::Text,
};

/// A table whose links are places in its roll's list of tables.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LinkedTable {
    pub name: Text,
    /// Its file and line, for a refusal.
    pub(super) place: Text,
    pub table: RollTable<Passage<usize>>,
    /// Every roll on it leads to another.
    is_endless: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Pending {
    pub table: usize,
    /// How many links led here.
    pub depth: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TableRoll {
    /// The one that was asked for, then all that its links can reach.
    pub(super) tables: Arc<[LinkedTable]>,
    /// For the first table only.
    pub(super) modifier: Total,
    /// The next is last.
    pub(super) pending: Vec<Pending>,
    pub(super) rolls: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum DrawnPart {
    Words(String),
    Rolled { written: String, total: Total },
}

/// What one roll on one table gave.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Drawn {
    pub table: Text,
    /// With the modifier.
    pub total: Total,
    /// `None` in a gap, which is rolled again.
    pub row: Option<Vec<DrawnPart>>,
}

impl TableRoll {
    pub(crate) fn begin(shelf: &Shelf, mark: Shelfmark, modifier: Total) -> Result<Self> {
        let roll = Self::on(reachable(shelf, mark)?, modifier);
        roll.tables[0].require_an_end()?;
        let LinkedTable { place, table, .. } = &roll.tables[0];
        // Dice too many to count are given the benefit of the doubt.
        let is_reached = |chances: Vec<f64>| chances.iter().any(|&chance| chance > 0.0);
        let dice = table.dice();
        require!(
            table.chances(modifier).map_or(true, is_reached),
            "{place}: no row is within reach of {dice}."
        );
        Ok(roll)
    }

    pub(super) fn on(mut tables: Vec<LinkedTable>, modifier: Total) -> Self {
        mark_endless(&mut tables);
        Self {
            tables: tables.into(),
            modifier,
            pending: vec![Pending { table: 0, depth: 0 }],
            rolls: 0,
        }
    }

    /// The table to roll on now, with what is added to its dice. `None` once the roll is over.
    pub(crate) fn next(&self) -> Option<(&LinkedTable, Total)> {
        let Pending { table, depth } = *self.pending.last()?;
        Some((
            self.tables.get(table)?,
            if depth == 0 { self.modifier } else { 0 },
        ))
    }

    /// Takes what the dice of the [next](Self::next) table show. `roll` rolls the dice in a row.
    /// A refusal changes nothing.
    pub(crate) fn take(
        &mut self,
        rolled: Total,
        mut roll: impl FnMut(&Dice) -> Total,
    ) -> Result<Drawn> {
        let (linked, modifier) = self.next().ok_or_else(|| refusal!("The roll is over."))?;
        let LinkedTable {
            name, place, table, ..
        } = linked;
        let most = limits::ROLLS;
        require!(
            self.rolls < most,
            "{place}: one roll has led to {most} others."
        );
        let total = table.total(rolled, modifier);
        let mut drawn = Drawn {
            table: name.clone(),
            total,
            row: None,
        };
        if let Some(row) = table.row_at(total) {
            let passage = &table.rows()[row].row;
            let links = self.links_of(passage, place)?;
            let draw = |part: &Part<usize>| match part {
                Part::Dice { written, dice } => DrawnPart::Rolled {
                    written: written.clone(),
                    total: roll(dice),
                },
                part => DrawnPart::Words(part.written().to_owned()),
            };
            drawn.row = Some(passage.parts().iter().map(draw).collect());
            self.pending.pop();
            self.pending.extend(links.into_iter().rev());
        }
        self.rolls += 1;
        Ok(drawn)
    }

    fn links_of(&self, passage: &Passage<usize>, place: &str) -> Result<Vec<Pending>> {
        let depth = self
            .pending
            .last()
            .map_or(0, |pending| pending.depth.saturating_add(1));
        let most = limits::LINK_DEPTH;
        let mut links = Vec::new();
        for &table in passage.links() {
            require!(
                depth <= most,
                "{place}: its links loop, or lead more than {most} deep."
            );
            if let Some(target) = self.tables.get(table) {
                target.require_an_end()?;
                links.push(Pending { table, depth });
            }
        }
        Ok(links)
    }
}

impl LinkedTable {
    pub(super) fn new(name: Text, place: Text, table: RollTable<Passage<usize>>) -> Self {
        Self {
            name,
            place,
            table,
            is_endless: true,
        }
    }

    fn require_an_end(&self) -> Result {
        require!(
            !self.is_endless,
            "{}: its links loop, so a roll would never end.",
            self.place
        );
        Ok(())
    }
}

fn reachable(shelf: &Shelf, first: Shelfmark) -> Result<Vec<LinkedTable>> {
    let mut marks = vec![first];
    let mut places = HashMap::from([(first, 0)]);
    let mut tables = Vec::new();
    while let Some(&mark) = marks.get(tables.len()) {
        let most = limits::LINKED_TABLES;
        require!(
            marks.len() <= most,
            "{}: its links reach more than {most} tables.",
            shelf.place(first)
        );
        let mut place_of = |target: Shelfmark| {
            *places.entry(target).or_insert_with(|| {
                marks.push(target);
                marks.len() - 1
            })
        };
        let named = shelf.table(mark);
        let link = |row: Passage| row.relinked(|to| shelf.resolve(mark, to).map(&mut place_of));
        let table = named.table.clone().map(link);
        tables.push(LinkedTable::new(
            named.name.clone(),
            shelf.place(mark).into(),
            table,
        ));
    }
    Ok(tables)
}

/// A roll can end on a table with a row whose links all lead to such tables.
fn mark_endless(tables: &mut [LinkedTable]) {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for at in (0..tables.len()).rev() {
            let ends = |row: &Passage<usize>| row.links().all(|&to| !tables[to].is_endless);
            if tables[at].is_endless && tables[at].table.rows().iter().any(|row| ends(&row.row)) {
                tables[at].is_endless = false;
                has_changed = true;
            }
        }
    }
}

impl Drawn {
    /// The row, with each total beside its dice: `2d4 (5) wolves`.
    pub(crate) fn text(&self) -> Option<Text> {
        let mut text = String::new();
        for part in self.row.as_ref()? {
            match part {
                DrawnPart::Words(words) => text.push_str(words),
                DrawnPart::Rolled { written, total } => text += &format!("{written} ({total})"),
            }
        }
        Some(text.into())
    }
}

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { table, total, .. } = self;
        match self.text() {
            Some(text) => write!(f, "{table} {total}: {text}"),
            None => write!(
                f,
                "{table} {total}: no row covers it, so it is rolled again."
            ),
        }
    }
}
