//! A table of figures in CSV or Markdown, for a scenario's form.

use anyhow::{Result, bail};

use super::{
    board::Kind,
    cells::stat,
    columns::{is_blank_cell, is_key_of},
    definition::Scenario,
    read::first_grid,
    setup::{ProfileSetup, ScenarioSetup},
};
use crate::{
    play::{Doubts, Imported, form::Named},
    text::{Text, as_typed, matching, phrase},
};

/// `None` if it has no header with a column that the scenario's figures have.
pub(crate) fn figures_in_table(
    text: &str,
    scenario: &Scenario,
) -> Option<Result<Imported<ScenarioSetup>>> {
    let text = as_typed(text);
    let mut keys = scenario.cell_names(Kind::Figure);
    keys.extend(["tags", "items"]);
    let key_of = |header: &Text| {
        let bare = header.split('(').next().unwrap_or_default().trim();
        keys.iter()
            .copied()
            .find(|key| is_key_of(header, key) || is_key_of(bare, key))
    };
    let fits = |rows: &Vec<Vec<Text>>| {
        rows.first()
            .is_some_and(|header| header.iter().any(|cell| key_of(cell).is_some()))
    };
    let sheets = [b',', b';', b'\t']
        .into_iter()
        .map(|delimiter| separated(&text, delimiter));
    let rows = first_grid(&text, &fits)
        .into_iter()
        .chain(sheets)
        .find(fits)?;
    let (header, rows) = rows.split_first()?;
    let columns: Vec<Option<&str>> = header.iter().map(key_of).collect();
    let name = matching::exact("name", header).unwrap_or(0);
    Some(read_rows(rows, name, &columns, scenario).map(|figures| {
        let mut doubts = Doubts::default();
        let unused =
            (0..header.len()).filter(|&column| column != name && columns[column].is_none());
        let unused = unused.map(|column| {
            format!(
                "the scenario has no column {}, so it is left out.",
                header[column]
            )
        });
        doubts.guessed.extend(unused);
        let lacking = scenario.figure_columns.numbers.iter();
        let lacking = lacking.filter(|own| !own.hidden && !columns.contains(&Some(&own.name)));
        doubts
            .missing
            .extend(lacking.map(|own| format!("{}, which starts at 0.", own.name)));
        Imported {
            source: "table",
            setup: ScenarioSetup {
                sides: scenario.has_sides().then(Vec::new),
                figures: Some(figures),
                ..ScenarioSetup::default()
            },
            opposing: Vec::new(),
            doubts,
        }
    }))
}

fn separated(text: &str, delimiter: u8) -> Vec<Vec<Text>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records
        .map(|record| record.iter().map(Text::from).collect())
        .collect()
}

fn read_rows(
    rows: &[Vec<Text>],
    name: usize,
    columns: &[Option<&str>],
    scenario: &Scenario,
) -> Result<Vec<Named<ProfileSetup>>> {
    let mut figures = Vec::new();
    for row in rows
        .iter()
        .filter(|row| row.iter().any(|cell| !cell.is_empty()))
    {
        let mut figure = ProfileSetup::from(row.get(name).cloned().unwrap_or_default());
        for (index, (cell, key)) in row.iter().zip(columns).enumerate() {
            let Some(key) = key.filter(|_| index != name && !is_blank_cell(cell)) else {
                continue;
            };
            let listed = || {
                cell.split(',')
                    .map(Text::from)
                    .filter(|own| !own.is_empty())
                    .collect()
            };
            if scenario
                .figure_columns
                .numbers
                .iter()
                .any(|own| *own.name == *key)
            {
                match stat(cell, key) {
                    Ok(number) => figure.cells.put(key, number),
                    Err(refusal) => {
                        bail!("In the row of {}: {refusal}", phrase::brief(&figure.name))
                    }
                }
            } else if key == "tags" {
                figure.tags = listed();
            } else if key == "items" {
                figure.items = listed();
            } else {
                figure.cells.put(key, cell);
            }
        }
        figures.push(Named(figure));
    }
    let most = crate::limits::FIGURES;
    if !(1..=most).contains(&figures.len()) {
        bail!(
            "The table has {} rows, and a game takes 1 to {most}.",
            figures.len()
        );
    }
    Ok(figures)
}
