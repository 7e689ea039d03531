//! The whole log: scroll it, search it, and rewind to a step in it.

use anyhow::Result;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::popup::{Popup, Reaction};
use crate::{
    play::Entry,
    session::{Command, History},
    text::{matching, phrase},
    tui::{
        editor::Editor,
        keys::{Hint, Key, hint},
        panel::log::entry_rows,
        theme,
        widget::{self, Row, length},
    },
};

pub(crate) struct LogView {
    /// By step number.
    steps: Vec<Vec<Entry>>,
    selected: usize,
    search: Editor,
    typing: bool,
    /// Rows scrolled within a step that is taller than the popup.
    offset: usize,
    spare: std::cell::Cell<usize>,
}

impl LogView {
    pub(crate) fn new(history: &History, searching: bool) -> Self {
        let steps = (0..=history.cursor())
            .map(|step| history.entries(step))
            .collect();
        Self {
            steps,
            selected: history.cursor(),
            search: Editor::default(),
            typing: searching,
            offset: 0,
            spare: 0.into(),
        }
    }

    fn is_hit(&self, entry: &Entry) -> bool {
        !self.search.is_empty()
            && matching::fold(&entry.to_string()).contains(&matching::fold(self.search.text()))
    }

    fn find(&mut self, mut steps: impl Iterator<Item = usize>) -> Result<()> {
        let found = steps.find(|&step| self.steps[step].iter().any(|entry| self.is_hit(entry)));
        anyhow::ensure!(
            found.is_some() || self.search.is_empty(),
            "Nothing more says \"{}\".",
            self.search.text()
        );
        (self.selected, self.offset) = (found.unwrap_or(self.selected), 0);
        Ok(())
    }

    fn undone(&self) -> usize {
        self.steps.len() - 1 - self.selected
    }

    /// The selected step, with as much before and after it as fits.
    fn rows_round_selected(&self, width: usize, height: usize) -> Vec<Row> {
        let rows_of = |step| self.step_rows(step, width);
        let own = rows_of(self.selected);
        self.spare.set(own.len().saturating_sub(height));
        let room = height.saturating_sub(own.len());
        let later: Vec<_> = (self.selected + 1..self.steps.len())
            .flat_map(rows_of)
            .take(room)
            .collect();
        let backwards = (0..self.selected)
            .rev()
            .flat_map(|step| rows_of(step).into_iter().rev());
        let mut rows: Vec<_> = backwards.take(room - later.len().min(room / 2)).collect();
        rows.reverse();
        rows.extend(own.into_iter().skip(self.offset));
        rows.extend(later);
        rows
    }

    fn step_rows(&self, step: usize, width: usize) -> Vec<Row> {
        let (mark, style) = match step.cmp(&self.selected) {
            std::cmp::Ordering::Less => (" ", theme::FAINT),
            std::cmp::Ordering::Equal => (theme::POINTER, theme::SELECTED),
            std::cmp::Ordering::Greater => ("✗", theme::BAD),
        };
        let mut rows = Vec::new();
        for entry in &self.steps[step] {
            let emphasis = match step > self.selected {
                _ if self.is_hit(entry) => theme::PLAIN.underlined(),
                true => theme::FAINT,
                false => theme::PLAIN,
            };
            for row in entry_rows(entry, width.saturating_sub(7), step == self.selected) {
                rows.push(
                    row.spans
                        .into_iter()
                        .map(|span| span.patch_style(emphasis))
                        .collect(),
                );
            }
        }
        if rows.is_empty() {
            rows.push(widget::row("(on to the next prompt)", theme::FAINT));
        }
        for (index, row) in rows.iter_mut().enumerate() {
            let margin = if index == 0 {
                widget::span(format!("{mark}{step:>5}"), style)
            } else {
                widget::span("      ", theme::PLAIN)
            };
            row.spans
                .splice(..0, [margin, widget::span(" ", theme::PLAIN)]);
        }
        rows
    }
}

impl Popup for LogView {
    fn press(&mut self, key: Key) -> Result<Reaction> {
        let count = self.steps.len();
        match key {
            Key::Enter | Key::Esc if self.typing => self.typing = false,
            Key::Up if self.typing => self.find((0..self.selected).rev())?,
            Key::Down if self.typing => self.find(self.selected + 1..count)?,
            _ if self.typing && self.search.press(key) => self.find((0..count).rev())?,
            Key::Enter if self.undone() > 0 => {
                return Ok(Reaction::Act(Command::Rewind(self.selected).into()));
            }
            Key::Enter | Key::Esc | Key::Char('q' | 'l') => return Ok(Reaction::Close),
            Key::Char('/') => (self.search, self.typing) = (Editor::default(), true),
            Key::Char('n') => self.find((0..self.selected).rev())?,
            Key::Char('N') => self.find(self.selected + 1..count)?,
            Key::Down if self.offset < self.spare.get() => self.offset += 1,
            Key::Up if self.offset > 0 => self.offset -= 1,
            _ => {
                (self.selected, self.offset) = (
                    key.scrolled(self.selected, count).unwrap_or(self.selected),
                    0,
                )
            }
        }
        Ok(Reaction::Stay)
    }

    fn paste(&mut self, text: &str) -> Result<Reaction> {
        self.typing = true;
        self.search.paste(text);
        self.find((0..self.steps.len()).rev())
            .map(|()| Reaction::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let inside = widget::focus_pane(buffer, area, "Log");
        let complaint = widget::complaint_rows(complaint, inside.width.into());
        let [list, foot] = inside.layout(&Layout::vertical([Fill(1), length(complaint.len())]));
        widget::put(buffer, foot, complaint);
        let (width, height) = widget::size(list);
        widget::put(buffer, list, self.rows_round_selected(width, height));
        if self.typing {
            let mut search = self.search.line(width.saturating_sub(10));
            search
                .spans
                .insert(0, widget::span("Search: ", theme::ACCENT));
            widget::footnote(buffer, area, search);
            return vec![
                hint("↑↓", "earlier or later match"),
                hint(Key::Enter, "stop searching"),
            ];
        }
        let mut hints = vec![hint("↑↓ PgUp PgDn", "choose a step"), hint('/', "search")];
        if !self.search.is_empty() {
            hints.push(hint("n N", "earlier or later match"));
        }
        if self.undone() > 0 {
            let warning = format!(
                "Enter rewinds to step {}, undoing the {} marked ✗",
                self.selected,
                phrase::count(self.undone(), "step")
            );
            widget::footnote(buffer, area, widget::row(warning, theme::STRONG));
            hints.push(hint(Key::Enter, "rewind to here"));
        }
        hints.push(hint(Key::Esc, "close"));
        hints
    }
}
