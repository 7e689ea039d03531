//! What each directive does.

use std::collections::HashSet;

use super::{
    place::{Awaited, Bookmark, Surroundings, Timer, Unfinished, Utterance},
    reckon::Lacking,
    run::Interpreter,
    witness::{Happening, Overrun, PlayLimit},
};
use crate::{
    dice::Total,
    games::scenario::{
        figure::{FigureTag, Store},
        limits,
        script::{Adjustment, Clause, Directive, GroupUse, Shift},
    },
    play::Seat,
    text::matching,
};

/// The work of telling a new figure's name from another.
const NAME_EFFORT: usize = 30;

/// Why a clause was not played. It has then changed nothing but the rows rolled again.
pub(super) enum Interruption {
    Asks(Awaited),
    Overrun(Overrun),
    TooManyDice,
}

impl From<Lacking> for Interruption {
    fn from(lacking: Lacking) -> Self {
        match lacking {
            Lacking::Dice(dice) => Self::Asks(Awaited::Roll(dice)),
            Lacking::TooManyDice => Self::TooManyDice,
        }
    }
}

impl From<Overrun> for Interruption {
    fn from(overrun: Overrun) -> Self {
        Self::Overrun(overrun)
    }
}

type Played = Result<(), Interruption>;

impl Interpreter<'_> {
    /// Plays the clause at a bookmark that is off the stack, and pushes whatever is to follow.
    pub(super) fn play_clause(&mut self, at: &Bookmark, clause: &Clause) -> Played {
        let hand = at.around.hand;
        let mut reckoner = self.machine.reckoner(hand, &self.effort);
        match &clause.directive {
            Directive::Say(sentence) => {
                let values = reckoner.values(sentence)?;
                let said = Utterance {
                    clause: at.clause,
                    hand,
                    values,
                };
                self.said_bytes += clause.written.len() + sentence.len() * limits::FRAGMENT_BYTES;
                self.tell(Happening::Utterance(at.step, &said));
                self.push(Unfinished::Step(Bookmark {
                    said: Some(said),
                    ..at.rest()
                }));
            }
            Directive::Roll { table, shift } => {
                let inside = self.inside(at)?;
                let (row, _) = self.machine.row(self.scenario, *table, shift, reckoner)?;
                self.play_row(at, *table, row, inside)?;
            }
            Directive::Draw { table } => {
                let inside = self.inside(at)?;
                let (row, _) = self
                    .machine
                    .row(self.scenario, *table, &Shift::None, reckoner)?;
                self.draw(*table, row)?;
                self.play_row(at, *table, row, inside)?;
            }
            Directive::Change { store, by, amount } => {
                let amount = reckoner.sum(amount)?;
                self.change(*store, hand, *by, amount);
                self.go_past(at);
            }
            Directive::Do { list } => {
                let inside = self.inside(at)?;
                self.go_past(at);
                self.push_list(self.scenario.lists[*list].first, inside);
            }
            Directive::Ask(_) => return Err(Interruption::Asks(Awaited::Number)),
            Directive::Choose(_) => return Err(Interruption::Asks(Awaited::Branch)),
            Directive::Tag(tag) => self.mark(at, tag, true),
            Directive::Untag(tag) => self.mark(at, tag, false),
            Directive::Wait => self.wait(at)?,
            Directive::End => self.end_game(),
            Directive::If { test, otherwise } => {
                if reckoner.holds(test)? {
                    self.go_past(at);
                } else if let Some(step) = otherwise {
                    self.enter(Bookmark::start(*step, at.around))?;
                }
            }
            Directive::While(test) => {
                if reckoner.holds(test)? {
                    self.push(Unfinished::Step(at.clone()));
                    self.enter_pass(at.rest())?;
                }
            }
            Directive::Repeat(times) => {
                let left = reckoner.sum(times)?;
                self.push(Unfinished::Repeat {
                    rest: at.rest(),
                    left,
                });
            }
            Directive::Spawn { row } => self.spawn(at, *row),
            Directive::Later(turns) => {
                let turns = reckoner.sum(turns)?;
                self.set_timer(at, turns)?;
            }
            Directive::With(selection, group) => {
                let members = reckoner.members(group);
                self.select(at, *selection, members)?;
            }
        }
        Ok(())
    }

    pub(super) fn go_past(&mut self, at: &Bookmark) {
        self.push(Unfinished::Step(at.rest()));
    }

    /// The surroundings of a table's row or of a `do`.
    fn inside(&self, at: &Bookmark) -> Result<Surroundings, Overrun> {
        if at.around.depth >= limits::DEPTH {
            return Err(self.overrun(at.step, PlayLimit::Depth));
        }
        Ok(Surroundings {
            depth: at.around.depth + 1,
            ..at.around
        })
    }

    fn play_row(
        &mut self,
        at: &Bookmark,
        table: usize,
        row: usize,
        inside: Surroundings,
    ) -> Played {
        self.tell(Happening::Row { table, row });
        self.go_past(at);
        let step = self.scenario.tables[table].rows.rows()[row].row.step;
        Ok(self.enter(Bookmark::start(step, inside))?)
    }

    fn draw(&mut self, table: usize, row: usize) -> Played {
        let deck = &self.scenario.tables[table];
        let drawn = self.machine.drawn.entry(table).or_default();
        if !drawn.insert(row) {
            self.machine.rolled.clear();
            return Err(Lacking::Dice(deck.rows.dice().clone()).into());
        }
        if drawn.len() >= deck.drawable {
            self.machine.drawn.remove(&table);
            self.tell(Happening::AllRowsReturn { table });
        }
        Ok(())
    }

    pub(super) fn change(
        &mut self,
        store: Store,
        hand: Option<Seat>,
        by: Adjustment,
        amount: Total,
    ) {
        let from = self.machine.board.value(store, hand);
        let to = match by {
            Adjustment::Set => amount,
            Adjustment::Add => from.saturating_add(amount),
            Adjustment::Take => from.saturating_sub(amount),
        };
        self.machine.board.put(store, hand, to);
        self.tell(Happening::Changed { store, hand, from });
    }

    fn mark(&mut self, at: &Bookmark, tag: &FigureTag, wanted: bool) {
        if let Some(seat) = at.around.hand {
            let tags = &mut self.machine.board.figures[seat].tags;
            if wanted && tags.insert(tag.clone()) {
                self.tell(Happening::Tagged(seat, tag));
            } else if !wanted && tags.remove(tag) {
                self.tell(Happening::Untagged(seat, tag));
            }
        }
        self.go_past(at);
    }

    fn wait(&mut self, at: &Bookmark) -> Result<(), Overrun> {
        let is_wait = |unfinished: &&Unfinished| matches!(unfinished, Unfinished::Wait(_));
        self.effort.spend(self.machine.stack.len());
        if self.machine.stack.iter().filter(is_wait).count() > limits::WAITS {
            return Err(self.overrun(at.step, PlayLimit::Waits));
        }
        self.push(Unfinished::Wait(Some(at.clone())));
        Ok(())
    }

    fn spawn(&mut self, at: &Bookmark, row: usize) {
        let board = &mut self.machine.board;
        let seat = board.figures.len();
        if seat >= crate::limits::FIGURES {
            return self.tell(Happening::NoRoomToSpawn { row });
        }
        let mut figure = self.scenario.start.figures[row].clone();
        let taken: HashSet<String> = board
            .figures
            .iter()
            .map(|other| matching::fold(&other.name))
            .collect();
        let stem = matching::fold(&figure.name);
        let mut number = 2;
        while taken.contains(&format!("{stem} {number}")) {
            number += 1;
        }
        figure.name = format!("{} {number}", figure.name).into();
        figure.tags.retain(|tag| !tag.is_out());
        self.effort.spend(seat * NAME_EFFORT + figure.tags.len());
        board.figures.push(figure);
        self.tell(Happening::Spawned(seat));
        self.push(Unfinished::Step(at.rest().with(seat)));
    }

    fn set_timer(&mut self, at: &Bookmark, turns: Total) -> Result<(), Overrun> {
        // No turn starts after the game.
        if self.machine.has_ended() {
            return Ok(());
        }
        if self.machine.timers.len() >= limits::TIMERS {
            return Err(self.overrun(at.step, PlayLimit::Timers));
        }
        let mut rest = at.rest();
        rest.around.depth = 0;
        let due = self
            .machine
            .turn
            .saturating_add(turns.clamp(1, limits::NUMBER) as u32);
        let timer = Timer { due, rest };
        self.tell(Happening::TimerSet(&timer));
        self.machine.timers.push(timer);
        Ok(())
    }

    fn select(&mut self, at: &Bookmark, selection: GroupUse, members: Vec<Seat>) -> Played {
        match (selection, &members[..]) {
            (_, []) => {}
            (GroupUse::Each, _) => self.push_each(at.rest(), members),
            (GroupUse::Pick, &[only]) => self.push(Unfinished::Step(at.rest().with(only))),
            (GroupUse::Pick, _) => return Err(Interruption::Asks(Awaited::Pick(members))),
            (GroupUse::Who, _) => return Err(Interruption::Asks(Awaited::Who(members))),
            (GroupUse::Which, _) => return Err(Interruption::Asks(Awaited::Which(members))),
        }
        Ok(())
    }
}
