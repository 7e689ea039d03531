//! The words of a command, read from left to right.

use std::ops::RangeInclusive;

use super::{
    keyword::Keyword,
    matching,
    numbers::{Whole, number, whole},
    phrase,
};
use crate::refusal::{Result, refusal, require};

/// The most words that a name typed without quotes may have.
const LONGEST_BARE_NAME: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Word {
    pub text: String,
    pub quoted: bool,
}

impl Word {
    /// Whether this is `keyword` itself, rather than a quoted name that spells it.
    pub(crate) fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Args<'a> {
    rest: &'a str,
}

impl<'a> Args<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        Self { rest: line }
    }

    /// Reads something that must take all of `line`.
    pub(crate) fn read_all<T>(
        line: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut words = Self::new(line);
        let value = read(&mut words)?;
        words.finish().map(|()| value)
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest.trim_start_matches([' ', ',']).trim_end()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rest().is_empty()
    }

    pub(crate) fn at_comma(&self) -> bool {
        self.rest.trim_start().starts_with(',')
    }

    pub(crate) fn peek(&self) -> Option<Word> {
        let mut ahead = *self;
        ahead.word("").ok()
    }

    /// Takes the next word if it is `keyword`.
    pub(crate) fn eat(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| word.is(keyword)) && self.word(keyword).is_ok()
    }

    /// Whether all that is left is the word `none`, which is then taken.
    pub(crate) fn none(&mut self) -> bool {
        self.rest().eq_ignore_ascii_case("none") && self.eat("none")
    }

    pub(crate) fn word(&mut self, what: &str) -> Result<Word> {
        let rest = self.rest();
        let (word, after) = match rest.chars().next() {
            None => return Err(refusal!("Give {what}.")),
            Some('"') => quoted(&rest[1..], '"')?,
            Some(open @ '“') => quoted(&rest[open.len_utf8()..], '”')?,
            Some(_) => bare(rest),
        };
        self.rest = after;
        Ok(word)
    }

    /// Everything that is left, as it was typed.
    pub(crate) fn verbatim(&mut self) -> &'a str {
        std::mem::take(&mut self.rest).trim()
    }

    /// Everything that is left, as free text, less the quotes around it if it is all one quotation.
    pub(crate) fn text(&mut self) -> String {
        let rest = std::mem::take(&mut self.rest);
        let mut args = Self::new(rest);
        match args.word("") {
            Ok(word) if word.quoted && args.is_empty() => word.text,
            _ => Self::new(rest).rest().to_owned(),
        }
    }

    /// Takes at least one word, and then up to the next one that `stops` it.
    pub(crate) fn until(&mut self, stops: impl Fn(&Word) -> bool, what: &str) -> Result<Self> {
        let start = self.rest();
        self.word(what)?;
        while !self.is_empty() && !self.peek().is_some_and(|word| stops(&word)) {
            self.word(what)?;
        }
        Ok(Self::new(&start[..start.len() - self.rest.len()]))
    }

    /// Takes at least one word, and then up to the next of `keys`. A key's word inside one of the
    /// `known` names, as in Steal Health, is part of that name.
    pub(crate) fn value_before(
        &mut self,
        keys: &[impl AsRef<str>],
        known: &[impl AsRef<str>],
        what: &str,
    ) -> Result<Self> {
        let start = self.rest();
        let mut is_first = true;
        while is_first || !self.is_empty() {
            if self.long_name(known).is_none() {
                let at_key = self
                    .peek()
                    .is_some_and(|word| keys.iter().any(|key| word.is(key.as_ref())));
                if !is_first && (at_key || { *self }.long_name(keys).is_some()) {
                    break;
                }
                self.word(what)?;
            }
            is_first = false;
        }
        Ok(Self::new(&start[..start.len() - self.rest.len()]))
    }

    /// Takes the longest run of several bare words that spells one of `names`.
    pub(crate) fn long_name(&mut self, names: &[impl AsRef<str>]) -> Option<usize> {
        let (start, mut ahead, mut found) = (self.rest(), *self, None);
        for words in 1..=LONGEST_BARE_NAME {
            if !ahead.word("").is_ok_and(|word| !word.quoted) {
                break;
            }
            let spelt = matching::exact(&start[..start.len() - ahead.rest.len()], names);
            if words > 1 && spelt.is_some() {
                (found, *self) = (spelt, ahead);
            }
        }
        found
    }

    /// One of `names`. Quotes are needed only where the first word is a name by itself.
    pub(crate) fn name(&mut self, names: &[impl AsRef<str>], what: &str) -> Result<usize> {
        let whole_word = self
            .peek()
            .and_then(|word| matching::exact(&word.text, names));
        if whole_word.is_none()
            && let Some(index) = self.long_name(names)
        {
            return Ok(index);
        }
        matching::pick(&self.word(what)?.text, names, what)
    }

    pub(crate) fn keyword<K: Keyword>(&mut self) -> Result<K> {
        K::pick(
            &self
                .word(&format!("{} ({})", K::WHAT, phrase::or(K::WORDS)))?
                .text,
        )
    }

    pub(crate) fn number(&mut self, what: &str) -> Result<f64> {
        number(&self.word(what)?.text, what)
    }

    pub(crate) fn whole<T: Whole>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        whole(self.number(what)?, what, range)
    }

    /// All that is left, as a list of numbers.
    pub(crate) fn numbers(&mut self, what: &str) -> Result<Vec<f64>> {
        let list = self.text();
        let items = list
            .split([' ', ',', '[', ']'])
            .filter(|item| !item.is_empty());
        items.map(|item| number(item, what)).collect()
    }

    pub(crate) fn finish(&self) -> Result {
        require!(
            self.is_empty(),
            "\"{}\" is more than was expected.",
            phrase::brief(self.rest())
        );
        Ok(())
    }
}

/// A comma between digits stays in its word, so `1,200` is refused instead of read as 1.
fn bare(line: &str) -> (Word, &str) {
    let digit = |c: char| c.is_ascii_digit();
    let ends = |&(at, mark): &(usize, &str)| {
        mark == " " || !(line[..at].ends_with(digit) && line[at + 1..].starts_with(digit))
    };
    let end = line
        .match_indices([' ', ','])
        .find(ends)
        .map_or(line.len(), |(at, _)| at);
    (
        Word {
            text: line[..end].to_owned(),
            quoted: false,
        },
        &line[end..],
    )
}

/// Reads up to the closing quote; a doubled one stands for itself.
fn quoted(mut line: &str, close: char) -> Result<(Word, &str)> {
    let mut text = String::new();
    loop {
        let (part, after) = line
            .split_once(close)
            .ok_or_else(|| refusal!("A quote is never closed."))?;
        text.push_str(part);
        let Some(more) = after.strip_prefix(close) else {
            return Ok((
                Word {
                    text: text.trim().to_owned(),
                    quoted: true,
                },
                after,
            ));
        };
        text.push(close);
        line = more;
    }
}

/// A name in quotes, which no command word can be mistaken for.
pub(crate) fn quoted_name(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// A name as one argument: in quotes only if it needs them.
pub(crate) fn argument(name: &str) -> String {
    if name.contains([' ', ',', '"', '“']) {
        quoted_name(name)
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Vec<String> {
        let mut args = Args::new(line);
        std::iter::from_fn(|| args.word("").ok().map(|word| word.text)).collect()
    }

    #[test]
    fn splits_on_spaces_and_commas_outside_quotes() {
        assert_eq!(
            words(r#"Orrin,"Old Mab" , O'Neil “Big Al” 7""#),
            ["Orrin", "Old Mab", "O'Neil", "Big Al", "7\""]
        );
    }

    #[test]
    fn any_name_survives_being_an_argument() {
        for name in ["Mab", "Vex \"the Mad\"", "a, b", "“Al”", "\""] {
            assert_eq!(words(&argument(name)), [name]);
        }
    }

    #[test]
    fn a_name_with_spaces_needs_no_quotes_unless_its_first_word_is_a_name() {
        let names = ["Old Mab", "Ash", "Ash 2"];
        for (line, index, rest) in [
            ("old mab 3 4", 0, "3 4"),
            ("Ash 2 3", 1, "2 3"),
            ("\"Ash 2\" 3", 2, "3"),
        ] {
            let mut args = Args::new(line);
            assert_eq!(
                (args.name(&names, "a figure"), args.rest()),
                (Ok(index), rest)
            );
        }
    }

    #[test]
    fn numbers_are_finite_and_never_half_read() {
        for typed in ["nan", "inf", "1e999", "1,200", "x"] {
            assert!(Args::new(typed).number("it").is_err(), "{typed}");
        }
        assert_eq!(Args::new("+2").whole("it", -9..=9), Ok(2));
        assert!(Args::new("2.5").whole("it", -9..=9).is_err());
    }
}
