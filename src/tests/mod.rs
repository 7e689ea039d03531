//! Tests that reach across modules, and a game in a temporary folder for any unit test.

pub(crate) mod mutations;
mod properties;

use std::ops::{Deref, DerefMut};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::{
    Session,
    games::Setup,
    session::{History, Origin},
    tables::{DataFolder, GameKind},
};

/// Seeded, and brief unless `PROPTEST_CASES` asks for more.
pub(crate) fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |asked| asked.parse().unwrap());
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2011),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) struct Bench {
    pub session: Session,
    pub folder: TempDir,
}

impl Bench {
    pub(crate) fn new(kind: GameKind, setup: impl ToString) -> Self {
        let origin = Origin {
            tables: DataFolder::default().tables(kind).unwrap(),
            seed: 1,
            series: Vec::new(),
        };
        let history =
            History::begin(&Setup::parse(kind, &setup.to_string()).unwrap(), origin).unwrap();
        let folder = TempDir::new().unwrap();
        Self {
            session: Session::create(&folder.path().join("game.jsonl"), history).unwrap(),
            folder,
        }
    }

    pub(crate) fn example(kind: GameKind) -> Self {
        Self::new(kind, DataFolder::default().example(kind).unwrap().0)
    }

    pub(crate) fn play(&mut self, lines: &[&str]) {
        for line in lines {
            self.send(line)
                .unwrap_or_else(|error| panic!("`{line}`: {error}"));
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
