//! The game's data files, set-up, importers and saves.

use std::sync::Arc;

use serde_json::Value;

use super::{
    VampireField, saved,
    setup::{CHECKLIST, FieldSetup},
};
use crate::{
    play::{
        About, ImportFile, Imported, Log, Module,
        form::{Faults, Form},
    },
    systems::frostgrave::{self, Rulebook},
    tables::{DataFile, DataFolder, data_file},
};

impl Module for VampireField {
    type Setup = FieldSetup;
    type SavedTables = Arc<Rulebook>;

    const ABOUT: About = About {
        word: "vampire-field",
        title: "The Vampire Field",
        system: "Frostgrave",
        turn: "turn",
        checklist: CHECKLIST,
        setup_key: "wizards",
        rival: None,
        quick_start: None,
    };
    const FILES: &[DataFile] = &[frostgrave::FILE, data_file!("examples/vampire-field.json")];

    fn tables(
        data: &DataFolder,
        last: Option<&Arc<Rulebook>>,
        faults: &mut Vec<String>,
    ) -> Arc<Rulebook> {
        Rulebook::load(data, last, faults)
    }

    fn forms(setup: &FieldSetup, tables: &Arc<Rulebook>) -> Vec<Form> {
        let settings = FieldSetup {
            system: setup.system.without_forces(),
            ..*setup
        };
        let mut forms = vec![Form::of(settings, tables)];
        forms.extend(setup.system.wizard_forms(tables, true));
        forms
    }

    fn blank_forms(setup: &FieldSetup, tables: &Arc<Rulebook>) -> Vec<Form> {
        vec![setup.system.blank_form(tables, true)]
    }

    fn from_forms(forms: &[Form]) -> FieldSetup {
        let mut setup: FieldSetup = Form::single(forms);
        setup.system.wizards = Form::parts(forms);
        setup
    }

    fn start(setup: &FieldSetup, tables: &Arc<Rulebook>, log: &mut Log) -> Result<Self, Faults> {
        setup.start(tables, log)
    }

    fn import(
        file: &ImportFile,
        data: &DataFolder,
    ) -> Option<anyhow::Result<Imported<FieldSetup>>> {
        Some(frostgrave::import(file, data)?.map(
            |Imported {
                 source,
                 setup,
                 opposing,
                 doubts,
             }| {
                Imported {
                    source,
                    setup: setup.into(),
                    opposing,
                    doubts,
                }
            },
        ))
    }

    fn migrated(position: &Value) -> Option<Value> {
        saved::migrated(position)
    }

    fn restore(saved: Self, tables: &Arc<Rulebook>) -> Option<Self> {
        saved.restored(tables)
    }

    fn save_tables(tables: &Arc<Rulebook>) -> Arc<Rulebook> {
        tables.clone()
    }

    fn restore_tables(saved: Arc<Rulebook>) -> Option<Arc<Rulebook>> {
        saved.is_sound().then_some(saved)
    }
}
