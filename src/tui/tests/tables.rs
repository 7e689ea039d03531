//! The tray and the tables, by keys alone.

use super::{Driver, Screen};
use crossterm::event::Event;

pub(super) const SCREENS: &[Screen] = &[("home_tables", "t"), ("tray", "e⏎r7d6⏎")];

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
