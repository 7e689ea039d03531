//! A class's spells: a table for each level that has one.

use super::{
    names,
    spell::{Level, Spell, SpellTable},
};
use crate::{
    limits,
    refusal::{Result, require},
    text::{Text, matching},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct SpellList(pub(super) [Option<SpellTable>; limits::SPELL_LEVELS]);

impl SpellList {
    pub(crate) fn level(&self, level: Level) -> Option<&SpellTable> {
        self.0.get(level.checked_sub(1)?)?.as_ref()
    }

    pub(crate) fn spells_of(&self, level: Level) -> impl Iterator<Item = &Spell> {
        let rows = self.level(level).map_or(&[][..], SpellTable::rows);
        rows.iter().map(|ranged| &ranged.row)
    }

    /// Every spell with its level, lowest first.
    pub(crate) fn spells(&self) -> Vec<(Level, &Spell)> {
        let mut spells = Vec::new();
        for level in 1..=limits::SPELL_LEVELS {
            spells.extend(self.spells_of(level).map(|spell| (level, spell)));
        }
        spells
    }

    /// Each name once.
    pub(crate) fn names(&self) -> Vec<&Text> {
        let mut names = Vec::new();
        for (_, spell) in self.spells() {
            if matching::exact(&spell.name, &names).is_none() {
                names.push(&spell.name);
            }
        }
        names
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Spell> {
        let spells = self.spells();
        let spellings: Vec<_> = spells.iter().map(|(_, spell)| &spell.name).collect();
        Some(spells[names::find(name, &spellings)?].1)
    }
}

/// A list's name is also its folder's.
pub(crate) fn check_list_name(name: &str) -> Result<Text> {
    let name = Text::from(name);
    let is_plain = |c: char| c.is_alphanumeric() || [' ', '-', '_', '\''].contains(&c);
    require!(
        (1..=limits::NAME_CHARS).contains(&name.chars().count()) && name.chars().all(is_plain),
        "A list's name is 1 to {} letters, digits, spaces or hyphens, such as cleric.",
        limits::NAME_CHARS
    );
    Ok(name)
}
