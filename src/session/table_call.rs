//! `table NAME [+N|-N]`, before any table has been looked for.

use crate::{
    dice::Total,
    refusal::Result,
    text::{Text, args::Args, numbers},
};

const LARGEST_MODIFIER: Total = 100_000;
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct TableCall {
    /// All of it, or a unique part.
    pub name: Text,
    pub modifier: Total,
    /// The player whom it is rolled for, where the screen knows.
    pub owner: Option<Text>,
}

impl TableCall {
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: Args::new(name).text().into(),
            ..Self::default()
        }
    }

    /// A name that itself ends in a signed number goes in quotes.
    pub(crate) fn read(typed: &str) -> Result<Self> {
        let typed = typed.trim();
        let before_digits = typed.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let digits = &typed[before_digits.len()..];
        let signed = before_digits.trim_end();
        let (name, sign) = match (signed.strip_suffix('+'), signed.strip_suffix(MINUS_SIGNS)) {
            _ if digits.is_empty() => return Ok(Self::named(typed)),
            (Some(name), _) => (name, 1.0),
            // `Levels 1-3` and `Crypt - 2` are names.
            (_, Some(name))
                if signed == before_digits && !name.ends_with(char::is_alphanumeric) =>
            {
                (name, -1.0)
            }
            _ => return Ok(Self::named(typed)),
        };
        let what = "the modifier";
        let modifier = sign * numbers::number(digits, what)?;
        Ok(Self {
            modifier: numbers::whole(modifier, what, -LARGEST_MODIFIER..=LARGEST_MODIFIER)?,
            ..Self::named(name)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modifier_is_told_from_the_end_of_a_name() {
        for (typed, name, modifier) in [
            ("marsh weather", "marsh weather", 0),
            ("weather +3", "weather", 3),
            ("weather+3", "weather", 3),
            ("weather + 3", "weather", 3),
            ("weather −2", "weather", -2),
            ("level 2 -1", "level 2", -1),
            ("levels 1-3", "levels 1-3", 0),
            ("crypt - 2", "crypt - 2", 0),
            ("\"swords +1\"", "swords +1", 0),
            ("\"swords +1\" +2", "swords +1", 2),
        ] {
            let call = TableCall::read(typed).unwrap();
            assert_eq!((&*call.name, call.modifier), (name, modifier), "{typed}");
        }
        assert!(TableCall::read("weather +99999999999").is_err());
    }
}
