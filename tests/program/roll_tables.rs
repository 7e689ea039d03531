//! `tables show`, `tables roll` and `tables add`.

use serde_json::{Value, json};

use crate::support::{Home, assert_says};

const FEN: &str = "\
# Fen weather
| 2d6 | Sky |
|---|---|
| 4 or less | Fog, and [[Nowhere|a smell]] |
| 5-9 | Rain for 2d1 days |
| 10+ | Lights: [Finds](#fen-finds) |

# Fen finds
| d6 | Find |
|---|---|
| 1-5 | `dice: [[Hoard#^coins]]` |
";
const HOARD: &str = "**Gems**\n1-4 Jet\n\n**Purse**\n1-4 Tin pennies\n\n^coins\n";

fn fen() -> Home {
    let home = Home::new();
    home.write("fen.md", FEN);
    home.write("loot/Hoard.md", HOARD);
    home
}

fn rolled(home: &Home, name: &str, face: &str) -> Value {
    home.json(&[
        "tables", "roll", "fen.md", name, "--face", face, "--seed", "1", "--json",
    ])
}

#[test]
fn show_gives_each_tables_dice_rows_and_faults() {
    let home = fen();
    let tables = &home.json(&["tables", "show", "fen.md", "--json"])["tables"];
    assert_eq!(
        [&tables[0]["name"], &tables[0]["dice"]],
        ["Fen weather", "2d6"]
    );
    assert_eq!(
        tables[0]["rows"][0],
        json!({"low": 4, "high": 4, "text": "Fog, and a smell"})
    );
    assert_eq!(tables[0]["faults"], json!([]));
    assert_eq!(tables[1]["faults"], json!(["a gap: no row covers 6"]));
    assert_says(
        &home.ok(&["tables", "show", "fen.md"]),
        &["Fen finds (d6)", "10+  Lights"],
    );
}

#[test]
fn roll_takes_a_real_die_and_rolls_the_dice_in_the_row() {
    let home = fen();
    assert_eq!(
        rolled(&home, "weath", "3 4"),
        json!({"table": "Fen weather", "total": 7, "text": "Rain for 2d1 (2) days"})
    );
    assert_eq!(rolled(&home, "weather", "2")["text"], "Fog, and a smell");
    for (arguments, cause) in [
        (&["weather", "--face", "13"][..], "12"),
        (&["fen"], "could be Fen weather or Fen finds"),
        (&[], "Name a table"),
        (&["tides"], "No roll table is called \"tides\""),
    ] {
        assert_says(
            &home.fails(&[&["tables", "roll", "fen.md"], arguments].concat()),
            &[cause],
        );
    }
}

#[test]
fn links_are_followed_through_the_file_and_its_folder() {
    let lights = rolled(&fen(), "weather", "12");
    assert_says(
        lights["text"].as_str().unwrap(),
        &["Lights: Finds > Fen finds", "Tin pennies"],
    );
}

#[test]
fn a_gap_is_rolled_again() {
    let home = fen();
    assert!(rolled(&home, "finds", "6")["total"].as_i64().unwrap() < 6);
    let said = home.ok(&["tables", "roll", "fen.md", "finds", "--face", "6"]);
    assert_says(&said, &["Fen finds 6: no row covers it", "Tin pennies"]);
}

#[test]
fn a_file_with_no_table_says_what_it_seems_to_be() {
    let home = Home::new();
    for (name, contents, cause) in [
        ("book.pdf", "%PDF-1.7", "a PDF"),
        ("sheet.csv", "PK\u{3}\u{4}", "a workbook"),
        (
            "army.txt",
            "<?xml version=\"1.0\"?>\n<roster>\n</roster>",
            "an army roster",
        ),
        ("band.json", "{\"wizard\": {}}", "a warband"),
        ("torn.json", "{\"results\": [", "line 1"),
        (
            "prices.md",
            "| Item | Cost |\n|---|---|\n| Pole | 2 |",
            "no roll table",
        ),
        (
            "odd.md",
            "| Roll | Sky |\n|---|---|\n| 7-9 | a |\n| 10-13 | b |",
            "no dice give 7-13",
        ),
        ("blank.txt", "\n", "empty"),
    ] {
        home.write(name, contents);
        assert_says(&home.fails(&["tables", "show", name]), &[name, cause]);
    }
}

#[test]
fn add_copies_all_or_nothing_and_overwrites_only_when_told() {
    let home = fen();
    let add = |files: &[&'static str]| [&["tables", "add", "--data", "data"], files].concat();
    home.write("notes.md", "Nothing to roll.");
    assert_says(&home.fails(&add(&["fen.md", "notes.md"])), &["notes.md"]);
    assert!(!home.path("data").exists());

    home.write("pasted", "1-4 Eels");
    for _ in 0..2 {
        assert_says(
            &home.ok(&add(&["fen.md", "pasted"])),
            &["Fen finds (d6)", "covers 6"],
        );
    }
    assert_eq!(home.read("data/roll-tables/pasted.txt"), "1-4 Eels");
    home.write("fen.md", HOARD);
    assert_says(&home.fails(&add(&["fen.md"])), &["--replace"]);
    assert_eq!(home.read("data/roll-tables/fen.md"), FEN);
    home.ok(&add(&["fen.md", "--replace"]));
    assert_eq!(home.read("data/roll-tables/fen.md"), HOARD);
}
