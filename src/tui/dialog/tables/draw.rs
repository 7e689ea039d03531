//! The browser on the screen: what is typed and rolled above, the names beside the rows below.

use anyhow::Result;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::browser::{ANSWER_FIRST, TableBrowser};
use crate::{
    session::PendingTable,
    text::{phrase, printable},
    tui::{
        dialog::popup::{Popup, Reaction},
        editor::Editor,
        keys::{Hint, Key, hint},
        theme,
        widget::{self, Row, length},
    },
};

const ADVICE: &str = "part of a name, then any modifier: weather +2";
const WIDEST_LIST: usize = 40;

impl Popup for TableBrowser {
    fn press(&mut self, key: Key) -> Result<Reaction> {
        self.take_key(key)
    }

    fn paste(&mut self, text: &str) -> Result<Reaction> {
        self.take_text(text).map(|()| Reaction::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let inside = widget::focus_pane(buffer, area, "Roll tables");
        let (width, height) = widget::size(inside);
        let mut above = self.result_rows(width, height / 2);
        above.insert(0, self.question(width));
        above.extend(widget::complaint_rows(complaint, width));
        if !self.may_roll && complaint.is_none() {
            above.extend(widget::wrap(ANSWER_FIRST, width, theme::ACCENT));
        }
        let unreadable = self.catalogue.unreadable_in_brief();
        let below = unreadable_row(&unreadable, width);

        let heights = [
            length(above.len()),
            Fill(1),
            length(usize::from(below.is_some())),
        ];
        let [top, middle, bottom] = inside.layout(&Layout::vertical(heights));
        let widths = [length((width * 2 / 5).min(WIDEST_LIST)), Fill(1)];
        let [names, rows] = middle.layout(&Layout::horizontal(widths));
        widget::put(buffer, top, above);
        self.draw_names(buffer, names);
        self.draw_rows(buffer, rows);
        widget::put(buffer, bottom, below);
        self.hints(!unreadable.is_empty())
    }
}

impl TableBrowser {
    fn question(&self, width: usize) -> Row {
        match self.pending.as_ref().and_then(PendingTable::prompt) {
            Some(prompt) => typing(
                &widget::cut(&prompt.text, width * 2 / 3),
                &self.die,
                "",
                width,
            ),
            None => typing("Find", &self.typed, ADVICE, width),
        }
    }

    /// The latest, if there is no room for all.
    fn result_rows(&self, width: usize, most: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for entry in &self.results[self.results.len().saturating_sub(most)..] {
            let mut wrapped = widget::wrap(&entry.to_string(), width, theme::MAGIC.bold());
            wrapped.truncate(most);
            rows.extend(wrapped);
        }
        rows.split_off(rows.len().saturating_sub(most))
    }

    fn draw_names(&self, buffer: &mut Buffer, frame: Rect) {
        let title = match self.may_be_more {
            true => format!("{} tables or more", self.found.len()),
            false => phrase::count(self.found.len(), "table"),
        };
        let inside = widget::pane(buffer, frame, &title);
        let (width, height) = widget::size(inside);
        let mut rows = Vec::new();
        for index in widget::window(self.found.len(), self.selected, height) {
            let name = &self.catalogue.table(self.found[index]).name;
            rows.push(widget::item(index == self.selected, name, width, "", width));
        }
        if self.found.is_empty() {
            let advice = "`tableside tables add FILE` adds your own.";
            rows = widget::wrap(advice, width, theme::FAINT);
        }
        widget::put(buffer, inside, rows);
    }

    fn draw_rows(&self, buffer: &mut Buffer, frame: Rect) {
        let inside = widget::pane(buffer, frame, &self.preview.title);
        let (width, height) = widget::size(inside);
        let (lines, below) = self.preview.lines(self.first_row, width, height);
        self.rows_shown
            .set(self.preview.len() - self.first_row - below);
        widget::put(buffer, inside, lines);
        let note = match (self.first_row, below) {
            (0, 0) => return,
            (0, _) => format!("PgDn: {below} more"),
            (above, 0) => format!("PgUp: {above} more"),
            (above, _) => format!("PgUp: {above} more, PgDn: {below} more"),
        };
        widget::footnote(buffer, frame, widget::row(note, theme::ACCENT));
    }

    fn hints(&self, has_unreadable: bool) -> Vec<Hint> {
        if self.pending.is_some() {
            return vec![
                hint(Key::Enter, "the computer rolls"),
                hint("0-9", "your die"),
                hint(Key::Char(' '), "roll the links too"),
                hint(Key::Esc, "back"),
            ];
        }
        let mut hints = vec![hint("↑↓", "choose")];
        if self.may_roll {
            hints.insert(0, hint(Key::Enter, "roll on it"));
        }
        if has_unreadable {
            hints.push(hint(Key::Tab, "files not read"));
        }
        hints.push(hint(Key::Esc, "close"));
        hints
    }
}

fn typing(question: &str, editor: &Editor, if_empty: &str, width: usize) -> Row {
    let lead = widget::span(format!("{question} › "), theme::ACCENT);
    let mut row = editor.line(width.saturating_sub(lead.width()));
    row.spans.insert(0, lead);
    if editor.is_empty() {
        row.push_span(widget::span(if_empty, theme::FAINT));
    }
    row
}

fn unreadable_row(faults: &[String], width: usize) -> Option<Row> {
    let text = match faults {
        [] => return None,
        [fault] => format!("Not read: {fault}"),
        [first, ..] => format!("{} not read, first {first}", faults.len()),
    };
    Some(widget::row(
        widget::cut(&printable(&text), width),
        theme::BAD,
    ))
}
