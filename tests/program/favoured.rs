//! Favoured of the Gods' own commands and files.

use std::fs;

use serde_json::json;

use crate::support::{Home, assert_says, project_file};

fn home_with(fixture: &str, from: &str, to: &str) -> Home {
    let home = Home::new();
    let roster = fs::read_to_string(project_file(&format!("tests/files/{fixture}"))).unwrap();
    home.write("army.ros", roster.replace(from, to));
    home
}

#[test]
fn a_god_in_a_unit_s_name_is_a_guessed_mark_but_one_in_an_item_s_is_not() {
    let home = home_with("marks.ros", "Three gods", "Host");
    let units = &home.json(&["import", "army.ros", "--json"])["setup"]["units"];
    assert_eq!([&units[0]["mark"], &units[1]["mark"]], ["nurgle", "khorne"]);
    assert_eq!(units[1]["beast"], true);
    let guess = "Guessed: Chaos Spawn bears the mark of Nurgle";
    assert_says(&home.ok(&["import", "army.ros"]), &[guess]);

    let home = home_with("marks.ros", "Spawn of Nurgle", "Collar of Khorne");
    let units = &home.json(&["import", "army.ros", "--json"])["setup"]["units"];
    assert_eq!(units[0]["mark"], json!(null));
}

#[test]
fn a_roster_says_its_system_and_only_fantasy_is_read() {
    for system in [
        "Frostgrave",
        "Warhammer 40,000 10th Edition",
        "Age of Sigmar",
    ] {
        let home = home_with("frostgrave.ros", "Frostgrave", system);
        assert_says(&home.fails(&["import", "army.ros"]), &[system]);
    }
    for system in ["Warhammer: The Old World", "WHFB 8th", ""] {
        let home = home_with("marks.ros", "Warhammer Fantasy", system);
        assert_says(
            &home.ok(&["import", "army.ros"]),
            &[system, "Giant of Khorne"],
        );
    }
}

#[test]
fn too_many_nodes_are_not_called_bad_xml() {
    let home = home_with(
        "marks.ros",
        "<forces>",
        &("<a/>".repeat(500_000) + "<forces>"),
    );
    assert_says(
        &home.fails(&["import", "army.ros"]),
        &["limit of 500000 XML nodes"],
    );
}

#[test]
fn a_quoted_number_is_text_or_a_number_as_its_key_requires() {
    let home = Home::new();
    let tables = fs::read_to_string(project_file("data/warhammer.json")).unwrap();
    let tables = tables
        .replace(r#"10, "effect": "Fear""#, r#""10", "effect": "010""#)
        .replace(r#""roll": 12,"#, r#""roll": 12.0,"#);
    fs::create_dir(home.path("own")).unwrap();
    home.write("own/warhammer.json", tables);
    home.write(
        "vex.json",
        r#"{"sorcerer": {"name": "Vex", "gifts": [10, 12]}}"#,
    );
    home.ok(&[
        "new", "favoured", "game", "--setup", "vex.json", "--data", "own",
    ]);
    assert_says(
        &home.ok(&["sheets", "game"]),
        &["010 (check your book)", "Stubborn"],
    );
}

#[test]
fn the_cards_mark_what_the_game_changed() {
    let home = Home::new();
    let setup = json!({"sorcerer": {"name": "Vex"},
        "enemy": {"name": "Empire", "units": [{"name": "Knights", "points": 600}]}});
    home.write("vex.json", setup.to_string());
    home.ok(&["new", "favoured", "game", "--setup", "vex.json"]);
    home.play(
        "game",
        &[
            "gift",
            "9",
            "status Knights destroyed",
            "end",
            "",
            "decline",
        ],
    );
    let parts = [
        "Sorcerer Lord",
        "was 2",
        "+1 Leadership",
        "new",
        "Empire",
        "was ready",
    ];
    assert_says(&home.ok(&["sheets", "game"]), &parts);
}
