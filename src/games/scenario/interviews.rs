//! Gathering each action's arguments, from a line or from the screen.

use super::{
    actions::ScenarioAction,
    board::{Holder, Kind, Profile},
    forms::{FormContext, SideSetup},
    game::{ScenarioGame, SharedScenario},
    limits,
    read::heading_key,
    setup::ProfileSetup,
};
use crate::{
    play::{Asked, Choice, Interview, Seat, form::Form, winners},
    refusal::{Result, refusal, require},
    text::{Text, matching, phrase},
};

pub(super) fn figure(
    game: &ScenarioGame,
    ask: &mut Interview,
    question: &str,
    offered: fn(&Profile) -> bool,
) -> Asked<Seat> {
    let entry = |(seat, figure): (Seat, &Profile)| {
        let choice = Choice::new(&figure.name).note(phrase::joined(&figure.tags, ", "));
        (
            game.machine
                .numbered(choice.offered_if(offered(figure)), seat),
            seat,
        )
    };
    ask.pick(
        question,
        "a figure in this game",
        game.machine.board.figures.iter().enumerate().map(entry),
    )
}

pub(super) fn event(
    _: &ScenarioGame,
    scenario: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let texts: Vec<&Text> = scenario.events().iter().map(|event| event.text).collect();
    if texts.is_empty() {
        return Err(refusal!("This scenario has no events.").into());
    }
    let choices = texts
        .iter()
        .map(|text| Choice::new(text).words(text))
        .zip(0..);
    let index = ask.pick_or_type("What has happened?", choices, |words| {
        // Words that name one of the events with a list are not made doubtful by the rest.
        let typed = words.text();
        let is_whole = texts
            .iter()
            .any(|text| heading_key(text) == heading_key(&typed));
        let listed = scenario
            .events()
            .iter()
            .filter(|own| scenario.lists[own.list].has_list)
            .count();
        let among_listed = event_named(&typed, &texts[..listed])
            .ok()
            .filter(|_| !is_whole);
        among_listed.map_or_else(|| event_named(&typed, &texts), Ok)
    })?;
    Ok(ScenarioAction::Event(index))
}

/// All of an event's text, with or without its "When", or else any part that only one has, or
/// else its number.
pub(super) fn event_named(typed: &str, texts: &[&Text]) -> Result<usize> {
    let key = heading_key(typed);
    let keys: Vec<String> = texts.iter().map(|text| heading_key(text)).collect();
    let spelt = |key: &str| keys.iter().position(|known| known == key);
    if let Some(index) = spelt(&key).or_else(|| spelt(key.strip_prefix("when")?)) {
        return Ok(index);
    }
    require!(!key.is_empty(), "Say which event.");
    let is_part = !matching::filter(typed, texts).is_empty();
    match typed.parse::<usize>() {
        Ok(number) if !is_part && (1..=texts.len()).contains(&number) => Ok(number - 1),
        _ => matching::by_part(typed, texts, "an event of this scenario"),
    }
}

pub(super) fn tally(
    game: &ScenarioGame,
    scenario: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let mut entries = Vec::new();
    for (index, (counter, value)) in scenario
        .counters
        .iter()
        .zip(&game.machine.board.counters)
        .enumerate()
    {
        entries.push((
            Choice::new(&counter.name)
                .note(value)
                .offered_if(!counter.hidden || scenario.has_secrets),
            index,
        ));
    }
    // In `tally Alarm bells 1`, the longer name wins over `Alarm`.
    let names: Vec<&Text> = scenario
        .counters
        .iter()
        .map(|counter| &counter.name)
        .collect();
    let mut ahead = ask.words().copied();
    let longer = ahead
        .as_mut()
        .and_then(|words| words.long_name(&names).filter(|_| !words.is_empty()));
    let counter = match (longer, ask.words(), ahead) {
        (Some(counter), Some(words), Some(rest)) => {
            *words = rest;
            counter
        }
        _ => ask.pick("Which counter?", "a counter", entries)?,
    };
    let question = "Add how much? (negative takes away)";
    let amount = ask.whole(
        question,
        "the amount",
        -2 * limits::NUMBER..=2 * limits::NUMBER,
    )?;
    Ok(ScenarioAction::Tally { counter, amount })
}

pub(super) fn tag(
    game: &ScenarioGame,
    scenario: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let seat = figure(game, ask, "Tag whom?", |_| true)?;
    let lacking = scenario
        .tags
        .difference(&game.machine.board.figures[seat].tags);
    Ok(ScenarioAction::Tag(seat, tag_among(lacking, ask)?))
}

pub(super) fn untag(
    game: &ScenarioGame,
    _: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let seat = figure(game, ask, "Untag whom?", |figure| !figure.tags.is_empty())?;
    Ok(ScenarioAction::Untag(
        seat,
        tag_among(&game.machine.board.figures[seat].tags, ask)?,
    ))
}

fn tag_among(tags: impl IntoIterator<Item = impl AsRef<str>>, ask: &mut Interview) -> Asked<Text> {
    let entries = tags
        .into_iter()
        .map(|tag| (Choice::new(tag.as_ref()), tag.as_ref().into()));
    ask.pick_or_type("Which tag?", entries, |words| Ok(words.text().into()))
}

/// A figure, or else a side.
pub(super) fn holder(
    game: &ScenarioGame,
    ask: &mut Interview,
    question: &str,
    offered: fn(&Profile) -> bool,
) -> Asked<Holder> {
    let (board, mut entries) = (&game.machine.board, Vec::new());
    for (seat, figure) in board.figures.iter().enumerate() {
        let choice = Choice::new(&figure.name).note(phrase::joined(&figure.tags, ", "));
        entries.push((
            game.machine
                .numbered(choice.offered_if(offered(figure)), seat),
            Holder::Figure(seat),
        ));
    }
    // A warband has its wizard's name.
    for (index, side) in board
        .sides
        .iter()
        .enumerate()
        .filter(|_| board.ids.is_empty())
    {
        let choice = Choice::new(&side.name)
            .note("side")
            .numbered(entries.len() + 1);
        entries.push((choice.offered_if(offered(side)), Holder::Side(index)));
    }
    let what = match board.sides.is_empty() {
        true => "a figure in this game",
        false => "a figure or a side in this game",
    };
    ask.pick(question, what, entries)
}

pub(super) fn discard(
    game: &ScenarioGame,
    _: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let holder = holder(game, ask, "Whose item?", |own| !own.items.is_empty())?;
    let Profile { name, items, .. } = game.machine.board.profile(holder);
    if items.is_empty() {
        return Err(refusal!("{name} has no items.").into());
    }
    let entries = items
        .iter()
        .map(|item| Choice::new(item).words(item))
        .zip(0..);
    let item = ask.pick_or_type("Which item?", entries, |words| {
        matching::by_part(&words.text(), items, &format!("one of {name}'s items"))
    })?;
    Ok(ScenarioAction::Discard(holder, item))
}

pub(super) fn winner(
    game: &ScenarioGame,
    _: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let (board, mut contenders) = (&game.machine.board, game.contenders());
    contenders.extend(Vec::from_iter(
        board.winners.iter().filter(|own| !contenders.contains(own)),
    ));
    if contenders.is_empty() {
        return Err(refusal!("This game has no sides or figures to win it.").into());
    }
    let names: Vec<&Text> = contenders
        .iter()
        .map(|&own| &board.profile(own).name)
        .collect();
    let is_winner = |place: &usize| board.winners.contains(&contenders[*place]);
    let now: Vec<usize> = (0..contenders.len()).filter(is_winner).collect();
    let named = winners::ask(ask, &names, &now)?.into_iter();
    Ok(ScenarioAction::Winners(
        named.map(|place| contenders[place]).collect(),
    ))
}

pub(super) fn set(
    game: &ScenarioGame,
    scenario: &SharedScenario,
    ask: &mut Interview,
) -> Asked<ScenarioAction> {
    let (board, holder) = (
        &game.machine.board,
        holder(game, ask, "Whose sheet?", |_| true)?,
    );
    let kind = holder.kind();
    let sheet = ProfileSetup::of(
        kind,
        board.profile(holder),
        &board.names(Kind::Side),
        scenario,
    );
    let before = form(game, scenario, kind, sheet, ask);
    let after = match kind {
        Kind::Figure => ask.correction(before)?.after,
        Kind::Side => ask.correction::<SideSetup>(before)?.after.0,
    };
    Ok(ScenarioAction::Set(holder, after))
}

pub(super) fn form(
    game: &ScenarioGame,
    scenario: &SharedScenario,
    kind: Kind,
    sheet: ProfileSetup,
    ask: &Interview,
) -> Form {
    let context = FormContext {
        with_hidden: !ask.is_on_screen() || scenario.has_secrets,
        ..FormContext::new(scenario, &game.machine.board.names(Kind::Side))
    };
    context.form(kind, sheet)
}
