//! Commands besides answering the prompt. One table per game feeds dispatch, help, completion and the menus.

use super::{Choice, Log};
use crate::{refusal::Result, tables::Tables, text::args::Args};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Verb {
    /// The command's word, then its arguments.
    pub usage: &'static str,
    pub about: &'static str,
    /// Whether it is logged as the GM's ruling.
    pub ruling: bool,
}

impl Verb {
    pub(crate) const fn action(usage: &'static str, about: &'static str) -> Self {
        Self {
            usage,
            about,
            ruling: false,
        }
    }

    pub(crate) const fn ruling(usage: &'static str, about: &'static str) -> Self {
        Self {
            usage,
            about,
            ruling: true,
        }
    }

    pub(crate) fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// Asks for one argument, given the ones before it.
pub(crate) type Argument<G> = fn(&G, &Tables, Args) -> Ask;

/// When an action works: the test, and the words that finish "it works ...".
pub(crate) struct Moment<G>(pub fn(&G) -> bool, pub &'static str);

impl<G> Moment<G> {
    pub(crate) const ALWAYS: Self = Self(|_| true, "at any prompt");
}

pub(crate) struct Action<G: 'static> {
    pub verb: Verb,
    pub works: Moment<G>,
    pub arguments: &'static [Argument<G>],
    pub run: fn(&mut G, &Tables, &mut Args, &mut Log) -> Result,
}

/// One argument of a command, put as a question.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Ask {
    pub question: String,
    pub choices: Vec<Choice>,
    /// Whether text that is none of the choices also serves.
    pub typed: bool,
    /// For a list of choices, which are in it now.
    pub ticked: Option<Vec<usize>>,
}

impl Ask {
    pub(crate) fn pick(
        question: impl Into<String>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self {
            question: question.into(),
            choices: choices.into_iter().collect(),
            typed: false,
            ticked: None,
        }
    }

    pub(crate) fn text(question: impl Into<String>) -> Self {
        Self::pick(question, []).or_typed()
    }

    pub(crate) fn or_typed(self) -> Self {
        Self {
            typed: true,
            ..self
        }
    }
}
