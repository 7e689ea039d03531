//! The user's own folders: sessions, the lists of recent games and campaigns, and their tables.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use etcetera::{BaseStrategy, choose_base_strategy};

use crate::{
    limits,
    platform::{System, paths},
    text::{file, phrase},
};

const MOST_REMEMBERED: usize = 20;
/// Lists the sessions that were played outside the sessions folder.
const REMEMBERED: &str = "recent.txt";
/// Lists the sessions and campaigns that were taken off the home screen.
const FORGOTTEN: &str = "forgotten.txt";
/// Lists the folders that were opened as campaigns.
const CAMPAIGNS: &str = "campaigns.txt";

/// The folder that a file is in.
pub(crate) fn folder_of(file: &Path) -> &Path {
    let named = file.parent().filter(|folder| *folder != Path::new(""));
    named.unwrap_or(Path::new("."))
}

/// The first of the numbered names, from `first` on, that no file has.
pub(crate) fn unused_name(first: usize, named: impl Fn(usize) -> PathBuf) -> Result<PathBuf> {
    let mut paths = (first..first + 100_000).map(named);
    paths
        .find(|path| !path.exists())
        .context("the folder is full")
}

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
        unused_name(1, |number| {
            self.sessions.join(format!("{stem}-{number}.jsonl"))
        })
    }

    fn read_list(&self, name: &str) -> Vec<PathBuf> {
        let path = self.sessions.join(name);
        // A list is often missing, and an error may take the time to capture a backtrace.
        if !path.exists() {
            return Vec::new();
        }
        let text = file::read_text(&path, limits::DOCUMENT_BYTES).unwrap_or_default();
        text.lines().map(PathBuf::from).collect()
    }

    fn write_list(&self, name: &str, list: &[PathBuf]) -> Result<()> {
        let lines = list.iter().map(|path| format!("{}\n", path.display()));
        file::make_folder(&self.sessions)?;
        file::replace(
            &self.sessions.join(name),
            lines.collect::<String>().as_bytes(),
        )
    }

    /// Puts a session on the home screen. Losing the list loses no game, so failure is ignored.
    pub(crate) fn remember(&self, session: &Path) {
        let _ = self.restore(session);
        let mut list = self.read_list(REMEMBERED);
        if session.parent() == Some(&self.sessions) || list.iter().any(|known| known == session) {
            return;
        }
        list.insert(0, session.to_owned());
        list.truncate(MOST_REMEMBERED);
        let _ = self.write_list(REMEMBERED, &list);
    }

    /// Puts a campaign first on the home screen. Failure is ignored, as for a session.
    pub(crate) fn remember_campaign(&self, folder: &Path) {
        let _ = self.restore(folder);
        let mut list = self.read_list(CAMPAIGNS);
        list.retain(|known| known != folder);
        list.insert(0, folder.to_owned());
        list.truncate(MOST_REMEMBERED);
        let _ = self.write_list(CAMPAIGNS, &list);
    }

    /// Their folders, the last opened first.
    pub(crate) fn campaigns(&self) -> Vec<PathBuf> {
        let (mut folders, forgotten) = (self.read_list(CAMPAIGNS), self.read_list(FORGOTTEN));
        folders.retain(|folder| folder.is_dir() && !forgotten.contains(folder));
        folders
    }

    /// Takes a session or a campaign off the home screen until it is restored or played. Its file stays.
    pub(crate) fn forget(&self, session: &Path) -> Result<()> {
        let mut list = self.read_list(FORGOTTEN);
        list.retain(|known| known != session);
        list.push(session.to_owned());
        self.write_list(FORGOTTEN, &list)
    }

    /// Undoes [`Self::forget`].
    pub(crate) fn restore(&self, session: &Path) -> Result<()> {
        let mut list = self.read_list(FORGOTTEN);
        let Some(place) = list.iter().position(|known| known == session) else {
            return Ok(());
        };
        list.remove(place);
        self.write_list(FORGOTTEN, &list)
    }

    /// Sessions, the last played first.
    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        let mut sessions = self.read_list(REMEMBERED);
        for entry in fs::read_dir(&self.sessions).into_iter().flatten().flatten() {
            let path = entry.path();
            if path.extension().is_some_and(|ending| ending == "jsonl") {
                sessions.push(path);
            }
        }
        let forgotten = self.read_list(FORGOTTEN);
        let mut dated = Vec::new();
        for path in sessions {
            if !forgotten.contains(&path)
                && let Ok(played) = fs::metadata(&path).and_then(|file| file.modified())
            {
                dated.push((played, path));
            }
        }
        dated.sort_by(|a, b| b.cmp(a));
        dated.into_iter().map(|(_, path)| path).collect()
    }

    /// A path as it was typed, or dropped onto the terminal.
    pub(crate) fn typed(&self, typed: &str) -> PathBuf {
        // A quote or a backslash can be part of a real name.
        let literal = self.with_home(typed.trim());
        if literal.exists() {
            return literal;
        }
        self.with_home(&paths::unquoted(typed, System::CURRENT))
    }

    fn with_home(&self, path: &str) -> PathBuf {
        match paths::below_home(path, System::CURRENT) {
            Some(rest) => self.home.join(rest),
            None => path.into(),
        }
    }

    /// The folder, with its last separator, and the name in a typed or dropped path.
    pub(crate) fn split_typed(typed: &str) -> (String, String) {
        let path = paths::unquoted(typed, System::CURRENT);
        let (folder, name) = paths::split(&path, System::CURRENT);
        (folder.to_owned(), name.to_owned())
    }

    pub(crate) fn shown(&self, path: &Path) -> String {
        match path.strip_prefix(&self.home) {
            Ok(rest) => {
                let names = rest.iter().map(|name| name.display());
                format!("~/{}", phrase::joined(names, "/"))
            }
            Err(_) => path.display().to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn places_in(home: &TempDir) -> Places {
        Places {
            sessions: home.path().join("games"),
            own_tables: home.path().join("data"),
            home: home.path().to_owned(),
        }
    }

    #[test]
    fn a_forgotten_game_is_kept_and_comes_back_when_restored_or_played() {
        let home = TempDir::new().unwrap();
        let places = places_in(&home);
        let (inside, outside) = (places.new_session("a").unwrap(), home.path().join("b"));
        for session in [&inside, &outside] {
            fs::write(session, "game").unwrap();
            places.remember(session);
        }
        for (session, other) in [(&inside, &outside), (&outside, &inside)] {
            places.forget(session).unwrap();
            places.forget(session).unwrap();
            assert_eq!(places.recent(), [other.as_path()]);
            assert!(session.exists());
            places.restore(session).unwrap();
            assert_eq!(places.recent().len(), 2);
            places.forget(session).unwrap();
            places.remember(session);
            assert_eq!(places.recent().len(), 2);
        }
    }

    #[test]
    fn a_path_is_found_as_shown_or_dropped() {
        let home = TempDir::new().unwrap();
        let places = places_in(&home);
        let path = places.sessions.join("old band (2).ros");
        assert_eq!(places.shown(&path), "~/games/old band (2).ros");
        assert_eq!(places.typed(&places.shown(&path)), path);
        assert_eq!(places.typed(&format!("\"{}\" ", path.display())), path);
        let (folder, name) = Places::split_typed("'~/old games/band (2).ros' ");
        assert_eq!([folder, name], ["~/old games/", "band (2).ros"]);
    }

    #[test]
    #[cfg(unix)]
    fn a_real_name_keeps_its_backslash() {
        let home = TempDir::new().unwrap();
        let path = home.path().join(r"a\b");
        fs::write(&path, "").unwrap();
        assert_eq!(places_in(&home).typed(r"~/a\b"), path);
    }
}
