//! The types that a field can have, each with how it is typed and shown.

use super::{
    rows::RowList,
    written::{Number, Scalar},
};
use crate::{
    play::choice::Choice,
    refusal::{Result, refusal},
    text::{Text, args::Args, keyword::Keyword, numbers, phrase},
};

/// How a form lets a value be entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    Name,
    /// Any name, with some to suggest.
    KnownName,
    Numbers,
    /// One of a few fixed words.
    Word,
    Flag,
    /// One entry of a table.
    Listed,
    /// Several entries, with commas between them.
    List,
    /// Several entries, each on a row of its own. See [`RowList`].
    Rows,
}

impl Input {
    pub(crate) fn is_fixed_word(self) -> bool {
        matches!(self, Self::Word | Self::Flag)
    }
}

pub(crate) trait Value {
    fn input(&self) -> Input;

    /// As [`Value::read`] takes it. Empty where nothing is set.
    fn shown(&self) -> String;

    /// `what` names the field in a refusal.
    fn read(&mut self, words: &mut Args, what: &str) -> Result;

    /// What `none`, or an empty field, does.
    fn clear(&mut self);

    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }

    fn row_list(&mut self) -> Option<&mut dyn RowList> {
        None
    }
}

impl Value for Text {
    fn input(&self) -> Input {
        Input::Name
    }

    fn shown(&self) -> String {
        self.to_string()
    }

    fn read(&mut self, words: &mut Args, _: &str) -> Result {
        *self = words.text().into();
        Ok(())
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

impl Value for Scalar {
    fn input(&self) -> Input {
        Input::Name
    }

    fn shown(&self) -> String {
        self.0.shown()
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        self.0.read(words, what)
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

impl Value for Number {
    fn input(&self) -> Input {
        Input::Numbers
    }

    fn shown(&self) -> String {
        self.to_string()
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        self.0 = words.number(what)?;
        Ok(())
    }

    fn clear(&mut self) {
        self.0 = 0.0;
    }
}

/// A number whose thousands may be grouped.
pub(crate) struct Points<'a>(pub &'a mut Number);

impl Value for Points<'_> {
    fn input(&self) -> Input {
        Input::Numbers
    }

    fn shown(&self) -> String {
        self.0.shown()
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        *self.0 = Number(numbers::points(&words.word(what)?.text, what)?);
        Ok(())
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

impl Value for [Number; 2] {
    fn input(&self) -> Input {
        Input::Numbers
    }

    fn shown(&self) -> String {
        phrase::joined(self, " ")
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        let spaced = words.text().replace(['x', 'X', '×'], " ");
        let [first, second] = Args::new(&spaced).numbers(what)?[..] else {
            return Err(refusal!("Give {what} as two numbers."));
        };
        *self = [Number(first), Number(second)];
        Ok(())
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

impl Value for bool {
    fn input(&self) -> Input {
        Input::Flag
    }

    fn shown(&self) -> String {
        if *self { "yes" } else { "no" }.into()
    }

    fn read(&mut self, words: &mut Args, _: &str) -> Result {
        let word = words.word("yes or no")?.text;
        *self = match word.to_lowercase().as_str() {
            "yes" | "y" | "true" | "on" => true,
            "no" | "n" | "false" | "off" => false,
            _ => return Err(refusal!("\"{}\" is not yes or no.", phrase::brief(&word))),
        };
        Ok(())
    }

    fn clear(&mut self) {
        *self = false;
    }

    fn choices(&self) -> Vec<Choice> {
        ["no", "yes"].map(Choice::new).into()
    }
}

impl<K: Keyword + Default> Value for K {
    fn input(&self) -> Input {
        Input::Word
    }

    fn shown(&self) -> String {
        self.word().into()
    }

    fn read(&mut self, words: &mut Args, _: &str) -> Result {
        *self = words.keyword()?;
        Ok(())
    }

    fn clear(&mut self) {
        *self = K::default();
    }

    fn choices(&self) -> Vec<Choice> {
        K::WORDS.iter().map(Choice::new).collect()
    }
}

impl<V: Value + Default> Value for Option<V> {
    fn input(&self) -> Input {
        V::default().input()
    }

    fn shown(&self) -> String {
        self.as_ref().map(V::shown).unwrap_or_default()
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        self.get_or_insert_default().read(words, what)
    }

    fn clear(&mut self) {
        *self = None;
    }

    fn choices(&self) -> Vec<Choice> {
        V::default().choices()
    }
}
