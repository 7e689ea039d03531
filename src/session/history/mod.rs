//! Every step of a game and the cursor among them. Only the position at the cursor is held.

mod origin;
mod reading;

use anyhow::Result;

use super::{
    convert,
    format::{Contents, Counts, DamagedLine, Journal, SavedStep},
    origin::Origin,
    position::Position,
};
use crate::{
    games::{Game, Setup, Tables},
    limits,
    play::{Entry, EntryKind, Id},
    text::{Text, phrase},
};

const STEPS_SEARCHED_FOR_THE_TRAY: usize = 200;
const ENTRIES_SEARCHED_FOR_A_SIDE_ROLL: usize = 500;
const LEFT_BEHIND: &str =
    "The game outgrew its file. The steps that are not here are still in that one.";

pub(crate) struct History {
    journal: Journal,
    /// The position at the cursor.
    now: Position,
    counts: Counts,
    /// What the GM should know about the file.
    pub notices: Vec<String>,
}

impl History {
    pub(crate) fn begin(setup: &Setup, origin: Origin) -> Result<Self> {
        let (mut game, mut log) = setup.start().map_err(|faults| setup.explain(&faults))?;
        super::stepping::make_opening_rolls(&mut game, origin.seed, &mut log)?;
        let now = Position::of(game);
        let start = SavedStep {
            log: log.entries,
            ..SavedStep::default()
        };
        Ok(Self {
            journal: Journal::begin(convert::save_header(setup, origin, start, &now)?)?,
            now,
            counts: Counts::default(),
            notices: Vec::new(),
        })
    }

    fn at_cursor(mut journal: Journal, tables: &Tables) -> Result<Self, DamagedLine> {
        let cursor = journal.cursor();
        let (now, counts) = load(&mut journal, cursor, tables)?;
        Ok(Self {
            journal,
            now,
            counts,
            notices: Vec::new(),
        })
    }

    /// Adds a step at the cursor, dropping what could be redone.
    pub(super) fn push(&mut self, step: SavedStep, position: Position) -> Result<()> {
        let (saved, counts) = (
            convert::save_position(&position, &mut self.journal.kept)?,
            step.counts,
        );
        self.journal.push(step, &saved)?;
        (self.now, self.counts) = (position, counts);
        Ok(())
    }

    /// Undoes or redoes, until so many steps stand. A failure changes nothing.
    pub(super) fn move_to(&mut self, step: usize) -> Result<()> {
        let there = load(&mut self.journal, step, &self.now.game.tables())?;
        self.journal.move_to(step)?;
        (self.now, self.counts) = there;
        Ok(())
    }

    /// What the game's file should hold.
    pub(super) fn contents(&self) -> Contents<'_> {
        self.journal.contents()
    }

    /// The game for a new file, with room to play on. A notice says so if that cost any steps.
    pub(super) fn copy(&mut self) -> Result<Self> {
        let apology = self.warning(LEFT_BEHIND);
        let (journal, is_abridged) = self.journal.copy(limits::SESSION_BYTES as usize, apology)?;
        let mut copy = Self::at_cursor(journal, &self.game().tables())?;
        if is_abridged {
            copy.notices.push(LEFT_BEHIND.into());
        }
        Ok(copy)
    }

    /// A step in a few words.
    pub(super) fn summary(&self, number: usize) -> Option<String> {
        let step = self.journal.step(number).ok()?;
        let headlined = step.log.iter().rfind(|entry| entry.headline.is_some());
        Some(match headlined.or(step.log.first()) {
            Some(entry) => phrase::brief(&entry.to_string()),
            None if step.line.is_empty() => "the default".into(),
            None => step.line.to_string(),
        })
    }

    /// The log of one step up to the cursor.
    pub(crate) fn entries(&self, number: usize) -> Vec<Entry> {
        match self.journal.step(number) {
            Ok(step) => step.log,
            Err(damage) => vec![self.warning(&format!("This step can't be read: {damage}."))],
        }
    }

    fn warning(&self, text: &str) -> Entry {
        Entry::new(self.game().when(), EntryKind::Warning, text)
    }

    /// The whole log so far, each entry with its step's number. Steps are read as they are reached.
    pub(crate) fn log(&self) -> impl DoubleEndedIterator<Item = (usize, Entry)> {
        (0..=self.cursor()).flat_map(|number| {
            let entries = self.entries(number);
            entries.into_iter().map(move |entry| (number, entry))
        })
    }

    /// The tray's rolls among the last steps, the latest last.
    pub(crate) fn latest_tray_rolls(&self) -> Vec<Entry> {
        let first = self.cursor().saturating_sub(STEPS_SEARCHED_FOR_THE_TRAY);
        let entries = (first..=self.cursor()).flat_map(|number| self.entries(number));
        entries
            .filter(|entry| entry.kind == EntryKind::Tray)
            .collect()
    }

    /// The tray's latest roll, or every row of the latest roll on a table, whichever came later.
    pub(super) fn last_side_roll(&self) -> Vec<Entry> {
        let mut rows = Vec::new();
        for (_, entry) in self.log().rev().take(ENTRIES_SEARCHED_FOR_A_SIDE_ROLL) {
            match entry.kind {
                EntryKind::Tray if rows.is_empty() => return vec![entry],
                EntryKind::Table if entry.headline.is_some() => rows.insert(0, entry),
                // The entry that began the roll is the one with no dice.
                EntryKind::Table if entry.roll.is_none() && !rows.is_empty() => break,
                _ => {}
            }
        }
        rows
    }

    pub(crate) fn last_note(&self) -> Option<Text> {
        let number = self.counts.last_note.filter(|&at| at <= self.cursor())?;
        self.entries(number).first().map(|entry| entry.text.clone())
    }

    pub(crate) fn cursor(&self) -> usize {
        self.journal.cursor()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor() < self.journal.last_step()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.now.game
    }

    /// The game as it was set up, before any correction.
    pub(crate) fn first_position(&self) -> Result<Game, DamagedLine> {
        let (saved, tables) = (self.journal.first_position()?, self.game().tables());
        let first = convert::load_position(&saved, &tables, &self.journal.kept);
        Ok(first.map_err(|cause| self.journal.damaged(0, cause))?.game)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.now
    }

    /// Of where the game stands, as its file has it. A note or a side roll doesn't change it.
    pub(crate) fn checksum(&mut self) -> Result<Id> {
        let mut game = self.journal.position(self.cursor())?["game"].clone();
        game.sort_all_objects();
        Ok(Id::of(&serde_json::to_vec(&game)?))
    }

    pub(super) fn counts(&self) -> Counts {
        self.counts
    }
}

fn load(
    journal: &mut Journal,
    step: usize,
    tables: &Tables,
) -> Result<(Position, Counts), DamagedLine> {
    let (saved, kept) = journal.position_and_kept(step)?;
    let position = convert::load_position(saved, tables, kept)
        .map_err(|cause| journal.damaged(step, cause))?;
    Ok((position, journal.step(step)?.counts))
}
