//! The games.

pub(crate) mod favoured;
mod game;
pub(crate) mod scenario;
mod setup;
pub(crate) mod spell_choice;
pub(crate) mod vampire_field;

pub(crate) use self::{game::Game, setup::Setup};
