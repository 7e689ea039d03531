//! One file of a catalogue, which is read and parsed at most once.

use std::{borrow::Cow, path::PathBuf, sync::OnceLock};

use crate::tables::{named::TableFile, read};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Folder,
    BuiltIn,
    /// The tables of the game in play.
    Game,
}

#[derive(Debug)]
pub(super) struct ListedFile {
    pub path: PathBuf,
    pub source: Source,
    pub text: OnceLock<Result<Cow<'static, str>, String>>,
    pub contents: OnceLock<TableFile>,
    /// Its tables' full names, in the spelling that they are searched in.
    pub folded_names: OnceLock<Vec<String>>,
}

impl ListedFile {
    pub(super) fn at(path: PathBuf) -> Self {
        Self {
            path,
            source: Source::Folder,
            text: OnceLock::new(),
            contents: OnceLock::new(),
            folded_names: OnceLock::new(),
        }
    }

    pub(super) fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    fn text(&self) -> &Result<Cow<'static, str>, String> {
        let read = || read::text_of(&self.path).map(Cow::from);
        self.text
            .get_or_init(|| read().map_err(|error| format!("{error:#}")))
    }

    pub(super) fn contents(&self) -> &TableFile {
        let parse =
            |text: &Cow<str>| read::parse(text, &self.path).map_err(|error| format!("{error:#}"));
        self.contents.get_or_init(|| {
            if self.is_other_database() {
                return TableFile::default();
            }
            let parsed = self.text().as_ref().map_err(String::clone).and_then(parse);
            parsed.unwrap_or_else(|fault| TableFile {
                faults: vec![fault],
                ..TableFile::default()
            })
        })
    }

    /// Foundry's packs share their extension with files such as `Thumbs.db`.
    fn is_other_database(&self) -> bool {
        let is_json = || self.text().as_ref().is_ok_and(|text| text.starts_with('{'));
        self.path.extension().is_some_and(|it| it == "db") && !is_json()
    }

    /// False only if no table in it can have all these words in its name.
    pub(super) fn may_name(&self, words: &[&str]) -> bool {
        if words.is_empty() || self.contents.get().is_some() {
            return true;
        }
        let text = self.text().as_deref().unwrap_or("").to_ascii_lowercase();
        let path = self.path.to_string_lossy().to_ascii_lowercase();
        words
            .iter()
            .all(|word| text.contains(word) || path.contains(word))
    }
}
