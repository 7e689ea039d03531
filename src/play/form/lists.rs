//! The values that are lists, typed on one line.

use super::{
    value::{Input, Value},
    written::Number,
};
use crate::{
    refusal::Result,
    text::{
        Text,
        args::{self, Args},
        phrase,
    },
};

impl Value for Vec<Number> {
    fn input(&self) -> Input {
        Input::Numbers
    }

    fn shown(&self) -> String {
        phrase::joined(self, " ")
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        *self = words.numbers(what)?.into_iter().map(Number).collect();
        Ok(())
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }
}

/// Names with commas between them, or with spaces where none has a space of its own.
impl Value for Vec<Text> {
    fn input(&self) -> Input {
        Input::List
    }

    fn shown(&self) -> String {
        phrase::joined(self.iter().map(|name| args::argument(name)), ", ")
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        Vec::clear(self);
        while !words.is_empty() {
            self.push(words.word(what)?.text.into());
        }
        Ok(())
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }
}

/// Names with commas between them, whose spaces need no quotes.
pub(crate) struct Phrases<'a>(pub &'a mut Vec<Text>);

impl Value for Phrases<'_> {
    fn input(&self) -> Input {
        Input::List
    }

    fn shown(&self) -> String {
        let written = |name: &Text| {
            if name.contains([',', '"', '“']) {
                args::quoted_name(name)
            } else {
                name.to_string()
            }
        };
        phrase::joined(self.0.iter().map(written), ", ")
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        self.clear();
        while !words.is_empty() {
            let first = words.word(what)?;
            let mut name = first.text;
            while !first.quoted && !words.is_empty() && !words.at_comma() {
                name = format!("{name} {}", words.word(what)?.text);
            }
            self.0.push(name.into());
        }
        Ok(())
    }

    fn clear(&mut self) {
        Vec::clear(self.0);
    }
}
