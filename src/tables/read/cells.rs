//! Splitting text into cells: a spreadsheet's export, or the lines of a table drawn with pipes.

use anyhow::{Result, ensure};

use super::{
    grid::{holds_range, is_row},
    inline, size,
};
use crate::tables::{limits, passage::Passage};

const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];
/// Enough to tell which delimiter a file uses.
pub(super) const RECORDS_SAMPLED: usize = 200;

/// Lines of cells. The three lists run side by side.
#[derive(Default)]
pub(super) struct Cells {
    pub numbers: Vec<usize>,
    pub plain: Vec<Vec<String>>,
    pub passages: Vec<Vec<Passage>>,
    /// In a spreadsheet.
    pub delimiter: Option<u8>,
    widest: usize,
}

impl Cells {
    pub(super) fn push(&mut self, number: usize, mut sources: Vec<&str>) -> Result<()> {
        while sources
            .last()
            .is_some_and(|source| source.trim().is_empty())
        {
            sources.pop();
        }
        let most = limits::COLUMNS;
        ensure!(
            sources.len() <= most,
            "line {number} has more than {most} columns"
        );
        self.widest = self.widest.max(sources.len());
        size::check_cells((self.numbers.len() + 1) * self.widest, number)?;
        let passages: Vec<_> = sources.into_iter().map(inline::markdown).collect();
        self.numbers.push(number);
        let plain = passages.iter().map(|cell| cell.text().to_string());
        self.plain.push(plain.collect());
        self.passages.push(passages);
        Ok(())
    }

    /// A whole file, split at `delimiter`.
    pub(super) fn separated(text: &str, delimiter: u8) -> Result<Self> {
        Self::records(text, delimiter, usize::MAX)
    }

    /// The delimiter that makes the most rows of the start of a file, and the lines of those rows.
    pub(super) fn best_delimiter(text: &str) -> Option<(u8, Vec<usize>)> {
        let mut best: Option<(u8, Vec<usize>)> = None;
        for delimiter in DELIMITERS {
            if !text.as_bytes().contains(&delimiter) {
                continue;
            }
            let rows = match Self::records(text, delimiter, RECORDS_SAMPLED) {
                Ok(cells) => cells.row_numbers(),
                // Too wide, which reading it will report.
                Err(_) => vec![1],
            };
            if rows.len() > best.as_ref().map_or(0, |(_, rows)| rows.len()) {
                best = Some((delimiter, rows));
            }
        }
        best
    }

    /// What a row of these cells counts for. Each link and each dice in one counts as another.
    pub(super) fn size_of(&self, line: usize, columns: &[usize]) -> usize {
        let mut size = columns.len().max(1);
        for passage in columns
            .iter()
            .filter_map(|&column| self.passages[line].get(column))
        {
            size += passage.parts().len() / 2;
        }
        size
    }

    fn row_numbers(&self) -> Vec<usize> {
        let lines = self.numbers.iter().zip(&self.plain);
        lines
            .filter(|(_, cells)| is_row(cells))
            .map(|(&number, _)| number)
            .collect()
    }

    fn records(text: &str, delimiter: u8, most: usize) -> Result<Self> {
        // A space that is typed after the delimiter would hide a field's opening quote.
        let mark = char::from(delimiter);
        let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut cells = Self {
            delimiter: Some(delimiter),
            ..Self::default()
        };
        for record in reader.records().take(most) {
            let record = record?;
            let start = record
                .position()
                .cloned()
                .unwrap_or_else(csv::Position::new);
            // The reader gives the position before any blank lines that it skipped.
            let rest = text.get(start.byte() as usize..).unwrap_or("");
            let skipped = rest.len() - rest.trim_start_matches('\n').len();
            let number = start.line() as usize + skipped;
            let swallows_a_row =
                |cell: &str| cell.lines().skip(1).any(|line| starts_a_row(line, mark));
            ensure!(
                most < usize::MAX || !record.iter().any(swallows_a_row) || is_closed(rest, &record),
                "line {number} opens a quotation mark that is never closed"
            );
            cells.push(number, record.iter().collect())?;
        }
        Ok(cells)
    }
}

fn starts_a_row(line: &str, delimiter: char) -> bool {
    line.split_once(delimiter)
        .is_some_and(|(first, _)| holds_range(first))
}

/// Whether the quotes pair up on the lines that a record was read from.
fn is_closed(source: &str, record: &csv::StringRecord) -> bool {
    let lines = record.as_slice().matches('\n').count() + 1;
    let quotes = |line: &str| line.matches('"').count();
    source.lines().take(lines).map(quotes).sum::<usize>() % 2 == 0
}

/// The cells of a line with pipes in it. One that is escaped, or inside a `[[link]]`, is text.
pub(super) fn piped(line: &str) -> Vec<String> {
    let line = line.strip_prefix('|').unwrap_or(line);
    let mut cells: Vec<String> = Vec::new();
    let mut is_open = false;
    let mut pieces = line.split('|').peekable();
    while let Some(piece) = pieces.next() {
        let text = piece.strip_suffix('\\').unwrap_or(piece);
        match cells.last_mut() {
            Some(cell) if is_open => cell.extend(["|", text]),
            _ => cells.push(text.to_owned()),
        }
        let closes_next = pieces.peek().is_some_and(|next| next.contains("]]"));
        is_open =
            text.len() < piece.len() || (closes_next && piece.rfind("[[") > piece.rfind("]]"));
    }
    cells
}

/// The `|---|:-:|` under a header.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-:+ ".contains(c))
}
