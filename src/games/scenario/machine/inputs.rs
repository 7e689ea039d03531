//! What the GM can do to a game. Each input plays on until the next question.

use std::collections::BTreeSet;

use super::{
    clauses::Interruption,
    place::{Awaited, Bookmark, Period, Surroundings, Unfinished},
    run::Interpreter,
    state::picked,
    witness::{Happening, Overrun, PlayLimit},
};
use crate::{
    dice::Total,
    games::scenario::{
        definition::Cue,
        limits,
        script::{Adjustment, Directive},
    },
    play::Seat,
};

/// Options are counted as they are offered. An input that the game is not waiting for does nothing.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Impulse {
    Begin,
    Rolled(Total),
    /// For `who` or `choose`.
    Chose(usize),
    Ticked(Vec<usize>),
    Typed(Total),
    GoOn,
    Event {
        list: usize,
    },
    Table {
        table: usize,
        shift: Total,
    },
    End,
    /// Works a pending roll out afresh.
    Corrected,
}

impl Interpreter<'_> {
    pub(crate) fn take(&mut self, impulse: Impulse) -> Result<(), Overrun> {
        match (impulse, &self.machine.awaited) {
            (Impulse::Begin, _) => self.push_cued(|cue| *cue == Cue::SetUp),
            (Impulse::End, _) if !self.machine.has_ended() => self.end_game(),
            (Impulse::Corrected, Awaited::Roll(_)) => {}
            (Impulse::Rolled(total), Awaited::Roll(_)) => self.machine.rolled.push(total),
            (Impulse::Rolled(face), Awaited::Pick(among)) => self.go_on_with(picked(among, face)),
            (Impulse::Chose(option), Awaited::Who(among)) if option < among.len() => {
                self.go_on_with(among[option]);
            }
            (Impulse::Chose(option), Awaited::Branch) => self.take_branch(option)?,
            (Impulse::Ticked(options), Awaited::Which(among)) => {
                let ticked = BTreeSet::from_iter(options).into_iter();
                let seats = ticked
                    .filter_map(|option| among.get(option).copied())
                    .collect();
                if let Some(at) = self.answered() {
                    self.push_each(at.rest(), seats);
                }
            }
            (Impulse::Typed(number), Awaited::Number) => self.take_number(number),
            (Impulse::GoOn, Awaited::Players) => {
                if let Some(at) = self.answered() {
                    self.go_past(&at);
                }
            }
            (Impulse::Event { list }, Awaited::Players) => {
                self.push_list(self.scenario.lists[list].first, Surroundings::default());
            }
            (Impulse::Table { table, shift }, Awaited::Players) => {
                self.machine.given_shift = shift;
                let step = self.scenario.tables[table].by_hand;
                self.enter(Bookmark::start(step, Surroundings::default()))?;
            }
            _ => return Ok(()),
        }
        self.machine.awaited = self.play_on()?;
        Ok(())
    }

    /// Takes what was asking off the stack.
    fn answered(&mut self) -> Option<Bookmark> {
        match self.machine.stack.pop()? {
            Unfinished::Step(at) | Unfinished::Wait(Some(at)) => Some(at),
            _ => None,
        }
    }

    fn go_on_with(&mut self, seat: Seat) {
        if let Some(at) = self.answered() {
            self.push(Unfinished::Step(at.rest().with(seat)));
        }
    }

    fn take_branch(&mut self, option: usize) -> Result<(), Overrun> {
        if let Some(clause) = self.machine.clause(self.scenario)
            && let Directive::Choose(branches) = &clause.directive
            && let Some(branch) = branches.get(option)
            && let Some(at) = self.answered()
        {
            self.enter(Bookmark::start(branch.step, at.around))?;
        }
        Ok(())
    }

    fn take_number(&mut self, number: Total) {
        if let Some(clause) = self.machine.clause(self.scenario)
            && let Directive::Ask(store) = clause.directive
            && let Some(at) = self.answered()
        {
            self.change(store, at.around.hand, Adjustment::Set, number);
            self.go_past(&at);
        }
    }

    fn play_on(&mut self) -> Result<Awaited, Overrun> {
        loop {
            match self.machine.stack.pop() {
                None if self.machine.period == Period::Over => return Ok(Awaited::Nothing),
                None => self.next_period()?,
                Some(wait @ Unfinished::Wait(_)) => {
                    self.push(wait);
                    return Ok(Awaited::Players);
                }
                Some(Unfinished::List { next, around }) => {
                    self.push_list(self.scenario.step(next).next, around);
                    self.enter(Bookmark::start(next, around))?;
                }
                Some(Unfinished::Repeat { rest, left }) => {
                    if left > 0 {
                        self.push(Unfinished::Repeat {
                            rest: rest.clone(),
                            left: left - 1,
                        });
                        self.enter_pass(rest)?;
                    }
                }
                Some(Unfinished::Each { rest, mut left }) => {
                    if let Some(seat) = left.pop() {
                        self.push(Unfinished::Each {
                            rest: rest.clone(),
                            left,
                        });
                        self.enter_pass(rest.with(seat))?;
                    }
                }
                Some(Unfinished::Step(at)) => {
                    if let Some(awaited) = self.play_step(at)? {
                        return Ok(awaited);
                    }
                }
            }
        }
    }

    /// Plays a step's next clause, unless that asks something.
    fn play_step(&mut self, at: Bookmark) -> Result<Option<Awaited>, Overrun> {
        self.tell(Happening::Reached(&at));
        let step = self.scenario.step(at.step);
        let Some(clause) = step.clauses.get(at.clause) else {
            self.push_list(step.nested, at.around);
            return Ok(None);
        };
        let played = self.play_clause(&at, clause);
        self.effort.spend(limits::CLAUSE_EFFORT);
        self.effort.spend_on_text(clause.worked_bytes());
        if self.effort.is_exhausted() || self.said_bytes > limits::SAID_BYTES {
            return Err(self.overrun(at.step, PlayLimit::Effort));
        }
        match played {
            Ok(()) => {
                self.machine.rolled.clear();
                Ok(None)
            }
            Err(Interruption::Asks(awaited)) => {
                self.push(Unfinished::Step(at));
                Ok(Some(awaited))
            }
            Err(Interruption::Overrun(overrun)) => Err(overrun),
            Err(Interruption::TooManyDice) => Err(self.overrun(at.step, PlayLimit::Dice)),
        }
    }
}
