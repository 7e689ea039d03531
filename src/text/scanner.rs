//! A place in a text, for reading dice and a scenario's code spans.

use super::misread::{Excerpt, Misread};

/// The keyboard's hyphen, and what a word processor makes of it.
const MINUS_SIGNS: [&str; 3] = ["-", "−", "–"];

/// Copied to look ahead. It ignores letter case.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub(crate) fn rest(self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    pub(crate) fn past_spaces(mut self) -> Self {
        self.at = self.text.len() - self.rest().trim_start().len();
        self
    }

    pub(crate) fn sees(self, wanted: impl Fn(char) -> bool) -> bool {
        self.rest().starts_with(wanted)
    }

    pub(crate) fn sees_digit(self) -> bool {
        self.sees(|next| next.is_ascii_digit())
    }

    /// The place just after `token`, if that comes next.
    pub(crate) fn past(mut self, token: &str) -> Option<Self> {
        let next = self.rest().get(..token.len())?;
        self.at += token.len();
        next.eq_ignore_ascii_case(token).then_some(self)
    }

    /// As `past`, unless more letters follow.
    pub(crate) fn past_word(self, word: &str) -> Option<Self> {
        self.past(word)
            .filter(|after| !after.sees(char::is_alphabetic))
    }

    /// The place after the first of these words or phrases that comes next, spaces aside.
    pub(crate) fn past_any(self, phrases: &[&str]) -> Option<Self> {
        phrases.iter().find_map(|phrase| {
            let mut words = phrase.split(' ');
            words.try_fold(self, |place, word| place.past_spaces().past_word(word))
        })
    }

    pub(crate) fn take_any(&mut self, phrases: &[&str]) -> bool {
        self.move_to(self.past_any(phrases))
    }

    /// The text between an earlier place and this one.
    pub(crate) fn since(self, earlier: Self) -> &'a str {
        self.text
            .get(earlier.at..self.at)
            .unwrap_or_default()
            .trim()
    }

    /// Letters, with the hyphens and apostrophes among them. Empty if no letter comes next.
    pub(crate) fn take_letters(&mut self) -> &'a str {
        let start = *self;
        while self.sees(char::is_alphabetic) {
            self.at = self.text.len() - self.rest().trim_start_matches(char::is_alphabetic).len();
            let joined = ["-", "'", "’"].iter().find_map(|joint| self.past(joint));
            self.move_to(joined.filter(|after| after.sees(char::is_alphabetic)));
        }
        self.since(start)
    }

    pub(crate) fn take(&mut self, token: &str) -> bool {
        self.move_to(self.past(token))
    }

    pub(crate) fn take_word(&mut self, word: &str) -> bool {
        self.move_to(self.past_word(word))
    }

    pub(crate) fn take_minus(&mut self) -> bool {
        MINUS_SIGNS.iter().any(|sign| self.take(sign))
    }

    pub(crate) fn take_digits(&mut self) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().take_while(u8::is_ascii_digit).count();
        self.at += length;
        &rest[..length]
    }

    /// Blames what has been read from `start` on.
    pub(crate) fn fault_since(self, start: usize, reason: impl Into<String>) -> Misread {
        let at = Excerpt {
            from_end: self.text.len().saturating_sub(start),
            length: self.at.saturating_sub(start),
        };
        Misread::new(at, reason)
    }

    /// Blames the word that comes next.
    pub(crate) fn fault_ahead(self, reason: impl Into<String>) -> Misread {
        let rest = self.rest().trim_start();
        let after = rest.trim_start_matches(|next: char| !next.is_whitespace());
        Misread::new(Excerpt::between(rest, after), reason)
    }

    fn move_to(&mut self, place: Option<Self>) -> bool {
        *self = place.unwrap_or(*self);
        place.is_some()
    }
}
