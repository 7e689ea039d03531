//! The set-up form.

mod draw;
mod state;

pub(crate) use self::state::SetupForm;
