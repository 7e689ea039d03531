//! A percentile table of spells, from a spreadsheet, Markdown, or text pasted out of a PDF.

mod grid;
mod lines;
mod range;

use anyhow::{Result, ensure};
use serde::Serialize;

use self::{
    lines::{Content, Line},
    range::Span,
};
use crate::{
    games::spell_choice::spells::{SpellRow, SpellTable, SpellTables},
    import::Doubts,
    limits,
    tables::DataFolder,
    text::{file, phrase},
};

const MOST_FAULTS_SHOWN: usize = 20;
/// Far more than 100 rows with their titles and wrapped ends can fill.
const MOST_LINES: usize = 2_000;

#[derive(Debug, Serialize)]
pub(crate) struct RollTable {
    #[serde(flatten)]
    pub table: SpellTable,
    #[serde(flatten)]
    pub doubts: Doubts,
}

impl RollTable {
    pub(crate) fn lines(&self) -> Vec<String> {
        let row = |row: &SpellRow| {
            format!(
                "{} {}{}",
                row.band(),
                row.name,
                if row.dungeon_only {
                    " (dungeon only)"
                } else {
                    ""
                }
            )
        };
        let heading = format!(
            "Read a table of {}:",
            phrase::count(self.table.spells.len(), "spell")
        );
        [heading]
            .into_iter()
            .chain(self.table.spells.iter().map(row))
            .chain(self.doubts.lines())
            .collect()
    }
}

struct Row {
    line: usize,
    /// The line that it wrapped onto, or its own.
    last_line: usize,
    span: Span,
    name: String,
}

/// The spells whose ranges and needs are known: the GM's own tables first, then the built-in ones.
struct Known([SpellTables; 2]);

impl Known {
    fn get(&self, name: &str) -> Option<&SpellRow> {
        self.0
            .iter()
            .find_map(|tables| tables.named(name.trim_end_matches(['*', ' '])))
    }
}

pub(crate) fn parse(text: &str, data: &DataFolder) -> Result<RollTable> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    file::within_limit(text.len() as u64, limits::DOCUMENT_BYTES)?;
    ensure!(
        text.lines()
            .filter(|line| line.contains(char::is_alphanumeric))
            .count()
            <= MOST_LINES,
        "it has more than {MOST_LINES} lines; give one table"
    );
    let known = Known([
        data.sound_spell_tables(),
        DataFolder::default().sound_spell_tables(),
    ]);
    let (lines, guessed) = lines::read(text)?;
    let mut doubts = Doubts {
        guessed,
        missing: Vec::new(),
    };
    let (mut rows, mut unread) = (Vec::new(), Vec::new());
    for line in lines {
        take_line(line, &mut rows, &known, &mut doubts, &mut unread);
    }
    ensure!(
        !rows.is_empty() || !unread.is_empty(),
        "no line has a range and a spell, such as \"01-05 Sleep\""
    );

    rows.sort_by_key(|row| row.span.low);
    let table = SpellTable {
        spells: rows
            .iter()
            .map(|row| spell(row, &known, &mut doubts))
            .collect(),
    };
    let place = |index: usize| match &*table.spells[index].name {
        "" => format!("line {}", rows[index].line),
        name => format!("line {} ({})", rows[index].line, phrase::brief(name)),
    };
    let faults = table.faults_by(place);
    // A line with no readable range is to blame if the table has a gap, and is otherwise some remark.
    let blamed = unread
        .iter()
        .map(|(_, why)| why)
        .chain(&faults)
        .take(MOST_FAULTS_SHOWN);
    ensure!(faults.is_empty(), "{}", phrase::joined(blamed, ";\n  "));
    doubts.guessed.extend(
        unread
            .iter()
            .filter(|(line, _)| rows.iter().any(|row| row.line < *line))
            .map(|(line, _)| left_out(*line)),
    );
    Ok(RollTable { table, doubts })
}

fn take_line(
    Line { number, content }: Line,
    rows: &mut Vec<Row>,
    known: &Known,
    doubts: &mut Doubts,
    unread: &mut Vec<(usize, String)>,
) {
    let (words, span) = match content {
        Content::Fault(fault) => return unread.push((number, fault)),
        Content::Words(words) => (words, None),
        Content::Row(span, name) => (name, Some(span)),
    };
    if let Some(row) = rows.last_mut() {
        // "Invisibility," then "10 Ft. Radius": a wrapped end can begin with a number.
        let stray_number =
            span.filter(|span| span.single && span.low != row.span.high + 1 && !words.is_empty());
        let tail = stray_number.map_or(words.clone(), |span| format!("{} {words}", span.low));
        let whole = rejoined(&row.name, &tail, known);
        let wraps = match (span, stray_number) {
            (None, _) => {
                known.get(&whole).is_some()
                    || row.name.is_empty()
                    || reads_as_an_end(row, number, &tail, known)
            }
            (_, Some(_)) => {
                known.get(&whole).is_some() || row.name.ends_with(',') || starts_with_unit(&words)
            }
            _ => false,
        };
        if wraps {
            if !row.name.is_empty() {
                doubts.guessed.push(format!(
                    "line {number} continues the row above, making \"{}\".",
                    phrase::brief(&whole)
                ));
            }
            (row.name, row.last_line) = (whole, number);
            return;
        }
    }
    match span {
        // A lone number after the table's end is a page number.
        Some(span)
            if !(span.single
                && words.is_empty()
                && rows.last().is_some_and(|row| row.span.high == 100)) =>
        {
            rows.push(Row {
                line: number,
                last_line: number,
                span,
                name: words,
            });
        }
        _ if rows.is_empty() || words.starts_with('*') => {}
        _ => doubts.guessed.push(left_out(number)),
    }
}

fn left_out(line: usize) -> String {
    format!("line {line} is not part of the table, and is left out.")
}

fn rejoined(start: &str, end: &str, known: &Known) -> String {
    match start.strip_suffix('-') {
        Some(stem) if known.get(&format!("{stem}{end}")).is_some() => format!("{stem}{end}"),
        _ if start.ends_with(['-', '/']) || start.is_empty() => format!("{start}{end}"),
        _ => format!("{start} {end}"),
    }
}

/// Whether words directly under a row finish its name, rather than being a footnote, a heading or a page's furniture.
fn reads_as_an_end(row: &Row, number: usize, words: &str, known: &Known) -> bool {
    let lower = words.to_lowercase();
    let aside = words.starts_with(['*', '#', '^', '`']) && words != "*";
    let furniture = ["page ", "total"]
        .iter()
        .any(|start| lower.starts_with(start))
        || lower.split(' ').any(|word| word == "level");
    let complete =
        row.name.ends_with('*') || (row.span.high == 100 && known.get(&row.name).is_some());
    number == row.last_line + 1 && !aside && !furniture && !complete
}

fn starts_with_unit(words: &str) -> bool {
    let first = words
        .split([' ', '.'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    ["ft", "feet", "foot", "yd", "yards", "radius"].contains(&first.as_str())
}

fn spell(row: &Row, known: &Known, doubts: &mut Doubts) -> SpellRow {
    let name = phrase::joined(
        row.name.trim_end_matches(['*', ' ']).split_whitespace(),
        " ",
    );
    let dungeon_only = row.name.ends_with('*');
    let spell = known.get(&name).cloned().unwrap_or_else(|| {
        doubts.missing.push(format!(
            "a range and needs for {}, so nothing will object to it.",
            phrase::brief(&name)
        ));
        SpellRow {
            name: name.into(),
            ..SpellRow::default()
        }
    });
    if spell.dungeon_only && !dungeon_only {
        doubts.guessed.push(format!(
            "{} has no *, so it is no longer for dungeons only.",
            spell.name
        ));
    }
    SpellRow {
        low: row.span.low,
        high: row.span.high,
        dungeon_only,
        ..spell
    }
}
