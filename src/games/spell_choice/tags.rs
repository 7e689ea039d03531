//! What is present in an encounter, for the spells that need a target.

use super::{
    objection::OUTDOORS,
    tables::{Magic, SpellList},
};
use crate::{
    limits,
    play::{EntryKind, Log},
    refusal::{Result, require},
    text::{Text, matching, phrase},
};

pub(super) fn check_tags(tags: &[Text]) -> Result<Vec<Text>> {
    require!(
        tags.len() <= limits::TAGS,
        "At most {} things can be listed as present.",
        limits::TAGS
    );
    let mut checked = Vec::new();
    for tag in tags {
        if tag.is_empty() || matching::same(tag, "none") {
            continue;
        }
        require!(
            tag.chars().count() <= limits::NAME_CHARS,
            "A tag is limited to {} characters.",
            limits::NAME_CHARS
        );
        if matching::exact(tag, &checked).is_none() {
            checked.push(matching::fold(tag).into());
        }
    }
    Ok(checked)
}

/// What the spells in force need to be present.
pub(super) fn known_tags(tables: &Magic) -> Vec<Text> {
    let mut tags = Vec::new();
    for (_, spell) in tables.every_list().flat_map(SpellList::spells) {
        if let Some(need) = &spell.needs
            && !matching::same(need, OUTDOORS)
            && matching::exact(need, &tags).is_none()
        {
            tags.push(need.clone());
        }
    }
    tags
}

/// Each tag, or the known one that it begins.
pub(super) fn spelt_out(tags: &[Text], tables: &Magic) -> Vec<Text> {
    let known = known_tags(tables);
    let in_full = |tag: &Text| match matching::candidates(tag, &known)[..] {
        [only] => known[only].clone(),
        _ => tag.clone(),
    };
    tags.iter().map(in_full).collect()
}

pub(super) fn warn_of_idle_tags(present: &[Text], tables: &Magic, log: &mut Log) {
    let known = known_tags(tables);
    for tag in present
        .iter()
        .filter(|tag| matching::exact(tag, &known).is_none())
    {
        log.add(
            EntryKind::Warning,
            format!(
                "Listing \"{tag}\" changes nothing; spells look for {}.",
                phrase::or(&known)
            ),
        );
    }
}
