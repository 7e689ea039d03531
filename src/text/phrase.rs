//! Small pieces of English.

use std::fmt::Display;

fn list(items: impl IntoIterator<Item = impl Display>, last_link: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_link} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

pub(crate) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// A list with commas, or "none".
pub(crate) fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    Some(joined(items, ", "))
        .filter(|list| !list.is_empty())
        .unwrap_or_else(|| "none".into())
}

/// "1 wound", "2 wounds".
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// A length as a tape measure shows it: to a tenth, unless that would make it nothing.
pub(crate) fn measure(length: f64) -> String {
    let scale = if length.abs() < 0.1 { 100.0 } else { 10.0 };
    ((length * scale).round() / scale + 0.0).to_string()
}

/// A chance that never rounds to certainty or to nothing.
pub(crate) fn percent(p: f64) -> String {
    match p * 100.0 {
        percent if percent <= 0.0 => "0%".into(),
        percent if percent < 0.05 => "<0.1%".into(),
        percent if (99.95..99.999_99).contains(&percent) => ">99.9%".into(),
        percent => format!("{}%", (percent * 10.0).round() / 10.0),
    }
}

/// Ascending numbers as runs: "1-4, 7".
pub(crate) fn runs<N: Copy + Into<i64>>(numbers: &[N]) -> String {
    let numbers: Vec<i64> = numbers.iter().map(|&number| number.into()).collect();
    let run = |run: &[i64]| match run {
        [first, .., last] if *first < 0 => format!("{first} to {last}"),
        [first, .., last] => format!("{first}-{last}"),
        single => joined(single, ""),
    };
    joined(numbers.chunk_by(|a, b| a + 1 == *b).map(run), ", ")
}

/// The start of a text that may be too long to repeat in a message.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// With a full stop, unless it ends a sentence already.
pub(crate) fn sentence(text: &str) -> String {
    if text.ends_with(['.', '?', '!']) {
        text.to_owned()
    } else {
        format!("{text}.")
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_a_person_would_write_them() {
        assert_eq!(
            [7.0, 21.46, 0.03, -0.001].map(measure),
            ["7", "21.5", "0.03", "0"]
        );
        assert_eq!(
            [0.0, 1e-9, 0.35, 0.9999, 1.0].map(percent),
            ["0%", "<0.1%", "35%", ">99.9%", "100%"]
        );
        assert_eq!(runs(&[1, 2, 3, 7, 9, 10]), "1-3, 7, 9-10");
    }
}
