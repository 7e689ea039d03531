//! A whole number in notation.

use crate::{
    dice::{limits, term::Total},
    text::{misread::Parsed, scanner::Scanner},
};

pub(super) const NUMBER_TOO_LARGE: &str = "A number is limited to a thousand million.";

/// `None` if no digit comes next.
pub(super) fn read_number(scanner: &mut Scanner) -> Parsed<Option<Total>> {
    let start = scanner.at;
    let digits = scanner.take_digits();
    match digits.parse() {
        Ok(number @ ..=limits::MAGNITUDE) => Ok(Some(number)),
        _ if digits.is_empty() => Ok(None),
        _ => Err(scanner.fault_since(start, NUMBER_TOO_LARGE)),
    }
}
