//! Something to read, and perhaps to accept.

use std::cell::Cell;

use anyhow::Result;
use ratatui::{buffer::Buffer, layout::Rect};

use super::popup::{Popup, Reaction, TRIM};
use crate::{
    text::printable,
    tui::{
        intent::Intent,
        keys::{Hint, Key, hint},
        widget::{self, Paragraph},
    },
};

pub(crate) struct Reader {
    title: String,
    paragraphs: Vec<Paragraph>,
    scroll: usize,
    /// How many places it can scroll to, as last drawn.
    stops: Cell<usize>,
    accept: Option<(&'static str, Intent)>,
}

impl Reader {
    pub(crate) fn new(title: impl ToString, paragraphs: Vec<Paragraph>) -> Self {
        Self {
            title: title.to_string(),
            paragraphs,
            scroll: 0,
            stops: Cell::new(1),
            accept: None,
        }
    }

    pub(crate) fn of_text(
        title: impl ToString,
        lines: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self::new(
            title,
            lines
                .into_iter()
                .map(|line| Paragraph::Text(printable(line.as_ref())))
                .collect(),
        )
    }

    /// Makes Enter do something.
    pub(crate) fn offering(self, label: &'static str, intent: impl Into<Intent>) -> Self {
        Self {
            accept: Some((label, intent.into())),
            ..self
        }
    }
}

impl Popup for Reader {
    fn press(&mut self, key: Key) -> Result<Reaction> {
        if let Some(scroll) = key.scrolled(self.scroll, self.stops.get()) {
            self.scroll = scroll;
            return Ok(Reaction::Stay);
        }
        Ok(match (key, &self.accept) {
            (Key::Enter, Some((_, intent))) => Reaction::Act(intent.clone()),
            (Key::Esc, _) | (Key::Enter | Key::Char(' '), None) => Reaction::Close,
            (Key::Char('q' | ' '), Some(_)) => Reaction::Close,
            (_, Some(_)) => Reaction::Stay,
            (_, None) => Reaction::PassOn,
        })
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let width = usize::from(area.width).min(if area.width < 110 { 84 } else { 100 });
        let inner = width.saturating_sub(TRIM);
        let complaint = widget::complaint_rows(complaint, inner);
        let scroll = if complaint.is_empty() { self.scroll } else { 0 };
        let mut rows = complaint;
        rows.extend(Paragraph::rows(&self.paragraphs, inner));
        let frame = widget::middle(area, width, rows.len() + 2);
        let inside = widget::focus_pane(buffer, frame, &self.title);
        let hidden = rows.len().saturating_sub(inside.height.into());
        self.stops.set(hidden + 1);
        widget::put_scrolled(buffer, frame, inside, rows, scroll);
        let mut hints = vec![hint(
            Key::Enter,
            self.accept.as_ref().map_or("go on", |(label, _)| label),
        )];
        if hidden > 0 {
            hints.push(hint("↑↓ PgUp PgDn", "scroll"));
        }
        hints.push(hint(Key::Esc, "close"));
        hints
    }
}
