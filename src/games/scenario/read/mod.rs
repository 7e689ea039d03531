//! From Markdown to a checked scenario. This is the only place that reads a scenario's text.
//!
//! Saved games hold the numbers of steps, clauses, lists and tables, so within a language no file
//! that is sound may ever be read differently.

mod all_steps;
mod comments;
mod conditions;
mod cursor;
mod declarations;
mod doubts;
mod findings;
mod front_matter;
mod headings;
mod language;
mod lists;
mod markdown;
mod names;
mod opener;
mod reach;
mod referents;
mod rows;
mod scenario;
mod sentence;
mod spans;
mod steps;
mod sums;
mod system;
mod tables;
mod topics;
mod values;

#[cfg(test)]
pub(super) use self::names::RESERVED_WORDS;
pub(super) use self::{
    headings::heading_key,
    language::{plays_on_frostgrave, read_again, read_with},
    scenario::{Outside, first_grid, title_of},
};

/// A scenario that borrows nothing.
#[cfg(test)]
pub(super) fn read(
    name: &crate::text::Text,
    markdown: &str,
) -> Result<super::Scenario, super::ScenarioFaults> {
    read_with(name, markdown, &Outside::NOTHING)
}
