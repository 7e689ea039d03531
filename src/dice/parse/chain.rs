//! A wargame's chain with its stages named: `3+ to hit, 4+ to wound, save 5+, ward 4+`.

use super::{number::read_number, pool::read_stages, worded::ends_clause};
use crate::{
    dice::{
        pool::{Pool, Stage},
        term::Total,
    },
    text::{misread::Parsed, scanner::Scanner},
};

const HITS: [&str; 6] = ["hit", "hits", "hitting", "wound", "wounds", "wounding"];
/// Where one name starts another, the longer comes first.
const SAVES: [&str; 13] = [
    "armour save",
    "armor save",
    "ward save",
    "save",
    "saves on",
    "saving",
    "saved",
    "ward",
    "wards on",
    "regeneration",
    "regen",
    "feel no pain",
    "fnp",
];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// `4+`
    Target(Total),
    HitName,
    SaveName,
    /// A comma, `then` or `and`.
    Break,
}

/// Falls back on the plain notation where the words make no chain.
pub(super) fn read_named_stages(scanner: &mut Scanner, pool: &mut Pool) -> Parsed<()> {
    let (parts, after) = read_parts(*scanner);
    let stages = stages_of(&parts).unwrap_or_default();
    let is_chain = match (&stages[..], parts.last()) {
        ([], _) => false,
        // `3+ 4+ save the king`
        (_, Some(Part::SaveName)) if !ends_clause(after) => false,
        // `d20 to hit 15+` and `2d6 to hit 5+` speak of the total, and `10d6 4+ save` counts saves.
        ([_], last) => pool.count > 2 && matches!(last, Some(Part::Target(_))),
        _ => true,
    };
    if !is_chain {
        return read_stages(scanner, pool);
    }
    pool.stages.extend(stages);
    *scanner = after;
    Ok(())
}

fn read_parts(mut scanner: Scanner) -> (Vec<Part>, Scanner) {
    let mut parts = Vec::new();
    let (mut whole, mut end) = (0, scanner);
    while let Some((part, after)) = next_part(scanner) {
        parts.push(part);
        scanner = after;
        if part != Part::Break {
            (whole, end) = (parts.len(), after);
        }
    }
    parts.truncate(whole);
    (parts, end)
}

fn next_part(scanner: Scanner) -> Option<(Part, Scanner)> {
    let mut ahead = scanner.past_spaces();
    if ahead.take(",") || ahead.take_any(&["then", "and"]) {
        return Some((Part::Break, ahead));
    }
    if let Some(least) = read_number(&mut ahead).ok()? {
        return Some((Part::Target(least), ahead.past("+")?));
    }
    ahead.take_any(&["to"]);
    let name = if ahead.take_any(&HITS) {
        Part::HitName
    } else if ahead.take_any(&SAVES) {
        Part::SaveName
    } else {
        return None;
    };
    ahead.take_any(&["on"]);
    Some((name, ahead))
}

/// Names stand before their targets or after. Going from the end, each takes the target after it
/// if that is free, and else the one before. `None` if a name has neither, or a save comes early.
fn stages_of(parts: &[Part]) -> Option<Vec<Stage>> {
    let mut stages = Vec::new();
    let mut rest = parts;
    loop {
        let (name, least, before) = match *rest {
            [] => break,
            [ref before @ .., Part::Break] => {
                rest = before;
                continue;
            }
            [
                ref before @ ..,
                name @ (Part::HitName | Part::SaveName),
                Part::Target(least),
            ]
            | [
                ref before @ ..,
                Part::Target(least),
                name @ (Part::HitName | Part::SaveName),
            ] => (name, least, before),
            [ref before @ .., Part::Target(least)] => (Part::HitName, least, before),
            _ => return None,
        };
        stages.push(match name {
            Part::SaveName => Stage::Save(least),
            _ => Stage::Hit(least),
        });
        rest = before;
    }
    stages.reverse();
    let is_save = |stage: &Stage| matches!(stage, Stage::Save(_));
    stages.is_sorted_by_key(is_save).then_some(stages)
}
