//! Rounds, and the spells that run through them.

use super::{
    encounter::{Casting, Effect, Encounter},
    limits,
    words::Rounds,
};
use crate::{
    dice::Total,
    play::{Log, Seat, When},
    text::phrase,
};

impl Encounter {
    pub(crate) fn rounds_left(&self, effect: &Effect) -> u32 {
        effect.ends.saturating_sub(self.round)
    }

    /// "Zed's Shield".
    pub(super) fn effect_name(&self, effect: &Effect) -> String {
        format!("{}'s {}", self.casters[effect.seat].name, effect.spell)
    }

    pub(super) fn next_round(&mut self, log: &mut Log) {
        self.round = self.round.saturating_add(1);
        log.begin(When::Round(self.round));
        for caster in &mut self.casters {
            caster.has_acted = false;
        }
        self.end_effects_by(self.round, log);
    }

    /// A caster's second go is the next round's, where rounds count themselves.
    pub(super) fn give_a_go(&mut self, seat: Seat, log: &mut Log) {
        if self.casters[seat].has_acted {
            self.next_round(log);
        }
        self.last_chosen = Some(seat);
    }

    pub(super) fn use_up_go(&mut self, seat: Seat) {
        self.casters[seat].has_acted = self.rounds == Rounds::Auto;
    }

    /// Sets the last spell running.
    pub(super) fn start_effect(&mut self, rounds: Total, log: &mut Log) {
        let Some(Casting { seat, spell, .. }) = self.last_cast.clone() else {
            return;
        };
        let Ok(rounds @ 1..) = u32::try_from(rounds) else {
            log.say(format!("{spell} ends at once."));
            return;
        };
        log.say(format!("{spell} lasts {}.", phrase::count(rounds, "round")));
        if self.effects.len() >= limits::EFFECTS {
            self.dispel(0, log);
        }
        let ends = self.round.saturating_add(rounds);
        self.effects.push(Effect { seat, spell, ends });
    }

    pub(super) fn dispel(&mut self, index: usize, log: &mut Log) {
        let effect = self.effects.remove(index);
        log.say(format!(
            "{} is dispelled, and ends.",
            self.effect_name(&effect)
        ))
        .headline(format!("{} ends", effect.spell));
    }

    pub(super) fn rest(&mut self, log: &mut Log) {
        for caster in &mut self.casters {
            (caster.spent, caster.cast) = Default::default();
        }
        self.last_cast = None;
        log.say("The casters rest: every slot is back.");
        self.end_effects_by(u32::MAX, log);
    }

    fn end_effects_by(&mut self, round: u32, log: &mut Log) {
        for effect in self.effects.iter().filter(|effect| effect.ends <= round) {
            log.say(format!("{} ends.", self.effect_name(effect)))
                .headline(format!("{} ends", effect.spell));
        }
        self.effects.retain(|effect| effect.ends > round);
    }
}
