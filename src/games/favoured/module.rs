//! The game's data files, set-up, importers and saves.

use std::sync::Arc;

use super::{
    Battle, BattleSetup, UnitSetup,
    enemy::{EnemySetup, EnemyUnitSetup},
    roster,
    saved::SavedBattle,
    setup::CHECKLIST,
    tables::Warhammer,
};
use crate::{
    play::{
        About, Brought, Forces, Log, Module,
        form::{Card, Faults},
    },
    tables::{DataFile, DataFolder, data_file},
};

impl Module for Battle {
    type Setup = BattleSetup;
    type Saved = SavedBattle;
    type SavedTables = Arc<Warhammer>;

    const ABOUT: About = About {
        word: "favoured",
        title: "Favoured of the Gods",
        system: "Warhammer",
        turn: "turn",
        checklist: CHECKLIST,
        setup_key: "sorcerer",
        rival: Some("the rival's sorcerer"),
        quick_start: None,
    };
    const FILES: &[DataFile] = &[
        data_file!("warhammer.json"),
        data_file!("examples/favoured.json"),
    ];

    fn tables(
        data: &DataFolder,
        last: Option<&Arc<Warhammer>>,
        faults: &mut Vec<String>,
    ) -> Arc<Warhammer> {
        Arc::new(data.document(&Self::FILES[0], last.map(Arc::as_ref), faults))
    }

    fn cards(setup: &BattleSetup, tables: &Arc<Warhammer>) -> Vec<Card> {
        let settings = BattleSetup {
            first: setup.first,
            options: setup.options,
            ..Default::default()
        };
        let mut cards = vec![
            Card::of(settings, &()),
            Card::of(setup.sorcerer.clone(), tables),
        ];
        for unit in &setup.units {
            cards.push(Card::of(unit.clone(), tables));
        }
        cards.extend(setup.enemy.clone().unwrap_or_default().cards());
        cards
    }

    fn blank_cards(_: &BattleSetup, tables: &Arc<Warhammer>) -> Vec<Card> {
        vec![
            Card::of(UnitSetup::default(), tables),
            Card::of(EnemyUnitSetup::default(), &()),
        ]
    }

    fn from_cards(cards: &[Card]) -> BattleSetup {
        BattleSetup {
            sorcerer: Card::single(cards),
            units: Card::parts(cards),
            enemy: EnemySetup::from_cards(cards),
            ..Card::single(cards)
        }
    }

    fn start(setup: &BattleSetup, _: &Arc<Warhammer>, log: &mut Log) -> Result<Self, Faults> {
        setup.start(log)
    }

    fn import(file: &Brought, data: &DataFolder) -> Option<anyhow::Result<Forces<BattleSetup>>> {
        let read = |xml: &str| roster::parse(xml, &Self::tables(data, None, &mut Vec::new()));
        match file {
            Brought::Zip(bytes) => Some(roster::unzip(bytes).and_then(|xml| read(&xml))),
            Brought::Xml(xml) => Some(read(xml)),
            Brought::Json { .. } => None,
        }
    }

    fn save(&self) -> SavedBattle {
        SavedBattle::of(self)
    }

    fn restore(saved: SavedBattle, _: &Arc<Warhammer>) -> Option<Self> {
        saved.restore()
    }

    fn save_tables(tables: &Arc<Warhammer>) -> Arc<Warhammer> {
        tables.clone()
    }

    fn restore_tables(saved: Arc<Warhammer>) -> Option<Arc<Warhammer>> {
        Some(saved)
    }
}
