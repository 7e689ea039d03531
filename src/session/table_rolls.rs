//! Rolls on roll tables, which are made and logged alike in a session and without one.

use super::{format::Kept, response::Response};
use crate::{
    dice::{Dice, Roller, Throw, Total},
    play::{EntryKind, Id, Log, Odds, Prompt, Rolled, Visibility, chances},
    refusal::{Refusal, Result, refusal},
    tables::{Catalogue, Drawn, SavedTableRoll, TableRoll},
};

/// How often the computer rolls again in a gap before it gives the dice back.
const TRIES_FOR_A_ROW: usize = 1_000;

/// A roll on a table that is still to be finished.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PendingTable(pub TableRoll);

impl PendingTable {
    pub(super) fn save(&self, kept: &mut Kept) -> serde_json::Result<SavedTableRoll> {
        self.0.save(|table| kept.put(table).map(String::from))
    }

    pub(super) fn restore(saved: SavedTableRoll, kept: &Kept) -> Result<Self> {
        let table = |key: String| {
            let id = Id::try_from(key).map_err(|cause| refusal!("{cause}"))?;
            kept.get(id).map_err(|cause| refusal!("{cause}"))
        };
        TableRoll::restore(saved, table).map(Self)
    }

    /// The table that is to be rolled next, with its modifier: `Marsh weather +3`.
    pub(crate) fn title(&self) -> String {
        match self.0.next() {
            Some((next, 0)) => next.name.to_string(),
            Some((next, modifier)) => format!("{} {modifier:+}", next.name),
            None => String::new(),
        }
    }

    /// `None` once its last link has been followed.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        let (next, modifier) = self.0.next()?;
        let mut prompt = Prompt::roll("table.roll", &next.name, next.table.dice().clone());
        if modifier != 0 {
            let note = format!("Give the dice as they lie: {modifier:+} is added after.");
            prompt.notes.push(note);
        }
        Some(prompt)
    }

    pub(crate) fn odds(&self) -> Vec<Odds> {
        let Some((next, modifier)) = self.0.next() else {
            return Vec::new();
        };
        let table = &next.table;
        let outcome_on = |rolled| match table.row_at(table.total(rolled, modifier)) {
            Some(row) => table.rows()[row].row.text().to_string().into(),
            None => "roll again".into(),
        };
        chances::odds(table.dice(), outcome_on)
    }

    /// Rolls on the next table, and gives what is left to roll after it.
    pub(crate) fn roll_next<'s>(
        mut self,
        response: Response,
        catalogue: impl Fn() -> &'s Catalogue,
        roller: &mut Roller,
        log: &mut Log,
    ) -> Result<Option<Self>> {
        let (next, modifier) = self.0.next().ok_or(Refusal::NoAnswer)?;
        let dice = next.table.dice().clone();
        let (throw, typed) = match response {
            Response::Default => {
                let has_row = |rolled| {
                    next.table
                        .row_at(next.table.total(rolled, modifier))
                        .is_some()
                };
                (roll_until(&dice, roller, has_row), false)
            }
            Response::Thrown(throw) => (throw, true),
            Response::Ruled(total) => {
                let drawn = self
                    .0
                    .take(total, catalogue, |dice| dice.roll(roller).total)?;
                log_row(&drawn, EntryKind::Ruling, 0, log);
                return Ok(self.unless_finished(log));
            }
            Response::Own(_) | Response::Answer(_) => return Err(Refusal::NoAnswer),
        };
        let drawn = self
            .0
            .take(throw.total, catalogue, |dice| dice.roll(roller).total)?;
        log_row(&drawn, EntryKind::Table, modifier, log);
        log.attach(Rolled::new(dice, throw, typed));
        Ok(self.unless_finished(log))
    }

    /// A finished roll says once more each row that its links have filled in.
    fn unless_finished(self, log: &mut Log) -> Option<Self> {
        if self.0.next().is_some() {
            return Some(self);
        }
        for drawn in self.0.filled_rows() {
            log_row(&drawn, EntryKind::Table, 0, log);
        }
        None
    }
}

fn roll_until(dice: &Dice, roller: &mut Roller, will_do: impl Fn(Total) -> bool) -> Throw {
    for _ in 1..TRIES_FOR_A_ROW {
        let throw = dice.roll(roller);
        if will_do(throw.total) {
            return throw;
        }
    }
    dice.roll(roller)
}

fn log_row(drawn: &Drawn, kind: EntryKind, modifier: Total, log: &mut Log) {
    let table = match modifier {
        0 => drawn.table.to_string(),
        _ => format!("{}, {} with {modifier:+}", drawn.table, drawn.total),
    };
    log.visibility = Visibility::Private;
    match drawn.text() {
        Some(row) => log.add(kind, format!("{table}: {row}")).row(row),
        None => {
            log.add(
                kind,
                format!("{table}: no row covers it, so it is rolled again."),
            );
        }
    }
}
