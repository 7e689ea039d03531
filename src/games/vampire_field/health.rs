//! Damage, knock-outs, and leaving the table.

use super::{
    FigureId, VampireField,
    tables::{Frostgrave, Stat},
};
use crate::{
    play::Log,
    refusal::{Result, require},
};

impl VampireField {
    /// Before any damage.
    pub(crate) fn full_health(&self, id: FigureId, tables: &Frostgrave) -> u16 {
        self.stats(id, tables)
            .get(Stat::Health)
            .try_into()
            .unwrap_or(0)
    }

    pub(crate) fn health_left(&self, id: FigureId, tables: &Frostgrave) -> u16 {
        self.full_health(id, tables)
            .saturating_sub(self.figure(id).damage)
    }

    /// "9 of 14 Health left".
    pub(super) fn health_in_words(&self, id: FigureId, tables: &Frostgrave) -> String {
        let (left, full) = (self.health_left(id, tables), self.full_health(id, tables));
        format!("{left} of {full} Health left")
    }

    /// A negative amount heals.
    pub(super) fn hurt(
        &mut self,
        tables: &Frostgrave,
        id: FigureId,
        amount: i16,
        log: &mut Log,
    ) -> Result {
        self.require_on_table(id)?;
        if let Ok(damage) = amount.try_into() {
            self.wound(tables, id, damage, log);
            return Ok(());
        }
        let figure = self.figure_mut(id);
        let healed = figure.damage.min(amount.unsigned_abs());
        figure.damage -= healed;
        let (name, health) = (&self.figure(id).name, self.health_in_words(id, tables));
        log.say(format!("{name} heals {healed}: {health}."))
            .headline(format!("{name} heals {healed}"));
        Ok(())
    }

    pub(super) fn wound(&mut self, tables: &Frostgrave, id: FigureId, damage: u16, log: &mut Log) {
        let figure = self.figure_mut(id);
        figure.damage = figure.damage.saturating_add(damage);
        let (name, health) = (&self.figure(id).name, self.health_in_words(id, tables));
        log.say(format!("{name} takes {damage} damage: {health}."))
            .headline(format!("{name} takes {damage}"));
        self.knock_out_if_spent(tables, id, log);
    }

    /// A figure whose damage nobody is counting stays up, whatever its sheet says.
    pub(super) fn knock_out_if_spent(&mut self, tables: &Frostgrave, id: FigureId, log: &mut Log) {
        let figure = self.figure(id);
        if figure.out || figure.damage == 0 || self.health_left(id, tables) > 0 {
            return;
        }
        let figure = self.figure_mut(id);
        (figure.out, figure.knocked_out, figure.inside) = (true, true, false);
        log.say(format!(
            "{} is knocked out, and off the table.",
            figure.name
        ))
        .headline(format!("{} is knocked out", figure.name));
    }

    /// Cuts the damage of a figure that hasn't been knocked out, to leave it 1 Health.
    pub(super) fn keep_standing(&mut self, tables: &Frostgrave, id: FigureId, log: &mut Log) {
        let most = self.full_health(id, tables).saturating_sub(1);
        let figure = self.figure_mut(id);
        if figure.damage > most && !figure.knocked_out {
            figure.damage = most;
            log.say(format!(
                "{}'s damage is cut to {most}, to leave 1 Health.",
                figure.name
            ));
        }
    }

    pub(super) fn walk_off(&mut self, id: FigureId, log: &mut Log) -> Result {
        let figure = self.figure_mut(id);
        require!(!figure.out, "{} is already off the table.", figure.name);
        (figure.out, figure.inside) = (true, false);
        log.say(format!("{} is off the table.", figure.name));
        Ok(())
    }

    pub(super) fn bring_back(
        &mut self,
        tables: &Frostgrave,
        id: FigureId,
        log: &mut Log,
    ) -> Result {
        let figure = self.figure_mut(id);
        require!(figure.out, "{} is already on the table.", figure.name);
        (figure.out, figure.knocked_out) = (false, false);
        log.say(format!("{} is back on the table.", figure.name));
        self.keep_standing(tables, id, log);
        Ok(())
    }
}
