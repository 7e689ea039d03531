//! The hint bar.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::text::{Row, size, span};
use crate::tui::{keys::Hint, theme};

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
    while hints.len() > kept
        && starts(&hints)
            .into_iter()
            .filter(|&new_row| new_row)
            .count()
            > height
    {
        hints.remove(hints.len() - kept - 1);
    }
    let mut rows: Vec<Row> = Vec::new();
    for (new_row, hint) in starts(&hints).into_iter().zip(hints) {
        rows.extend(new_row.then(Row::default));
        rows.last_mut().into_iter().for_each(|row| {
            row.spans.extend([
                span(format!(" {}", hint.key), theme::KEY),
                span(format!(" {} ", hint.does), theme::PLAIN),
            ])
        });
    }
    rows
}
