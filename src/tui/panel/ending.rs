//! A finished game: what each player writes down.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Margin, Rect},
};

use super::log;
use crate::{
    session::History,
    tui::widget::{self, Paragraph, length},
};

/// Returns how far it can scroll.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, history: &History, scroll: usize) -> usize {
    let (width, height) = widget::size(area);
    let sheets = Paragraph::of_sections(history.game().sheet_changes());
    let rows = Paragraph::rows(&sheets, width.saturating_sub(4));
    let wanted = if rows.len() + 6 > height {
        height
    } else {
        rows.len() + 2
    };
    let [top, below] = area.layout(&Layout::vertical([length(wanted), Fill(1)]));
    let inside = widget::pane(buffer, top, "Write this on your sheet").inner(Margin::new(1, 0));
    let reach = rows.len().saturating_sub(inside.height.into());
    widget::put_scrolled(buffer, top, inside, rows, scroll);
    log::draw(buffer, below, history);
    reach
}
