//! Casting a spell, empowering it, and failing.

use super::{FieldStep, FigureId, Sheet, VampireField, tables::Frostgrave, wizard::KnownSpell};
use crate::{
    dice::{Dice, Total},
    limits,
    play::{Asks, Choice, EntryKind, Log, Prompt, chances},
    refusal::{Result, require},
    text::{Text, matching},
};

/// The place of `fail` among the answers to `field.empower`.
pub(super) const FAIL: usize = 0;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct CastingAttempt {
    pub caster: FigureId,
    pub spell: Text,
}

/// What a d20 is measured against.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Difficulty {
    number: u8,
    modifier: i8,
}

impl Difficulty {
    /// 0 for a spell that is cast.
    fn shortfall(self, face: Total) -> u16 {
        let total = face.saturating_add(self.modifier.into());
        Total::from(self.number)
            .saturating_sub(total)
            .try_into()
            .unwrap_or(0)
    }

    /// Without empowering.
    pub(super) fn chance(self) -> f64 {
        let casts = chances::faces(20).filter(|&(face, _)| self.shortfall(face) == 0);
        casts.count() as f64 / 20.0
    }
}

impl VampireField {
    /// A wizard casts from the sheet now held, and an apprentice from their own wizard's.
    pub(super) fn spellbook(&self, caster: FigureId) -> &Sheet {
        let wizard = &self.wizards[caster.seat];
        if caster.apprentice {
            &wizard.sheet
        } else {
            &self.wizards[wizard.mind].sheet
        }
    }

    pub(super) fn difficulty(
        &self,
        tables: &Frostgrave,
        caster: FigureId,
        spell: &KnownSpell,
    ) -> Difficulty {
        let for_apprentice = tables.play(self.edition).apprentice_casting;
        Difficulty {
            number: self.spellbook(caster).casting_number(spell, tables),
            modifier: if caster.apprentice { for_apprentice } else { 0 },
        }
    }

    fn spell_of(&self, casting: &CastingAttempt) -> Option<&KnownSpell> {
        self.spellbook(casting.caster).spell(&casting.spell)
    }

    fn difficulty_of(&self, tables: &Frostgrave, casting: &CastingAttempt) -> Difficulty {
        let difficulty = |spell| self.difficulty(tables, casting.caster, spell);
        self.spell_of(casting).map(difficulty).unwrap_or_default()
    }

    pub(super) fn can_cast(&self, casting: &CastingAttempt) -> bool {
        self.has_figure(casting.caster)
            && !self.figure(casting.caster).out
            && self.spell_of(casting).is_some()
    }

    pub(super) fn begin_casting(&mut self, casting: CastingAttempt, log: &mut Log) -> Result {
        self.require_on_table(casting.caster)?;
        let (name, spell) = (&self.figure(casting.caster).name, &casting.spell);
        require!(
            self.can_cast(&casting),
            "{spell} is not on the sheet that {name} casts from."
        );
        log.say(format!("{name} tries {spell}."));
        self.step = FieldStep::Cast(casting);
        Ok(())
    }

    pub(super) fn casting_question(&self, tables: &Frostgrave, casting: &CastingAttempt) -> Prompt {
        let (name, spell) = (&self.figure(casting.caster).name, &casting.spell);
        let Difficulty { number, modifier } = self.difficulty_of(tables, casting);
        let mut notes = Vec::new();
        if modifier != 0 {
            notes.push(format!(
                "Give the die's own face: an apprentice's {modifier:+} is counted."
            ));
        }
        let sheet = self.spellbook(casting.caster);
        if self
            .spell_of(casting)
            .is_some_and(|spell| sheet.penalty(spell, tables).is_none())
        {
            notes.push("No school penalty is counted, as a school is unknown.".into());
        }
        let text = format!("Can {name} cast {spell}, on {number}");
        Prompt::roll("field.cast", text, Dice::die(20))
            .about(name)
            .notes(notes)
    }

    pub(super) fn empower_question(
        &self,
        tables: &Frostgrave,
        casting: &CastingAttempt,
        face: Total,
    ) -> Prompt {
        let (name, spell) = (&self.figure(casting.caster).name, &casting.spell);
        let shortfall = self.difficulty_of(tables, casting).shortfall(face);
        let left = self.health_left(casting.caster, tables);
        let cost = |damage: u16| match damage {
            0 => "no damage".into(),
            _ => format!("{damage} damage, leaving {}", left.saturating_sub(damage)),
        };
        let choices = vec![
            Choice::new("fail").note(cost(tables.play(self.edition).failure_damage(shortfall))),
            Choice::new("empower").note(cost(shortfall)),
        ];
        let text = format!("{name} is {shortfall} short of {spell}. Empower it?");
        Prompt::new(
            "field.empower",
            text,
            Asks::One {
                choices,
                default: Some(FAIL),
            },
        )
        .about(name)
    }

    pub(super) fn roll_to_cast(
        &mut self,
        tables: &Frostgrave,
        casting: CastingAttempt,
        face: Total,
        log: &mut Log,
    ) -> String {
        let shortfall = self.difficulty_of(tables, &casting).shortfall(face);
        if shortfall > 0 {
            log.say(format!("{} falls {shortfall} short.", casting.spell))
                .headline(format!("{shortfall} short"));
        }
        self.judge_casting(tables, casting, face, log);
        if shortfall == 0 { "cast" } else { "fails" }.into()
    }

    pub(super) fn judge_casting(
        &mut self,
        tables: &Frostgrave,
        casting: CastingAttempt,
        face: Total,
        log: &mut Log,
    ) {
        let shortfall = self.difficulty_of(tables, &casting).shortfall(face);
        if shortfall == 0 {
            self.succeed(tables, &casting, log);
        } else if shortfall < self.health_left(casting.caster, tables) {
            self.step = FieldStep::Empower { casting, face };
        } else {
            self.fail(tables, &casting, face, log);
        }
    }

    pub(super) fn empower(
        &mut self,
        tables: &Frostgrave,
        casting: &CastingAttempt,
        face: Total,
        log: &mut Log,
    ) {
        let shortfall = self.difficulty_of(tables, casting).shortfall(face);
        log.say(format!("{} is empowered.", casting.spell));
        self.wound(tables, casting.caster, shortfall, log);
        self.succeed(tables, casting, log);
    }

    fn succeed(&mut self, tables: &Frostgrave, casting: &CastingAttempt, log: &mut Log) {
        let (name, spell) = (&self.figure(casting.caster).name, &casting.spell);
        log.say(format!("{name} casts {spell}."))
            .headline(format!("{spell} is cast"));
        let play = tables.play(self.edition);
        if self.difficulty_of(tables, casting).number > play.no_award_up_to {
            self.earn(tables, casting.caster, &play.award_for_casting, log);
        } else {
            log.say(format!(
                "A casting number of {} or less earns no XP.",
                play.no_award_up_to
            ));
        }
        self.step = FieldStep::Play;
    }

    pub(super) fn fail(
        &mut self,
        tables: &Frostgrave,
        casting: &CastingAttempt,
        face: Total,
        log: &mut Log,
    ) {
        let (name, spell) = (&self.figure(casting.caster).name, &casting.spell);
        log.say(format!("{name} fails to cast {spell}."))
            .headline(format!("{spell} fails"));
        let play = tables.play(self.edition);
        let damage = play.failure_damage(self.difficulty_of(tables, casting).shortfall(face));
        if damage > 0 {
            self.wound(tables, casting.caster, damage, log);
            if let Some(reason) = &play.award_for_hurtful_failure {
                self.earn(tables, casting.caster, reason, log);
            }
        }
        self.step = FieldStep::Play;
    }

    fn earn(&mut self, tables: &Frostgrave, caster: FigureId, reason: &str, log: &mut Log) {
        let mut awards = tables.awards(self.edition);
        let Some(award) = awards.find(|award| matching::same(&award.reason, reason)) else {
            let warning = format!("The tables have no award for \"{reason}\", so none is given.");
            log.add(EntryKind::Warning, warning);
            return;
        };
        let wizard = &mut self.wizards[caster.seat];
        let earned = wizard.ordinary_xp.saturating_add(award.points.into());
        wizard.ordinary_xp = earned.min(limits::POINTS);
        log.say(self.gain_in_words(tables, caster.seat, &format!("+{} XP", award.points)));
    }
}
