//! A percentile range as people write it, and as spreadsheets spoil it.

use crate::dice::Face;

const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '−', '~'];
const MONTHS: [&str; 17] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mai",
    "okt", "dez", "mär", "mrz",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Span {
    pub low: Face,
    pub high: Face,
    /// Written as one number.
    pub single: bool,
}

/// `00` is 100, and so is the `0` that a spreadsheet makes of it.
fn leading_face(text: &str) -> Option<(Face, &str)> {
    let (digits, rest) = text.split_at(
        text.find(|c: char| !c.is_ascii_digit())
            .unwrap_or(text.len()),
    );
    let face = digits.parse().ok().filter(|_| digits.len() <= 3)?;
    let decimals = rest
        .strip_prefix(['.', ','])
        .filter(|decimals| decimals.starts_with('0'));
    let rest = decimals
        .map(|zeros| zeros.trim_start_matches('0'))
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.starts_with('.'))
        .unwrap_or(rest);
    Some((if face == 0 { 100 } else { face }, rest))
}

/// The range that a text begins with, and what follows it.
pub(crate) fn leading(text: &str) -> Option<(Span, &str)> {
    // An apostrophe or ="..." is how a spreadsheet is told to keep a range as text.
    let (low, rest) = leading_face(text.trim_start_matches(['\'', '=', '"']))?;
    let gap = rest.trim_start();
    let link = gap
        .strip_prefix(DASHES)
        .map(|more| more.trim_start_matches(DASHES))
        .or_else(|| gap.strip_prefix("to "));
    Some(
        match link.and_then(|high| leading_face(high.trim_start())) {
            Some((high, rest)) => (
                Span {
                    low,
                    high,
                    single: false,
                },
                rest,
            ),
            None => (
                Span {
                    low,
                    high: low,
                    single: true,
                },
                rest,
            ),
        },
    )
}

/// A cell that is a range and nothing else.
pub(crate) fn whole(cell: &str) -> Option<Span> {
    leading(cell)
        .filter(|(_, rest)| rest.trim_end_matches(['"', '%', '.']).is_empty())
        .map(|(span, _)| span)
}

/// A line of running text that starts with a range: the range, and the name.
pub(crate) fn row(line: &str) -> Option<(Span, &str)> {
    let (span, rest) = leading(line)?;
    let leaders = |c: char| c.is_whitespace() || DASHES.contains(&c) || ".:)…%".contains(c);
    // "1st level" is not a row, but a PDF may lose the space in "31-55Sleep".
    let is_row = rest.is_empty()
        || rest.starts_with(leaders)
        || (!span.single && rest.starts_with(char::is_alphabetic));
    (is_row && !is_date(line.split(' ').next().unwrap_or(line)))
        .then(|| (span, rest.trim_start_matches(leaders)))
}

/// "5-Jan", "Nov-30", "1/5/2026", "2026-01-05", or a date's serial number.
pub(crate) fn is_date(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let parts: Vec<_> = cell
        .split(|c: char| !c.is_alphanumeric())
        .filter(|part| !part.is_empty())
        .collect();
    let numbers = parts
        .iter()
        .filter(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
        .count();
    let is_month =
        |part: &&str| part.len() <= 4 && MONTHS.iter().any(|month| part.starts_with(month));
    match (parts.len() - numbers, numbers) {
        (1, 1 | 2) if parts.iter().any(is_month) => true,
        (0, 1) => cell.len() == 5 && parts[0].len() == 5,
        (0, 2) => cell.contains('/'),
        (0 | 1, 3..) => {
            cell.starts_with(|c: char| c.is_ascii_digit())
                && (numbers == parts.len() || cell.contains(':'))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_way_of_writing_a_range() {
        for (cell, low, high) in [
            ("96-00", 96, 100),
            ("00", 100, 100),
            ("96-100", 96, 100),
            ("01 – 05", 1, 5),
            ("6—10", 6, 10),
            ("6 to 10", 6, 10),
            ("'01-05", 1, 5),
            ("=\"01-05\"", 1, 5),
            ("42", 42, 42),
            ("42.0", 42, 42),
        ] {
            assert_eq!(
                whole(cell).map(|span| (span.low, span.high)),
                Some((low, high)),
                "{cell}"
            );
        }
    }

    #[test]
    fn a_date_is_never_a_range() {
        for cell in [
            "5-Jan",
            "Nov-30",
            "05. Jan",
            "1/5",
            "1/5/2026",
            "2026-01-05",
            "01.05.2026",
            "2026-01-05 00:00:00",
            "46027",
        ] {
            assert!(is_date(cell) && whole(cell).is_none(), "{cell}");
        }
        assert!(!is_date("01-05") && !is_date("Maze") && !is_date("Marsh 2"));
    }
}
