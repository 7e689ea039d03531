//! The tables as a session holds them: each in the shape of its data file.

use serde::{Deserialize, Serialize};

use super::{
    file::{SpellFile, is_whole},
    folder::with_built_in_workings,
    list::SpellList,
    magic::{Magic, NamedList},
    slots::SlotTable,
    spell::SpellTable,
};
use crate::{limits, text::Text};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedMagic {
    spells: SavedLevels,
    slots: SlotTable,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lists: Vec<SavedList>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedList {
    name: Text,
    spells: SavedLevels,
}

/// Level 1's table first.
type SavedLevels = [Option<SpellFile>; limits::SPELL_LEVELS];

impl SavedMagic {
    /// It holds every sound list, since a late arrival may name any.
    pub(crate) fn of(magic: &Magic) -> Self {
        let sound = magic.lists.iter().filter(|list| list.faults.is_empty());
        let save = |list: &NamedList| SavedList {
            name: list.name.clone(),
            spells: save_levels(&list.spells),
        };
        Self {
            spells: save_levels(&magic.spells),
            slots: magic.slots.clone(),
            lists: sound.map(save).collect(),
        }
    }

    pub(crate) fn restore(self) -> Option<Magic> {
        let mut lists = Vec::new();
        for SavedList { name, spells } in self.lists {
            let spells = restore_levels(spells)?;
            lists.push(NamedList {
                name,
                spells,
                faults: Vec::new(),
            });
        }
        let SpellList(tables) = restore_levels(self.spells)?;
        let spells = SpellList(tables.map(|table| table.map(with_built_in_workings)));
        Some(Magic {
            slots: self.slots,
            spells,
            lists,
        })
    }
}

fn save_levels(list: &SpellList) -> SavedLevels {
    list.0
        .each_ref()
        .map(|table| table.as_ref().map(SpellFile::from))
}

fn restore_levels(saved: SavedLevels) -> Option<SpellList> {
    let tables = saved.map(|file| file.map(SpellTable::from));
    tables
        .iter()
        .flatten()
        .all(is_whole)
        .then_some(SpellList(tables))
}
