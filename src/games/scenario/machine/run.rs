//! One stretch of play between two questions: its budget, and the order of a game.

use super::{
    evaluate::Effort,
    observer::{Happening, Observer, Overrun, PlayLimit},
    place::{Frame, Period, Place, Scope},
    state::Machine,
};
use crate::games::scenario::{
    board::Hand,
    cue::{Cue, Turns},
    definition::Scenario,
    limits,
    script::StepId,
};

/// How many timers are looked through for one unit of work.
const TIMERS_PER_EFFORT: usize = 4;

pub(crate) struct Interpreter<'a> {
    pub(super) machine: &'a mut Machine,
    pub(super) scenario: &'a Scenario,
    pub(super) observer: &'a mut dyn Observer,
    pub(super) effort: Effort,
    /// What has been played and said since the last question.
    steps: u32,
    passes: u32,
    pub(super) said_bytes: usize,
    /// How high the stack was with the step that asked on top, until that has been played out.
    pub(super) asked_at: Option<usize>,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn new(
        machine: &'a mut Machine,
        scenario: &'a Scenario,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Self {
            asked_at: Some(machine.stack.len()),
            machine,
            scenario,
            observer,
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
        self.observer.see(happening, self.machine);
    }

    pub(super) fn overrun(&self, step: StepId, limit: PlayLimit) -> Overrun {
        Overrun {
            line: self.scenario.step(step).line,
            limit,
        }
    }

    pub(super) fn enter(&mut self, mut at: Place) -> Result<(), Overrun> {
        self.steps += 1;
        at.scope.secret |= self.scenario.step(at.step).is_secret;
        self.begin(at)
    }

    pub(super) fn enter_pass(&mut self, rest: Place) -> Result<(), Overrun> {
        self.passes += 1;
        self.begin(rest)
    }

    fn begin(&mut self, at: Place) -> Result<(), Overrun> {
        self.effort.spend(limits::CLAUSE_EFFORT);
        if self.steps.max(self.passes) > limits::STEPS {
            return Err(self.overrun(at.step, PlayLimit::Steps));
        }
        self.push(Frame::Step(at));
        Ok(())
    }

    pub(super) fn push(&mut self, frame: Frame) {
        self.machine.stack.push(frame);
    }

    pub(super) fn push_list(&mut self, first: Option<StepId>, scope: Scope) {
        if let Some(next) = first {
            self.push(Frame::List { next, scope });
        }
    }

    pub(super) fn push_each(&mut self, rest: Place, mut left: Vec<usize>) {
        left.reverse();
        self.push(Frame::Each { rest, left });
    }

    /// Lists pushed later are played sooner. Those pushed together keep the file's order.
    pub(super) fn push_cued(&mut self, is_due: impl Fn(&Cue) -> bool) {
        self.effort.spend(self.scenario.lists.len());
        for list in self.scenario.lists.iter().rev() {
            if is_due(&list.cue) {
                self.push_list(list.first, Scope::default());
            }
        }
    }

    /// Goes on to what follows once the stack is empty.
    pub(super) fn next_period(&mut self) -> Result<(), Overrun> {
        let turn = self.machine.turn;
        match self.machine.period {
            Period::EndOfTurn if self.observer.calls_time(turn) => self.end_game(),
            Period::SetUp | Period::EndOfTurn => {
                self.machine.turn = turn.saturating_add(1);
                self.machine.period = Period::Timers;
                if let Some(system) = &mut self.machine.system {
                    system.begin_turn();
                }
                self.tell(Happening::TurnBegan(self.machine.turn));
            }
            Period::Timers => {
                let timers = &mut self.machine.timers;
                self.effort.spend(timers.len() / TIMERS_PER_EFFORT);
                if let Some(due) = timers.iter().position(|timer| timer.due.has_come(turn)) {
                    let timer = timers.remove(due);
                    return self.enter(timer.rest);
                }
                self.machine.period = Period::StartOfTurn;
                self.push_cued(|cue| matches!(cue, Cue::Start(turns) if turns.names(turn)));
                self.push_cued(|cue| matches!(cue, Cue::Start(Turns::Each)));
            }
            Period::StartOfTurn => {
                self.machine.period = Period::Play;
                self.push(Frame::Wait(None));
            }
            Period::Play => {
                self.machine.period = Period::EndOfTurn;
                self.push_cued(|cue| matches!(cue, Cue::End(turns) if turns.names(turn)));
                self.push_cued(|cue| matches!(cue, Cue::End(Turns::Each)));
            }
            Period::AfterTheGame | Period::Over => {
                self.machine.period = Period::Over;
                self.on_system(Hand::default(), |system, rulebook, log| {
                    system.end_game(rulebook, log)
                });
                self.tell(Happening::GameOver);
                // Where no step has named any, its winners are not settled before its post-game.
                if let Some(system) = &self.machine.system {
                    self.machine.board.mirror(system, self.scenario);
                }
            }
        }
        Ok(())
    }

    /// Drops everything in progress. After the game, that leaves nothing to play.
    pub(super) fn end_game(&mut self) {
        self.machine.stack.clear();
        self.machine.rolled.clear();
        self.machine.timers.clear();
        if let Some(system) = &mut self.machine.system {
            system.drop_step();
        }
        if !self.machine.has_ended() {
            self.machine.period = Period::AfterTheGame;
            self.tell(Happening::GameEnded);
            self.push_cued(|cue| matches!(cue, Cue::Aftermath));
            self.push_cued(|cue| matches!(cue, Cue::AfterTheGame));
        }
    }
}
