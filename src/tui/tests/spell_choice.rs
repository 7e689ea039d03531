//! Spell choice, by keys alone.

use super::{Driver, Screen};
use serde_json::json;

pub(super) const SCREENS: &[Screen] = &[
    ("spells_caster", "e↓⏎"),
    ("spells_level", "e↓⏎⏎"),
    ("spells_objection", "e↓⏎⏎5⏎75⏎"),
    ("spells_by_hand", "e↓⏎c⏎ha"),
    ("spells_present", "e↓⏎p"),
    ("spells_odds", "e↓⏎f"),
];

#[test]
fn mishaps_are_mended_without_any_syntax() {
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
}
