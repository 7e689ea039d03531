//! A roll on a table, from its first die to its last link. It holds each table from the moment
//! that it reaches it, so what it asks for can be rolled without that table's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    catalogue::{Catalogue, TableId},
    drawn::{Drawn, DrawnPart, filled_in},
    limits,
    link::{Link, LinkKind, Times},
    passage::{Part, Passage},
    roll_table::RollTable,
};
use crate::{
    dice::{Dice, Total},
    refusal::{Result, refusal, require},
    text::Text,
};

/// Sessions hold these, so a key is only ever added.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReachedTable {
    pub name: Text,
    /// Its file and line, for a refusal.
    place: Text,
    /// Its file within the catalogue's folder, from which its links start.
    #[serde(default)]
    file: String,
    #[serde(flatten)]
    pub table: RollTable<Passage>,
}

/// A table's place among those reached, and how many links led to it.
pub(super) type Pending = (usize, usize);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TableRoll {
    /// The one that was asked for, then each that a row has led to.
    pub(super) tables: Vec<Arc<ReachedTable>>,
    /// For the first table only.
    pub(super) modifier: Total,
    /// The next is last.
    pub(super) pending: Vec<Pending>,
    pub(super) rolls: usize,
    pub(super) drawn: Vec<Drawn>,
}

impl TableRoll {
    pub(crate) fn begin(catalogue: &Catalogue, table_id: TableId, modifier: Total) -> Result<Self> {
        catalogue.require_an_end(table_id)?;
        let named = catalogue.table(table_id);
        let first = ReachedTable::on(catalogue, table_id, named.name.clone(), &named.table);
        // Dice too many to count are given the benefit of the doubt.
        let is_reached = |chances: Vec<f64>| chances.iter().any(|&chance| chance > 0.0);
        require!(
            first.table.chances(modifier).map_or(true, is_reached),
            "{}: no row is within reach of {}.",
            first.place,
            first.table.dice()
        );
        Ok(Self {
            tables: vec![Arc::new(first)],
            modifier,
            pending: vec![(0, 0)],
            rolls: 0,
            drawn: Vec::new(),
        })
    }

    /// The table to roll on now, with what is added to its dice. `None` once the roll is over.
    pub(crate) fn next(&self) -> Option<(&ReachedTable, Total)> {
        let (table, depth) = *self.pending.last()?;
        let modifier = if depth == 0 { self.modifier } else { 0 };
        Some((self.tables.get(table)?, modifier))
    }

    /// Takes what the dice of the [next](Self::next) table show. `roll` rolls the dice in a row,
    /// and `catalogue` is called only for a link. A refusal changes nothing.
    pub(crate) fn take<'s>(
        &mut self,
        rolled: Total,
        catalogue: impl Fn() -> &'s Catalogue,
        mut roll: impl FnMut(&Dice) -> Total,
    ) -> Result<Drawn> {
        let (from, modifier) = self.next().ok_or_else(|| refusal!("The roll is over."))?;
        from.require_rolls(self.rolls + 1)?;
        require!(
            self.drawn.iter().map(Drawn::bytes).sum::<usize>() <= limits::FILE_BYTES as usize,
            "{}: one roll has led to more than 4 MiB of text.",
            from.place
        );
        let total = from.table.total(rolled, modifier);
        let mut drawn = Drawn {
            table: from.name.clone(),
            total,
            row: None,
        };
        if let Some(row) = from.table.row_at(total) {
            let mut draw = RowDraw {
                from,
                catalogue: &catalogue,
                roll: &mut roll,
                tables: self.tables.clone(),
                next: Vec::new(),
                last_total: 1,
            };
            let parts = from.table.rows()[row].row.parts().iter();
            drawn.row = Some(parts.map(|part| draw.part(part)).collect::<Result<_>>()?);
            let RowDraw { tables, next, .. } = draw;

            let depth = self.pending.last().map_or(0, |&(_, depth)| depth);
            let most = limits::LINK_DEPTH;
            require!(
                next.is_empty() || depth < most,
                "{}: its links loop, or lead more than {most} deep.",
                from.place
            );
            self.tables = tables;
            self.pending.pop();
            let deeper = |table| (table, depth + 1);
            self.pending.extend(next.into_iter().rev().map(deeper));
        }
        self.rolls += 1;
        self.drawn.push(drawn.clone());
        Ok(drawn)
    }

    /// All that has been drawn, with each inline link's result in its place.
    pub(crate) fn results(&self) -> Vec<Drawn> {
        filled_in(&self.drawn)
    }

    /// The [`results`](Self::results) that no one row has said.
    pub(crate) fn filled_rows(&self) -> Vec<Drawn> {
        let said: Vec<_> = self.drawn.iter().map(Drawn::text).collect();
        let mut results = self.results();
        results.retain(|result| !said.contains(&result.text()));
        results
    }
}

impl ReachedTable {
    fn on(
        catalogue: &Catalogue,
        table_id: TableId,
        name: Text,
        table: &RollTable<Passage>,
    ) -> Self {
        Self {
            name,
            place: catalogue.place(table_id).into(),
            file: catalogue.file(table_id),
            table: table.clone(),
        }
    }

    fn require_rolls(&self, rolls: usize) -> Result {
        let most = limits::ROLLS;
        require!(
            rolls <= most,
            "{}: one roll has led to {most} others.",
            self.place
        );
        Ok(())
    }
}

/// One row as it is drawn.
struct RowDraw<'a, 's> {
    from: &'a ReachedTable,
    catalogue: &'a dyn Fn() -> &'s Catalogue,
    roll: &'a mut dyn FnMut(&Dice) -> Total,
    tables: Vec<Arc<ReachedTable>>,
    /// The places in `tables` of those that it leads to, in order.
    next: Vec<usize>,
    last_total: Total,
}

impl RowDraw<'_, '_> {
    fn part(&mut self, part: &Part) -> Result<DrawnPart> {
        Ok(DrawnPart::Words(match part {
            Part::Words(words) => words.clone(),
            Part::Dice { written, dice } => {
                self.last_total = (self.roll)(dice);
                format!("{written} ({})", self.last_total)
            }
            Part::Unrolled(written) => format!("{written} (not rolled)"),
            Part::Average(_) | Part::Note(_) => String::new(),
            Part::Link(link) => return self.link(link),
            Part::Columns { table, .. } => {
                self.next.push(self.tables.len());
                self.tables.push(Arc::new(ReachedTable {
                    name: format!("{}, second die", self.from.name).into(),
                    place: self.from.place.clone(),
                    file: self.from.file.clone(),
                    table: (**table).clone(),
                }));
                return Ok(DrawnPart::Link {
                    written: format!("[second die: {}]", table.dice()),
                    rolls: 1,
                    is_inline: true,
                });
            }
        }))
    }

    fn link(&mut self, link: &Link) -> Result<DrawnPart> {
        let table = match link.table {
            Some(table) => Some(table).filter(|&table| table < self.tables.len()),
            None => self.reach(link)?,
        };
        let Some(table) = table else {
            return Ok(DrawnPart::Words(match link.kind {
                LinkKind::Mention => link.written(),
                _ => format!("{} (not rolled: no such table)", link.written()),
            }));
        };
        let times = match &link.times {
            Times::Once => 1,
            Times::Counted(count) => (self.roll)(count),
            Times::AsRolled => self.last_total,
        };
        let rolls = usize::try_from(times).unwrap_or(0);
        self.from.require_rolls(self.next.len() + rolls)?;
        self.next.extend(std::iter::repeat_n(table, rolls));
        let is_inline = link.kind == LinkKind::Inline;
        let written = match &link.times {
            Times::Counted(_) if is_inline => format!("[{rolls} × {}]", link.title()),
            _ => link.written(),
        };
        Ok(DrawnPart::Link {
            written,
            rolls,
            is_inline,
        })
    }

    /// The place in `tables` of the one that a link leads to, which is added if it is new.
    fn reach(&mut self, link: &Link) -> Result<Option<usize>> {
        let catalogue = (self.catalogue)();
        let Some((table_id, table)) = catalogue.follow(&self.from.file, link) else {
            return Ok(None);
        };
        let name = match &link.column {
            Some(column) => format!("{}, {column}", catalogue.table(table_id).name).into(),
            None => catalogue.table(table_id).name.clone(),
        };
        let place = Text::from(catalogue.place(table_id));
        let is_it = |known: &Arc<ReachedTable>| known.name == name && known.place == place;
        if let Some(known) = self.tables.iter().position(is_it) {
            return Ok(Some(known));
        }
        if link.column.is_none() {
            catalogue.require_an_end(table_id)?;
        }
        let reached = ReachedTable::on(catalogue, table_id, name, table);
        self.tables.push(Arc::new(reached));
        Ok(Some(self.tables.len() - 1))
    }
}
