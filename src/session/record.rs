//! The lines of a session file. `docs/files.md` describes the format.

use serde::{Deserialize, Serialize};

use crate::{
    games::Game,
    play::{Entry, Standing},
    tables::{Tables, is_default},
    text::{Text, phrase},
};

pub(crate) const FORMAT: &str = "tableside-session";
pub(crate) const VERSION: u64 = 1;

const SEAL_KEY: &[u8] = b",\"crc\":\"";
/// The key, eight hex digits, a quote and the closing brace.
const SEAL_BYTES: usize = SEAL_KEY.len() + 10;

/// The first line.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    pub format: Text,
    pub version: u64,
    pub seed: u64,
    /// As the GM gave it. Play never reads it: the game is in `start`.
    pub setup: Box<serde_json::value::RawValue>,
    pub tables: Tables,
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Vec<EarlierGame>,
    pub start: Step,
}

/// What a new game takes besides its set-up.
#[derive(Debug, Clone)]
pub(crate) struct Origin {
    pub tables: Tables,
    pub seed: u64,
    pub series: Vec<EarlierGame>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct EarlierGame {
    pub standings: Vec<Standing>,
}

/// One accepted line, and where it left the game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub line: Text,
    pub log: Vec<Entry>,
    #[serde(default)]
    pub counts: Counts,
    pub state: Game,
}

/// Running figures up to and including a step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Counts {
    /// The game's rolls, typed and ruled ones too.
    pub rolls: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub tray_rolls: u64,
    /// The number of the latest step that was a note.
    #[serde(skip_serializing_if = "is_default")]
    pub last_note: Option<usize>,
}

impl Step {
    pub(crate) fn summary(&self) -> String {
        let telling = self
            .log
            .iter()
            .rfind(|entry| entry.headline.is_some())
            .or(self.log.first());
        match telling {
            Some(entry) => phrase::brief(&entry.to_string()),
            None if self.line.is_empty() => "the default".into(),
            None => self.line.to_string(),
        }
    }
}

/// A line after the header, to be written.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Record<'a> {
    Step(&'a Step),
    /// Undo, redo or rewind: how many steps now stand.
    Cursor(usize),
}

/// A line after the header, as read.
#[derive(Deserialize)]
pub(crate) struct ReadRecord {
    pub step: Option<Step>,
    pub cursor: Option<usize>,
}

impl Record<'_> {
    pub(crate) fn line(&self) -> anyhow::Result<Vec<u8>> {
        sealed(self)
    }
}

/// An object as one line, with a checksum of the rest as its last key.
pub(crate) fn sealed(object: &impl Serialize) -> anyhow::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(object)?;
    line.pop();
    let crc = crc32fast::hash(&line);
    line.extend(SEAL_KEY.iter().chain(format!("{crc:08x}\"}}\n").as_bytes()));
    Ok(line)
}

/// Whether a line, without its ending, is byte for byte as it was written.
pub(crate) fn is_sealed(line: &[u8]) -> bool {
    let (body, seal) = line.split_at(line.len().saturating_sub(SEAL_BYTES));
    let digits = seal
        .strip_prefix(SEAL_KEY)
        .and_then(|rest| str::from_utf8(rest.strip_suffix(b"\"}")?).ok());
    digits.is_some_and(|digits| u32::from_str_radix(digits, 16) == Ok(crc32fast::hash(body)))
}

pub(crate) fn is_sealed_step(line: &[u8]) -> bool {
    line.starts_with(b"{\"step\":") && is_sealed(line)
}
