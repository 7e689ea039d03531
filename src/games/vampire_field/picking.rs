//! Asking which figure, or which of its spells, an action is for.

use super::{Figure, FigureId, VampireField};
use crate::{
    play::{Asked, Choice, Interview, Seat},
    refusal::require,
};

pub(super) const A_FIGURE: &str = "a figure in this game";

pub(super) fn entries(
    game: &VampireField,
    fits: impl Fn(FigureId, &Figure) -> bool,
) -> Vec<(Choice, FigureId)> {
    let mut entries = Vec::new();
    for (id, figure) in game.figures() {
        let mut choice = Choice::new(&figure.name).offered_if(fits(id, figure));
        if id.apprentice {
            choice.note = format!("{}'s apprentice", game.name(id.seat));
        }
        entries.push((choice, id));
    }
    entries
}

pub(super) fn figure(
    game: &VampireField,
    ask: &mut Interview,
    question: &str,
    fits: impl Fn(&Figure) -> bool,
) -> Asked<FigureId> {
    ask.pick(question, A_FIGURE, entries(game, |_, figure| fits(figure)))
}

pub(super) fn wizard(
    game: &VampireField,
    ask: &mut Interview,
    question: &str,
    besides: Option<Seat>,
) -> Asked<Seat> {
    let id = ask.pick(
        question,
        A_FIGURE,
        entries(game, |id, _| !id.apprentice && Some(id.seat) != besides),
    )?;
    require!(
        !id.apprentice,
        "That is {}'s apprentice, and this is for wizards only.",
        game.name(id.seat)
    );
    Ok(id.seat)
}

/// Like `pick`, but the longest name wins: Will Power before Will.
pub(super) fn longest<T>(
    ask: &mut Interview,
    question: &str,
    what: &str,
    mut entries: Vec<(Choice, T)>,
) -> Asked<T> {
    let names: Vec<_> = entries.iter().map(|(choice, _)| choice).collect();
    match ask.words().and_then(|words| words.long_name(&names)) {
        Some(index) => Ok(entries.swap_remove(index).1),
        None => ask.pick(question, what, entries),
    }
}
