//! Casters who are hurt, slain, or leave the fight and come back.

use super::caster::Caster;
use crate::{
    play::Log,
    refusal::{Result, refusal, require},
};

impl Caster {
    /// Negative damage heals, up to their full hit points.
    pub(super) fn hurt(&mut self, damage: i16, log: &mut Log) -> Result {
        let (was_slain, name) = (self.is_slain(), &self.name);
        let hp = self.hp.as_mut().ok_or_else(|| {
            refusal!("{name} has no hit points on their sheet. Give them `hp` with `set` first.")
        })?;
        require!(
            !self.out || damage < 0,
            "{name} is out of the fight. Bring them `back` first."
        );
        let before = hp.left;
        hp.left = hp.left.saturating_add_signed(-damage).min(hp.full);
        let change = if damage < 0 {
            format!("heals {}", hp.left - before)
        } else {
            format!("takes {damage} damage")
        };
        log.say(format!(
            "{name} {change}, and has {} of {} hit points.",
            hp.left, hp.full
        ))
        .headline(format!("{name}: {} hp", hp.left));
        self.follow_hit_points(was_slain, log);
        Ok(())
    }

    /// Takes them out at 0, and brings back one who is above it again.
    pub(super) fn follow_hit_points(&mut self, was_slain: bool, log: &mut Log) {
        if self.is_slain() == was_slain {
            return;
        }
        self.out = self.is_slain();
        let now = if self.out {
            "slain"
        } else {
            "back in the fight"
        };
        let news = format!("{} is {now}", self.name);
        log.say(format!("{news}.")).headline(news);
    }

    pub(super) fn leave(&mut self, log: &mut Log) -> Result {
        require!(!self.out, "{} is already out of the fight.", self.name);
        self.out = true;
        log.say(format!("{} is out of the fight.", self.name));
        Ok(())
    }

    pub(super) fn come_back(&mut self, log: &mut Log) -> Result {
        require!(self.out, "{} is already in the fight.", self.name);
        self.out = false;
        match &mut self.hp {
            Some(hp) if hp.left == 0 => {
                hp.left = 1;
                log.say(format!(
                    "{} is back in the fight, with 1 hit point.",
                    self.name
                ))
            }
            _ => log.say(format!("{} is back in the fight.", self.name)),
        };
        Ok(())
    }
}
