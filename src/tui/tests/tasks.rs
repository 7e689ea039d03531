//! A GM's tasks, each done by keys alone.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use serde_json::json;

use super::{COLOUR, Driver};

#[test]
fn two_wizards_are_ready_in_a_few_keys() {
    let script = "n⏎⇟Orrin⏎14⏎6⇟Mab⏎2⏎5^g";
    assert!(script.chars().count() - "OrrinMab^".len() < 30);
    let wizards = Driver::after(script).state("/wizards");
    assert_eq!(
        [
            &wizards[0]["level"],
            &wizards[0]["stats"]["will"],
            &wizards[1]["name"]
        ],
        [&json!(14), &json!(6), &json!("Mab")]
    );
}

#[test]
fn a_few_letters_pick_schools_spells_titles_marks_and_units() {
    let wizard = Driver::after("n⏎⇟Ash⏎⏎⏎wit⏎dart⏎lea,⏎⇟Bel^g").state("/wizards/0");
    assert_eq!(
        [
            &wizard["school"],
            &wizard["spells"][0]["name"],
            &wizard["spells"][1]["name"]
        ],
        ["Witch", "Bone Dart", "Leap"]
    );
    assert_eq!(
        Driver::after("n↓⏎⇟Zed⏎ench^g").state("/casters/0/slots"),
        json!([4, 3, 2, 1])
    );
    let mut army = Driver::after("n↓↓⏎⇟Vex⏎⏎tz⇟troll^g");
    assert_eq!(army.state("/sorcerer/mark"), "tzeentch");
    assert_eq!(
        ["name", "category", "beast", "stupid"].map(|key| army.state(&format!("/units/0/{key}"))),
        [
            json!("Chaos Trolls"),
            json!("special"),
            json!(true),
            json!(true)
        ]
    );
}

#[test]
fn a_form_survives_leaving_and_removing() {
    assert_eq!(
        Driver::after("n⏎⇟Ash⇟Bel^nCor^x^z⎋n⏎^g").state("/wizards/2/name"),
        "Cor"
    );
}

#[test]
fn an_ordinary_turn_is_two_presses_or_three_in_favoured() {
    assert_eq!(
        Driver::after("e⏎  ")
            .keys("  ")
            .shows("The players take")
            .state("/turn"),
        2
    );
    assert_eq!(
        Driver::after("e↓⏎")
            .keys("  ")
            .state("/casters/0/cast")
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        Driver::after("e↓↓⏎")
            .keys("   ")
            .shows("Check each unit")
            .state("/turn"),
        2
    );
}

#[test]
fn mishaps_are_mended_without_any_syntax() {
    let mut field = Driver::after("e⏎  e↓⏎↓↓7⏎+↓⏎⏎+2⏎aYew⏎9^gx⏎trea⏎");
    assert_eq!(
        [
            "/wizards/1/stats/will",
            "/wizards/1/mods/will",
            "/wizards/2/level",
            "/wizards/0/xp"
        ]
        .map(|at| field.state(at)),
        [7, 2, 9, 50]
    );
    field
        .keys("iMab⏎")
        .shows("Will +9")
        .keys("oswap⏎2⏎")
        .shows("Mab holds Yew's sheet");

    let mut spells = Driver::after("e↓⏎c⏎haste⏎c⏎Knock free⏎d30⏎p ⏎w⏎s⏎⏎");
    assert_eq!(
        spells.state("/casters/0"),
        json!({"name": "Zed", "level": 7, "slots": [3, 3, 1, 1], "full_slots": [4, 3, 2, 1], "cast": ["Haste Spell", "Knock"], "out": false})
    );
    assert_eq!(
        ["/distance", "/present", "/terrain"].map(|at| spells.state(at)),
        [
            json!(30),
            json!(["archers", "magic-users"]),
            json!("dungeon")
        ]
    );

    Driver::after("e↓↓⏎wwcv⏎600⏎sgiant⏎des⏎")
        .shows("Chaos 600+30, enemy 225")
        .shows("Margin +405: victory");
}

#[test]
fn the_log_rewinds_to_a_step_that_was_searched_for() {
    let mut driver = Driver::after("e⏎  nthe bell tolls⏎    /bell⏎");
    assert_eq!(driver.shows("undoing the 4 steps").keys("⏎").step(), 3);
    assert_eq!(driver.keys("UUUU").step(), 7);
}

#[test]
fn the_command_line_completes_and_remembers() {
    assert_eq!(
        Driver::after("e⏎  :mo⇥ma⇥w⇥2⏎").state("/wizards/1/mods/will"),
        2
    );
    assert_eq!(
        Driver::after("e↓↓⏎:wounds 2⏎:↑⏎").state("/sorcerer/wounds"),
        4
    );
    Driver::after("e↓↓⏎:wonuds 2⏎")
        .shows("Did you mean `wounds N`?")
        .shows(":wonuds 2");
}

#[test]
fn the_tray_leaves_the_prompt_and_the_next_roll_alone() {
    let mut driver = Driver::after("e⏎ 2r3d6⏎⎋");
    driver.shows("Dice tray: 3d6 =").shows("Space answers: Tam");
    assert_eq!(
        driver.keys("  ").state("/field"),
        Driver::after("e⏎ 2  ").state("/field")
    );
}

#[test]
fn pasted_text_and_key_releases_never_run_as_keys() {
    let mut driver = Driver::after("e⏎");
    driver.app.handle(Event::Paste(" uq\nEq\u{1b}[2J".into()));
    driver.app.handle(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Enter,
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    driver.app.handle(Event::Key(KeyEvent::new(
        KeyCode::Char('@'),
        KeyModifiers::CONTROL | KeyModifiers::ALT,
    )));
    assert_eq!(driver.shows(":uq Eq[2J@").step(), 0);
    assert!(!driver.app.has_quit());
}

#[test]
fn players_files_are_reviewed_and_then_fill_the_form() {
    let mut driver = Driver::themed(COLOUR);
    driver
        .bring("hedge-witch.warbands")
        .bring("northern-host.ros")
        .keys("n⏎^o~/north⏎")
        .shows("That file is for Favoured");
    driver
        .keys("^u~/hedge⏎")
        .shows("Guessed:")
        .keys("⏎⇟Bel^s^u~/pair.json⏎")
        .shows("Saved")
        .keys("⏎⎋o~/pair.json⏎⏎⏎^g");
    assert_eq!(
        [
            "/wizards/0/name",
            "/wizards/0/apprentice/name",
            "/wizards/1/name"
        ]
        .map(|at| driver.state(at)),
        ["Nettle", "Burr", "Bel"]
    );
    assert_eq!(
        driver.keys("Hn↓↓⏎^o~/north⏎⏎⏎^g").state("/sorcerer/mark"),
        "nurgle"
    );
}

#[test]
fn a_pasted_table_is_in_force_for_the_next_game() {
    let mut driver = Driver::after("t⏎");
    driver
        .app
        .handle(Event::Paste("01-50 Sleep\r51-00 Hex".into()));
    driver
        .shows("Missing: a range and needs for Hex")
        .keys("⏎⏎")
        .shows("Level 1 is now this table")
        .keys("⏎n↓⏎")
        .shows("Tables:");
    assert_eq!(driver.keys("⇟Zed⏎1^g⏎77⏎").state("/rolled/spell"), "Hex");
}

#[test]
fn the_next_game_and_the_report_are_a_key_away() {
    let mut driver = Driver::after("e↓↓⏎E900 0⏎2⏎N⏎⇟Hex^gE0 0⏎R⏎^u~/report.md⏎");
    let report = std::fs::read_to_string(driver.home.path().join("report.md")).unwrap();
    assert!(report.contains("| Vex | Hex |"), "{report}");
    assert_eq!(driver.keys("N⏎^g").state("/sorcerer/name"), "Hex");
}

#[test]
fn saving_elsewhere_names_the_new_file_in_full() {
    let mut driver = Driver::after("e⏎ ");
    driver
        .keys("S^u~/a-name-that-is-too-long-to-share-a-row-with-the-news.jsonl⏎")
        .shows("with-the-news.jsonl.");
    assert_eq!(driver.keys("H⏎").step(), 1);
}

#[test]
fn a_damaged_session_is_offered_for_recovery() {
    let mut driver = Driver::after("e⏎   H");
    let path = driver.home.path().join("games/vampire-field-1.jsonl");
    let mut lines: Vec<_> = std::fs::read_to_string(&path)
        .unwrap()
        .lines()
        .map(|line| format!("{line}\n"))
        .collect();
    lines[3].replace_range(..5, "?????");
    std::fs::write(&path, lines.concat()).unwrap();
    assert_eq!(driver.keys("⏎").shows("damaged").keys("⏎").step(), 2);
}
