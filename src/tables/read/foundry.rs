//! A RollTable as Foundry VTT exports it.

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::{
    draft::{Content, DraftRow, TableDraft},
    grid::Evidence,
    inline,
};
use crate::{
    dice::{Dice, Total},
    tables::{limits, notation::first_dice, passage::Passage, span::Span},
    text::{file, phrase},
};

/// None if the JSON is something else. A list of tables is a compendium's export.
pub(super) fn drafts(text: &str) -> Result<Vec<TableDraft>> {
    let json: Value = file::parse_json(text)?;
    let tables = json
        .as_array()
        .map_or(std::slice::from_ref(&json), Vec::as_slice);
    let tables = tables.iter().filter(|table| is_table(table));
    tables.map(draft).collect()
}

fn is_table(json: &Value) -> bool {
    let is_result = |result: &Value| {
        ["range", "weight"]
            .iter()
            .any(|key| result.get(key).is_some())
    };
    let results = json["results"].as_array();
    results.is_some_and(|results| json.get("formula").is_some() || results.iter().any(is_result))
}

fn number(json: &Value) -> Option<Total> {
    let number = json
        .as_f64()
        .or_else(|| json.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0 && number.abs() < 1e9).then_some(number as Total)
}

fn draft(table: &Value) -> Result<TableDraft> {
    let results = table["results"].as_array().map_or(&[][..], Vec::as_slice);
    ensure!(
        results.len() <= limits::ROWS,
        "a table has at most {} rows",
        limits::ROWS
    );
    let mut rows: Vec<(Span, Passage)> = Vec::new();
    for (place, result) in (1..).zip(results) {
        let after = rows.last().map_or(0, |(span, _)| span.high);
        let span = match [0, 1].map(|end| number(&result["range"][end])) {
            [Some(low), Some(high)] => Span::new(low, high),
            _ if result["range"].as_array().is_none_or(Vec::is_empty) => {
                Span::new(after + 1, after + number(&result["weight"]).unwrap_or(1))
            }
            _ => bail!("result {place}: its range is not two whole numbers"),
        };
        rows.push((span, passage(result)));
    }
    // An export keeps no order, and Foundry draws all the results that share a range.
    rows.sort_by_key(|(span, _)| span.low);
    rows.dedup_by(|(span, more), (earlier, row)| {
        let is_shared = span == earlier;
        if is_shared {
            row.append("; ", std::mem::take(more));
        }
        is_shared
    });
    let entry = |(line, (span, row))| DraftRow {
        line,
        content: Content::row(span, row, false),
    };
    let mut draft = TableDraft::new(Evidence::Declared, (1..).zip(rows).map(entry).collect());
    draft.stated = dice(table["formula"].as_str().unwrap_or(""))?;
    if let Some(name) = table["name"].as_str() {
        draft.setting.titles.push(name.into());
    }
    Ok(draft)
}

fn dice(formula: &str) -> Result<Option<Dice>> {
    let tight = formula.replace(['(', ')', ' '], "").replace("1d", "d");
    if formula.trim().is_empty() {
        return Ok(None);
    } else if ["d6*10+d6", "10*d6+d6", "d6+d6*10"].contains(&&*tight) {
        return Ok(Some("d66".parse()?));
    }
    // `1d20 + @abilities.cha.mod` takes its modifier from a character.
    let own = first_dice(formula)
        .filter(|_| formula.contains('@'))
        .map(|(_, dice)| dice);
    match formula.parse().ok().or(own) {
        Some(dice) => Ok(Some(dice)),
        None => bail!(
            "its formula, \"{}\", is not dice that can be rolled here",
            phrase::brief(formula)
        ),
    }
}

/// Up to version 12 a result has a `text`, and after it a `name` and a `description`.
fn passage(result: &Value) -> Passage {
    let text = |key: &str| result[key].as_str().unwrap_or("").trim();
    let name = Some(text("name")).filter(|name| !name.is_empty());
    let body = Some(text("description")).filter(|body| !body.is_empty());
    let (name, body) = match (name, body) {
        (None, None) => (text("text"), ""),
        _ => (name.unwrap_or(""), body.unwrap_or("")),
    };
    let kinds = ["documentCollection", "collection", "documentUuid"];
    let mut passage = inline::html(name);
    if kinds.iter().any(|key| text(key).contains("RollTable")) {
        let link = inline::table_link(&passage.text());
        passage = Passage::default();
        passage.push(link);
    }
    let body = inline::html(body);
    if !passage.is_empty()
        && body.text().starts_with(&*passage.text())
        && passage.links().count() == 0
    {
        return body;
    }
    passage.append(": ", body);
    passage
}
