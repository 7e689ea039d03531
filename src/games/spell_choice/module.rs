//! The game's data files, set-up, importers and saves.

use std::sync::Arc;

use super::{CasterSetup, Encounter, EncounterSetup, Magic, magic, setup::CHECKLIST};
use crate::{
    play::{
        About, Log, Module,
        form::{Card, Faults},
    },
    tables::{DataFile, DataFolder},
};

impl Module for Encounter {
    type Setup = EncounterSetup;
    type Saved = Self;
    type SavedTables = Arc<Magic>;

    const ABOUT: About = About {
        word: "spell-choice",
        title: "NPC spell choice",
        system: "OD&D",
        turn: "round",
        checklist: CHECKLIST,
        setup_key: "casters",
        rival: None,
        quick_start: None,
    };
    const FILES: &[DataFile] = magic::FILES;

    fn tables(
        data: &DataFolder,
        last: Option<&Arc<Magic>>,
        faults: &mut Vec<String>,
    ) -> Arc<Magic> {
        Arc::new(Magic::read(data, last.map(Arc::as_ref), faults))
    }

    fn cards(setup: &EncounterSetup, tables: &Arc<Magic>) -> Vec<Card> {
        let settings = EncounterSetup {
            casters: Vec::new(),
            ..setup.clone()
        };
        let mut cards = vec![Card::of(settings, tables)];
        cards.extend(
            setup
                .casters
                .iter()
                .map(|caster| Card::of(caster.clone(), tables)),
        );
        cards
    }

    fn blank_cards(_: &EncounterSetup, tables: &Arc<Magic>) -> Vec<Card> {
        vec![Card::of(CasterSetup::default(), tables)]
    }

    fn from_cards(cards: &[Card]) -> EncounterSetup {
        EncounterSetup {
            casters: Card::parts(cards),
            ..Card::single(cards)
        }
    }

    fn start(setup: &EncounterSetup, tables: &Arc<Magic>, log: &mut Log) -> Result<Self, Faults> {
        setup.start(tables, log)
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn restore(saved: Self, tables: &Arc<Magic>) -> Option<Self> {
        saved.is_sound(tables).then_some(saved)
    }

    fn save_tables(tables: &Arc<Magic>) -> Arc<Magic> {
        tables.clone()
    }

    fn restore_tables(saved: Arc<Magic>) -> Option<Arc<Magic>> {
        saved.spells.are_whole().then_some(saved)
    }
}
