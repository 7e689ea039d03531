//! Playing a spell on its target.

use super::{
    FigureId, Frostgrave, Rulebook, Stat, Step,
    casting::Casting,
    combat::{Attacker, Contest, ContestKind},
    figure::WillToEnd,
    rulebook::SpellRules,
    stat_test::StatTest,
};
use crate::{
    dice::Total,
    play::Log,
    text::{matching, phrase},
};

impl Frostgrave {
    /// `roll` is what a Will roll must reach.
    pub(super) fn play_spell(
        &mut self,
        tables: &Rulebook,
        casting: &Casting,
        roll: Total,
        log: &mut Log,
    ) {
        let Some(target) = casting.target else {
            // A GM who keeps only the spellcasters here applies every spell by hand.
            if self.has_rank_and_file()
                && let Some(rules) = tables.rules(self.edition).spell(&casting.spell)
            {
                tell_the_rest(rules, log);
            }
            return;
        };
        let (spell, name) = (&casting.spell, &self.figure(target).name);
        let Some(rules) = tables.rules(self.edition).spell(spell) else {
            log.say(format!(
                "The players apply {spell} to {name}. The casting roll is {roll}."
            ));
            return;
        };
        if !rules.is_played() {
            log.say(format!(
                "The players apply {spell} to {name}: {rules}. The casting roll is {roll}."
            ));
            self.note_will_to_end(target, rules, roll, log);
            return;
        }
        let shot = rules.shot.map(|bonus| (ContestKind::Shot, bonus));
        if let Some((kind, bonus)) = shot.or(rules.attack.map(|bonus| (ContestKind::Fight, bonus)))
        {
            tell_the_rest(rules, log);
            let attacker = Attacker::Spell {
                caster: casting.caster,
                spell: spell.clone(),
            };
            self.step = Some(Step::Contest(Contest::new(
                kind,
                attacker,
                target,
                [bonus, casting.bonus],
            )));
        } else if rules.can_be_resisted() {
            let test = StatTest {
                figure: target,
                stat: Stat::Will,
                target: roll,
                against: Some(casting.clone()),
            };
            self.step = Some(Step::Test(test));
        } else {
            self.take_effect(tables, casting, roll, log);
        }
    }

    /// Once nothing has stopped it.
    pub(super) fn take_effect(
        &mut self,
        tables: &Rulebook,
        casting: &Casting,
        roll: Total,
        log: &mut Log,
    ) {
        let (Some(target), Some(rules)) = (
            casting.target,
            tables.rules(self.edition).spell(&casting.spell),
        ) else {
            return;
        };
        let damage = if rules.kills {
            self.health_left(target, tables).max(1)
        } else {
            rules.damage.into()
        };
        if damage > 0 {
            self.strike(tables, Some(casting.caster), target, damage, log);
        }
        let changes = [
            (target, i64::from(rules.heal)),
            (casting.caster, -i64::from(rules.self_damage)),
            (casting.caster, i64::from(rules.self_heal)),
        ];
        for (id, by) in changes.into_iter().filter(|&(_, by)| by != 0) {
            self.change_health(tables, id, by, log);
        }
        if rules.has_modifiers() {
            self.lay_on(target, rules, log);
            self.knock_out_if_spent(tables, target, log);
        }
        self.note_will_to_end(target, rules, roll, log);
        if rules.can_be_resisted() && damage == 0 && !rules.has_modifiers() {
            log.say(format!(
                "{} takes hold of {}.",
                rules.name,
                self.figure(target).name
            ));
        }
        tell_the_rest(rules, log);
    }

    fn note_will_to_end(&mut self, id: FigureId, rules: &SpellRules, roll: Total, log: &mut Log) {
        if rules.is_ended_by_will() {
            log.say(format!("A later Will roll of {roll} ends {}.", rules.name));
            let known = &mut self.figure_mut(id).will_ends;
            known.retain(|own| own.spell != rules.name);
            known.push(WillToEnd {
                spell: rules.name.clone(),
                target: roll,
            });
        }
    }

    fn lay_on(&mut self, target: FigureId, rules: &SpellRules, log: &mut Log) {
        let figure = self.figure_mut(target);
        let (name, spell) = (&figure.name, &rules.name);
        let times = figure
            .effects
            .iter()
            .filter(|own| matching::same(own, spell))
            .count();
        if times >= rules.stacks.max(1).into() {
            log.say(format!(
                "{name} is under {spell} already, and it adds no more."
            ));
            return;
        }
        log.say(format!(
            "{name} is under {spell}: {}.",
            phrase::commas(rules.modifiers())
        ));
        figure.effects.push(spell.clone());
    }

    pub(super) fn dispel(&mut self, tables: &Rulebook, id: FigureId, spell: &str, log: &mut Log) {
        let figure = self.figure_mut(id);
        figure.effects.retain(|own| !matching::same(own, spell));
        figure
            .will_ends
            .retain(|own| !matching::same(&own.spell, spell));
        log.say(format!("{} is no longer under {spell}.", figure.name));
        self.keep_standing(tables, id, log);
    }
}

fn tell_the_rest(rules: &SpellRules, log: &mut Log) {
    if !rules.note.is_empty() {
        log.say(format!("Left to the players: {}.", rules.note));
    }
}
