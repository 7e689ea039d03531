//! The words and values between two directives.

use crate::games::scenario::script::{Clause, Directive, Fragment};

/// What joins a sentence to the directive before it, and is no part of it.
const LEADING_MARKS: [char; 5] = [' ', ',', ';', ':', '.'];

#[derive(Default)]
pub(super) struct SentenceDraft(Vec<Fragment>);

impl SentenceDraft {
    pub(super) fn add_words(&mut self, words: &str) {
        let is_opening = self.0.is_empty() && !words.trim_start().starts_with("...");
        let words = if is_opening {
            words.trim_start_matches(LEADING_MARKS)
        } else {
            words
        };
        if !words.trim().is_empty() || !self.0.is_empty() {
            self.0.push(Fragment::Words(words.to_owned()));
        }
    }

    pub(super) fn add_value(&mut self, value: Fragment) {
        self.0.push(value);
    }

    /// `None` if there is nothing to say.
    pub(super) fn take(&mut self) -> Option<Clause> {
        let fragments = std::mem::take(&mut self.0);
        let mut written = String::new();
        for fragment in &fragments {
            written.push_str(match fragment {
                Fragment::Words(words) => words,
                Fragment::It => "[figure]",
                Fragment::Value(_, sum) => sum,
            });
        }
        let is_said = !fragments.is_empty();
        let directive = Directive::Say(fragments);
        is_said.then(|| Clause {
            directive,
            written: written.into(),
            secret: false,
        })
    }
}
