//! Which table a link leads to, and whether following links can ever end.

use std::{collections::HashMap, path::Path, sync::OnceLock};

use super::{Catalogue, TableId, listed_file::ListedFile};
use crate::{
    refusal::{Result, require},
    tables::{
        limits,
        link::{Address, Link, LinkKind, slug},
        passage::{Part, Passage},
        read::Format,
        roll_table::RollTable,
    },
    text::phrase,
};

/// Each part is made when a link first needs it.
#[derive(Debug, Default)]
pub(super) struct LinkIndex {
    files: OnceLock<HashMap<String, Vec<usize>>>,
    tables: OnceLock<HashMap<String, Vec<TableId>>>,
    documents: OnceLock<HashMap<String, TableId>>,
}

/// A table, and its rows or the one column of them that a link wants.
type Target<'a> = (TableId, &'a RollTable<Passage>);

impl Catalogue {
    /// Where a link in one of the catalogue's [files](Self::file) leads. That file may have gone.
    pub(in crate::tables) fn follow(&self, path: &str, link: &Link) -> Option<Target<'_>> {
        let stem = Path::new(path).file_stem().unwrap_or_default();
        let mut namesakes = self.files_called(&slug(&stem.to_string_lossy())).iter();
        let from = namesakes.find(|&&file| self.path_of(file) == path);
        self.target(from.copied(), link)
    }

    /// A note for each of a table's links that is meant to be rolled, and can't be.
    pub(crate) fn broken_links(&self, table_id: TableId) -> Vec<String> {
        let mut notes = Vec::new();
        for ranged in self.table(table_id).table.rows() {
            for part in ranged.row.every_part() {
                if let Part::Link(link) = part
                    && link.kind != LinkKind::Mention
                    && self.target(Some(table_id.file), link).is_none()
                {
                    let (span, label) = (ranged.span, phrase::brief(&link.title()));
                    notes.push(format!("on {span}, no table is found for \"{label}\""));
                }
            }
        }
        notes
    }

    /// Refuses a table on which every roll leads to another, for ever.
    pub(in crate::tables) fn require_an_end(&self, first: TableId) -> Result {
        // Only these can be endless. A table beyond the search has the benefit of the doubt.
        let mut always_linking: HashMap<TableId, Vec<Vec<TableId>>> = HashMap::new();
        let mut to_search = vec![first];
        while always_linking.len() < limits::TABLES_SEARCHED
            && let Some(table_id) = to_search.pop()
        {
            if !always_linking.contains_key(&table_id)
                && let Some(rows) = self.links_of_every_row(table_id)
            {
                to_search.extend(rows.iter().flatten());
                always_linking.insert(table_id, rows);
            }
        }
        while always_linking.contains_key(&first) {
            let ends = |row: &Vec<TableId>| row.iter().all(|to| !always_linking.contains_key(to));
            let ending = always_linking
                .iter()
                .filter(|(_, rows)| rows.iter().any(ends));
            let ending: Vec<_> = ending.map(|(&table_id, _)| table_id).collect();
            require!(
                !ending.is_empty(),
                "{}: its links loop, so a roll would never end.",
                self.place(first)
            );
            for table_id in ending {
                always_linking.remove(&table_id);
            }
        }
        Ok(())
    }

    /// The tables that each row leads to, unless some row leads to none.
    fn links_of_every_row(&self, table_id: TableId) -> Option<Vec<Vec<TableId>>> {
        let rows = self.table(table_id).table.rows();
        if rows.iter().any(|row| row.row.links().next().is_none()) {
            return None;
        }
        let mut targets = Vec::new();
        for ranged in rows {
            let whole = ranged.row.links().filter(|link| link.column.is_none());
            let table_ids = whole.filter_map(|link| self.resolve(Some(table_id.file), &link.to));
            targets.push(
                Some(table_ids.collect::<Vec<_>>()).filter(|table_ids| !table_ids.is_empty())?,
            );
        }
        Some(targets)
    }

    fn target(&self, from: Option<usize>, link: &Link) -> Option<Target<'_>> {
        let table_id = self.resolve(from, &link.to)?;
        let Some(header) = &link.column else {
            return Some((table_id, &self.table(table_id).table));
        };
        // Tables that stand side by side are one block.
        let is_in_block = |other: &TableId| self.table(*other).id == self.table(table_id).id;
        let mut block = self.table_ids(table_id.file).filter(is_in_block);
        block.find_map(|table_id| Some((table_id, self.table(table_id).column(header)?)))
    }

    /// A table in the same file comes first, then a file of that name, then a table in any file.
    fn resolve(&self, from: Option<usize>, to: &Address) -> Option<TableId> {
        if let Some(id) = &to.document {
            let near = from.and_then(|file| self.identified(file, id));
            if let Some(table_id) = near.or_else(|| self.document(id)) {
                return Some(table_id);
            }
        }
        let within = |file: usize| match &to.block {
            Some(block) => self.identified(file, block),
            None => self.anchored(file, to.heading.as_ref()?),
        };
        let Some(note) = &to.note else {
            return within(from?);
        };
        let mut files = self.files_called(note).to_vec();
        let folder = |file: Option<usize>| self.files[file?].path.parent();
        files.sort_by_key(|&file| (Some(file) != from, folder(Some(file)) != folder(from)));
        if to.block.is_some() || to.heading.is_some() {
            return files.into_iter().find_map(within);
        }
        if let Some(table_id) = from.and_then(|from| self.anchored(from, note)) {
            return Some(table_id);
        }
        let candidates = match files.first() {
            Some(&file) => match self.anchored(file, note) {
                Some(table_id) => vec![table_id],
                None => self.table_ids(file).collect(),
            },
            None => self.tables_called(note).to_vec(),
        };
        candidates
            .first()
            .copied()
            .filter(|_| candidates.len() == 1)
    }

    fn anchored(&self, file: usize, anchor: &str) -> Option<TableId> {
        let table = self.files[file].contents().anchored(anchor)?;
        Some(TableId { file, table })
    }

    fn identified(&self, file: usize, id: &str) -> Option<TableId> {
        let table = self.files[file].contents().identified(id)?;
        Some(TableId { file, table })
    }

    fn document(&self, id: &str) -> Option<TableId> {
        let documents = self.index.documents.get_or_init(|| {
            let is_json = |file: &ListedFile| Format::named(&file.path) == Some(Format::Json);
            self.parse_where(is_json);
            let files = (0..self.files.len()).filter(|&at| is_json(&self.files[at]));
            let table_ids = files.rev().flat_map(|file| self.table_ids(file));
            let identified = |table_id| Some((self.table(table_id).id.clone()?, table_id));
            table_ids.filter_map(identified).collect()
        });
        documents.get(id).copied()
    }

    fn files_called(&self, name: &str) -> &[usize] {
        let files = self.index.files.get_or_init(|| {
            let mut files: HashMap<_, Vec<_>> = HashMap::new();
            for (at, file) in self.files.iter().enumerate() {
                files.entry(slug(&file.stem())).or_default().push(at);
            }
            files
        });
        files.get(name).map_or(&[], Vec::as_slice)
    }

    fn tables_called(&self, name: &str) -> &[TableId] {
        let tables = self.index.tables.get_or_init(|| {
            self.parse_all();
            let mut tables: HashMap<_, Vec<_>> = HashMap::new();
            for table_id in (0..self.files.len()).flat_map(|file| self.table_ids(file)) {
                tables
                    .entry(slug(&self.table(table_id).name))
                    .or_default()
                    .push(table_id);
            }
            tables
        });
        tables.get(name).map_or(&[], Vec::as_slice)
    }
}
