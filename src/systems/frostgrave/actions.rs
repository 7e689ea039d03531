//! What the GM can call for, in any game of Frostgrave.

use std::sync::Arc;

use super::{
    Correction, FigureId, FigureSetup, Frostgrave, Rulebook, Stat, WizardSetup, casting::Casting,
    combat::Contest, stat_test::StatTest, warband::Improvement,
};
use crate::{
    dice::Total,
    play::{Award, EntryKind, Log, Seat, winners},
    refusal::Result,
    text::Text,
};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    Initiative,
    Contest(Contest),
    /// For each side of a fight or shot whose dice are still to be thrown.
    Bonuses([i8; 2]),
    /// The two real dice of a fight or shot.
    BothDice([Total; 2]),
    Test(StatTest),
    Cast(Casting),
    Dispel(FigureId, Text),
    /// A negative amount heals.
    Hurt(FigureId, i16),
    Out(FigureId),
    Back(FigureId),
    Creature(Text, usize),
    Encounter,
    PickUp {
        carrier: FigureId,
        was_dropped: bool,
    },
    Drop(FigureId),
    Secure(FigureId),
    Xp(Seat, Award),
    Gold(Seat, Award),
    Give(FigureId, Text),
    Discard(FigureId, Text),
    Mod(FigureId, Stat, i8),
    SetWizard(Box<Correction>),
    /// A soldier or creature.
    SetFigure(FigureId, FigureSetup),
    Add(Box<WizardSetup>),
    Winners(Vec<Seat>),
    Survive(FigureId),
    Rewards(Seat),
    Improve(Seat, Improvement),
    Hire {
        seat: Seat,
        kind: Text,
        name: Text,
    },
    HireApprentice(Seat, Text),
    Dismiss(FigureId),
    Treat(FigureId),
    Succeed(Seat),
    FinishShopping(Seat),
}

impl Action {
    /// Whether it can change what a pending step was judged by.
    pub(crate) fn is_correction(&self) -> bool {
        matches!(
            self,
            Self::Mod(..) | Self::SetWizard(_) | Self::SetFigure(..)
        )
    }
}

impl Frostgrave {
    pub(crate) fn act(&mut self, tables: &Arc<Rulebook>, action: Action, log: &mut Log) -> Result {
        let is_correction = action.is_correction();
        match action {
            Action::Initiative => self.call_initiative(log),
            Action::Contest(contest) => self.call_contest(contest, log)?,
            Action::Bonuses(bonuses) => self.set_bonuses(bonuses, log)?,
            Action::BothDice(faces) => self.take_both_dice(faces)?,
            Action::Test(test) => self.call_test(test, log)?,
            Action::Cast(casting) => self.begin_casting(casting, log)?,
            Action::Dispel(id, spell) => self.dispel(tables, id, &spell, log),
            Action::Hurt(id, amount) => {
                self.require_on_table(id)?;
                self.change_health(tables, id, -i64::from(amount), log);
            }
            Action::Out(id) => self.walk_off(id, log)?,
            Action::Back(id) => self.bring_back(tables, id, log)?,
            Action::Creature(kind, count) => self.add_creatures(tables, &kind, count, log)?,
            Action::Encounter => self.call_encounter(log),
            Action::PickUp {
                carrier,
                was_dropped,
            } => self.pick_up(carrier, was_dropped, log)?,
            Action::Drop(id) => self.drop_treasure(id, log)?,
            Action::Secure(id) => self.secure(id, log)?,
            Action::Xp(seat, award) => self.award_by_hand(tables, seat, &award, log)?,
            Action::Gold(seat, award) => self.gold_by_hand(seat, &award, log)?,
            Action::Give(id, item) => self.hand_over(tables, id, item, log)?,
            Action::Discard(id, item) => self.discard(id, &item, log)?,
            Action::Mod(id, stat, bonus) => self.modify(id, stat, bonus, log),
            Action::SetWizard(correction) => self.correct_wizard(tables, &correction, log)?,
            Action::SetFigure(id, setup) => self.correct_figure(tables, id, &setup, log)?,
            Action::Add(wizard) => self.add_warband(tables, &wizard, log)?,
            Action::Winners(seats) => {
                let names: Vec<_> = seats.iter().map(|&seat| self.name(seat)).collect();
                winners::tell(EntryKind::Ruling, &names, log);
                self.named_winners = Some(seats);
            }
            Action::Survive(id) => self.call_survival(id, log)?,
            Action::Rewards(seat) => self.call_rewards(seat, log),
            Action::Improve(seat, improvement) => {
                self.spend_level(tables, seat, improvement, log)?
            }
            Action::Hire { seat, kind, name } => self.hire(tables, seat, &kind, &name, log)?,
            Action::HireApprentice(seat, name) => self.hire_apprentice(tables, seat, &name, log)?,
            Action::Dismiss(id) => self.dismiss(id, log)?,
            Action::Treat(id) => self.treat(tables, id, log)?,
            Action::Succeed(seat) => self.hand_down(tables, seat, log)?,
            Action::FinishShopping(seat) => self.finish_shopping(seat, log),
        }
        if is_correction {
            self.judge_afresh(tables, log);
        }
        Ok(())
    }
}
