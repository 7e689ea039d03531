//! The GM's actions on Frostgrave: the system's, and then those that the scenario has a use for.

use std::convert::identity;

use crate::{
    games::scenario::{
        actions::ScenarioAction,
        board::{Holder, Kind, Store},
        game::{ScenarioGame, SharedScenario},
        interviews::{holder, tally},
        limits,
        machine::Awaited,
        offers::{END, EVENTS, ScenarioOffer, TAGGING, TALLY, WAITING},
        script::Directive,
    },
    play::{Asked, Choice, Interview, Moment, Offer, Offers, Verb},
    systems::frostgrave::{self, Frostgrave},
};

/// The system casts with `c`.
const COUNTERS: &[ScenarioOffer] = &[Offer {
    verb: TALLY.key('#', "counter"),
    works: WAITING,
    ask: tally,
}];

const NUMBERS: &[ScenarioOffer] = &[Offer {
    verb: Verb::ruling(
        "number NAME COLUMN N",
        "correct one of the scenario's own numbers",
    )
    .key('M', "")
    .yielding(),
    works: Moment::ALWAYS,
    ask: number,
}];

pub(in crate::games::scenario) fn offers<'a>(
    game: &'a ScenarioGame,
    system: &'a Frostgrave,
    scenario: &'a SharedScenario,
) -> Option<Offers<'a, ScenarioAction>> {
    let moment = match game.machine.awaited {
        Awaited::Players => frostgrave::Moment::Playing,
        Awaited::Nothing => frostgrave::Moment::Over,
        _ => frostgrave::Moment::Busy,
    };
    let of_system = system.offers(scenario.source.rulebook.as_ref()?, moment);
    let mut offers = Offers::of(&[], game, scenario).join(of_system, ScenarioAction::System);
    let tags = |own: &Directive| matches!(own, Directive::Tag(_) | Directive::Untag(_));
    let has_own_numbers = !own_numbers(scenario, Kind::Figure).is_empty()
        || !own_numbers(scenario, Kind::Side).is_empty();
    for (table, is_used) in [
        (END, true),
        (EVENTS, !scenario.events().is_empty()),
        (COUNTERS, !scenario.counters.is_empty()),
        (
            TAGGING,
            scenario.directives().any(tags) || !scenario.start.figures.is_empty(),
        ),
        (NUMBERS, has_own_numbers),
    ] {
        if is_used {
            offers = offers.join(Offers::of(table, game, scenario), identity);
        }
    }
    Some(offers)
}

fn own_numbers(scenario: &SharedScenario, kind: Kind) -> Vec<(Choice, Store)> {
    let mut entries = Vec::new();
    for (column, register) in scenario.columns(kind).numbers.iter().enumerate() {
        if !register.is_system {
            let choice =
                Choice::new(&register.name).offered_if(!register.hidden || scenario.has_secrets);
            entries.push((choice, Store::column(kind, column)));
        }
    }
    entries
}

/// A warband goes by its wizard's name, so any of its figures stands for it.
fn number(
    game: &ScenarioGame,
    scenario: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let holder: Holder = holder(game, ask, "Whose number?", |_| true)?;
    let mut entries = own_numbers(scenario, Kind::Figure);
    if game.machine.board.profile(holder).side.is_some() {
        entries.extend(own_numbers(scenario, Kind::Side));
    }
    let store = ask.pick(
        "Which number?",
        "one of the scenario's own numbers",
        entries,
    )?;
    let value = ask.whole(
        "What is it now?",
        "the number",
        -limits::NUMBER..=limits::NUMBER,
    )?;
    Ok(ScenarioAction::Number(holder, store, value))
}
