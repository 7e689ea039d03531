//! What one column of a grid holds.

use super::{
    grid::{Grid, holds_range},
    header::{GridHeader, is_among, is_result_header, words},
};
use crate::{
    dice::Total,
    tables::{implied::extent, span::Span},
};

pub(super) struct Column {
    pub index: usize,
    pub header: GridHeader,
    /// Its readable ranges, from the top down.
    pub spans: Vec<Span>,
    /// It holds something, or its header says that it should.
    pub is_filled: bool,
    /// Most of what it holds is ranges.
    pub is_numeric: bool,
    is_headed_chance: bool,
}

impl Column {
    pub(super) fn survey(grid: Grid, index: usize, header: Option<usize>, rows: &[usize]) -> Self {
        let title = header.map_or("", |line| grid.cell(line, index));
        let cells = rows.iter().map(|&line| grid.cell(line, index));
        let cells: Vec<_> = cells
            .filter(|cell| cell.contains(char::is_alphanumeric))
            .collect();
        let ranges = cells.iter().filter(|cell| holds_range(cell)).count();
        Self {
            index,
            header: GridHeader::of(title),
            spans: cells.iter().filter_map(|cell| Span::read(cell)).collect(),
            is_filled: !cells.is_empty() || is_result_header(title),
            is_numeric: 2 * ranges > cells.len(),
            is_headed_chance: words(title).any(|word| is_among(word, "chance probability")),
        }
    }

    /// Not the "Roll needed" of a table of levels.
    pub(super) fn is_rolled(&self) -> bool {
        let holds_ranges = match self.index {
            0 => self.is_numeric || !self.spans.is_empty(),
            _ => self.is_numeric && (self.has_wide_ranges() || is_counting(&self.spans)),
        };
        self.header.is_rolled() && holds_ranges
    }

    /// Percentages that make up a whole.
    pub(super) fn holds_chances(&self) -> bool {
        let sum: Total = self.spans.iter().map(|span| span.low).sum();
        self.is_headed_chance && sum == 100
    }

    pub(super) fn has_wide_ranges(&self) -> bool {
        self.spans.iter().any(|span| !span.is_single())
    }

    /// Whether it goes on counting where `earlier` stops, down the page or across it.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let (Some(first), Some(top)) = (self.spans.first(), earlier.spans.first()) else {
            return false;
        };
        let follows =
            |high: Total| first.low == high + 1 || (high % 10, first.low - high) == (6, 5);
        let rises = self
            .spans
            .windows(2)
            .all(|pair| pair[0].low < pair[1].low || pair[1].low == 0);
        let beyond = extent(&earlier.spans).high;
        let is_headed_alike = self.header.is_rolled() && self.header == earlier.header;
        let is_unheaded = self.header == GridHeader::Neutral || self.header == earlier.header;
        (is_headed_alike && first.low > top.high)
            || (is_unheaded && rises && (follows(beyond) || follows(top.high)))
    }
}

/// Ranges that follow one another, as no column of amounts does.
pub(super) fn is_counting(spans: &[Span]) -> bool {
    let joins = spans
        .windows(2)
        .filter(|pair| pair[0].high + 1 == pair[1].low)
        .count();
    2 * joins + 1 >= spans.len()
}
