mod notation;
mod odds;
mod properties;
mod real;
mod sums;

use super::Dice;

fn dice(typed: &str) -> Dice {
    typed.parse().unwrap()
}
