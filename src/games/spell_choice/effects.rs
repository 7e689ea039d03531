//! Rounds, and the spells that run through them.

use serde::{Deserialize, Serialize};

use super::{
    combatant::Who,
    encounter::{Casting, Encounter},
    limits,
    tables::{Rulebook, TimeUnit},
    words::Rounds,
};
use crate::{
    dice::Total,
    play::{Due, Log, Outcome, Seat, Visibility::Public, When},
    tables::is_default,
    text::{Text, phrase},
};

/// A spell that is still running.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effect {
    pub seat: Seat,
    pub spell: Text,
    /// The round at whose start it ends. Without one, it runs until it is dispelled.
    pub ends: Option<Due>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Vec<Who>,
}

impl Encounter {
    pub(super) fn rounds_left(&self, effect: &Effect) -> Option<u32> {
        effect.ends.map(|ends| ends.left(self.round))
    }

    /// "3 rounds left".
    pub(super) fn time_left(&self, effect: &Effect) -> String {
        match self.rounds_left(effect) {
            Some(rounds) => format!("{} left", phrase::count(rounds, "round")),
            None => "no set end".into(),
        }
    }

    /// The spells on someone, each once.
    pub(super) fn under(&self, who: Who) -> Vec<&Text> {
        let mut spells = Vec::new();
        for effect in &self.effects {
            if effect.on.contains(&who) && !spells.contains(&&effect.spell) {
                spells.push(&effect.spell);
            }
        }
        spells
    }

    pub(super) fn is_asleep(&self, tables: &Rulebook, who: Who) -> bool {
        let is_sleep = |spell: &&Text| tables.combat.is_sleep(spell);
        self.under(who).iter().any(is_sleep)
    }

    pub(super) fn rounds_in(&self, unit: TimeUnit) -> Total {
        match unit {
            TimeUnit::Rounds => 1,
            TimeUnit::Turns => self.turn_rounds.unwrap_or(1).into(),
        }
    }

    /// "6 rounds", or where a turn is longer than a round, "6 turns (60 rounds)".
    pub(super) fn duration_in_words(&self, count: Total, unit: TimeUnit) -> String {
        let rounds = phrase::count(count.saturating_mul(self.rounds_in(unit)), "round");
        match self.rounds_in(unit) {
            1 => rounds,
            _ => format!("{} ({rounds})", phrase::count(count, "turn")),
        }
    }

    /// Of the last spell's duration.
    pub(super) fn time_unit(&self, tables: &Rulebook) -> TimeUnit {
        let last = self.last_spell(tables);
        last.map_or(TimeUnit::Rounds, |(_, spell)| spell.workings.lasts_in)
    }

    /// "Zed's Shield".
    pub(super) fn effect_name(&self, effect: &Effect) -> String {
        format!("{}'s {}", self.casters[effect.seat].name, effect.spell)
    }

    pub(super) fn next_round(&mut self, log: &mut Log) {
        self.round = self.round.saturating_add(1);
        log.begin(When::Round(self.round)).seen(Public);
        for caster in &mut self.casters {
            caster.has_acted = false;
        }
        let round = self.round;
        self.end_effects(
            |effect| effect.ends.is_some_and(|ends| ends.has_come(round)),
            log,
        );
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

    /// Sets the last spell running for so many of its rounds or turns.
    pub(super) fn start_effect(
        &mut self,
        tables: &Rulebook,
        count: Total,
        log: &mut Log,
    ) -> Outcome {
        let unit = self.time_unit(tables);
        let lasts = self.duration_in_words(count, unit);
        let spell = self.last_cast.as_ref().map(|last| last.spell.clone());
        let spell = spell.unwrap_or_default();
        if let Ok(rounds @ 1..) = u32::try_from(count.saturating_mul(self.rounds_in(unit))) {
            log.say(format!("{spell} lasts {lasts}."));
            self.run_last_spell(Some(Due::after(rounds, self.round)), log);
        } else {
            log.say(format!("{spell} ends at once."));
        }
        lasts.into()
    }

    /// Whether the newest effect is the last spell's.
    pub(super) fn is_last_spell_running(&self) -> bool {
        let (Some(last), Some(newest)) = (&self.last_cast, self.effects.last()) else {
            return false;
        };
        !self.last_is_idle && (last.seat, &last.spell) == (newest.seat, &newest.spell)
    }

    /// Makes it the newest effect.
    pub(super) fn run_last_spell(&mut self, ends: Option<Due>, log: &mut Log) {
        let Some(Casting { seat, spell, .. }) = self.last_cast.clone() else {
            return;
        };
        if self.effects.len() >= limits::EFFECTS {
            self.dispel(0, log);
        }
        let on = Vec::new();
        self.effects.push(Effect {
            seat,
            spell,
            ends,
            on,
        });
        self.last_is_idle = false;
    }

    pub(super) fn dispel(&mut self, index: usize, log: &mut Log) {
        let effect = self.effects.remove(index);
        self.last_is_idle |= index == self.effects.len();
        log.say(format!(
            "{} is dispelled, and ends.",
            self.effect_name(&effect)
        ))
        .seen(Public)
        .headline(format!("{} ends", effect.spell));
    }

    pub(super) fn rest(&mut self, log: &mut Log) {
        for caster in &mut self.casters {
            (caster.spent, caster.cast) = Default::default();
        }
        self.last_cast = None;
        log.say("The casters rest: every slot is back.");
        self.end_effects(|_| true, log);
    }

    fn end_effects(&mut self, is_done: impl Fn(&Effect) -> bool, log: &mut Log) {
        for effect in self.effects.iter().filter(|effect| is_done(effect)) {
            log.say(format!("{} ends.", self.effect_name(effect)))
                .seen(Public)
                .headline(format!("{} ends", effect.spell));
        }
        self.last_is_idle |= self.effects.last().is_some_and(&is_done);
        self.effects.retain(|effect| !is_done(effect));
    }
}
