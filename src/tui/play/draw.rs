//! Laying out the play screen: what just happened, what to do to the miniatures, and what to press.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{
    shortcuts::KEPT_HINTS,
    state::{Mode, Play},
};
use crate::{
    play::Asks,
    text::Text,
    tui::{
        keys::{Hint, Key, hint},
        panel::{self},
        theme::{
            Theme, {self},
        },
        widget::{
            Row, length, {self},
        },
    },
};

/// The least room in which the game's own panel is worth drawing.
const FULL_SIZE: (u16, u16) = (72, 19);

impl Play {
    /// Returns the hints, and how many of the last must stay.
    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect, theme: Theme) -> (Vec<Hint>, usize) {
        if area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1 {
            self.draw_prompt_alone(buffer, area);
            return (self.hints().0, 1);
        }
        let [head, rest] = area.layout(&Layout::vertical([length(1), Fill(1)]));
        self.draw_header(buffer, head);
        let prompt_rows = match rest.height {
            _ if self.prompt.asks == Asks::Nothing && matches!(self.mode, Mode::Prompt) => 4,
            ..30 => (self.rows_for_odds(usize::from(rest.width) - 4) + 2).clamp(7, 9),
            _ => 9,
        };
        let [body, prompt] = rest.layout(&Layout::vertical([Fill(1), length(prompt_rows)]));
        let view = self.view(theme.ascii);
        if self.big {
            panel::big::draw(buffer, body, &view)
        } else {
            panel::draw(buffer, body, &view)
        }
        let inside = widget::focus_pane(buffer, prompt, &self.title());
        self.draw_prompt(buffer, prompt, inside, !self.big);
        self.hints()
    }

    fn draw_prompt_alone(&self, buffer: &mut Buffer, area: Rect) {
        let (width, height) = widget::size(area);
        let title = widget::wrap(&self.title(), width, theme::KEY);
        let [last_result, rest] = area.layout(&Layout::vertical([
            length(height.saturating_sub(title.len() + 3) / 3),
            Fill(1),
        ]));
        panel::log::draw_rows(buffer, last_result, self.session.history());
        let [top, rest] = rest.layout(&Layout::vertical([length(title.len()), Fill(1)]));
        widget::put(buffer, top, title);
        self.draw_prompt(
            buffer,
            rest,
            rest.layout::<2>(&Layout::vertical([
                Fill(1),
                length(usize::from(self.entry_row(0).is_some())),
            ]))[0],
            false,
        );
    }

    fn draw_header(&self, buffer: &mut Buffer, area: Rect) {
        let game = self.session.game();
        let mut left = Row::from(vec![
            widget::span(format!(" {} · ", game.title()), theme::PLAIN),
            widget::span(format!("{}  ", game.when()), theme::STRONG),
        ]);
        let (stages, now) = game.stages();
        left.spans.extend(
            stages
                .iter()
                .enumerate()
                .map(|(index, stage)| match index == now {
                    true => widget::span(format!("[{stage}] "), theme::KEY),
                    false => widget::span(format!("{stage} "), theme::FAINT),
                }),
        );
        let file = Text::from(
            &*self
                .session
                .path()
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        );
        let room = usize::from(area.width).saturating_sub(left.width() + 10);
        let right = match self.unsaved {
            Some(_) => widget::row(" NOT SAVED ", theme::ALARM),
            None if room >= widget::widest([&file]) => Row::from(vec![
                widget::span("saved", theme::GOOD),
                widget::span(format!(" · {} ", file), theme::FAINT),
            ]),
            None => widget::row("saved ", theme::GOOD),
        };
        widget::put(buffer, area, [left]);
        widget::put(buffer, area, [right.right_aligned()]);
    }

    fn hints(&self) -> (Vec<Hint>, usize) {
        let cancel = hint(Key::Esc, "cancel");
        let mut hints = match (&self.mode, &self.prompt.asks) {
            (Mode::Command(_), _) => {
                return (
                    vec![
                        hint(Key::Enter, "run"),
                        hint(Key::Tab, "complete"),
                        hint("↑↓", "history"),
                        cancel,
                    ],
                    1,
                );
            }
            (Mode::Placing(placing), _) => {
                let (step, other) = if placing.fine {
                    ("move 1/4\"", "inch steps")
                } else {
                    ("move 1\"", "finer steps")
                };
                return (
                    vec![
                        hint(Key::Enter, "place it"),
                        hint("←↑↓→", step),
                        hint(Key::Tab, other),
                        hint("0-9", "type X Y"),
                        cancel,
                    ],
                    1,
                );
            }
            _ if !self.answering.entry.is_empty() => {
                return (vec![hint(Key::Enter, "take what is typed"), cancel], 1);
            }
            (_, Asks::Roll(_)) => {
                vec![
                    hint("Space", "roll on"),
                    hint(Key::Enter, "roll once"),
                    hint("0-9", "real die"),
                ]
            }
            (_, Asks::One { choices, .. }) if choices.is_empty() => Vec::new(),
            (_, Asks::One { .. }) if self.answering.highlight.is_none() => {
                vec![hint("↑↓ 1-9", "choose"), hint(Key::Enter, "accept")]
            }
            (_, Asks::One { .. }) => vec![
                hint("Space", "go on"),
                hint(Key::Enter, "accept"),
                hint("↑↓ 1-9", "choose"),
            ],
            (_, Asks::Several { .. }) => {
                vec![
                    hint("Space", "go on"),
                    hint(Key::Enter, "accept"),
                    hint("1-9 Tab", "tick"),
                ]
            }
            (_, Asks::Spot { .. }) => vec![
                hint("Space", "go on"),
                hint("0-9", "type X Y"),
                hint("←↑↓→", "point"),
            ],
            (
                _,
                Asks::Scores {
                    form,
                    default: None,
                },
            ) => vec![hint("0-9", format!("type {form}"))],
            (_, Asks::Scores { form, .. }) => {
                vec![hint("Space", "go on"), hint("0-9", format!("type {form}"))]
            }
            (_, Asks::Number { .. }) => vec![hint("Space", "go on"), hint("0-9", "type a number")],
            (_, Asks::Wait { .. }) => vec![hint("Space", "go on"), hint(Key::Enter, "one step")],
            (_, Asks::Nothing) => vec![hint('R', "report"), hint('H', "home")],
        };
        if self.unsaved.is_some() {
            hints.insert(0, hint('S', "save elsewhere"));
        }
        for shortcut in self.shortcuts() {
            if let (Some(own), Ok(_)) = (shortcut.hint, shortcut.intent)
                && !hints.iter().any(|shown| shown.key == own.key)
            {
                hints.push(own);
            }
        }
        (hints, KEPT_HINTS)
    }
}
