//! Working out sums, tests and groups. Nothing is changed, so a clause that needs dice is simply
//! worked out again once they have been rolled.

use std::{cell::Cell, iter};

use crate::{
    dice::{Dice, Total, Worked},
    games::scenario::{
        figure::{Board, Store},
        limits,
        script::{Amount, Extreme, Fragment, Group, Quantity, Test},
    },
    play::Seat,
};

/// Why there is no result.
#[derive(Debug, PartialEq)]
pub(super) enum Lacking {
    /// These are to be rolled first.
    Dice(Dice),
    /// A count in brackets has made more dice than can be rolled.
    TooManyDice,
}

pub(super) type Reckoned<T> = Result<T, Lacking>;

/// The work done since the last question.
#[derive(Debug, Default)]
pub(super) struct Effort(Cell<usize>);

impl Effort {
    /// For one of so many tries that share what a line is allowed.
    pub(super) fn shared_among(tries: usize) -> Self {
        Self(Cell::new(limits::EFFORT - limits::EFFORT / tries.max(1)))
    }

    /// For working out a sum or a test of this length.
    pub(super) fn spend_on_text(&self, bytes: usize) {
        self.spend(1 + bytes / 4);
    }

    pub(super) fn spend(&self, work: usize) {
        self.0.set(self.0.get() + work);
    }

    pub(super) fn spent(&self) -> usize {
        self.0.get()
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.spent() > limits::EFFORT
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reckoner<'a> {
    pub board: &'a Board,
    pub turn: u32,
    pub effort: &'a Effort,
    pub hand: Option<Seat>,
    /// In a group's test, the figure that was at hand before.
    pub before: Option<Seat>,
    /// The totals rolled for this clause that no dice have taken yet.
    pub rolled: &'a [Total],
}

impl Reckoner<'_> {
    pub(super) fn throw(&mut self, dice: &Dice) -> Reckoned<Total> {
        self.rolled
            .split_off_first()
            .copied()
            .ok_or_else(|| Lacking::Dice(dice.clone()))
    }

    pub(super) fn sum(&mut self, amount: &Amount) -> Reckoned<Total> {
        let names = *self;
        let mut rolled = iter::from_fn(|| self.rolled.split_off_first().copied());
        match amount.work_out(|quantity| names.quantity(quantity), &mut rolled) {
            Ok(Worked::Value(value)) => Ok(value),
            Ok(Worked::Needs(dice)) => Err(Lacking::Dice(dice)),
            Err(_) => Err(Lacking::TooManyDice),
        }
    }

    pub(super) fn values(&mut self, sentence: &[Fragment]) -> Reckoned<Vec<Total>> {
        let mut values = Vec::new();
        for fragment in sentence {
            if let Fragment::Value(amount, _) = fragment {
                values.push(self.sum(amount)?);
            }
        }
        Ok(values)
    }

    fn quantity(&self, quantity: &Quantity) -> Total {
        match quantity {
            Quantity::Stored(store) => self.board.value(*store, self.hand),
            Quantity::Its(column) => self.board.value(Store::Column(*column), self.before),
            Quantity::Turn => Total::from(self.turn),
            Quantity::Count(group) => self.members(group).len() as Total,
        }
    }

    pub(super) fn holds(&mut self, test: &Test) -> Reckoned<bool> {
        Ok(match test {
            Test::Compare(left, relation, right) => {
                relation.holds(self.sum(left)?, self.sum(right)?)
            }
            Test::Tagged(tag) => self
                .hand
                .is_some_and(|seat| self.board.figures[seat].tags.contains(tag)),
            Test::Anybody => true,
            Test::Other => self.hand != self.before,
            Test::Not(test) => !self.holds(test)?,
            Test::All(tests) => !self.any_is(false, tests)?,
            Test::Any(tests) => self.any_is(true, tests)?,
        })
    }

    fn any_is(&mut self, answer: bool, tests: &[Test]) -> Reckoned<bool> {
        for test in tests {
            if self.holds(test)? == answer {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// In set-up order. Once the effort is exhausted the line will be refused, so it stops short.
    pub(super) fn members(&self, group: &Group) -> Vec<Seat> {
        let figures = &self.board.figures;
        let mut members = Vec::new();
        for (seat, figure) in figures.iter().enumerate() {
            if self.effort.is_exhausted() {
                break;
            }
            self.effort.spend_on_text(group.bytes);
            let mut trial = Self {
                hand: Some(seat),
                before: self.hand,
                ..*self
            };
            if (group.takes_out || !figure.is_out()) && trial.holds(&group.test) == Ok(true) {
                members.push(seat);
            }
        }
        if let Some((extreme, column)) = group.extreme {
            let numbers = members.iter().map(|&seat| figures[seat].numbers[column]);
            let best = match extreme {
                Extreme::Highest => numbers.max(),
                Extreme::Lowest => numbers.min(),
            };
            members.retain(|&seat| Some(figures[seat].numbers[column]) == best);
        }
        members
    }
}
