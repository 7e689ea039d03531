//! Asking who casts what at whom, and which spell ends.

use std::sync::Arc;

use super::{
    combat::{on_table, typed_bonus},
    picking::{A_FIGURE, entries, leading, longest},
};
use crate::{
    play::{Asked, Choice, Interview},
    refusal::{refusal, require},
    systems::frostgrave::{Action, FigureId, Frostgrave, Rulebook, Stat, casting::Casting},
    text::phrase,
};

pub(super) fn cast(
    game: &Frostgrave,
    tables: &Arc<Rulebook>,
    ask: &mut Interview,
) -> Asked<Action> {
    let mut casters = entries(game, ask, |_, figure| !figure.out);
    casters.retain(|(_, id)| id.is_spellcaster());
    let caster = ask.pick("Who casts?", "a spellcaster in this game", casters)?;
    game.require_on_table(caster)?;
    let name = &game.figure(caster).name;
    let sheet = game
        .spellbook(caster)
        .filter(|sheet| !sheet.spells.is_empty());
    let sheet = sheet.ok_or_else(|| {
        refusal!("The sheet that {name} casts from lists no spells. `set` adds them.")
    })?;
    let (mut spells, rules) = (Vec::new(), tables.rules(game.edition));
    for spell in &sheet.spells {
        let chance = phrase::percent(game.difficulty(tables, caster, spell).chance());
        let (number, does) = (
            sheet.number_in_words(spell, tables),
            rules.spell_in_words(&spell.name),
        );
        let note = format!("on {number:<2} {chance:>5}  {does}");
        spells.push((
            Choice::new(&spell.name).note(note.trim_end()),
            spell.name.clone(),
        ));
    }
    let question = format!(
        "{name} casts what? ({})",
        game.health_in_words(caster, tables)
    );
    let spell = longest(
        ask,
        &question,
        &format!("on the sheet that {name} casts from"),
        spells,
    )?;

    // A GM who keeps only the spellcasters here isn't asked for a target.
    let wants_target = game.has_rank_and_file()
        && rules
            .spell(&spell)
            .is_some_and(|it| it.is_played() || it.is_ended_by_will());
    let has_target = ask.words().is_some_and(|words| words.eat("at"));
    let (mut target, mut bonus) = (None, 0);
    if has_target || (wants_target && ask.is_on_screen()) {
        target = self::target(game, tables, ask, &spell)?;
        bonus = typed_bonus(ask)?;
    }
    Ok(Action::Cast(Casting {
        caster,
        spell,
        target,
        bonus,
    }))
}

fn target(
    game: &Frostgrave,
    tables: &Rulebook,
    ask: &mut Interview,
    spell: &str,
) -> Asked<Option<FigureId>> {
    let is_resisted = tables
        .rules(game.edition)
        .spell(spell)
        .is_some_and(|it| it.can_be_resisted());
    let mut targets = Vec::new();
    if ask.is_on_screen() {
        targets.push((Choice::new("nobody").note("only roll to cast"), None));
    }
    let figures = on_table(
        game,
        tables,
        ask,
        if is_resisted { Stat::Will } else { Stat::Fight },
        None,
    );
    targets.extend(figures.into_iter().map(|(choice, id)| (choice, Some(id))));
    longest(ask, &format!("{spell} at whom?"), A_FIGURE, targets)
}

pub(super) fn dispel(game: &Frostgrave, _: &Arc<Rulebook>, ask: &mut Interview) -> Asked<Action> {
    let figures = entries(game, ask, |_, figure| !figure.spells_on().is_empty());
    let id = leading(ask, "A spell ends on whom?", figures)?;
    let figure = game.figure(id);
    require!(
        !figure.spells_on().is_empty(),
        "No spell lies on {}.",
        figure.name
    );
    let spells = figure
        .spells_on()
        .into_iter()
        .map(|spell| (Choice::new(spell), spell.clone()))
        .collect();
    let spell = longest(
        ask,
        "Which spell ends?",
        &format!("a spell on {}", figure.name),
        spells,
    )?;
    Ok(Action::Dispel(id, spell))
}
