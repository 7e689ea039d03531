//! What becomes of the figures that were knocked out.

use super::{
    FieldStep, FigureId, VampireField,
    play_tables::SurvivalFate,
    tables::Frostgrave,
    wizard::{Injury, Survival},
};
use crate::{
    dice::{Dice, Total},
    play::{EntryKind, Log, Prompt},
    refusal::{Refusal, Result},
    text::{Text, matching},
};

impl VampireField {
    pub(super) fn call_for_survival(&mut self, id: FigureId, log: &mut Log) {
        let figure = self.figure_mut(id);
        log.say(match figure.survival.take() {
            Some(old) => format!(
                "{} rolls again, in place of {}.",
                figure.name,
                old.in_words()
            ),
            None => format!("{} rolls for survival.", figure.name),
        });
        self.step = FieldStep::Survival(id);
    }

    fn survival_bonus(&self, tables: &Frostgrave, id: FigureId) -> i8 {
        if id.apprentice {
            0
        } else {
            tables.play(self.edition).wizard_survival_bonus
        }
    }

    pub(super) fn survival_question(&self, tables: &Frostgrave, id: FigureId) -> Prompt {
        let name = &self.figure(id).name;
        let text = match self.survival_bonus(tables, id) {
            0 => format!("Does {name} survive"),
            bonus => format!("Does {name} survive, with a wizard's {bonus:+} counted for you"),
        };
        Prompt::roll("field.survival", text, Dice::die(20)).about(name)
    }

    pub(super) fn injury_question(&self, id: FigureId) -> Prompt {
        let name = &self.figure(id).name;
        Prompt::roll(
            "field.injury",
            format!("How is {name} injured"),
            Dice::die(20),
        )
        .about(name)
    }

    pub(super) fn roll_survival(
        &mut self,
        tables: &Frostgrave,
        id: FigureId,
        face: Total,
        log: &mut Log,
    ) -> Result<String> {
        let total = face + Total::from(self.survival_bonus(tables, id));
        let row = tables
            .play(self.edition)
            .survival_on(total)
            .ok_or(Refusal::NoAnswer)?;
        let survival = Survival {
            result: row.name.clone(),
            fate: row.fate,
            note: row.note.clone(),
            injury: None,
        };
        let figure = self.figure_mut(id);
        log.say(format!("{}: {}.", figure.name, survival.in_words()))
            .headline(row.name.clone());
        figure.survival = Some(survival);
        self.step = match row.fate {
            SurvivalFate::Injured => FieldStep::Injury(id),
            _ => FieldStep::Over,
        };
        Ok(row.name.to_lowercase())
    }

    pub(super) fn roll_injury(
        &mut self,
        tables: &Frostgrave,
        id: FigureId,
        face: Total,
        log: &mut Log,
    ) -> Result<String> {
        let play = tables.play(self.edition);
        let row = play.injury_on(face).ok_or(Refusal::NoAnswer)?;
        let is_same = |old: &&Text| matching::same(old, &row.name);
        let times_before = self.old_injuries(id).iter().filter(is_same).count();
        let figure = self.figure_mut(id);
        let survival = figure.survival.as_mut().ok_or(Refusal::NoAnswer)?;
        survival.injury = Some(Injury {
            name: row.name.clone(),
            stats: row.stats.clone(),
        });
        log.say(format!(
            "{} suffers {} ({}).",
            figure.name,
            row.name,
            row.effect()
        ))
        .headline(row.name.clone());
        if times_before >= play.most_of_one_injury.into() {
            let warning = format!(
                "{} has had that {times_before} times, so the book rolls again: undo to do so.",
                figure.name
            );
            log.add(EntryKind::Warning, warning);
        }
        self.step = FieldStep::Over;
        Ok(row.name.to_string())
    }

    /// From earlier games.
    pub(super) fn old_injuries(&self, id: FigureId) -> &[Text] {
        let wizard = &self.wizards[id.seat];
        if id.apprentice {
            &wizard.apprentice_injuries
        } else {
            &wizard.sheet.injuries
        }
    }
}
