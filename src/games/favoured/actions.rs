//! The battle's actions and rulings.

use std::sync::Arc;

use strum::AsRefStr;

use super::{
    Battle, BattleStep, LEADER, Side, SorcererSetup, Status, Unit, UnitSetup, tables::Warhammer,
};
use crate::{
    limits,
    play::{Award, Log, Seat, form::Card},
    refusal::{Result, require},
    text::{Text, keyword::Keyword, phrase},
};

#[derive(Debug, Clone, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum BattleAction {
    Status(Seat, Status),
    Wounds(Award),
    Spells(Award),
    Gift,
    Vp(Side, Award),
    Set(Correction),
    Add(UnitSetup),
    End,
}

#[derive(Debug, Clone)]
pub(crate) enum Correction {
    Leader(SorcererSetup),
    Unit(Seat, UnitSetup),
}

impl Battle {
    pub(super) fn perform(
        &mut self,
        tables: &Arc<Warhammer>,
        action: BattleAction,
        log: &mut Log,
    ) -> Result {
        let (leader, sorcerer) = (&self.army[LEADER].name, &mut self.sorcerer);
        match action {
            BattleAction::Status(seat, status) => self.set_status(seat, status, log),
            BattleAction::Wounds(award) => count_deeds(
                leader,
                ["caused", "wound"],
                &mut sorcerer.wounds,
                &award,
                log,
            )?,
            BattleAction::Spells(award) => {
                count_deeds(leader, ["cast", "spell"], &mut sorcerer.spells, &award, log)?
            }
            BattleAction::Gift => {
                if let BattleStep::Wait(pause) = self.step {
                    self.step = BattleStep::Gift(pause);
                }
            }
            BattleAction::Vp(side, award) => self.tally(side, &award, log)?,
            BattleAction::Set(Correction::Leader(after)) => {
                self.correct_leader(tables, &after, log)?
            }
            BattleAction::Set(Correction::Unit(seat, after)) => {
                self.correct_unit(tables, seat, after, log)?
            }
            BattleAction::Add(unit) => self.add(&unit, log)?,
            BattleAction::End => self.end(log),
        }
        Ok(())
    }

    fn names_besides(&self, seat: Option<Seat>) -> Vec<&Text> {
        let others = self
            .army
            .iter()
            .enumerate()
            .filter(|&(other, _)| Some(other) != seat);
        others.map(|(_, unit)| &unit.name).collect()
    }

    fn set_status(&mut self, seat: Seat, status: Status, log: &mut Log) {
        let unit = &mut self.army[seat];
        unit.status = status;
        log.say(match status {
            Status::Combat => format!("{}: in combat.", unit.name),
            Status::Destroyed if unit.points > 0 => format!(
                "{}: destroyed, worth {} points to the enemy.",
                unit.name, unit.points
            ),
            status => format!("{}: {status}.", unit.name),
        });
        if seat == LEADER && status == Status::Destroyed && self.is_fighting() {
            self.end(log);
        }
    }

    fn tally(&mut self, side: Side, award: &Award, log: &mut Log) -> Result {
        let tally = &mut self.tallies.get_or_insert_default()[side as usize];
        *tally = award.add_to(*tally, "the tally")?;
        let (side, points) = (
            phrase::capitalised(side.word()),
            award.in_words(" victory points"),
        );
        log.say(format!("{side}: {points}, making {tally}."));
        Ok(())
    }

    fn correct_leader(
        &mut self,
        tables: &Arc<Warhammer>,
        after: &SorcererSetup,
        log: &mut Log,
    ) -> Result {
        let (unit, mut sorcerer) = after.check(&self.names_besides(Some(LEADER)))?;
        let before = Card::of(
            SorcererSetup::of(&self.army[LEADER], &self.sorcerer),
            tables,
        );
        log.say(Card::of(SorcererSetup::of(&unit, &sorcerer), tables).correction(&before));
        let at_risk = self.sorcerer.gifts_at_risk();
        for gift in &mut sorcerer.gifts {
            gift.new = at_risk.contains(&gift.roll);
        }
        (self.sorcerer.level, self.sorcerer.gifts) = (sorcerer.level, sorcerer.gifts);
        self.replace_unit(LEADER, unit);
        Ok(())
    }

    fn correct_unit(
        &mut self,
        tables: &Arc<Warhammer>,
        seat: Seat,
        after: UnitSetup,
        log: &mut Log,
    ) -> Result {
        let unit = after.check(&self.names_besides(Some(seat)))?;
        let before = Card::of(UnitSetup::of(&self.army[seat]), tables);
        log.say(Card::of(after, tables).correction(&before));
        self.replace_unit(seat, unit);
        Ok(())
    }

    fn replace_unit(&mut self, seat: Seat, corrected: Unit) {
        let unit = &mut self.army[seat];
        *unit = Unit {
            status: unit.status,
            behaviour: unit.behaviour,
            ..corrected
        };
    }

    fn add(&mut self, setup: &UnitSetup, log: &mut Log) -> Result {
        require!(
            self.army.len() <= limits::FIGURES,
            "An army has at most {} units.",
            limits::FIGURES
        );
        let unit = setup.check(&self.names_besides(None))?;
        log.say(format!("{} joins the army ({}).", unit.name, unit.traits()));
        self.army.push(unit);
        Ok(())
    }
}

fn count_deeds(
    leader: &str,
    [did, deed]: [&str; 2],
    tally: &mut u32,
    award: &Award,
    log: &mut Log,
) -> Result {
    *tally = award.add_to(*tally, &format!("the tally of {deed}s"))?;
    let deeds = phrase::count(*tally, deed);
    log.say(format!(
        "{leader} has {did} {deeds} ({}).",
        award.in_words("")
    ));
    Ok(())
}
