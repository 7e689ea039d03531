//! Files that people bring and that no game reads: what each seems to be, and what to do instead.

use crate::{games::GameKind, play::Brought, text::phrase};

/// Keys that are all at the top of such a file, and the advice.
const KNOWN: [(&[&str], &str); 5] = [
    (
        &["results", "formula"],
        "it seems to be a Foundry VTT roll table; `tableside tables add` takes it as it is",
    ),
    (
        &["roster"],
        "it seems to be a New Recruit list in JSON; export it as .ros or .rosz instead",
    ),
    (&["game", "army"], OLD_WORLD_BUILDER),
    (&["characters", "core"], OLD_WORLD_BUILDER),
    (
        &["spells"],
        "it seems to be a spell table for the data folder; copy it to spells/level-N.json there",
    ),
];

const OLD_WORLD_BUILDER: &str = "it seems to be an Old World Builder list, which can't be read; \
    type the units into the set-up form, or bring a .ros or .rosz roster";

pub(super) fn what_it_seems(file: &Brought) -> String {
    let Brought::Json { keys, .. } = file else {
        return "no game reads this kind of file".into();
    };
    let has = |wanted: &&str| keys.iter().any(|key| key == wanted);
    if let Some((_, advice)) = KNOWN.iter().find(|(signs, _)| signs.iter().all(has)) {
        return (*advice).into();
    }
    let ours = GameKind::ALL
        .iter()
        .map(|kind| format!("`{}`", kind.about().setup_key));
    format!(
        "it is no player's file that tableside knows, and has no {} (a set-up)",
        phrase::or(ours)
    )
}
