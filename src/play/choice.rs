//! One of several things to choose from.

use crate::text::args;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Choice {
    pub name: String,
    pub note: String,
    /// How it is typed, for completion.
    pub words: String,
    /// Whether the screen lists it. A line may name it anyway, and be told why not.
    pub offered: bool,
    /// Whether it starts out selected, or ticked.
    pub preferred: bool,
    /// The digit that picks it, where that is not its place in the list.
    pub number: Option<usize>,
}

impl Choice {
    pub(crate) fn new(name: impl ToString) -> Self {
        let name = name.to_string();
        Self {
            words: args::argument(&name),
            name,
            note: String::new(),
            offered: true,
            preferred: false,
            number: None,
        }
    }

    pub(crate) fn note(self, note: impl ToString) -> Self {
        Self {
            note: note.to_string(),
            ..self
        }
    }

    pub(crate) fn words(self, words: impl ToString) -> Self {
        Self {
            words: words.to_string(),
            ..self
        }
    }

    pub(crate) fn offered_if(self, offered: bool) -> Self {
        Self { offered, ..self }
    }

    pub(crate) fn preferred_if(self, preferred: bool) -> Self {
        Self { preferred, ..self }
    }

    pub(crate) fn numbered(self, number: usize) -> Self {
        Self {
            number: Some(number),
            ..self
        }
    }
}

impl AsRef<str> for Choice {
    fn as_ref(&self) -> &str {
        &self.name
    }
}
