//! The figures and counters on the table.

use std::{borrow::Borrow, collections::BTreeSet, fmt};

use crate::{
    dice::Total,
    play::Seat,
    text::{Text, matching},
};

const OUT: &str = "out";

/// A tag, in lower case.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FigureTag(String);

impl FigureTag {
    pub(super) fn out() -> Self {
        Self(OUT.to_owned())
    }

    pub(crate) fn is_out(&self) -> bool {
        self.0 == OUT
    }
}

impl From<Text> for FigureTag {
    fn from(name: Text) -> Self {
        Self(matching::fold(&name))
    }
}

impl AsRef<str> for FigureTag {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for FigureTag {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for FigureTag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Miniature {
    pub name: Text,
    pub tags: BTreeSet<FigureTag>,
    /// One for each number column of the scenario's Figures table.
    pub numbers: Vec<Total>,
}

impl Miniature {
    pub(crate) fn is_out(&self) -> bool {
        self.tags.contains(OUT)
    }
}

/// Where a number is kept: among the counters, or on the figure at hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Store {
    Counter(usize),
    Column(usize),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Board {
    pub counters: Vec<Total>,
    pub figures: Vec<Miniature>,
}

impl Board {
    /// Reading a scenario makes sure of a figure wherever a column is named.
    pub(super) fn value(&self, store: Store, hand: Option<Seat>) -> Total {
        match store {
            Store::Counter(counter) => self.counters[counter],
            Store::Column(column) => hand.map_or(0, |seat| self.figures[seat].numbers[column]),
        }
    }

    pub(super) fn put(&mut self, store: Store, hand: Option<Seat>, value: Total) {
        let value = value.clamp(-super::limits::NUMBER, super::limits::NUMBER);
        match (store, hand) {
            (Store::Counter(counter), _) => self.counters[counter] = value,
            (Store::Column(column), Some(seat)) => self.figures[seat].numbers[column] = value,
            (Store::Column(_), None) => {}
        }
    }

    pub(crate) fn names(&self) -> Vec<&Text> {
        self.figures.iter().map(|figure| &figure.name).collect()
    }
}
