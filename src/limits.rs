//! The limits that are not those of dice, roll tables or scenarios.
//! `docs/files.md` lists them for users.

pub(crate) const MIB: u64 = 1 << 20;

pub(crate) const SESSION_BYTES: u64 = 128 * MIB;
pub(crate) const IMPORT_BYTES: u64 = 16 * MIB;
/// A set-up, a data file or a spell table to import.
pub(crate) const DOCUMENT_BYTES: u64 = MIB;
pub(crate) const XML_NODES: u32 = 500_000;
pub(crate) const XML_DEPTH: usize = 100;

pub(crate) const LINE_CHARS: usize = 4_000;
pub(crate) const NAME_CHARS: usize = 80;
pub(crate) const WIZARDS: std::ops::RangeInclusive<usize> = 2..=8;
pub(crate) const FIGURES: usize = 100;
pub(crate) const SPELLS_KNOWN: usize = 120;
pub(crate) const SPELL_LEVELS: usize = 9;
pub(crate) const SLOTS_PER_LEVEL: u8 = 99;
pub(crate) const CASTS_BETWEEN_RESTS: usize = 1_000;
pub(crate) const TAGS: usize = 50;
pub(crate) const REMINDERS: usize = 50;
pub(crate) const POINTS: u32 = 1_000_000;
pub(crate) const ROLLS_PER_GO: usize = 1_000;
