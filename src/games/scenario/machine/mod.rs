//! The interpreter. It reads no text, holds no generator, and words nothing.

mod clauses;
mod inputs;
mod place;
mod reckon;
mod run;
mod soundness;
mod state;
mod witness;

pub(crate) use self::{
    inputs::Impulse,
    place::{Awaited, Bookmark, Period, Surroundings, Timer, Unfinished, Utterance},
    run::Interpreter,
    state::{Machine, RollEffect},
    witness::{Happening, Overrun, Witness},
};
