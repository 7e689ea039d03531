//! Every step of a game and the cursor among them, read from a session file's bytes.

use std::{borrow::Cow, cell::OnceCell, ops::Range, path::Path};

use anyhow::{Context, anyhow, bail, ensure};
use serde::Deserialize;

use super::record::{self, Counts, EarlierGame, FORMAT, Header, Origin, ReadRecord, Record, Step, VERSION};
use crate::{
    limits,
    rules::{Entry, EntryKind, Game, Setup},
    tables::{DataFolder, GameKind, Tables},
    text::{Text, file},
};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A line that cannot be read. The steps before it can be recovered.
#[derive(Debug, Clone, thiserror::Error)]
#[error("line {line} is damaged ({cause})")]
pub(crate) struct Damage {
    pub line: usize,
    cause: String,
}

/// A sealed step is parsed only when it is wanted, so a long game opens as fast as its bytes can be checked.
struct Slot {
    line: usize,
    source: Source,
    step: OnceCell<Result<Box<Step>, Damage>>,
}

enum Source {
    Loaded(Range<usize>),
    Played(Vec<u8>),
}

pub(crate) struct History {
    header: Header,
    loaded: Vec<u8>,
    /// Step 1 first; step 0 is the header's.
    slots: Vec<Slot>,
    cursor: usize,
    /// The step at the cursor.
    now: Step,
    /// What the GM should know about the file.
    pub notices: Vec<String>,
}

/// How much of a file can be built on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Whole {
    pub bytes: u64,
    pub ends_its_line: bool,
}

impl History {
    pub(crate) fn begin(setup: &Setup, origin: Origin) -> anyhow::Result<Self> {
        let Origin { tables, seed, series } = origin;
        let (state, log) = setup.start(&tables).map_err(|faults| setup.explain(&faults))?;
        let start = Step { line: Text::default(), log: log.entries, counts: Counts::default(), state };
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            seed,
            setup: serde_json::value::to_raw_value(setup)?,
            tables,
            series,
            start,
        };
        Ok(Self::at_start(header))
    }

    fn at_start(header: Header) -> Self {
        Self {
            now: header.start.clone(),
            header,
            loaded: Vec::new(),
            slots: Vec::new(),
            cursor: 0,
            notices: Vec::new(),
        }
    }

    /// Reads a file without taking its lock, so the game may be open elsewhere.
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let parsed = file::read_bytes(path, limits::SESSION_BYTES).and_then(Self::parse);
        Ok(parsed.with_context(|| format!("cannot read {}", path.display()))?.0)
    }

    /// The steps before the first damaged line, and that line's fault if there is one.
    pub(crate) fn recover(path: &Path) -> anyhow::Result<(Self, Option<Damage>)> {
        let recover = || {
            let (mut history, _, damage) = Self::parse_until_damage(file::read_bytes(path, limits::SESSION_BYTES)?)?;
            let unreadable = (1..=history.slots.len()).find_map(|number| Some((number, history.step(number).err()?)));
            history.slots.truncate(unreadable.as_ref().map_or(usize::MAX, |(number, _)| number - 1));
            history.seek(history.cursor.min(history.slots.len()))?;
            anyhow::Ok((history, unreadable.map(|(_, damage)| damage).or(damage)))
        };
        recover().with_context(|| format!("cannot recover {}", path.display()))
    }

    pub(crate) fn is_session(bytes: &[u8]) -> bool {
        lines(bytes).next().is_some_and(|(_, line)| Stamp::of(&bytes[line]).is_some())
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
        let mut whole = Whole { bytes: bytes.len() as u64, ends_its_line: bytes.ends_with(b"\n") };
        let mut damage = None;
        for (number, range) in lines {
            let line = &bytes[range.clone()];
            match history.take_in(line, number, range.clone()) {
                Ok(sealed) => changed = changed.or((!sealed).then_some(number)),
                Err(_) if !bytes[range.end..].contains(&b'\n') => {
                    history.notices.push(format!("Line {number} was cut short while it was being saved, and is dropped. Every step before it is here."));
                    whole = Whole { bytes: range.start as u64, ends_its_line: bytes[..range.start].ends_with(b"\n") };
                }
                Err(found) => {
                    damage = Some(found);
                    break;
                }
            }
        }
        history.notices.extend(changed.map(|line| {
            format!("Line {line} has been changed outside tableside. Check that the game is as you left it.")
        }));
        history.loaded = bytes;
        Ok((history, whole, damage))
    }

    /// Returns whether the line is as it was written.
    fn take_in(&mut self, line: &[u8], number: usize, range: Range<usize>) -> Result<bool, Damage> {
        let damaged = |cause: &str| Damage { line: number, cause: cause.into() };
        let mut slot = Slot { line: number, source: Source::Loaded(range), step: OnceCell::new() };
        if record::is_sealed_step(line) {
            self.append(slot);
            return Ok(true);
        }
        match self.read_record(line, number)? {
            ReadRecord { step: Some(step), cursor: None } => {
                slot.source = Source::Played(Record::Step(&step).line().map_err(|error| damaged(&error.to_string()))?);
                self.append(slot);
            }
            ReadRecord { step: None, cursor: Some(cursor) } if cursor <= self.slots.len() => self.cursor = cursor,
            ReadRecord { step: None, cursor: Some(_) } => return Err(damaged("it points past the last step")),
            _ => return Err(damaged("it is neither a step nor a cursor")),
        }
        Ok(record::is_sealed(line))
    }

    fn read_record(&self, line: &[u8], number: usize) -> Result<ReadRecord, Damage> {
        let damaged = |cause| Damage { line: number, cause };
        let record: ReadRecord = serde_json::from_slice(line).map_err(|error| damaged(json_cause(&error)))?;
        let fits =
            |step: &Step| step.state.kind() == self.header.start.state.kind() && step.state.is_sound(self.tables());
        if record.step.as_ref().is_none_or(fits) {
            Ok(record)
        } else {
            Err(damaged("the game in it doesn't hold together".into()))
        }
    }

    fn append(&mut self, slot: Slot) {
        self.slots.truncate(self.cursor);
        self.slots.push(slot);
        self.cursor += 1;
    }

    /// Adds a step at the cursor, dropping what could be redone.
    pub(super) fn push(&mut self, step: Step, saved: Vec<u8>) {
        self.now = step;
        self.append(Slot { line: 0, source: Source::Played(saved), step: OnceCell::new() });
    }

    pub(super) fn seek(&mut self, step: usize) -> Result<(), Damage> {
        self.now = self.step(step)?.clone();
        self.cursor = step;
        Ok(())
    }

    fn bytes<'a>(&'a self, slot: &'a Slot) -> &'a [u8] {
        match &slot.source {
            Source::Loaded(range) => &self.loaded[range.clone()],
            Source::Played(line) => line.trim_ascii_end(),
        }
    }

    pub(super) fn step(&self, number: usize) -> Result<&Step, Damage> {
        let Some(slot) = number.checked_sub(1).map(|index| &self.slots[index]) else { return Ok(&self.header.start) };
        let parse = || {
            let step = self.read_record(self.bytes(slot), slot.line)?.step;
            step.map(Box::new).ok_or(Damage { line: slot.line, cause: "its step is missing".into() })
        };
        slot.step.get_or_init(parse).as_deref().map_err(Clone::clone)
    }

    /// The whole game as a file, without the lines that undo has made void.
    pub(crate) fn to_bytes(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = record::sealed(&self.header)?;
        for slot in &self.slots {
            bytes.extend(self.bytes(slot).iter().chain(b"\n"));
        }
        if self.can_redo() {
            bytes.extend(Record::Cursor(self.cursor).line()?);
        }
        Ok(bytes)
    }

    /// The log of one step up to the cursor.
    pub(crate) fn entries(&self, number: usize) -> Cow<'_, [Entry]> {
        match self.step(number) {
            Ok(step) => Cow::Borrowed(&step.log),
            Err(damage) => {
                let text = format!("This step can't be read: {damage}.").into();
                Cow::Owned(vec![Entry {
                    when: self.game().when(),
                    kind: EntryKind::Warning,
                    roll: None,
                    text,
                    headline: None,
                }])
            }
        }
    }

    /// The whole log so far, each entry with its step's number.
    pub(crate) fn log(&self) -> impl DoubleEndedIterator<Item = (usize, Entry)> {
        (0..=self.cursor)
            .flat_map(|number| self.entries(number).into_owned().into_iter().map(move |entry| (number, entry)))
    }

    pub(crate) fn last_note(&self) -> Option<Text> {
        let number = self.now.counts.last_note.filter(|&number| number <= self.cursor)?;
        self.entries(number).first().map(|entry| entry.text.clone())
    }

    /// What the game after this one starts from. A data folder with files of its own replaces this game's tables.
    pub(crate) fn next_origin(&self, data: &DataFolder, seed: u64) -> anyhow::Result<Origin> {
        ensure!(self.game().is_over(self.tables()), "the game isn't finished; play it to its end first");
        let tables = if data.has_own_files() { data.tables(self.game().kind())? } else { self.tables().clone() };
        Ok(Origin { tables, seed, series: self.series_so_far() })
    }

    /// The earlier games, and this one too once it is over.
    pub(crate) fn series_so_far(&self) -> Vec<EarlierGame> {
        let this =
            self.game().is_over(self.tables()).then(|| EarlierGame { standings: self.game().standings(self.tables()) });
        self.header.series.iter().cloned().chain(this).collect()
    }

    /// Favoured of the Gods is played in pairs of games, one for each rival.
    pub(crate) fn rival_is_due(&self) -> bool {
        self.game().kind() == GameKind::Favoured && self.earlier_games().is_multiple_of(2)
    }

    pub(crate) fn earlier_games(&self) -> usize {
        self.header.series.len()
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor < self.slots.len()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.now.state
    }

    /// The game as it was set up, before any correction.
    pub(crate) fn first_position(&self) -> &Game {
        &self.header.start.state
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.header.tables
    }

    pub(super) fn seed(&self) -> u64 {
        self.header.seed
    }

    pub(super) fn counts(&self) -> Counts {
        self.now.counts
    }
}

/// The number and the bytes of each line that isn't blank.
fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, Range<usize>)> {
    let mut start = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let ranges = memchr::memchr_iter(b'\n', bytes).chain([bytes.len()]).map(move |end| {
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
        serde_json::from_slice(line).ok().filter(|stamp: &Self| stamp.format == FORMAT)
    }
}

fn read_header(line: &[u8], number: usize) -> anyhow::Result<Header> {
    let error = match serde_json::from_slice::<Header>(line) {
        Ok(header) if &*header.format == FORMAT && header.version == VERSION => {
            let sound =
                header.tables.are_whole(header.start.state.kind()) && header.start.state.is_sound(&header.tables);
            ensure!(sound, "line {number} is damaged (the game in it doesn't hold together)");
            return Ok(header);
        }
        Ok(_) => "it has no known format version".into(),
        Err(error) => json_cause(&error),
    };
    if let Some(Stamp { version, .. }) = Stamp::of(line).filter(|stamp| stamp.version > VERSION) {
        bail!(
            "line {number} says that it is format version {version}, from a newer tableside; this one reads up to version {VERSION}"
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
    crate::text::phrase::brief(
        &file::plain_words(error).replace("at line 1 column", "at column").replace("the file ends", "it ends"),
    )
}
