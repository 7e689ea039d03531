//! The Eye of the Gods.

use super::{Battle, BattleStep, Pause, army::HeldGift};
use crate::{
    games::favoured::tables::{NO_GIFT, Warhammer},
    play::Log,
};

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
}
