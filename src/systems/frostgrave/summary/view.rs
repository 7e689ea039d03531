//! The JSON view, and the recap.

use serde_json::{Value, json};

use crate::{
    play::Seat,
    systems::frostgrave::{Figure, FigureId, Frostgrave, KnownSpell, Rulebook},
    text::phrase,
};

fn spell_view(spell: &KnownSpell) -> Value {
    json!({"name": spell.name, "base": spell.base, "improved": spell.improved})
}

impl Frostgrave {
    /// An object, to which a game adds its own keys.
    pub(crate) fn view(&self, tables: &Rulebook) -> Value {
        let names = |seats: &[Seat]| {
            seats
                .iter()
                .map(|&seat| json!(self.name(seat)))
                .collect::<Value>()
        };
        json!({
            "wizards": self.seats().map(|seat| self.wizard_view(seat, tables)).collect::<Value>(),
            "creatures": self.creatures().map(|(id, _)| self.figure_view(id, tables)).collect::<Value>(),
            "initiative": names(&self.initiative),
            "winners": names(&self.winners()),
        })
    }

    fn figure_view(&self, id: FigureId, tables: &Rulebook) -> Value {
        let figure = self.figure(id);
        let mut view = json!({
            "name": figure.name,
            "stats": self.base_stats(id, tables).plus(Default::default()),
            "mods": figure.mods,
            "effects": figure.effects,
            "gear": figure.gear,
            "items": figure.items,
            "carrying": figure.carrying,
            "absent": figure.absent,
            "out": figure.out,
            "damage": figure.damage,
            "knocked_out": figure.knocked_out,
            "survival": figure.survival.as_ref().map(|survival| survival.result.to_lowercase()),
        });
        if !id.is_spellcaster() {
            view["type"] = json!(Some(&figure.kind).filter(|kind| !kind.is_empty()));
            view["traits"] = json!(figure.traits);
        }
        view
    }

    fn wizard_view(&self, seat: Seat, tables: &Rulebook) -> Value {
        let (warband, held) = (&self.warbands[seat], self.held(seat));
        let mut view = self.figure_view(FigureId::Wizard(seat), tables);
        view["injuries"] = json!(held.injuries);
        view["level"] = json!(held.level);
        view["school"] = json!(held.school);
        view["spells"] = held.spells.iter().map(spell_view).collect();
        view["xp"] = json!(warband.xp());
        view["counted_xp"] = json!(self.advance(seat, tables).counted_xp);
        view["banked_xp"] = json!(warband.banked_xp);
        view["player"] = json!(Some(&warband.player).filter(|player| !player.is_empty()));
        view["gold"] = json!(warband.gold);
        view["vault"] = json!(warband.vault);
        view["treasures"] = json!(warband.treasures);
        view["apprentice"] = Value::Null;
        if warband.apprentice.is_some() {
            view["apprentice"] = self.figure_view(FigureId::Apprentice(seat), tables);
            view["apprentice"]["injuries"] = json!(warband.all_apprentice_injuries());
        }
        let soldiers = self.warband(seat).filter(|(id, _)| !id.is_spellcaster());
        view["soldiers"] = soldiers
            .map(|(id, _)| self.figure_view(id, tables))
            .collect();
        view
    }

    /// Where things stand, for a GM who comes back next week.
    pub(crate) fn recap(&self, tables: &Rulebook) -> Vec<String> {
        let mut lines = Vec::from_iter(self.order_of_play());
        for warband in &self.warbands {
            lines.push(format!(
                "{}'s warband: {} XP, {} gold.",
                warband.name(),
                warband.xp(),
                warband.gold
            ));
        }
        lines.extend(self.figures_recap(tables));
        lines
    }

    pub(crate) fn order_of_play(&self) -> Option<String> {
        (!self.initiative.is_empty() && !self.has_ended)
            .then(|| format!("Order of play: {}.", self.initiative_in_words()))
    }

    /// The part of the recap that isn't about the wizards' sheets.
    pub(crate) fn figures_recap(&self, tables: &Rulebook) -> Vec<String> {
        let mut lines = Vec::new();
        for warband in self
            .warbands
            .iter()
            .filter(|warband| warband.treasures_won() > 0)
        {
            lines.push(format!(
                "{}'s warband has secured {}.",
                warband.name(),
                phrase::count(warband.treasures_won(), "treasure")
            ));
        }
        for (id, figure) in self.figures().filter(|(_, figure)| !figure.out) {
            if figure.damage > 0 {
                lines.push(format!(
                    "{} has {}.",
                    figure.name,
                    self.health_in_words(id, tables)
                ));
            }
            let spells = phrase::and(figure.spells_on());
            if !spells.is_empty() {
                lines.push(format!("{} is under {spells}.", figure.name));
            }
            lines.extend(figure.will_ends.iter().map(|own| format!("{own}.")));
        }
        lines.extend(self.roll_call("Creatures", |id, _| id.seat().is_none()));
        lines.extend(self.roll_call("Carrying treasure", |_, figure| figure.carrying));
        lines.extend(self.roll_call("Off the table", |_, figure| {
            figure.out && !figure.knocked_out
        }));
        lines.extend(self.roll_call("Knocked out", |_, figure| figure.knocked_out));
        for seat in self.seats().filter(|_| self.has_ended) {
            let left = self.still_to_do(seat, tables);
            lines.extend(
                (!left.is_empty())
                    .then(|| format!("Still to do for {}: {}.", self.name(seat), left.join("; "))),
            );
        }
        lines
    }

    /// "Knocked out: Ash and Pip.", unless there is nobody.
    pub(crate) fn roll_call(
        &self,
        label: &str,
        applies: impl Fn(FigureId, &Figure) -> bool,
    ) -> Option<String> {
        let figures = self.listed().filter(|&(id, figure)| applies(id, figure));
        let names = phrase::and(figures.map(|(_, figure)| &figure.name));
        (!names.is_empty()).then(|| format!("{label}: {names}."))
    }
}
