//! Favoured of the Gods, by keys alone.

use super::{Driver, Screen};

pub(super) const SCREENS: &[Screen] = &[
    ("favoured_play", "e↓↓⏎⏎1⏎4⏎3⏎2⏎2⏎6⏎2⏎wwct⏎the ruins glow⏎"),
    ("favoured_gift", "e↓↓⏎g"),
    ("favoured_points", "e↓↓⏎E"),
    ("favoured_next", "e↓↓⏎E300 0⏎N"),
];

#[test]
fn mishaps_are_mended_without_any_syntax() {
    Driver::after("e↓↓⏎wwcv⏎600⏎sgiant⏎des⏎")
        .shows("Chaos 600+30, enemy 225")
        .shows("Margin +405: victory");
}
