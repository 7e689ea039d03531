//! The file's own names, and the words of the language.

use std::{collections::BTreeMap, ops::Range};

use crate::{
    dice::Dice,
    games::scenario::{
        board::{FigureTag, Kind, Store},
        definition::Language,
    },
    text::{Text, matching, phrase, scanner::Scanner},
};

/// No counter, number or tag may be called one of these. A word that a later release adds must
/// not join them: a file's own names win over it.
pub(crate) const RESERVED_WORDS: [&str; 43] = [
    "add", "and", "ask", "choose", "count", "do", "draw", "each", "else", "end", "even", "figure",
    "for", "from", "highest", "if", "in", "it", "its", "lowest", "mod", "not", "or", "other",
    "out", "pick", "repeat", "roll", "set", "spawn", "tag", "take", "to", "turn", "turns", "untag",
    "up", "wait", "which", "while", "who", "with", "x",
];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Meaning {
    Stored(Store),
    Tag(FigureTag),
    Word(Kind, usize),
    Let(usize),
}

impl Meaning {
    pub(super) fn noun(&self) -> &'static str {
        match self {
            Self::Stored(Store::Counter(_)) => "a counter",
            Self::Stored(Store::Column(_)) => "a figure's number",
            Self::Stored(Store::SideColumn(_)) => "a side's number",
            Self::Tag(_) => "a tag",
            Self::Word(..) => "a column of words",
            Self::Let(_) => "a number from `let`",
        }
    }
}

#[derive(Debug)]
pub(super) struct OwnName {
    pub spelling: Text,
    pub meaning: Meaning,
    pub hidden: bool,
}

#[derive(Debug)]
pub(super) struct Lexicon {
    /// By their folded spellings.
    names: BTreeMap<String, OwnName>,
    pub language: Language,
    pub has_sides: bool,
    /// Whether the file plays on Frostgrave.
    pub has_system: bool,
}

impl Lexicon {
    pub(super) fn new(language: Language) -> Self {
        let out = FigureTag::out();
        let folded = out.to_string();
        let name = OwnName {
            spelling: folded.as_str().into(),
            meaning: Meaning::Tag(out),
            hidden: false,
        };
        Self {
            names: BTreeMap::from([(folded, name)]),
            language,
            has_sides: false,
            has_system: false,
        }
    }

    /// A tag may be declared again and again. The error is a sentence for the author.
    pub(super) fn declare(&mut self, name: &Marked, meaning: Meaning) -> Result<(), String> {
        let (spelling, noun) = (&name.name, meaning.noun());
        let folded = matching::fold(spelling);
        let shown = phrase::brief(spelling);
        let reserved =
            || format!("`{shown}` is reserved as a word of the language, so it can't name {noun}.");
        if let Some(known) = self.names.get_mut(&folded) {
            if known.meaning == meaning {
                known.hidden |= name.hidden;
                return Ok(());
            } else if RESERVED_WORDS.contains(&&*folded) {
                return Err(reserved());
            }
            return Err(format!("`{shown}` is {} already.", known.meaning.noun()));
        }
        if folded.is_empty() {
            return Err(format!("{} needs a name.", phrase::capitalised(noun)));
        }
        if folded.chars().count() > crate::limits::NAME_CHARS {
            return Err(format!(
                "A name has at most {} letters.",
                crate::limits::NAME_CHARS
            ));
        }
        if RESERVED_WORDS.contains(&&*folded) {
            return Err(reserved());
        }
        if Dice::is_spelt_by(&folded) || folded.parse::<f64>().is_ok_and(f64::is_finite) {
            return Err(format!(
                "`{shown}` reads as dice or a number, so it can't name {noun}."
            ));
        }
        self.insert(name, meaning);
        Ok(())
    }

    pub(super) fn insert(&mut self, name: &Marked, meaning: Meaning) {
        let own = OwnName {
            spelling: name.name.clone(),
            meaning,
            hidden: name.hidden,
        };
        self.names.insert(matching::fold(&name.name), own);
    }

    pub(super) fn let_in_if_reserved(&mut self, name: &Marked, meaning: Meaning) -> bool {
        let folded = matching::fold(&name.name);
        let is_let_in = RESERVED_WORDS.contains(&&*folded) && !self.names.contains_key(&folded);
        if is_let_in {
            self.insert(name, meaning);
        }
        is_let_in
    }

    /// The longest name that a text begins with, and what follows it.
    pub(super) fn leading<'n, 't>(&'n self, text: &'t str) -> Option<(&'n OwnName, &'t str)> {
        let mut longest = None;
        for (at, letter) in text.char_indices() {
            let (words, rest) = text.split_at(at + letter.len_utf8());
            let runs_on = letter.is_alphanumeric() && rest.starts_with(char::is_alphanumeric);
            if runs_on || letter.is_whitespace() {
                continue;
            }
            let words = matching::fold(words);
            match self.names.range(words.clone()..).next() {
                Some((folded, name)) if *folded == words => longest = Some((name, rest)),
                Some((folded, _)) if folded.starts_with(&words) => {}
                _ => break,
            }
        }
        longest
    }

    pub(super) fn spellings(&self, wanted: impl Fn(&Meaning) -> bool) -> Vec<&str> {
        let names = self.names.values().filter(|name| wanted(&name.meaning));
        names.map(|name| &*name.spelling).collect()
    }
}

/// What follows a sign or words of the language at the start of a text, if they end where a word
/// does.
pub(super) fn after_phrase<'t>(text: &'t str, phrase: &str) -> Option<&'t str> {
    let mut place = Scanner::new(text);
    for word in phrase.split(' ') {
        place = place.past_spaces().past(word)?;
        if word.ends_with(char::is_alphanumeric) && place.sees(char::is_alphanumeric) {
            return None;
        }
    }
    Some(place.rest())
}

/// What stands before and after the first place where a text has these words, whole.
pub(super) fn split_at_word<'t>(text: &'t str, words: &str) -> Option<(&'t str, &'t str)> {
    let (lower, words) = (text.to_ascii_lowercase(), words.to_ascii_lowercase());
    lower.match_indices(&words).find_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + words.len()..]);
        let runs_on =
            before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
        (!runs_on).then_some((before, after))
    })
}

/// A name less its `(kept)` and `(hidden)`.
#[derive(Debug, Default)]
pub(super) struct Marked {
    pub name: Text,
    pub kept: bool,
    pub hidden: bool,
}

impl Marked {
    pub(super) fn read(written: &str) -> Self {
        let mut marked = Self::default();
        let mut name = written.trim();
        while let Some(bracket) = last_bracket(name) {
            let inside = name[bracket.start + 1..bracket.end - 1].to_lowercase();
            let marks: Vec<&str> = inside.split(',').map(str::trim).collect();
            if !marks.iter().all(|mark| ["kept", "hidden"].contains(mark)) {
                break;
            }
            marked.kept |= marks.contains(&"kept");
            marked.hidden |= marks.contains(&"hidden");
            name = name[..bracket.start].trim_end();
        }
        Self {
            name: name.into(),
            ..marked
        }
    }

    /// The mark that a bracket still in the name is probably a slip for.
    pub(super) fn misspelt_mark(&self) -> Option<&'static str> {
        matching::nearest(
            &self.name[last_bracket(&self.name)?],
            &["(kept)", "(hidden)"],
        )
    }
}

fn last_bracket(name: &str) -> Option<Range<usize>> {
    name.strip_suffix(')')?
        .rfind('(')
        .map(|open| open..name.len())
}
