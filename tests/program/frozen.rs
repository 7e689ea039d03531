//! Files as a release saved them. These samples are never edited or made again: a new format version gets a new folder.

use std::fs;

use serde_json::Value;

use crate::{
    cases::matches,
    support::{GAMES, Home, position, project_file},
};

/// The 13 prompts of the Vampire Field, 5 of spell choice and 15 of Favoured.
const PROMPTS: usize = 33;

fn finish(home: &Home) {
    let mut game = home.open("game");
    for _ in 0..50 {
        let option = game.reply["prompt"]["options"][0]
            .as_str()
            .unwrap_or("0 0")
            .to_owned();
        if game.reply["prompt"]["id"] == "over" {
            game.close();
            return;
        }
        assert!(
            ["end", "", &option]
                .iter()
                .any(|line| game.send(line)["ok"] == true)
        );
    }
    panic!("the game did not end");
}

#[test]
fn version_1_sessions_open_undo_redo_and_play_on_at_every_prompt() {
    let expectations = fs::read_to_string(project_file("tests/frozen/v1/expected.jsonl")).unwrap();
    assert_eq!(expectations.lines().count(), PROMPTS);
    for line in expectations.lines() {
        let (home, expected) = (Home::new(), serde_json::from_str::<Value>(line).unwrap());
        let file = expected["file"].as_str().unwrap();
        home.write(
            "game",
            fs::read(project_file("tests/frozen/v1/sessions").join(file)).unwrap(),
        );
        let mut game = home.open("game");
        let opened = position(&game.reply);
        assert!(
            matches(&expected["opens"], &game.reply)
                && !game.reply["log"].to_string().contains("Line "),
            "{file}: {}",
            game.reply
        );
        assert!(
            matches(&expected["redone"], game.send("redo")),
            "{file}: {}",
            game.reply
        );
        while game.send("undo")["ok"] == true {}
        assert_eq!(game.reply["step"], 0, "{file}");
        (0..expected["opens"]["step"].as_u64().unwrap())
            .for_each(|_| assert_eq!(game.send("redo")["ok"], true));
        assert_eq!(position(&game.close()), opened, "{file}");
        home.play(
            "game",
            &["go"][..usize::from(!opened[0]["default"].is_null())],
        );
        finish(&home);
        assert!(
            home.ok(&["report", "game"])
                .contains("## Write this on your sheet")
        );
    }
}

#[test]
fn version_1_tables_and_setups_load() {
    let (home, data) = (Home::new(), project_file("tests/frozen/v1/data"));
    let data = data.to_str().unwrap();
    home.ok(&["tables", "check", data]);
    for game in GAMES {
        let setup = project_file(&format!("tests/frozen/v1/setups/{game}.json"));
        home.ok(&[
            "new",
            game,
            game,
            "--data",
            data,
            "--setup",
            setup.to_str().unwrap(),
        ]);
        let saved: Value = serde_json::from_slice(&fs::read(&setup).unwrap()).unwrap();
        assert!(
            matches(&saved, &home.json(&["import", game, "--json"])["setup"]),
            "{game}"
        );
    }
}
