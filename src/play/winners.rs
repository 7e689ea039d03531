//! The GM's word on who won, in any game that has sides.

use super::{
    choice::Choice,
    interview::{Asked, Interview},
    log::{EntryKind, Log, Visibility},
    verb::Verb,
};
use crate::text::phrase;

pub(crate) const WINNER: Verb =
    Verb::ruling("winner NAME...|none", "say who has won; several draw")
        .key('*', "")
        .yielding();

/// The places of the winners among `sides`, in order. On the screen those of `now` start ticked.
pub(crate) fn ask(
    interview: &mut Interview,
    sides: &[impl AsRef<str>],
    now: &[usize],
) -> Asked<Vec<usize>> {
    let mut entries = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let choice = Choice::new(side.as_ref()).preferred_if(now.contains(&index));
        entries.push((choice, index));
    }
    let mut winners = interview.ticks("Who has won? Several are a draw.", entries, |words| {
        let mut named = Vec::new();
        if !words.none() {
            while !words.is_empty() {
                named.push(words.name(sides, "one of the sides")?);
            }
        }
        Ok(named)
    })?;
    winners.sort_unstable();
    winners.dedup();
    Ok(winners)
}

pub(crate) fn in_words(winners: &[impl AsRef<str>]) -> String {
    match winners {
        [] => "Nobody wins.".into(),
        [only] => format!("{} wins.", only.as_ref()),
        several => format!("{} draw.", phrase::and(several.iter().map(AsRef::as_ref))),
    }
}

/// With a headline, so that the players' screen leads with it.
pub(crate) fn tell(kind: EntryKind, winners: &[impl AsRef<str>], log: &mut Log) {
    let result = in_words(winners);
    log.add(kind, result.as_str())
        .seen(Visibility::Public)
        .headline(phrase::brief(&result));
}
