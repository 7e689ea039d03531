//! Finding dice in a sentence.

use super::{
    expression::Dice,
    parse::{open_extreme, read_notation, starts_comparison, starts_pool},
};
use crate::text::scanner::Scanner;

/// More than anyone writes in a sentence, and it keeps the search linear.
const LONGEST_NOTATION: usize = 60;

/// The `2d6+1` of "A d4 of them take 2d6+1 damage."
pub(crate) fn last_dice_in(sentence: &str) -> Option<Dice> {
    let mut last = None;
    let mut rest = sentence;
    while let Some(next) = rest.chars().next() {
        rest = if let Some((length, dice)) = leading_dice(rest) {
            last = Some(dice);
            &rest[length..]
        } else if next.is_alphanumeric() {
            rest.trim_start_matches(char::is_alphanumeric)
        } else {
            &rest[next.len_utf8()..]
        };
    }
    last
}

/// The longest notation that a text begins with, and its length in bytes.
pub(crate) fn leading_dice(text: &str) -> Option<(usize, Dice)> {
    let start = Scanner::new(text.trim_start_matches('('));
    if !starts_pool(start) && open_extreme(start).is_none() {
        return None;
    }
    let mut ends = Vec::new();
    let letters = text.char_indices().chain([(text.len(), ' ')]);
    for (at, letter) in letters.take(LONGEST_NOTATION) {
        let before = &text[..at];
        let is_exclamation = before.ends_with('!') && !before.ends_with("!!");
        if !letter.is_alphanumeric() && !is_exclamation && !goes_on_as_number(&text[at..]) {
            ends.push(at);
        }
        // In `1d6 = 4` and `d20 >= 15`, the sign speaks of the total.
        if letter == ' ' && starts_comparison(Scanner::new(&text[at..]).past_spaces()) {
            break;
        }
    }
    ends.into_iter().rev().find_map(|end| {
        let term = read_notation(&text[..end]).ok()?;
        let has_target = term
            .opponents()
            .is_some_and(|[_, second]| second.constant().is_some());
        if has_target || term.constant().is_some() {
            return None;
        }
        Some((end, Dice::new(term).ok()?))
    })
}

/// `1.5` and `10 000` are not to be cut short.
fn goes_on_as_number(rest: &str) -> bool {
    let has_more_digits = |digits: &str| digits.starts_with(|next: char| next.is_ascii_digit());
    rest.starts_with(" 000") || rest.strip_prefix(['.', ',']).is_some_and(has_more_digits)
}
