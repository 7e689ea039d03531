//! What each directive does.

use std::collections::HashSet;

use super::{
    evaluate::Lacking,
    observer::{Happening, Overrun, PlayLimit},
    place::{Awaited, Frame, Place, Said, Scope, Timer},
    run::Interpreter,
    state::{Machine, RolledRow},
};
use crate::{
    dice::Total,
    games::scenario::{
        board::{FigureTag, Holder, Kind},
        definition::{Language, Scenario},
        limits,
        script::{
            Adjustment, Clause, Directive, GroupUse, Manner, SystemDirective, Template, Variable,
        },
    },
    play::{Due, Seat},
    systems::frostgrave::Frostgrave,
    text::{Text, matching},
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

impl Machine {
    pub(crate) fn has_room_for_a_figure(&self, scenario: &Scenario) -> bool {
        let (figures, most) = (&self.board.figures, crate::limits::FIGURES);
        let present = || figures.iter().filter(|figure| !scenario.is_gone(figure));
        figures.len() < most
            || (scenario.source.language != Language::One
                && figures.len() < limits::FIGURES_EVER
                && present().count() < most)
    }
}

impl Interpreter<'_> {
    /// Plays the clause at a place that is off the stack, and pushes whatever is to follow.
    pub(super) fn play_clause(&mut self, at: &Place, clause: &Clause) -> Played {
        let mut evaluator = self.machine.evaluator(&at.scope, &self.effort);
        match &clause.directive {
            Directive::Say(sentence) => {
                let mut said = Said {
                    clause: at.clause,
                    hand: at.scope.hand,
                    values: Vec::new(),
                };
                evaluator.values(sentence, &mut said.values)?;
                self.said_bytes += clause.written.len() + sentence.len() * limits::FRAGMENT_BYTES;
                self.tell(Happening::Said(at, &said));
                self.push(Frame::Step(Place {
                    said: Some(said),
                    ..at.rest()
                }));
            }
            Directive::Title(title) => {
                self.said_bytes += title.len();
                self.tell(Happening::Title(title));
                self.go_past(at);
            }
            Directive::Roll(roll) => {
                let inside = self.inside(at)?;
                let row = self.machine.row(self.scenario, roll, evaluator)?;
                self.play_row(at, roll.manner, row, inside)?;
            }
            Directive::Change { target, by, amount } => {
                let amount = evaluator.sum(amount)?;
                self.change(*target, &at.scope, *by, amount);
                self.go_past(at);
            }
            Directive::Let {
                name,
                amount,
                lasts,
            } => {
                let value = evaluator.sum(amount)?;
                self.name_value(at, *name, value, *lasts);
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
            Directive::Give(item) => self.give(at, item)?,
            Directive::Win => self.win(at),
            Directive::Next(scenario) => {
                self.machine.next = Some(scenario.clone());
                self.tell(Happening::NextNamed(scenario));
                self.go_past(at);
            }
            Directive::Secretly => {
                let mut rest = at.rest();
                rest.scope.secret = true;
                self.push(Frame::Step(rest));
            }
            Directive::Wait => self.wait(at)?,
            Directive::End => self.end_game(),
            Directive::If { test, otherwise } => {
                if evaluator.holds(test)? {
                    self.go_past(at);
                } else if let Some(step) = otherwise {
                    self.enter(Place::start(*step, at.scope.clone()))?;
                }
            }
            Directive::While(test) => {
                if evaluator.holds(test)? {
                    self.push(Frame::Step(at.clone()));
                    self.enter_pass(at.rest())?;
                }
            }
            Directive::Repeat(times) => {
                let left = evaluator.sum(times)?;
                self.push(Frame::Repeat {
                    rest: at.rest(),
                    left,
                });
            }
            Directive::Spawn(template) => self.spawn(at, template),
            Directive::Later(turns) => {
                let turns = evaluator.sum(turns)?;
                self.set_timer(at, turns)?;
            }
            Directive::With(selection, group) => {
                let members = evaluator.members(group);
                self.select(at, *selection, members)?;
            }
            Directive::System(SystemDirective::Encounter) => {
                self.call_system(at, Frostgrave::call_encounter)
            }
            Directive::System(SystemDirective::Initiative) => {
                self.call_system(at, Frostgrave::call_initiative)
            }
            Directive::System(
                blow @ (SystemDirective::Attack(bonus) | SystemDirective::Shot(bonus)),
            ) => {
                let (bonus, target) = (evaluator.sum(bonus)?, self.figure_id(at.scope.hand));
                self.call_system(at, |system, log| match (target, blow) {
                    (Some(target), SystemDirective::Shot(_)) => system.shot(target, bonus, log),
                    (Some(target), _) => system.attack(target, bonus, log),
                    (None, _) => {}
                });
            }
        }
        Ok(())
    }

    pub(super) fn go_past(&mut self, at: &Place) {
        self.push(Frame::Step(at.rest()));
    }

    /// The scope of a table's row or of a `do`.
    fn inside(&self, at: &Place) -> Result<Scope, Overrun> {
        if at.scope.depth >= limits::DEPTH {
            return Err(self.overrun(at.step, PlayLimit::Depth));
        }
        Ok(Scope {
            hand: at.scope.hand,
            depth: at.scope.depth + 1,
            secret: at.scope.secret,
            ..Scope::default()
        })
    }

    fn play_row(&mut self, at: &Place, manner: Manner, rolled: RolledRow, inside: Scope) -> Played {
        let RolledRow { table, row, .. } = rolled;
        let rows = &self.scenario.tables[table];
        if self.machine.is_taken(manner, rolled) {
            self.machine.rolled.clear();
            return Err(Lacking::Dice(rows.rows.dice().clone()).into());
        }
        self.tell(Happening::Row { table, row });
        self.take_out(manner, rolled);
        self.go_past(at);
        let cells = &rows.row(row).cells;
        let played = rolled.column.map_or(&cells[..], |one| &cells[one..=one]);
        for cell in played.iter().rev() {
            self.enter(Place::start(cell.step, inside.clone()))?;
        }
        Ok(())
    }

    /// Takes a row or a face out of its deck. With the last, all return.
    fn take_out(&mut self, manner: Manner, rolled: RolledRow) {
        let (machine, table) = (&mut *self.machine, rolled.table);
        let deck = &self.scenario.tables[table];
        let is_last = match manner {
            Manner::Roll => false,
            Manner::Draw => {
                let drawn = machine.drawn.entry(table).or_default();
                drawn.insert(rolled.row);
                drawn.len() >= deck.drawable && machine.drawn.remove(&table).is_some()
            }
            Manner::Deal => {
                let dealt = machine.dealt.entry(table).or_default();
                dealt.insert(rolled.face);
                dealt.len() >= deck.dealable && machine.dealt.remove(&table).is_some()
            }
        };
        if is_last {
            self.tell(Happening::AllReturn { table });
        }
    }

    pub(super) fn change(
        &mut self,
        target: Variable,
        scope: &Scope,
        by: Adjustment,
        amount: Total,
    ) {
        let (store, hand) = (target.store, scope.hand_for(target));
        let from = self.machine.board.value(store, hand);
        let to = match by {
            Adjustment::Set => amount,
            Adjustment::Add => from.saturating_add(amount),
            Adjustment::Take => from.saturating_sub(amount),
        };
        if self.scenario.register(store).is_system {
            return self.change_system_number(store, hand, to.saturating_sub(from));
        }
        self.machine.board.put(store, hand, to);
        self.tell(Happening::Changed { store, hand, from });
    }

    fn name_value(&mut self, at: &Place, name: usize, value: Total, lasts: bool) {
        // With nothing before it that governs, the rest of its list is next on the stack.
        if lasts
            && let Some(Frame::List { next, scope }) = self.machine.stack.last_mut()
            && Some(*next) == self.scenario.step(at.step).next
        {
            scope.name(name, value);
        }
        let mut rest = at.rest();
        rest.scope.name(name, value);
        self.push(Frame::Step(rest));
    }

    fn mark(&mut self, at: &Place, tag: &FigureTag, wanted: bool) {
        if let Some(seat) = at.scope.hand.figure
            && !self.mark_in_system(at.scope.hand, tag, wanted)
        {
            let tags = &mut self.machine.board.figures[seat].tags;
            if wanted && tags.insert(tag.clone()) {
                self.tell(Happening::Tagged(seat, tag));
            } else if !wanted && tags.remove(tag) {
                self.tell(Happening::Untagged(seat, tag));
            }
        }
        self.go_past(at);
    }

    fn give(&mut self, at: &Place, item: &Text) -> Result<(), Overrun> {
        if self.machine.system.is_some() {
            self.give_in_system(at.scope.hand, item);
        } else if let Some(holder) = at.scope.hand.it() {
            let items = &mut self.machine.board.profile_mut(holder).items;
            if items.len() >= limits::ITEMS {
                return Err(self.overrun(at.step, PlayLimit::Items));
            }
            items.push(item.clone());
            self.tell(Happening::Given(holder, item));
        }
        self.go_past(at);
        Ok(())
    }

    fn win(&mut self, at: &Place) {
        let (machine, hand) = (&mut *self.machine, at.scope.hand);
        let winner = match (machine.board.side_of(hand), &mut machine.system) {
            (Some(side), Some(system)) => {
                system.declare_winner(side);
                Some(Holder::Side(side))
            }
            (Some(side), None) => Some(Holder::Side(side)),
            (None, None) => hand.it(),
            // A creature wins nothing.
            (None, Some(_)) => None,
        };
        if let Some(winner) = winner.filter(|&winner| machine.board.winners.insert(winner)) {
            self.tell(Happening::Won(winner));
        }
        self.go_past(at);
    }

    fn wait(&mut self, at: &Place) -> Result<(), Overrun> {
        let is_wait = |frame: &&Frame| matches!(frame, Frame::Wait(_));
        self.effort.spend(self.machine.stack.len());
        if self.machine.stack.iter().filter(is_wait).count() > limits::WAITS {
            return Err(self.overrun(at.step, PlayLimit::Waits));
        }
        self.push(Frame::Wait(Some(at.clone())));
        Ok(())
    }

    fn spawn(&mut self, at: &Place, template: &Template) {
        let seat = match template {
            Template::Row(row) if self.machine.system.is_none() => self.copy_row(*row),
            _ => self.spawn_in_system(template),
        };
        let Some(seat) = seat else {
            return self.tell(Happening::NoRoomToSpawn(template));
        };
        self.tell(Happening::Spawned(seat));
        self.push(Frame::Step(at.rest().with_member(seat, self.scenario)));
    }

    /// Returns the copy's seat, unless there is no room.
    fn copy_row(&mut self, row: usize) -> Option<Seat> {
        let seat = self.machine.board.figures.len();
        self.effort.spend(seat);
        if !self.machine.has_room_for_a_figure(self.scenario) {
            return None;
        }
        let (board, start) = (&mut self.machine.board, &self.scenario.start);
        let mut figure = start.figures[row].clone();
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
        figure.spawned = true;
        // The game's sides need not be the file's.
        let side = figure.side.map(|side| &start.sides[side].name);
        figure.side = side.and_then(|side| matching::exact(side, &board.names(Kind::Side)));
        self.effort.spend(seat * NAME_EFFORT + figure.tags.len());
        board.figures.push(figure);
        Some(seat)
    }

    fn set_timer(&mut self, at: &Place, turns: Total) -> Result<(), Overrun> {
        // No turn starts after the game.
        if self.machine.has_ended() {
            return Ok(());
        }
        if self.machine.timers.len() >= limits::TIMERS {
            return Err(self.overrun(at.step, PlayLimit::Timers));
        }
        let mut rest = at.rest();
        rest.scope.depth = 0;
        let due = Due::after(turns.clamp(1, limits::NUMBER) as u32, self.machine.turn);
        let timer = Timer { due, rest };
        self.tell(Happening::TimerSet(&timer));
        self.machine.timers.push(timer);
        Ok(())
    }

    fn select(&mut self, at: &Place, selection: GroupUse, members: Vec<usize>) -> Played {
        match (selection, &members[..]) {
            (_, []) => {}
            (GroupUse::Each, _) => self.push_each(at.rest(), members),
            (GroupUse::Pick, &[only]) => {
                self.push(Frame::Step(at.rest().with_member(only, self.scenario)));
            }
            (GroupUse::Pick, _) => return Err(Interruption::Asks(Awaited::Pick(members))),
            (GroupUse::Who, _) => return Err(Interruption::Asks(Awaited::Who(members))),
            (GroupUse::Which, _) => return Err(Interruption::Asks(Awaited::Which(members))),
        }
        Ok(())
    }
}
