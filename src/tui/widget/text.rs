//! Text, always measured and cut by display width.

use std::iter;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::{text::is_plain_ascii, tui::theme};

pub(crate) type Row = Line<'static>;

pub(crate) fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub(crate) fn row(text: impl Into<String>, style: Style) -> Row {
    Line::from(span(text, style))
}

/// At most `width` columns, ending in an ellipsis if anything is lost.
pub(crate) fn cut(text: &str, width: usize) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let mut room = width.saturating_sub(1);
    let kept = text.graphemes(true).take_while(|letter| {
        room.checked_sub(letter.width())
            .inspect(|left| room = *left)
            .is_some()
    });
    kept.chain((width > 0).then_some("…")).collect()
}

/// Exactly `width` columns.
pub(crate) fn fit(text: &str, width: usize) -> String {
    let mut text = cut(text, width);
    text.extend(iter::repeat_n(' ', width.saturating_sub(width_of(&text))));
    text
}

/// Exactly `width` columns, keeping the number that tells "Marauders 2" from "Marauders".
pub(crate) fn fit_name(name: &str, width: usize) -> String {
    let (stem, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    if width_of(name) <= width {
        fit(name, width)
    } else {
        fit(
            &(cut(stem, width.saturating_sub(number.len())) + number),
            width,
        )
    }
}

/// The end of a path, which is the part that tells.
pub(crate) fn tail(path: &str, width: usize) -> String {
    let reversed = |text: &str| text.graphemes(true).rev().collect::<String>();
    if path.width() <= width {
        path.to_owned()
    } else {
        reversed(&cut(&reversed(path), width))
    }
}

pub(crate) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts
        .into_iter()
        .map(|text| width_of(text.as_ref()))
        .max()
        .unwrap_or(0)
}

pub(crate) fn wrap(text: &str, width: usize, style: Style) -> Vec<Row> {
    hang(Vec::new(), 0, text, width, style)
}

/// Text that starts after `lead`, and wraps to `indent`.
pub(crate) fn hang(
    mut lead: Vec<Span<'static>>,
    indent: usize,
    text: &str,
    width: usize,
    style: Style,
) -> Vec<Row> {
    let lead_width: usize = lead.iter().map(|span| width_of(&span.content)).sum();
    if lead_width + width_of(text) <= width && !text.contains('\n') {
        lead.push(span(text.trim_start().trim_end_matches(' '), style));
        return vec![Line::from(lead)];
    }
    let (first, rest) = (" ".repeat(lead_width), " ".repeat(indent.min(width / 2)));
    let options = textwrap::Options::new(width.max(2))
        .initial_indent(&first)
        .subsequent_indent(&rest);
    let mut lines = textwrap::wrap(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
    .into_iter();
    lead.extend(lines.next().map(|line| span(line.trim_start(), style)));
    [Line::from(lead)]
        .into_iter()
        .chain(lines.map(|line| row(line, style)))
        .collect()
}

pub(crate) fn complaint_rows(complaint: Option<&str>, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in complaint.into_iter().flat_map(str::lines) {
        let lead = span(if rows.is_empty() { "✗ " } else { "  " }, theme::BAD);
        rows.extend(hang(vec![lead], 2, line.trim(), width, theme::BAD));
    }
    rows
}

/// Rows from the top of an area, for as many as fit.
pub(crate) fn put(buffer: &mut Buffer, area: Rect, rows: impl IntoIterator<Item = Row>) {
    for (place, row) in area.rows().zip(rows) {
        match row.alignment {
            Some(_) => row.render(place, buffer),
            None => put_row(buffer, place.intersection(buffer.area), &row),
        }
    }
}

/// As ratatui draws a line, but ASCII is not searched for graphemes, which is slow.
fn put_row(buffer: &mut Buffer, mut room: Rect, row: &Row) {
    if row.style != Style::new() {
        buffer.set_style(room, row.style);
    }
    for span in &row.spans {
        if is_plain_ascii(&span.content) {
            for (x, letter) in (room.left()..room.right()).zip(span.content.chars()) {
                if let Some(cell) = buffer.cell_mut((x, room.y)) {
                    cell.set_char(letter).set_style(span.style);
                }
            }
        } else {
            span.render(room, buffer);
        }
        let used = room
            .width
            .min(width_of(&span.content).try_into().unwrap_or(u16::MAX));
        (room.x, room.width) = (room.x + used, room.width - used);
    }
}

pub(super) fn width_of(text: &str) -> usize {
    if is_plain_ascii(text) {
        text.len()
    } else {
        text.width()
    }
}

/// An area in the units that text is measured in.
pub(crate) fn size(area: Rect) -> (usize, usize) {
    (area.width.into(), area.height.into())
}

/// Room for so many rows or columns of text.
pub(crate) fn length(cells: usize) -> Constraint {
    Constraint::Length(cells.try_into().unwrap_or(u16::MAX))
}
