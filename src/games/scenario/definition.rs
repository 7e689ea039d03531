//! A scenario that has been read and found sound. Every index in it points at something.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    fault::ScenarioFault,
    figure::{Board, FigureTag, Store},
    script::{Directive, ScriptStep, StepId},
};
use crate::{dice::Total, play::Section, tables::RollTable, text::Text};

/// The outcome of drawing a row that has been drawn.
pub(super) const ROLL_AGAIN: &str = "roll again";

/// The default is empty, and cannot be started.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Scenario {
    pub title: Text,
    /// The name of its file, and the text: all that a session needs to hold.
    pub name: Text,
    pub source: String,
    /// What is allowed, but looks like a slip.
    pub doubts: Vec<ScenarioFault>,
    pub(super) prose: Vec<Section>,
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
    /// A set-up file that is read by itself has no scenario.
    pub(crate) fn is_missing(&self) -> bool {
        self.source.is_empty()
    }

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

    fn directives(&self) -> impl Iterator<Item = &Directive> {
        let clauses = self.steps.iter().flat_map(|step| &step.clauses);
        clauses.map(|clause| &clause.directive)
    }

    /// Whether a counter, number or tag is carried into the next game. No two share a name.
    pub(super) fn keeps(&self, name: &str) -> bool {
        let mut registers = self.counters.iter().chain(&self.columns);
        self.kept_tags.contains(name)
            || registers.any(|register| register.kept && *register.name == *name)
    }

    /// Whether any step changes it.
    pub(super) fn changes(&self, wanted: Store) -> bool {
        self.directives().any(|directive| match directive {
            Directive::Change { store, .. } | Directive::Ask(store) => *store == wanted,
            _ => false,
        })
    }

    pub(super) fn changes_tag(&self, wanted: &FigureTag) -> bool {
        let marks = |directive: &Directive| match directive {
            Directive::Tag(tag) | Directive::Untag(tag) => tag == wanted,
            _ => false,
        };
        wanted.is_out() || self.directives().any(marks)
    }

    /// The prose, and then the tables.
    pub(crate) fn briefing(&self) -> Vec<Section> {
        let mut sections = self.prose.clone();
        for ScenarioTable { name, rows, .. } in &self.tables {
            let lines = rows
                .rows()
                .iter()
                .map(|ranged| format!("{}: {}", ranged.span, ranged.row.name));
            sections.push(Section {
                name: format!("{name} ({})", rows.dice()),
                lines: lines.collect(),
            });
        }
        sections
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
        let spans = || self.rows.rows().iter().map(|ranged| ranged.span);
        let total = total.max(spans().map(|span| span.low).min().unwrap_or(total));
        let total = total.min(spans().map(|span| span.high).max().unwrap_or(total));
        self.rows.row_at(total).unwrap_or_default()
    }

    /// How many of its rows the dice alone can give.
    pub(super) fn reachable_rows(&self) -> usize {
        let mut reached = BTreeSet::new();
        for run in self.rows.totals() {
            let mut total = run.low;
            while total <= run.high
                && let Some(row) = self.rows.row_at(total)
            {
                reached.insert(row);
                let last = self.rows.rows()[row].span.high;
                if last < total {
                    break;
                }
                total = last + 1;
            }
        }
        reached.len()
    }
}
