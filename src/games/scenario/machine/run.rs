//! One stretch of play between two questions: its budget, and the order of a game.

use super::{
    place::{Bookmark, Period, Surroundings, Unfinished},
    reckon::Effort,
    state::Machine,
    witness::{Happening, Overrun, PlayLimit, Witness},
};
use crate::{
    games::scenario::{
        definition::{Cue, Scenario},
        limits,
        script::StepId,
    },
    play::Seat,
};

/// How many timers are looked through for one unit of work.
const TIMERS_PER_EFFORT: usize = 4;

pub(crate) struct Interpreter<'a> {
    pub(super) machine: &'a mut Machine,
    pub(super) scenario: &'a Scenario,
    pub(super) witness: &'a mut dyn Witness,
    pub(super) effort: Effort,
    /// What has been played and said since the last question.
    steps: u32,
    passes: u32,
    pub(super) said_bytes: usize,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn new(
        machine: &'a mut Machine,
        scenario: &'a Scenario,
        witness: &'a mut dyn Witness,
    ) -> Self {
        Self {
            machine,
            scenario,
            witness,
            effort: Effort::default(),
            steps: 0,
            passes: 0,
            said_bytes: 0,
        }
    }

    pub(crate) fn effort_spent(&self) -> usize {
        self.effort.spent()
    }

    pub(super) fn tell(&mut self, happening: Happening) {
        self.witness.see(happening, &self.machine.board);
    }

    pub(super) fn overrun(&self, step: StepId, limit: PlayLimit) -> Overrun {
        Overrun {
            line: self.scenario.step(step).line,
            limit,
        }
    }

    pub(super) fn enter(&mut self, at: Bookmark) -> Result<(), Overrun> {
        self.steps += 1;
        self.begin(at)
    }

    pub(super) fn enter_pass(&mut self, rest: Bookmark) -> Result<(), Overrun> {
        self.passes += 1;
        self.begin(rest)
    }

    fn begin(&mut self, at: Bookmark) -> Result<(), Overrun> {
        self.effort.spend(limits::CLAUSE_EFFORT);
        if self.steps.max(self.passes) > limits::STEPS {
            return Err(self.overrun(at.step, PlayLimit::Steps));
        }
        self.push(Unfinished::Step(at));
        Ok(())
    }

    pub(super) fn push(&mut self, unfinished: Unfinished) {
        self.machine.stack.push(unfinished);
    }

    pub(super) fn push_list(&mut self, first: Option<StepId>, around: Surroundings) {
        if let Some(next) = first {
            self.push(Unfinished::List { next, around });
        }
    }

    pub(super) fn push_each(&mut self, rest: Bookmark, mut left: Vec<Seat>) {
        left.reverse();
        self.push(Unfinished::Each { rest, left });
    }

    /// Lists pushed later are played sooner. Those pushed together keep the file's order.
    pub(super) fn push_cued(&mut self, is_due: impl Fn(&Cue) -> bool) {
        self.effort.spend(self.scenario.lists.len());
        for list in self.scenario.lists.iter().rev() {
            if is_due(&list.cue) {
                self.push_list(list.first, Surroundings::default());
            }
        }
    }

    /// Goes on to what follows once the stack is empty.
    pub(super) fn next_period(&mut self) -> Result<(), Overrun> {
        let turn = self.machine.turn;
        match self.machine.period {
            Period::EndOfTurn if self.witness.calls_time(turn) => self.end_game(),
            Period::SetUp | Period::EndOfTurn => {
                self.machine.turn = turn.saturating_add(1);
                self.machine.period = Period::Timers;
                self.tell(Happening::TurnBegan(self.machine.turn));
            }
            Period::Timers => {
                let timers = &mut self.machine.timers;
                self.effort.spend(timers.len() / TIMERS_PER_EFFORT);
                if let Some(due) = timers.iter().position(|timer| timer.due <= turn) {
                    let timer = timers.remove(due);
                    return self.enter(timer.rest);
                }
                self.machine.period = Period::StartOfTurn;
                self.push_cued(|cue| matches!(cue, Cue::Turns(turns) if turns.contains(&turn)));
                self.push_cued(|cue| *cue == Cue::EachTurn);
            }
            Period::StartOfTurn => {
                self.machine.period = Period::Play;
                self.push(Unfinished::Wait(None));
            }
            Period::Play => {
                self.machine.period = Period::EndOfTurn;
                self.push_cued(|cue| *cue == Cue::EndOfTurn(turn));
                self.push_cued(|cue| *cue == Cue::EndOfEachTurn);
            }
            Period::AfterTheGame | Period::Over => {
                self.machine.period = Period::Over;
                self.tell(Happening::GameOver);
            }
        }
        Ok(())
    }

    /// Drops everything in progress. After the game, that leaves nothing to play.
    pub(super) fn end_game(&mut self) {
        self.machine.stack.clear();
        self.machine.rolled.clear();
        self.machine.timers.clear();
        if !self.machine.has_ended() {
            self.machine.period = Period::AfterTheGame;
            self.tell(Happening::GameEnded);
            self.push_cued(|cue| *cue == Cue::AfterTheGame);
        }
    }
}
