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

#[test]
fn the_list_of_spells_is_filtered_without_regard_to_spaces() {
    for (typed, name) in [
        ("fireb", "Fire Ball"),
        ("fireball", "Fire Ball"),
        ("lightningb", "Lightning Bolt"),
    ] {
        let mut spells = Driver::after(&format!("e↓⏎c⏎{typed}"));
        spells.shows(&format!("▸{name}")).keys("⏎");
        assert_eq!(spells.state("/casters/0/cast"), json!([name]));
    }
}

#[test]
fn a_free_spell_keeps_its_name_as_typed_and_its_card_has_the_tables() {
    let mut spells = Driver::after("e↓⏎c⏎fireball free⏎");
    spells.shows("Zed cast Fire Ball");
    assert_eq!(spells.state("/casters/0/cast"), json!(["fireball"]));
}

#[test]
fn a_card_that_is_cut_short_scrolls() {
    let mut spells = Driver::after("e↓⏎c⏎haste⏎c⏎magic mi⏎");
    spells.shows("Magic Missile (PgDn)").shows("↓ 1 more");
    spells.keys("⇟").shows("↑ 1 more");
}

#[test]
fn hurting_is_hinted_once_a_caster_has_hit_points() {
    let mut spells = Driver::after("e↓⏎");
    assert!(!spells.lines(80, 24).concat().contains("h hurt"));
    spells.keys(":set Ula hp 9⏎").shows("h hurt");
}

#[test]
fn the_odds_of_damage_give_each_total_once() {
    let mut spells = Driver::after("e↓⏎c⏎fireball⏎D");
    assert!(
        !spells
            .shows(" 7 damage")
            .lines(80, 24)
            .concat()
            .contains("7 7")
    );
}

#[test]
fn a_long_name_leaves_room_for_the_level() {
    Driver::after("e↓⏎:set Ula hp 9⏎:set Ula name Ula the Grey⏎").shows("Ula the Grey lvl 3");
}
