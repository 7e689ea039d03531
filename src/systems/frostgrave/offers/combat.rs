//! Asking who fights, shoots, tests or is hurt, and which creatures come.

use std::sync::Arc;

use super::picking::{A_FIGURE, entries, leading, longest};
use crate::{
    play::{Asked, Choice, Interview},
    refusal::{Refusal, Result, require},
    systems::frostgrave::{
        Action, FigureId, Frostgrave, Rulebook, Stat,
        combat::{Attacker, Contest, ContestKind},
        limits,
        stat_test::StatTest,
    },
    text::{args::Args, keyword::Keyword, phrase},
};

fn bonus(words: &mut Args) -> Result<i8> {
    words.whole("a bonus", -limits::BONUS..=limits::BONUS)
}

fn is_signed(words: &Args) -> bool {
    words
        .rest()
        .strip_prefix(['+', '-'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The next bonus on a line, if there is one. Without its sign it might be part of a name.
pub(super) fn typed_bonus(ask: &mut Interview) -> Result<i8> {
    let Some(words) = ask.words() else {
        return Ok(0);
    };
    require!(
        is_signed(words),
        "\"{}\" is no bonus. Give one with its sign, as in +2.",
        crate::text::phrase::brief(words.rest())
    );
    bonus(words)
}

/// Those on the table, each with its Health and one other stat.
pub(super) fn on_table(
    game: &Frostgrave,
    tables: &Rulebook,
    ask: &Interview,
    stat: Stat,
    besides: Option<FigureId>,
) -> Vec<(Choice, FigureId)> {
    let mut figures = entries(game, ask, |id, figure| !figure.out && Some(id) != besides);
    for (choice, id) in figures.iter_mut().filter(|(choice, _)| choice.offered) {
        let (value, left) = (
            game.stats(*id, tables).get(stat),
            game.health_left(*id, tables),
        );
        choice.note = format!(
            "{}, {left:>2} Health  {}",
            stat.in_words(value),
            choice.note
        )
        .trim_end()
        .into();
    }
    figures
}

pub(super) fn fight(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    contest(game, tables, ask, ContestKind::Fight)
}

pub(super) fn shoot(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    contest(game, tables, ask, ContestKind::Shot)
}

/// The screen asks for no support or cover, which are given at the prompt when there is any.
fn contest(
    game: &Frostgrave,
    tables: &Rulebook,
    ask: &mut Interview,
    kind: ContestKind,
) -> Asked<Action> {
    let (who, whom, stat) = match kind {
        ContestKind::Fight => ("Who fights?", "fights whom?", Stat::Fight),
        ContestKind::Shot => ("Who shoots?", "shoots at whom?", Stat::Shoot),
    };
    let mut attacker = None;
    if !ask.words().is_some_and(|words| is_signed(words)) {
        let figures = on_table(game, tables, ask, stat, None).into_iter();
        let mut attackers: Vec<_> = figures.map(|(choice, id)| (choice, Some(id))).collect();
        if ask.is_on_screen() {
            attackers.push((
                Choice::new("+N").note("a spell, a trap or the scenario"),
                None,
            ));
        }
        attacker = leading(ask, who, attackers)?;
    }
    let mut bonuses = [0; 2];
    if attacker.is_none() {
        bonuses[0] = ask.typed("At what bonus? (+5)", bonus)?;
    }
    let defenders = on_table(game, tables, ask, Stat::Fight, attacker);
    let name = attacker.map_or("The attack", |id| &game.figure(id).name);
    let whom = if attacker.is_some() {
        whom
    } else {
        "is on whom?"
    };
    let defender = longest(ask, &format!("{name} {whom}"), A_FIGURE, defenders)?;
    if attacker.is_some() && kind == ContestKind::Fight {
        bonuses[0] = typed_bonus(ask)?;
    }
    bonuses[1] = typed_bonus(ask)?;
    let attacker = attacker.map_or(Attacker::Hazard, Attacker::Figure);
    Ok(Action::Contest(Contest::new(
        kind, attacker, defender, bonuses,
    )))
}

pub(super) fn bonuses(game: &Frostgrave, _: &Arc<Rulebook>, ask: &mut Interview) -> Asked<Action> {
    let contest = game.fresh_contest().ok_or(Refusal::NoAnswer)?;
    let defender = &game.figure(contest.defender).name;
    let bonuses = match (contest.kind, &contest.attacker) {
        (ContestKind::Fight, Attacker::Figure(id)) => {
            let question = format!(
                "Support for {}, then for {defender}? (2 a figure: 2 0)",
                game.figure(*id).name
            );
            ask.typed(&question, |words| {
                Ok([
                    bonus(words)?,
                    if words.is_empty() { 0 } else { bonus(words)? },
                ])
            })?
        }
        (ContestKind::Fight, _) => [
            contest.bonuses[0],
            ask.typed(&format!("{defender}'s bonus?"), bonus)?,
        ],
        (ContestKind::Shot, _) => {
            let question = format!(
                "{defender}'s cover? (light 2, heavy 4; 1 an obstacle, 1 if the shooter moved)"
            );
            [contest.bonuses[0], ask.typed(&question, bonus)?]
        }
    };
    Ok(Action::Bonuses(bonuses))
}

pub(super) fn hurt(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    let mut figures = entries(game, ask, |_, figure| !figure.out);
    for (choice, id) in &mut figures {
        choice.note = game.health_in_words(*id, tables);
    }
    let id = leading(ask, "Who is hurt, or healed?", figures)?;
    let question = format!("How much damage to {}? (-3 heals 3)", game.figure(id).name);
    Ok(Action::Hurt(
        id,
        ask.whole(&question, "the damage", -9_999..=9_999)?,
    ))
}

pub(super) fn test(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    let figures = on_table(game, tables, ask, Stat::Will, None);
    let figure = leading(ask, "Who tests?", figures)?;
    let stats = game.stats(figure, tables);
    let entry = |&stat: &Stat| {
        (
            Choice::new(stat)
                .note(stat.written(stats.get(stat)))
                .preferred_if(stat == Stat::Will),
            stat,
        )
    };
    let stat = ask.pick("Which stat?", Stat::WHAT, Stat::ALL.iter().map(entry))?;
    let question = match &game.figure(figure).will_ends[..] {
        known @ [_, ..] if stat == Stat::Will => {
            format!("Against what number? ({})", phrase::commas(known))
        }
        _ => "Against what number?".into(),
    };
    let target = ask.whole(&question, "the target number", 0..=999)?;
    Ok(Action::Test(StatTest {
        figure,
        stat,
        target,
        against: None,
    }))
}

pub(super) fn creature(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    let rows = tables.creatures(game.edition);
    let kinds = rows
        .map(|row| {
            (
                Choice::new(&row.name).note(row.stats.line()),
                row.name.clone(),
            )
        })
        .collect();
    let kind = longest(ask, "Which creature?", "a creature", kinds)?;
    if !ask.is_on_screen() && ask.words().is_none() {
        return Ok(Action::Creature(kind, 1));
    }
    let usual = (1..=4).map(|count| (Choice::new(count), count));
    let count = ask.pick_or_type("How many?", usual, |words| {
        words.whole("how many", 1..=limits::CREATURES_ON_TABLE)
    })?;
    Ok(Action::Creature(kind, count))
}
