//! Spells' names match without regard to spaces, hyphens or a closing "Spell".

use crate::{
    refusal::{Refusal, Result},
    text::matching,
};

fn squeezed(name: &str) -> String {
    let spaced = matching::fold(&name.replace(['-', '‐', '‑', '–'], " "));
    let stem = spaced.strip_suffix(" spell").unwrap_or(&spaced);
    stem.replace(' ', "")
}

/// The name that `typed` spells in full. An exact spelling wins.
pub(crate) fn find(typed: &str, names: &[impl AsRef<str>]) -> Option<usize> {
    matching::exact(typed, names).or_else(|| {
        let wanted = squeezed(typed);
        names
            .iter()
            .position(|name| squeezed(name.as_ref()) == wanted)
    })
}

/// The one name that `typed` spells or begins. `what` completes "X is not ...".
pub(crate) fn pick(typed: &str, names: &[impl AsRef<str>], what: &str) -> Result<usize> {
    if let Some(index) = find(typed, names) {
        return Ok(index);
    }
    let picked = matching::pick(typed, names, what);
    if let Err(Refusal::Unknown { .. }) = picked {
        let squeezed_names: Vec<_> = names.iter().map(|name| squeezed(name.as_ref())).collect();
        if let [only] = matching::candidates(&squeezed(typed), &squeezed_names)[..] {
            return Ok(only);
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 5] = [
        "Fire Ball",
        "Haste Spell",
        "Anti-Magic Shell",
        "Web",
        "Web Spell",
    ];

    #[test]
    fn spaces_hyphens_and_a_closing_spell_are_ignored() {
        for (typed, index) in [("fireball", 0), ("Fire-Ball spell", 0), ("Haste", 1)] {
            assert_eq!(find(typed, &NAMES), Some(index), "{typed}");
        }
        assert_eq!(find("Fire", &NAMES), None);
        assert_eq!(pick("antimagic", &NAMES, "a spell"), Ok(2));
    }

    #[test]
    fn an_exact_spelling_wins() {
        assert_eq!(find("web spell", &NAMES), Some(4));
    }
}
