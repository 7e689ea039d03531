//! The limits of a scenario and of its play. `docs/scenarios.md` lists them for users.

use crate::dice::Total;

/// Counters and figures' numbers stop here, either way.
pub(super) const NUMBER: Total = 1_000_000_000;

pub(super) const COUNTERS: usize = 100;
pub(super) const COLUMNS: usize = 30;
pub(super) const TAGS: usize = 200;
/// Those of the file, and the GM's own.
pub(super) const TAGS_HELD: usize = TAGS + crate::limits::TAGS;
pub(super) const HEADINGS: usize = 500;
pub(super) const SPAN_CHARS: usize = 300;
/// The words of one step, without its nested list.
pub(super) const STEP_CHARS: usize = 4_000;
pub(super) const OPTIONS: usize = 100;
pub(super) const LIST_DEPTH: usize = 30;
/// `count(...)` inside `count(...)` multiplies the work by the number of figures.
pub(super) const GROUP_DEPTH: usize = 3;
pub(super) const FAULTS: usize = 200;

/// Steps and passes of a loop between two questions.
pub(super) const STEPS: u32 = 10_000;
/// Directives played, figures tried and letters logged between two questions.
pub(super) const EFFORT: usize = 3_000_000;
/// A value in a sentence may be a long name.
pub(super) const FRAGMENT_EFFORT: usize = 20;
/// What one `go` may log.
pub(super) const LOGGED_BYTES: usize = 1 << 20;
/// Tables and `do`s inside each other.
pub(super) const DEPTH: u8 = 50;
/// Events called while others wait.
pub(super) const WAITS: usize = 50;
pub(super) const TIMERS: usize = 1_000;

pub(super) const PLAYTEST_TURNS: u32 = 20;
/// A playtest ends a game that asks more than this.
pub(super) const PLAYTEST_QUESTIONS: usize = 10_000;
/// A playtest plays fewer games if they take more effort than this on average.
pub(super) const PLAYTEST_EFFORT: usize = 60_000;
