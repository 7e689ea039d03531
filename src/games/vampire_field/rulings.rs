//! The GM's corrections and awards.

use super::{Field, WizardSetup, wizard::Change};
use crate::{
    games::vampire_field::tables::Stat,
    limits,
    play::{
        Ask, Choice, Log, Seat,
        form::{
            Form, {self},
        },
        tally::Award,
    },
    refusal::{Result, refusal, require},
    tables::Tables,
    text::{args::Args, keyword::Keyword, matching, phrase},
};

impl Field {
    fn named_wizard(&self, args: &mut Args) -> Result<Seat> {
        let id = self.named(args)?;
        require!(
            !id.apprentice,
            "That is {}'s apprentice, and this is for wizards only.",
            self.name(id.seat)
        );
        Ok(id.seat)
    }
}

pub(super) fn ask_sheet(game: &Field, _: &Tables, _: Args) -> Ask {
    let mut ask = game.ask_wizard("Correct whose own sheet?");
    for (seat, holder) in game
        .wizards
        .iter()
        .enumerate()
        .filter(|(seat, wizard)| wizard.mind != *seat)
    {
        ask.choices[holder.mind].note = format!("the sheet that {} holds now", game.name(seat));
    }
    ask
}

pub(super) fn set(game: &mut Field, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let id = game.named(args)?;
    let before = WizardSetup::of(&game.wizards[id.seat], game.edition, tables);
    let mut after = before.clone();
    let keys = match id.apprentice {
        false => after.correct(args, tables)?,
        true => {
            let key = ["name", "at"]
                .iter()
                .position(|key| args.eat(key))
                .map(|index| ["apprentice", "apprentice_at"][index]);
            let key = key.ok_or_else(|| {
                refusal!(
                    "An apprentice has only `name` and `at`; the stats follow {}'s.",
                    before.name
                )
            })?;
            after.set(key, args, tables)?;
            vec![key]
        }
    };
    let others: Vec<_> = game
        .figures()
        .filter(|(other, _)| other.seat != id.seat)
        .map(|(_, figure)| &figure.name)
        .collect();
    let mut corrected = after.check(id.seat, game.table, game.edition, &others, tables)?;
    log.say(
        WizardSetup::of(&corrected, game.edition, tables)
            .card()
            .correction(&before.card()),
    );

    let wizard = &mut game.wizards[id.seat];
    (wizard.figure.name, wizard.sheet, wizard.banked_xp) =
        (corrected.figure.name, corrected.sheet, corrected.banked_xp);
    if keys.contains(&"at") {
        wizard.figure.place(corrected.figure.at);
    }
    match (&mut wizard.apprentice, corrected.apprentice.take()) {
        (Some(apprentice), Some(corrected)) => {
            apprentice.name = corrected.name;
            if keys.contains(&"apprentice_at") {
                apprentice.place(corrected.at);
            }
        }
        (apprentice, corrected) => *apprentice = corrected,
    }
    // Otherwise the aftermath's value would hide the one that the GM has just given.
    let changes = wizard.changes.len();
    wizard
        .changes
        .retain(|change| !matches!(change, Change::Stat(stat, _) if keys.contains(&stat.word())));
    if wizard.changes.len() < changes {
        log.say("This replaces the value that the aftermath gave.");
    }
    Ok(())
}

pub(super) fn add(game: &mut Field, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    require!(
        game.wizards.len() < *limits::WIZARDS.end(),
        "A game has at most {} wizards.",
        limits::WIZARDS.end()
    );
    let setup = WizardSetup::newcomer(args, tables)?;
    let wizard = setup.check(
        game.wizards.len(),
        game.table,
        game.edition,
        &game.figure_names(),
        tables,
    )?;
    log.say(format!(
        "{} joins the game. {}",
        wizard.name(),
        wizard.sheet.lines(&tables.frostgrave).join(" ")
    ));
    game.wizards.push(wizard);
    Ok(())
}

pub(super) fn ask_stat(_: &Field, _: &Tables, _: Args) -> Ask {
    let mut stats = Stat::ALL.to_vec();
    stats.sort_by_key(|&stat| stat != Stat::Will);
    Ask::pick("To which stat?", stats.into_iter().map(Choice::new))
}

pub(super) fn modify(game: &mut Field, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named_wizard(args)?;
    let (wizard, stat) = (&mut game.wizards[seat], args.keyword::<Stat>()?);
    let stat_name = phrase::capitalised(stat.word());
    match form::optional(args, |args| args.whole("the bonus", -99..=99))?.unwrap_or(0) {
        0 => {
            wizard.mods.clear(stat);
            log.say(format!("{} has no bonus to {stat_name}.", wizard.name()));
        }
        bonus => {
            wizard.mods.set(stat, bonus);
            log.say(format!(
                "{} has {bonus:+} {stat_name}, whichever mind the figure holds.",
                wizard.name()
            ));
        }
    }
    Ok(())
}

pub(super) fn ask_partner(game: &Field, _: &Tables, mut earlier: Args) -> Ask {
    let first = earlier.text();
    let mut ask = game.ask_wizard("With whom?");
    ask.choices
        .retain(|choice| !matching::same(&choice.name, &first));
    ask
}

pub(super) fn swap(game: &mut Field, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let (a, b) = (game.named_wizard(args)?, game.named_wizard(args)?);
    require!(a != b, "A swap takes two different wizards.");
    game.swap_minds(tables, a, b, log);
    Ok(())
}

pub(super) fn ask_award(game: &Field, tables: &Tables, _: Args) -> Ask {
    let awards = tables
        .frostgrave
        .awards
        .iter()
        .filter(|award| award.edition == game.edition);
    let choices = awards.map(|award| Award::choice(award.points, &award.reason));
    Ask::pick("For what? (or type points and a reason)", choices).or_typed()
}

pub(super) fn xp(game: &mut Field, tables: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let seat = game.named(args)?.seat;
    let wizard = &mut game.wizards[seat];
    let award = Award::read(args, "the experience")?;
    wizard.ordinary_xp = award.add_to(
        wizard.ordinary_xp,
        &format!("{}'s ordinary experience", wizard.name()),
    )?;
    let over_cap = tables
        .frostgrave
        .experience_cap(game.edition)
        .filter(|&cap| wizard.xp() > cap);
    let cap = over_cap
        .map(|cap| format!(" Only {cap} count in one game."))
        .unwrap_or_default();
    log.say(format!(
        "{}'s warband: {}, making {}.{cap}",
        wizard.name(),
        award.in_words(" XP"),
        wizard.xp()
    ));
    Ok(())
}
