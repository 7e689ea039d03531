//! Spell choice, by keys alone.

use serde_json::json;

use super::{Driver, Shot};

pub(super) const SCREENS: &[Shot] = &[
    ("spells_caster", "e↓⏎"),
    ("spells_level", "e↓⏎⏎"),
    ("spells_objection", "e↓⏎⏎5⏎75⏎"),
    ("spells_by_hand", "e↓⏎c⏎ha"),
    ("spells_present", "e↓⏎p"),
    ("spells_odds", "e↓⏎f"),
    (
        "spells_running",
        "e↓⏎:add Ivo level 12 hp 20⏎:cast Zed Shield⏎:cast Ivo Fire Ball⏎h⏎7⏎",
    ),
];

#[test]
fn mishaps_are_mended_without_any_syntax() {
    let mut spells = Driver::after("e↓⏎c⏎haste⏎c↑⏎Knock free⏎d30⏎p ⏎w⏎s⏎⏎");
    assert_eq!(
        spells.state("/casters/0"),
        json!({
            "name": "Zed", "level": 7, "slots": [3, 3, 1, 1], "full_slots": [4, 3, 2, 1],
            "cast": ["Haste Spell", "Knock"], "out": false, "hp": null, "slain": false,
            "book": null, "list": null,
        })
    );
    assert_eq!(
        ["/distance", "/present", "/terrain"].map(|at| spells.state(at)),
        [
            json!(30),
            json!(["archers", "magic-users"]),
            json!("dungeon")
        ]
    );
}

#[test]
fn a_first_spell_of_any_level_is_five_keys_from_home() {
    for level in 1..=22 {
        let script = format!("c{level}⏎ ");
        assert!(script.chars().count() <= 5);
        let mut spells = Driver::after(&script);
        assert_eq!(spells.state("/casters/0/level"), json!(level));
        assert!(spells.state("/rolled/spell").is_string());
    }
}

#[test]
fn a_key_means_its_action_whatever_the_casters_are_called() {
    let mut spells = Driver::after("e↓⏎:set Ula name Rest⏎c⏎sleep⏎z");
    spells.shows("The casters rest");
    assert_eq!(spells.state("/casters/0/slots"), json!([4, 3, 2, 1]));
}

#[test]
fn casting_by_hand_starts_on_whoever_is_next() {
    let mut spells = Driver::after("e↓⏎c⏎sleep⏎c⏎shield⏎");
    assert_eq!(spells.state("/casters/1/cast"), json!(["Shield"]));
}

#[test]
fn damage_dispelling_and_closing_in_have_keys() {
    let mut spells = Driver::after("e↓⏎c⏎fire b⏎D20⏎");
    spells
        .shows("20 damage")
        .keys("c⏎shield⏎")
        .shows("2 Shield Ula")
        .keys("x⏎C25⏎");
    assert_eq!(spells.state("/effects"), json!([]));
    assert_eq!(spells.state("/distance"), json!(45));
}

#[test]
fn three_casters_fit_and_more_scroll() {
    let mut spells = Driver::after("e↓⏎:add Ivo level 12 hp 20⏎");
    spells.keys(":cast Zed Shield⏎:cast Ula Sleep⏎");
    spells
        .shows("Zed Enchanter")
        .shows("Ula Conjurer")
        .shows("20/20 hp")
        .shows("6 Sleep Ula");
    spells.shows("Sleep lasts 6 rounds");
    for name in ["Jon", "Kit", "Lob", "Mab"] {
        spells.keys(&format!(":add {name} level 2⏎"));
    }
    spells.shows(" more").keys("⇟⇟⇟⇟⇟⇟").shows("Mab Seer");
}

#[test]
fn a_wide_screen_cuts_no_name() {
    let name = "Hespera the Thrice-Drowned, Warden of the Salt Stair";
    let spells = Driver::after(&format!("e↓⏎:set Ula name {name}⏎"));
    assert!(
        spells
            .lines(120, 40)
            .concat()
            .contains(&format!("{name} Conjurer 3"))
    );
}
