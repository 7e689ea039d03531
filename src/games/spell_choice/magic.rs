//! The game's tables: slots by level, and the spells of each level.

use serde::{Deserialize, Serialize};

use super::{slots::SlotTable, spells::SpellTables};
use crate::tables::{DataFile, DataFolder, data_file};

pub(super) const FILES: &[DataFile] = &[
    data_file!("slots.json"),
    data_file!("spells/level-1.json"),
    data_file!("spells/level-2.json"),
    data_file!("spells/level-3.json"),
    data_file!("spells/level-4.json"),
    data_file!("spells/level-5.json"),
    data_file!("spells/level-6.json"),
    data_file!("spells/level-7.json"),
    data_file!("spells/level-8.json"),
    data_file!("spells/level-9.json"),
    data_file!("examples/spell-choice.json"),
];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Magic {
    pub spells: SpellTables,
    pub slots: SlotTable,
}

impl Magic {
    /// A file with faults gives an empty table.
    pub(crate) fn read(data: &DataFolder, last: Option<&Self>, faults: &mut Vec<String>) -> Self {
        let slots = data.document(&FILES[0], last.map(|last| &last.slots), faults);
        let mut levels = Vec::new();
        for (level, file) in (1..).zip(FILES.iter().filter(|file| file.name.starts_with("spells/")))
        {
            levels.push(data.document(file, last.map(|last| last.spells.level(level)), faults));
        }
        Self {
            spells: SpellTables(levels),
            slots,
        }
    }
}
