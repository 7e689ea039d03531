//! Titled boxes.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Offset, Rect, Size},
    style::Style,
    text::Span,
    widgets::{Block, BorderType, Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::text::{Row, cut, put, row, size, span};
use crate::tui::theme;

fn framed(buffer: &mut Buffer, area: Rect, title: &str, border: Style) -> Rect {
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border);
    if !title.is_empty() {
        block = block.title(span(
            format!(" {} ", cut(title, size(area).0.saturating_sub(4))),
            theme::STRONG.not_dim(),
        ));
    }
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

/// Where a box goes in the middle of an area.
pub(crate) fn middle(area: Rect, width: usize, height: usize) -> Rect {
    let spare = |room: u16, wanted: usize| room.saturating_sub(wanted.try_into().unwrap_or(room));
    let (across, down) = (spare(area.width, width), spare(area.height, height));
    area.offset(Offset::new(
        across.div_ceil(2).into(),
        down.div_ceil(2).into(),
    ))
    .resize(Size::new(area.width - across, area.height - down))
}

/// Draws a titled box and returns its inside.
pub(crate) fn pane(buffer: &mut Buffer, area: Rect, title: &str) -> Rect {
    framed(buffer, area, title, theme::FAINT)
}

/// The box that the keys are talking to. Its inside has a margin.
pub(crate) fn focus_pane(buffer: &mut Buffer, area: Rect, title: &str) -> Rect {
    // A wide letter just outside would otherwise spill over the border.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        buffer
            .cell_mut((area.x - 1, y))
            .filter(|cell| cell.symbol().width() > 1)
            .map(|cell| cell.set_char(' '));
    }
    Clear.render(area, buffer);
    framed(buffer, area, title, theme::ACCENT).inner(Margin::new(1, 0))
}

/// Writes on a box's bottom border.
pub(crate) fn footnote(buffer: &mut Buffer, area: Rect, mut note: Row) {
    note.spans.insert(0, Span::raw(" "));
    note.spans.push(Span::raw(" "));
    let Some(border) = area.inner(Margin::new(1, 0)).rows().next_back() else {
        return;
    };
    let place = Rect {
        width: border
            .width
            .min(note.width().try_into().unwrap_or(u16::MAX)),
        ..border
    };
    Clear.render(place, buffer);
    put(buffer, place, [note]);
}

/// Fills a box's inside from row `scroll` on, and says on its border how much is left out.
pub(crate) fn put_scrolled(
    buffer: &mut Buffer,
    frame: Rect,
    inside: Rect,
    rows: Vec<Row>,
    scroll: usize,
) {
    let hidden = rows.len().saturating_sub(inside.height.into());
    let (above, below) = (scroll.min(hidden), hidden.saturating_sub(scroll));
    put(buffer, inside, rows.into_iter().skip(above));
    let note = match (above, below) {
        (0, 0) => return,
        (0, _) => format!("↓ {below} more"),
        (_, 0) => format!("↑ {above} more"),
        _ => format!("↑ {above} more, ↓ {below} more"),
    };
    footnote(buffer, frame, row(note, theme::ACCENT));
}
