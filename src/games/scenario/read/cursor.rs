//! A place in a code span, with all that the span has used so far.

use super::{
    findings::nearest,
    names::{Lexicon, Meaning, OwnName, after_phrase},
    reach::Use,
};
use crate::{
    games::scenario::definition::Language,
    text::{
        matching,
        misread::{Excerpt, Misread, Parsed},
        phrase,
    },
};

/// The most words that are taken together when looking for a near spelling.
const NAME_WORDS: usize = 4;

/// `text` begins with something that should be `wanted`, which is one of `names`.
pub(super) fn unknown(text: &str, wanted: &str, names: &[&str]) -> Misread {
    let text = text.trim_start();
    let (typed, advice) = match near_spelling(text, names) {
        Some((typed, name)) => (typed, format!(" Did you mean `{name}`?")),
        None => (first_word(text), String::new()),
    };
    let reason = match typed {
        "" => format!("{} is missing here.", phrase::capitalised(wanted)),
        typed => format!("`{typed}` is not {wanted}.{advice}"),
    };
    Misread::new(Excerpt::between(text, &text[typed.len()..]), reason)
}

/// A run of letters and digits, or else one sign.
fn first_word(text: &str) -> &str {
    match text.find(|c: char| !c.is_alphanumeric()) {
        Some(0) => &text[..text.ceil_char_boundary(1)],
        Some(end) => &text[..end],
        None => text,
    }
}

/// The first words of a text that are nearly one of `names`, and that name. More words win.
pub(super) fn near_spelling<'t, 'n>(
    text: &'t str,
    names: &[&'n str],
) -> Option<(&'t str, &'n str)> {
    let ends = text
        .match_indices(|c: char| !c.is_alphanumeric())
        .map(|(end, _)| end);
    let starts = ends
        .chain([text.len()])
        .take(NAME_WORDS)
        .map(|end| text[..end].trim_end());
    let mut best = None;
    let mut fewest_slips = usize::MAX;
    for typed in starts.filter(|typed| typed.ends_with(char::is_alphanumeric)) {
        let Some(index) = nearest(typed, names).and_then(|near| matching::exact(near, names))
        else {
            continue;
        };
        let name = names[index];
        let slips = strsim::damerau_levenshtein(&matching::fold(typed), &matching::fold(name));
        if (1..=fewest_slips).contains(&slips) && slips < name.chars().count() {
            (best, fewest_slips) = (Some((typed, name)), slips);
        }
    }
    best
}

/// Reads a span from left to right. It is copied to look ahead.
#[derive(Clone, Copy)]
pub(super) struct SpanCursor<'a> {
    pub lexicon: &'a Lexicon,
    pub rest: &'a str,
    /// How many groups the place is inside.
    pub groups: usize,
    /// How many brackets and `not`s of a test it is inside.
    pub depth: usize,
    /// The most that is needed of what the step has at hand, and the first thing to need it.
    pub needs: Option<(Use, Excerpt)>,
    /// The same, of what it had at hand before its latest group.
    pub needs_before: Option<(Use, Excerpt)>,
    /// Whether the step has had a group before this span.
    pub is_after_group: bool,
    /// Whether the innermost group is one of sides.
    pub is_among_sides: bool,
    /// The names from `let` that reach here. `None` is all.
    pub lets: Option<&'a [usize]>,
    pub names_hidden: bool,
    /// Whether the group being read has named `out`.
    pub names_out: bool,
    /// The last of the file's own names. It may be the start of a longer one that is misspelt.
    last_name: Option<(&'a OwnName, Excerpt)>,
}

impl<'a> SpanCursor<'a> {
    pub(super) fn new(text: &'a str, lexicon: &'a Lexicon) -> Self {
        Self {
            lexicon,
            rest: text,
            groups: 0,
            depth: 0,
            needs: None,
            needs_before: None,
            is_after_group: true,
            is_among_sides: false,
            lets: None,
            names_hidden: false,
            names_out: false,
            last_name: None,
        }
    }

    /// Reads on in another text that ends as this one does.
    pub(super) fn read_as<T>(
        &mut self,
        text: &str,
        read: impl FnOnce(&mut SpanCursor) -> Parsed<T>,
    ) -> Parsed<T> {
        let mut cursor = SpanCursor {
            rest: text,
            ..*self
        };
        let value = read(&mut cursor)?;
        let start = self.rest.len().saturating_sub(cursor.rest.len());
        (self.needs, self.needs_before) = (cursor.needs, cursor.needs_before);
        self.names_hidden = cursor.names_hidden;
        self.rest = &self.rest[start..];
        Ok(value)
    }

    /// As [`take_unless_named`](Self::take_unless_named), for words that language 1 lacks.
    pub(super) fn take_later_word(&mut self, words: &str) -> bool {
        self.lexicon.language != Language::One && self.take_unless_named(words)
    }

    /// Takes words of the language or a sign, if they come next.
    pub(super) fn take(&mut self, words: &str) -> bool {
        let after = after_phrase(self.rest, words);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// As [`take`](Self::take), where one of the file's own names may stand instead, and wins.
    pub(super) fn take_unless_named(&mut self, words: &str) -> bool {
        let Some(after) = after_phrase(self.rest, words) else {
            return false;
        };
        let named = self.lexicon.leading(self.rest);
        named.is_none_or(|(_, rest)| after.len() < rest.len()) && self.take(words)
    }

    pub(super) fn expect(&mut self, words: &str) -> Parsed<()> {
        if self.take(words) {
            return Ok(());
        }
        Err(self.unexpected(&format!("`{words}` belongs here.")))
    }

    pub(super) fn finish(&self) -> Parsed<()> {
        match self.rest.trim() {
            "" => Ok(()),
            rest => Err(self.unexpected(&format!("`{}` is not understood.", phrase::brief(rest)))),
        }
    }

    pub(super) fn unexpected(&self, reason: &str) -> Misread {
        let rest = self.rest.trim_start();
        if let Some(misread) = self.misspelt_longer_name() {
            return misread;
        }
        let links = [
            "to",
            "from",
            "and",
            "turns",
            "with highest",
            "with lowest",
            "even if out",
        ];
        match near_spelling(rest, &links) {
            Some((typed, link)) => {
                let at = Excerpt::between(rest, &rest[typed.len()..]);
                Misread::new(at, format!("{reason} Did you mean `{link}`?"))
            }
            None => Misread::new(Excerpt::all(rest), reason),
        }
    }

    /// In `Alarm bels`, `Alarm` may well be a name too.
    fn misspelt_longer_name(&self) -> Option<Misread> {
        let (name, at) = self.last_name?;
        let words = format!("{}{}", name.spelling, self.rest);
        let (typed, meant) = near_spelling(&words, &self.lexicon.spellings(|_| true))?;
        let more = typed.len().checked_sub(name.spelling.len())?;
        let is_just_before = at.from_end - at.length == self.rest.len();
        if !is_just_before || more == 0 || meant == &*name.spelling {
            return None;
        }
        let reason = format!("`{typed}` is not a known name. Did you mean `{meant}`?");
        Some(Misread::new(
            Excerpt {
                length: at.length + more,
                ..at
            },
            reason,
        ))
    }

    /// Takes the longest of the file's own names, if one comes next.
    pub(super) fn name(&mut self) -> Option<(&'a OwnName, Excerpt)> {
        let (name, rest) = self.lexicon.leading(self.rest)?;
        let at = Excerpt::between(self.rest, rest);
        self.rest = rest;
        self.last_name = Some((name, at));
        self.names_hidden |= name.hidden;
        Some((name, at))
    }

    /// Takes a name that `read` accepts. `wanted` says what kind that is.
    pub(super) fn name_of<T>(
        &mut self,
        wanted: &str,
        read: impl Fn(&Meaning) -> Option<T>,
    ) -> Parsed<(T, Excerpt)> {
        let Some((name, at)) = self.name() else {
            let names = self.lexicon.spellings(|meaning| read(meaning).is_some());
            return Err(unknown(self.rest, wanted, &names));
        };
        let (spelling, noun) = (&name.spelling, name.meaning.noun());
        let mismatch = || Misread::new(at, format!("`{spelling}` is {noun}, and not {wanted}."));
        Ok((read(&name.meaning).ok_or_else(mismatch)?, at))
    }

    /// Notes a use of what is at hand.
    pub(super) fn uses_hand(&mut self, need: Use, at: Excerpt) -> Parsed<()> {
        if self.groups == 0 {
            note(&mut self.needs, need, at);
        } else if self.is_among_sides && need == Use::Figure {
            return Err(Misread::new(
                at,
                "This belongs to a figure, and the group is one of sides.",
            ));
        }
        Ok(())
    }

    /// Notes a use, by `word`, of what was at hand before the innermost or the latest group.
    pub(super) fn uses_hand_before(&mut self, need: Use, at: Excerpt, word: &str) -> Parsed<()> {
        match self.groups {
            0 if self.is_after_group && self.lexicon.language != Language::One => {
                note(&mut self.needs_before, need, at);
            }
            0 => {
                let reason =
                    format!("`{word}` belongs in a group, such as `who ...`, or after one.");
                return Err(Misread::new(at, reason));
            }
            1 => note(&mut self.needs, need, at),
            _ => {}
        }
        Ok(())
    }
}

fn note(needs: &mut Option<(Use, Excerpt)>, need: Use, at: Excerpt) {
    if needs.is_none_or(|(known, _)| known < need) {
        *needs = Some((need, at));
    }
}
