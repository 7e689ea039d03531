//! How the GM calls for each action: its word, its key and its questions.

use std::sync::Arc;

use super::{
    Battle, BattleAction, BattleStep, LEADER, Side, SorcererSetup, Status, UnitSetup,
    actions::Correction, tables::Warhammer,
};
use crate::play::{
    Asked, Award, Choice, Interview, Moment, Offer, Seat, Verb,
    form::{self, Card},
};

pub(super) const OFFERS: &[Offer<Battle, Arc<Warhammer>, BattleAction>] = &[
    Offer {
        verb: Verb::action(
            "status NAME VALUE",
            "mark a unit ready, combat, fleeing or destroyed",
        )
        .key('s', "status"),
        works: WAITING,
        ask: status,
    },
    Offer {
        verb: Verb::shortcut("count a wound that the sorcerer caused").key('w', "wound"),
        works: WAITING,
        ask: |_, _, _| Ok(BattleAction::Wounds(Award::of(1))),
    },
    Offer {
        verb: Verb::shortcut("count a spell that the sorcerer cast").key('c', "spell"),
        works: WAITING,
        ask: |_, _, _| Ok(BattleAction::Spells(Award::of(1))),
    },
    Offer {
        verb: Verb::action("wounds N", "count wounds that the sorcerer caused").key('W', ""),
        works: WAITING,
        ask: |_, _, ask| deeds(ask, "wounds").map(BattleAction::Wounds),
    },
    Offer {
        verb: Verb::action("spells N", "count spells that the sorcerer cast").key('C', ""),
        works: WAITING,
        ask: |_, _, ask| deeds(ask, "spells").map(BattleAction::Spells),
    },
    Offer {
        verb: Verb::action("gift", "roll on the Eye of the Gods").key('g', "gift"),
        works: WAITING,
        ask: |_, _, _| Ok(BattleAction::Gift),
    },
    Offer {
        verb: Verb::tally("vp chaos|enemy N [REASON]", "tally victory points").key('v', "points"),
        works: Moment(|game| game.score.is_none(), "until the game is scored"),
        ask: vp,
    },
    Offer {
        verb: Verb::action("end", "end the game and count victory points").key('E', "end game"),
        works: Moment(Battle::is_fighting, "until the game ends"),
        ask: |_, _, _| Ok(BattleAction::End),
    },
    Offer {
        verb: form::SET,
        works: Moment::ALWAYS,
        ask: set,
    },
    Offer {
        verb: form::ADD,
        works: IN_PLAY,
        ask: |_, tables, ask| {
            ask.newcomer(Card::of(UnitSetup::default(), tables))
                .map(BattleAction::Add)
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

fn unit(game: &Battle, ask: &mut Interview, question: &str) -> Asked<Seat> {
    let choices = game
        .army
        .iter()
        .map(|unit| Choice::new(&unit.name).note(unit.status));
    ask.pick(question, "in the Chaos army", choices.zip(0..))
}

fn status(game: &Battle, _: &Arc<Warhammer>, ask: &mut Interview) -> Asked<BattleAction> {
    let seat = unit(game, ask, "Whose status?")?;
    let status = ask.keyword("What is it now?", |status: Status| {
        status != game.army[seat].status
    })?;
    Ok(BattleAction::Status(seat, status))
}

fn deeds(ask: &mut Interview, deeds: &str) -> Asked<Award> {
    let question = format!("How many {deeds}? (negative takes some back)");
    ask.typed(&question, |words| {
        Award::read_bare(words, &format!("the number of {deeds}"))
    })
}

fn vp(_: &Battle, tables: &Arc<Warhammer>, ask: &mut Interview) -> Asked<BattleAction> {
    let side = ask.keyword("Victory points for whom?", |_| true)?;
    let question = match side {
        Side::Enemy => "For what? (destroyed Chaos units and their general are counted for you)",
        Side::Chaos => "For what? (for a unit destroyed, type its points)",
    };
    let usual = tables
        .awards
        .iter()
        .map(|award| Award::entry(award.points, &award.reason));
    let award = ask.pick_or_type(question, usual, |words| {
        Award::read(words, "victory points")
    })?;
    Ok(BattleAction::Vp(side, award))
}

fn set(game: &Battle, tables: &Arc<Warhammer>, ask: &mut Interview) -> Asked<BattleAction> {
    let seat = unit(game, ask, "Whose sheet?")?;
    Ok(BattleAction::Set(if seat == LEADER {
        let before = SorcererSetup::of(&game.army[LEADER], &game.sorcerer);
        Correction::Leader(ask.correction(Card::of(before, tables))?.after)
    } else {
        let before = UnitSetup::of(&game.army[seat]);
        Correction::Unit(seat, ask.correction(Card::of(before, tables))?.after)
    }))
}
