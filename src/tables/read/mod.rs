//! The one reader of tables: Markdown, CSV, TSV, text and Foundry's JSON.
//!
//! A file is cut into [`TableDraft`]s, which are its numbered rows with what stands round them.
//! Those that prove to be roll tables are then given their dice and their names.

mod address;
mod assembly;
mod blocks;
mod cells;
mod chances;
mod column;
mod draft;
mod enricher;
mod foreign;
mod format;
mod formula;
mod foundry;
mod grid;
mod header;
mod html;
mod html_tags;
mod inline;
mod lines;
mod markdown;
mod names;
mod page;
mod plain;
mod prose;
mod roller;
mod rows;
mod running;
mod second_die;
mod shape;
mod size;
mod tabular;
#[cfg(test)]
mod tests;
mod upright;
mod verdict;
mod weights;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

pub(super) use self::format::{Format, text_of};
use self::{
    cells::Cells,
    draft::Found,
    format::{is_markup, why_none},
};
pub(crate) use self::{
    draft::{Content, DraftCell, DraftRow, Stance, TableDraft, is_sentence},
    grid::ResultCells,
    header::is_result_header,
    shape::table_in_grid,
    tabular::column_letter,
};
use super::named::{NamedTable, PassedOver, TableFile};
use crate::text::as_typed;

const MOST_PASSED_OVER_SHOWN: usize = 20;

/// The roll tables of a file that must hold some.
pub(crate) fn read_file(path: &Path) -> Result<TableFile> {
    let read = || {
        let text = text_of(path)?;
        let file = parse(&text, path)?;
        if file.tables.is_empty() {
            ensure!(file.faults.is_empty(), "{}", file.faults.join(";\n  "));
            let mut why = why_none(&text).to_owned();
            for passed_over in file.passed_over.iter().take(MOST_PASSED_OVER_SHOWN) {
                why += &format!(".\n  Passed over: {passed_over}");
            }
            bail!("{why}");
        }
        Ok(file)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Every run of numbered rows in a text of unknown kind, whether or not it makes a table.
pub(crate) fn drafts(text: &str) -> Result<Vec<TableDraft>> {
    let text = as_typed(text);
    size::check_lines(&text)?;
    size::check_dice(&text)?;
    Ok(read_plain(&text)?.drafts)
}

/// A spreadsheet's export if a delimiter makes as many rows as the lines do alone.
fn read_plain(text: &str) -> Result<Found> {
    let lines = lines::of_text(text);
    let is_drawn = lines
        .iter()
        .any(|line| line.source.starts_with('|') || cells::is_rule(&line.source));
    let is_running_row = |line: &&lines::TextLine| {
        running::row_start(&line.source)
            .is_some_and(|(_, _, words)| words.contains(char::is_alphabetic))
    };
    if !is_drawn && let Some((delimiter, rows)) = Cells::best_delimiter(text) {
        let sampled = lines.iter().take(cells::RECORDS_SAMPLED);
        // Some tables in a text may have tabs after their ranges, and others spaces.
        let is_spaced = |(line, written): &(&lines::TextLine, &str)| {
            !written.contains('\t') && is_running_row(line)
        };
        let spaced = lines.iter().zip(text.lines()).filter(is_spaced);
        let is_mixed = delimiter == b'\t' && spaced.count() > 1;
        if !is_mixed && rows.len() >= sampled.filter(is_running_row).count() {
            return page::read_sheet(&Cells::separated(text, delimiter)?);
        }
    }
    page::read(&lines, true)
}

/// The roll tables in a file's text, which may be none.
pub(super) fn parse(text: &str, path: &Path) -> Result<TableFile> {
    let text = as_typed(text);
    let format = Format::of(&text, path);
    if format != Format::Json {
        size::check_lines(&text)?;
    }
    size::check_dice(&text)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let found = match format {
        Format::Json => foundry::drafts(&text)?.into(),
        Format::Markdown if !text.lines().any(may_be_of_a_table) => Found::default(),
        Format::Markdown => page::read(&markdown::lines(&text), false)?,
        _ if is_markup(&text) => Found::default(),
        _ if foreign::needs_inspiration_pad(&text, path) => bail!(
            "it seems to be for Inspiration Pad, whose weights and calls are not read; write each row with its range, as in \"1-5 copper\""
        ),
        Format::Sheet | Format::Text => match foreign::language(&text, path) {
            Some(language) => return rows_among(language, &text, &stem),
            None => rows_or_lists(&text, format)?,
        },
    };
    assembly::tables(found, &stem, format != Format::Markdown)
}

/// In a format that we don't read, only lines such as `1-3: Rain` mean what they seem to.
fn rows_among(language: &str, text: &str, stem: &str) -> Result<TableFile> {
    let file = assembly::tables(page::read(&lines::of_text(text), true)?, stem, true)?;
    let is_sound = |named: &NamedTable| named.table.rows().len() > 1 && named.faults().is_empty();
    ensure!(
        !file.tables.is_empty() && file.tables.iter().all(is_sound),
        "it seems to be {language}, which is not read; save its tables as Markdown, CSV or text"
    );
    Ok(file)
}

/// The numbered rows of a sheet or a text, or else its lists of one result a line.
fn rows_or_lists(text: &str, format: Format) -> Result<Found> {
    if !weights::are_in(text) {
        let mut found = read_plain(text)?;
        if !is_unnumbered(&found.drafts, text, format) {
            if found.drafts.is_empty() && found.passed_over.is_empty() {
                let message = page::NO_RANGES.into();
                found.passed_over.push(PassedOver { line: 1, message });
            }
            return Ok(found);
        }
    }
    let mut lines = lines::of_text(text);
    if format == Format::Sheet {
        for line in &mut lines {
            line.unquote();
        }
    }
    Ok(plain::lists(&lines, text).into())
}

/// Most notes in a vault have no row and no title with dice, and need no parsing.
fn may_be_of_a_table(line: &str) -> bool {
    let start = line.trim_start_matches(['>', ' ']);
    if start.starts_with(['^', '<']) || cells::is_rule(start) {
        return true;
    }
    let Some(digit) = line.bytes().position(|byte| byte.is_ascii_digit()) else {
        return false;
    };
    let is_sentence = digit > 1 && line.starts_with(char::is_alphabetic);
    !is_sentence
        || line.contains('|')
        || line.starts_with("Table")
        || line.trim_end().ends_with(')')
        || prose::has_rows_run_together(line)
}

/// Whether a file has one result a line, though a few of them may begin with a number.
fn is_unnumbered(drafts: &[TableDraft], text: &str, format: Format) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let separators: &[char] = if format == Format::Sheet {
        &[',', ';', '\t']
    } else {
        &['\t']
    };
    let is_split = |line: &&str| !line.starts_with('"') && line.trim_end().contains(separators);
    let count = lines().count();
    let is_numbered = |draft: &TableDraft| {
        let spans: Vec<_> = draft.spans();
        draft.evidence != grid::Evidence::Listed
            || spans
                .windows(2)
                .any(|pair| running::follows(pair[0], pair[1]))
            || spans.iter().any(|span| span.low <= 1 && !span.is_single())
            || 2 * spans.len() > count
    };
    !drafts.iter().any(is_numbered) && 2 * lines().filter(is_split).count() <= count
}
