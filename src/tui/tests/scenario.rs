//! Scenarios, by keys alone.

use super::Screen;

pub(super) const SCREENS: &[Screen] = &[];
