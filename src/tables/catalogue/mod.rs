//! Every roll table on offer: the built-in ones, and those in a folder.
//!
//! Opening a catalogue only lists its files. Each is read when it is first wanted, and parsed only
//! if it has the words that are looked for, so that a large vault costs little.

mod links;
mod listed_file;
mod search;
#[cfg(test)]
mod tests;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use walkdir::{DirEntry, WalkDir};

use self::{
    links::LinkIndex,
    listed_file::{ListedFile, Source},
};
use super::{
    limits,
    named::{NamedTable, TableFile},
    passage::Part,
    read::Format,
    roll_table::RollTable,
};
use crate::text::{Text, phrase};

const FILES_READ_AT_ONCE: usize = 100;
const FILES_READ_FOR_A_SEARCH: usize = 250;

/// Within a data folder.
pub(crate) const FOLDER: &str = "roll-tables";

/// Each with its name in [`FOLDER`]. A GM's file of that name replaces it.
pub(crate) const BUILT_IN: [(&str, &str); 2] = [
    (
        "frostgrave.md",
        include_str!("../../../data/roll-tables/frostgrave.md"),
    ),
    ("odnd.md", include_str!("../../../data/roll-tables/odnd.md")),
];

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    root: PathBuf,
    files: Vec<ListedFile>,
    /// What could not even be listed.
    unlisted: Vec<String>,
    index: LinkIndex,
}

/// A table's place in its catalogue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TableId {
    file: usize,
    table: usize,
}

impl Catalogue {
    /// The built-in tables, after those of the data folder if there is one.
    pub(crate) fn open(data: Option<&Path>) -> Self {
        let folder = data
            .map(|data| data.join(FOLDER))
            .filter(|folder| folder.exists());
        let mut catalogue =
            folder.map_or_else(Self::default, |folder| Self::of(&folder, usize::MAX));
        for (name, text) in BUILT_IN {
            let replacement = catalogue.root.join(name);
            let is_replacement = |file: &ListedFile| file.path == replacement;
            if !catalogue.files.iter().any(is_replacement) {
                catalogue.files.push(ListedFile {
                    source: Source::BuiltIn,
                    text: Ok(text.into()).into(),
                    ..ListedFile::at(name.into())
                });
            }
        }
        catalogue
    }

    /// With a game's own tables in front, where they win a name that others share.
    pub(crate) fn led_by(mut self, own: Vec<(Text, RollTable<Text>)>) -> Self {
        let mut contents = TableFile::default();
        for (name, table) in own {
            contents.tables.push(NamedTable::plain(name, table));
        }
        let file = ListedFile {
            source: Source::Game,
            contents: contents.into(),
            ..ListedFile::at(PathBuf::new())
        };
        self.files.insert(0, file);
        self
    }

    /// Which of the game's own tables it is, if it is one.
    pub(crate) fn own_index(&self, table_id: TableId) -> Option<usize> {
        (self.files[table_id.file].source == Source::Game).then_some(table_id.table)
    }

    /// One file's tables, first, and then the files that its links may mean: those in its vault or
    /// its `roll-tables`, or else those beside it and one folder down.
    pub(crate) fn around(path: &Path, contents: TableFile) -> Self {
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let is_top = |folder: &&Path| folder.ends_with(FOLDER) || folder.join(".obsidian").is_dir();
        let mut rows = contents.tables.iter().flat_map(|named| named.table.rows());
        let is_far = |part: &Part| matches!(part, Part::Link(link) if link.to.is_far());
        if !rows.any(|row| row.row.every_part().any(is_far)) {
            return Self::holding(&whole, contents);
        }
        let mut catalogue = match whole.ancestors().skip(1).find(is_top) {
            Some(top) => Self::of(top, usize::MAX),
            None => Self::of(whole.parent().unwrap_or(&whole), 2),
        };
        catalogue.files.retain(|file| file.path != whole);
        catalogue
            .files
            .splice(..0, Self::holding(&whole, contents).files);
        catalogue
    }

    pub(super) fn holding(path: &Path, contents: TableFile) -> Self {
        let file = ListedFile {
            contents: contents.into(),
            ..ListedFile::at(path.to_owned())
        };
        Self {
            root: path.parent().unwrap_or(path).to_owned(),
            files: vec![file],
            ..Self::default()
        }
    }

    fn of(root: &Path, depth: usize) -> Self {
        let mut catalogue = Self {
            root: root.to_owned(),
            ..Self::default()
        };
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(root).follow_links(true).max_depth(depth);
        for (seen, entry) in walk.into_iter().filter_entry(is_shown).enumerate() {
            match entry {
                _ if seen > limits::FILES => {
                    let (root, most) = (root.display(), limits::FILES);
                    catalogue
                        .unlisted
                        .push(format!("{root}: only its first {most} files are read"));
                    break;
                }
                Ok(entry)
                    if entry.file_type().is_file() && Format::named(entry.path()).is_some() =>
                {
                    catalogue.files.push(ListedFile::at(entry.into_path()));
                }
                Ok(_) => {}
                // A link back to a folder above leads only to files that are listed already.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    let path = error.path().unwrap_or(root).display();
                    let why = error
                        .io_error()
                        .map(ToString::to_string)
                        .unwrap_or_default();
                    catalogue.unlisted.push(format!("{path}: {why}"));
                }
            }
        }
        catalogue
            .files
            .sort_unstable_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        catalogue
    }

    pub(crate) fn table(&self, table_id: TableId) -> &NamedTable {
        &self.files[table_id.file].contents().tables[table_id.table]
    }

    /// Its file within the folder, such as `wilds/marsh.md`, or `built in`.
    pub(crate) fn origin(&self, table_id: TableId) -> Text {
        match self.files[table_id.file].source {
            Source::Folder => self.file(table_id).into(),
            Source::BuiltIn => "built in".into(),
            Source::Game => "this game".into(),
        }
    }

    /// The same for a built-in table too, and as it is spelled on disk.
    pub(super) fn file(&self, table_id: TableId) -> String {
        self.path_of(table_id.file)
    }

    fn path_of(&self, file: usize) -> String {
        let path = &self.files[file].path;
        let within = path.strip_prefix(&self.root).unwrap_or(path);
        phrase::joined(within.iter().map(|part| part.to_string_lossy()), "/")
    }

    /// The tables of the file that the catalogue is [around](Self::around).
    pub(crate) fn first_file(&self) -> impl Iterator<Item = TableId> + use<> {
        self.table_ids(0)
    }

    /// What tells it from a table of the same name in another file: `Weather (wilds/marsh.md)`.
    pub(crate) fn full_name(&self, table_id: TableId) -> String {
        format!("{} ({})", self.table(table_id).name, self.origin(table_id))
    }

    fn table_ids(&self, file: usize) -> impl Iterator<Item = TableId> + use<> {
        let tables = self.files[file].contents().tables.len();
        (0..tables).map(move |table| TableId { file, table })
    }

    /// Reads every file, on every core.
    pub(crate) fn parse_all(&self) {
        self.parse_where(|_| true);
    }

    /// Reads every file before it is wanted: a few at once, and many on a thread that stops when
    /// the catalogue is dropped.
    pub(crate) fn read_ahead(catalogue: &Arc<Self>) {
        if catalogue.files.len() <= FILES_READ_AT_ONCE {
            return catalogue.parse_all();
        }
        let (count, catalogue) = (catalogue.files.len(), Arc::downgrade(catalogue));
        // If no thread can be had, each file is parsed when it is looked at.
        let _ = thread::Builder::new().spawn(move || {
            for file in 0..count {
                let Some(catalogue) = catalogue.upgrade() else {
                    return;
                };
                catalogue.folded_names(file);
            }
        });
    }

    /// Whether so few files are left to read that a search of them all is quick.
    pub(crate) fn is_nearly_read(&self) -> bool {
        let is_unread = |file: &&ListedFile| file.contents.get().is_none();
        self.files.iter().filter(is_unread).count() <= FILES_READ_FOR_A_SEARCH
    }

    fn parse_where(&self, is_wanted: impl Fn(&ListedFile) -> bool + Sync) {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let parse = |first: usize| {
            let share = self.files.iter().skip(first).step_by(cores);
            for file in share.filter(|file| is_wanted(file)) {
                file.contents();
            }
        };
        thread::scope(|scope| {
            for first in 1..cores {
                // If no thread can be had, its share is parsed when it is looked at.
                let _ = thread::Builder::new().spawn_scoped(scope, move || parse(first));
            }
            parse(0);
        });
    }

    /// A line for each file or table that could not be read, among those looked at so far.
    pub(crate) fn unreadable(&self) -> Vec<String> {
        self.faults_under(Path::new(""))
    }

    /// The same, with each file's path given from the catalogue's folder.
    pub(crate) fn unreadable_in_brief(&self) -> Vec<String> {
        self.faults_under(&self.root)
    }

    fn faults_under(&self, folder: &Path) -> Vec<String> {
        let mut faults = self.unlisted.clone();
        for ListedFile { path, contents, .. } in &self.files {
            let Some(contents) = contents.get() else {
                continue;
            };
            for fault in &contents.faults {
                let file = path.strip_prefix(folder).unwrap_or(path);
                faults.push(format!("{}: {fault}", file.display()));
            }
        }
        faults
    }

    /// `marsh.md, line 6 (Marsh weather)`.
    pub(super) fn place(&self, table_id: TableId) -> String {
        let NamedTable { name, line, .. } = self.table(table_id);
        let path = &self.files[table_id.file].path;
        let file = path.strip_prefix(&self.root).unwrap_or(path).display();
        match Format::named(path) {
            _ if self.own_index(table_id).is_some() => name.to_string(),
            Some(Format::Json) => format!("{file} ({name})"),
            _ => format!("{file}, line {line} ({name})"),
        }
    }
}
