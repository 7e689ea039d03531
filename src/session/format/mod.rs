//! What a session file holds. `docs/files.md` describes the format.
//!
//! A game's set-up, tables and positions are JSON that is only stored. Only `version_1` names games.

mod comparer;
mod copying;
mod header;
mod journal;
mod kept;
mod lines;
mod patch;
mod reading;
mod records;
#[cfg(test)]
mod tests;
mod version_1;

pub(crate) use self::{
    header::{Header, Json, Signature, is_session},
    journal::{Contents, Journal},
    kept::Kept,
    lines::DamagedLine,
    reading::{Findings, Unread},
    records::{Counts, SavedPosition, SavedStep},
};
