//! What a game brings besides its rules: its data files, its set-up, its importers and its saves.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    choice::Choice,
    form::{Faults, Form},
    log::Log,
    rules::Rules,
};
use crate::tables::{DataFile, DataFolder};

/// What there is to say about a game before any is set up.
pub(crate) struct About {
    /// Its name on the command line and in a session.
    pub word: &'static str,
    pub title: &'static str,
    pub system: &'static str,
    /// "turn" or "round".
    pub turn: &'static str,
    pub checklist: &'static [&'static str],
    /// The key that tells its set-up files from the other games'.
    pub setup_key: &'static str,
    /// Who plays the other game, where games come in pairs.
    pub rival: Option<&'static str>,
    pub quick_start: Option<QuickStart>,
}

/// A way from the home screen into the game that asks one question, and no form.
pub(crate) struct QuickStart {
    pub key: char,
    pub name: &'static str,
    pub about: &'static str,
    pub question: &'static str,
}

/// A position is saved as it serialises.
pub(crate) trait Module: Rules + Serialize + DeserializeOwned {
    /// A set-up file, unchecked.
    type Setup: Debug + Clone + Default + PartialEq + Serialize + DeserializeOwned;
    /// The tables as the session format has them.
    type SavedTables: Serialize + DeserializeOwned;

    const ABOUT: About;
    /// The built-in files that a data folder may replace, `examples/WORD.json` among them.
    const FILES: &[DataFile];

    fn title(_tables: &Self::Tables) -> &str {
        Self::ABOUT.title
    }

    /// The folder's own files, and for the rest the `last` game's tables or the built-in ones.
    fn tables(
        data: &DataFolder,
        last: Option<&Self::Tables>,
        faults: &mut Vec<String>,
    ) -> Self::Tables;

    /// Faults that `tables check` reports in files that a game needs only when it names them.
    fn further_faults(_data: &DataFolder) -> Vec<String> {
        Vec::new()
    }

    /// The settings, then the figures. Faults are numbered by these.
    fn forms(setup: &Self::Setup, tables: &Self::Tables) -> Vec<Form>;

    /// A form for one more figure of each role that has several.
    fn blank_forms(setup: &Self::Setup, tables: &Self::Tables) -> Vec<Form>;

    fn from_forms(forms: &[Form]) -> Self::Setup;

    /// The answers to its [`QuickStart`] question.
    fn quick_setups(_tables: &Self::Tables) -> Vec<(Choice, Self::Setup)> {
        Vec::new()
    }

    /// The game at its first prompt.
    fn start(setup: &Self::Setup, tables: &Self::Tables, log: &mut Log) -> Result<Self, Faults>;

    /// Figures from another tool's file. `None` if it is none that this game knows.
    fn import(
        _file: &ImportFile,
        _data: &DataFolder,
    ) -> Option<anyhow::Result<Imported<Self::Setup>>> {
        None
    }

    /// A position that an earlier format version saved in another shape, in today's.
    fn migrated(_saved: &Value) -> Option<Value> {
        None
    }

    /// Checks structure, never rules: `None` unless every index points at something.
    fn restore(saved: Self, tables: &Self::Tables) -> Option<Self>;

    fn save_tables(tables: &Self::Tables) -> Self::SavedTables;

    /// `None` unless the rules can look up every roll.
    fn restore_tables(saved: Self::SavedTables) -> Option<Self::Tables>;
}

/// A file that a player brought, by what is in it.
pub(crate) enum ImportFile<'a> {
    Zip(&'a [u8]),
    Xml(&'a str),
    /// An object, with the keys at its top.
    Json {
        text: &'a str,
        keys: &'a [String],
    },
}

/// Figures read from a file. They are not checked, and may be only a part of a game.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Imported<S> {
    /// The kind of file: "warband".
    pub source: &'static str,
    pub setup: S,
    /// The same file read as the opposing side, where that says more than each figure can.
    #[serde(skip)]
    pub opposing: Vec<Form>,
    #[serde(flatten)]
    pub doubts: Doubts,
}

/// What the GM should look over before accepting an import.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Doubts {
    pub guessed: Vec<String>,
    pub missing: Vec<String>,
}

impl Doubts {
    pub(crate) fn lines(&self) -> Vec<String> {
        let guessed = self.guessed.iter().map(|line| format!("Guessed: {line}"));
        let missing = self.missing.iter().map(|line| format!("Missing: {line}"));
        guessed.chain(missing).collect()
    }
}
