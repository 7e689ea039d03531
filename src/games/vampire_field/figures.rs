//! Finding the figures, and the sheets that they play with.

use super::{
    Figure, FigureId, Sheet, VampireField,
    tables::{Frostgrave, Stat, Stats},
};
use crate::{
    play::Seat,
    refusal::{Result, require},
    text::{Text, phrase},
};

impl VampireField {
    /// Each wizard, then their apprentice.
    pub(crate) fn figures(&self) -> impl Iterator<Item = (FigureId, &Figure)> {
        (0..self.wizards.len()).flat_map(|seat| self.warband(seat))
    }

    pub(crate) fn warband(&self, seat: Seat) -> impl Iterator<Item = (FigureId, &Figure)> {
        let wizard = &self.wizards[seat];
        let figures = std::iter::once(&wizard.figure).chain(&wizard.apprentice);
        [FigureId::wizard(seat), FigureId::apprentice(seat)]
            .into_iter()
            .zip(figures)
    }

    pub(super) fn figure_ids(&self) -> Vec<FigureId> {
        self.figures().map(|(id, _)| id).collect()
    }

    pub(super) fn figures_on_table(&self) -> impl Iterator<Item = (FigureId, &Figure)> {
        self.figures().filter(|(_, figure)| !figure.out)
    }

    /// A correction can take an apprentice away.
    pub(super) fn has_figure(&self, id: FigureId) -> bool {
        self.figures().any(|(other, _)| other == id)
    }

    pub(crate) fn figure(&self, id: FigureId) -> &Figure {
        let wizard = &self.wizards[id.seat];
        match &wizard.apprentice {
            Some(apprentice) if id.apprentice => apprentice,
            _ => &wizard.figure,
        }
    }

    pub(super) fn figure_mut(&mut self, id: FigureId) -> &mut Figure {
        let wizard = &mut self.wizards[id.seat];
        match &mut wizard.apprentice {
            Some(apprentice) if id.apprentice => apprentice,
            _ => &mut wizard.figure,
        }
    }

    pub(super) fn require_on_table(&self, id: FigureId) -> Result {
        let figure = self.figure(id);
        let how = if figure.knocked_out {
            "knocked out"
        } else {
            "off the table"
        };
        require!(
            !figure.out,
            "{} is {how}. Bring the figure `back` first.",
            figure.name
        );
        Ok(())
    }

    /// Gives each figure that has no number the next one.
    pub(super) fn number_newcomers(&mut self) {
        let mut last = self
            .figures()
            .map(|(_, figure)| figure.number)
            .max()
            .unwrap_or(0);
        for id in self.figure_ids() {
            let figure = self.figure_mut(id);
            if figure.number == 0 {
                last += 1;
                figure.number = last;
            }
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &Text {
        self.wizards[seat].name()
    }

    pub(super) fn names(&self, seats: &[Seat]) -> String {
        phrase::and(seats.iter().map(|&seat| self.name(seat)))
    }

    pub(super) fn wizards_on_table(&self) -> Vec<Seat> {
        let seats = 0..self.wizards.len();
        seats
            .filter(|&seat| !self.wizards[seat].figure.out)
            .collect()
    }

    /// The sheet that a figure plays with now.
    pub(crate) fn held(&self, seat: Seat) -> Sheet {
        Sheet {
            level: self.level(seat),
            ..self.wizards[self.wizards[seat].mind].own_sheet()
        }
    }

    /// "their own" or "Mab's".
    pub(super) fn whose_mind(&self, seat: Seat) -> String {
        match self.wizards[seat].mind {
            mind if mind == seat => "their own".into(),
            mind => format!("{}'s", self.name(mind)),
        }
    }

    pub(crate) fn level(&self, seat: Seat) -> u16 {
        let owner = if self.level_swaps {
            self.wizards[seat].mind
        } else {
            seat
        };
        self.wizards[owner].sheet.level
    }

    /// What a figure takes off its Will roll.
    pub(crate) fn will(&self, seat: Seat) -> i32 {
        let wizard = &self.wizards[seat];
        i32::from(self.wizards[wizard.mind].sheet.stats.get(Stat::Will))
            + i32::from(wizard.mods.get(Stat::Will))
    }

    /// With any bonus counted in.
    pub(crate) fn stats(&self, id: FigureId, tables: &Frostgrave) -> Stats {
        if id.apprentice {
            self.apprentice_stats(id.seat, tables)
        } else {
            self.held(id.seat).stats.plus(&self.wizards[id.seat].mods)
        }
    }

    pub(super) fn apprentice_stats(&self, seat: Seat, tables: &Frostgrave) -> Stats {
        let wizard = &self.wizards[seat];
        self.following(
            &wizard.own_sheet(),
            &wizard.all_apprentice_injuries(),
            tables,
        )
    }

    pub(super) fn apprentice_stats_before(&self, seat: Seat, tables: &Frostgrave) -> Stats {
        let wizard = &self.wizards[seat];
        self.following(&wizard.sheet, &wizard.apprentice_injuries, tables)
    }

    /// An apprentice's stats follow the wizard's, but each bears only their own injuries.
    fn following(&self, master: &Sheet, injuries: &[Text], tables: &Frostgrave) -> Stats {
        let play = tables.play(self.edition);
        let mut stats = master.stats.plus(&tables.apprentice_offsets(self.edition));
        for (stat, by) in play.stat_effects(&master.injuries) {
            stats.adjust(stat, by.saturating_neg());
        }
        for (stat, by) in play.stat_effects(injuries) {
            stats.adjust(stat, by);
        }
        stats
    }
}
