//! The Eye of the Gods.

use super::{
    Battle, BattleStep, Pause,
    army::HeldGift,
    fate::{Fate, GiftLoss},
    tables::{NO_GIFT, Warhammer},
};
use crate::{dice::Total, play::Log};

const ROLL_AGAIN: &str = "roll again";

impl Battle {
    pub(super) fn roll_gift(
        &mut self,
        tables: &Warhammer,
        pause: Pause,
        total: u8,
        log: &mut Log,
    ) -> String {
        if self.sorcerer.holds(total) {
            log.say(format!(
                "{} already has {}: roll again.",
                self.leader(),
                tables.effect(total)
            ))
            .headline(ROLL_AGAIN);
            return ROLL_AGAIN.into();
        }
        self.receive(tables, total, log);
        self.step = BattleStep::Wait(pause);
        tables.effect(total).into()
    }

    pub(super) fn receive(&mut self, tables: &Warhammer, total: u8, log: &mut Log) {
        if total == NO_GIFT {
            log.say(format!("The gods give {} nothing.", self.leader()))
                .headline("No gift");
            return;
        }
        self.sorcerer.gifts.push(HeldGift {
            roll: total,
            new: true,
        });
        log.say(format!(
            "{} gains {}.",
            self.leader(),
            tables.effect_to_check(total)
        ))
        .headline(tables.effect(total));
    }

    /// The totals that a favoured sorcerer may turn his roll into.
    pub(super) fn adjustments(&self, rolled: u8) -> Vec<u8> {
        (rolled - 1..=rolled + 1)
            .filter(|&total| (2..=12).contains(&total) && !self.sorcerer.holds(total))
            .collect()
    }

    pub(super) fn roll_reward(&mut self, tables: &Warhammer, total: u8, log: &mut Log) -> String {
        if self.adjustments(total).is_empty() {
            log.say(format!(
                "{} has every gift within one of that: roll again.",
                self.leader()
            ))
            .headline(ROLL_AGAIN);
            return ROLL_AGAIN.into();
        }
        log.say(format!(
            "The Eye shows {}, which may be adjusted by one.",
            tables.effect(total)
        ))
        .headline(tables.effect(total));
        self.step = BattleStep::Adjust(total);
        tables.effect(total).into()
    }

    /// Asks for the rolls on whichever of `gifts` he still has, or goes on past them.
    pub(super) fn put_at_risk(&mut self, gifts: &[u8]) {
        let mut at_risk = gifts.to_vec();
        at_risk.retain(|&gift| self.sorcerer.holds(gift));
        self.step = if !at_risk.is_empty() {
            BattleStep::KeepGift(at_risk)
        } else if self.has_fate(Fate::Wrath) {
            BattleStep::Demotion
        } else {
            BattleStep::Over
        };
    }

    /// The gifts that the next roll decides, and those that wait.
    pub(super) fn split_stake<'a>(&self, at_risk: &'a [u8]) -> (&'a [u8], &'a [u8]) {
        match self.options.gift_loss {
            GiftLoss::Each => at_risk.split_at(1),
            GiftLoss::Once => (at_risk, &[]),
        }
    }

    pub(super) fn roll_to_keep(
        &mut self,
        tables: &Warhammer,
        at_risk: &[u8],
        face: Total,
        log: &mut Log,
    ) -> String {
        let (stake, waiting) = self.split_stake(at_risk);
        let highest_losing = if self.has_fate(Fate::Wrath) { 2 } else { 1 };
        let lost = face <= highest_losing;
        if lost {
            self.sorcerer
                .gifts
                .retain(|gift| !stake.contains(&gift.roll));
            if let Some(verdict) = &mut self.verdict {
                verdict.lost_gifts.extend(stake);
            }
        }
        let effects = tables.effects(stake);
        let change = if lost { "loses" } else { "keeps" };
        let result = format!("{} {change} {effects}", self.leader());
        log.say(format!("{result}.")).headline(result);
        self.put_at_risk(waiting);
        if lost { "lost" } else { "kept" }.into()
    }
}
