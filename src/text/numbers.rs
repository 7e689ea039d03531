//! Numbers as people type them.

use std::{fmt::Display, ops::RangeInclusive};

use super::phrase;
use crate::refusal::{Result, refusal, require};

/// A finite number, with or without an inch mark.
pub(crate) fn number(typed: &str, what: &str) -> Result<f64> {
    let digits = typed.trim().trim_end_matches(['"', '”']).replace('−', "-");
    let finite = digits
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite());
    finite.ok_or_else(|| {
        refusal!(
            "{} must be a number, not \"{}\".",
            phrase::capitalised(what),
            phrase::brief(typed)
        )
    })
}

/// A number of points, in which a comma before exactly three digits groups thousands.
pub(crate) fn points(typed: &str, what: &str) -> Result<f64> {
    let is_group =
        |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    if typed.split(',').skip(1).all(is_group) {
        number(&typed.replace(',', ""), what)
    } else {
        number(typed, what)
    }
}

/// Two sides' points: `1,200 900`, `900, 800` or `900,800`.
pub(crate) fn two_scores(line: &str, form: &str) -> Result<[f64; 2]> {
    let words: Vec<_> = line
        .split([' ', '[', ']'])
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
        .collect();
    let pair = match words[..] {
        [first, second] => Some((first, second)),
        [lone] => lone
            .split_once(',')
            .filter(|(_, second)| !second.contains(',')),
        _ => None,
    };
    let (first, second) = pair.ok_or_else(|| refusal!("Type two numbers ({form})."))?;
    let is_grouped =
        words.len() == 1 && matches!(first.as_bytes(), [b'1'..=b'9']) && second.len() == 3;
    require!(
        !is_grouped,
        "{first},{second} could be one score or two. Type both, with a space between ({form})."
    );
    Ok([points(first, "points")?, points(second, "points")?])
}

pub(crate) trait Whole: TryFrom<i64> + PartialOrd + Display {}
impl<T: TryFrom<i64> + PartialOrd + Display> Whole for T {}

pub(crate) fn whole<T: Whole>(number: f64, what: &str, range: RangeInclusive<T>) -> Result<T> {
    let whole = T::try_from(number as i64)
        .ok()
        .filter(|whole| number.fract() == 0.0 && range.contains(whole));
    whole.ok_or_else(|| {
        let (what, low, high) = (phrase::capitalised(what), range.start(), range.end());
        refusal!(
            "{what} must be a whole number from {low} to {high}, not {}.",
            phrase::brief(&number.to_string())
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_groups_thousands_only_where_that_is_clear() {
        for (line, scores) in [
            ("1,200 900", [1200.0, 900.0]),
            ("1,200, 1,050", [1200.0, 1050.0]),
            ("900,800", [900.0, 800.0]),
            ("0,500", [0.0, 500.0]),
            ("1, 200", [1.0, 200.0]),
            ("5,20", [5.0, 20.0]),
        ] {
            assert_eq!(two_scores(line, ""), Ok(scores), "{line}");
        }
        for line in ["1,200", "9,000", "1,200,900", "1,20 900", "7"] {
            assert!(two_scores(line, "").is_err(), "{line}");
        }
    }
}
