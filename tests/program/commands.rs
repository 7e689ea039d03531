//! The command line: usage, `new`, plain line mode and `roll`.

use serde_json::json;

use crate::support::{GAMES, Home, assert_says, feed, succeeded};

#[test]
fn help_version_and_completions() {
    let home = Home::new();
    assert_says(
        &home.ok(&["--help"]),
        &["Examples:", "tableside new favoured"],
    );
    assert_eq!(
        home.ok(&["--version"]),
        format!("tableside {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert_says(
        &home.ok(&["completions", "bash"]),
        &["vampire-field", "--odds"],
    );
}

#[test]
fn wrong_usage_exits_2() {
    for args in [
        &["new", "chess", "game"][..],
        &["play"],
        &["--nonsense"],
        &["tables", "import", "x", "--level", "10"],
        &["roll"],
    ] {
        assert_eq!(
            feed(Home::new().command(args), "").status.code(),
            Some(2),
            "{args:?}"
        );
    }
}

#[test]
fn a_seed_repeats_a_game_and_new_never_overwrites() {
    for game in GAMES {
        let home = Home::with_example(game);
        home.ok(&["new", game, "twin", "--seed", "1"]);
        home.ok(&["new", game, "other", "--seed", "2"]);
        let [first, twin, other] = ["game", "twin", "other"].map(|file| {
            home.play(file, &["go"; 6]);
            home.ok(&["report", file])
        });
        assert!(first == twin && first != other);
        assert_says(&home.fails(&["new", game, "game"]), &["already exists"]);
        assert_eq!(home.ok(&["report", "game"]), first);
    }
}

#[test]
fn a_bad_setup_names_the_file_the_place_and_the_cause() {
    let home = Home::new();
    let second = |wizard| json!({"wizards": [{"name": "Ash"}, wizard]}).to_string();
    for (setup, causes) in [
        (
            second(json!({"name": "Bel", "wil": 3})),
            &["wizards[1]", "unknown key `wil`"][..],
        ),
        (
            second(json!({"name": "Bel", "stats": {"luck": 3}})),
            &["wizards[1].stats", "luck"],
        ),
        (
            second(json!({"name": "ASH"})),
            &["wizard 2 (ASH), name", "already called"],
        ),
        (second(json!({"name": "Field"})), &["command word"]),
        (
            second(json!({"name": "Bel", "at": [37, 0]})),
            &["at", "off the table"],
        ),
        (
            second(json!({"name": "Bel", "spells": ["Blink"]})),
            &["Blink is not in the 1e list"],
        ),
        (
            second(json!({"name": "Bel", "school": "Wich"})),
            &["Did you mean Witch?"],
        ),
        (
            second(json!({"name": "Bel", "level": 1.5})),
            &["whole number"],
        ),
        (
            json!({"table": [11.9, 36]}).to_string(),
            &["table", "12\" to 240\""],
        ),
        (
            json!({"wizards": [{"name": ""}, {"level": 2}]}).to_string(),
            &["2 faults", "wizard 1, name", "wizard 2, name"],
        ),
        ("{\n\"table\": [36 36]}".into(), &["line 2"]),
    ] {
        home.write("mine.json", setup);
        assert_says(
            &home.fails(&["new", "vampire-field", "game", "--setup", "mine.json"]),
            &[&["mine.json"], causes].concat(),
        );
    }
    home.write("mine.json", b"{\n\"wizards\": [{\"name\": \"Zo\xeb\"}]}");
    assert_says(
        &home.fails(&["new", "vampire-field", "game", "--setup", "mine.json"]),
        &["line 2 is not UTF-8"],
    );
    assert!(!home.path("game").exists());
}

#[test]
fn a_setup_as_people_save_it_gives_the_same_game() {
    let home = Home::new();
    let clean = r#"{"sorcerer": {"name": "Zoë", "level": 2, "mark": "nurgle"}, "units": [{"name": "Giant", "category": "rare"}]}"#;
    let typed = "// mine\r\n{\"sorcerer\": {\"name\": \" Zoe\u{308}\", \"level\": \"2\", \"mark\": \"Nurgle\"},\r\n\"units\": [{\"name\": \"Giant\", \"category\": \"RARE\", \"points\": 0.0},],}";
    let utf16: Vec<_> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let states = [
        clean.as_bytes(),
        typed.as_bytes(),
        &utf16,
        format!("\u{feff}{clean}").as_bytes(),
    ]
    .map(|setup| {
        home.write("setup.json", setup);
        let _ = std::fs::remove_file(home.path("game"));
        home.ok(&["new", "favoured", "game", "--setup", "setup.json"]);
        home.play("game", &[])["state"].clone()
    });
    assert!(
        states[0]["sorcerer"]["name"] == "Zoë" && states.iter().all(|state| *state == states[0])
    );
}

#[test]
fn a_setup_that_breaks_the_scenario_is_warned_of_and_played() {
    let home = Home::new();
    for (file, level, points, warnings) in [("fair", 2, 1600, 0), ("bold", 4, 1601, 2)] {
        home.write(
            "setup.json",
            json!({"sorcerer": {"name": "Vex", "level": level, "points": points}}).to_string(),
        );
        home.ok(&["new", "favoured", file, "--setup", "setup.json"]);
        assert_eq!(
            home.play(file, &[])["log"]
                .to_string()
                .matches("Warning")
                .count(),
            warnings
        );
    }
}

#[test]
fn plain_line_mode_speaks_in_sentences() {
    let home = Home::with_example("vampire-field");
    let lines = "9\n3\n13\n12\nOrin\nOrrin\nodds\n16\nhelp\nend\n12\nwill\n";
    insta::with_settings!({
        snapshot_path => "../snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        let printed = succeeded(feed(home.command(&["play", "game"]), lines));
        insta::assert_snapshot!("line_mode", printed);
    });
}

#[test]
fn go_pauses_after_a_thousand_rolls() {
    let home = Home::new();
    let spent = [99, 99, 99, 99, 99, 99, 99, 0, 0];
    let caster =
        json!({"name": "Zed", "slots": [99, 99, 99, 99, 99, 99, 99, 1, 1], "spent": spent});
    home.write("setup.json", json!({"casters": [caster]}).to_string());
    home.ok(&[
        "new",
        "spell-choice",
        "game",
        "--setup",
        "setup.json",
        "--seed",
        "1",
    ]);
    // Two faces in 695 stand, so now and then a thousand rolls are not enough.
    let mut game = home.open("game");
    let go = |_| {
        let reply = game.send("go").clone();
        game.send("pass");
        (reply["prompt"]["id"] == "spells.level").then_some(reply)
    };
    let paused = (0..100).find_map(go).unwrap();
    let log = paused["log"].as_array().unwrap();
    assert_eq!(
        log.iter()
            .filter(|line| line.as_str().unwrap().starts_with("d695 "))
            .count(),
        1_000
    );
    game.close();
}

#[test]
fn roll_gives_faces_totals_and_exact_odds() {
    let home = Home::new();
    let roll = home.json(&["roll", "2d6+1d4-1", "--json"]);
    let faces: Vec<_> = roll["faces"]
        .as_array()
        .unwrap()
        .iter()
        .map(|face| face.as_i64().unwrap())
        .collect();
    assert_eq!(
        (faces.len(), faces.iter().sum::<i64>() - 1),
        (3, roll["total"].as_i64().unwrap())
    );
    assert_eq!(
        home.json(&["roll", "d2", "+", "d2", "--odds", "--json"]),
        json!({"odds": [{"total": 2, "p": 0.25}, {"total": 3, "p": 0.5}, {"total": 4, "p": 0.25}]})
    );
    assert_says(
        &home.ok(&["roll", "3d6", "--odds"]),
        &["mean 10.5", "10  12.5% ####"],
    );
    assert_says(&home.fails(&["roll", "3q6"]), &["\"q6\" at character 2"]);
}
