//! What a table's ranges say about its dice.

use super::span::{Open, Span, power_of_ten_from};
use crate::{
    dice::{Dice, Total},
    refusal::{Result, refusal},
};

const REAL_SIDES: [Total; 7] = [4, 6, 8, 10, 12, 20, 100];

/// Whether dice that follow from a table's rows are ones that people own.
pub(crate) fn is_real(dice: &Dice) -> bool {
    dice.lowest() > 1 || REAL_SIDES.contains(&dice.highest())
}

/// A lone `00` or `0` is the die's top face, unless the table starts or counts down to it.
pub(super) fn settle_zero(spans: &mut [Span]) {
    let zero = Span::new(0, 0);
    let Some(at) = spans.iter().position(|&span| span == zero) else {
        return;
    };
    let counts_down = at > 1 && spans.is_sorted_by(|a, b| a.low > b.low);
    let Span { low, high, .. } = extent(spans);
    if at > 0 && !counts_down && low == 0 {
        let top = power_of_ten_from(high);
        spans[at] = Span::new(top, top);
    }
}

/// From the lowest number in the ranges to the highest.
pub(super) fn extent(spans: &[Span]) -> Span {
    let low = spans.iter().map(|span| span.low).min();
    let high = spans.iter().map(|span| span.high).max();
    Span::new(low.unwrap_or(0), high.unwrap_or(0))
}

pub(super) fn dice(stated: Option<Dice>, spans: &[Span]) -> Result<Dice> {
    let whole = extent(spans);
    let digits = digit_dice(spans);
    let notation = match (stated, digits) {
        // Authors head a d66 table `2d6`, `d6 d6` or `1d66`.
        (Some(stated), Some(digits)) if stated.highest() < whole.low.max(19) => digits.into(),
        (Some(stated), Some(digits)) if stated.highest() == 66 => digits.into(),
        (Some(stated), None) if stated.highest() == 66 && whole == Span::new(1, 66) => {
            return Ok(Dice::die(66));
        }
        (Some(stated), _) => return Ok(stated),
        (None, Some(digits)) => digits.into(),
        (None, None) => plain_dice(spans).ok_or_else(|| {
            refusal!("no dice give {whole}; name them at the top of the column, as in d20")
        })?,
    };
    notation.parse()
}

fn digit_dice(spans: &[Span]) -> Option<&'static str> {
    let is_faces = |total: Total| {
        total
            .to_string()
            .bytes()
            .all(|d| (b'1'..=b'6').contains(&d))
    };
    let notation = match extent(spans) {
        Span {
            low: 11,
            high: 21..=66,
            ..
        } => "d66",
        Span {
            low: 111,
            high: 211..=666,
            ..
        } => "d666",
        _ => return None,
    };
    let fits = |span: &Span| is_faces(span.low) && is_faces(span.high);
    spans.iter().all(fits).then_some(notation)
}

fn plain_dice(spans: &[Span]) -> Option<String> {
    let Span { low, high, .. } = extent(spans);
    let is_open = |open| spans.iter().any(|span| span.open == Some(open));
    let (below, above) = (is_open(Open::Below), is_open(Open::Above));
    let real_die = || REAL_SIDES.into_iter().find(|&sides| sides >= high);
    let (count, sides) = match (low, high) {
        (2, 12) => (2, 6),
        (3, 18) => (3, 6),
        (2..=6, _) if below && above && low + high == 14 => (2, 6),
        (6, 10) if below && above => (2, 6),
        (..=1, _) if above => (1, real_die().unwrap_or(high)),
        _ if below => (1, real_die().unwrap_or(high)),
        (0, 9 | 99 | 999 | 9_999) => (1, high + 1),
        (1, _) => (1, high),
        (2..=10, _) if high % low == 0 && REAL_SIDES.contains(&(high / low)) => (low, high / low),
        _ => return None,
    };
    Some(format!("{count}d{sides}"))
}
