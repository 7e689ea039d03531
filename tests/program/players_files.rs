//! Warbands and rosters.

use std::io::{Cursor, Write};

use serde_json::json;

use crate::support::{Home, assert_says, project_file};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(project_file("tests/files").join(name)).unwrap()
}

fn zipped(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file(name, zip::write::SimpleFileOptions::default())
        .unwrap();
    archive.write_all(contents).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_warband_gives_its_wizard_and_never_a_level_from_experience() {
    let home = Home::new();
    home.write("band", fixture("hedge-witch.warbands"));
    let read = home.json(&["import", "band", "--json"]);
    assert_eq!(
        read["setup"]["wizards"],
        json!([{
            "name": "Nettle", "level": 4, "school": "Witch",
            "stats": {"move": 6, "fight": 2, "shoot": 1, "armour": 10, "will": 7, "health": 15},
            "spells": [{"name": "Mud", "base": 10, "improved": 2}, {"name": "Bone Dart", "base": 10}, {"name": "Thorn Cage", "base": 14, "school": "Enchanter"}],
            "apprentice": {"name": "Burr"},
        }])
    );
    assert_eq!(read["missing"], json!([]));

    home.write(
        "band",
        r#"{"wizard": {"name": "Ash", "school": "Astromancer", "xp": 900, "stats": {"will": 5}}, "apprentice": null}"#,
    );
    assert_says(
        &home.ok(&["import", "band"]),
        &[
            "Level 0; will 5",
            "Missing: the level",
            "Astromancer is not in the tables",
            "Missing: health",
        ],
    );
}

#[test]
fn a_roster_gives_its_army_zipped_or_not() {
    let (home, roster) = (Home::new(), fixture("northern-host.ros"));
    let utf16: Vec<_> = format!("\u{feff}{}", roster.replace("UTF-8", "UTF-16"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for contents in [
        roster.clone().into_bytes(),
        zipped("Host.ROS", roster.as_bytes()),
        utf16,
    ] {
        home.write("army", contents);
        let setup = &home.json(&["import", "army", "--json"])["setup"];
        assert_eq!(
            setup["sorcerer"],
            json!({"name": "Grul the Damp", "level": 2, "mark": "nurgle", "gifts": [], "points": 140})
        );
        assert_eq!(
            setup["units"],
            json!([
                {"name": "Chaos Marauders", "category": "core", "mark": "khorne", "points": 110},
                {"name": "Chaos Marauders 2", "category": "core", "points": 61},
                {"name": "Trolls", "category": "special", "beast": true, "stupid": true, "points": 135},
                {"name": "Bog Horror", "category": "rare", "stupid": true, "points": 200},
            ])
        );
    }
    assert_says(
        &home.ok(&["import", "army"]),
        &[
            "Guessed: Trolls is a beast",
            "rounded up",
            "Missing: whether Bog Horror is a beast",
        ],
    );
}

#[test]
fn a_bad_or_oversized_file_is_refused_by_name() {
    let (home, roster) = (Home::new(), fixture("northern-host.ros"));
    for (contents, cause) in [
        (
            zipped("big.ros", &vec![b' '; (16 << 20) + 1]),
            "limit of 16 MiB",
        ),
        (zipped("notes.txt", b"hello"), "no .ros"),
        (
            zipped("a.ros", roster.as_bytes())[..90].to_vec(),
            "not a whole zip",
        ),
        (roster[..900].into(), "not well-formed"),
        (
            roster.replace("\"135\"", "\"lots\"").into(),
            "line 28, Trolls",
        ),
        (
            b"<?xml version=\"1.0\"?><catalogue/>".into(),
            "not a <roster>",
        ),
        (br#"{"wizard": {"level": "high"}}"#.into(), "wizard.level"),
        (br#"{"name": "x"}"#.into(), "no `wizards`"),
        (Vec::new(), "empty"),
    ] {
        home.write("theirs.rosz", contents);
        assert_says(
            &home.fails(&["import", "theirs.rosz"]),
            &["theirs.rosz", cause],
        );
    }
}
