//! Adding to a data folder's roll tables, and checking them.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    catalogue::{Catalogue, FOLDER},
    limits,
    named::TableFile,
    read::{Format, read_file},
    rolling::TableRoll,
};
use crate::text::{file, phrase};

/// Every fault in the files under a data folder's `roll-tables`.
pub(crate) fn roll_table_faults(data: &Path) -> Vec<String> {
    let catalogue = Catalogue::open(Some(data));
    catalogue.parse_all();
    let mut faults = catalogue.unreadable();
    for table_id in catalogue.matching("") {
        for fault in catalogue.table(table_id).faults() {
            faults.push(format!("{}: {fault}", catalogue.place(table_id)));
        }
        if let Err(refusal) = TableRoll::begin(&catalogue, table_id, 0) {
            faults.push(refusal.to_string());
        }
    }
    faults
}

/// Copies files into a data folder, and says what each holds. If one is refused, none is copied.
pub(crate) fn add_roll_tables(
    sources: &[PathBuf],
    data: &Path,
    replace: bool,
) -> Result<Vec<String>> {
    let mut copies: HashMap<PathBuf, Vec<u8>> = HashMap::new();
    let mut lines = Vec::new();
    for source in sources {
        let contents = read_file(source)?;
        let bytes = file::read_bytes(source, limits::FILE_BYTES)?;
        let copy = data.join(FOLDER).join(shelved_name(source, &bytes)?);
        ensure!(
            copies.get(&copy).is_none_or(|earlier| *earlier == bytes),
            "two of these files would be {}; rename {}",
            copy.display(),
            source.display()
        );
        let existing = fs::read(&copy).ok();
        ensure!(
            replace || existing.as_ref().is_none_or(|existing| *existing == bytes),
            "{} is taken by a different file. Add --replace to update it, or rename {} \
             to keep both",
            copy.display(),
            source.display()
        );
        lines.extend(summary(&copy, &contents));
        if existing.as_ref() != Some(&bytes) {
            copies.insert(copy, bytes);
        }
    }
    file::make_folder(&data.join(FOLDER))?;
    for (copy, bytes) in copies {
        if replace {
            file::replace(&copy, &bytes)?;
        } else {
            file::write_new(&copy, &bytes)?;
        }
    }
    Ok(lines)
}

fn summary(path: &Path, contents: &TableFile) -> Vec<String> {
    let tables = phrase::count(contents.tables.len(), "table");
    let mut lines = vec![format!("{} holds {tables}:", path.display())];
    for named in &contents.tables {
        lines.push(format!("  {} ({})", named.name, named.table.dice()));
        for fault in named.faults() {
            lines.push(format!("    Fault: {fault}"));
        }
        for note in named.notes() {
            lines.push(format!("    Note: {note}"));
        }
    }
    for fault in &contents.faults {
        lines.push(format!("  Fault: {fault}"));
    }
    for passed_over in &contents.passed_over {
        lines.push(format!("  Passed over: {passed_over}"));
    }
    lines
}

/// A catalogue passes over hidden files, and those with no extension that it knows.
fn shelved_name(source: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let name = source
        .file_name()
        .with_context(|| format!("{} is no file", source.display()))?;
    let name = PathBuf::from(name.to_string_lossy().trim_start_matches('.'));
    Ok(match Format::named(&name) {
        Some(_) => name,
        None => name.with_extension(match Format::of(&file::decode(bytes)?, &name) {
            Format::Markdown => "md",
            Format::Json => "json",
            Format::Sheet | Format::Text => "txt",
        }),
    })
}
