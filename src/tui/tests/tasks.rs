//! A GM's tasks, each done by keys alone.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{Driver, Screen};

pub(super) const SCREENS: &[Screen] = &[
    ("home", ""),
    ("home_with_a_game", "e⏎ H"),
    ("home_help", "?"),
    ("home_open", "o~/nothing⏎"),
    ("refusal", "e⏎21⏎"),
    ("command_line", "e⏎  :xp "),
    ("outcomes", "e↓↓⏎⏎o"),
    ("log_rewind", "e⏎    nthe bell tolls⏎l↑↑"),
    ("log_search", "e⏎    /drifts"),
    ("big_view", "e⏎ b"),
    ("recap", "e⏎ 1⏎20⏎⏎nMab has the chest⏎H⏎"),
    ("menu", "e⏎  m"),
    ("help", "e⏎?"),
    ("report", "e⏎ R"),
];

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
    assert!(!driver.app.has_quit);
}

#[test]
fn the_next_game_and_the_report_are_a_key_away() {
    let mut driver = Driver::after("e↓↓⏎E900 0⏎2⏎N⏎⇟Hex^gE0 0⏎R⏎^u~/report.md⏎");
    let report = std::fs::read_to_string(driver.home.path().join("report.md")).unwrap();
    assert!(
        report.contains("| 1 | Vex | 1 |") && report.contains("| 2 | Hex | 1 |"),
        "{report}"
    );
    assert_eq!(driver.keys("N⏎^g").state("/sorcerer/name"), "Vex");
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
