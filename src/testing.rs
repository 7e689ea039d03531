//! A game in a temporary folder, for the unit tests.

use std::ops::{Deref, DerefMut};

use tempfile::TempDir;

use crate::{
    Session,
    rules::Setup,
    session::{History, Origin},
    tables::{DataFolder, GameKind},
};

pub(crate) struct Bench {
    pub session: Session,
    pub folder: TempDir,
}

impl Bench {
    pub(crate) fn new(kind: GameKind, setup: impl ToString) -> Self {
        let origin = Origin { tables: DataFolder::default().tables(kind).unwrap(), seed: 1, series: Vec::new() };
        let history = History::begin(&Setup::parse(kind, &setup.to_string()).unwrap(), origin).unwrap();
        let folder = TempDir::new().unwrap();
        Self { session: Session::create(&folder.path().join("game.jsonl"), history).unwrap(), folder }
    }

    pub(crate) fn example(kind: GameKind) -> Self {
        Self::new(kind, DataFolder::default().example(kind).unwrap().0)
    }

    pub(crate) fn play(&mut self, lines: &[&str]) {
        for line in lines {
            self.send(line).unwrap_or_else(|error| panic!("`{line}`: {error}"));
        }
    }
}

impl Deref for Bench {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Bench {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
