//! The end of the log, with the latest step standing out.

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    play::{Entry, EntryKind},
    session::History,
    tui::{
        theme,
        widget::{
            Row, {self},
        },
    },
};

pub(crate) fn entry_rows(entry: &Entry, width: usize, latest: bool) -> Vec<Row> {
    let (mark, label_style) = match entry.kind {
        EntryKind::Begins | EntryKind::Marker => {
            return widget::hang(
                vec![widget::span("── ", theme::FAINT)],
                3,
                &entry.text,
                width,
                if latest { theme::KEY } else { theme::ACCENT },
            );
        }
        EntryKind::Event | EntryKind::Tally | EntryKind::Tray | EntryKind::Table => {
            ("", theme::ACCENT)
        }
        EntryKind::Ruling => ("◆ ", theme::MAGIC.bold()),
        EntryKind::Note => ("", theme::GOOD),
        EntryKind::Reminder | EntryKind::Warning => ("! ", theme::BAD),
    };
    let lead = entry
        .label()
        .map(|label| widget::span(format!("{mark}{label}: "), label_style));
    widget::hang(
        lead.into_iter().collect(),
        1,
        &entry.text,
        width,
        if latest { theme::STRONG } else { theme::PLAIN },
    )
}

pub(crate) fn draw(buffer: &mut Buffer, area: Rect, history: &History) {
    let inside = widget::pane(buffer, area, "Log");
    if draw_rows(buffer, inside, history) {
        widget::footnote(
            buffer,
            area,
            widget::row("l shows this whole step", theme::ACCENT),
        );
    }
}

/// Returns whether the latest step is too long to show whole.
pub(crate) fn draw_rows(buffer: &mut Buffer, area: Rect, history: &History) -> bool {
    let (width, height) = widget::size(area);
    let is_latest = |step| step == history.cursor();
    let newest_first = history.log().rev().flat_map(|(step, entry)| {
        entry_rows(&entry, width.saturating_sub(1), is_latest(step) && step > 0)
            .into_iter()
            .rev()
            .map(move |row| (step, row))
    });
    let mut rows: Vec<_> = newest_first.take(height + 1).collect();
    let overflows = rows.len() > height && rows.pop().is_some_and(|(step, _)| is_latest(step));
    let with_margin = |(step, mut row): (usize, Row)| {
        row.spans.insert(
            0,
            widget::span(if is_latest(step) { "▎" } else { " " }, theme::ACCENT),
        );
        row
    };
    widget::put(buffer, area, rows.into_iter().rev().map(with_margin));
    overflows
}
