//! The set-up form.

mod deck;
mod draw;
mod keys;
mod newcomers;
mod state;
mod table;

pub(crate) use self::state::SetupForm;
