//! A whole roll as it is typed: dice and arithmetic, and then perhaps a label.

use super::{
    arithmetic::{Dialect, Position, read_arithmetic},
    label::read_label,
    pool::{Setting, read_pool, too_many_dice},
    worded::read_worded,
};
use crate::{
    dice::{
        bounds::Bounds,
        limits,
        pool::{Pool, REAL_DICE},
        term::{Operator, Term, Total},
    },
    text::{
        misread::{Misread, Parsed},
        scanner::Scanner,
    },
};

#[derive(Default)]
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
        let pool = read_pool(scanner, setting_at(position))?;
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

pub(super) fn setting_at(position: Position) -> Setting {
    match position {
        Position::Opening => Setting::OpeningRoll,
        Position::AfterArithmetic => Setting::LaterInRoll,
    }
}

/// A roll as it was understood.
pub(in crate::dice) struct TypedRoll {
    pub term: Term<Pool>,
    /// Empty if it has none.
    pub label: String,
    /// Whether some of the term was said in words, or stood among them.
    pub is_worded: bool,
}

/// What follows the notation is a label, unless all of it reads as more of the roll.
pub(in crate::dice) fn read_typed(text: &str) -> Parsed<TypedRoll> {
    let mut scanner = Scanner::new(text).past_spaces();
    let start = scanner.at;
    let term = read_arithmetic(&mut scanner, &mut RollDialect::default());
    if let Some(reason) = term.as_ref().ok().and_then(mistaken_range) {
        return Err(scanner.fault_since(start, reason));
    }
    let plain = term.and_then(|term| {
        Ok(TypedRoll {
            term,
            label: read_label(scanner)?.to_owned(),
            is_worded: false,
        })
    });
    if plain.as_ref().is_ok_and(|plain| plain.label.is_empty()) {
        return plain;
    }
    match (read_worded(text), plain) {
        (Some(worded), Ok(plain)) if worded.term == plain.term => Ok(plain),
        (Some(worded), _) => Ok(worded),
        (None, plain) => plain,
    }
}

/// Dice as the program wrote them down.
pub(in crate::dice) fn read_saved(text: &str) -> Parsed<Term<Pool>> {
    let dialect = RollDialect {
        may_divide_by_zero: true,
        ..RollDialect::default()
    };
    read_whole(text, dialect)
}

/// A text that is notation and nothing else.
pub(in crate::dice) fn read_notation(text: &str) -> Parsed<Term<Pool>> {
    read_whole(text, RollDialect::default())
}

fn read_whole(text: &str, mut dialect: RollDialect) -> Parsed<Term<Pool>> {
    let mut scanner = Scanner::new(text);
    let mut term = read_arithmetic(&mut scanner, &mut dialect)?;
    if scanner.take(" vs ") {
        term = term.versus(read_arithmetic(&mut scanner, &mut dialect)?);
    }
    match scanner.rest() {
        "" => Ok(term),
        _ => Err(scanner.fault_ahead("This is not dice.")),
    }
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
