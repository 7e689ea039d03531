//! The game's data files, set-up, importers and saves.

use std::sync::Arc;

use super::{
    Battle, BattleSetup, UnitSetup,
    enemy::{EnemySetup, EnemyUnitSetup},
    roster, saved,
    setup::CHECKLIST,
    tables::Warhammer,
};
use crate::{
    play::{
        About, ImportFile, Imported, Log, Module,
        form::{Faults, Form},
    },
    tables::{DataFile, DataFolder, data_file},
};

impl Module for Battle {
    type Setup = BattleSetup;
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

    fn forms(setup: &BattleSetup, tables: &Arc<Warhammer>) -> Vec<Form> {
        let settings = BattleSetup {
            first: setup.first,
            options: setup.options,
            ..Default::default()
        };
        let mut forms = vec![
            Form::of(settings, &()),
            Form::of(setup.sorcerer.clone(), tables),
        ];
        for unit in &setup.units {
            forms.push(Form::of(unit.clone(), tables));
        }
        forms.extend(setup.enemy.clone().unwrap_or_default().forms());
        forms
    }

    fn blank_forms(_: &BattleSetup, tables: &Arc<Warhammer>) -> Vec<Form> {
        vec![
            Form::of(UnitSetup::default(), tables),
            Form::of(EnemyUnitSetup::default(), &()),
        ]
    }

    fn from_forms(forms: &[Form]) -> BattleSetup {
        BattleSetup {
            sorcerer: Form::single(forms),
            units: Form::parts(forms),
            enemy: EnemySetup::from_forms(forms),
            ..Form::single(forms)
        }
    }

    fn start(setup: &BattleSetup, _: &Arc<Warhammer>, log: &mut Log) -> Result<Self, Faults> {
        setup.start(log)
    }

    fn import(
        file: &ImportFile,
        data: &DataFolder,
    ) -> Option<anyhow::Result<Imported<BattleSetup>>> {
        let read = |xml: &str| roster::parse(xml, &Self::tables(data, None, &mut Vec::new()));
        match file {
            ImportFile::Zip(bytes) => Some(roster::unzip(bytes).and_then(|xml| read(&xml))),
            ImportFile::Xml(xml) => Some(read(xml)),
            ImportFile::Json { .. } => None,
        }
    }

    fn restore(battle: Self, _: &Arc<Warhammer>) -> Option<Self> {
        saved::is_sound(&battle).then_some(battle)
    }

    fn save_tables(tables: &Arc<Warhammer>) -> Arc<Warhammer> {
        tables.clone()
    }

    fn restore_tables(saved: Arc<Warhammer>) -> Option<Arc<Warhammer>> {
        Some(saved)
    }
}
