//! A session file's bytes, with an index of its steps. A line is parsed only when it is wanted.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    header::{Header, VERSION},
    kept::Kept,
    lines::{self, DamagedLine, FileLine, Opening},
    patch::Patch,
    records::{Record, SavedStep},
    version_1,
};

/// A step saves its whole position once the lines since the last one outweigh it this many times.
/// Whole positions then add at most a third to a file, and finding any position parses a bounded
/// multiple of its own size, however long the game.
const PATCHES_PER_POSITION: usize = 3;

const DOES_NOT_FOLLOW: &str = "it doesn't follow the step before";

pub(crate) struct Journal {
    pub(super) header: Header,
    pub(super) header_line: FileLine,
    /// The version that `bytes` are in.
    pub(super) version: u64,
    pub(super) bytes: Vec<u8>,
    /// The `n` of the last line.
    pub(super) records: u64,
    /// Step 1 first; step 0 is the header's.
    pub(super) steps: Vec<StepLine>,
    pub(super) cursor: usize,
    pub kept: Kept,
    /// The bytes of a whole position, when one was last weighed.
    weight: usize,
    /// The position last worked out, from which a later one is a short way on.
    pub(super) latest: Option<(usize, Value)>,
}

pub(super) struct StepLine {
    pub line: FileLine,
    /// The bytes of the lines since the last whole position; 0 if this step holds one.
    pub patched: usize,
}

/// How a step says where the game stood.
enum Change {
    Whole(Value),
    Patch(Patch),
}

/// What the file should hold. Within one version it only ever grows at its end.
#[derive(Clone, Copy)]
pub(crate) struct Contents<'a> {
    pub version: u64,
    pub bytes: &'a [u8],
}

impl Journal {
    pub(crate) fn begin(mut header: Header) -> Result<Self> {
        (header.version, header.id) = (VERSION, Some(header.id()));
        let mut bytes = lines::sealed(&header)?;
        let range = 0..bytes.len();
        bytes.push(b'\n');
        let line = FileLine { number: 1, range };
        Ok(Self::at_header(header, line, VERSION, bytes))
    }

    pub(super) fn at_header(header: Header, line: FileLine, version: u64, bytes: Vec<u8>) -> Self {
        Self {
            header,
            header_line: line,
            version,
            bytes,
            records: 0,
            steps: Vec::new(),
            cursor: 0,
            kept: Kept::default(),
            weight: 0,
            latest: None,
        }
    }

    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    pub(crate) fn contents(&self) -> Contents<'_> {
        Contents {
            version: self.version,
            bytes: &self.bytes,
        }
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The number of the last step, which may be past the cursor.
    pub(crate) fn last_step(&self) -> usize {
        self.steps.len()
    }

    /// Blames the line that holds a step.
    pub(crate) fn damaged(&self, step: usize, cause: impl Into<String>) -> DamagedLine {
        let step_line = self.step_line(step);
        let line = step_line.map_or(&self.header_line, |step_line| &step_line.line);
        line.damaged(cause)
    }

    pub(crate) fn step(&self, number: usize) -> Result<SavedStep, DamagedLine> {
        #[derive(Deserialize)]
        struct StepAlone {
            step: Option<SavedStep>,
        }
        let Some(StepLine { line, .. }) = self.step_line(number) else {
            return Ok(self.header.start.clone());
        };
        let step = if self.version > 1 {
            let alone = lines::parse::<StepAlone>(line.of(&self.bytes));
            alone.map_err(|cause| line.damaged(cause))?.step
        } else {
            self.record(line)?.step
        };
        step.ok_or_else(|| line.damaged("its step is missing"))
    }

    /// Where the game stood after a step.
    pub(crate) fn position(&mut self, step: usize) -> Result<&Value, DamagedLine> {
        let position = self.take_position(step)?;
        Ok(&self.latest.insert((step, position)).1)
    }

    /// With the values that it may refer to.
    pub(crate) fn position_and_kept(
        &mut self,
        step: usize,
    ) -> Result<(&Value, &Kept), DamagedLine> {
        let position = self.take_position(step)?;
        Ok((&self.latest.insert((step, position)).1, &self.kept))
    }

    pub(crate) fn first_position(&self) -> Result<Value, DamagedLine> {
        lines::parse(self.header.position.get().as_bytes()).map_err(|cause| self.damaged(0, cause))
    }

    fn take_position(&mut self, step: usize) -> Result<Value, DamagedLine> {
        let is_whole = |step_line: &StepLine| step_line.patched == 0;
        let whole = self.steps[..step].iter().rposition(is_whole);
        let (from, mut position) = match (self.latest.take(), whole) {
            (Some((at, position)), _) if at <= step && whole.is_none_or(|index| index < at) => {
                (at, position)
            }
            (_, Some(index)) => (index, Value::Null),
            (_, None) => (0, self.first_position()?),
        };
        for step_line in &self.steps[from..step] {
            match self.change(&step_line.line)? {
                Change::Whole(whole) => position = whole,
                Change::Patch(patch) => patch
                    .apply(&mut position)
                    .ok_or_else(|| step_line.line.damaged(DOES_NOT_FOLLOW))?,
            }
        }
        Ok(position)
    }

    /// Adds a step at the cursor, dropping what could be redone.
    pub(crate) fn push(&mut self, step: SavedStep, position: &impl Serialize) -> Result<()> {
        self.migrate()?;
        self.write_kept()?;
        let mut record = Record {
            step: Some(step),
            ..Record::default()
        };
        // Weighing costs as much as writing, so it waits until the last weight is outgrown.
        if self.patched_at_cursor() >= PATCHES_PER_POSITION * self.weight {
            self.weight = serde_json::to_vec(position)?.len();
        }
        let mut saved;
        if self.patched_at_cursor() >= PATCHES_PER_POSITION * self.weight {
            saved = serde_json::to_value(position)?;
            record.position = Some(saved.clone());
        } else {
            saved = self.take_position(self.cursor)?;
            let patch = record.patch.insert(Patch::between(&saved, position)?);
            let applied = patch.clone().apply(&mut saved);
            applied.context(DOES_NOT_FOLLOW)?;
            debug_assert_eq!(saved, serde_json::to_value(position)?);
        }
        self.write(record)?;
        self.latest = Some((self.cursor, saved));
        Ok(())
    }

    /// Undoes or redoes, until so many steps stand.
    pub(crate) fn move_to(&mut self, step: usize) -> Result<()> {
        self.migrate()?;
        self.write(Record {
            cursor: Some(step),
            ..Record::default()
        })
    }

    /// Brings the bytes up to the current version, which is the only one written.
    pub(super) fn migrate(&mut self) -> Result<()> {
        if self.version == VERSION {
            return Ok(());
        }
        let mut migrated = Self::begin(self.header.clone())?;
        for number in 1..=self.last_step() {
            let record = self.record(&self.steps[number - 1].line)?;
            match (self.version, record) {
                // Each step of version 1 held its whole position, which now becomes a patch.
                (
                    1,
                    Record {
                        step: Some(step),
                        position: Some(position),
                        ..
                    },
                ) => migrated.push(step, &position)?,
                (1, _) => return Err(self.damaged(number, "it is no step").into()),
                (_, record) => migrated.write(record)?,
            }
        }
        migrated.kept = std::mem::take(&mut self.kept);
        if self.cursor < self.last_step() {
            migrated.move_to(self.cursor)?;
        }
        *self = migrated;
        Ok(())
    }

    /// Numbers a record, and adds it to the bytes and to the index.
    pub(super) fn write(&mut self, mut record: Record) -> Result<()> {
        record.n = self.records + 1;
        let sealed = lines::sealed(&record)?;
        if !self.bytes.ends_with(b"\n") {
            self.bytes.push(b'\n');
        }
        let line = FileLine {
            number: self.header_line.number + record.n as usize,
            range: self.bytes.len()..self.bytes.len() + sealed.len(),
        };
        self.bytes.extend(sealed);
        self.bytes.push(b'\n');
        self.records = record.n;
        match (record.cursor, record.keep) {
            (Some(step), _) => self.cursor = step,
            (None, Some((id, value))) => self.kept.add_written(id, value),
            (None, None) => self.index_step(line, record.position.is_some()),
        }
        Ok(())
    }

    pub(super) fn write_kept(&mut self) -> Result<()> {
        for kept in self.kept.take_unwritten() {
            self.write(Record {
                keep: Some(kept),
                ..Record::default()
            })?;
        }
        Ok(())
    }

    pub(super) fn index_step(&mut self, line: FileLine, is_whole: bool) {
        let mut patched = 0;
        if !is_whole {
            patched = self.patched_at_cursor() + line.range.len();
        }
        self.keep_steps(self.cursor);
        self.steps.push(StepLine { line, patched });
        self.cursor += 1;
    }

    /// Forgets the steps after `last`. Their bytes stay.
    pub(super) fn keep_steps(&mut self, last: usize) {
        self.steps.truncate(last);
        self.cursor = self.cursor.min(last);
        self.latest.take_if(|(step, _)| *step > last);
    }

    pub(super) fn record(&self, line: &FileLine) -> Result<Record, DamagedLine> {
        let read = match self.version {
            1 => version_1::record(line.of(&self.bytes)),
            _ => lines::parse(line.of(&self.bytes)),
        };
        read.map_err(|cause| line.damaged(cause))
    }

    fn change(&self, line: &FileLine) -> Result<Change, DamagedLine> {
        let as_written = match Opening::of(line.of(&self.bytes)) {
            Some(opening) if opening.is_whole => opening.parse().map(Change::Whole),
            Some(opening) => opening.parse().map(Change::Patch),
            None => None,
        };
        if let Some(change) = as_written {
            return Ok(change);
        }
        let Record {
            position, patch, ..
        } = self.record(line)?;
        let change = position.map(Change::Whole).or(patch.map(Change::Patch));
        change.ok_or_else(|| line.damaged(DOES_NOT_FOLLOW))
    }

    fn step_line(&self, step: usize) -> Option<&StepLine> {
        Some(&self.steps[step.checked_sub(1)?])
    }

    fn patched_at_cursor(&self) -> usize {
        self.step_line(self.cursor)
            .map_or(0, |step_line| step_line.patched)
    }
}
