//! The encounter's commands and rulings.

use super::{
    Caster, CasterSetup, Encounter, EncounterStep, Terrain, setup,
    tags::{check_tags, known_tags, read_tags, warn_of_idle_tags},
};
use crate::{
    limits,
    play::{
        Ask, Choice, Log, Seat, Verb, When,
        action::{Action, Moment},
        form::{
            Form, {self},
        },
        reminders::{REMIND, Reminders},
    },
    refusal::{Result, refusal, require},
    tables::Tables,
    text::{Text, args::Args, keyword::Keyword, matching, phrase},
};

pub(super) const ACTIONS: &[Action<Encounter>] = &[
    Action {
        verb: Verb::action("distance N", "set the distance to the foe"),
        works: Moment(
            |game| {
                matches!(
                    game.step,
                    EncounterStep::Caster | EncounterStep::Confirm(..)
                )
            },
            "when you are asked who casts, or to confirm a spell",
        ),
        arguments: &[|game, _, _| {
            Ask::text(format!(
                "How many {} to the foe? (now {})",
                game.unit(),
                game.distance
            ))
        }],
        run: distance,
    },
    Action {
        verb: Verb::action("present TAG...", "say what is in the encounter, or none"),
        works: BETWEEN_SPELLS,
        arguments: &[ask_present],
        run: present,
    },
    Action {
        verb: Verb::action("terrain wilderness|dungeon", "change the terrain"),
        works: BETWEEN_SPELLS,
        arguments: &[|game, _, _| {
            let mut terrains = Terrain::ALL.to_vec();
            terrains.sort_by_key(|&terrain| terrain == game.terrain);
            Ask::pick("Which terrain?", terrains.into_iter().map(Choice::new))
        }],
        run: |game, _, args, log| {
            game.terrain = args.keyword()?;
            log.say(game.scene());
            Ok(())
        },
    },
    Action {
        verb: Verb::action("round", "start the next round"),
        works: BETWEEN_SPELLS,
        arguments: &[],
        run: round,
    },
    Action {
        verb: Verb::action("rest", "give every slot back"),
        works: BETWEEN_SPELLS,
        arguments: &[],
        run: rest,
    },
    Action {
        verb: Verb::action("out NAME", "take a caster out of the fight"),
        works: BETWEEN_SPELLS,
        arguments: &[|game, _, _| {
            game.ask_caster("Who is out of the fight?", |caster| !caster.out)
        }],
        run: |game, _, args, log| put_out(game, args, true, log),
    },
    Action {
        verb: Verb::action("back NAME", "return a caster to the fight"),
        works: BETWEEN_SPELLS,
        arguments: &[|game, _, _| {
            game.ask_caster("Who is back in the fight?", |caster| caster.out)
        }],
        run: |game, _, args, log| put_out(game, args, false, log),
    },
    Action {
        verb: Verb::ruling("cast NAME SPELL [free]", "cast a spell of your choosing"),
        works: BETWEEN_SPELLS,
        arguments: &[
            |game, _, _| game.ask_caster("Who casts?", |caster| !caster.out),
            ask_spell,
        ],
        run: cast,
    },
    Action {
        verb: Verb::ruling("spend NAME LEVEL", "lose a slot without casting"),
        works: BETWEEN_SPELLS,
        arguments: &[
            |game, _, _| game.ask_caster("Who loses a slot?", |_| true),
            ask_slot,
        ],
        run: spend,
    },
    Action {
        verb: form::SET,
        works: Moment::ALWAYS,
        arguments: &[
            |game, _, _| game.ask_caster("Whose sheet?", |_| true),
            |_, _, _| form::ask_key(CasterSetup::ROLE),
            |_, tables, earlier| form::ask_value(CasterSetup::ROLE, tables, earlier),
        ],
        run: set,
    },
    Action {
        verb: form::ADD,
        works: BETWEEN_SPELLS,
        arguments: &[|_, _, _| Ask::text("Name?")],
        run: add,
    },
    Action {
        verb: REMIND,
        works: BETWEEN_SPELLS,
        arguments: &[
            |_, _, _| Reminders::ask_when("round"),
            |_, _, _| Reminders::ask_text(),
        ],
        run: |game, _, args, log| game.reminders.add("round", game.round, args, log),
    },
    Action {
        verb: Verb::action("end", "end the encounter"),
        works: Moment(
            |game| game.step != EncounterStep::Over,
            "until the encounter is over",
        ),
        arguments: &[],
        run: |game, _, _, log| {
            log.say("The encounter ends.").headline("Game over");
            game.step = EncounterStep::Over;
            Ok(())
        },
    },
];

const BETWEEN_SPELLS: Moment<Encounter> = Moment(
    |game| game.step == EncounterStep::Caster,
    "when you are asked who casts",
);

impl Encounter {
    fn names(&self) -> Vec<&Text> {
        self.casters.iter().map(|caster| &caster.name).collect()
    }

    fn named(&self, args: &mut Args) -> Result<Seat> {
        args.name(&self.names(), "a caster in this game")
    }

    fn ask_caster(&self, question: &str, fits: impl Fn(&Caster) -> bool) -> Ask {
        Ask::pick(
            question,
            self.casters
                .iter()
                .filter(|caster| fits(caster))
                .map(|caster| Choice::new(&caster.name)),
        )
    }
}

fn distance(game: &mut Encounter, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    game.distance = setup::check_distance(args.number("the distance")?)?;
    args.eat(game.unit());
    log.say(format!("The foe is at {}.", game.distance_in_words()));
    Ok(())
}

fn ask_present(game: &Encounter, tables: &Tables, _: Args) -> Ask {
    let known = known_tags(tables);
    let own = game
        .present
        .iter()
        .filter(|tag| matching::exact(tag, &known).is_none());
    let tags: Vec<_> = known.iter().chain(own).collect();
    let ticked = game
        .present
        .iter()
        .filter_map(|tag| matching::exact(tag, &tags))
        .collect();
    Ask {
        ticked: Some(ticked),
        ..Ask::pick("What is in the encounter?", tags.iter().map(Choice::new))
    }
}

fn present(game: &mut Encounter, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    game.present = check_tags(&read_tags(args, tables)?)?;
    log.say(game.scene());
    warn_of_idle_tags(&game.present, tables, log);
    Ok(())
}

fn round(game: &mut Encounter, _: &Tables, _: &mut Args, log: &mut Log) -> Result {
    game.round = game.round.saturating_add(1);
    log.begin(
        When::Round(game.round),
        format!("Round {} begins.", game.round),
    );
    game.reminders.ring(game.round, log);
    Ok(())
}

fn rest(game: &mut Encounter, _: &Tables, _: &mut Args, log: &mut Log) -> Result {
    for caster in &mut game.casters {
        (caster.spent, caster.cast) = Default::default();
    }
    log.say("The casters rest: every slot is back.");
    Ok(())
}

fn put_out(game: &mut Encounter, args: &mut Args, out: bool, log: &mut Log) -> Result {
    let seat = game.named(args)?;
    let caster = &mut game.casters[seat];
    require!(
        caster.out != out,
        "{} is already {} the fight.",
        caster.name,
        if out { "out of" } else { "in" }
    );
    caster.out = out;
    log.say(format!(
        "{} is {} the fight.",
        caster.name,
        if out { "out of" } else { "back in" }
    ));
    Ok(())
}

/// Spells that the caster has a slot for, then the rest, which are cast free.
fn ask_spell(game: &Encounter, tables: &Tables, mut earlier: Args) -> Ask {
    let has_slot = game
        .named(&mut earlier)
        .map(|seat| move |level| game.casters[seat].left(level) > 0);
    let mut spells: Vec<_> = tables
        .spells
        .rows()
        .map(|(level, spell)| (!has_slot.as_ref().is_ok_and(|has| has(level)), level, spell))
        .collect();
    spells.sort_by_key(|&(free, ..)| free);
    let choices = spells
        .into_iter()
        .map(|(free, level, spell)| match Choice::new(&spell.name) {
            choice if free => Choice {
                words: format!("{} free", choice.words),
                ..choice
            }
            .note(format!("level {level}, no slot: cast free")),
            choice => choice.note(format!("level {level}")),
        });
    Ask::pick("Which spell? (end with \"free\" to spend no slot)", choices).or_typed()
}

fn cast(game: &mut Encounter, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named(args)?;
    let caster = &game.casters[seat];
    require!(
        !caster.out,
        "{} is out of the fight. Bring them `back` first.",
        caster.name
    );
    let typed = args.until(|word| word.is("free"), "a spell")?.text();
    if args.eat("free") {
        form::check_spell_name(&typed)?;
        let name = tables
            .spells
            .named(&typed)
            .map_or_else(|| typed.into(), |spell| spell.name.clone());
        game.cast(seat, name, None, log);
        return Ok(());
    }
    let mut names: Vec<_> = tables.spells.rows().map(|(_, spell)| &spell.name).collect();
    names.dedup();
    let hint = |refusal| refusal!("{refusal} To cast without a slot, end the line with `free`.");
    let name = names[matching::pick(&typed, &names, "in the tables").map_err(hint)?];
    let levels: Vec<_> = tables
        .spells
        .rows()
        .filter(|(_, spell)| spell.name == *name)
        .map(|(level, _)| level)
        .collect();
    let no_slot = || {
        hint(refusal!(
            "{} has no level {} slot left for {name}.",
            caster.name,
            phrase::or(&levels)
        ))
    };
    let level = levels
        .iter()
        .copied()
        .find(|&level| caster.left(level) > 0)
        .ok_or_else(no_slot)?;
    game.cast(seat, name.clone(), Some(level), log);
    Ok(())
}

fn ask_slot(game: &Encounter, _: &Tables, mut earlier: Args) -> Ask {
    let slots = game
        .named(&mut earlier)
        .map(|seat| game.casters[seat].slots())
        .unwrap_or_default();
    let held = (1..).zip(slots).filter(|&(_, left)| left > 0);
    Ask::pick(
        "Of which level?",
        held.map(|(level, left)| {
            Choice::new(format!("level {level}"))
                .words(level)
                .note(format!("{left} left"))
        }),
    )
}

fn spend(game: &mut Encounter, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named(args)?;
    let (caster, level) = (
        &mut game.casters[seat],
        args.whole("the spell level", 1..=limits::SPELL_LEVELS)?,
    );
    require!(
        caster.left(level) > 0,
        "{} has no level {level} slot left.",
        caster.name
    );
    caster.spent[level - 1] += 1;
    log.say(format!(
        "{} loses a level {level} slot, leaving {}.",
        caster.name,
        caster.left(level)
    ));
    Ok(())
}

fn set(game: &mut Encounter, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named(args)?;
    let before = CasterSetup::of(&game.casters[seat], tables);
    let mut after = before.clone();
    let keys = after.correct(args, tables)?;
    if keys.contains(&"level") && !keys.contains(&"slots") && after.level.is_some() {
        after.slots = None;
    }
    let mut others = game.names();
    others.remove(seat);
    let corrected = after.check(&others, tables)?;
    log.say(
        CasterSetup::of(&corrected, tables)
            .card()
            .correction(&before.card()),
    );
    let caster = &mut game.casters[seat];
    *caster = Caster {
        cast: std::mem::take(&mut caster.cast),
        out: caster.out,
        ..corrected
    };
    Ok(())
}

fn add(game: &mut Encounter, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    require!(
        game.casters.len() < limits::FIGURES,
        "A game has at most {} casters.",
        limits::FIGURES
    );
    let caster = CasterSetup::newcomer(args, tables)?.check(&game.names(), tables)?;
    log.say(format!(
        "{} joins the fight. Slots: {}.",
        caster.name,
        caster.slots_in_words()
    ));
    setup::warn_of_unconfirmed_slots(&caster, tables, log);
    game.casters.push(caster);
    Ok(())
}
