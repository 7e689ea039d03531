//! From a file's bytes to a journal, as far as they can be trusted.

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, value::RawValue};

use super::{
    header::{self, Header},
    journal::Journal,
    kept::Kept,
    lines::{self, DamagedLine, FileLine, Opening},
    records::Record,
    version_1,
};
use crate::play::Id;

/// Says why a position is not one that the header's game could have saved.
pub(super) type Inspection<'a> = &'a dyn Fn(&Value, &Kept) -> Result<(), String>;

/// A file of which only the header has been read.
pub(crate) struct Unread(Journal);

/// What was amiss in a file, by line number.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The first line that was edited, and still makes sense.
    pub changed: Option<usize>,
    /// A last line that was cut short, and is dropped.
    pub torn: Option<usize>,
    /// Nothing from here on was read.
    pub damage: Option<DamagedLine>,
}

/// What a line after the header does.
enum Purpose {
    Step { is_whole: bool },
    Cursor(usize),
    Keep(Id, Box<RawValue>),
}

impl Unread {
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self> {
        let line = lines::split(&bytes).next().context("the file is empty")?;
        let (header, version) = header::read(line.of(&bytes), line.number)?;
        Ok(Self(Journal::at_header(header, line, version, bytes)))
    }

    pub(crate) fn header(&self) -> &Header {
        self.0.header()
    }

    /// Not a [`DamagedLine`], since there is nothing before it to recover.
    pub(crate) fn bad_header(&self, cause: String) -> anyhow::Error {
        anyhow!("{}", self.0.damaged(0, cause))
    }

    /// Indexes the lines. Only those that have been edited are parsed and inspected.
    pub(crate) fn read(self, inspect: Inspection) -> Result<(Journal, Findings)> {
        let mut journal = self.0;
        let mut findings = Findings::default();
        if !lines::is_sealed(journal.header_line.of(&journal.bytes)) {
            findings.changed = Some(journal.header_line.number);
            journal
                .inspect(0, inspect)
                .map_err(|damage| anyhow!("{damage}"))?;
        }
        let all: Vec<_> = lines::split(&journal.bytes).skip(1).collect();
        journal.steps.reserve(all.len());
        for (index, line) in all.iter().enumerate() {
            let is_sealed = lines::is_sealed(line.of(&journal.bytes));
            let taken = match journal.purpose(line, is_sealed) {
                Ok((n, purpose)) => journal
                    .require_next(n, line, &all[index + 1..])
                    .and_then(|()| journal.take_in(line, purpose, is_sealed, inspect)),
                Err(_) if !journal.bytes[line.range.end..].contains(&b'\n') => {
                    findings.torn = Some(line.number);
                    journal.bytes.truncate(line.range.start);
                    break;
                }
                Err(damage) => Err(damage),
            };
            if let Err(damage) = taken {
                findings.damage = Some(damage);
                break;
            }
            if !is_sealed {
                findings.changed.get_or_insert(line.number);
            }
        }
        Ok((journal, findings))
    }
}

impl Journal {
    /// A line's `n`, and what it does.
    fn purpose(&self, line: &FileLine, is_sealed: bool) -> Result<(u64, Purpose), DamagedLine> {
        if is_sealed && let Some(step) = self.step_by_its_opening(line.of(&self.bytes)) {
            return Ok(step);
        }
        let Record {
            n,
            position,
            patch,
            step,
            cursor,
            keep,
        } = self.record(line)?;
        let is_whole = position.is_some();
        match (step, cursor, keep) {
            (None, None, Some((id, value))) => Ok((n, Purpose::Keep(id, value))),
            (Some(_), None, None) if is_whole != patch.is_some() => {
                Ok((n, Purpose::Step { is_whole }))
            }
            (None, Some(cursor), None) => Ok((n, Purpose::Cursor(cursor))),
            _ => Err(line.damaged("it is neither a step nor a cursor")),
        }
    }

    /// Spares parsing a sealed step, so a long game opens as fast as its bytes can be checked.
    fn step_by_its_opening(&self, line: &[u8]) -> Option<(u64, Purpose)> {
        if self.version == 1 {
            let is_step = line.starts_with(version_1::STEP_OPENING);
            return is_step.then_some((0, Purpose::Step { is_whole: true }));
        }
        let Opening { n, is_whole, .. } = Opening::of(line)?;
        Some((n, Purpose::Step { is_whole }))
    }

    fn require_next(&self, n: u64, line: &FileLine, later: &[FileLine]) -> Result<(), DamagedLine> {
        let due = self.records + 1;
        if n == due || self.version == 1 {
            return Ok(());
        }
        if n < due {
            return Err(line.damaged("it repeats an earlier line"));
        }
        let is_due = |line: &&FileLine| matches!(self.purpose(line, true), Ok((n, _)) if n == due);
        Err(line.damaged(match later.iter().find(is_due) {
            Some(FileLine { number, .. }) => {
                format!("it is out of order: line {number} belongs before it")
            }
            None if n == due + 1 => "a line is missing before it".into(),
            None => format!("{} lines are missing before it", n - due),
        }))
    }

    fn take_in(
        &mut self,
        line: &FileLine,
        purpose: Purpose,
        is_sealed: bool,
        inspect: Inspection,
    ) -> Result<(), DamagedLine> {
        self.records += 1;
        match purpose {
            Purpose::Cursor(step) if step > self.last_step() => {
                return Err(line.damaged("it points past the last step"));
            }
            Purpose::Keep(id, value) => self.kept.add_written(id, value),
            Purpose::Cursor(step) => self.cursor = step,
            Purpose::Step { is_whole } => {
                self.index_step(line.clone(), is_whole);
                if !is_sealed {
                    self.keep_if_sound(self.cursor, inspect)?;
                }
            }
        }
        Ok(())
    }

    /// Forgets the first step that can't be read or fails inspection, and all after it.
    pub(crate) fn keep_sound_steps(&mut self, inspect: Inspection) -> Result<(), DamagedLine> {
        (1..=self.last_step()).try_for_each(|number| self.keep_if_sound(number, inspect))
    }

    fn keep_if_sound(&mut self, number: usize, inspect: Inspection) -> Result<(), DamagedLine> {
        let verdict = self.inspect(number, inspect);
        verdict.inspect_err(|_| self.keep_steps(number - 1))
    }

    fn inspect(&mut self, number: usize, inspect: Inspection) -> Result<(), DamagedLine> {
        self.step(number)?;
        let (position, kept) = self.position_and_kept(number)?;
        inspect(position, kept).map_err(|cause| self.damaged(number, cause))
    }
}
