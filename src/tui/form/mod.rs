//! The set-up form.

mod deck;
mod draw;
mod earlier;
mod keys;
mod newcomers;
mod state;
mod table;

pub(crate) use self::{earlier::EarlierFigures, state::SetupForm};
