//! Dice: what a prompt asks for, how a real one is read, and the computer's own.

mod bounds;
mod expression;
mod find;
mod labelled;
pub(crate) mod limits;
mod notation;
mod odds;
mod parse;
mod pool;
mod real;
mod roller;
mod sum;
mod term;
#[cfg(test)]
mod tests;
mod throw;
mod words;

pub(crate) use self::{
    expression::Dice,
    find::{last_dice_in, leading_dice},
    labelled::Labelled,
    odds::Distribution,
    roller::{Roller, seed_or_fresh},
    sum::{Sum, Worked},
    term::Total,
    throw::Throw,
};
