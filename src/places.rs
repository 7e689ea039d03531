//! The user's own folders: sessions, the list of recent games, and their tables.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use etcetera::{BaseStrategy, choose_base_strategy};

use crate::{limits, text::file};

const MOST_REMEMBERED: usize = 20;

#[derive(Debug, Clone)]
pub(crate) struct Places {
    /// Where sessions go when no file is named.
    pub sessions: PathBuf,
    /// The data folder that is used without a flag.
    pub own_tables: PathBuf,
    pub home: PathBuf,
}

impl Places {
    pub(crate) fn find() -> Result<Self> {
        let base = choose_base_strategy().context("cannot find your home folder")?;
        Ok(Self {
            sessions: base.data_dir().join("tableside"),
            own_tables: base.config_dir().join("tableside").join("data"),
            home: base.home_dir().to_owned(),
        })
    }

    /// An unused name in the sessions folder, which is made if need be.
    pub(crate) fn new_session(&self, stem: &str) -> Result<PathBuf> {
        file::make_folder(&self.sessions)?;
        (1..100_000)
            .map(|number| self.sessions.join(format!("{stem}-{number}.jsonl")))
            .find(|path| !path.exists())
            .context("the sessions folder is full")
    }

    fn remembered(&self) -> Vec<PathBuf> {
        let list = file::read_text(&self.sessions.join("recent.txt"), limits::DOCUMENT_BYTES)
            .unwrap_or_default();
        list.lines().map(PathBuf::from).collect()
    }

    /// Keeps a session that lives elsewhere on the home screen. Losing the list loses no game, so failure is ignored.
    pub(crate) fn remember(&self, session: &Path) {
        if session.parent() == Some(&self.sessions) {
            return;
        }
        let mut list = self.remembered();
        if list.iter().any(|known| known == session) {
            return;
        }
        list.insert(0, session.to_owned());
        let text: String = list
            .iter()
            .take(MOST_REMEMBERED)
            .map(|path| format!("{}\n", path.display()))
            .collect();
        let _ = fs::create_dir_all(&self.sessions)
            .and_then(|()| fs::write(self.sessions.join("recent.txt"), text));
    }

    /// Sessions, the last played first.
    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        let here = fs::read_dir(&self.sessions)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let sessions = here
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "jsonl")
            })
            .chain(self.remembered());
        let mut dated: Vec<_> = sessions
            .filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path)))
            .collect();
        dated.sort_by(|a, b| b.cmp(a));
        dated.into_iter().map(|(_, path)| path).collect()
    }

    /// A path as it was typed, or dropped onto the terminal.
    pub(crate) fn typed(&self, typed: &str) -> PathBuf {
        let typed = typed.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
        typed
            .strip_prefix("~/")
            .map_or_else(|| PathBuf::from(&typed), |rest| self.home.join(rest))
    }

    pub(crate) fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.home).map_or_else(
            |_| path.display().to_string(),
            |rest| format!("~/{}", rest.display()),
        )
    }
}
