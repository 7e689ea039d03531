//! The play screen.

mod answering;
mod command_line;
mod draw;
mod placing;
mod pressing;
mod prompt_box;
mod shortcuts;
mod state;

pub(crate) use self::state::Play;
