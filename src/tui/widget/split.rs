//! The splits of a game's screen. Solving `Layout`s for them would take a seventh of the work to
//! its first frame. Forms, lists and the home screen lay themselves out with `Layout`.

use ratatui::layout::{Margin, Rect, Size};

/// The first `rows` of an area, and the rest.
pub(crate) fn split_top(area: Rect, rows: usize) -> [Rect; 2] {
    let height = rows.min(area.height.into()) as u16;
    let rest = Rect::new(area.x, area.y + height, area.width, area.height - height);
    [Rect { height, ..area }, rest]
}

/// The rest of an area, and its last `rows`.
pub(crate) fn split_bottom(area: Rect, rows: usize) -> [Rect; 2] {
    split_top(area, usize::from(area.height).saturating_sub(rows))
}

/// The first `columns` of an area, and the rest.
pub(crate) fn split_left(area: Rect, columns: usize) -> [Rect; 2] {
    let width = columns.min(area.width.into()) as u16;
    let rest = Rect::new(area.x + width, area.y, area.width - width, area.height);
    [Rect { width, ..area }, rest]
}

/// Where a box goes in the middle of an area.
pub(crate) fn middle(area: Rect, width: usize, height: usize) -> Rect {
    let within = |wanted: usize, room: u16| wanted.min(room.into()) as u16;
    let size = Size::new(within(width, area.width), within(height, area.height));
    let margin = Margin::new(
        (area.width - size.width) / 2,
        (area.height - size.height) / 2,
    );
    area.inner(margin).resize(size).intersection(area)
}
