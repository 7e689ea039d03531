//! How the GM calls for each action: its word, its key and its questions.

use std::sync::Arc;

use super::{
    Caster, CasterSetup, Encounter, EncounterAction, EncounterStep, Level, Magic,
    tags::{known_tags, spelt_out},
};
use crate::{
    limits,
    play::{
        Asked, Choice, Interview, Moment, Offer, Seat, Verb,
        form::{self, Card, Value},
    },
    refusal::{Result, refusal},
    text::{Text, args::Args, matching, phrase},
};

pub(super) const OFFERS: &[Offer<Encounter, Arc<Magic>, EncounterAction>] = &[
    Offer {
        verb: Verb::ruling("cast NAME SPELL [free]", "cast a spell of your choosing")
            .key('c', "cast by hand"),
        works: BETWEEN_SPELLS,
        ask: cast,
    },
    Offer {
        verb: Verb::action("distance N", "set the distance to the foe").key('d', "distance"),
        works: UNTIL_CAST,
        ask: distance,
    },
    Offer {
        verb: Verb::action("present TAG...", "say what is in the encounter, or none")
            .key('p', "present"),
        works: BETWEEN_SPELLS,
        ask: present,
    },
    Offer {
        verb: Verb::action("round", "start the next round").key('.', "next round"),
        works: BETWEEN_SPELLS,
        ask: |_, _, _| Ok(EncounterAction::Round),
    },
    Offer {
        verb: Verb::action("rest", "give every slot back").key('z', "rest"),
        works: BETWEEN_SPELLS,
        ask: |_, _, _| Ok(EncounterAction::Rest),
    },
    Offer {
        verb: Verb::action("terrain wilderness|dungeon", "change the terrain").key('w', ""),
        works: BETWEEN_SPELLS,
        ask: terrain,
    },
    Offer {
        verb: Verb::ruling("spend NAME LEVEL", "lose a slot without casting").key('s', ""),
        works: BETWEEN_SPELLS,
        ask: spend,
    },
    Offer {
        verb: Verb::action("out NAME", "take a caster out of the fight").key('k', ""),
        works: BETWEEN_SPELLS,
        ask: |game, _, ask| {
            caster(game, ask, "Who is out of the fight?", |caster| !caster.out)
                .map(EncounterAction::Out)
        },
    },
    Offer {
        verb: Verb::action("back NAME", "return a caster to the fight").key('K', ""),
        works: BETWEEN_SPELLS,
        ask: |game, _, ask| {
            caster(game, ask, "Who is back in the fight?", |caster| caster.out)
                .map(EncounterAction::Back)
        },
    },
    Offer {
        verb: Verb::action("end", "end the encounter").key('E', "end game"),
        works: Moment(
            |game| game.step != EncounterStep::Over,
            "until the encounter is over",
        ),
        ask: |_, _, _| Ok(EncounterAction::End),
    },
    Offer {
        verb: form::SET,
        works: Moment::ALWAYS,
        ask: set,
    },
    Offer {
        verb: form::ADD,
        works: BETWEEN_SPELLS,
        ask: |_, tables, ask| {
            ask.newcomer(Card::of(CasterSetup::default(), tables))
                .map(EncounterAction::Add)
        },
    },
];

const BETWEEN_SPELLS: Moment<Encounter> = Moment(
    |game| game.step == EncounterStep::Caster,
    "when you are asked who casts",
);
const UNTIL_CAST: Moment<Encounter> = Moment(
    |game| {
        matches!(
            game.step,
            EncounterStep::Caster | EncounterStep::Confirm(..)
        )
    },
    "when you are asked who casts, or to confirm a spell",
);

fn caster(
    game: &Encounter,
    ask: &mut Interview,
    question: &str,
    fits: impl Fn(&Caster) -> bool,
) -> Asked<Seat> {
    let choices = game
        .casters
        .iter()
        .map(|caster| Choice::new(&caster.name).offered_if(fits(caster)));
    ask.pick(question, "a caster in this game", choices.zip(0..))
}

fn distance(game: &Encounter, _: &Arc<Magic>, ask: &mut Interview) -> Asked<EncounterAction> {
    let question = format!(
        "How many {} to the foe? (now {})",
        game.unit(),
        game.distance
    );
    ask.typed(&question, |words| {
        let distance = words.number("the distance")?;
        words.eat(game.unit());
        Ok(EncounterAction::Distance(distance))
    })
}

fn terrain(game: &Encounter, _: &Arc<Magic>, ask: &mut Interview) -> Asked<EncounterAction> {
    ask.keyword("Which terrain?", |terrain| terrain != game.terrain)
        .map(EncounterAction::Terrain)
}

fn present(game: &Encounter, tables: &Arc<Magic>, ask: &mut Interview) -> Asked<EncounterAction> {
    let known = known_tags(tables);
    let own = game
        .present
        .iter()
        .filter(|tag| matching::exact(tag, &known).is_none());
    let entry = |tag: &Text| {
        (
            Choice::new(tag).preferred_if(matching::exact(tag, &game.present).is_some()),
            tag.clone(),
        )
    };
    let tags = ask.ticks(
        "What is in the encounter?",
        known.iter().chain(own).map(entry),
        |words| {
            let mut typed: Vec<Text> = Vec::new();
            typed.read(words, "a tag")?;
            Ok(spelt_out(&typed, tables))
        },
    )?;
    Ok(EncounterAction::Present(tags))
}

/// Spells that the caster has a slot for come first. The rest are cast free.
fn cast(game: &Encounter, tables: &Arc<Magic>, ask: &mut Interview) -> Asked<EncounterAction> {
    let seat = caster(game, ask, "Who casts?", |caster| !caster.out)?;
    let (mut slotted, mut free) = (Vec::new(), Vec::new());
    for (level, spell) in tables.spells.rows() {
        let choice = Choice::new(&spell.name);
        if game.casters[seat].left(level) > 0 {
            slotted.push((
                choice.note(format!("level {level}")),
                (spell.name.clone(), Some(level)),
            ));
        } else {
            let words = format!("{} free", choice.words);
            let choice = choice
                .words(words)
                .note(format!("level {level}, no slot: cast free"));
            free.push((choice, (spell.name.clone(), None)));
        }
    }
    let (spell, slot) = ask.pick_or_type(
        "Which spell? (end with \"free\" to spend no slot)",
        slotted.into_iter().chain(free),
        |words| read_spell(words, &game.casters[seat], tables),
    )?;
    Ok(EncounterAction::Cast { seat, spell, slot })
}

fn read_spell(words: &mut Args, caster: &Caster, tables: &Magic) -> Result<(Text, Option<Level>)> {
    let typed = words.until(|word| word.is("free"), "a spell")?.text();
    if words.eat("free") {
        form::check_spell_name(&typed)?;
        let listed = tables.spells.named(&typed);
        return Ok((
            listed.map_or_else(|| typed.into(), |spell| spell.name.clone()),
            None,
        ));
    }
    let mut names: Vec<_> = tables.spells.rows().map(|(_, spell)| &spell.name).collect();
    names.dedup();
    let hint = |refusal| refusal!("{refusal} To cast without a slot, end the line with `free`.");
    let name = names[matching::pick(&typed, &names, "in the tables").map_err(hint)?];
    let rows = tables
        .spells
        .rows()
        .filter(|(_, spell)| spell.name == *name);
    let levels: Vec<_> = rows.map(|(level, _)| level).collect();
    match levels.iter().find(|&&level| caster.left(level) > 0) {
        Some(&level) => Ok((name.clone(), Some(level))),
        None => Err(hint(refusal!(
            "{} has no level {} slot left for {name}.",
            caster.name,
            phrase::or(&levels)
        ))),
    }
}

fn spend(game: &Encounter, _: &Arc<Magic>, ask: &mut Interview) -> Asked<EncounterAction> {
    let seat = caster(game, ask, "Who loses a slot?", |_| true)?;
    let caster = &game.casters[seat];
    let entry = |level: Level| {
        let choice = Choice::new(format!("level {level}")).words(level);
        (choice.note(format!("{} left", caster.left(level))), level)
    };
    let held = caster.levels().filter(|&level| caster.left(level) > 0);
    let level = ask.pick_or_type("Of which level?", held.map(entry), |words| {
        words.whole("the spell level", 1..=limits::SPELL_LEVELS)
    })?;
    Ok(EncounterAction::Spend(seat, level))
}

fn set(game: &Encounter, tables: &Arc<Magic>, ask: &mut Interview) -> Asked<EncounterAction> {
    let seat = caster(game, ask, "Whose sheet?", |_| true)?;
    let before = CasterSetup::of(&game.casters[seat], tables);
    Ok(EncounterAction::Set(
        seat,
        ask.correction(Card::of(before, tables))?,
    ))
}
