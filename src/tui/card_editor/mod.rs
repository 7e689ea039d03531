//! Editing one card, a field at a time, with suggestions for what is being typed.

mod draw;
mod state;
mod suggestions;

pub(crate) use self::state::{CardEditor, Exit};
