//! Each shape of table, as it is written and with a few things changed.

use std::path::Path;

use proptest::{prelude::*, sample::Index};

use super::parse;
use crate::{
    dice::{Dice, Roller},
    tables::{Catalogue, Ranged, TableRoll, limits, named::TableFile},
    tests::{
        mutations::{edits, mutated_text},
        seeded,
    },
    text::phrase,
};

const SHAPES: &str = include_str!("../../../tests/files/tables/shapes.txt");
/// Their outlines have notes and what is passed over, too.
const MARKS: &str = include_str!("../../../tests/files/tables/marks.txt");

/// A file's name, its text, and the outline of what it holds.
fn cases(text: &'static str) -> Vec<(&'static Path, String, &'static str)> {
    let shape = |case: &'static str| {
        let (name, rest) = case.split_once('\n').unwrap();
        let (text, meant) = rest.rsplit_once("\n---\n").unwrap();
        (Path::new(name), text.replace("<TAB>", "\t"), meant.trim())
    };
    text.split("\n=== ").skip(1).map(shape).collect()
}

fn outline(file: &TableFile, has_remarks: bool) -> String {
    let mut lines = Vec::new();
    for named in &file.tables {
        let rows = named.table.rows().iter();
        let rows = rows.map(|Ranged { span, row }| format!("{span} {}", row.text()));
        let (dice, rows) = (named.table.dice(), phrase::joined(rows, " / "));
        lines.push(format!("{} {dice}: {rows}", named.name));
        lines.extend(named.faults().iter().map(|fault| format!("! {fault}")));
        if has_remarks {
            lines.extend(named.notes().iter().map(|note| format!("? {note}")));
        }
    }
    lines.extend(file.faults.iter().map(|fault| format!("! {fault}")));
    if has_remarks {
        lines.extend(file.passed_over.iter().map(|passed| format!("- {passed}")));
    }
    lines.join("\n")
}

#[test]
fn every_shape_reads_as_its_author_meant() {
    assert_outlines(SHAPES, false);
}

#[test]
fn what_is_marked_is_read_and_what_is_guessed_or_passed_over_says_so() {
    assert_outlines(MARKS, true);
}

fn assert_outlines(all: &'static str, has_remarks: bool) {
    let mut misread = String::new();
    for (path, text, meant) in cases(all) {
        let swaps = [("\n", "\n"), ("\n", "\r\n"), ("\n", "\r"), (" ", "\u{a0}")];
        let forms = swaps.map(|(plain, saved)| text.replace(plain, saved));
        let outlines = forms.map(|text| match parse(&text, path) {
            Ok(file) => outline(&file, has_remarks),
            Err(refusal) => format!("Refused: {refusal:#}"),
        });
        if let Some(read) = outlines.iter().find(|read| *read != meant) {
            misread += &format!("=== {}\n{read}\n", path.display());
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_place() {
    let rows = |count| (1..=count).map(|n| format!("{n}. a\n")).collect::<String>();
    let tables = "d4 T\n1-4 a\n\n".repeat(limits::TABLES_IN_A_FILE + 1);
    for (text, refusal) in [
        (
            format!("1-100,a{}", ",b".repeat(300)),
            "line 1 has more than 256 columns",
        ),
        (
            rows(limits::ROWS + 1),
            "line 10001: a table has at most 10000 rows",
        ),
        (tables, "line 3002: a file has at most 1000 tables"),
        (
            "d6,Find\n1,a\n2,\"b\n3-6,c\n".into(),
            "line 3 opens a quotation mark that is never closed",
        ),
    ] {
        let refused = parse(&text, Path::new("t.txt")).unwrap_err();
        assert_eq!(refused.to_string(), refusal);
    }
    let longest = parse(&rows(limits::ROWS), Path::new("t.txt")).unwrap();
    assert_eq!(longest.tables[0].table.dice().to_string(), "d10000");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_is_read_can_be_rolled_and_saved(shape in any::<Index>(), edits in edits()) {
        let (path, text, _) = shape.get(&[cases(SHAPES), cases(MARKS)].concat()).clone();
        let file = parse(&mutated_text(&text, &edits), path).unwrap_or_default();
        let catalogue = Catalogue::holding(path, file);
        for table_id in catalogue.matching("") {
            let named = catalogue.table(table_id);
            let rolled = named.table.dice().roll(&mut Roller::new(1, 0)).total;
            prop_assert!(!named.name.is_empty());
            prop_assert!(named.table.row_on(rolled).is_some() || !named.faults().is_empty());
            if let Ok(mut roll) = TableRoll::begin(&catalogue, table_id, 0) {
                let mut further = roll.clone();
                if further.take(rolled, || &catalogue, Dice::highest).is_ok() && further.next().is_some() {
                    roll = further;
                }
                let saved = serde_json::to_string(&roll.save(serde_json::to_string).unwrap()).unwrap();
                let saved = serde_json::from_str(&saved).unwrap();
                let table = |kept: String| Ok(serde_json::from_str(&kept).unwrap());
                prop_assert_eq!(TableRoll::restore(saved, table).unwrap(), roll);
            }
        }
    }
}
