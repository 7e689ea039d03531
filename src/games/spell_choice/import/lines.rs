//! Telling a table's rows from its titles, headers and wrapped ends.

use anyhow::{Result, bail};

use super::{
    grid::{Grid, GridLine, holds_range},
    range::{
        Span, {self},
    },
};
use crate::text::{Text, matching, phrase};

const NAME_HEADERS: [&str; 6] = ["spell", "spells", "spell name", "name", "result", "item"];
const LOW_HEADERS: [&str; 5] = ["low", "from", "min", "start", "lo"];
const HIGH_HEADERS: [&str; 5] = ["high", "to", "max", "end", "hi"];
const ROLL_HEADERS: [&str; 8] = [
    "roll",
    "d100",
    "1d100",
    "d%",
    "%",
    "dice",
    "die",
    "percentile",
];

pub(crate) struct Line {
    pub number: usize,
    pub content: Content,
}

pub(crate) enum Content {
    Row(Span, String),
    /// No range: a title, a footnote, or the end of the row above.
    Words(String),
    /// Perhaps a row, but its range can't be read, for this reason.
    Fault(String),
}

/// The lines that hold anything, and a note of any column that was passed over.
pub(crate) fn read(text: &str) -> Result<(Vec<Line>, Vec<String>)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (grid, running) = (Grid::best(&text)?, running_text(&text));
    let running_rows = running
        .iter()
        .filter(|line| matches!(&line.content, Content::Row(_, name) if name.contains(char::is_alphabetic)))
        .count();
    match grid.rows().count() {
        rows if rows == 0 || rows < running_rows => Ok((running, Vec::new())),
        _ => Ok(Columns::of(&grid)?.read(&grid)),
    }
}

fn running_text(text: &str) -> Vec<Line> {
    let lines = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, Text::from(line)))
        .filter(|(_, line)| !line.is_empty());
    let content = |number, line: &str| {
        let line = ["- ", "• "]
            .iter()
            .find_map(|bullet| line.strip_prefix(bullet))
            .unwrap_or(line);
        match (range::row(line), line.split_once(' ')) {
            (Some((span, name)), _) => Content::Row(span, name.to_owned()),
            (None, Some((first, _))) if range::is_date(first) && number > 1 => {
                Content::Fault(range_fault(&format!("line {number}"), first))
            }
            _ => Content::Words(line.to_owned()),
        }
    };
    lines
        .map(|(number, line)| Line {
            number,
            content: content(number, &line),
        })
        .collect()
}

fn range_fault(place: &str, cell: &str) -> String {
    match phrase::brief(cell) {
        cell if range::is_date(&cell) => {
            format!(
                "{place} is \"{cell}\": a spreadsheet has turned the range into a date. \
                 Format the column as text and type it again"
            )
        }
        cell if cell.is_empty() => format!("{place} is empty, and should be a number"),
        cell => format!("{place} is \"{cell}\", which is not a range such as 01-05"),
    }
}

fn column_letter(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 {
        letter.into()
    } else {
        format!("{}{letter}", column_letter(column / 26 - 1))
    }
}

struct Columns {
    low: usize,
    /// `None` where one column holds the whole range.
    high: Option<usize>,
    name: usize,
    /// How many columns the header, or else the narrowest row, has.
    width: usize,
}

impl Columns {
    fn of(grid: &Grid) -> Result<Self> {
        let rows: Vec<_> = grid.rows().collect();
        let header = grid
            .lines
            .iter()
            .take_while(|line| !line.is_row())
            .filter(|line| is_header(line))
            .last();
        let titled = |titles: &[&str]| {
            header?
                .cells
                .iter()
                .position(|cell| matching::exact(cell, titles).is_some())
        };
        let mostly = |column: usize, fits: &dyn Fn(&str) -> bool| {
            2 * rows.iter().filter(|row| fits(row.cell(column))).count() > rows.len()
        };
        let width = header
            .map(|header| header.cells.len())
            .or(rows.iter().map(|row| row.cells.len()).min())
            .unwrap_or(0);
        let widest = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .min(64);
        let numeric: Vec<_> = (0..widest)
            .filter(|&column| mostly(column, &holds_range))
            .collect();
        let worded = |column: &usize| {
            !numeric.contains(column) && mostly(*column, &|cell| cell.contains(char::is_alphabetic))
        };
        let spans = |column: &usize| {
            rows.iter().any(|row| {
                range::whole(row.cell(*column))
                    .map_or(range::is_date(row.cell(*column)), |span| !span.single)
            })
        };
        let tops_out = |column: &usize| {
            rows.iter()
                .any(|row| range::whole(row.cell(*column)).is_some_and(|span| span.high == 100))
        };

        let (low, high) = match (titled(&LOW_HEADERS), titled(&HIGH_HEADERS)) {
            (Some(low), Some(high)) => (low, Some(high)),
            _ => match titled(&ROLL_HEADERS)
                .filter(spans)
                .or(numeric.iter().copied().find(spans))
            {
                Some(column) => (column, None),
                None => {
                    let Some(last) = numeric
                        .iter()
                        .copied()
                        .rfind(tops_out)
                        .or(numeric.last().copied())
                    else {
                        bail!("no column holds the ranges")
                    };
                    numeric
                        .iter()
                        .copied()
                        .rfind(|&column| column < last)
                        .map_or((last, None), |low| (low, Some(last)))
                }
            },
        };
        let Some(name) = titled(&NAME_HEADERS).or_else(|| (low..widest).chain(0..low).find(worded))
        else {
            bail!("no column holds the spells' names")
        };
        Ok(Self {
            low,
            high,
            name,
            width,
        })
    }

    fn read(&self, grid: &Grid) -> (Vec<Line>, Vec<String>) {
        let worth_reading = |line: &&GridLine| {
            line.filled()
                .any(|cell| cell.contains(char::is_alphanumeric))
                && !is_header(line)
        };
        let line = |line: &GridLine| Line {
            number: line.number,
            content: self.content(line, grid.delimiter),
        };
        let unread = (0..self.width).filter(|&column| {
            ![Some(self.low), self.high, Some(self.name)].contains(&Some(column))
        });
        let unread = unread.filter(|&column| grid.rows().any(|row| !row.cell(column).is_empty()));
        let notes = unread.map(|column| {
            format!(
                "column {} holds neither ranges nor names, and is not read.",
                column_letter(column)
            )
        });
        (
            grid.lines.iter().filter(worth_reading).map(line).collect(),
            notes.collect(),
        )
    }

    fn content(&self, line: &GridLine, delimiter: u8) -> Content {
        // A comma in a name that was typed without quotes spills into columns that no other row has.
        let spilt = line.cells.iter().skip(self.name).take(
            if self.name + 1 == self.width && delimiter == b',' {
                usize::MAX
            } else {
                1
            },
        );
        let name = phrase::joined(spilt.filter(|cell| !cell.is_empty()), ", ");
        let face = |column: usize| {
            let place = format!("cell {}{}", column_letter(column), line.number);
            range::whole(line.cell(column)).ok_or_else(|| range_fault(&place, line.cell(column)))
        };
        let span = face(self.low).and_then(|low| {
            match self.high.filter(|&high| !line.cell(high).is_empty()) {
                Some(high) => face(high).map(|high| Span {
                    high: high.high,
                    single: false,
                    ..low
                }),
                None => Ok(Span {
                    single: false,
                    ..low
                }),
            }
        });
        match span {
            Ok(span) => Content::Row(span, name),
            Err(fault) if !name.is_empty() && line.filled().count() > 1 => Content::Fault(fault),
            Err(_) => Content::Words(phrase::joined(line.filled(), ", ")),
        }
    }
}

fn is_header(line: &GridLine) -> bool {
    let titles = |cell: &str| {
        [&NAME_HEADERS[..], &LOW_HEADERS, &ROLL_HEADERS, &["range"]]
            .iter()
            .any(|titles| matching::exact(cell, titles).is_some())
    };
    !line.is_row() && line.filled().count() > 1 && line.filled().any(titles)
}
