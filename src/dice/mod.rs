//! Dice: what a prompt asks for, how a real one is read, and the computer's own.

mod bounds;
mod expression;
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

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    expression::{Dice, Labelled},
    odds::Distribution,
    parse::Misread,
    roller::{Roller, seed_or_fresh},
    sum::{Sum, Worked},
    term::Total,
    throw::Throw,
};
use crate::{
    refusal::{Result, refusal, require},
    text::phrase,
};

/// What the dice of one roll add up to.
pub(crate) type Face = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PromptDice {
    D(u32),
    TwoD6,
}

impl PromptDice {
    /// A die with a face for each of `count` things.
    pub(crate) fn over(count: usize) -> Self {
        Self::D(count as u32)
    }

    /// Every total, with the number of ways to roll it.
    pub(crate) fn totals(self) -> Vec<(Face, u32)> {
        match self {
            Self::D(sides) => (1..=sides).map(|face| (face, 1)).collect(),
            Self::TwoD6 => (2..=12)
                .map(|total: u32| (total, 6 - total.abs_diff(7)))
                .collect(),
        }
    }

    /// How to roll this with dice that exist.
    pub(crate) fn stand_in(self) -> Option<String> {
        let Self::D(sides) = self else { return None };
        let (real, name) = match pool::REAL_DICE.into_iter().find(|&real| real >= sides) {
            Some(real) if real == sides => return None,
            Some(real) => (real, format!("a d{real}")),
            None => (1000, "three d10 as a d1000".into()),
        };
        let again: Vec<_> = (sides + 1..=real).collect();
        Some(format!(
            "For a real {self}, pick up {name} and roll again on {}.",
            phrase::runs(&again)
        ))
    }

    /// Reads real dice. `None` if the line is not numbers at all.
    pub(crate) fn read(self, line: &str) -> Option<Result<Vec<Face>>> {
        let words: Vec<_> = line
            .split([' ', ',', '+'])
            .filter(|word| !word.is_empty())
            .collect();
        let numbers = !words.is_empty()
            && words
                .iter()
                .all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        numbers.then(|| {
            self.faces(
                words
                    .iter()
                    .map(|word| word.parse().unwrap_or(Face::MAX))
                    .collect(),
            )
        })
    }

    fn faces(self, faces: Vec<Face>) -> Result<Vec<Face>> {
        match (self, &faces[..]) {
            (Self::D(sides @ (10 | 100)), [0]) => Ok(vec![sides]),
            (Self::D(sides), [face]) => {
                let advice = self.stand_in().unwrap_or_default();
                require!(
                    (1..=sides).contains(face),
                    "{}",
                    format!("A {self} shows 1 to {sides}. {advice}").trim_end()
                );
                Ok(faces)
            }
            (Self::D(_), _) => Err(refusal!("Type one number for a {self}.")),
            (Self::TwoD6, [2..=12] | [1..=6, 1..=6]) => Ok(faces),
            (Self::TwoD6, _) => Err(refusal!(
                "For 2d6 type the total (2 to 12) or both faces (1 to 6)."
            )),
        }
    }
}

impl fmt::Display for PromptDice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::D(sides) => write!(f, "d{sides}"),
            Self::TwoD6 => f.write_str("2d6"),
        }
    }
}

#[cfg(test)]
mod prompt_dice_tests {
    use super::PromptDice::{
        D, TwoD6, {self},
    };

    fn read(dice: PromptDice, line: &str) -> Option<Vec<u32>> {
        dice.read(line).unwrap().ok()
    }

    #[test]
    fn zero_is_the_top_face_only_on_tens() {
        assert_eq!(read(D(10), "0"), Some(vec![10]));
        assert_eq!(read(D(100), "00"), Some(vec![100]));
        assert_eq!(read(D(100), "05"), Some(vec![5]));
        assert_eq!(read(D(20), "0"), None);
    }

    #[test]
    fn faces_stop_at_both_ends() {
        let accepted = |dice, lines: [&str; 4]| lines.map(|line| read(dice, line).is_some());
        assert_eq!(
            accepted(D(20), ["0", "1", "20", "21"]),
            [false, true, true, false]
        );
        assert_eq!(
            accepted(TwoD6, ["1", "2", "12", "13"]),
            [false, true, true, false]
        );
        assert_eq!(
            accepted(TwoD6, ["0 3", "1,1", "6+6", "7 1"]),
            [false, true, true, false]
        );
        assert_eq!(read(D(6), "99999999999999999999"), None);
    }

    #[test]
    fn an_odd_die_names_a_real_one() {
        assert_eq!(D(10).stand_in(), None);
        assert_eq!(
            D(7).stand_in().unwrap(),
            "For a real d7, pick up a d8 and roll again on 8."
        );
        assert_eq!(
            D(18).stand_in().unwrap(),
            "For a real d18, pick up a d20 and roll again on 19-20."
        );
    }
}
