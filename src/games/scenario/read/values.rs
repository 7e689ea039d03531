//! A code span that is no directive: `it`, a column of words, or a sum.

use super::{
    cursor::{SpanCursor, near_spelling},
    names::{Meaning, after_phrase},
    opener::Opener,
    reach::Use,
};
use crate::{
    games::scenario::{board::Kind, script::Fragment},
    text::{
        misread::{Excerpt, Misread, Parsed},
        phrase,
    },
};

pub(super) fn value(cursor: &mut SpanCursor) -> Parsed<Fragment> {
    let text = cursor.rest;
    if text.eq_ignore_ascii_case("it") {
        cursor.uses_hand(Use::FigureOrSide, Excerpt::all(text))?;
        cursor.rest = "";
        return Ok(Fragment::It);
    }
    if let Some((name, "")) = cursor.lexicon.leading(text)
        && let Meaning::Word(kind, column) = name.meaning
    {
        let need = if kind == Kind::Side {
            Use::FigureOrSide
        } else {
            Use::Figure
        };
        cursor.uses_hand(need, Excerpt::all(text))?;
        cursor.rest = "";
        return Ok(Fragment::Word(kind, column));
    }
    let misread = match cursor.sum() {
        Ok(amount) => return Ok(Fragment::Value(amount, text.into())),
        Err(misread) => misread,
    };
    let begins_as_sum = misread.at.from_end < text.len()
        || !text.starts_with(char::is_alphabetic)
        || cursor.lexicon.leading(text).is_some()
        || ["it", "its"]
            .iter()
            .any(|word| after_phrase(text, word).is_some());
    if begins_as_sum {
        return Err(misread);
    }
    let mut of_frostgrave = ["attack", "shot", "encounter", "initiative"].into_iter();
    if let Some(word) = of_frostgrave.find(|word| after_phrase(text, word).is_some()) {
        let reason = format!("`{word}` needs `plays-on: frostgrave` in the file's front matter.");
        return Err(Misread::new(Excerpt::all(text), reason));
    }
    let names = cursor.lexicon.spellings(|_| true);
    let whole_name = near_spelling(text, &names).is_some_and(|(typed, _)| typed == text);
    let (typed, advice) = match Opener::meant(text, cursor.lexicon).filter(|_| !whole_name) {
        Some((opener, typed)) => (typed, format!("Did you mean `{}`?", <&str>::from(opener))),
        None if near_spelling(text, &names).is_some() => return Err(misread),
        None => match near_spelling(text, &["turn", "it"]) {
            Some((typed, word)) => (typed, format!("Did you mean `{word}`?")),
            None => (text, "Words for the GM need no backticks.".to_owned()),
        },
    };
    let reason = format!(
        "`{}` is neither a value nor a directive. {advice}",
        phrase::brief(text)
    );
    Err(Misread::new(
        Excerpt::between(text, &text[typed.len()..]),
        reason,
    ))
}
