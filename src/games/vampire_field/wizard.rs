//! A wizard: the figure on the table, the sheet that it began with, and what the game has done to both.

use serde::{Deserialize, Serialize};

use super::geometry::Point;
use crate::{
    games::vampire_field::tables::{Frostgrave, Stat, Stats},
    play::Seat,
    tables::is_default,
    text::{Text, keyword::Keyword, matching, phrase},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wizard {
    pub figure: Figure,
    /// Their own pre-game sheet, whoever holds it now.
    pub sheet: Sheet,
    /// Whose sheet this figure holds.
    pub mind: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub apprentice: Option<Figure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mods: Stats,
    /// Whether the figure has made its Will roll this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tested: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub field_xp: FieldExperience,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ordinary_xp: u32,
    /// Experience from earlier games that has not yet made a level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub banked_xp: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: Vec<Change>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Figure {
    pub name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fresh: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inside: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub out: bool,
}

impl Figure {
    pub(crate) fn place(&mut self, at: Option<Point>) {
        (self.at, self.fresh) = (at, at.is_some());
    }

    /// The position, if it may decide anything.
    pub(crate) fn trusted_place(&self) -> Option<Point> {
        self.at.filter(|_| self.fresh && !self.out)
    }
}

/// Which of a warband's two magic users have been inside the field.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FieldExperience {
    pub wizard: bool,
    pub apprentice: bool,
}

impl FieldExperience {
    pub(crate) fn points(self) -> u32 {
        100 * u32::from(self.wizard) + 50 * u32::from(self.apprentice)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub level: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<Text>,
    pub stats: Stats,
    pub spells: Vec<KnownSpell>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub injuries: Vec<Text>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownSpell {
    pub name: Text,
    pub base: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub improved: u8,
    /// Given only for a spell whose school the tables don't have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<Text>,
    /// The player's own figure, which stands where the tables can't work one out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: Option<u8>,
}

/// A lasting effect of the aftermath.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Stat(Stat, i8),
    Learnt(KnownSpell),
    Forgot(Text),
    /// An effect that the players must settle themselves, for want of spells on the sheets.
    Owed(Text),
}

impl Wizard {
    pub(crate) fn name(&self) -> &Text {
        &self.figure.name
    }

    pub(crate) fn xp(&self) -> u32 {
        self.ordinary_xp.saturating_add(self.field_xp.points())
    }

    /// Their apprentice too.
    pub(super) fn leave_the_field(&mut self) {
        self.figure.inside = false;
        self.apprentice
            .iter_mut()
            .for_each(|apprentice| apprentice.inside = false);
    }

    /// Their own sheet, with the aftermath so far.
    pub(crate) fn own_sheet(&self) -> Sheet {
        let mut sheet = self.sheet.clone();
        for change in &self.changes {
            match change {
                Change::Stat(stat, value) => sheet.stats.set(*stat, *value),
                Change::Learnt(spell) if !sheet.knows(&spell.name) => {
                    sheet.spells.push(spell.clone())
                }
                Change::Forgot(name) => sheet
                    .spells
                    .retain(|spell| !matching::same(&spell.name, name)),
                Change::Learnt(_) | Change::Owed(_) => {}
            }
        }
        sheet
    }
}

impl Sheet {
    pub(crate) fn knows(&self, name: &str) -> bool {
        self.spells
            .iter()
            .any(|spell| matching::same(&spell.name, name))
    }

    /// What the spell's school adds to its casting number, if that is known.
    pub(crate) fn penalty(&self, spell: &KnownSpell, tables: &Frostgrave) -> Option<u8> {
        let listed = tables.spell(&spell.name).map(|listed| &listed.school);
        let by_schools = match (&self.school, spell.school.as_ref().or(listed)) {
            (Some(own), Some(other)) => tables.school_penalty(own, other),
            _ => None,
        };
        let both_listed = spell
            .school
            .iter()
            .all(|name| tables.school(name).is_some());
        if both_listed {
            by_schools.or(spell.penalty)
        } else {
            spell.penalty.or(by_schools)
        }
    }

    /// An unknown penalty counts as none.
    pub(crate) fn casting_number(&self, spell: &KnownSpell, tables: &Frostgrave) -> u8 {
        let penalty = self.penalty(spell, tables).unwrap_or(0);
        tables.casting_number(spell.base, penalty, spell.improved)
    }

    /// "Leap 10", with a caution where the school penalty is unknown.
    pub(crate) fn casting(&self, spell: &KnownSpell, tables: &Frostgrave) -> String {
        let number = self.casting_number(spell, tables);
        match self.penalty(spell, tables) {
            Some(_) => format!("{} {number}", spell.name),
            None => format!("{} {number} + school penalty", spell.name),
        }
    }

    /// The level and stats, then the spells.
    pub(crate) fn lines(&self, tables: &Frostgrave) -> Vec<String> {
        let school = self.school.as_deref().unwrap_or("wizard");
        let stats = Stat::ALL
            .iter()
            .map(|&stat| stat_in_words(stat, self.stats.get(stat)));
        let mut lines = vec![format!(
            "Level {} {school}. {}.",
            self.level,
            phrase::commas(stats)
        )];
        if !self.spells.is_empty() {
            lines.push(format!(
                "Casts {}.",
                phrase::commas(self.spells.iter().map(|spell| self.casting(spell, tables)))
            ));
        }
        lines
    }
}

/// Fight, Shoot and Will are added to a die, so they are written with a sign.
pub(crate) fn stat_value(stat: Stat, value: i8) -> String {
    if matches!(stat, Stat::Fight | Stat::Shoot | Stat::Will) {
        format!("{value:+}")
    } else {
        value.to_string()
    }
}

pub(crate) fn stat_in_words(stat: Stat, value: i8) -> String {
    format!(
        "{} {}",
        phrase::capitalised(stat.word()),
        stat_value(stat, value)
    )
}
