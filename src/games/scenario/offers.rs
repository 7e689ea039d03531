//! How the GM calls for each action: its word, its key and when it works.

use std::convert::identity;

use super::{
    actions::ScenarioAction,
    board::{Kind, Profile},
    game::{ScenarioGame, SharedScenario},
    interviews::{discard, event, figure, form, holder, set, tag, tally, untag, winner},
    machine::Awaited,
    setup::ProfileSetup,
};
use crate::play::{
    Moment, Offer, Offers, Verb,
    form::{self},
    winners,
};

pub(super) type ScenarioOffer = Offer<ScenarioGame, SharedScenario, ScenarioAction>;

pub(super) const WAITING: Moment<ScenarioGame> =
    Moment(ScenarioGame::is_waiting, "while the players play");
const BETWEEN_QUESTIONS: Moment<ScenarioGame> = Moment(
    |game| game.is_waiting() || game.machine.awaited == Awaited::Nothing,
    "while the players play, and once the game is over",
);

pub(super) const TALLY: Verb = Verb::tally("tally COUNTER N", "add to a counter");

/// Those of a scenario that plays on no system.
pub(super) fn offers<'a>(
    game: &'a ScenarioGame,
    scenario: &'a SharedScenario,
) -> Offers<'a, ScenarioAction> {
    let mut offers = Offers::of(EVENTS, game, scenario);
    for table in [COUNTERS, TAGGING, COMING_AND_GOING, END, SHEETS] {
        offers = offers.join(Offers::of(table, game, scenario), identity);
    }
    offers
}

pub(super) const EVENTS: &[ScenarioOffer] = &[Offer {
    verb: EVENT,
    works: WAITING,
    ask: event,
}];

const COUNTERS: &[ScenarioOffer] = &[Offer {
    verb: TALLY.key('c', "counter"),
    works: WAITING,
    ask: tally,
}];

pub(super) const TAGGING: &[ScenarioOffer] = &[
    Offer {
        verb: Verb::action("tag NAME TAG", "mark a figure").key('g', "tag"),
        works: WAITING,
        ask: tag,
    },
    Offer {
        verb: Verb::action("untag NAME TAG", "take a mark off a figure").key('G', ""),
        works: WAITING,
        ask: untag,
    },
];

const COMING_AND_GOING: &[ScenarioOffer] = &[
    Offer {
        verb: Verb::action("out NAME", "take a figure off the table").key('k', "out"),
        works: WAITING,
        ask: |game, _, ask| {
            figure(game, ask, "Who is out?", |figure| !figure.is_out()).map(ScenarioAction::Out)
        },
    },
    Offer {
        verb: Verb::action("back NAME", "put a figure back on the table").key('K', ""),
        works: WAITING,
        ask: |game, _, ask| {
            figure(game, ask, "Who is back?", Profile::is_out).map(ScenarioAction::Back)
        },
    },
];

pub(super) const END: &[ScenarioOffer] = &[Offer {
    verb: Verb::action("end", "end the game")
        .ending()
        .key('E', "end game"),
    works: Moment(|game| !game.machine.has_ended(), "until the game has ended"),
    ask: |_, _, _| Ok(ScenarioAction::End),
}];

pub(crate) const EVENT: Verb =
    Verb::action("event TEXT", "play one of the scenario's events").key('w', "event");

const SHEETS: &[ScenarioOffer] = &[
    Offer {
        verb: form::SET,
        works: Moment::ALWAYS,
        ask: set,
    },
    Offer {
        verb: form::ADD,
        works: WAITING,
        ask: |game, scenario, ask| {
            let blank = form(game, scenario, Kind::Figure, ProfileSetup::default(), ask);
            ask.newcomer(blank).map(ScenarioAction::Add)
        },
    },
    Offer {
        verb: Verb::action(
            "give NAME ITEM",
            "put an item on a figure's or a side's card",
        )
        .key('i', "")
        .yielding(),
        works: BETWEEN_QUESTIONS,
        ask: |game, _, ask| {
            let holder = holder(game, ask, "Give to whom?", |_| true)?;
            Ok(ScenarioAction::Give(holder, ask.text("Give what?")?))
        },
    },
    Offer {
        verb: Verb::action("discard NAME ITEM", "take an item off a card")
            .key('I', "")
            .yielding(),
        works: BETWEEN_QUESTIONS,
        ask: discard,
    },
    Offer {
        verb: winners::WINNER,
        works: BETWEEN_QUESTIONS,
        ask: winner,
    },
];
