//! The games.

pub(crate) mod favoured;
mod game;
mod setup;
pub(crate) mod spell_choice;
pub(crate) mod vampire_field;

pub(crate) use self::{game::Game, setup::Setup};
