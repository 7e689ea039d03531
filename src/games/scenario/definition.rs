//! A scenario that has been read and found sound. Every index in it points at something.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    fault::ScenarioFault,
    figure::{Board, FigureTag, Store},
    script::{ScriptStep, StepId},
};
use crate::{dice::Total, tables::RollTable, text::Text};

/// The outcome of drawing a row that has been drawn.
pub(super) const ROLL_AGAIN: &str = "roll again";

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scenario {
    pub title: Text,
    /// The name of its file, and the text: all that a session needs to hold.
    pub name: Text,
    pub source: String,
    /// What is allowed, but looks like a slip.
    pub doubts: Vec<ScenarioFault>,
    pub counters: Vec<Register>,
    pub columns: Vec<Register>,
    /// Every tag that the file names, and `out`.
    pub tags: BTreeSet<FigureTag>,
    pub(super) kept_tags: BTreeSet<FigureTag>,
    /// The file's own figures, and where its counters start.
    pub start: Board,
    pub(super) steps: Vec<ScriptStep>,
    /// One for each heading, in the order of the file.
    pub(super) lists: Vec<HeadedList>,
    pub tables: Vec<ScenarioTable>,
}

/// A counter, or a number column of the Figures table.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Register {
    pub name: Text,
    pub kept: bool,
    pub hidden: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct HeadedList {
    pub cue: Cue,
    pub first: Option<StepId>,
}

/// When the list under a heading is played.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Cue {
    SetUp,
    EachTurn,
    Turns(RangeInclusive<u32>),
    EndOfEachTurn,
    EndOfTurn(u32),
    /// With the words after "When".
    Event(Text),
    AfterTheGame,
    /// Only by `do`, if at all.
    None,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ScenarioTable {
    pub name: Text,
    pub rows: RollTable<ScenarioRow>,
    /// The step that plays it for the GM's `table NAME`. It is not in the file.
    pub(super) by_hand: StepId,
    /// How many rows `draw` can give, if it is ever drawn from.
    pub(super) drawable: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ScenarioRow {
    pub(super) step: StepId,
    /// What the odds call it, and no other row of its table.
    pub name: Text,
}

/// Something that the GM may announce.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ScenarioEvent<'a> {
    pub list: usize,
    pub text: &'a Text,
}

impl Scenario {
    pub(super) fn step(&self, id: StepId) -> &ScriptStep {
        &self.steps[id.0]
    }

    /// All but each table's `by_hand`, which come last.
    pub(super) fn written_steps(&self) -> &[ScriptStep] {
        &self.steps[..self.steps.len() - self.tables.len()]
    }

    pub(super) fn register(&self, store: Store) -> &Register {
        match store {
            Store::Counter(counter) => &self.counters[counter],
            Store::Column(column) => &self.columns[column],
        }
    }

    pub(crate) fn events(&self) -> Vec<ScenarioEvent<'_>> {
        let mut events = Vec::new();
        for (list, headed) in self.lists.iter().enumerate() {
            if let Cue::Event(text) = &headed.cue {
                events.push(ScenarioEvent { list, text });
            }
        }
        events
    }
}

impl ScenarioTable {
    /// A sound table has no gap, so every total has a row.
    pub(super) fn row_for(&self, rolled: Total, shift: Total) -> usize {
        let total = self.rows.total(rolled, shift);
        self.rows.row_at(total).unwrap_or_default()
    }
}
