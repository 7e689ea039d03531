//! The two halves of a turn, and the roll that ends the game.

use super::{Battle, BattleStep, Pause, Side};
use crate::{
    dice::Total,
    play::{Chance, Log, Stages, When},
};

const FIRST_END_ROLL: u32 = 4;

fn ends(turn: u32, face: Total) -> bool {
    turn >= FIRST_END_ROLL && Total::from(turn) + face >= 10
}

fn chance_of_ending(turn: u32) -> f64 {
    let ending = (1..=6).filter(|&face| ends(turn, face));
    ending.count() as f64 / 6.0
}

impl Battle {
    pub(super) fn begin_turn(&mut self, log: &mut Log) {
        self.turn = self.turn.saturating_add(1);
        self.begin_half(self.first, log);
    }

    fn begin_half(&mut self, side: Side, log: &mut Log) {
        let turn = When::Turn(self.turn);
        log.mark(turn, format!("{turn}: {}.", self.half_name(side)))
            .headline(format!("{turn}: {}", self.side_label(side)));
        self.step = BattleStep::Wait(match side {
            Side::Chaos => Pause::Status,
            Side::Enemy => Pause::Enemy,
        });
    }

    pub(super) fn end_half(&mut self, side: Side, log: &mut Log) {
        self.clear_orders();
        if side == self.first {
            self.begin_half(side.other(), log);
        } else if self.turn >= FIRST_END_ROLL {
            self.step = BattleStep::End;
        } else {
            self.begin_turn(log);
        }
    }

    fn clear_orders(&mut self) {
        self.altar = None;
        for unit in &mut self.army {
            (unit.behaviour, unit.thrown) = (None, None);
        }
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

    /// `None` in a turn that has no roll to end the game.
    pub(super) fn chance_of_ending(&self) -> Option<f64> {
        (self.turn >= FIRST_END_ROLL).then(|| chance_of_ending(self.turn))
    }

    /// The chance of ending after each turn from this one on, given that it has come this far.
    pub(crate) fn ending_chances(&self) -> Vec<Chance> {
        let (mut odds, mut running) = (Vec::new(), 1.0);
        for turn in self.turn.max(FIRST_END_ROLL)..=u32::MAX {
            let ending = chance_of_ending(turn);
            odds.push(Chance {
                outcome: format!("turn {turn}"),
                p: running * ending,
            });
            running *= 1.0 - ending;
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

    pub(super) fn half_in_words(&self) -> String {
        let side = match self.step {
            BattleStep::End => return "Both halves have been played.".into(),
            BattleStep::Wait(Pause::Enemy) | BattleStep::Gift(Pause::Enemy) => Side::Enemy,
            _ => Side::Chaos,
        };
        format!("It is {}.", self.half_name(side))
    }
}
