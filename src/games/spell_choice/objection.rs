//! Why a spell may not suit the encounter. An objection is only advice.

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use super::{Encounter, Level, Magic, Terrain, Verdict};
use crate::{
    games::spell_choice::spells::{Aim, SpellRow},
    play::Seat,
    text::{keyword::Keyword, matching},
};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Display, IntoStaticStr, VariantArray, VariantNames,
)]
#[serde(into = "&str")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Objection {
    Range,
    Target,
    Repeat,
}

impl Keyword for Objection {
    const WHAT: &str = "an objection";
}

/// The need that the terrain decides, whatever is listed as present.
pub(super) const OUTDOORS: &str = "outdoors";

/// How far the spell reaches, in the terrain's own unit.
fn reach(spell: &SpellRow) -> Option<f64> {
    spell.range_inches.map(|inches| f64::from(inches) * 10.0)
}

impl Encounter {
    pub(crate) fn allows(&self, spell: &SpellRow) -> bool {
        !spell.dungeon_only || self.terrain == Terrain::Dungeon
    }

    fn meets(&self, need: &str) -> bool {
        match matching::same(need, OUTDOORS) {
            true => self.terrain == Terrain::Wilderness,
            false => matching::exact(need, &self.present).is_some(),
        }
    }

    pub(crate) fn objection(&self, seat: Seat, spell: &SpellRow) -> Option<Objection> {
        if spell.aim == Aim::Foes && reach(spell).is_some_and(|reach| self.distance > reach) {
            Some(Objection::Range)
        } else if spell.needs.as_ref().is_some_and(|need| !self.meets(need)) {
            Some(Objection::Target)
        } else {
            let repeated = spell.aim == Aim::OwnSide
                && matching::exact(&spell.name, &self.casters[seat].cast).is_some();
            repeated.then_some(Objection::Repeat)
        }
    }

    /// A few words, for a table's margin.
    pub(crate) fn brief_reason(&self, objection: Objection, spell: &SpellRow) -> String {
        match objection {
            Objection::Range => format!(
                "reaches {} {}",
                reach(spell).unwrap_or_default(),
                self.unit()
            ),
            Objection::Target => format!("needs {}", spell.needs.as_deref().unwrap_or_default()),
            Objection::Repeat => "already cast".into(),
        }
    }

    pub(super) fn reason(&self, seat: Seat, spell: &SpellRow) -> Option<String> {
        let objection = self.objection(seat, spell)?;
        let brief = self.brief_reason(objection, spell);
        Some(match objection {
            Objection::Range => {
                let caution = if spell.range_confirmed {
                    ""
                } else {
                    " (check your book)"
                };
                format!(
                    "Out of range: it {brief}{caution}, and the foe is at {}.",
                    self.distance
                )
            }
            Objection::Target => format!("No target: it {brief}."),
            Objection::Repeat => format!(
                "A repeat: {} has cast it since the last rest.",
                self.casters[seat].name
            ),
        })
    }

    pub(super) fn advice(
        &self,
        tables: &Magic,
        seat: Seat,
        level: Level,
        spell: &SpellRow,
    ) -> Verdict {
        let suits = |spell: &SpellRow| self.allows(spell) && self.objection(seat, spell).is_none();
        match self.objection(seat, spell) {
            None => Verdict::Cast,
            Some(_) if tables.spells.level(level).spells.iter().any(suits) => Verdict::Reroll,
            Some(_) => Verdict::Pass,
        }
    }
}
