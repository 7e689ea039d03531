//! Drawing the set-up form.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::state::{BUTTONS, Focus, KEYS, SetupForm};
use crate::{
    play::form::{Card, Fault},
    text::phrase,
    tui::{
        keys::{Binding, Hint, Key, hint},
        theme,
        widget::{
            Row, length, {self},
        },
    },
};

impl SetupForm {
    /// Returns the hints, and how many of the last must stay.
    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect) -> (Vec<Hint>, usize) {
        let area = Rect {
            y: area.y,
            ..area.centered(length(130), length(34))
        };
        let about = self.first.kind().about();
        let [head, body] = area.layout(&Layout::vertical([
            length(usize::from(area.height > 8)),
            Fill(1),
        ]));
        let title = widget::span(
            format!(" {} · set-up   ", self.first.title()),
            theme::STRONG,
        );
        let tables = widget::tail(
            &self.tables_in_force,
            usize::from(head.width).saturating_sub(title.width() + 9),
        );
        widget::put(
            buffer,
            head,
            [Row::from(vec![
                title,
                widget::span(format!("Tables: {tables}"), theme::FAINT),
            ])],
        );

        let [list, main] = body.layout(&Layout::horizontal([
            length(
                if body.width >= 60 || matches!(self.focus, Focus::Button(_)) {
                    22.max(usize::from(body.width) / 5)
                } else {
                    0
                },
            ),
            Fill(1),
        ]));
        self.draw_list(buffer, list);
        let width = usize::from(main.width).saturating_sub(2);
        let checklist = about.checklist.iter().flat_map(|line| {
            widget::hang(
                vec![widget::span(" ○ ", theme::ACCENT)],
                3,
                line,
                width,
                theme::PLAIN,
            )
        });
        let checklist: Vec<_> = checklist.collect();
        let needed = self
            .cards
            .get(self.position())
            .map_or(10, |card| card.fields().len() + 4);
        let [main, below] = main.layout(&Layout::vertical([
            Fill(1),
            length(
                Some(checklist.len() + 2)
                    .filter(|rows| needed + rows <= main.height.into())
                    .unwrap_or(0),
            ),
        ]));
        let inside = widget::pane(buffer, below, "Checklist");
        widget::put(buffer, inside, checklist);

        let mut hints = match &self.focus {
            Focus::Card(index, editor) => {
                let inside = widget::focus_pane(buffer, main, &self.heading(*index));
                editor.draw(buffer, inside, &self.faults_of(*index));
                let next = (!editor.is_suggesting()).then(|| hint(Key::Enter, "next field"));
                next.into_iter().chain(editor.hints()).collect()
            }
            Focus::Button(index) => {
                let inside = widget::pane(buffer, main, "The game so far");
                widget::put(buffer, inside, self.summary_rows(width));
                vec![
                    hint(Key::Enter, BUTTONS[*index].0.to_lowercase()),
                    hint("↑↓", "move"),
                ]
            }
        };
        hints.extend(KEYS.iter().filter_map(Binding::to_hint));
        (hints, 2)
    }

    fn faults_of(&self, index: usize) -> Vec<&Fault> {
        let own = self
            .faults
            .0
            .iter()
            .filter(|(card, _)| *card == index)
            .map(|(_, fault)| fault);
        let typing = |key: &str| matches!(&self.focus, Focus::Card(card, editor) if *card == index && editor.is_typing(key));
        own.filter(|fault| {
            !typing(&fault.key) && (self.tried || !self.cards[index].shown(&fault.key).is_empty())
        })
        .collect()
    }

    fn heading(&self, index: usize) -> String {
        let card = &self.cards[index];
        let ordinal = Card::ordinal(&self.cards, index);
        match card.name() {
            _ if index == 0 => "Rules and options".into(),
            "" if card.role().is_single() => phrase::capitalised(card.role().noun),
            "" => format!("{} {ordinal}", phrase::capitalised(card.role().noun)),
            name => name.into(),
        }
    }

    fn draw_list(&self, buffer: &mut Buffer, area: Rect) {
        let inside = widget::pane(buffer, area, "");
        let (width, position) = (usize::from(inside.width), self.position());
        let entry =
            |index: usize, name: &str| widget::item(index == position, name, width, "", width);
        let card = |index| {
            entry(
                index,
                &format!(
                    "{}{}",
                    if self.faults_of(index).is_empty() {
                        ""
                    } else {
                        "✗ "
                    },
                    self.heading(index)
                ),
            )
        };
        let [cards, buttons] = inside.layout(&Layout::vertical([Fill(1), length(BUTTONS.len())]));
        widget::put(
            buffer,
            cards,
            widget::window(
                self.cards.len(),
                position,
                usize::from(cards.height).saturating_sub(1),
            )
            .map(card),
        );
        widget::put(
            buffer,
            buttons,
            (self.cards.len()..)
                .zip(BUTTONS)
                .map(|(index, (label, _))| entry(index, &format!("[{label}]"))),
        );
    }

    fn summary_rows(&self, width: usize) -> Vec<Row> {
        let warnings = self.warnings.iter().flat_map(|warning| {
            widget::hang(
                vec![widget::span(" ! ", theme::BAD)],
                3,
                warning,
                width,
                theme::BAD,
            )
        });
        let card = |index: usize| {
            let lead = vec![widget::span(
                format!(" {}: ", self.heading(index)),
                theme::STRONG,
            )];
            widget::hang(lead, 3, &self.cards[index].summary(), width, theme::PLAIN)
        };
        warnings
            .chain(self.filled().into_iter().flat_map(card))
            .collect()
    }
}
