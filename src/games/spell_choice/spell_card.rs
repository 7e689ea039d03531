//! What a spell does, with its figures worked out for one caster and one terrain.

use super::{
    encounter::{Encounter, SCALE},
    tables::{Aim, Formula, Magic, Spell, Width},
    words::Terrain,
};
use crate::{play::Seat, text::phrase};

const FEET_IN_A_YARD: f64 = 3.0;

#[derive(Debug, Default)]
pub(crate) struct SpellCard {
    /// Each under its label.
    pub figures: Vec<(&'static str, String)>,
    pub remarks: Vec<String>,
    /// That the blast may catch its own caster.
    pub warning: Option<String>,
}

impl SpellCard {
    /// The warning, and then all the rest run together.
    pub(super) fn in_brief(&self) -> Vec<String> {
        let sentence =
            |(label, figure): &(&str, String)| phrase::sentence(&format!("{label}: {figure}"));
        let mut sentences: Vec<_> = self.figures.iter().map(sentence).collect();
        sentences.extend(self.remarks.iter().cloned());
        let mut lines = Vec::from_iter(self.warning.clone());
        if !sentences.is_empty() {
            lines.push(sentences.join(" "));
        }
        lines
    }
}

impl Encounter {
    pub(crate) fn spell_card(&self, tables: &Magic, seat: Seat, spell: &Spell) -> SpellCard {
        let (workings, level) = (&spell.workings, self.casters[seat].casting_level(tables));
        let mut card = SpellCard {
            warning: self.blast_warning(spell),
            ..SpellCard::default()
        };
        if let Some(reach) = spell.reach() {
            card.figures
                .push(("Range", format!("{reach} {}", self.unit())));
        }
        if let Some(area) = &workings.area {
            card.figures.push(("Area", area.text.to_string()));
        }
        if let Some(save) = &workings.save {
            card.figures.push(("Save", save.to_string()));
        }
        if let Some(damage) = &workings.damage {
            card.figures.push(("Damage", worked_out(damage, level)));
        }
        if let Some(lasts) = &workings.lasts {
            let rounds = phrase::count(worked_out(lasts, level), "round");
            card.figures
                .push(("Lasts", format!("{rounds} (a turn is read as a round)")));
        }
        if let Some(note) = &workings.note {
            card.remarks.push(phrase::sentence(note));
        }
        if let Some(figures) = &workings.unconfirmed {
            card.remarks.push(format!("Unconfirmed: {figures}."));
        }
        card
    }

    fn blast_warning(&self, spell: &Spell) -> Option<String> {
        let across = match (spell.workings.area.as_ref()?.width?, self.terrain) {
            (Width::Inches(inches), _) => inches * SCALE,
            (Width::Feet(feet), Terrain::Dungeon) => feet,
            (Width::Feet(feet), Terrain::Wilderness) => feet / FEET_IN_A_YARD,
        };
        let is_blast = spell.aim == Aim::Foes || spell.workings.damage.is_some();
        if !is_blast || across <= self.distance {
            return None;
        }
        let (across, unit, distance) = (phrase::measure(across), self.unit(), self.distance);
        Some(format!(
            "The blast, {across} {unit} across, is wider than the distance of {distance}."
        ))
    }
}

/// As it is written, where it is more than can be rolled.
fn worked_out(formula: &Formula, level: u8) -> String {
    formula
        .at(level)
        .map_or_else(|_| formula.written.to_string(), |dice| dice.to_string())
}
