//! The Vampire Field's own commands and files.

use serde_json::json;

use crate::support::{Home, assert_says};

const ENDED: [&str; 5] = ["go", "none", "hurt Tam 3", "hurt Mab 14", "end"];

fn play(home: &Home, file: &str, lines: &[&[&str]]) -> serde_json::Value {
    home.play(file, &lines.concat())["state"]["wizards"].clone()
}

fn started() -> Home {
    let home = Home::new();
    let wizards = json!([
        {"name": "Orrin", "spells": ["Leap"], "apprentice": "Tam"},
        {"name": "Mab", "apprentice": "Pip"},
    ]);
    home.write("setup.json", json!({"wizards": wizards}).to_string());
    home.ok(&[
        "new",
        "vampire-field",
        "one.jsonl",
        "--setup",
        "setup.json",
        "--seed",
        "1",
    ]);
    home
}

#[test]
fn the_next_game_carries_injuries_and_levels_but_not_damage_or_the_dead() {
    let home = started();
    let after = [
        "survive Mab",
        "3",
        "crushed arm",
        "survive Pip",
        "dead",
        "survive Tam",
        "3",
        "15",
        "survive Orrin",
        "3",
        "7",
        "improve Orrin will",
        "improve Orrin Leap",
        "learn Mab Fog",
    ];
    play(&home, "one.jsonl", &[&ENDED, &after]);
    assert_says(
        &home.ok(&["next", "one.jsonl", "two.jsonl"]),
        &["Pip is dead"],
    );
    let wizards = play(&home, "two.jsonl", &[]);
    let (orrin, mab) = (&wizards[0], &wizards[1]);
    assert_eq!(
        [&orrin["stats"]["will"], &orrin["spells"][0]["improved"]],
        [5, 1]
    );
    let tam = &orrin["apprentice"];
    assert_eq!(
        [
            &tam["stats"]["will"],
            &tam["stats"]["fight"],
            &tam["damage"]
        ],
        [2, 0, 0]
    );
    assert_eq!([&mab["stats"]["fight"], &mab["damage"]], [1, 0]);
    assert_eq!(mab["injuries"], json!(["Crushed Arm"]));
    assert_eq!(mab["spells"][0]["name"], "Fog");
    assert!(mab["apprentice"].is_null() && mab["out"] == false);
}

#[test]
fn with_too_few_left_the_next_game_asks_for_a_setup() {
    let home = started();
    play(&home, "one.jsonl", &[&ENDED, &["survive Mab", "1"]]);
    assert_says(
        &home.fails(&["next", "one.jsonl", "two.jsonl"]),
        &["Mab is dead", "--setup"],
    );
}

#[test]
fn a_dead_apprentice_gains_nothing_from_her_wizards_level() {
    let home = started();
    let after = ["survive Pip", "dead", "improve Mab fight"];
    play(&home, "one.jsonl", &[&ENDED, &after]);
    for command in ["sheets", "report"] {
        let written = home.ok(&[command, "one.jsonl"]);
        assert_says(&written, &["Dead", "+3"]);
        assert!(!written.contains("+1 (was"), "{written}");
        assert!(!written.contains("Pip has"), "{written}");
    }
}

#[test]
fn a_stat_taken_at_the_same_value_is_kept() {
    let home = started();
    let lines = ["go", "none", "swap Orrin Mab", "end", "1", "1", "move"];
    let reply = home.play("one.jsonl", &lines);
    assert_says(&reply["log"].to_string(), &["Orrin keeps Move 6"]);
}
