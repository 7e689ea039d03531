//! Asking which figure, or which warband, an action is for.

use crate::{
    play::{Argument, Asked, Choice, Interview, Seat},
    refusal::{refusal, require},
    systems::frostgrave::{Figure, FigureId, Frostgrave},
    text::args::Args,
};

pub(crate) const A_FIGURE: &str = "a figure in this game";

/// Every figure, of which those that `fit` are offered. In a game with soldiers or creatures,
/// the screen puts each one's number on the board before its name, as that is the quickest to type.
pub(crate) fn entries(
    game: &Frostgrave,
    ask: &Interview,
    fits: impl Fn(FigureId, &Figure) -> bool,
) -> Vec<(Choice, FigureId)> {
    let is_numbered = ask.is_on_screen() && game.has_rank_and_file();
    let (mut entries, mut numbers) = (Vec::new(), 1..);
    for (id, figure) in game.figures() {
        let number = (is_numbered && (id.seat().is_some() || !figure.out))
            .then(|| numbers.next())
            .flatten();
        let mut choice = match number {
            Some(number) => Choice::new(format!("{number} {}", figure.name)),
            None => Choice::new(&figure.name),
        };
        choice.note = match id {
            FigureId::Apprentice(seat) => format!("{}'s apprentice", game.name(seat)),
            FigureId::Soldier(seat, _) if !figure.name.starts_with(&**game.name(seat)) => {
                format!("{}'s {}", game.name(seat), figure.about_kind())
            }
            _ => String::new(),
        };
        entries.push((choice.offered_if(fits(id, figure)), id));
    }
    entries
}

/// The answer that picks a figure from such a list.
pub(crate) fn argument(game: &Frostgrave, id: FigureId) -> Argument {
    Argument::One(game.figures().take_while(|&(other, _)| other != id).count())
}

/// The last thing on its line.
pub(crate) fn figure(
    game: &Frostgrave,
    ask: &mut Interview,
    question: &str,
    fits: impl Fn(FigureId, &Figure) -> bool,
) -> Asked<FigureId> {
    let entries = entries(game, ask, fits);
    longest(ask, question, A_FIGURE, entries)
}

/// Like `pick`, but the longest name wins: Will Power before Will, and Ghoul 2 before Ghoul.
pub(crate) fn longest<T>(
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

/// The longest name that leaves a word after it: `Ghoul 2` hurts Ghoul, and `Ghoul 2 5` Ghoul 2.
pub(crate) fn leading<T>(
    ask: &mut Interview,
    question: &str,
    mut entries: Vec<(Choice, T)>,
) -> Asked<T> {
    let names: Vec<_> = entries.iter().map(|(choice, _)| choice).collect();
    if let Some(words) = ask.words()
        && let Some((head, _)) = words.rest().rsplit_once(' ')
        && let mut ahead = Args::new(head)
        && let Some(index) = ahead.long_name(&names)
    {
        let taken = head.trim_end().len() - ahead.rest().len();
        *words = Args::new(&words.rest()[taken..]);
        return Ok(entries.swap_remove(index).1);
    }
    ask.pick(question, A_FIGURE, entries)
}

/// By its wizard, or on a line by the apprentice too.
pub(crate) fn warband(game: &Frostgrave, ask: &mut Interview, question: &str) -> Asked<Seat> {
    let wizards = wizards(game, ask, None);
    let id = ask.pick(question, A_FIGURE, wizards)?;
    Ok(id
        .seat()
        .ok_or_else(|| refusal!("{} is in no warband.", game.figure(id).name))?)
}

pub(crate) fn wizard(
    game: &Frostgrave,
    ask: &mut Interview,
    question: &str,
    besides: Option<Seat>,
) -> Asked<Seat> {
    let wizards = wizards(game, ask, besides);
    let id = ask.pick(question, A_FIGURE, wizards)?;
    let seat = id.seat().unwrap_or_default();
    require!(
        id == FigureId::Wizard(seat),
        "That is {}'s apprentice, and this is for wizards only.",
        game.name(seat)
    );
    Ok(seat)
}

/// The answer that picks a warband or a wizard.
pub(crate) fn wizard_argument(game: &Frostgrave, seat: Seat) -> Argument {
    Argument::One(
        game.spellcasters()
            .take_while(|&(id, _)| id != FigureId::Wizard(seat))
            .count(),
    )
}

/// With the apprentices, who aren't offered.
fn wizards(game: &Frostgrave, ask: &Interview, besides: Option<Seat>) -> Vec<(Choice, FigureId)> {
    let is_offered = |id, _: &Figure| matches!(id, FigureId::Wizard(seat) if Some(seat) != besides);
    let mut entries = entries(game, ask, is_offered);
    entries.retain(|(_, id)| id.is_spellcaster());
    entries
}
