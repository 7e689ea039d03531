//! From a file's drafts to its named tables.

use anyhow::{Result, ensure};

use super::{
    draft::{DraftRow, TableDraft},
    grid::Evidence,
    names, rows, running, verdict,
};
use crate::{
    tables::{
        limits,
        named::{NamedTable, TableFile},
        passage::slug,
    },
    text::Text,
};

/// A long table that its author broke in two, under one title, is one table.
fn joined_across_breaks(drafts: Vec<TableDraft>) -> Vec<TableDraft> {
    let mut joined: Vec<TableDraft> = Vec::new();
    for draft in drafts {
        let start = draft.entries.iter().find_map(DraftRow::span);
        let goes_on = |last: &&mut TableDraft| {
            let end = last.entries.iter().rev().find_map(DraftRow::span);
            end.zip(start)
                .is_some_and(|(end, start)| running::follows(end, start))
                && (draft.stated.is_none() || draft.stated == last.stated)
                && last.setting.titles.starts_with(&draft.setting.titles)
                && last.entries.len() < limits::ROWS
        };
        match joined.last_mut().filter(goes_on) {
            Some(last) => last.entries.extend(draft.entries),
            None => joined.push(draft),
        }
    }
    joined
}

pub(super) fn tables(drafts: Vec<TableDraft>, stem: &str, is_plain: bool) -> Result<TableFile> {
    let mut file = TableFile::default();
    let mut titles = Vec::new();
    for draft in joined_across_breaks(drafts) {
        let line = draft.entries.first().map_or(1, |entry| entry.line);
        let rows::DraftRows {
            rows,
            unread,
            left_out,
        } = rows::gather(draft.entries);
        ensure!(
            rows.len() <= limits::ROWS,
            "line {line}: a table has at most {} rows",
            limits::ROWS
        );
        let unfolded = match draft.evidence {
            Evidence::Listed => rows::unfolded(&rows),
            _ => None,
        };
        let rows = unfolded.unwrap_or(rows);
        match verdict::table(rows, draft.stated, draft.evidence, &draft.setting, is_plain) {
            Some(Ok(table)) => {
                let most = limits::TABLES_IN_A_FILE;
                ensure!(
                    file.tables.len() < most,
                    "line {line}: a file has at most {most} tables"
                );
                let nearest_titles = draft.setting.titles.iter().rev().take(2);
                for anchor in draft.id.iter().chain(nearest_titles) {
                    file.anchors
                        .entry(slug(anchor))
                        .or_insert(file.tables.len());
                }
                file.tables.push(NamedTable {
                    name: Text::default(),
                    line,
                    table,
                    unread,
                    left_out,
                    has_unheaded_weights: draft.has_unheaded_weights,
                });
                titles.push((draft.setting.titles, draft.column));
            }
            Some(Err(why)) if unread.is_empty() => {
                file.faults
                    .push(format!("the table at line {line} is passed over: {why}"));
            }
            Some(Err(_)) => file.faults.extend(unread),
            None if draft.evidence == Evidence::Unheaded => file.faults.extend(unread),
            None => {}
        }
    }
    let titles: Vec<_> = titles
        .iter()
        .map(|(titles, column)| (&titles[..], column.as_ref()))
        .collect();
    for (at, name) in names::distinct(&titles, stem).into_iter().enumerate() {
        file.anchors.insert(slug(&name), at);
        file.tables[at].name = name;
    }
    Ok(file)
}
