//! A roll's label, and whatever in it looks as if it were meant to change the roll.

use super::{
    pool::{
        COMPARES_TOTAL, starts_comparison, starts_die, starts_modifier, starts_pool, starts_stage,
    },
    rule::read_keep,
};
use crate::{
    dice::limits,
    text::{misread::Parsed, scanner::Scanner},
};

/// Words that speak of the dice wherever they stand.
const WORDS_OF_RULE: &str = "adv advantage dis disadv disadvantage highest lowest higher lower \
    reroll rerolls rerolled rerolling re-roll re-rolls re-rolled re-rolling \
    explode explodes exploding compound compounding penetrating open-ended \
    half halve halved double doubled twice maximised maximized";

/// Words that do so only before a number: `keep 3`, but not `keep watch`.
const WORDS_BEFORE_A_NUMBER: &str = "keep keeping drop dropping best worst top \
    min max minimum maximum plus minus add subtract times x k kh kl dh dl ro rr cs";

const PHRASES_OF_RULE: &str = "round up,rounded up,rounding up,best of,worst of,\
    divide by,divided by,multiply by,multiplied by";

pub(super) fn read_label(after_dice: Scanner<'_>) -> Parsed<&str> {
    let mut label = after_dice.past_spaces();
    if !label.take("#")
        && !label.rest().is_empty()
        && let Some(reason) = objection_to_label(label, label.at > after_dice.at)
    {
        return Err(label.fault_ahead(reason));
    }
    let words = label.rest().trim();
    if words.chars().count() > limits::LABEL_CHARS {
        let reason = format!("A label is limited to {} characters.", limits::LABEL_CHARS);
        return Err(label.fault_ahead(reason));
    }
    Ok(words)
}

/// A slip in the notation must not pass for a label.
fn objection_to_label(label: Scanner, follows_space: bool) -> Option<String> {
    let reason = if starts_comparison(label) || starts_stage(label) {
        return Some(format!(
            "Successes are counted on dice, not after arithmetic. {COMPARES_TOTAL}"
        ));
    } else if starts_die(label) || label.sees_digit() || label.past("(").is_some() {
        "An operator is missing before this. If it is a label, put # in front."
    } else if starts_modifier(label) {
        "This belongs straight after its dice, as in 4d6kh3+1. If it is a label, put # in front."
    } else if label.past_word("up").is_some() {
        "This belongs straight after a division, as in d20/2 up. If it is a label, put # in front."
    } else if label.past(")").is_some() {
        "This bracket was never opened."
    } else if follows_space && label.sees(char::is_alphabetic) {
        return None;
    } else {
        "This is not dice notation. Try 3d6+2, or put # in front of a label."
    };
    Some(reason.to_owned())
}

/// The dice, signed numbers, stages and words of rule in a label.
pub(in crate::dice) fn unapplied_in(label: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut scanner = Scanner::new(label);
    while let Some(next) = scanner.rest().chars().next() {
        let start = scanner;
        if let Some(after) = past_rule(start) {
            scanner = after;
            found.push(scanner.since(start));
        } else if scanner.sees_digit() {
            // The signs in `rooms 1-3` and `1/2 way` belong to the numbers.
            while !scanner.take_digits().is_empty() && (scanner.take_minus() || scanner.take("/")) {
            }
        } else if scanner.take_letters().is_empty() {
            scanner.at += next.len_utf8();
        } else {
            // `R2D2` has no die in it.
            scanner = past_alphanumerics(scanner);
        }
    }
    found
}

fn past_rule(start: Scanner) -> Option<Scanner> {
    if start.sees(char::is_whitespace) {
        return None;
    }
    if starts_pool(start) {
        let mut after = past_alphanumerics(start);
        after.take("%");
        return Some(after);
    }
    let mut ahead = start;
    if !ahead.take_digits().is_empty() {
        let after = ahead.past("+")?;
        return Some(
            past_amount(after)
                .filter(|_| after.sees_digit())
                .unwrap_or(after),
        );
    }
    let phrase = PHRASES_OF_RULE
        .split(',')
        .find_map(|phrase| start.past_any(&[phrase]));
    if let Some(after) = phrase.or_else(|| read_keep(start).map(|(_, after)| after)) {
        return Some(after);
    }
    if ahead.take("+") {
        // `+ STR` is a modifier too.
        let modifier = ahead.past_spaces();
        return modifier
            .sees(char::is_alphanumeric)
            .then(|| past_alphanumerics(modifier));
    }
    if ahead.take_minus() || ["*", "×", "/", "÷"].iter().any(|sign| ahead.take(sign)) {
        return past_amount(ahead);
    }
    while starts_comparison(ahead) {
        ahead.at += ahead.rest().chars().next()?.len_utf8();
    }
    if ahead.at > start.at {
        return past_amount(ahead);
    }
    let word = ahead.take_letters();
    let is_among = |words: &str| words.split(' ').any(|own| own.eq_ignore_ascii_case(word));
    if is_among(WORDS_OF_RULE) {
        Some(ahead)
    } else if is_among(WORDS_BEFORE_A_NUMBER) {
        past_amount(ahead)
    } else {
        None
    }
}

/// Past a number or dice, but not the `2nd` of `Grik - 2nd attack`.
fn past_amount(scanner: Scanner) -> Option<Scanner> {
    let mut ahead = scanner.past_spaces();
    let is_amount = starts_pool(ahead)
        || (!ahead.take_digits().is_empty() && ahead.past_any(&["st", "nd", "rd", "th"]).is_none());
    is_amount.then(|| past_alphanumerics(ahead))
}

fn past_alphanumerics(mut scanner: Scanner) -> Scanner {
    let rest = scanner.rest();
    scanner.at += rest.len() - rest.trim_start_matches(char::is_alphanumeric).len();
    scanner
}
