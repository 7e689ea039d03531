//! Favoured of the Gods, by keys alone.

use super::{Driver, Shot};

pub(super) const SCREENS: &[Shot] = &[
    ("favoured_play", "e↓↓⏎⏎1⏎4⏎3⏎2⏎2⏎6⏎2⏎wwct⏎the ruins glow⏎"),
    ("favoured_gift", "e↓↓⏎g"),
    ("favoured_points", "e↓↓⏎E"),
    ("favoured_next", "e↓↓⏎E300 0⏎N"),
];

/// The example, with ten units a side. The tenth of Chaos is a beast.
fn ten_a_side() -> Driver {
    let mut driver = Driver::after("e↓↓⏎:add Hounds⏎:add Horsemen⏎:add Chosen⏎");
    driver.keys(":add Shaggoth category rare beast yes⏎");
    for _ in 0..10 {
        driver.keys(":enemy Spearmen points 100⏎");
    }
    driver.keys(":set Enemy name Empire⏎");
    driver
}

#[test]
fn mishaps_are_mended_without_any_syntax() {
    Driver::after("e↓↓⏎wwcv⏎600⏎sgiant⏎des⏎")
        .shows("Chaos 630: tallied +600, 2")
        .shows("Enemy 225: Giant +225")
        .shows("Margin +405: victory");
}

#[test]
fn one_key_changes_a_status_in_the_list_and_again_changes_it_back() {
    let mut driver = ten_a_side();
    assert_eq!(driver.keys("↓i").state("/units/0/status"), "combat");
    assert_eq!(driver.keys("i").state("/units/0/status"), "ready");
    driver.keys("⇥↓d").shows("▸Spearmen 2").shows("─ Empire ─");
    assert_eq!(driver.state("/enemy/units/1/status"), "destroyed");
    driver.shows("Chaos 100: Spearmen 2 +100");
}

#[test]
fn a_rampaging_tenth_unit_stays_in_view_until_it_is_destroyed() {
    let mut driver = ten_a_side();
    let rampage = "Shaggoth     turns on the nearest friend";
    driver.keys("⏎6,6,6,1⏎1⏎1⏎").shows(rampage).shows("more");
    driver
        .keys("⇥↓↓↓↓↓↓↓↓↓")
        .shows("▸Spearmen 10")
        .shows(rampage);
    driver.keys("↓d").shows("▸Shaggoth     destroyed");
    assert!(!driver.lines(80, 24).concat().contains("destroyed turns"));
}

#[test]
fn the_prompt_before_the_end_of_game_die_gives_its_chance() {
    let mut driver = Driver::after("e↓↓⏎");
    driver
        .keys(&" ".repeat(3 * 3 + 2))
        .shows("may end the game: a 16.7% chance");
}

#[test]
fn a_long_name_is_never_cut() {
    let name = "The Brazen Host of the Ninefold Skull Throne";
    let driver = Driver::after(&format!("e↓↓⏎:set Warriors name {name}⏎"));
    for (width, height) in [(120, 40), (200, 60)] {
        let is_its_row = |line: &String| line.starts_with(&format!("│ {name} "));
        assert!(driver.lines(width, height).iter().any(is_its_row));
    }
}

#[test]
fn an_enemy_from_a_roster_has_its_name_and_its_general() {
    let mut driver = Driver::after("n↓↓⏎⇟Vex⇟⇟");
    driver.bring("northern-host.ros").keys("^o~/north⏎⏎⏎^g");
    assert_eq!(driver.state("/enemy/name"), "Northern Host");
    assert_eq!(driver.state("/enemy/units/0/general"), true);
    assert_eq!(driver.state("/units"), serde_json::json!([]));
}
