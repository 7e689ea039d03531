//! What each table in a file is called.

use std::collections::HashMap;

use super::header::is_unmistakable;
use crate::{
    tables::{notation::first_dice, span::DASHES},
    text::{Text, matching},
};

const ORDERS: [&str; 4] = ["Roll a", "roll a", "Roll", "roll"];

/// A title without its dice or the word "Table": `d100 Omens`, `Omens (d6)`, `Table: Omens`.
fn tidied(title: &str) -> Text {
    let is_mark = |c: char| c.is_whitespace() || DASHES.contains(&c) || ":,#".contains(c);
    let mut name = match title.strip_prefix("Table") {
        Some(rest) if rest.trim_start().starts_with(is_mark) => rest,
        _ => title,
    };
    if let Some((at, _)) = first_dice(name) {
        let (before, after) = (&name[..at.start], &name[at.end..]);
        if !before.contains(char::is_alphanumeric) {
            name = after.trim_start_matches([')', ']']);
        } else if !after.contains(char::is_alphanumeric) {
            let before = before.trim_end();
            let without = |order| before.strip_suffix(order);
            let before = ORDERS.into_iter().find_map(without).unwrap_or(before);
            name = before.trim_end_matches(['(', '[']);
        }
    }
    let name = name.trim_matches(is_mark);
    name.strip_suffix('.')
        .filter(|name| !name.ends_with('.'))
        .unwrap_or(name)
        .into()
}

/// Each table comes with its titles, the nearest last, and any column that tells it from others.
pub(super) fn distinct(tables: &[(&[Text], Option<&Text>)], file: &str) -> Vec<Text> {
    let mut names = Vec::new();
    let mut parents = Vec::new();
    for &(titles, column) in tables {
        let mut titles = titles.iter().rev().map(|title| tidied(title));
        let mut next = || titles.find(|title| !title.is_empty());
        let title = next().unwrap_or_else(|| file.into());
        names.push(match column.map(|column| tidied(column)) {
            Some(column) if !column.is_empty() && !is_unmistakable(&column) && column != title => {
                format!("{title}: {column}").into()
            }
            _ => title,
        });
        parents.push(next());
    }

    let mut parents_of: HashMap<String, Vec<&Option<Text>>> = HashMap::new();
    for (name, parent) in names.iter().zip(&parents) {
        let known = parents_of.entry(matching::fold(name)).or_default();
        if known.len() < 2 && !known.contains(&parent) {
            known.push(parent);
        }
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut distinct = Vec::new();
    for (name, parent) in names.iter().zip(&parents) {
        let name = match parent {
            Some(parent) if parents_of[&matching::fold(name)].len() > 1 => {
                format!("{parent}: {name}")
            }
            _ => name.to_string(),
        };
        let count = uses.entry(matching::fold(&name)).or_default();
        *count += 1;
        match *count {
            1 => distinct.push(name.into()),
            nth => distinct.push(format!("{name} {nth}").into()),
        }
    }
    distinct
}
