//! A row's text: its words, its dice and its links.

use crate::{dice::Dice, text::Text};

/// Where a link points, as [`slug`]s. `[[Inn#^rumours]]` has both, and `[[Inn]]` only a note.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Address {
    pub note: Option<String>,
    pub part: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Part<Target> {
    Words(String),
    Dice { written: String, dice: Dice },
    Link { label: String, to: Target },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Passage<Target = Address>(Vec<Part<Target>>);

/// What is left of a name when two spellings of it are compared.
pub(super) fn slug(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

impl<Target> Part<Target> {
    pub(crate) fn written(&self) -> &str {
        match self {
            Self::Words(text) | Self::Dice { written: text, .. } => text,
            Self::Link { label, .. } => label,
        }
    }
}

impl<Target> Passage<Target> {
    pub(crate) fn parts(&self) -> &[Part<Target>] {
        &self.0
    }

    /// As its author wrote it, with nothing rolled.
    pub(crate) fn text(&self) -> Text {
        self.0.iter().map(Part::written).collect::<String>().into()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|part| part.written().trim().is_empty())
    }

    pub(super) fn links(&self) -> impl Iterator<Item = &Target> {
        self.0.iter().filter_map(|part| match part {
            Part::Link { to, .. } => Some(to),
            _ => None,
        })
    }

    pub(super) fn push(&mut self, part: Part<Target>) {
        match part {
            Part::Words(words) => self.push_words(&words),
            part => self.0.push(part),
        }
    }

    /// A run of spaces becomes one.
    pub(super) fn push_words(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        if !matches!(self.0.last(), Some(Part::Words(_))) {
            if self.0.is_empty() {
                // Most passages have no other part, and a file may hold very many.
                self.0.reserve_exact(1);
            }
            self.0.push(Part::Words(String::with_capacity(words.len())));
        }
        if let Some(Part::Words(text)) = self.0.last_mut() {
            for letter in words.chars() {
                if !letter.is_whitespace() {
                    text.push(letter);
                } else if !text.ends_with(' ') {
                    text.push(' ');
                }
            }
        }
    }

    /// Adds `more`, after `separator` if there is anything to separate.
    pub(super) fn append(&mut self, separator: &str, more: Self) {
        if !self.is_empty() && !more.is_empty() {
            self.push_words(separator);
        }
        for part in more.0 {
            self.push(part);
        }
    }

    /// The words before its first dice or link.
    pub(super) fn opening(&self) -> &str {
        match self.0.first() {
            Some(Part::Words(words)) => words,
            _ => "",
        }
    }

    /// With other words in place of its [`opening`](Self::opening).
    pub(super) fn reopened(mut self, opening: String) -> Self {
        match self.0.first_mut() {
            Some(Part::Words(_)) if opening.is_empty() => drop(self.0.remove(0)),
            Some(Part::Words(words)) => *words = opening,
            _ => {}
        }
        self
    }

    /// A link that `resolve` can't place becomes its label.
    pub(super) fn relinked<New>(
        self,
        mut resolve: impl FnMut(&Target) -> Option<New>,
    ) -> Passage<New> {
        let mut passage = Passage(Vec::new());
        for part in self.0 {
            passage.push(match part {
                Part::Words(words) => Part::Words(words),
                Part::Dice { written, dice } => Part::Dice { written, dice },
                Part::Link { label, to } => match resolve(&to) {
                    Some(to) => Part::Link { label, to },
                    None => Part::Words(label),
                },
            });
        }
        passage
    }
}
