//! Reading notation. One arithmetic serves a roll and a scenario's sum; a `Dialect` has the rest.

mod arithmetic;
mod pool;
mod roll;
mod scanner;

pub(crate) use self::scanner::Misread;
pub(super) use self::{
    arithmetic::{Dialect, Position, read_arithmetic},
    pool::{Setting, read_pool, read_uncounted_pool},
    roll::{read_saved, read_typed},
    scanner::{Parsed, Scanner},
};
