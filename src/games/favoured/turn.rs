//! The two halves of a turn, and the roll that ends the game.

use super::{Battle, BattleStep, Pause, Side};
use crate::{
    dice::Total,
    play::{Chance, Log, Stages, When, chances},
};

const FIRST_END_ROLL: u32 = 4;

fn ends(turn: u32, face: Total) -> bool {
    turn >= FIRST_END_ROLL && Total::from(turn) + face >= 10
}

impl Battle {
    pub(super) fn begin_turn(&mut self, log: &mut Log) {
        self.turn = self.turn.saturating_add(1);
        self.begin_half(self.first, log);
    }

    fn begin_half(&mut self, side: Side, log: &mut Log) {
        let (half, pause) = if side == Side::Chaos {
            ("Chaos", Pause::Status)
        } else {
            ("enemy's", Pause::Enemy)
        };
        log.mark(
            When::Turn(self.turn),
            format!("Turn {}: the {half} half.", self.turn),
        )
        .headline(format!("Turn {}: {side}", self.turn));
        self.step = BattleStep::Wait(pause);
    }

    pub(super) fn end_half(&mut self, side: Side, log: &mut Log) {
        self.clear_orders();
        if side == self.first {
            self.begin_half(
                if side == Side::Chaos {
                    Side::Enemy
                } else {
                    Side::Chaos
                },
                log,
            );
        } else if self.turn >= FIRST_END_ROLL {
            self.step = BattleStep::End;
        } else {
            self.begin_turn(log);
        }
    }

    fn clear_orders(&mut self) {
        self.altar = None;
        self.army.iter_mut().for_each(|unit| unit.behaviour = None);
    }

    pub(super) fn roll_end(&mut self, face: Total, log: &mut Log) -> String {
        if ends(self.turn, face) {
            log.say("The gods have seen enough.");
            self.end(log);
            return "ends".into();
        }
        log.say("The battle goes on.");
        self.begin_turn(log);
        "continues".into()
    }

    pub(super) fn end(&mut self, log: &mut Log) {
        self.clear_orders();
        log.mark(
            When::Aftermath,
            format!("The game ends in turn {}.", self.turn),
        )
        .headline("The game ends");
        self.step = BattleStep::Wait(Pause::Points);
    }

    /// The chance of ending after each turn from this one on, given that the game has come this far.
    pub(crate) fn ending_chances(&self) -> Vec<Chance> {
        let (mut odds, mut running) = (Vec::new(), 1.0);
        for turn in self.turn.max(FIRST_END_ROLL)..=u32::MAX {
            let goes_on: f64 = chances::faces(6)
                .filter(|&(face, _)| !ends(turn, face))
                .map(|(_, p)| p)
                .sum();
            odds.push(Chance {
                outcome: format!("turn {turn}"),
                p: running * (1.0 - goes_on),
            });
            running *= goes_on;
            if running == 0.0 {
                break;
            }
        }
        odds
    }

    pub(super) fn turn_stages(&self) -> Stages {
        let stage = match self.step {
            _ if !self.is_fighting() => return (&[], 0),
            BattleStep::Wait(Pause::Status) | BattleStep::Gift(Pause::Status) => "status",
            BattleStep::Control(_) | BattleStep::Beast(_) => "beasts",
            BattleStep::Altar | BattleStep::MagicDice(_) => "altar",
            BattleStep::Wait(Pause::Enemy) | BattleStep::Gift(Pause::Enemy) => "enemy",
            BattleStep::End => return (&["end of turn"], 0),
            _ => "chaos",
        };
        let stages: &[_] = match self.first {
            Side::Chaos => &["status", "beasts", "altar", "chaos", "enemy"],
            Side::Enemy => &["enemy", "status", "beasts", "altar", "chaos"],
        };
        (
            stages,
            stages.iter().position(|&name| name == stage).unwrap_or(0),
        )
    }

    pub(super) fn half_in_words(&self) -> &'static str {
        match self.step {
            BattleStep::Wait(Pause::Enemy) | BattleStep::Gift(Pause::Enemy) => {
                "It is the enemy's half."
            }
            BattleStep::End => "Both halves have been played.",
            _ => "It is the Chaos half.",
        }
    }
}
