//! What is typed, found and being rolled in the browser.

use std::{cell::Cell, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};

use super::preview::Preview;
use crate::{
    dice::Roller,
    play::{Entry, Log, When},
    session::{PendingTable, Position, Response, TableCall},
    tables::{Catalogue, TableId, TableRoll},
    text::printable,
    tui::{
        dialog::popup::Reaction,
        editor::Editor,
        intent::{Intent, TablesIntent},
        keys::Key,
        widget::Paragraph,
    },
};

/// How many tables are listed at a time, so that a large vault is read only as far as is seen.
const BATCH: usize = 60;
/// From so many letters on, a catalogue that has been read is searched whole, best fit first.
const LETTERS_TO_SEARCH_ALL: usize = 3;
pub(super) const ANSWER_FIRST: &str =
    "To roll on a table, press Esc and answer the game's question first.";

pub(crate) struct TableBrowser {
    pub(super) catalogue: Arc<Catalogue>,
    /// Part of a name, and perhaps a modifier.
    pub(super) typed: Editor,
    call: TableCall,
    pub(super) found: Vec<TableId>,
    pub(super) may_be_more: bool,
    pub(super) selected: usize,
    pub(super) preview: Preview,
    pub(super) first_row: usize,
    /// How many rows the last frame had room for, which is how far a page turns.
    pub(super) rows_shown: Cell<usize>,
    /// Without a game, the browser makes the roll itself. In one, the game's prompt asks for it.
    roller: Option<Roller>,
    /// While the game has a question of its own, tables can only be read.
    pub(super) may_roll: bool,
    pub(super) pending: Option<PendingTable>,
    pub(super) die: Editor,
    pub(super) results: Vec<Entry>,
}

impl TableBrowser {
    pub(crate) fn new(catalogue: Catalogue, roller: Option<Roller>) -> Self {
        let mut browser = Self {
            catalogue: Arc::new(catalogue),
            typed: Editor::default(),
            call: TableCall::default(),
            found: Vec::new(),
            may_be_more: false,
            selected: 0,
            preview: Preview::default(),
            first_row: 0,
            rows_shown: Cell::new(1),
            roller,
            may_roll: true,
            pending: None,
            die: Editor::default(),
            results: Vec::new(),
        };
        browser.list(BATCH);
        browser.select(0);
        Catalogue::read_ahead(&browser.catalogue);
        browser
    }

    pub(crate) fn in_game(position: &Position, data: &Path) -> Self {
        Self {
            may_roll: position.may_roll_table().is_ok(),
            ..Self::new(position.catalogue(Some(data)), None)
        }
    }

    fn list(&mut self, most: usize) {
        self.found = self
            .catalogue
            .matching(&self.call.name)
            .take(most)
            .collect();
        self.may_be_more = self.found.len() == most;
    }

    fn select(&mut self, index: usize) {
        if self.may_be_more && index + BATCH / 2 > self.found.len() {
            self.list(self.found.len() + BATCH);
        }
        self.selected = index.min(self.found.len().saturating_sub(1));
        self.first_row = 0;
        let Some(&table_id) = self.found.get(self.selected) else {
            self.preview = Preview::default();
            return;
        };
        let named = self.catalogue.table(table_id);
        self.preview = Preview::of(&named.name, &named.table, self.call.modifier);
        self.preview
            .remarks
            .push(self.catalogue.origin(table_id).to_string());
        for (kind, remarks) in [("Fault", named.faults()), ("Note", named.notes())] {
            self.preview.remarks.push(match &remarks[..] {
                [] => continue,
                [only] => format!("{kind}: {only}."),
                [first, more @ ..] => format!("{kind}: {first}, and {} more.", more.len()),
            });
        }
    }

    fn retyped(&mut self) -> Result<()> {
        // A sign is the start of a modifier, and finds nothing by itself.
        let call = TableCall::read(self.typed.text().trim_end_matches(['+', '-', ' ']))?;
        let is_same_name = call.name == self.call.name;
        self.call = call;
        if is_same_name {
            self.select(self.selected);
            return Ok(());
        }
        let is_specific = self.call.name.chars().count() >= LETTERS_TO_SEARCH_ALL;
        let lists_all = is_specific && self.catalogue.is_nearly_read();
        self.list(if lists_all { usize::MAX } else { BATCH });
        if !self.may_be_more {
            self.catalogue
                .put_best_first(&self.call.name, &mut self.found);
        }
        self.select(0);
        Ok(())
    }

    pub(super) fn take_key(&mut self, key: Key) -> Result<Reaction> {
        let page = self.rows_shown.get().max(1);
        match key {
            Key::PageDown if self.first_row + page < self.preview.len() => self.first_row += page,
            Key::PageUp => self.first_row = self.first_row.saturating_sub(page),
            _ if self.pending.is_some() => self.press_while_rolling(key)?,
            Key::Esc => return Ok(Reaction::Close),
            Key::Enter => return self.begin(),
            Key::Tab => return Ok(self.list_unreadable()),
            Key::Up => self.select(self.selected.saturating_sub(1)),
            Key::Down => self.select(self.selected + 1),
            _ if self.typed.press(key) => self.retyped()?,
            _ => {}
        }
        Ok(Reaction::Stay)
    }

    pub(super) fn take_text(&mut self, text: &str) -> Result<()> {
        if self.pending.is_some() {
            self.die.paste(text);
            return Ok(());
        }
        self.typed.paste(text);
        self.retyped()
    }

    fn list_unreadable(&self) -> Reaction {
        let faults = self.catalogue.unreadable();
        if faults.is_empty() {
            return Reaction::Stay;
        }
        let paragraph = |fault: &String| Paragraph::Text(printable(fault));
        Reaction::Act(Intent::Read {
            title: "Files that were not read".into(),
            paragraphs: faults.iter().map(paragraph).collect(),
        })
    }

    fn begin(&mut self) -> Result<Reaction> {
        ensure!(self.may_roll, ANSWER_FIRST);
        let table_id = *self
            .found
            .get(self.selected)
            .context("No table has those letters.")?;
        if self.roller.is_none() {
            let roll =
                TablesIntent::RollOn(Arc::clone(&self.catalogue), table_id, self.call.modifier);
            return Ok(Reaction::Act(roll.into()));
        }
        let roll = TableRoll::begin(&self.catalogue, table_id, self.call.modifier)?;
        self.results.clear();
        self.wait_on(Some(PendingTable(roll)));
        Ok(Reaction::Stay)
    }

    fn press_while_rolling(&mut self, key: Key) -> Result<()> {
        match key {
            Key::Esc => self.wait_on(None),
            Key::Enter => self.roll()?,
            Key::Char(' ') if self.die.is_empty() => {
                while self.pending.is_some() {
                    self.roll()?;
                }
            }
            _ => drop(self.die.press(key)),
        }
        Ok(())
    }

    fn roll(&mut self) -> Result<()> {
        let pending = self.pending.clone().context("No table is being rolled.")?;
        let roller = self.roller.as_mut().context("The game makes this roll.")?;
        let die = std::mem::take(&mut self.die);
        let response = match pending.0.next() {
            Some((next, _)) if !die.is_empty() => {
                let throw = next.table.dice().read(die.text());
                Response::Thrown(throw.context("Type what your dice show, in numbers.")??)
            }
            _ => Response::Default,
        };
        let mut log = Log::new(When::Setup);
        let left = pending.roll_next(response, || &self.catalogue, roller, &mut log)?;
        self.results.extend(log.entries);
        self.wait_on(left);
        Ok(())
    }

    /// Shows the table that is to be rolled next, or else the selected one again.
    fn wait_on(&mut self, pending: Option<PendingTable>) {
        match pending.as_ref().and_then(|pending| pending.0.next()) {
            Some((next, modifier)) => {
                self.preview = Preview::of(&next.name, &next.table, modifier);
                self.first_row = 0;
            }
            None => self.select(self.selected),
        }
        (self.pending, self.die) = (pending, Editor::default());
    }
}
