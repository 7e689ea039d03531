//! The battle's commands and rulings.

use super::{Battle, BattleStep, LEADER, Side, SorcererSetup, Status, Unit, UnitSetup};
use crate::{
    limits,
    play::{
        Ask, Choice, Log, Seat, Verb,
        action::{Action, Moment},
        form::{
            Form, Role, {self},
        },
        reminders::{REMIND, Reminders},
        tally::Award,
    },
    refusal::{Result, require},
    tables::Tables,
    text::{Text, args::Args, keyword::Keyword, phrase},
};

pub(super) const ACTIONS: &[Action<Battle>] = &[
    Action {
        verb: Verb::action(
            "status NAME VALUE",
            "mark a unit ready, combat, fleeing or destroyed",
        ),
        works: WAITING,
        arguments: &[|game, _, _| game.ask_unit("Whose status?"), ask_status],
        run: status,
    },
    Action {
        verb: Verb::action("wounds N", "count wounds that the sorcerer caused"),
        works: WAITING,
        arguments: &[|_, _, _| Ask::text("How many wounds? (negative takes some back)")],
        run: |game, _, args, log| {
            count_deeds(
                &game.army[LEADER].name,
                ["caused", "wound"],
                &mut game.sorcerer.wounds,
                args,
                log,
            )
        },
    },
    Action {
        verb: Verb::action("spells N", "count spells that the sorcerer cast"),
        works: WAITING,
        arguments: &[|_, _, _| Ask::text("How many spells? (negative takes some back)")],
        run: |game, _, args, log| {
            count_deeds(
                &game.army[LEADER].name,
                ["cast", "spell"],
                &mut game.sorcerer.spells,
                args,
                log,
            )
        },
    },
    Action {
        verb: Verb::action("gift", "roll on the Eye of the Gods"),
        works: WAITING,
        arguments: &[],
        run: gift,
    },
    Action {
        verb: Verb::ruling("vp chaos|enemy N [REASON]", "tally victory points"),
        works: Moment(|game| game.score.is_none(), "until the game is scored"),
        arguments: &[
            |_, _, _| {
                Ask::pick(
                    "Victory points for whom?",
                    Side::WORDS.iter().map(Choice::new),
                )
            },
            ask_award,
        ],
        run: vp,
    },
    Action {
        verb: form::SET,
        works: Moment::ALWAYS,
        arguments: &[
            |game, _, _| game.ask_unit("Whose sheet?"),
            |game, _, earlier| form::ask_key(game.role_of(earlier)),
            |game, tables, earlier| form::ask_value(game.role_of(earlier), tables, earlier),
        ],
        run: set,
    },
    Action {
        verb: form::ADD,
        works: IN_PLAY,
        arguments: &[|_, _, _| Ask::text("Name?")],
        run: add,
    },
    Action {
        verb: REMIND,
        works: IN_PLAY,
        arguments: &[
            |_, _, _| Reminders::ask_when("turn"),
            |_, _, _| Reminders::ask_text(),
        ],
        run: |game, _, args, log| game.reminders.add("turn", game.turn, args, log),
    },
    Action {
        verb: Verb::action("end", "end the game and count victory points"),
        works: Moment(Battle::is_fighting, "until the game ends"),
        arguments: &[],
        run: |game, _, _, log| {
            game.end(log);
            Ok(())
        },
    },
];

const WAITING: Moment<Battle> = Moment(
    |game| matches!(game.step, BattleStep::Wait(_)),
    "between rolls, until the game is scored",
);
const IN_PLAY: Moment<Battle> = Moment(
    |game| WAITING.0(game) && game.is_fighting(),
    "between rolls, until the game ends",
);

impl Battle {
    fn names(&self) -> Vec<&Text> {
        self.army.iter().map(|unit| &unit.name).collect()
    }

    fn named(&self, args: &mut Args) -> Result<Seat> {
        args.name(&self.names(), "in the Chaos army")
    }

    fn role_of(&self, mut args: Args) -> &'static Role {
        if self.named(&mut args) == Ok(LEADER) {
            SorcererSetup::ROLE
        } else {
            UnitSetup::ROLE
        }
    }

    fn ask_unit(&self, question: &str) -> Ask {
        Ask::pick(
            question,
            self.army
                .iter()
                .map(|unit| Choice::new(&unit.name).note(unit.status)),
        )
    }
}

fn ask_status(game: &Battle, _: &Tables, mut earlier: Args) -> Ask {
    let now = game.named(&mut earlier).map(|seat| game.army[seat].status);
    Ask::pick(
        "What is it now?",
        Status::ALL
            .iter()
            .filter(|&&status| now != Ok(status))
            .map(Choice::new),
    )
}

fn status(game: &mut Battle, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named(args)?;
    let unit = &mut game.army[seat];
    unit.status = args.keyword()?;
    log.say(match unit.status {
        Status::Combat => format!("{}: in combat.", unit.name),
        Status::Destroyed if unit.points > 0 => {
            format!(
                "{}: destroyed, worth {} points to the enemy.",
                unit.name, unit.points
            )
        }
        status => format!("{}: {status}.", unit.name),
    });
    if seat == LEADER && unit.status == Status::Destroyed && game.is_fighting() {
        game.end(log);
    }
    Ok(())
}

fn count_deeds(
    leader: &str,
    [did, deed]: [&str; 2],
    tally: &mut u32,
    args: &mut Args,
    log: &mut Log,
) -> Result {
    let award = Award::read_bare(args, &format!("the number of {deed}s"))?;
    *tally = award.add_to(*tally, &format!("the tally of {deed}s"))?;
    log.say(format!(
        "{leader} has {did} {} ({}).",
        phrase::count(*tally, deed),
        award.in_words("")
    ));
    Ok(())
}

fn gift(game: &mut Battle, _: &Tables, _: &mut Args, _: &mut Log) -> Result {
    if let BattleStep::Wait(pause) = game.step {
        game.step = BattleStep::Gift(pause);
    }
    Ok(())
}

fn ask_award(_: &Battle, tables: &Tables, mut earlier: Args) -> Ask {
    let question = match earlier.keyword() {
        Ok(Side::Enemy) => {
            "For what? (destroyed Chaos units and their general are counted for you)"
        }
        _ => "For what? (for a unit destroyed, type its points)",
    };
    let choices = tables
        .warhammer
        .awards
        .iter()
        .map(|award| Award::choice(award.points, &award.reason));
    Ask::pick(question, choices).or_typed()
}

fn vp(game: &mut Battle, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let side: Side = args.keyword()?;
    let award = Award::read(args, "victory points")?;
    let tally = &mut game.tallies.get_or_insert_default()[side as usize];
    *tally = award.add_to(*tally, "the tally")?;
    log.say(format!(
        "{}: {}, making {tally}.",
        phrase::capitalised(side.word()),
        award.in_words(" victory points")
    ));
    Ok(())
}

fn set(game: &mut Battle, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named(args)?;
    let mut others = game.names();
    others.remove(seat);
    let corrected = if seat == LEADER {
        let before = SorcererSetup::of(&game.army[LEADER], &game.sorcerer);
        let mut after = before.clone();
        after.correct(args, tables)?;
        let (unit, mut sorcerer) = after.check(&others)?;
        log.say(
            SorcererSetup::of(&unit, &sorcerer)
                .card()
                .correction(&before.card()),
        );
        let at_risk = game.sorcerer.gifts_at_risk();
        sorcerer
            .gifts
            .iter_mut()
            .for_each(|gift| gift.new = at_risk.contains(&gift.roll));
        (game.sorcerer.level, game.sorcerer.gifts) = (sorcerer.level, sorcerer.gifts);
        unit
    } else {
        let before = UnitSetup::of(&game.army[seat]);
        let mut after = before.clone();
        after.correct(args, tables)?;
        log.say(after.card().correction(&before.card()));
        after.check(&others)?
    };
    let unit = &mut game.army[seat];
    *unit = Unit {
        status: unit.status,
        behaviour: unit.behaviour,
        ..corrected
    };
    Ok(())
}

fn add(game: &mut Battle, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    require!(
        game.army.len() <= limits::FIGURES,
        "An army has at most {} units.",
        limits::FIGURES
    );
    let unit = UnitSetup::newcomer(args, tables)?.check(&game.names())?;
    log.say(format!("{} joins the army ({}).", unit.name, unit.traits()));
    game.army.push(unit);
    Ok(())
}
