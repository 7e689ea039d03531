//! Asking what a level is spent on.

use std::sync::Arc;

use super::picking::{longest, wizard};
use crate::{
    play::{Asked, Choice, Interview, Seat},
    refusal::{Result, refusal},
    systems::frostgrave::{
        Action, Frostgrave, KnownSpell, Rulebook, Stat,
        setup::{
            spell_setup::{Schooling, SpellSetup},
            spell_words,
        },
        warband::Improvement,
    },
    text::{args::Args, keyword::Keyword},
};

pub(crate) fn improve(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    let seat = wizard(game, ask, "Who spends a level?", None)?;
    // The list opens on the first that the book allows.
    let is_preferred = |(choice, _): &(Choice, _)| choice.preferred;
    let mut options = Vec::new();
    for (mut choice, improvement) in improvements(game, tables, seat) {
        match game.objection(tables, seat, &improvement) {
            Some(objection) => choice.note = format!("{}, but {objection}", choice.note),
            None => choice.preferred = choice.offered && !options.iter().any(is_preferred),
        }
        options.push((choice, Some(improvement)));
    }
    if ask.is_on_screen() {
        options.push((Choice::new("a new spell").note("from a grimoire"), None));
    }
    let name = game.name(seat);
    let question = format!(
        "{name} improves what? ({})",
        game.levels_in_words(seat, tables)
    );
    match longest(
        ask,
        &question,
        &format!("a stat or one of {name}'s spells"),
        options,
    )? {
        Some(improvement) => Ok(Action::Improve(seat, improvement)),
        None => new_spell(game, tables, seat, ask),
    }
}

fn improvements(game: &Frostgrave, tables: &Rulebook, seat: Seat) -> Vec<(Choice, Improvement)> {
    let sheet = game.warbands[seat].own_sheet();
    let mut improvements = Vec::new();
    for &stat in Stat::ALL {
        let now = sheet.stats.get(stat);
        let note = format!(
            "{} to {}",
            stat.written(now),
            stat.written(now.saturating_add(1))
        );
        let is_for_sale = tables.play(game.edition).stat_maxima.has(stat);
        let choice = Choice::new(stat).note(note).offered_if(is_for_sale);
        improvements.push((choice, Improvement::Stat(stat)));
    }
    for spell in &sheet.spells {
        let now = sheet.casting_number(spell, tables);
        let next = now.saturating_sub(1).max(tables.lowest_casting_number);
        let does = tables.rules(game.edition).spell_in_words(&spell.name);
        let choice = Choice::new(&spell.name).note(format!("{now} to {next}  {does}").trim_end());
        improvements.push((choice, Improvement::Spell(spell.name.clone())));
    }
    improvements
}

pub(crate) fn learn(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    let seat = wizard(game, ask, "Who learns a spell?", None)?;
    new_spell(game, tables, seat, ask)
}

fn new_spell(
    game: &Frostgrave,
    tables: &Rulebook,
    seat: Seat,
    ask: &mut Interview,
) -> Asked<Action> {
    let sheet = game.warbands[seat].own_sheet();
    let schooling = Schooling::new(sheet.school.as_deref(), game.edition, tables);
    let mut unknown = Vec::new();
    for listed in tables
        .spells
        .iter()
        .filter(|listed| !sheet.knows(&listed.name))
    {
        if let Ok(spell) = schooling.check(&SpellSetup::from(listed.name.clone())) {
            let note = format!(
                "{}, on {}  {}",
                listed.school,
                sheet.number_in_words(&spell, tables),
                tables.rules(game.edition).spell_in_words(&spell.name)
            );
            unknown.push((Choice::new(&spell.name).note(note), spell));
        }
    }
    unknown.sort_by_key(|(_, spell)| sheet.penalty(spell, tables));
    let question = format!("{} learns what? (or type: Hex base 12)", game.name(seat));
    let spell = ask.pick_or_type(&question, unknown, |words| read_spell(&schooling, words))?;
    Ok(Action::Improve(seat, Improvement::NewSpell(spell)))
}

fn read_spell(schooling: &Schooling, words: &mut Args) -> Result<KnownSpell> {
    match &spell_words::read(words, &schooling.spell_names())?[..] {
        [spell] => schooling.check(spell),
        _ => Err(refusal!("A level buys one spell.")),
    }
}
