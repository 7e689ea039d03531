//! What each player has to do once the game is over.

use crate::{
    play::Seat,
    systems::frostgrave::{FigureId, Frostgrave, Rulebook, Step, rulebook::SurvivalFate},
    text::phrase,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Chore {
    pub seat: Seat,
    pub kind: ChoreKind,
    pub text: String,
    pub is_done: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum ChoreKind {
    Survival(FigureId),
    Succession,
    Rewards,
    Levels,
    /// A player may pass this up, and the next.
    Treatment(FigureId),
    Shopping,
}

impl Frostgrave {
    /// Player by player, in the order that they are done.
    pub(crate) fn chores(&self, tables: &Rulebook) -> Vec<Chore> {
        self.seats()
            .flat_map(|seat| self.chores_of(seat, tables))
            .collect()
    }

    /// What must still be done before the warband's sheet is final.
    pub(crate) fn still_to_do(&self, seat: Seat, tables: &Rulebook) -> Vec<String> {
        let chores = self.chores_of(seat, tables).into_iter();
        chores
            .filter(|chore| {
                !chore.is_done
                    && !matches!(chore.kind, ChoreKind::Treatment(_) | ChoreKind::Shopping)
            })
            .map(|chore| chore.text)
            .collect()
    }

    fn chores_of(&self, seat: Seat, tables: &Rulebook) -> Vec<Chore> {
        let mut chores = Vec::new();
        let mut add = |kind, text, is_done| {
            chores.push(Chore {
                seat,
                kind,
                text,
                is_done,
            })
        };
        for (id, figure) in self.warband(seat) {
            let (kind, name) = (ChoreKind::Survival(id), &figure.name);
            match &figure.survival {
                Some(survival) => add(
                    kind,
                    format!("{name}: {}", self.survival_in_words(id, survival, tables)),
                    self.step != Some(Step::Injury(id)),
                ),
                None if figure.knocked_out => add(kind, format!("{name}'s survival"), false),
                None => {}
            }
        }
        let warband = &self.warbands[seat];
        for dead in &warband.dead_apprentices {
            add(
                ChoreKind::Survival(FigureId::Apprentice(seat)),
                format!("{dead}: Dead"),
                true,
            );
        }
        if warband.wizard.is_dead() {
            let is_senior = warband.sheet.level >= tables.rules(self.edition).succession.from_level;
            if let Some(heir) = warband.living_apprentice().filter(|_| is_senior) {
                add(
                    ChoreKind::Succession,
                    format!("{} takes over, or the warband ends", heir.name),
                    false,
                );
            }
            return chores;
        }
        let is_counting = matches!(self.step, Some(Step::Treasure(own) | Step::Gold { seat: own, .. }) if own == seat);
        match &warband.rewards {
            Some(rewards) => add(ChoreKind::Rewards, rewards.in_words(), !is_counting),
            None => add(ChoreKind::Rewards, "Experience and treasure".into(), false),
        }
        if self.advance(seat, tables).levels > 0 || !warband.improvements.is_empty() {
            let mut text = phrase::capitalised(&self.levels_in_words(seat, tables));
            let counted = self.advance(seat, tables).counted_xp;
            if counted < warband.xp() {
                text += &format!(" (only {counted} of {} XP count)", warband.xp());
            }
            add(
                ChoreKind::Levels,
                text,
                self.levels_left(seat, tables).unwrap_or(0) == 0,
            );
        }
        // A wound from the game before has healed by the next, paid for or not.
        let is_wounded =
            |id| self.can_be_treated(id) && self.figure(id).has_fate(SurvivalFate::Wounded);
        for (id, figure) in self.warband(seat).filter(|&(id, _)| is_wounded(id)) {
            let text = format!(
                "Treat {} for {} gold?",
                figure.name,
                self.treatment_price(tables, seat)
            );
            add(ChoreKind::Treatment(id), text, false);
        }
        add(
            ChoreKind::Shopping,
            self.shopping_in_words(seat),
            warband.has_shopped,
        );
        chores
    }

    fn shopping_in_words(&self, seat: Seat) -> String {
        let warband = &self.warbands[seat];
        let soldiers = phrase::count(warband.living_soldiers().count(), "soldier");
        format!("Spending: {} gold, {soldiers}", warband.gold)
    }
}
