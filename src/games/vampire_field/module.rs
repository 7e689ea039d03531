//! The game's data files, set-up, importers and saves.

use std::sync::Arc;

use super::{
    FieldSetup, VampireField, WizardSetup, play_tables, saved::SavedField, setup::CHECKLIST,
    tables::Frostgrave, warband,
};
use crate::{
    play::{
        About, Brought, Forces, Log, Module,
        form::{Card, Faults},
    },
    tables::{DataFile, DataFolder, data_file},
};

impl Module for VampireField {
    type Setup = FieldSetup;
    type Saved = SavedField;
    type SavedTables = Arc<Frostgrave>;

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
    const FILES: &[DataFile] = &[play_tables::FILE, data_file!("examples/vampire-field.json")];

    fn tables(
        data: &DataFolder,
        last: Option<&Arc<Frostgrave>>,
        faults: &mut Vec<String>,
    ) -> Arc<Frostgrave> {
        Arc::new(data.document(&Self::FILES[0], last.map(Arc::as_ref), faults))
    }

    fn cards(setup: &FieldSetup, tables: &Arc<Frostgrave>) -> Vec<Card> {
        let settings = FieldSetup {
            wizards: Vec::new(),
            ..setup.clone()
        };
        let mut cards = vec![Card::of(settings, &())];
        cards.extend(
            setup
                .wizards
                .iter()
                .map(|wizard| wizard.clone().card(setup.edition, tables)),
        );
        cards
    }

    fn blank_cards(setup: &FieldSetup, tables: &Arc<Frostgrave>) -> Vec<Card> {
        vec![WizardSetup::starting(tables).card(setup.edition, tables)]
    }

    fn from_cards(cards: &[Card]) -> FieldSetup {
        FieldSetup {
            wizards: Card::parts(cards),
            ..Card::single(cards)
        }
    }

    fn start(setup: &FieldSetup, tables: &Arc<Frostgrave>, log: &mut Log) -> Result<Self, Faults> {
        setup.start(tables, log)
    }

    fn import(file: &Brought, data: &DataFolder) -> Option<anyhow::Result<Forces<FieldSetup>>> {
        let Brought::Json { text, keys } = file else {
            return None;
        };
        let is_warband = keys.iter().any(|key| key == "wizard");
        is_warband.then(|| warband::parse(text, &Self::tables(data, None, &mut Vec::new())))
    }

    fn save(&self) -> SavedField {
        self.into()
    }

    fn restore(saved: SavedField, _: &Arc<Frostgrave>) -> Option<Self> {
        Self::restored(saved)
    }

    fn save_tables(tables: &Arc<Frostgrave>) -> Arc<Frostgrave> {
        tables.clone()
    }

    fn restore_tables(saved: Arc<Frostgrave>) -> Option<Arc<Frostgrave>> {
        saved.play.faults().is_empty().then_some(saved)
    }
}
