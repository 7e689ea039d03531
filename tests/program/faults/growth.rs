//! What a long game costs, and what happens at the limit.

use std::{fs, io::Write};

use serde_json::{Value, json};

use super::{MEMORY_CAP, three_wounds, wounds};
use crate::support::{Home, assert_says, failed, feed, succeeded};

fn size(home: &Home) -> u64 {
    fs::metadata(home.path("game")).unwrap().len()
}

/// Returns the file's size after them. The spells vary, so the list of them moves once it is full.
fn cast(home: &Home, count: usize) -> u64 {
    let three = "cast Zed Sleep free\ncast Zed Light free\ncast Zed Shield free\n";
    let play = home.command(&["play", "game"]);
    assert!(!succeeded(feed(play, three.repeat(count / 3))).contains("Refused"));
    size(home)
}

#[test]
fn a_long_encounter_grows_in_step_with_its_casts_and_is_read_in_little_memory() {
    let home = Home::with_example("spell-choice");
    let first = cast(&home, 300);
    let all = cast(&home, 2_700);
    assert!(all <= 12 * first, "{first} and {all} bytes");

    for (args, input, part) in [
        (&["report", "game"][..], "", "Zed casts Shield"),
        (&["play", "game"], "log\n", "Step 3000. "),
        (&["recover", "game", "copy"], "", "3000 steps"),
    ] {
        let output = succeeded(feed(home.command_after(MEMORY_CAP, args), input));
        assert!(output.contains(part), "{args:?}");
    }
    assert!(home.read("copy") == home.read("game"));
}

#[test]
fn a_turn_with_ten_times_the_units_is_at_most_twelve_times_the_file() {
    let [few, many] = [10, 100].map(|count| {
        let unit =
            |number| json!({"name": format!("U{number}"), "category": "rare", "beast": true});
        let units: Value = (0..count).map(unit).collect();
        let setup = json!({"first": "chaos", "sorcerer": {"name": "Vex"}, "units": units});
        let home = Home::new();
        home.write("setup", setup.to_string());
        home.ok(&["new", "favoured", "game", "--setup", "setup", "--seed", "1"]);
        let mut game = home.open("game");
        while game.reply["state"]["turn"] == 1 {
            // Every beast slips its control, and so has a behaviour to save.
            let is_control = game.reply["prompt"]["id"] == "chaos.control";
            assert_eq!(game.send(if is_control { "1" } else { "" })["ok"], true);
        }
        assert!(game.close()["step"].as_u64().unwrap() > count);
        size(&home)
    });
    assert!(many <= 12 * few, "{few} and {many} bytes");
}

#[test]
fn a_game_at_the_size_limit_is_carried_on_in_a_new_file() {
    let home = three_wounds();
    let blank = vec![b' '; (128 << 20) - size(&home) as usize];
    let mut file = fs::File::options().append(true).open(home.path("game"));
    file.as_mut().unwrap().write_all(&blank).unwrap();
    drop(file);

    let message = failed(feed(home.command(&["play", "game"]), "wounds 1\n"));
    assert_says(&message, &["not saved", "128 MiB", "tableside recover"]);
    home.ok(&["recover", "game", "next"]);
    assert_eq!(wounds(&home.play("next", &["wounds 1"])), 4);
}
