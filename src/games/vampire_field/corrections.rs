//! Judging the pending step afresh, after a correction. Dice that have been rolled stand.

use super::{FieldStep, TieFor, VampireField};
use crate::{
    play::{Log, Seat},
    systems::frostgrave::Rulebook,
};

impl VampireField {
    /// The wizards whom the pending step was narrowed down to, by their levels.
    pub(super) fn contenders(&self) -> Vec<Seat> {
        match &self.step {
            FieldStep::Tie { among, .. } => among.clone(),
            _ => self.contenders_now().unwrap_or_default(),
        }
    }

    fn contenders_now(&self) -> Option<Vec<Seat>> {
        match self.step {
            FieldStep::Position(_)
            | FieldStep::Tie {
                tie_for: TieFor::Jump,
                ..
            } => Some(self.jump_targets(self.movement.jump?)),
            FieldStep::Will { .. }
            | FieldStep::Tie {
                tie_for: TieFor::Latch,
                ..
            } => Some(self.highest_inside()),
            FieldStep::Tie {
                tie_for: TieFor::Lower { pair, .. },
                ..
            } => Some(self.lower_of(pair)),
            FieldStep::Aftermath(bond) | FieldStep::Choose(bond, _) => {
                Some(self.lower_of(bond.pair))
            }
            _ => None,
        }
    }

    /// A wizard who was chosen stays so while still in the running, unless there is a new rival.
    fn ranking_stands(&self, before: &[Seat]) -> bool {
        let Some(now) = self.contenders_now() else {
            return true;
        };
        let chosen = match self.step {
            FieldStep::Position(seat) | FieldStep::Will { seat, .. } => seat,
            FieldStep::Aftermath(bond) | FieldStep::Choose(bond, _) => bond.lower,
            _ => return now == before,
        };
        now.contains(&chosen) && now.iter().all(|seat| before.contains(seat))
    }

    pub(super) fn judge_afresh(&mut self, tables: &Rulebook, before: &[Seat], log: &mut Log) {
        if !self.ranking_stands(before) {
            self.rank_again(log);
            return;
        }
        match self.step.clone() {
            FieldStep::Will { seat, walked_in } if self.partners(seat).is_empty() => {
                self.latch_onto(seat, walked_in, log)
            }
            FieldStep::Partner(seat) => self.find_partner(tables, seat, log),
            FieldStep::Choose(bond, effect) => self.offer(bond, effect, log),
            _ => {}
        }
    }

    fn rank_again(&mut self, log: &mut Log) {
        log.say("That changes the ranking, so it is judged afresh.");
        match self.step {
            FieldStep::Position(_)
            | FieldStep::Tie {
                tie_for: TieFor::Jump,
                ..
            } => {
                if let Some(rank) = self.movement.jump {
                    self.jump(rank, log);
                }
            }
            FieldStep::Will {
                seat,
                walked_in: true,
            } => self.test_on_entry(seat, log),
            FieldStep::Will { .. }
            | FieldStep::Tie {
                tie_for: TieFor::Latch,
                ..
            } => self.latch(log),
            FieldStep::Tie {
                tie_for: TieFor::Lower { pair, rolled },
                ..
            } => self.rank_pair(pair, rolled, log),
            FieldStep::Aftermath(bond) => self.rank_pair(bond.pair, None, log),
            FieldStep::Choose(bond, effect) => self.rank_pair(bond.pair, Some(effect), log),
            _ => {}
        }
    }
}
