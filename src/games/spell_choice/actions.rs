//! The encounter's actions and rulings.

use std::sync::Arc;

use strum::AsRefStr;

use super::{
    Caster, CasterSetup, Encounter, EncounterStep, Level, Magic, Terrain, setup,
    tags::{check_tags, warn_of_idle_tags},
};
use crate::{
    limits,
    play::{
        Log, Seat, When,
        form::{Card, Corrected},
    },
    refusal::{Result, require},
    text::Text,
};

#[derive(Debug, Clone, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EncounterAction {
    Distance(f64),
    Present(Vec<Text>),
    Terrain(Terrain),
    Round,
    Rest,
    Out(Seat),
    Back(Seat),
    /// With no slot, it is cast free.
    Cast {
        seat: Seat,
        spell: Text,
        slot: Option<Level>,
    },
    Spend(Seat, Level),
    Set(Seat, Corrected<CasterSetup>),
    Add(CasterSetup),
    End,
}

impl Encounter {
    pub(super) fn perform(
        &mut self,
        tables: &Arc<Magic>,
        action: EncounterAction,
        log: &mut Log,
    ) -> Result {
        match action {
            EncounterAction::Distance(distance) => {
                self.distance = setup::check_distance(distance)?;
                log.say(format!("The foe is at {}.", self.distance_in_words()));
            }
            EncounterAction::Present(tags) => {
                self.present = check_tags(&tags)?;
                log.say(self.scene());
                warn_of_idle_tags(&self.present, tables, log);
            }
            EncounterAction::Terrain(terrain) => {
                self.terrain = terrain;
                log.say(self.scene());
            }
            EncounterAction::Round => {
                self.round = self.round.saturating_add(1);
                log.begin(When::Round(self.round));
            }
            EncounterAction::Rest => {
                for caster in &mut self.casters {
                    (caster.spent, caster.cast) = Default::default();
                }
                log.say("The casters rest: every slot is back.");
            }
            EncounterAction::Out(seat) => self.put_out(seat, true, log)?,
            EncounterAction::Back(seat) => self.put_out(seat, false, log)?,
            EncounterAction::Cast { seat, spell, slot } => {
                let Caster { name, out, .. } = &self.casters[seat];
                require!(!out, "{name} is out of the fight. Bring them `back` first.");
                self.cast(seat, spell, slot, log);
            }
            EncounterAction::Spend(seat, level) => self.spend(seat, level, log)?,
            EncounterAction::Set(seat, corrected) => self.correct(tables, seat, corrected, log)?,
            EncounterAction::Add(caster) => self.add(tables, &caster, log)?,
            EncounterAction::End => {
                log.say("The encounter ends.").headline("Game over");
                self.step = EncounterStep::Over;
            }
        }
        Ok(())
    }

    fn names(&self) -> Vec<&Text> {
        self.casters.iter().map(|caster| &caster.name).collect()
    }

    fn put_out(&mut self, seat: Seat, out: bool, log: &mut Log) -> Result {
        let caster = &mut self.casters[seat];
        let (already, now) = if out {
            ("out of", "out of")
        } else {
            ("in", "back in")
        };
        require!(
            caster.out != out,
            "{} is already {already} the fight.",
            caster.name
        );
        caster.out = out;
        log.say(format!("{} is {now} the fight.", caster.name));
        Ok(())
    }

    fn spend(&mut self, seat: Seat, level: Level, log: &mut Log) -> Result {
        let caster = &mut self.casters[seat];
        require!(
            caster.left(level) > 0,
            "{} has no level {level} slot left.",
            caster.name
        );
        caster.spent[level - 1] += 1;
        let left = caster.left(level);
        log.say(format!(
            "{} loses a level {level} slot, leaving {left}.",
            caster.name
        ));
        Ok(())
    }

    fn correct(
        &mut self,
        tables: &Arc<Magic>,
        seat: Seat,
        corrected: Corrected<CasterSetup>,
        log: &mut Log,
    ) -> Result {
        let takes_usual_slots = corrected.touches("level") && !corrected.touches("slots");
        let mut after = corrected.after;
        if takes_usual_slots && after.level.is_some() {
            after.slots = None;
        }
        let mut others = self.names();
        others.remove(seat);
        let corrected = after.check(&others, tables)?;
        let caster = &mut self.casters[seat];
        let card = |caster: &Caster| Card::of(CasterSetup::of(caster, tables), tables);
        log.say(card(&corrected).correction(&card(caster)));
        *caster = Caster {
            cast: std::mem::take(&mut caster.cast),
            out: caster.out,
            ..corrected
        };
        Ok(())
    }

    fn add(&mut self, tables: &Magic, setup: &CasterSetup, log: &mut Log) -> Result {
        require!(
            self.casters.len() < limits::FIGURES,
            "A game has at most {} casters.",
            limits::FIGURES
        );
        let caster = setup.check(&self.names(), tables)?;
        log.say(format!(
            "{} joins the fight. Slots: {}.",
            caster.name,
            caster.slots_in_words()
        ));
        setup::warn_of_unconfirmed_slots(&caster, tables, log);
        self.casters.push(caster);
        Ok(())
    }
}
