//! The game's data files, set-up, importers and saves.

use std::sync::Arc;

use super::{
    encounter::Encounter,
    setup::{CHECKLIST, CasterSetup, EncounterSetup, FigureSetup},
    tables::{self, Rulebook, SavedRulebook, SlotRow},
};
use crate::{
    play::{
        About, Choice, Log, Module, QuickStart,
        form::{Faults, Form},
    },
    tables::{DataFile, DataFolder},
};

impl Module for Encounter {
    type Setup = EncounterSetup;
    type SavedTables = SavedRulebook;

    const ABOUT: About = About {
        word: "spell-choice",
        title: "NPC spell choice",
        system: "OD&D",
        turn: "round",
        checklist: CHECKLIST,
        setup_key: "casters",
        rival: None,
        quick_start: Some(QuickStart {
            key: 'c',
            name: "Cast a spell",
            about: "one magic-user, with no set-up",
            question: "Of what level is the caster?",
        }),
    };
    const FILES: &[DataFile] = tables::FILES;

    fn tables(
        data: &DataFolder,
        last: Option<&Arc<Rulebook>>,
        faults: &mut Vec<String>,
    ) -> Arc<Rulebook> {
        Arc::new(Rulebook::read(data, last.map(Arc::as_ref), faults))
    }

    fn further_faults(data: &DataFolder) -> Vec<String> {
        tables::list_faults(data)
    }

    fn forms(setup: &EncounterSetup, tables: &Arc<Rulebook>) -> Vec<Form> {
        let settings = EncounterSetup {
            casters: Vec::new(),
            figures: Vec::new(),
            ..setup.clone()
        };
        let mut forms = vec![Form::of(settings, tables)];
        for caster in &setup.casters {
            forms.push(Form::of(caster.clone(), tables));
        }
        for figure in &setup.figures {
            forms.push(Form::of(figure.clone(), tables));
        }
        forms
    }

    fn blank_forms(_: &EncounterSetup, tables: &Arc<Rulebook>) -> Vec<Form> {
        vec![
            Form::of(CasterSetup::default(), tables),
            Form::of(FigureSetup::default(), tables),
        ]
    }

    fn from_forms(forms: &[Form]) -> EncounterSetup {
        EncounterSetup {
            casters: Form::parts(forms),
            figures: Form::parts(forms),
            ..Form::single(forms)
        }
    }

    fn quick_setups(tables: &Arc<Rulebook>) -> Vec<(Choice, EncounterSetup)> {
        let entry = |row: &SlotRow| {
            let choice = Choice::new(format!("level {}", row.level)).note(&row.title);
            (choice, EncounterSetup::lone_caster(&row.level.to_string()))
        };
        tables.slots.levels.iter().map(entry).collect()
    }

    fn start(
        setup: &EncounterSetup,
        tables: &Arc<Rulebook>,
        log: &mut Log,
    ) -> Result<Self, Faults> {
        setup.start(tables, log)
    }

    fn restore(saved: Self, tables: &Arc<Rulebook>) -> Option<Self> {
        saved.restored(tables)
    }

    fn save_tables(tables: &Arc<Rulebook>) -> SavedRulebook {
        SavedRulebook::of(tables)
    }

    fn restore_tables(saved: SavedRulebook) -> Option<Arc<Rulebook>> {
        saved.restore().map(Arc::new)
    }
}
