//! A game in progress: its history, undo, and the file that holds them.

mod command;
mod convert;
mod file;
mod format;
mod history;
mod line;
mod origin;
mod position;
mod queries;
mod reminders;
mod response;
mod response_reader;
mod stepping;
mod table_call;
mod table_rolls;
mod tray;
mod verbs;

use std::path::{Path, PathBuf};

use anyhow::Context;

pub(crate) use self::{
    command::{Applied, Command, Query, Step},
    format::DamagedLine,
    history::History,
    line::Line,
    origin::{EarlierGame, Origin},
    position::Position,
    response::Response,
    response_reader::ResponseReader,
    table_call::TableCall,
    table_rolls::PendingTable,
    tray::TrayRoll,
};
use self::{
    file::{LockedFile, SessionFile},
    format::SavedStep,
    stepping::Stepping,
};
use crate::{
    games::Game,
    play::Prompt,
    refusal::{self, Refusal, refusal, require},
    text::Text,
};

/// A session file, open for play. No other program can write to it until this is dropped.
///
/// ```
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("friday.json");
/// # std::fs::copy("tests/frozen/v1/sessions/field.move.jsonl", &path)?;
/// let mut session = tableside::Session::open(&path)?;
/// assert_eq!(session.prompt().id(), "field.move");
///
/// let reply = session.send("13")?;
/// assert_eq!(reply.log(), ["d20 13 (typed): The field drifts 7\"."]);
/// # Ok(())
/// # }
/// ```
pub struct Session {
    history: History,
    file: SessionFile,
    /// The data folder whose roll tables are on offer, beside the built-in ones.
    data: Option<PathBuf>,
}

/// What an accepted line had to say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reply {
    log: Vec<String>,
}

impl Reply {
    /// The lines that it added to the log, or the answer to a question such as `recap`.
    pub fn log(&self) -> &[String] {
        &self.log
    }
}

/// Why a session could not be opened, or a line could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The line made no sense here, and changed nothing.
    #[error("{0}")]
    Refused(String),
    /// The file could not be read or written. A step that was not saved is kept, and is tried
    /// again with the next.
    #[error("{0}")]
    File(String),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.to_string())
    }
}

fn file_error(error: anyhow::Error) -> Error {
    Error::File(format!("{error:#}"))
}

impl Session {
    /// Opens a session that `tableside new` or the full-screen program made.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load(path.as_ref()).map_err(file_error)
    }

    /// What the game is waiting on.
    pub fn prompt(&self) -> Prompt {
        self.position().prompt()
    }

    /// Plays one line-mode command. On success it is on disk.
    pub fn send(&mut self, line: &str) -> Result<Reply, Error> {
        let log = match self.position().read(line)? {
            Line::Query(query) => {
                return Ok(Reply {
                    log: query.answer(&self.history),
                });
            }
            Line::Command(command) => self.apply(command, line.into())?.lines(),
        };
        self.save().map_err(file_error)?;
        Ok(Reply { log })
    }

    /// `typed` is the line that it was read from, if any. Show the outcome only after `save`.
    pub(crate) fn apply(&mut self, command: Command, typed: Text) -> refusal::Result<Applied> {
        let cursor = self.history.cursor();
        match command {
            Command::Undo => self.move_to(cursor.checked_sub(1).ok_or(Refusal::NothingToUndo)?),
            Command::Redo if self.history.can_redo() => self.move_to(cursor + 1),
            Command::Redo => Err(Refusal::NothingToRedo),
            Command::Rewind(step) => {
                require!(
                    step < cursor,
                    "Rewind to an earlier step: this is step {cursor}."
                );
                self.move_to(step)
            }
            Command::Step(step) => {
                let Stepping {
                    position,
                    counts,
                    log,
                    ..
                } = Stepping::after(&self.history, step, self.data.as_deref())?;
                let step = SavedStep {
                    line: typed,
                    log: log.entries.clone(),
                    counts,
                };
                self.history
                    .push(step, position)
                    .map_err(|error| refusal!("That step can't be kept: {error:#}."))?;
                Ok(Applied::Stepped {
                    entries: log.entries,
                    announcement: log.announcement,
                })
            }
        }
    }

    fn move_to(&mut self, to: usize) -> refusal::Result<Applied> {
        let from = self.history.cursor();
        let outcome = match (self.history.summary(to.max(from)), from.abs_diff(to)) {
            (Some(summary), 1) if to < from => Applied::Undone(summary),
            (Some(summary), 1) => Applied::Redone(summary),
            (_, steps) => Applied::Rewound { steps, to },
        };
        self.history
            .move_to(to)
            .map_err(|damage| refusal!("That step can't be read: {damage}."))?;
        Ok(outcome)
    }

    pub(crate) fn load(path: &Path) -> anyhow::Result<Self> {
        let open = || {
            let (locked, bytes) = LockedFile::open(path)?;
            let history = History::parse(bytes)?;
            let file = locked.resume(history.contents());
            anyhow::Ok(Self {
                history,
                file,
                data: None,
            })
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    /// Writes a history to a file that must not exist yet, and opens it.
    pub(crate) fn create(path: &Path, history: History) -> anyhow::Result<Self> {
        Ok(Self {
            file: SessionFile::create(path, history.contents())?,
            history,
            data: None,
        })
    }

    /// Writes whatever is not on disk yet. Fails, even with nothing to write, if the file has been
    /// deleted, replaced or changed.
    pub(crate) fn save(&mut self) -> anyhow::Result<()> {
        self.file
            .save(self.history.contents())
            .with_context(|| format!("cannot save to {}", self.path().display()))
    }

    /// Carries on in a new file. It gets the whole game, unless the history has a notice after.
    pub(crate) fn save_as(&mut self, path: &Path) -> anyhow::Result<()> {
        let copy = Self::create(path, self.history.copy()?)?;
        (self.history, self.file) = (copy.history, copy.file);
        Ok(())
    }

    /// Nothing in it is read until a table is wanted.
    pub(crate) fn offer_tables_of(&mut self, data: Option<PathBuf>) {
        self.data = data;
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// A number that changes with every step, undo and redo.
    pub(crate) fn revision(&self) -> usize {
        self.history.contents().bytes.len()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn game(&self) -> &Game {
        self.history.game()
    }

    pub(crate) fn position(&self) -> &Position {
        self.history.position()
    }
}
