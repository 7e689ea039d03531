//! Where a link points, and what it is called.

use std::path::Path;

use super::format::Format;
use crate::tables::passage::{Address, slug};

/// The heading that a link names, or else its note.
pub(super) fn label_of(target: &str) -> String {
    let (note, part) = split_target(target);
    let is_id = target.contains('^') && !note.is_empty();
    if part.is_empty() || is_id { note } else { part }.to_owned()
}

fn split_target(target: &str) -> (&str, &str) {
    let (path, parts) = target.split_once(['#', '^']).unwrap_or((target, ""));
    let file = path
        .trim()
        .trim_end_matches('/')
        .rsplit('/')
        .next()
        .unwrap_or(path);
    let note = match Format::named(Path::new(file)) {
        Some(_) => file.rsplit_once('.').map_or(file, |(stem, _)| stem),
        None => file,
    };
    (
        note,
        parts.rsplit(['#', '^']).next().unwrap_or(parts).trim(),
    )
}

pub(super) fn address(target: &str) -> Address {
    let (note, part) = split_target(target);
    let named = |name| Some(slug(name)).filter(|slug| !slug.is_empty());
    Address {
        note: named(note),
        part: named(part),
    }
}

pub(super) fn url_address(url: &str) -> Address {
    if url.contains("://") {
        Address::default()
    } else {
        address(&url.replace("%20", " "))
    }
}
