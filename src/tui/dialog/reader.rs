//! Something to read, and perhaps to accept.

use std::cell::Cell;

use anyhow::Result;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Popup, TRIM, Then, Turn, complaint_rows};
use crate::{
    play::{Outlook, Section},
    text::printable,
    tui::{
        app::App,
        keys::{Hint, Key, hint},
        theme,
        widget::{
            Row, {self},
        },
    },
};

pub(crate) enum Paragraph {
    Heading(String),
    Text(String),
    /// Terms, such as keys, each with its meaning.
    Terms(Vec<(String, String)>),
    Bars(Vec<(String, f64)>),
}

impl Paragraph {
    pub(crate) fn of_sections(sections: Vec<Section>) -> Vec<Self> {
        let section = |Section { name, lines }| {
            [Self::Heading(name)]
                .into_iter()
                .chain(lines.into_iter().map(Self::Text))
        };
        sections.into_iter().flat_map(section).collect()
    }

    pub(crate) fn of_outlooks(outlooks: Vec<Outlook>) -> Vec<Self> {
        let bars = |outlook: Outlook| {
            [
                Self::Heading(outlook.title),
                Self::Bars(
                    outlook
                        .odds
                        .into_iter()
                        .map(|chance| (chance.outcome, chance.p))
                        .collect(),
                ),
            ]
        };
        outlooks.into_iter().flat_map(bars).collect()
    }

    pub(crate) fn rows(paragraphs: &[Self], width: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for paragraph in paragraphs {
            match paragraph {
                Self::Heading(heading) => {
                    rows.extend((!rows.is_empty()).then(Row::default));
                    rows.extend(widget::wrap(heading, width, theme::MAGIC.bold()));
                }
                Self::Text(text) => {
                    rows.extend(widget::hang(Vec::new(), 2, text, width, theme::PLAIN))
                }
                Self::Terms(terms) => {
                    let indent =
                        widget::widest(terms.iter().map(|(term, _)| term)).min(width / 2) + 2;
                    let lead =
                        |term: &str| vec![widget::span(widget::fit(term, indent), theme::KEY)];
                    rows.extend(terms.iter().flat_map(|(term, meaning)| {
                        widget::hang(lead(term), indent, meaning, width, theme::PLAIN)
                    }));
                }
                Self::Bars(chances) => rows.extend(widget::bars(chances, width)),
            }
        }
        rows
    }
}

pub(crate) struct Reader {
    title: String,
    paragraphs: Vec<Paragraph>,
    scroll: usize,
    /// How many places it can scroll to, as last drawn.
    stops: Cell<usize>,
    accept: Option<(&'static str, Then<()>)>,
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
    pub(crate) fn offering(
        self,
        label: &'static str,
        then: impl Fn(&mut App) -> Result<()> + 'static,
    ) -> Self {
        Self {
            accept: Some((label, Box::new(move |app, ()| then(app)))),
            ..self
        }
    }
}

impl Popup for Reader {
    fn press(&mut self, key: Key, app: &mut App) -> Result<Turn> {
        if let Some(scroll) = key.scrolled(self.scroll, self.stops.get()) {
            self.scroll = scroll;
            return Ok(Turn::Stay);
        }
        Ok(match (key, &self.accept) {
            (Key::Enter, Some((_, then))) => then(app, ()).map(|()| Turn::Close)?,
            (Key::Esc, _) | (Key::Enter | Key::Char(' '), None) => Turn::Close,
            (_, Some(_)) => Turn::Stay,
            (_, None) => Turn::PassOn,
        })
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let width = usize::from(area.width).min(if area.width < 110 { 84 } else { 100 });
        let inner = width.saturating_sub(TRIM);
        let (complaint, rows) = (
            complaint_rows(complaint, inner),
            Paragraph::rows(&self.paragraphs, inner),
        );
        let frame = widget::centred(area, width, complaint.len() + rows.len() + 2);
        let inside = widget::focus_pane(buffer, frame, &self.title);
        let hidden = (complaint.len() + rows.len()).saturating_sub(inside.height.into());
        self.stops.set(hidden + 1);
        widget::put(
            buffer,
            inside,
            complaint
                .into_iter()
                .chain(rows.into_iter().skip(self.scroll.min(hidden))),
        );
        if self.scroll < hidden {
            widget::footnote(
                buffer,
                frame,
                widget::row(format!("↓ {} more", hidden - self.scroll), theme::ACCENT),
            );
        }
        let mut hints = vec![hint(
            Key::Enter,
            self.accept.as_ref().map_or("go on", |(label, _)| label),
        )];
        hints.extend((hidden > 0).then(|| hint("↑↓ PgUp PgDn", "scroll")));
        hints.push(hint(
            Key::Esc,
            if self.accept.is_some() {
                "cancel"
            } else {
                "close"
            },
        ));
        hints
    }
}
