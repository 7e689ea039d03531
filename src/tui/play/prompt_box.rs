//! The inside of the prompt: its advice, its odds or choices, and what is being typed.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{
    answering::digit_of,
    command_line::CommandLine,
    state::{Message, Mode, Play},
};
use crate::{
    play::{Asks, Choice},
    text::phrase,
    tui::{
        panel, theme,
        widget::{
            Row, length, {self},
        },
    },
};

/// The narrowest column that an outcome, its chance and a bar are readable in.
const LEAST_ODDS_COLUMN: usize = 24;

impl Play {
    pub(super) fn title(&self) -> String {
        match &self.mode {
            Mode::Placing(placing) => placing.title.clone(),
            _ => self.prompt.text.clone(),
        }
    }

    /// What is being typed, which is drawn on the box's bottom edge.
    pub(super) fn entry_row(&self, width: usize) -> Option<Row> {
        let (label, editor) = match (&self.mode, &self.prompt.asks) {
            (Mode::Command(line), _) => (":".to_owned(), &line.typed),
            (Mode::Placing(placing), _) => ("X Y: ".into(), &placing.typed),
            (_, Asks::Roll(dice)) => (format!("your {dice}: "), &self.answering.entry),
            (_, asks) if let Some(form) = asks.form() => {
                (format!("{form}: "), &self.answering.entry)
            }
            _ if !self.answering.entry.is_empty() => {
                ("your choice: ".into(), &self.answering.entry)
            }
            _ if self.prompt.asks.choices().len() > 9 => {
                let place = format!(
                    "{} of {}; the arrows reach them all",
                    self.answering.highlight.map_or(0, |index| index + 1),
                    self.prompt.asks.choices().len()
                );
                return Some(widget::row(place, theme::FAINT));
            }
            _ => return None,
        };
        let mut row = editor.line(width.saturating_sub(label.len() + 4));
        row.spans.insert(0, widget::span(label, theme::KEY));
        Some(row)
    }

    /// `beside_panel` says that the game's own panel is on the screen too.
    pub(super) fn draw_prompt(
        &self,
        buffer: &mut Buffer,
        frame: Rect,
        inside: Rect,
        beside_panel: bool,
    ) {
        let (width, height) = widget::size(inside);
        let unsaved = self.unsaved.as_ref().map(|why| {
            format!(
                "NOT SAVED, and retrying; S saves elsewhere. {}.",
                phrase::capitalised(why)
            )
        });
        let mut alerts = match &self.message {
            Some(Message::Refused(why)) => widget::complaint_rows(Some(why), width),
            Some(Message::Told(news)) => widget::wrap(news, width, theme::GOOD),
            None => Vec::new(),
        };
        alerts.extend(widget::complaint_rows(unsaved.as_deref(), width));
        // A title that the border cuts short is given in full.
        let title = self.title();
        let is_cut = frame.width > inside.width && widget::widest([&title]) > width;
        let mut rows = if is_cut {
            widget::wrap(&title, width, theme::STRONG)
        } else {
            Vec::new()
        };
        let room = height.saturating_sub(alerts.len() + rows.len());
        rows.extend(match &self.mode {
            Mode::Command(line) => completion_rows(line, width, room),
            Mode::Placing(placing) => widget::wrap(&placing.in_words(), width, theme::PLAIN),
            Mode::Prompt => self.question_rows(width, room, beside_panel),
        });
        let [top, bottom] = inside.layout(&Layout::vertical([Fill(1), length(alerts.len())]));
        widget::put(buffer, top, rows);
        widget::put(buffer, bottom, alerts);
        if let Some(entry) = self.entry_row(frame.width.into()) {
            widget::footnote(buffer, frame, entry);
        }
    }

    fn question_rows(&self, width: usize, height: usize, beside_panel: bool) -> Vec<Row> {
        let is_advice = self.prompt.dice().is_none() && self.prompt.asks.form().is_none();
        let notes = self.prompt.notes.iter().flat_map(|note| {
            widget::wrap(
                note,
                width,
                if is_advice {
                    theme::PLAIN
                } else {
                    theme::FAINT
                },
            )
        });
        let reminders = self.session.position().reminder_lines();
        let reminders = reminders
            .iter()
            .map(|reminder| widget::row(widget::cut(reminder, width), theme::MAGIC.bold()));
        let mut notes: Vec<_> = notes.collect();
        let default = |label: &str, default: &str| {
            Row::from(vec![
                widget::span(label, theme::KEY),
                widget::span(default, theme::STRONG),
            ])
        };
        let room = height.saturating_sub(notes.len()).max(1);
        let rows = match &self.prompt.asks {
            Asks::Roll(_) if beside_panel && self.panel_has_the_odds() => {
                vec![widget::row(
                    "Each result's faces and chance are in the table above.",
                    theme::FAINT,
                )]
            }
            Asks::Roll(_) => self.odds_rows(
                width,
                if self.odds.len() > room * (width / LEAST_ODDS_COLUMN) {
                    height
                } else {
                    room
                },
            ),
            Asks::One { choices, .. } => self.choice_rows(choices, width, room),
            Asks::Several { choices, .. } => {
                let ticked = phrase::and(
                    self.answering
                        .ticked
                        .iter()
                        .map(|&index| &choices[index].name),
                );
                let mut rows = self.choice_rows(
                    choices,
                    width,
                    room.saturating_sub(1)
                        .clamp(1, 2.max(choices.len().div_ceil(4))),
                );
                rows.extend((room > 1).then(|| {
                    default(
                        "Space answers: ",
                        if ticked.is_empty() { "nobody" } else { &ticked },
                    )
                }));
                rows
            }
            Asks::Spot { .. } | Asks::Scores { .. } | Asks::Number { .. } => self
                .prompt
                .default_in_words()
                .iter()
                .map(|answer| default("Enter takes: ", answer))
                .collect(),
            Asks::Wait { next } => vec![default("Space goes on to ", next)],

            Asks::Nothing => widget::wrap(
                "It is saved, and can still be corrected or undone.",
                width,
                theme::PLAIN,
            ),
        };
        let spare = height.saturating_sub(rows.len() + notes.len());
        let count = reminders.len();
        notes.extend(reminders.take(spare));
        if let Some(last) = notes.last_mut().filter(|_| (1..count).contains(&spare)) {
            let more = format!(" (= lists {} more)", count - spare);
            *last = widget::row(
                widget::cut(&last.to_string(), width.saturating_sub(more.len())) + &more,
                theme::MAGIC.bold(),
            );
        }
        // What to do to the miniatures comes before the question of who is under the disc.
        if matches!(self.prompt.asks, Asks::Several { .. }) {
            [notes, rows].concat()
        } else {
            [rows, notes].concat()
        }
    }

    fn panel_has_the_odds(&self) -> bool {
        self.prompt.id == self.session.game().prompt().id && panel::shows_odds(self.session.game())
    }

    /// The rows that the odds need if no name is to be cut short.
    pub(super) fn rows_for_odds(&self, width: usize) -> usize {
        if self.panel_has_the_odds() {
            return 0;
        }
        let column =
            widget::widest(widget::labelled(&self.odds).iter().map(|(label, _)| label)) + 11;
        self.odds.len().div_ceil(((width + 2) / column).max(1)) + self.prompt.notes.len()
    }

    fn odds_rows(&self, width: usize, height: usize) -> Vec<Row> {
        let mut chances = widget::labelled(&self.odds);
        let columns = chances
            .len()
            .div_ceil(height.max(1))
            .clamp(1, (width / LEAST_ODDS_COLUMN).max(1));
        let hidden = chances.len().saturating_sub(columns * height);
        chances.truncate(
            chances
                .len()
                .saturating_sub(hidden + usize::from(hidden > 0)),
        );
        let pitch = (width + 2) / columns;
        let mut rows = widget::bars(&chances, pitch.saturating_sub(2));
        rows.extend(
            (hidden > 0).then(|| widget::row(format!("% lists {} more", hidden + 1), theme::FAINT)),
        );
        widget::columns(rows, self.odds.len().div_ceil(columns).min(height), pitch)
    }

    fn choice_rows(&self, choices: &[Choice], width: usize, height: usize) -> Vec<Row> {
        let several = matches!(self.prompt.asks, Asks::Several { .. });
        let digits: Vec<_> = (0..choices.len())
            .map(|index| digit_of(&self.prompt.asks, index))
            .collect();
        let label = |(index, choice): (usize, &Choice)| {
            let number = match digits[index] {
                Some(digit) => format!("{digit} "),
                None if digits.iter().any(Option::is_some) => "  ".into(),
                None => String::new(),
            };
            let tick = if !several {
                ""
            } else if self.answering.ticked.contains(&index) {
                "[x] "
            } else {
                "[ ] "
            };
            format!("{number}{tick}{}", choice.name)
        };
        let labels: Vec<_> = choices.iter().enumerate().map(label).collect();
        let (name_width, note_width) = (
            widget::widest(&labels),
            widget::widest(choices.iter().map(|choice| &choice.note)),
        );
        let columns = labels.len().div_ceil(height).clamp(1, (width / 18).max(1));
        let (tall, pitch) = (
            labels.len().div_ceil(columns).clamp(1, height),
            (width / columns).min(name_width + note_width + 6),
        );
        let page = tall * columns;
        let first = self.answering.highlight.unwrap_or(0) / page * page;
        let row = |index: usize| {
            widget::item(
                self.answering.highlight == Some(index),
                &labels[index],
                name_width,
                &choices[index].note,
                pitch,
            )
        };
        widget::columns(
            (first..labels.len().min(first + page)).map(row).collect(),
            tall,
            pitch,
        )
    }
}

fn completion_rows(line: &CommandLine, width: usize, height: usize) -> Vec<Row> {
    let mut rows: Vec<_> = line
        .usage
        .iter()
        .flat_map(|usage| widget::wrap(usage, width, theme::FAINT))
        .collect();
    let (height, name_width) = (
        height.saturating_sub(rows.len()).max(1),
        widget::widest(&line.completions).min(24),
    );
    let columns = (width / (name_width + 3)).max(1);
    let first = line.cycled.unwrap_or(0) / (columns * height) * (columns * height);
    let shown = line
        .completions
        .iter()
        .enumerate()
        .skip(first)
        .take(columns * height);
    let items: Vec<_> = shown
        .map(|(index, choice)| {
            widget::item(
                line.cycled == Some(index),
                &choice.name,
                name_width,
                "",
                width,
            )
        })
        .collect();
    let tall = items.len().div_ceil(columns);
    rows.extend(widget::columns(items, tall, name_width + 3));
    rows
}
