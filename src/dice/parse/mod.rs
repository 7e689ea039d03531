//! Reading notation. One arithmetic serves a roll and a scenario's sum; a `Dialect` has the rest.

mod arithmetic;
mod chain;
mod label;
mod number;
mod pool;
mod roll;
mod rule;
mod worded;

pub(super) use self::{
    arithmetic::{Dialect, Position, open_extreme, read_arithmetic},
    label::unapplied_in,
    pool::{Setting, read_pool, read_uncounted_pool, starts_comparison, starts_pool},
    roll::{read_notation, read_saved, read_typed},
};
