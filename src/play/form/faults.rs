//! What is wrong with a set-up, and where.

use super::{Card, Form};
use crate::{
    refusal::{Refusal, Result},
    tables::Tables,
};

pub(crate) type Checked<T> = std::result::Result<T, Fault>;

/// What is wrong with one key of a card.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    pub key: &'static str,
    pub refusal: Refusal,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        fault.refusal
    }
}

pub(crate) trait AtKey<T> {
    fn at(self, key: &'static str) -> Checked<T>;
}

impl<T> AtKey<T> for Result<T> {
    fn at(self, key: &'static str) -> Checked<T> {
        self.map_err(|refusal| Fault { key, refusal })
    }
}

/// The faults of a whole set-up, each with the index of its card.
#[derive(Debug, Default)]
pub(crate) struct Faults(pub Vec<(usize, Fault)>);

impl Faults {
    pub(crate) fn keep<T>(&mut self, card: usize, checked: Checked<T>) -> Option<T> {
        checked.map_err(|fault| self.0.push((card, fault))).ok()
    }

    /// Reads every card of one role.
    pub(crate) fn read<F: Form>(&mut self, cards: &[Card], tables: &Tables) -> Vec<F> {
        let cards = cards
            .iter()
            .enumerate()
            .filter(|(_, card)| card.role.noun == F::ROLE.noun);
        cards
            .map(|(index, card)| {
                self.keep(index, F::from_card(card, tables))
                    .unwrap_or_default()
            })
            .collect()
    }

    pub(crate) fn read_one<F: Form>(&mut self, cards: &[Card], tables: &Tables) -> F {
        self.read(cards, tables).pop().unwrap_or_default()
    }

    /// Too few or too many figures is a fault that ends the checking.
    pub(crate) fn count(
        count: usize,
        allowed: std::ops::RangeInclusive<usize>,
        key: &'static str,
    ) -> std::result::Result<(), Self> {
        let refusal = Refusal::Because(format!(
            "A game has {} to {} {key}, not {count}.",
            allowed.start(),
            allowed.end()
        ));
        if allowed.contains(&count) {
            Ok(())
        } else {
            Err(Self(vec![(0, Fault { key, refusal })]))
        }
    }

    pub(crate) fn or<T>(self, value: T) -> std::result::Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}
