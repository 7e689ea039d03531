//! Dividing the screen, and filling a part of it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::Row;

/// Rows from the top of an area, for as many as fit.
pub(crate) fn put(buffer: &mut Buffer, area: Rect, rows: impl IntoIterator<Item = Row>) {
    for (place, row) in area.rows().zip(rows) {
        row.render(place, buffer);
    }
}

pub(crate) fn split_top(area: Rect, rows: usize) -> (Rect, Rect) {
    let height = rows.min(area.height.into()) as u16;
    (
        Rect { height, ..area },
        Rect {
            y: area.y + height,
            height: area.height - height,
            ..area
        },
    )
}

pub(crate) fn split_bottom(area: Rect, rows: usize) -> (Rect, Rect) {
    split_top(area, usize::from(area.height).saturating_sub(rows))
}

pub(crate) fn split_left(area: Rect, columns: usize) -> (Rect, Rect) {
    let width = columns.min(area.width.into()) as u16;
    (
        Rect { width, ..area },
        Rect {
            x: area.x + width,
            width: area.width - width,
            ..area
        },
    )
}

pub(crate) fn size(area: Rect) -> (usize, usize) {
    (area.width.into(), area.height.into())
}

pub(crate) fn centred(area: Rect, width: usize, height: usize) -> Rect {
    let (width, height) = (
        width.min(area.width.into()) as u16,
        height.min(area.height.into()) as u16,
    );
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}
