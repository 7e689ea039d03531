//! Whether a saved game fits its scenario. This is about structure, never about the rules.

use super::{
    place::{Awaited, Bookmark, Period, Surroundings, Unfinished},
    state::Machine,
};
use crate::{
    dice::Total,
    games::scenario::{
        definition::Scenario,
        figure::Board,
        limits,
        script::{Directive, GroupUse},
    },
    play::Seat,
};

impl Board {
    pub(crate) fn fits(&self, scenario: &Scenario) -> bool {
        let fit = |numbers: &[Total], count: usize| {
            let range = -limits::NUMBER..=limits::NUMBER;
            numbers.len() == count && numbers.iter().all(|number| range.contains(number))
        };
        fit(&self.counters, scenario.counters.len())
            && self.figures.len() <= crate::limits::FIGURES
            && self
                .figures
                .iter()
                .all(|figure| fit(&figure.numbers, scenario.columns.len()))
    }
}

impl Machine {
    pub(crate) fn is_sound(&self, scenario: &Scenario) -> bool {
        self.board.fits(scenario)
            && self
                .stack
                .iter()
                .all(|unfinished| self.can_finish(unfinished, scenario))
            && self
                .timers
                .iter()
                .all(|timer| self.can_find(&timer.rest, scenario))
            && self.drawn.iter().all(|(&table, rows)| {
                scenario
                    .tables
                    .get(table)
                    .is_some_and(|table| rows.len() < table.drawable)
            })
            && self.awaits_what_is_asked(scenario)
    }

    fn can_finish(&self, unfinished: &Unfinished, scenario: &Scenario) -> bool {
        match unfinished {
            Unfinished::List { next, around } => {
                next.0 < scenario.steps.len() && self.has_hand(*around)
            }
            Unfinished::Step(at)
            | Unfinished::Repeat { rest: at, .. }
            | Unfinished::Wait(Some(at)) => self.can_find(at, scenario),
            Unfinished::Each { rest, left } => self.can_find(rest, scenario) && self.seats(left),
            Unfinished::Wait(None) => true,
        }
    }

    fn can_find(&self, at: &Bookmark, scenario: &Scenario) -> bool {
        let Some(step) = scenario.steps.get(at.step.0) else {
            return false;
        };
        let mut said = at.said.iter();
        at.clause <= step.clauses.len()
            && self.has_hand(at.around)
            && said.all(|said| said.clause < at.clause && self.seats(said.hand.as_slice()))
    }

    fn has_hand(&self, around: Surroundings) -> bool {
        self.seats(around.hand.as_slice())
    }

    fn seats(&self, seats: &[Seat]) -> bool {
        seats.iter().all(|&seat| seat < self.board.figures.len())
    }

    fn awaits_what_is_asked(&self, scenario: &Scenario) -> bool {
        let directive = match self.stack.last() {
            None => return self.awaited == Awaited::Nothing && self.period == Period::Over,
            Some(Unfinished::Wait(_)) => return self.awaited == Awaited::Players,
            Some(_) => self.clause(scenario).map(|clause| &clause.directive),
        };
        match (&self.awaited, directive) {
            (Awaited::Pick(among), Some(Directive::With(GroupUse::Pick, _)))
            | (Awaited::Who(among), Some(Directive::With(GroupUse::Who, _)))
            | (Awaited::Which(among), Some(Directive::With(GroupUse::Which, _))) => {
                (1..=self.board.figures.len()).contains(&among.len()) && self.seats(among)
            }
            (Awaited::Roll(_), Some(_))
            | (Awaited::Branch, Some(Directive::Choose(_)))
            | (Awaited::Number, Some(Directive::Ask(_))) => true,
            _ => false,
        }
    }
}
