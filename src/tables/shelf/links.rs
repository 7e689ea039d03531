//! Which table a link leads to.

use std::{collections::HashMap, sync::OnceLock};

use super::{Shelf, Shelfmark};
use crate::tables::passage::{Address, slug};

/// Each half is made when a link first needs it.
#[derive(Debug, Default)]
pub(super) struct LinkIndex {
    files: OnceLock<HashMap<String, Vec<usize>>>,
    tables: OnceLock<HashMap<String, Vec<Shelfmark>>>,
}

impl Shelf {
    /// A table in the same file comes first, then a file of that name, then a table in any file.
    pub(in crate::tables) fn resolve(&self, from: Shelfmark, to: &Address) -> Option<Shelfmark> {
        let Some(note) = &to.note else {
            return self.anchored(from.volume, to.part.as_ref()?);
        };
        let mut files = self.files_called(note).to_vec();
        let folder = |file: usize| self.volumes[file].path.parent();
        files.sort_by_key(|&file| (file != from.volume, folder(file) != folder(from.volume)));
        if let Some(part) = &to.part {
            return files.iter().find_map(|&file| self.anchored(file, part));
        }
        if let Some(mark) = self.anchored(from.volume, note) {
            return Some(mark);
        }
        let candidates = match files.first() {
            Some(&file) => match self.anchored(file, note) {
                Some(mark) => vec![mark],
                None => self.marks(file).collect(),
            },
            None => self.tables_called(note).to_vec(),
        };
        candidates
            .first()
            .copied()
            .filter(|_| candidates.len() == 1)
    }

    fn anchored(&self, volume: usize, anchor: &str) -> Option<Shelfmark> {
        let table = self.volumes[volume].contents().anchored(anchor)?;
        Some(Shelfmark { volume, table })
    }

    fn files_called(&self, name: &str) -> &[usize] {
        let files = self.index.files.get_or_init(|| {
            let mut files: HashMap<_, Vec<_>> = HashMap::new();
            for (at, volume) in self.volumes.iter().enumerate() {
                files.entry(slug(&volume.stem())).or_default().push(at);
            }
            files
        });
        files.get(name).map_or(&[], Vec::as_slice)
    }

    fn tables_called(&self, name: &str) -> &[Shelfmark] {
        let tables = self.index.tables.get_or_init(|| {
            self.parse_all();
            let mut tables: HashMap<_, Vec<_>> = HashMap::new();
            for mark in (0..self.volumes.len()).flat_map(|volume| self.marks(volume)) {
                tables
                    .entry(slug(&self.table(mark).name))
                    .or_default()
                    .push(mark);
            }
            tables
        });
        tables.get(name).map_or(&[], Vec::as_slice)
    }
}
