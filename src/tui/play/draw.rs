//! Laying out the play screen: what just happened, what to do to the miniatures, and what to press.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    text::Span,
};

use super::state::{Mode, Play};
use crate::{
    play::Asks,
    text::Text,
    tui::{
        keys::Hint,
        panel,
        theme::{self, Theme},
        widget::{self, Row, length},
    },
};

/// The least room in which the game's own panel is worth drawing.
const FULL_SIZE: (u16, u16) = (72, 19);

fn is_cramped(area: Rect) -> bool {
    area.width < FULL_SIZE.0 || area.height < FULL_SIZE.1
}

impl Play {
    pub(crate) fn draw(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        theme: Theme,
        badge: Option<Span<'static>>,
    ) {
        if is_cramped(area) {
            return self.draw_prompt_alone(buffer, area);
        }

        let prompt_rows = match area.height {
            _ if self.prompt.asks == Asks::Nothing && matches!(self.mode, Mode::Prompt) => 4,
            ..=30
                if matches!(self.mode, Mode::Prompt) && panel::is_crowded(self.session.game()) =>
            {
                (self.fewest_rows(usize::from(area.width) - 4) + 2).clamp(4, 9)
            }
            ..=30 => (self.wanted_rows(usize::from(area.width) - 4) + 2).clamp(7, 9),
            _ => 9,
        };
        let [head, body, prompt] =
            area.layout(&Layout::vertical([length(1), Fill(1), length(prompt_rows)]));
        self.draw_header(buffer, head, badge);
        let view = self.view(theme.ascii);
        if self.big {
            panel::big::draw(buffer, body, &view)
        } else {
            panel::draw(buffer, body, &view)
        }
        self.draw_prompt_box(buffer, prompt);
    }

    /// With how many of the last must stay.
    pub(crate) fn hints_under(&self, area: Rect) -> (Vec<Hint>, usize) {
        let (hints, kept) = self.hints();
        (hints, if is_cramped(area) { 1 } else { kept })
    }

    fn draw_prompt_alone(&self, buffer: &mut Buffer, area: Rect) {
        let (width, height) = widget::size(area);
        let title = widget::wrap(&self.title(), width, theme::KEY);
        let log_rows = height.saturating_sub(title.len() + 3) / 3;
        let entry_rows = usize::from(self.entry_row(0).is_some());
        let [log, top, inside, _] = area.layout(&Layout::vertical([
            length(log_rows),
            length(title.len()),
            Fill(1),
            length(entry_rows),
        ]));
        panel::log::draw_rows(buffer, log, self.session.history());
        widget::put(buffer, top, title);
        widget::put(
            buffer,
            inside,
            self.prompt_rows(widget::size(inside), false),
        );
        self.draw_entry(buffer, area);
    }

    fn draw_header(&self, buffer: &mut Buffer, area: Rect, badge: Option<Span<'static>>) {
        let game = self.session.game();
        let mut left = Row::from(vec![
            widget::span(
                format!(
                    " {} · ",
                    widget::cut(game.title(), usize::from(area.width) / 2)
                ),
                theme::PLAIN,
            ),
            widget::span(format!("{}  ", game.when()), theme::STRONG),
        ]);
        let (stages, now) = game.stages();
        for (index, stage) in stages.iter().enumerate() {
            left.spans.push(match index == now {
                true => widget::span(format!("[{stage}] "), theme::KEY),
                false => widget::span(format!("{stage} "), theme::FAINT),
            });
        }
        let file = self.session.path().file_name().unwrap_or_default();
        let file = Text::from(&*file.to_string_lossy());
        let room = usize::from(area.width)
            .saturating_sub(left.width() + 10 + badge.as_ref().map_or(0, Span::width));
        let mut right = match self.unsaved {
            Some(_) => widget::row(" NOT SAVED ", theme::ALARM),
            None if room >= widget::widest([&file]) => Row::from(vec![
                widget::span("saved", theme::GOOD),
                widget::span(format!(" · {} ", file), theme::FAINT),
            ]),
            None => widget::row("saved ", theme::GOOD),
        };
        right.spans.splice(0..0, badge);
        widget::put(buffer, area, [left]);
        widget::put(buffer, area, [right.right_aligned()]);
    }
}
