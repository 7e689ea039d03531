//! Warbands and the post-game, in any game of Frostgrave.

mod ending;
mod warbands;

pub(super) use self::{ending::draw as draw_ending, warbands::draw as draw_figures};
use super::view::View;
use crate::{
    play::Asks,
    systems::frostgrave::{Frostgrave, Rulebook},
    tui::{dialog::Reader, intent::ShowIntent, shortcut::Shortcut, widget::Paragraph},
};

pub(super) fn shortcuts(game: &Frostgrave, tables: &Rulebook, view: &View) -> Vec<Shortcut> {
    if view.prompt.asks == Asks::Nothing {
        return ending::shortcuts(game, tables, view.viewport);
    }
    if game.has_ended() || game.creatures().all(|(_, creature)| creature.out) {
        return Vec::new();
    }
    let about = "the order in which creatures act, and what they do";
    let hint = if game.is_busy() { "" } else { "creatures" };
    vec![Shortcut::new('O', about, ShowIntent::Page).hint(hint)]
}

pub(super) fn page(game: &Frostgrave, tables: &Rulebook) -> Reader {
    let paragraphs = Paragraph::of_sections(game.creature_phase(tables));
    Reader::new("The creatures' phase", paragraphs)
}
