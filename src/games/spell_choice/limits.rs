//! This game's own limits.

pub(super) const HIT_POINTS: u16 = 9_999;
pub(super) const SPELLS_IN_A_BOOK: usize = 500;
/// Past this, the oldest gives way.
pub(super) const EFFECTS: usize = 1_000;
