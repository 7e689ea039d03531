//! Drawing that every screen shares. Text is always measured and cut by display width.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Widget},
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{keys::Hint, theme};
use crate::text::phrase;

pub(crate) type Row = Line<'static>;

pub(crate) fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub(crate) fn row(text: impl Into<String>, style: Style) -> Row {
    Line::from(span(text, style))
}

/// At most `width` columns, ending in an ellipsis if anything is lost.
pub(crate) fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut room = width.saturating_sub(1);
    let kept = text
        .graphemes(true)
        .take_while(|letter| room.checked_sub(letter.width()).inspect(|left| room = *left).is_some());
    kept.chain((width > 0).then_some("…")).collect()
}

/// Exactly `width` columns.
pub(crate) fn fit(text: &str, width: usize) -> String {
    let text = cut(text, width);
    format!("{text}{:1$}", "", width.saturating_sub(text.width()))
}

/// Exactly `width` columns, keeping the number that tells "Marauders 2" from "Marauders".
pub(crate) fn fit_name(name: &str, width: usize) -> String {
    let (stem, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    if name.width() <= width {
        fit(name, width)
    } else {
        fit(&(cut(stem, width.saturating_sub(number.len())) + number), width)
    }
}

/// The end of a path, which is the part that tells.
pub(crate) fn tail(path: &str, width: usize) -> String {
    let reversed = |text: &str| text.graphemes(true).rev().collect::<String>();
    if path.width() <= width { path.to_owned() } else { reversed(&cut(&reversed(path), width)) }
}

pub(crate) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or(0)
}

pub(crate) fn wrap(text: &str, width: usize, style: Style) -> Vec<Row> {
    hang(Vec::new(), 0, text, width, style)
}

/// Text that starts after `lead`, and wraps to `indent`.
pub(crate) fn hang(mut lead: Vec<Span<'static>>, indent: usize, text: &str, width: usize, style: Style) -> Vec<Row> {
    let lead_width: usize = lead.iter().map(Span::width).sum();
    let (first, rest) = (" ".repeat(lead_width), " ".repeat(indent.min(width / 2)));
    let options = textwrap::Options::new(width.max(2)).initial_indent(&first).subsequent_indent(&rest);
    let mut lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)).into_iter();
    lead.extend(lines.next().map(|line| span(line.trim_start(), style)));
    [Line::from(lead)].into_iter().chain(lines.map(|line| row(line, style))).collect()
}

/// Rows from the top of an area, for as many as fit.
pub(crate) fn put(buffer: &mut Buffer, area: Rect, rows: impl IntoIterator<Item = Row>) {
    for (place, row) in area.rows().zip(rows) {
        row.render(place, buffer);
    }
}

pub(crate) fn split_top(area: Rect, rows: usize) -> (Rect, Rect) {
    let height = rows.min(area.height.into()) as u16;
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

pub(crate) fn split_bottom(area: Rect, rows: usize) -> (Rect, Rect) {
    split_top(area, usize::from(area.height).saturating_sub(rows))
}

pub(crate) fn split_left(area: Rect, columns: usize) -> (Rect, Rect) {
    let width = columns.min(area.width.into()) as u16;
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

pub(crate) fn size(area: Rect) -> (usize, usize) {
    (area.width.into(), area.height.into())
}

pub(crate) fn centred(area: Rect, width: usize, height: usize) -> Rect {
    let (width, height) = (width.min(area.width.into()) as u16, height.min(area.height.into()) as u16);
    Rect { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height }
}

fn framed(buffer: &mut Buffer, area: Rect, title: &str, border: Style) -> Rect {
    let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
    if !title.is_empty() {
        block = block.title(span(format!(" {} ", cut(title, size(area).0.saturating_sub(4))), theme::STRONG.not_dim()));
    }
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

/// Draws a titled box and returns its inside.
pub(crate) fn pane(buffer: &mut Buffer, area: Rect, title: &str) -> Rect {
    framed(buffer, area, title, theme::FAINT)
}

/// The box that the keys are talking to. Its inside has a margin.
pub(crate) fn focus_pane(buffer: &mut Buffer, area: Rect, title: &str) -> Rect {
    // A wide letter just outside would otherwise spill over the border.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        buffer.cell_mut((area.x - 1, y)).filter(|cell| cell.symbol().width() > 1).map(|cell| cell.set_char(' '));
    }
    Clear.render(area, buffer);
    framed(buffer, area, title, theme::ACCENT).inner(ratatui::layout::Margin::new(1, 0))
}

/// Writes on a box's bottom border.
pub(crate) fn footnote(buffer: &mut Buffer, area: Rect, mut note: Row) {
    note.spans.insert(0, Span::raw(" "));
    note.spans.push(Span::raw(" "));
    let border = split_bottom(area, 1).1.inner(ratatui::layout::Margin::new(1, 0));
    let place = split_left(border, note.width()).0;
    Clear.render(place, buffer);
    put(buffer, place, [note]);
}

/// The part of a list that keeps `selected` in view.
pub(crate) fn window(count: usize, selected: usize, rows: usize) -> Range<usize> {
    let start = selected.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    start..count.min(start + rows)
}

/// A row of a list, with the pointer if it is the selected one.
pub(crate) fn item(selected: bool, name: &str, name_width: usize, note: &str, width: usize) -> Row {
    let name_width = name_width.min(width.saturating_sub(2));
    let (pointer, style) = if selected { (theme::POINTER, theme::SELECTED) } else { (" ", theme::PLAIN) };
    let note = cut(note, width.saturating_sub(name_width + 3));
    Line::from(vec![
        span(format!("{pointer}{} ", fit(name, name_width)), style),
        span(format!(" {note}"), theme::FAINT),
    ])
}

/// A bar of `width` columns, filled to `share`. Any chance at all shows.
pub(crate) fn bar(share: f64, width: usize) -> String {
    let cells = ((share.clamp(0.0, 1.0) * width as f64).round() as usize).max(usize::from(share > 0.0));
    fit(&"▆".repeat(cells.min(width)), width)
}

/// Labelled chances as bars, scaled to the likeliest.
pub(crate) fn bars(chances: &[(String, f64)], width: usize) -> Vec<Row> {
    let figure_width = widest(chances.iter().map(|(_, p)| phrase::percent(*p))) + 1;
    let label_width = widest(chances.iter().map(|(label, _)| label)).min(width.saturating_sub(figure_width + 3));
    let bar_width = width.saturating_sub(label_width + figure_width + 1).min(40);
    let peak = chances.iter().map(|(_, p)| *p).fold(f64::MIN_POSITIVE, f64::max);
    let line = |(label, p): &(String, f64)| {
        let figure = format!("{:>figure_width$} ", phrase::percent(*p));
        Line::from(vec![
            span(fit(label, label_width), theme::PLAIN),
            span(figure, theme::STRONG),
            span(bar(p / peak, bar_width), theme::ACCENT),
        ])
    };
    chances.iter().map(line).collect()
}

/// Sets rows side by side in columns of `width`, filling each column first.
pub(crate) fn columns(rows: Vec<Row>, height: usize, width: usize) -> Vec<Row> {
    let mut joined = vec![Row::default(); height.min(rows.len())];
    for (index, row) in rows.into_iter().enumerate().filter(|_| height > 0) {
        let line = &mut joined[index % height];
        let gap = (index / height * width).saturating_sub(line.width());
        line.spans.push(Span::raw(" ".repeat(gap)));
        line.spans.extend(row.spans);
    }
    joined
}

/// As many hints as fit, in order. The last `kept` are shown whatever else has to go.
pub(crate) fn hint_rows(mut hints: Vec<Hint>, kept: usize, area: Rect) -> Vec<Row> {
    let (width, height) = size(area);
    let length = |hint: &Hint| hint.key.width() + hint.does.width() + 3;
    let starts = |hints: &[Hint]| {
        let mut used = 0;
        let breaks = |hint: &Hint| {
            let new_row = used == 0 || used + length(hint) > width + 1;
            used = if new_row { 0 } else { used } + length(hint);
            new_row
        };
        hints.iter().map(breaks).collect::<Vec<_>>()
    };
    while hints.len() > kept && starts(&hints).into_iter().filter(|&new_row| new_row).count() > height {
        hints.remove(hints.len() - kept - 1);
    }
    let mut rows: Vec<Row> = Vec::new();
    for (new_row, hint) in starts(&hints).into_iter().zip(hints) {
        rows.extend(new_row.then(Row::default));
        rows.last_mut().into_iter().for_each(|row| {
            row.spans
                .extend([span(format!(" {}", hint.key), theme::KEY), span(format!(" {} ", hint.does), theme::PLAIN)])
        });
    }
    rows
}
