//! A key as it works now. One list of these feeds dispatch, the hint bar, the menu and help.

use std::borrow::Cow;

use super::{
    intent::Intent,
    keys::{Hint, Key, hint},
};
use crate::{
    refusal::{Refusal, Result},
    text::phrase,
};

pub(crate) struct Shortcut {
    /// The first is the one that hints show.
    pub keys: Vec<Key>,
    /// For the hint bar. Without one, it is kept to help and the menu.
    pub hint: Option<Hint>,
    /// Empty keeps it out of help and the menu, for all but the first of a run of like keys.
    pub about: Cow<'static, str>,
    /// What it does, or why it doesn't work now.
    pub intent: Result<Intent>,
}

impl Shortcut {
    pub(crate) fn new(
        key: impl Into<Key>,
        about: impl Into<Cow<'static, str>>,
        intent: impl Into<Intent>,
    ) -> Self {
        Self {
            keys: vec![key.into()],
            hint: None,
            about: about.into(),
            intent: Ok(intent.into()),
        }
    }

    pub(crate) fn or(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    /// An empty hint is none.
    pub(crate) fn hint(self, does: &str) -> Self {
        let keys = self.keys[0];
        self.hint_as(keys, does)
    }

    /// For a hint that stands for several keys, such as `1-9`.
    pub(crate) fn hint_as(self, keys: impl ToString, does: &str) -> Self {
        Self {
            hint: (!does.is_empty()).then(|| hint(keys, does)),
            ..self
        }
    }

    pub(crate) fn only_if(self, works: bool, why_not: impl FnOnce() -> Refusal) -> Self {
        if works {
            self
        } else {
            Self {
                intent: Err(why_not()),
                ..self
            }
        }
    }

    pub(crate) fn term(&self) -> (String, String) {
        (phrase::joined(&self.keys, " "), self.about.to_string())
    }
}

/// Where two have a key, the first that works gets it.
pub(crate) fn press(shortcuts: Vec<Shortcut>, key: Key) -> Result<Option<Intent>> {
    let mut refusal = None;
    for shortcut in shortcuts
        .into_iter()
        .filter(|shortcut| shortcut.keys.contains(&key))
    {
        match shortcut.intent {
            Ok(intent) => return Ok(Some(intent)),
            Err(why_not) => refusal = refusal.or(Some(why_not)),
        }
    }
    refusal.map_or(Ok(None), Err)
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}
