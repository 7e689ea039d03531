//! From a session file to a history.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{History, load};
use crate::{
    games::Tables,
    limits,
    session::{
        convert,
        format::{self, DamagedLine, Findings, Header, Journal, Kept, Unread},
    },
    text::{Text, file},
};

impl History {
    /// Reads a file without taking its lock, so the game may be open elsewhere.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::reader()(path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Reads one file after another, and parses only once the tables that they have in common.
    pub(crate) fn reader() -> impl FnMut(&Path) -> Result<Self> {
        let mut known = KnownTables::default();
        move |path| {
            let bytes = file::read_bytes(path, limits::SESSION_BYTES)?;
            Self::parse_with(bytes, &mut |header| known.load(header))
        }
    }

    /// The steps before the first damaged line, for a new file, and that line's fault if any.
    pub(crate) fn recover(path: &Path) -> Result<(Self, Option<DamagedLine>)> {
        file::read_bytes(path, limits::SESSION_BYTES)
            .and_then(Self::salvage)
            .with_context(|| format!("cannot recover {}", path.display()))
    }

    pub(crate) fn is_session(bytes: &[u8]) -> bool {
        format::is_session(bytes)
    }

    /// Whether a text has the word that marks a session, however damaged the rest is.
    pub(crate) fn is_signed(text: &str) -> bool {
        text.contains(Header::FORMAT)
    }

    pub(crate) fn parse(bytes: Vec<u8>) -> Result<Self> {
        Self::parse_with(bytes, &mut convert::load_tables)
    }

    fn parse_with(bytes: Vec<u8>, load_tables: LoadTables) -> Result<Self> {
        let (journal, tables, findings) = index(bytes, load_tables)?;
        if let Some(damage) = findings.damage {
            return Err(damage.into());
        }
        let mut history = Self::at_cursor(journal, &tables)?;
        history.notices = notices(&findings);
        Ok(history)
    }

    fn salvage(bytes: Vec<u8>) -> Result<(Self, Option<DamagedLine>)> {
        let (mut journal, tables, findings) = index(bytes, &mut convert::load_tables)?;
        let mut damage = journal.keep_sound_steps(&|_, _| Ok(())).err();
        // Loading every position of a long game is slow, and only an edit can have spoilt one.
        let cursor = journal.cursor();
        if findings.changed.is_some() || load(&mut journal, cursor, &tables).is_err() {
            damage = journal
                .keep_sound_steps(&inspection(&tables))
                .err()
                .or(damage);
        }
        let mut copy = Self::at_cursor(journal, &tables)?.copy()?;
        copy.notices.extend(notices(&findings));
        Ok((copy, damage.or(findings.damage)))
    }
}

type LoadTables<'a> = &'a mut dyn FnMut(&Header) -> Result<Tables, String>;

/// The tables of the sessions read so far, after their game's word and their text. Parsing them is
/// most of the work of reading a session, and a campaign's games have few between them.
#[derive(Default)]
struct KnownTables(Vec<(Text, String, Tables)>);

impl KnownTables {
    fn load(&mut self, header: &Header) -> Result<Tables, String> {
        let saved = header.tables.get();
        let mut known = self.0.iter();
        if let Some((.., tables)) =
            known.rfind(|(game, text, _)| *game == header.game && text == saved)
        {
            return Ok(tables.clone());
        }
        let tables = convert::load_tables(header)?;
        self.0
            .push((header.game.clone(), saved.to_owned(), tables.clone()));
        Ok(tables)
    }
}

fn index(bytes: Vec<u8>, load_tables: LoadTables) -> Result<(Journal, Tables, Findings)> {
    let unread = Unread::new(bytes)?;
    let tables = load_tables(unread.header()).map_err(|cause| unread.bad_header(cause))?;
    let (journal, findings) = unread.read(&inspection(&tables))?;
    Ok((journal, tables, findings))
}

fn inspection(tables: &Tables) -> impl Fn(&Value, &Kept) -> Result<(), String> {
    move |position, kept| convert::load_position(position, tables, kept).map(drop)
}

fn notices(findings: &Findings) -> Vec<String> {
    let mut notices = Vec::new();
    if let Some(line) = findings.torn {
        notices.push(format!(
            "Line {line} was cut short while it was being saved, and is dropped. \
             Every step before it is here."
        ));
    }
    if let Some(line) = findings.changed {
        notices.push(format!(
            "Line {line} has been changed outside tableside. Check that the game is as you left it."
        ));
    }
    notices
}
