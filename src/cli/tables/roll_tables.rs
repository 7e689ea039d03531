//! `tableside tables show` and `tableside tables roll`.

use std::{
    mem::take,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

use crate::{
    dice::{Roller, Total, seed_or_fresh},
    tables::{
        Catalogue, Drawn, NamedTable, Passage, Ranged, RollTable, TableRoll, read::read_file,
    },
    text::phrase,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  tableside tables roll marsh.md weather --face 7")]
pub(crate) struct RollOnTable {
    /// A Markdown, CSV, text or Foundry file
    file: PathBuf,
    /// Any unique part of the table's name, if the file has several
    name: Vec<String>,
    /// What your own dice show
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    face: Option<String>,
    /// Makes the roll repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn show(path: &Path, json: bool) -> Result<Vec<String>> {
    let mut file = read_file(path)?;
    let (faults, passed_over) = (take(&mut file.faults), take(&mut file.passed_over));
    let catalogue = Catalogue::around(path, file);
    let with_notes = |table_id| {
        let named = catalogue.table(table_id);
        (
            named,
            [named.notes(), catalogue.broken_links(table_id)].concat(),
        )
    };
    let tables = catalogue.first_file().map(with_notes);
    if json {
        let tables: Value = tables.map(table_json).collect();
        let all = json!({"tables": tables, "faults": faults, "passed_over": passed_over});
        return Ok(vec![all.to_string()]);
    }
    let mut paragraphs: Vec<_> = tables.map(table_lines).collect();
    let mut rest: Vec<_> = faults.iter().map(|it| format!("Fault: {it}.")).collect();
    rest.extend(passed_over.iter().map(|it| format!("Passed over: {it}.")));
    if !rest.is_empty() {
        paragraphs.push(rest);
    }
    Ok(paragraphs.join(&String::new()))
}

fn table_lines((named, notes): (&NamedTable, Vec<String>)) -> Vec<String> {
    let mut lines = vec![format!("{} ({})", named.name, named.table.dice())];
    let rows = named.table.rows();
    let widths = rows.iter().map(|row| row.span.to_string().len());
    let width = widths.max().unwrap_or(0);
    for Ranged { span, row } in rows {
        lines.push(format!("  {span:>width$}  {}", row.text()));
    }
    lines.extend(named.faults().iter().map(|it| format!("Fault: {it}.")));
    lines.extend(notes.iter().map(|note| format!("Note: {note}.")));
    lines
}

fn table_json((named, notes): (&NamedTable, Vec<String>)) -> Value {
    let row = |Ranged { span, row }: &Ranged<Passage>| {
        let text = row.text();
        json!({"low": span.low, "high": span.high, "text": text})
    };
    json!({
        "name": named.name,
        "dice": named.table.dice().to_string(),
        "rows": named.table.rows().iter().map(row).collect::<Value>(),
        "faults": named.faults(),
        "notes": notes,
    })
}

pub(super) fn roll(args: RollOnTable) -> Result<Vec<String>> {
    let catalogue = Catalogue::around(&args.file, read_file(&args.file)?);
    let table_id = catalogue.find_in_first(&args.name.join(" "))?;
    let mut face = match &args.face {
        Some(typed) => Some(read_face(&catalogue.table(table_id).table, typed)?),
        None => None,
    };
    let mut roller = Roller::new(seed_or_fresh(args.seed)?, 0);

    let mut roll = TableRoll::begin(&catalogue, table_id, 0)?;
    while let Some((next, _)) = roll.next() {
        let rolled = face
            .take()
            .unwrap_or_else(|| next.table.dice().roll(&mut roller).total);
        roll.take(rolled, || &catalogue, |dice| dice.roll(&mut roller).total)?;
    }
    let results = roll.results();
    if args.json {
        Ok(vec![roll_json(&results).to_string()])
    } else {
        Ok(results.iter().map(Drawn::to_string).collect())
    }
}

/// What the dice can show, or a total that only a modifier brings to its row.
fn read_face(table: &RollTable<Passage>, typed: &str) -> Result<Total> {
    let has_row = |total: &Total| table.rows().iter().any(|row| row.span.covers(*total));
    match (table.dice().read(typed), typed.parse().ok().filter(has_row)) {
        (Some(Ok(throw)), _) => Ok(throw.total),
        (_, Some(total)) => Ok(total),
        (Some(Err(refusal)), None) => Err(refusal.into()),
        (None, None) => Err(anyhow!(
            "--face takes a number, not \"{}\"",
            phrase::brief(typed)
        )),
    }
}

/// The first table's row, followed by what its links gave.
fn roll_json(results: &[Drawn]) -> Value {
    let mut rows = results.iter().filter(|drawn| drawn.row.is_some());
    let Some(first) = rows.next() else {
        return Value::Null;
    };
    let mut text = first.text().unwrap_or_default().to_string();
    for linked in rows {
        text += &format!(" > {linked}");
    }
    json!({"table": first.table, "total": first.total, "text": text})
}
