//! The Vampire Field, by keys alone.

use super::{Driver, Screen};

pub(super) const SCREENS: &[Screen] = &[
    ("field_roll", "e⏎9⏎3⏎"),
    ("field_inside", "e⏎ 2"),
    ("field_forecast", "e⏎ f"),
    ("field_will", "e⏎ 1⏎1"),
    ("field_swap", "e⏎ 1⏎20⏎"),
    ("field_unmeasured", "e⏎   ⏎⏎20⏎⏎⏎1⏎⏎9⏎2⏎"),
    ("field_placing", "e⏎ p⏎←↑"),
    (
        "field_crowded",
        "e⏎  a魔法使いの弟子マーリン^gaZoë Ångström the Everlasting^gaFate 👩‍💻^gaПеви^gaAsh^gaAnn^gw⏎⏎⎋",
    ),
    (
        "field_long_names",
        "e⏎  a魔法使いの弟子マーリン^gaZoë Ångström the Everlasting^gw↓↓⏎↓↓⏎⎋",
    ),
    ("field_stat", "e⏎ 1⏎20⏎⏎E3⏎5"),
    ("field_over", "e⏎ 1⏎20⏎⏎E3⏎5⏎"),
    ("sheets", "e⏎V"),
];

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
        .shows("with Yew's sheet");
}
