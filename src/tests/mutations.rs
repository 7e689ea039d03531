//! Every parser, fed good input with a few things changed. Whatever one accepts must then be
//! usable.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::Index};

use super::{TestGame, seeded};
use crate::{
    Session,
    games::GameKind,
    import::Import,
    session::{History, Origin},
    tables::DataFolder,
};

const SPLINTERS: [&str; 24] = [
    "",
    "0",
    "1",
    "7",
    "9",
    "-",
    "00",
    "255",
    "99999999999",
    "1e308",
    "\"",
    ",",
    ";",
    "|",
    "\t",
    "\n",
    " ",
    "*",
    "null",
    "[]",
    "{}",
    "é",
    "–",
    "<a>",
];

#[derive(Debug, Clone)]
pub(crate) struct Edit {
    at: Index,
    removed: usize,
    inserted: &'static str,
    /// Numbers are where a change most often still parses.
    on_a_digit: bool,
}

pub(crate) fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = (
        any::<Index>(),
        0..3_usize,
        prop::sample::select(&SPLINTERS),
        any::<bool>(),
    );
    prop::collection::vec(
        edit.prop_map(|(at, removed, inserted, on_a_digit)| Edit {
            at,
            removed,
            inserted,
            on_a_digit,
        }),
        1..4,
    )
}

pub(crate) fn mutated(original: impl AsRef<[u8]>, edits: &[Edit]) -> Vec<u8> {
    let mut bytes = original.as_ref().to_vec();
    for edit in edits {
        let digits: Vec<_> = (0..bytes.len())
            .filter(|&at| edit.on_a_digit && bytes[at].is_ascii_digit())
            .collect();
        let (at, removed) = if digits.is_empty() {
            (edit.at.index(bytes.len() + 1), edit.removed)
        } else {
            (*edit.at.get(&digits), 1)
        };
        bytes.splice(at..bytes.len().min(at + removed), edit.inserted.bytes());
    }
    bytes
}

pub(crate) fn mutated_text(original: &str, edits: &[Edit]) -> String {
    String::from_utf8_lossy(&mutated(original, edits)).into_owned()
}

/// Uses everything that a game offers, and then plays on.
fn exercise(session: &mut Session) {
    for line in [
        "odds", "recap", "", "go", "undo", "1", "redo", "end", "go", "1", "0 0", "recap",
    ] {
        let _ = session.send(line);
        assert!(session.position().view().is_object());
    }
    assert!(super::report_of(session).starts_with("# "));
}

static FROZEN: LazyLock<Vec<Vec<u8>>> = LazyLock::new(super::frozen_sessions);

const COMMANDS: [&str; 12] = [
    "set Orrin level 3 spells Leap, \"Bone Dart\" improved 2, Hex base 9 from Witch at 3 4",
    "add \"Old Yew\" level 9 will 7 apprentice Bo",
    "place field 12.5 30",
    "xp Mab 50 treasure",
    "cast Zed \"Haste Spell\" free",
    "set Ula slots 2 0 1 spent 1",
    "present persons, archers",
    "vp chaos 600 the knights",
    "set Vex gifts 9, 3 mark nurgle",
    "remind 2 the fog lifts",
    "roll 2d6+1d4-1",
    "go Orrin, Pip",
];

const IMPORTS: [&str; 6] = [
    "Roll,Spell\n01-05,Hold Portal*\n06-40,\"Invisibility, 10 Ft. Radius\"\n41,Hex\n42-00,Sleep\n",
    "My table\nLow;High;Spell\n1;50;Web\n\n51;100;Fly\n",
    "| d100 | Spell |\n|---|---|\n| 01 – 50 | **Web** |\n| 51-00 | [[Fly]] |\n",
    "FIRST LEVEL\n01-50 Protection from Evil,\n10 Ft. Radius\n51-00 Ventrilo-\nquism\n*Dungeons only\n",
    include_str!("../../tests/files/hedge-witch.warbands"),
    include_str!("../../tests/files/northern-host.ros"),
];

fn any_game() -> impl Strategy<Value = GameKind> {
    prop::sample::select(super::games_with_examples())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn commands(kind in any_game(), command in prop::sample::select(&COMMANDS), edits in edits()) {
        let mut game = TestGame::example(kind);
        game.play(&["go", "go"]);
        let before = game.game().clone();
        let refused = game.send(&mutated_text(command, &edits)).is_err();
        prop_assert!(game.game().tables().restore(&serde_json::to_value(game.game()).unwrap()).is_ok());
        prop_assert!(!refused || *game.game() == before);
    }

    #[test]
    fn imports(original in prop::sample::select(&IMPORTS), edits in edits()) {
        let imported = Import::parse(mutated(original, &edits), &DataFolder::default());
        if let Ok(Import::SpellTable(read)) = imported {
            let rows = read.table.rows();
            let rows_on = |total| rows.iter().filter(|row| row.span.covers(total)).count();
            let totals = read.table.dice().distribution().unwrap();
            prop_assert!(totals.chances().all(|(total, _)| rows_on(total) == 1));
        }
    }

    #[test]
    fn setups(kind in any_game(), edits in edits()) {
        let text = mutated_text(kind.example_file().unwrap().text, &edits);
        let setup = kind.blank(&DataFolder::default()).unwrap().with_json(&text);
        if setup.is_ok_and(|setup| setup.start().is_ok()) {
            exercise(&mut TestGame::new(kind, text));
        }
    }

    #[test]
    fn data_files(file in 0..4_usize, edits in edits()) {
        let (name, kind) = [
            ("frostgrave.json", GameKind::VampireField),
            ("slots.json", GameKind::SpellChoice),
            ("spells/level-1.json", GameKind::SpellChoice),
            ("warhammer.json", GameKind::Favoured),
        ][file];
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("spells")).unwrap();
        let shipped = format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"));
        let original = std::fs::read(shipped).unwrap();
        std::fs::write(folder.path().join(name), mutated(original, &edits)).unwrap();
        let data = DataFolder::at(folder.path()).unwrap();
        let example = kind.example(&data);
        let begun = example.and_then(|(setup, _)| History::begin(&setup, Origin::fresh(1)));
        if let Ok(history) = begun {
            exercise(&mut Session::create(&folder.path().join("game"), history).unwrap());
        }
    }

    #[test]
    fn sessions(file in any::<Index>(), line in any::<Index>(), edits in edits()) {
        let lines = file.get(&FROZEN).split_inclusive(|&byte| byte == b'\n');
        let mut lines: Vec<_> = lines.map(<[u8]>::to_vec).collect();
        // The lines that a game is played from are the header and the last few.
        let line = match line.index(5) {
            0 => 0,
            back => lines.len().saturating_sub(back),
        };
        lines[line] = mutated(&lines[line], &edits);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        std::fs::write(&path, lines.concat()).unwrap();
        match Session::open(&path) {
            Ok(mut session) => exercise(&mut session),
            Err(error) => {
                prop_assert!(error.to_string().contains("line "), "{error}");
                prop_assert!(line == 0 || History::recover(&path).is_ok());
                prop_assert_eq!(std::fs::read(&path).unwrap(), lines.concat());
            }
        }
    }
}
