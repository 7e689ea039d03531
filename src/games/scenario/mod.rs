//! A GM's own scenario: a Markdown file that prints as the handout and plays as a game.
//!
//! `read/` turns the text into a checked [`Scenario`], `machine/` plays that, and `narrator.rs` and
//! `prompts.rs` put what it does into words.

mod actions;
mod board;
mod campaign;
mod caption;
mod cards;
mod cells;
mod columns;
mod cue;
mod definition;
mod fault;
mod forms;
mod frostgrave;
mod game;
pub(crate) mod handout;
mod import;
mod interviews;
mod library;
mod limits;
mod machine;
mod module;
mod narrator;
mod offers;
pub(crate) mod playtest;
mod prompts;
mod read;
mod scene;
mod script;
mod setup;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use self::{
    actions::ScenarioAction,
    definition::Scenario,
    fault::{ScenarioFault, ScenarioFaults},
    game::{ScenarioGame, SharedScenario},
    import::figures_in_table,
    library::ScenarioFile,
    offers::EVENT,
    playtest::Playtest,
};
