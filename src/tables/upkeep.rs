//! Adding to a data folder's roll tables, and checking them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{
    limits,
    read::{Format, read_file},
    rolling::TableRoll,
    shelf::{FOLDER, Shelf},
};
use crate::text::{file, phrase};

/// Every fault in the files under a data folder's `roll-tables`.
pub(crate) fn roll_table_faults(data: &Path) -> Vec<String> {
    let shelf = Shelf::open(Some(data));
    shelf.parse_all();
    let mut faults = shelf.unreadable();
    for mark in shelf.matching("") {
        for fault in shelf.table(mark).faults() {
            faults.push(format!("{}: {fault}", shelf.place(mark)));
        }
        if let Err(refusal) = TableRoll::begin(&shelf, mark, 0) {
            faults.push(refusal.to_string());
        }
    }
    faults
}

/// Copies files into a data folder, and says what each holds. If one is refused, none is copied.
pub(crate) fn add_roll_tables(sources: &[PathBuf], data: &Path) -> Result<Vec<String>> {
    let mut copies: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    let mut lines = Vec::new();
    for source in sources {
        let contents = read_file(source)?;
        let bytes = file::read_bytes(source, limits::FILE_BYTES)?;
        let copy = data.join(FOLDER).join(shelved_name(source, &bytes)?);
        let earlier = copies.iter().find(|(path, _)| *path == copy);
        let existing = earlier
            .map(|(_, bytes)| bytes.clone())
            .or_else(|| fs::read(&copy).ok());
        ensure!(
            existing.as_ref().is_none_or(|existing| *existing == bytes),
            "{} is taken by a different file, and is never overwritten; rename {}",
            copy.display(),
            source.display()
        );
        let tables = phrase::count(contents.tables.len(), "table");
        lines.push(format!("{} holds {tables}:", copy.display()));
        for named in &contents.tables {
            lines.push(format!("  {} ({})", named.name, named.table.dice()));
            for fault in named.faults() {
                lines.push(format!("    Fault: {fault}"));
            }
        }
        for fault in &contents.faults {
            lines.push(format!("  Fault: {fault}"));
        }
        if existing.is_none() {
            copies.push((copy, bytes));
        }
    }
    file::make_folder(&data.join(FOLDER))?;
    for (copy, bytes) in copies {
        file::write_new(&copy, &bytes)?;
    }
    Ok(lines)
}

/// A shelf passes over hidden files, and those with no extension that it knows.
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
