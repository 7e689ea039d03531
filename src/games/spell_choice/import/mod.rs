//! A table of spells, from a spreadsheet, Markdown, or text pasted out of a PDF.

mod rows;

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use self::rows::{Known, Row, Rows};
use super::Magic;
use crate::{
    dice::Dice,
    games::spell_choice::spells::{SpellRow, SpellTable},
    limits,
    play::Doubts,
    tables::{
        self, DataFolder, Open, Ranged, Span,
        read::{self, Draft},
    },
    text::{file, phrase},
};

const MOST_FAULTS_SHOWN: usize = 20;
/// Far more than 100 rows with their titles and wrapped ends can fill.
const MOST_LINES: usize = 2_000;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct ImportedSpells {
    #[serde(flatten)]
    pub table: SpellTable,
    #[serde(skip)]
    pub dice: Dice,
    #[serde(flatten)]
    pub doubts: Doubts,
}

impl ImportedSpells {
    /// Makes it one level's table in a data folder, and says so.
    pub(crate) fn install(&self, folder: &Path, level: usize) -> Result<String> {
        file::make_folder(folder)?;
        let path = DataFolder::at(folder)?.replace(
            &format!("spells/level-{level}.json"),
            &self.table.to_document()?,
        )?;
        Ok(format!(
            "Level {level} is now this table, in {}. \
New games use it; running games keep their own.",
            path.display()
        ))
    }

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

pub(crate) fn parse(text: &str, data: &DataFolder) -> Result<ImportedSpells> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    file::within_limit(text.len() as u64, limits::DOCUMENT_BYTES)?;
    let lines = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric));
    ensure!(
        lines.count() <= MOST_LINES,
        "it has more than {MOST_LINES} lines; give one table"
    );
    let known = Known(
        [data, &DataFolder::default()].map(|data| Magic::read(data, None, &mut Vec::new()).spells),
    );
    let mut drafts = read::drafts(text)?;
    if drafts.iter().any(Draft::is_declared) {
        drafts.retain(Draft::is_declared);
    }
    let stated = drafts.iter().find_map(Draft::stated).cloned();
    let Rows {
        rows,
        unread,
        guessed,
    } = Rows::gather(drafts, &known);
    ensure!(
        !rows.is_empty() || !unread.is_empty(),
        "no line has a range and a spell, such as \"01-05 Sleep\""
    );
    let mut doubts = Doubts {
        guessed,
        missing: Vec::new(),
    };

    let dice = dice_of(stated, &rows);
    ensure!(
        dice == Dice::die(100),
        "it is a table for {dice}, and a spell table's rows cover 1 to 100"
    );
    let rows = closed(rows, &dice);
    let spells = rows
        .iter()
        .map(|row| spell(row, &known, &mut doubts))
        .collect();
    let table = SpellTable { spells };
    let place = |index: usize| match &*table.spells[index].name {
        "" => format!("line {}", rows[index].line),
        name => format!("line {} ({})", rows[index].line, phrase::brief(name)),
    };
    let faults = table.faults_by(place);
    // A line with no readable range is to blame for a gap, and is otherwise some remark.
    let blamed = unread
        .iter()
        .map(|(_, why)| why)
        .chain(&faults)
        .take(MOST_FAULTS_SHOWN);
    ensure!(faults.is_empty(), "{}", phrase::joined(blamed, ";\n  "));
    for (line, _) in unread {
        if rows.iter().any(|row| row.line < line) {
            doubts.guessed.push(rows::left_out(line));
        }
    }
    Ok(ImportedSpells {
        table,
        dice,
        doubts,
    })
}

/// Only real dice follow from the rows, so that a percentile table cut short still has a gap.
fn dice_of(stated: Option<Dice>, rows: &[Row]) -> Dice {
    let ranged = |row: &Row| Ranged {
        span: row.span,
        row: (),
    };
    let table = tables::RollTable::written(stated.clone(), rows.iter().map(ranged).collect());
    let dice = table.ok().map(|table| table.dice().clone());
    let holds_rows = |dice: &Dice| rows.iter().all(|row| row.span.high <= dice.highest());
    dice.filter(|dice| holds_rows(dice) && (stated.is_some() || tables::is_real(dice)))
        .unwrap_or_else(|| Dice::die(100))
}

/// In order, with every open end run out to its neighbour, and `00` as the top face.
fn closed(mut rows: Vec<Row>, dice: &Dice) -> Vec<Row> {
    let top = Span::new(dice.highest(), dice.highest());
    if let Some(at) = rows.iter().position(|row| row.span.low == 0) {
        let zero = rows[at].clone();
        if zero.span.high == 0 {
            rows.remove(at);
        } else {
            rows[at].span.low = 1;
        }
        rows.push(Row { span: top, ..zero });
    }
    rows.sort_by_key(|row| row.span.low);
    for at in 0..rows.len() {
        let before = at.checked_sub(1).map(|before| rows[before].span.high + 1);
        let after = rows.get(at + 1).map(|after| after.span.low - 1);
        let span = &mut rows[at].span;
        match span.open {
            Some(Open::Below) => span.low = span.low.min(before.unwrap_or(dice.lowest())),
            Some(Open::Above) => span.high = span.high.max(after.unwrap_or(dice.highest())),
            None => {}
        }
    }
    rows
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
