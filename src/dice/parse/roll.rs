//! A whole roll as it is typed: dice and arithmetic, and then perhaps a label.

use super::{
    arithmetic::{Dialect, Position, read_arithmetic},
    pool::{
        COMPARES_TOTAL, Setting, read_pool, starts_comparison, starts_die, starts_modifier,
        starts_stage, too_many_dice,
    },
    scanner::{Misread, Parsed, Scanner},
};
use crate::dice::{
    bounds::Bounds,
    limits,
    pool::{Pool, REAL_DICE},
    term::{Operator, Term, Total},
};

struct RollDialect {
    dice: u32,
    /// Dice made from a scenario's sum may divide by 0, which gives 0 there.
    may_divide_by_zero: bool,
}

impl Dialect for RollDialect {
    type Leaf = Pool;
    const HAS_NAMES: bool = false;

    fn leaf(&mut self, scanner: &mut Scanner, position: Position) -> Parsed<Option<Pool>> {
        let start = scanner.at;
        let setting = match position {
            Position::Opening => Setting::OpeningRoll,
            Position::AfterArithmetic => Setting::LaterInRoll,
        };
        let pool = read_pool(scanner, setting)?;
        self.dice += pool.as_ref().map_or(0, |pool| pool.count);
        if self.dice > limits::DICE {
            return Err(scanner.fault_since(start, too_many_dice()));
        }
        Ok(pool)
    }

    fn objection_to_divisor(&self, divisor: &Term<Pool>) -> Option<&'static str> {
        let reaches_zero = !self.may_divide_by_zero && Bounds::of(divisor)?.contains(0);
        reaches_zero.then_some("A divisor must stay above 0, or below it.")
    }

    fn missing(&self, scanner: Scanner) -> Misread {
        scanner.fault_ahead(match scanner.rest() {
            "" => "Dice or a number are missing. Try 3d6+2 or d%.",
            _ => "This is neither dice nor a number. Try 3d6+2 or d%.",
        })
    }
}

/// The dice and their label, which may be empty.
pub(in crate::dice) fn read_typed(text: &str) -> Parsed<(Term<Pool>, &str)> {
    let mut scanner = Scanner::new(text).past_spaces();
    let start = scanner.at;
    let term = read_roll(&mut scanner, false)?;
    if let Some(reason) = mistaken_range(&term) {
        return Err(scanner.fault_since(start, reason));
    }
    Ok((term, read_label(scanner)?))
}

/// Dice as the program wrote them down.
pub(in crate::dice) fn read_saved(text: &str) -> Parsed<Term<Pool>> {
    let mut scanner = Scanner::new(text);
    let term = read_roll(&mut scanner, true)?;
    match scanner.rest() {
        "" => Ok(term),
        _ => Err(scanner.fault_ahead("This is not dice.")),
    }
}

fn read_roll(scanner: &mut Scanner, may_divide_by_zero: bool) -> Parsed<Term<Pool>> {
    let mut dialect = RollDialect {
        dice: 0,
        may_divide_by_zero,
    };
    read_arithmetic(scanner, &mut dialect)
}

fn read_label(after_dice: Scanner<'_>) -> Parsed<&str> {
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

/// Old books write 2d6 as `2-12`, and nobody asks a dice roller for -10.
fn mistaken_range(term: &Term<Pool>) -> Option<String> {
    let Term::Run(first, rest) = term else {
        return None;
    };
    match (&**first, &rest[..]) {
        (&Term::Number(low @ 0..), &[(Operator::Subtract, Term::Number(high))]) if low < high => {
            Some(match dice_spanning(low, high) {
                Some(dice) => format!("This looks like a range: did you mean {dice}?"),
                None => "This looks like a range. Write the dice that give it.".to_owned(),
            })
        }
        _ => None,
    }
}

/// Real dice if they fit, and else one die with a modifier.
fn dice_spanning(low: Total, high: Total) -> Option<String> {
    let fits = |count: Total| (1..=Total::from(limits::DICE)).contains(&count);
    if let Some(sides) = REAL_DICE
        .map(Total::from)
        .into_iter()
        .find(|sides| low * sides == high && fits(low))
    {
        return Some(format!("{low}d{sides}"));
    }
    let sides = high - low + 1;
    match low - 1 {
        _ if sides > Total::from(limits::SIDES) => None,
        0 => Some(format!("1d{sides}")),
        modifier => Some(format!("1d{sides}{modifier:+}")),
    }
}
