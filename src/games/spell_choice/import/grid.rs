//! Splitting a file into lines of cells: Markdown, TSV or CSV.

use anyhow::Result;

use super::range;
use crate::text::Text;

const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];

pub(crate) struct GridLine {
    pub number: usize,
    pub cells: Vec<String>,
}

pub(crate) struct Grid {
    pub delimiter: u8,
    pub lines: Vec<GridLine>,
}

pub(crate) fn holds_range(cell: &str) -> bool {
    range::whole(cell).is_some() || range::is_date(cell)
}

impl GridLine {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    pub(crate) fn is_row(&self) -> bool {
        self.filled().count() > 1 && self.filled().any(holds_range)
    }
}

impl Grid {
    /// The grid of whichever delimiter gives the most rows.
    pub(crate) fn best(text: &str) -> Result<Self> {
        let mut best = Self {
            delimiter: b',',
            lines: Vec::new(),
        };
        for delimiter in DELIMITERS
            .into_iter()
            .filter(|delimiter| text.as_bytes().contains(delimiter))
        {
            let lines = if delimiter == b'|' {
                markdown(text)
            } else {
                separated(text, delimiter)?
            };
            let grid = Self { delimiter, lines };
            if grid.rows().count() > best.rows().count() {
                best = grid;
            }
        }
        Ok(best)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &GridLine> {
        self.lines.iter().filter(|line| line.is_row())
    }
}

fn separated(text: &str, delimiter: u8) -> Result<Vec<GridLine>> {
    // Fields are often typed with a space after the delimiter, which would hide their opening quote.
    let text = text.replace(
        &format!("{} \"", delimiter as char),
        &format!("{}\"", delimiter as char),
    );
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let line = |record: csv::Result<csv::StringRecord>| {
        let record = record?;
        // The reader gives the position before any blank lines that it skipped.
        let (line, byte) = record.position().map_or((1, 0), |position| {
            (position.line() as usize, position.byte() as usize)
        });
        let skipped = text.as_bytes()[byte..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        Ok(GridLine {
            number: line + skipped,
            cells: record
                .iter()
                .map(|cell| Text::from(cell).to_string())
                .collect(),
        })
    };
    reader.records().map(line).collect()
}

fn markdown(text: &str) -> Vec<GridLine> {
    let mut rows: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = Text::from(line);
        let line = line.trim_start_matches("> ");
        match rows.last_mut() {
            Some((_, open))
                if open.starts_with('|')
                    && !open.ends_with('|')
                    && line.ends_with('|')
                    && !line.starts_with('|') =>
            {
                *open = format!("{open} {line}");
            }
            _ => rows.push((number, line.to_owned())),
        }
    }
    let cells = |line: &str| {
        let line = line.replace("\\|", "\u{1}");
        line.strip_prefix('|')
            .unwrap_or(&line)
            .split('|')
            .map(|cell| plain(&cell.replace('\u{1}', "|")))
            .collect()
    };
    rows.into_iter()
        .map(|(number, line)| GridLine {
            number,
            cells: cells(&line),
        })
        .collect()
}

/// A Markdown cell's text, without emphasis, code marks or links. A trailing `*` stays.
fn plain(cell: &str) -> String {
    let cell = Text::from(cell.replace("<br>", " ").replace("\\*", "\u{2217}"))
        .replace("**", "")
        .replace(['`', '\\'], "");
    let unlinked = |link: &str| link.rsplit('|').next().unwrap_or(link).to_owned();
    let cell = match cell
        .strip_prefix("[[")
        .and_then(|link| link.split_once("]]"))
    {
        Some((link, after)) => unlinked(link) + after,
        None => match cell
            .strip_prefix('[')
            .and_then(|link| link.split_once("]("))
        {
            Some((text, target)) => {
                text.to_owned() + target.rsplit_once(')').map_or("", |(_, after)| after)
            }
            None => cell,
        },
    };
    let emphasised = ['*', '_']
        .into_iter()
        .find_map(|mark| cell.strip_prefix(mark)?.split_once(mark));
    emphasised
        .map_or(cell.clone(), |(text, after)| format!("{text}{after}"))
        .replace('\u{2217}', "*")
}
