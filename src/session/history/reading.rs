//! From a session file's bytes to a history, as far as they can be trusted.

use std::{cell::OnceCell, ops::Range, path::Path};

use anyhow::{Context, anyhow, bail, ensure};
use serde::Deserialize;

use super::{History, Slot, Source};
use crate::{
    limits,
    session::record::{
        FORMAT, Header, ReadRecord, Record, Step, VERSION, {self},
    },
    text::{file, phrase},
};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A line that cannot be read. The steps before it can be recovered.
#[derive(Debug, Clone, thiserror::Error)]
#[error("line {line} is damaged ({cause})")]
pub(crate) struct Damage {
    pub(super) line: usize,
    pub(super) cause: String,
}

/// How much of a file can be built on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Whole {
    pub bytes: u64,
    pub ends_its_line: bool,
}

impl History {
    /// Reads a file without taking its lock, so the game may be open elsewhere.
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let parsed = file::read_bytes(path, limits::SESSION_BYTES).and_then(Self::parse);
        Ok(parsed
            .with_context(|| format!("cannot read {}", path.display()))?
            .0)
    }

    /// The steps before the first damaged line, and that line's fault if there is one.
    pub(crate) fn recover(path: &Path) -> anyhow::Result<(Self, Option<Damage>)> {
        let recover = || {
            let (mut history, _, damage) =
                Self::parse_until_damage(file::read_bytes(path, limits::SESSION_BYTES)?)?;
            let unreadable = (1..=history.slots.len())
                .find_map(|number| Some((number, history.step(number).err()?)));
            history.slots.truncate(
                unreadable
                    .as_ref()
                    .map_or(usize::MAX, |(number, _)| number - 1),
            );
            history.seek(history.cursor.min(history.slots.len()))?;
            anyhow::Ok((history, unreadable.map(|(_, damage)| damage).or(damage)))
        };
        recover().with_context(|| format!("cannot recover {}", path.display()))
    }

    pub(crate) fn is_session(bytes: &[u8]) -> bool {
        lines(bytes)
            .next()
            .is_some_and(|(_, line)| Stamp::of(&bytes[line]).is_some())
    }

    pub(crate) fn parse(bytes: Vec<u8>) -> anyhow::Result<(Self, Whole)> {
        let (mut history, whole, damage) = Self::parse_until_damage(bytes)?;
        damage.map_or(Ok(()), Err)?;
        history.seek(history.cursor)?;
        Ok((history, whole))
    }

    fn parse_until_damage(bytes: Vec<u8>) -> anyhow::Result<(Self, Whole, Option<Damage>)> {
        let mut lines = lines(&bytes);
        let (number, first) = lines.next().context("the file is empty")?;
        let mut history = Self::at_start(read_header(&bytes[first.clone()], number)?);
        let mut changed = (!record::is_sealed(&bytes[first])).then_some(number);
        let mut whole = Whole {
            bytes: bytes.len() as u64,
            ends_its_line: bytes.ends_with(b"\n"),
        };
        let mut damage = None;
        for (number, range) in lines {
            let line = &bytes[range.clone()];
            match history.take_in(line, number, range.clone()) {
                Ok(sealed) => changed = changed.or((!sealed).then_some(number)),
                Err(_) if !bytes[range.end..].contains(&b'\n') => {
                    history.notices.push(format!(
                        "Line {number} was cut short while it was being saved, and is dropped. \
                         Every step before it is here."
                    ));
                    whole = Whole {
                        bytes: range.start as u64,
                        ends_its_line: bytes[..range.start].ends_with(b"\n"),
                    };
                }
                Err(found) => {
                    damage = Some(found);
                    break;
                }
            }
        }
        history
            .notices
            .extend(changed.map(|line| format!("Line {line} has been changed outside tableside. Check that the game is as you left it.")));
        history.loaded = bytes;
        Ok((history, whole, damage))
    }

    /// Returns whether the line is as it was written.
    fn take_in(&mut self, line: &[u8], number: usize, range: Range<usize>) -> Result<bool, Damage> {
        let damaged = |cause: &str| Damage {
            line: number,
            cause: cause.into(),
        };
        let mut slot = Slot {
            line: number,
            source: Source::Loaded(range),
            step: OnceCell::new(),
        };
        if record::is_sealed_step(line) {
            self.append(slot);
            return Ok(true);
        }
        match self.read_record(line, number)? {
            ReadRecord {
                step: Some(step),
                cursor: None,
            } => {
                slot.source = Source::Played(
                    Record::Step(&step)
                        .line()
                        .map_err(|error| damaged(&error.to_string()))?,
                );
                self.append(slot);
            }
            ReadRecord {
                step: None,
                cursor: Some(cursor),
            } if cursor <= self.slots.len() => self.cursor = cursor,
            ReadRecord {
                step: None,
                cursor: Some(_),
            } => return Err(damaged("it points past the last step")),
            _ => return Err(damaged("it is neither a step nor a cursor")),
        }
        Ok(record::is_sealed(line))
    }

    pub(super) fn read_record(&self, line: &[u8], number: usize) -> Result<ReadRecord, Damage> {
        let damaged = |cause| Damage {
            line: number,
            cause,
        };
        let record: ReadRecord =
            serde_json::from_slice(line).map_err(|error| damaged(json_cause(&error)))?;
        let fits = |step: &Step| {
            step.state.kind() == self.header.start.state.kind()
                && step.state.is_sound(self.tables())
        };
        if record.step.as_ref().is_none_or(fits) {
            Ok(record)
        } else {
            Err(damaged("the game in it doesn't hold together".into()))
        }
    }
}

/// The number and the bytes of each line that isn't blank.
fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, Range<usize>)> {
    let mut start = if bytes.starts_with(BYTE_ORDER_MARK) {
        BYTE_ORDER_MARK.len()
    } else {
        0
    };
    let ranges = memchr::memchr_iter(b'\n', bytes)
        .chain([bytes.len()])
        .map(move |end| {
            let begin = std::mem::replace(&mut start, end + 1);
            begin..begin + bytes[begin..end].trim_ascii_end().len()
        });
    (1..).zip(ranges).filter(|(_, range)| !range.is_empty())
}

/// What every version's header begins with.
#[derive(Deserialize)]
struct Stamp {
    format: String,
    version: u64,
}

impl Stamp {
    fn of(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line)
            .ok()
            .filter(|stamp: &Self| stamp.format == FORMAT)
    }
}

fn read_header(line: &[u8], number: usize) -> anyhow::Result<Header> {
    let error = match serde_json::from_slice::<Header>(line) {
        Ok(header) if &*header.format == FORMAT && header.version == VERSION => {
            let sound = header.tables.are_whole(header.start.state.kind())
                && header.start.state.is_sound(&header.tables);
            ensure!(
                sound,
                "line {number} is damaged (the game in it doesn't hold together)"
            );
            return Ok(header);
        }
        Ok(_) => "it has no known format version".into(),
        Err(error) => json_cause(&error),
    };
    if let Some(Stamp { version, .. }) = Stamp::of(line).filter(|stamp| stamp.version > VERSION) {
        bail!(
            "line {number} says that it is format version {version}, from a newer tableside; \
             this one reads up to version {VERSION}"
        );
    }
    Err(match memchr::memmem::find(line, FORMAT.as_bytes()) {
        Some(_) => anyhow!("line {number} is damaged ({error})"),
        None => anyhow!(
            "line {number} is not the start of a tableside session (to play a set-up file, see `tableside new --help`)"
        ),
    })
}

fn json_cause(error: &serde_json::Error) -> String {
    phrase::brief(
        &file::plain_words(error)
            .replace("at line 1 column", "at column")
            .replace("the file ends", "it ends"),
    )
}
