//! Every step of a game and the cursor among them.

mod reading;
mod series;

use std::{borrow::Cow, cell::OnceCell, ops::Range};

pub(crate) use self::reading::{Damage, Whole};
use super::record::{
    Counts, FORMAT, Header, Origin, Record, Step, VERSION, {self},
};
use crate::{
    games::{Game, Setup},
    play::{Entry, EntryKind},
    tables::Tables,
    text::Text,
};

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

impl History {
    pub(crate) fn begin(setup: &Setup, origin: Origin) -> anyhow::Result<Self> {
        let Origin {
            tables,
            seed,
            series,
        } = origin;
        let (state, log) = setup
            .start(&tables)
            .map_err(|faults| setup.explain(&faults))?;
        let start = Step {
            line: Text::default(),
            log: log.entries,
            counts: Counts::default(),
            state,
        };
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

    fn append(&mut self, slot: Slot) {
        self.slots.truncate(self.cursor);
        self.slots.push(slot);
        self.cursor += 1;
    }

    /// Adds a step at the cursor, dropping what could be redone.
    pub(super) fn push(&mut self, step: Step, saved: Vec<u8>) {
        self.now = step;
        self.append(Slot {
            line: 0,
            source: Source::Played(saved),
            step: OnceCell::new(),
        });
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
        let Some(slot) = number.checked_sub(1).map(|index| &self.slots[index]) else {
            return Ok(&self.header.start);
        };
        let parse = || {
            let step = self.read_record(self.bytes(slot), slot.line)?.step;
            step.map(Box::new).ok_or(Damage {
                line: slot.line,
                cause: "its step is missing".into(),
            })
        };
        slot.step
            .get_or_init(parse)
            .as_deref()
            .map_err(Clone::clone)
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
        (0..=self.cursor).flat_map(|number| {
            self.entries(number)
                .into_owned()
                .into_iter()
                .map(move |entry| (number, entry))
        })
    }

    pub(crate) fn last_note(&self) -> Option<Text> {
        let number = self
            .now
            .counts
            .last_note
            .filter(|&number| number <= self.cursor)?;
        self.entries(number).first().map(|entry| entry.text.clone())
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
