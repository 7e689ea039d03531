//! A game written out afresh, for a new file.

use anyhow::Result;

use super::{
    journal::Journal,
    records::{Record, SavedStep},
};
use crate::play::Entry;

impl Journal {
    /// The game without the lines that undo has made void, and with room to play on in a file of
    /// `limit` bytes. Also returns whether steps had to be left behind to make that room.
    ///
    /// Then the copy keeps the latest steps up to the cursor, after one step that stands for all
    /// the earlier ones and has `apology` as its log.
    pub(crate) fn copy(&mut self, limit: usize, apology: Entry) -> Result<(Self, bool)> {
        self.migrate()?;
        let mut copy = Self::begin(self.header.clone())?;
        copy.kept = self.kept.for_a_new_file();
        copy.write_kept()?;
        let room = limit.saturating_sub(copy.bytes.len());
        if self.steps_that_fit(self.last_step(), room - room / 16) == self.last_step() {
            self.copy_steps(0, self.last_step(), &mut copy)?;
            if self.cursor < self.last_step() {
                copy.move_to(self.cursor)?;
            }
            return Ok((copy, false));
        }
        let folded = self.cursor - self.steps_that_fit(self.cursor, room / 2);
        if folded > 0 {
            let SavedStep { mut counts, .. } = self.step(folded)?;
            counts.last_note = None;
            let step = SavedStep {
                log: vec![apology],
                counts,
                ..SavedStep::default()
            };
            copy.write(Record {
                step: Some(step),
                position: Some(self.position(folded)?.clone()),
                ..Record::default()
            })?;
        }
        self.copy_steps(folded, self.cursor, &mut copy)?;
        Ok((copy, true))
    }

    /// How many steps, counting back from `last`, fit in so many bytes.
    fn steps_that_fit(&self, last: usize, room: usize) -> usize {
        let mut bytes = 0;
        let newest_first = self.steps[..last].iter().rev();
        let fitting = newest_first.take_while(|step_line| {
            bytes += step_line.line.range.len() + 1;
            bytes <= room
        });
        fitting.count()
    }

    /// Copies the steps after `skipped` as they are, so no position need be worked out.
    fn copy_steps(&self, skipped: usize, last: usize, copy: &mut Self) -> Result<()> {
        let shift = skipped - copy.cursor;
        for step_line in &self.steps[skipped..last] {
            let mut record = self.record(&step_line.line)?;
            if let Some(SavedStep { counts, .. }) = &mut record.step {
                let kept = counts.last_note.filter(|&note| note > skipped);
                counts.last_note = kept.map(|note| note - shift);
            }
            copy.write(record)?;
        }
        Ok(())
    }
}
