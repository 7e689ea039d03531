//! Whether a table's ranges cover each total of its dice once.

use std::fmt;

use super::span::{Open, Span};
use crate::dice::Total;

/// An author's slip. Rows are given by their index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RangeFault {
    Gap {
        span: Span,
        after: Option<usize>,
    },
    Overlap {
        span: Span,
        first: usize,
        second: usize,
    },
    Backwards {
        span: Span,
        row: usize,
    },
}

/// `totals` are the runs that the dice can give, from the lowest up.
pub(super) fn faults(spans: &[Span], totals: &[Span]) -> Vec<RangeFault> {
    let mut rows: Vec<_> = spans.iter().copied().enumerate().collect();
    rows.sort_by_key(|(_, span)| span.low);

    let mut faults = Vec::new();
    // The row that reaches highest of those so far.
    let mut top: Option<(usize, Span)> = None;
    for (row, span) in rows {
        if span.low > span.high {
            faults.push(RangeFault::Backwards { span, row });
            continue;
        }
        if let Some((other, reach)) = top
            && span.low <= reach.high
        {
            faults.push(RangeFault::Overlap {
                span: Span::new(span.low, span.high.min(reach.high)),
                first: other.min(row),
                second: other.max(row),
            });
        } else if span.open != Some(Open::Below)
            && let Some(gap) = gap(top, span.low - 1, totals)
        {
            faults.push(gap);
        }
        if top.is_none_or(|(_, reach)| span.high > reach.high) {
            top = Some((row, span));
        }
    }
    if let Some(gap) = gap(top, Total::MAX, totals) {
        faults.push(gap);
    }
    faults
}

/// What the dice can give above the row `below`, as far as `high`.
fn gap(below: Option<(usize, Span)>, high: Total, totals: &[Span]) -> Option<RangeFault> {
    let low = match below {
        Some((_, reach)) if reach.open == Some(Open::Above) => return None,
        Some((_, reach)) => reach.high + 1,
        None => Total::MIN,
    };
    let from = totals.partition_point(|run| run.high < low);
    let missed = totals.get(from..totals.partition_point(|run| run.low <= high))?;
    let span = Span::new(missed.first()?.low.max(low), missed.last()?.high.min(high));
    let after = below.map(|(row, _)| row);
    (span.low <= span.high).then_some(RangeFault::Gap { span, after })
}

impl fmt::Display for RangeFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gap { span, .. } => write!(f, "a gap: no row covers {span}"),
            Self::Overlap {
                span,
                first,
                second,
            } => {
                let (first, second) = (first + 1, second + 1);
                write!(f, "an overlap: rows {first} and {second} both cover {span}")
            }
            Self::Backwards { span, row } => write!(f, "row {}: {span} runs backwards", row + 1),
        }
    }
}
