//! Dice notation: `3d6+2`, `d%`, `2d6+1d4-1`.

use std::{fmt, str::FromStr};

use super::{Distribution, Face, Roller};
use crate::{
    limits,
    refusal::{Refusal, Result, refusal, require},
    text::phrase,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Pool {
    sign: i64,
    count: u32,
    sides: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Dice {
    pools: Vec<Pool>,
    constant: i64,
}

pub(crate) struct Throw {
    pub faces: Vec<Face>,
    pub total: i64,
}

impl Dice {
    pub(crate) fn roll(&self, roller: &mut Roller) -> Throw {
        let mut throw = Throw {
            faces: Vec::new(),
            total: self.constant,
        };
        for (sign, sides) in self.dice() {
            let face = roller.die(sides);
            throw.faces.push(face);
            throw.total += sign * i64::from(face);
        }
        throw
    }

    /// "3d6+2 = 13 (4, 6, 1)".
    pub(crate) fn describe(&self, throw: &Throw) -> String {
        match throw.faces[..] {
            [] => format!("{self} = {}", throw.total),
            [face] if i64::from(face) == throw.total => format!("{self} = {face}"),
            _ => format!(
                "{self} = {} ({})",
                throw.total,
                phrase::commas(&throw.faces)
            ),
        }
    }

    pub(crate) fn distribution(&self) -> Result<Distribution> {
        let (most_dice, most_totals) = (limits::DICE_FOR_ODDS, limits::TOTALS_FOR_ODDS);
        let totals = 1 + self.dice().map(|(_, sides)| sides - 1).sum::<u32>();
        require!(
            self.dice().count() <= most_dice as usize,
            "Odds are limited to {most_dice} dice."
        );
        require!(
            totals <= most_totals,
            "Odds are limited to {most_totals} totals, and this has {totals}."
        );
        let add = |sum: Distribution, (sign, sides)| {
            sum.plus_die(if sign > 0 { 1 } else { -i64::from(sides) }, sides)
        };
        Ok(self.dice().fold(Distribution::certain(self.constant), add))
    }

    fn dice(&self) -> impl Iterator<Item = (i64, u32)> {
        self.pools
            .iter()
            .flat_map(|pool| (0..pool.count).map(|_| (pool.sign, pool.sides)))
    }

    fn add_term(&mut self, sign: i64, term: &str) -> Result {
        let number = |digits: &str| {
            let all_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            let unreadable = || {
                refusal!(
                    "\"{}\" is neither dice nor a number. Try 3d6+2 or d%.",
                    phrase::brief(term)
                )
            };
            all_digits
                .then(|| digits.parse().unwrap_or(u32::MAX))
                .ok_or_else(unreadable)
        };
        require!(
            !term.is_empty(),
            "Dice or a number are missing. Try 3d6+2 or d%."
        );
        let Some((count, sides)) = term.split_once('d') else {
            let constant = number(term)?;
            require!(
                constant <= limits::POINTS,
                "A modifier is limited to {}.",
                limits::POINTS
            );
            self.constant += sign * i64::from(constant);
            return Ok(());
        };
        let count = if count.is_empty() { 1 } else { number(count)? };
        let sides = if sides == "%" { 100 } else { number(sides)? };
        let so_far: u32 = self.pools.iter().map(|pool| pool.count).sum();
        require!(count > 0, "Roll at least one die.");
        require!(
            count <= limits::DICE - so_far,
            "A roll is limited to {} dice.",
            limits::DICE
        );
        require!(
            (1..=limits::SIDES).contains(&sides),
            "A die has 1 to {} sides.",
            limits::SIDES
        );
        self.pools.push(Pool { sign, count, sides });
        Ok(())
    }
}

impl FromStr for Dice {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self> {
        let typed = typed.trim().to_lowercase().replace(['−', '–'], "-");
        let signed = typed.strip_prefix('+').unwrap_or(&typed);
        let (mut sign, mut rest) = signed
            .strip_prefix('-')
            .map_or((1, signed), |rest| (-1, rest));
        let mut expression = Self::default();
        while let Some(end) = rest.find(['+', '-']) {
            expression.add_term(sign, rest[..end].trim())?;
            sign = if rest[end..].starts_with('-') { -1 } else { 1 };
            rest = &rest[end + 1..];
        }
        expression.add_term(sign, rest.trim())?;
        Ok(expression)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pool = |pool: &Pool| format!("{:+}d{}", pool.sign * i64::from(pool.count), pool.sides);
        let mut terms: String = self.pools.iter().map(pool).collect();
        if self.constant != 0 || terms.is_empty() {
            terms += &format!("{:+}", self.constant);
        }
        f.write_str(terms.trim_start_matches('+'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(typed: &str) -> Result<Dice> {
        typed.parse()
    }

    #[test]
    fn reads_notation_as_people_type_it() {
        for (typed, meant) in [
            ("d%", "1d100"),
            ("2D6 + 1d4 − 1", "2d6+1d4-1"),
            ("-d4+10", "-1d4+10"),
            ("7", "7"),
        ] {
            assert_eq!(parse(typed).unwrap().to_string(), meant);
        }
        for typed in [
            "", "d", "2d", "0d6", "d0", "3d6+", "3d6++1", "2d6 3", "1 0d6", "2d6d6", "d1.5",
        ] {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn limits_cover_the_whole_expression() {
        assert!(parse("500d1000+500d6").is_ok());
        assert!(parse("500d6+501d6").is_err());
        assert!(parse("d1001").is_err());
        assert!(parse("99999999999999d6").is_err());
        let has_odds = |typed| parse(typed).unwrap().distribution().is_ok();
        assert_eq!(["50d6+50d6", "50d6+51d6"].map(has_odds), [true, false]);
        assert_eq!(["10d1000+d10", "10d1000+d11"].map(has_odds), [true, false]);
    }

    #[test]
    fn a_total_subtracts_the_dice_that_it_should() {
        let throw = parse("2d6-1d4+3").unwrap().roll(&mut Roller::new(5, 0));
        let faces: Vec<i64> = throw.faces.into_iter().map(i64::from).collect();
        assert_eq!(throw.total, faces[0] + faces[1] - faces[2] + 3);
    }

    #[test]
    fn odds_agree_with_counting() {
        let odds: Vec<_> = parse("2d6-d4+1")
            .unwrap()
            .distribution()
            .unwrap()
            .chances()
            .collect();
        assert_eq!((odds[0].0, odds.len()), (-1, 14));
        for (total, p) in odds {
            let ways = (0..144)
                .filter(|n| (n % 6 + 1) + (n / 6 % 6 + 1) - (n / 36 + 1) + 1 == total)
                .count();
            assert!((p - ways as f64 / 144.0).abs() < 1e-15);
        }
    }

    #[test]
    fn the_far_tails_keep_their_precision() {
        let odds: Vec<_> = parse("100d6")
            .unwrap()
            .distribution()
            .unwrap()
            .chances()
            .collect();
        for end in [odds[0], odds[500]] {
            assert!((end.1 * 6f64.powi(100) - 1.0).abs() < 1e-12);
        }
    }
}
