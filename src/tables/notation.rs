//! Finding dice among words: in a header, a title or a row.

use std::ops::Range;

use crate::dice::Dice;

/// More than any author writes, and it keeps the search linear.
const MOST_TERMS: usize = 8;
const SIGNS: [char; 8] = ['+', '-', '−', '–', 'x', 'X', '×', '*'];

/// The dice that a column's header names: `d20`, `dice: 1d%`, `Roll (2d6)`.
pub(crate) fn dice_in_header(header: &str) -> Option<Dice> {
    match header.trim() {
        "%" => Some(Dice::die(100)),
        header => first_dice(header).map(|(_, dice)| dice),
    }
}

/// The first dice in a text, and where they stand.
pub(super) fn first_dice(text: &str) -> Option<(Range<usize>, Dice)> {
    let mut in_word = false;
    for (at, letter) in text.char_indices() {
        if !in_word && let Some((length, dice)) = leading_dice(&text[at..]) {
            return Some((at..at + length, dice));
        }
        in_word = letter.is_alphanumeric();
    }
    None
}

/// The longest notation that a text begins with, and its length.
fn leading_dice(text: &str) -> Option<(usize, Dice)> {
    let mut rest = after_pool(text)?;
    let mut ends = vec![text.len() - rest.len()];
    while ends.len() < MOST_TERMS
        && let Some(term) = rest.trim_start().strip_prefix(SIGNS).map(str::trim_start)
        && let Some(after) = after_pool(term).or_else(|| after_amount(term))
    {
        rest = after;
        ends.push(text.len() - rest.len());
    }
    ends.into_iter().rev().find_map(|end| {
        let dice = text[..end].replace(',', "").parse().ok()?;
        ends_cleanly(&text[end..]).then_some((end, dice))
    })
}

/// A unit may touch the dice, as in `2d6gp`, but `d20srd` is a word and `d6s` a plural.
fn ends_cleanly(rest: &str) -> bool {
    let touching = rest.chars().take_while(|c| c.is_alphanumeric()).take(3);
    let touching = touching.collect::<String>().to_lowercase();
    [
        "", "p", "gp", "sp", "cp", "pp", "ep", "gc", "ft", "m", "hp", "xp",
    ]
    .contains(&&*touching)
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

fn after_number(text: &str) -> Option<&str> {
    Some(after_digits(text)).filter(|rest| rest.len() < text.len())
}

/// `10`, or `1,000`.
fn after_amount(text: &str) -> Option<&str> {
    let mut rest = after_number(text)?;
    while let Some(after) = rest.strip_prefix(',').map(after_digits)
        && rest.len() - after.len() == ",000".len()
    {
        rest = after;
    }
    Some(rest)
}

/// `2d6`, `d%`, `4dF`, `4d6kh3`.
fn after_pool(text: &str) -> Option<&str> {
    let sides = after_digits(text).strip_prefix(['d', 'D', 'W', 'w'])?;
    let counted = text.starts_with(|c: char| c.is_ascii_digit());
    let rest = match sides.strip_prefix(['%', 'F']) {
        Some(_) if sides.starts_with('F') && !counted => return None,
        Some(rest) => rest,
        None => after_number(sides)?,
    };
    let kept = ["kh", "kl", "dh", "dl", "k"]
        .iter()
        .find_map(|keep| rest.strip_prefix(keep));
    Some(kept.map_or(rest, after_digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_dice_among_words() {
        for (text, found) in [
            ("2d4 wolves", Some("2d4")),
            ("Roll (1d%)", Some("1d%")),
            ("d6 x 10p", Some("d6 x 10")),
            ("1d6 × 1,000 gp, 2 gems", Some("1d6 × 1,000")),
            ("d12 + d8", Some("d12 + d8")),
            ("2d6+CHA", Some("2d6")),
            ("1d4 xorns", Some("1d4")),
            ("take 4d6kh3!", Some("4d6kh3")),
            ("R2D2 on d20srd, a wand 6 feet long", None),
        ] {
            assert_eq!(first_dice(text).map(|(at, _)| &text[at]), found, "{text}");
        }
    }
}
