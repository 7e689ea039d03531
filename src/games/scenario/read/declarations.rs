//! The Figures and Counters tables, and the tags.

use std::collections::BTreeSet;

use super::{
    findings::{Extent, FaultFinder},
    markdown::{InlineText, PipeTable},
    names::{Lexicon, Marked, Meaning},
};
use crate::{
    dice::Total,
    games::scenario::{
        definition::Register,
        figure::{Board, FigureTag, Miniature, Store},
        limits,
    },
    play::form::check_name,
    text::{Text, matching, phrase},
};

pub(super) struct Declarations {
    pub lexicon: Lexicon,
    pub counters: Vec<Register>,
    pub columns: Vec<Register>,
    pub tags: BTreeSet<FigureTag>,
    pub kept_tags: BTreeSet<FigureTag>,
    pub start: Board,
}

/// What a column of the Figures table holds, after the first.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Tags,
    Number(usize),
    /// Its header is at fault.
    Unknown,
}

impl Declarations {
    pub(super) fn new() -> Self {
        Self {
            lexicon: Lexicon::new(),
            counters: Vec::new(),
            columns: Vec::new(),
            tags: BTreeSet::from([FigureTag::out()]),
            kept_tags: BTreeSet::new(),
            start: Board::default(),
        }
    }

    pub(super) fn read_counters(&mut self, table: &PipeTable, findings: &mut FaultFinder) {
        table.refuse_dropped_cells(findings);
        if let Some(extra) = table.rows.first().and_then(|header| header.get(2)) {
            findings.fault(
                &extra.extent,
                "Counters has two columns: a name and a starting number.",
            );
        }
        for row in body(table) {
            if self.counters.len() == limits::COUNTERS {
                let message = format!("A scenario has at most {} counters.", limits::COUNTERS);
                return findings.fault(&row[0].extent, message);
            }
            let start = row.get(1).map_or(0, |cell| whole_number(cell, findings));
            let store = Store::Counter(self.counters.len());
            if let Some(counter) = self.register(&row[0], store, findings) {
                self.counters.push(counter);
                self.start.counters.push(start);
            }
        }
    }

    pub(super) fn read_figures(&mut self, table: &PipeTable, findings: &mut FaultFinder) {
        table.refuse_dropped_cells(findings);
        let mut columns = Vec::new();
        for header in table.rows.iter().take(1).flatten().skip(1) {
            let holds = self.column(header, findings);
            if holds != Holds::Unknown && columns.contains(&holds) {
                findings.fault(&header.extent, "The table has this column already.");
            }
            columns.push(holds);
        }
        for figure in &mut self.start.figures {
            figure.numbers.resize(self.columns.len(), 0);
        }
        for row in body(table) {
            if self.start.figures.len() == crate::limits::FIGURES {
                let message = format!("A game has at most {} figures.", crate::limits::FIGURES);
                return findings.fault(&row[0].extent, message);
            }
            let figure = self.figure(row, &columns, findings);
            self.start.figures.push(figure);
        }
    }

    fn figure(
        &mut self,
        row: &[InlineText],
        columns: &[Holds],
        findings: &mut FaultFinder,
    ) -> Miniature {
        let mut figure = Miniature {
            name: row[0].plain(),
            tags: BTreeSet::new(),
            numbers: vec![0; self.columns.len()],
        };
        if let Err(refusal) = check_name(&figure.name, &self.start.names()) {
            findings.fault(&row[0].extent, refusal.to_string());
        }
        for (cell, holds) in row[1..].iter().zip(columns) {
            match holds {
                Holds::Number(column) => figure.numbers[*column] = whole_number(cell, findings),
                Holds::Tags => {
                    for written in cell.plain().split(',').filter(|tag| !is_blank(tag.trim())) {
                        figure
                            .tags
                            .insert(self.tag(written, &cell.extent, findings));
                    }
                }
                Holds::Unknown => {}
            }
        }
        figure
    }

    /// A second Figures table may repeat the columns of the first.
    fn column(&mut self, header: &InlineText, findings: &mut FaultFinder) -> Holds {
        let name = Marked::read(&header.plain()).name;
        let mut known = self.columns.iter();
        if matching::same(&name, "tags") {
            return Holds::Tags;
        } else if let Some(column) = known.position(|known| matching::same(&known.name, &name)) {
            return Holds::Number(column);
        }
        let column = self.columns.len();
        if matching::same(&name, "name") {
            findings.fault(&header.extent, "A figure's name goes in the first column.");
        } else if matching::same(&name, "tag") {
            findings.fault(
                &header.extent,
                "`Tag` can't name a number. Did you mean `Tags`?",
            );
        } else if column == limits::COLUMNS {
            findings.fault(
                &header.extent,
                format!("A figure has at most {column} numbers."),
            );
        } else if let Some(register) = self.register(header, Store::Column(column), findings) {
            self.columns.push(register);
            return Holds::Number(column);
        }
        Holds::Unknown
    }

    fn register(
        &mut self,
        cell: &InlineText,
        store: Store,
        findings: &mut FaultFinder,
    ) -> Option<Register> {
        let marked = read_marks(&cell.plain(), &cell.extent, findings);
        if let Err(message) = self.lexicon.declare(&marked, Meaning::Stored(store)) {
            findings.fault(&cell.extent, message);
            return None;
        }
        let Marked { name, kept, hidden } = marked;
        Some(Register { name, kept, hidden })
    }

    pub(super) fn tag(
        &mut self,
        written: &str,
        at: &Extent,
        findings: &mut FaultFinder,
    ) -> FigureTag {
        let marked = read_marks(written, at, findings);
        let tag = FigureTag::from(marked.name.clone());
        if marked.hidden {
            findings.fault(at, "Only a counter or a number can be `(hidden)`.");
        }
        if marked.name.contains(',') {
            findings.fault(at, "`tag` takes one tag. Give each its own span.");
        } else if self.tags.len() > limits::TAGS && !self.tags.contains(&tag) {
            findings.fault(at, format!("A scenario has at most {} tags.", limits::TAGS));
        } else if let Err(message) = self.lexicon.declare(&marked, Meaning::Tag(tag.clone())) {
            findings.fault(at, message);
        } else {
            self.tags.insert(tag.clone());
        }
        if marked.kept {
            self.kept_tags.insert(tag.clone());
        }
        tag
    }
}

fn read_marks(written: &str, at: &Extent, findings: &mut FaultFinder) -> Marked {
    let marked = Marked::read(written);
    if let Some(mark) = marked.misspelt_mark() {
        findings.fault(at, format!("This is not a mark. Did you mean `{mark}`?"));
    }
    marked
}

/// The rows under the header, less those that are left empty to be filled in by hand.
fn body(table: &PipeTable) -> impl Iterator<Item = &Vec<InlineText>> {
    let is_filled = |row: &&Vec<InlineText>| row.iter().any(|cell| !cell.plain().is_empty());
    table.rows.iter().skip(1).filter(is_filled)
}

fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—"].contains(&cell)
}

fn whole_number(cell: &InlineText, findings: &mut FaultFinder) -> Total {
    let written: Text = cell.plain();
    if is_blank(&written) {
        return 0;
    }
    match written.replace(['−', '–'], "-").parse::<Total>() {
        Ok(number) if (-limits::NUMBER..=limits::NUMBER).contains(&number) => return number,
        Ok(_) => findings.fault(
            &cell.extent,
            "Numbers stop at a thousand million either way.",
        ),
        Err(_) => {
            let message = format!("`{}` is not a whole number.", phrase::brief(&written));
            findings.fault(&cell.extent, message);
        }
    }
    0
}
