//! The god that a typed name speaks of.

use super::Mark;
use crate::text::matching;

const GOD_WORDS: [(Mark, &[&str]); 4] = [
    (Mark::Slaanesh, &["slaanesh", "slaaneshi"]),
    (Mark::Nurgle, &["nurgle", "nurglite"]),
    (Mark::Khorne, &["khorne", "khornate"]),
    (Mark::Tzeentch, &["tzeentch", "tzeentchian"]),
];

/// The first god in a name, and the name's other words.
pub(super) fn split(name: &str) -> Option<(Mark, String)> {
    let mut words: Vec<_> = name.split_whitespace().collect();
    let (place, mark) = (0..words.len()).find_map(|place| Some((place, god(words[place])?)))?;
    words.remove(place);
    Some((mark, words.join(" ")))
}

/// Sees past punctuation, as in "Nurgle's" or "(Khorne)".
fn god(word: &str) -> Option<Mark> {
    for part in word.split(|letter: char| !letter.is_alphanumeric()) {
        for (mark, words) in GOD_WORDS {
            if matching::exact(part, words).is_some() {
                return Some(mark);
            }
        }
    }
    None
}
