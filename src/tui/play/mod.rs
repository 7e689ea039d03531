//! The play screen.

mod answering;
mod command_line;
mod draw;
mod hints;
mod placing;
mod pressing;
mod prompt_box;
mod prompt_lists;
mod shortcuts;
mod state;

pub(crate) use self::state::Play;
