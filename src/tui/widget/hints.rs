//! The hint bar.

use ratatui::layout::Rect;

use super::text::{Row, size, span, width_of};
use crate::tui::{keys::Hint, theme};

/// As many hints as fit, in order. The last `kept` are shown whatever else has to go.
pub(crate) fn hint_rows(mut hints: Vec<Hint>, kept: usize, area: Rect) -> Vec<Row> {
    let (width, height) = size(area);
    while hints.len() > kept && wrapped(&hints, width).len() > height {
        hints.remove(hints.len() - kept - 1);
    }
    let spans = |hint: &Hint| {
        [
            span(format!(" {}", hint.key), theme::KEY),
            span(format!(" {} ", hint.does), theme::PLAIN),
        ]
    };
    wrapped(&hints, width)
        .into_iter()
        .map(|row| row.iter().flat_map(spans).collect())
        .collect()
}

fn wrapped(hints: &[Hint], width: usize) -> Vec<&[Hint]> {
    let (mut rows, mut start, mut used) = (Vec::new(), 0, 0);
    for (index, hint) in hints.iter().enumerate() {
        let length = width_of(&hint.key) + width_of(&hint.does) + 3;
        if used > 0 && used + length > width + 1 {
            rows.push(&hints[start..index]);
            (start, used) = (index, 0);
        }
        used += length;
    }
    rows.push(&hints[start..]);
    rows
}
