//! The game's commands, and the ones that record what the figures do.

use super::{Field, FieldStep, Figure, FigureId, WizardSetup, geometry::TOLERANCE, rulings};
use crate::{
    play::{
        Ask, Choice, Log, Verb,
        action::{Action, Moment},
        form::{
            Form, {self},
        },
        reminders::{REMIND, Reminders},
    },
    refusal::{Result, refusal, require},
    tables::Tables,
    text::{args::Args, phrase},
};

pub(super) const ACTIONS: &[Action<Field>] = &[
    Action {
        verb: Verb::action("enter NAME", "a figure walks into the field"),
        works: IN_PLAY,
        arguments: &[|game, _, _| {
            game.ask_figure("Who enters the field?", |figure| {
                !figure.out && !figure.inside
            })
        }],
        run: enter,
    },
    Action {
        verb: Verb::action("leave NAME", "a figure walks out of the field"),
        works: IN_PLAY,
        arguments: &[|game, _, _| game.ask_figure("Who leaves the field?", |figure| figure.inside)],
        run: leave,
    },
    Action {
        verb: Verb::action("out NAME", "take a figure off the table"),
        works: IN_PLAY,
        arguments: &[|game, _, _| game.ask_figure("Who is off the table?", |figure| !figure.out)],
        run: |game, _, args, log| put_out(game, args, true, log),
    },
    Action {
        verb: Verb::action("back NAME", "return a figure to the table"),
        works: IN_PLAY,
        arguments: &[|game, _, _| {
            game.ask_figure("Who is back on the table?", |figure| figure.out)
        }],
        run: |game, _, args, log| put_out(game, args, false, log),
    },
    Action {
        verb: Verb::action(
            "place NAME|field X Y",
            "give a figure's or the disc's position",
        ),
        works: Moment(
            |game| {
                matches!(
                    game.step,
                    FieldStep::Play | FieldStep::Move | FieldStep::Inside
                )
            },
            "before the field moves, and once it has come to rest",
        ),
        arguments: &[ask_placed, |_, _, _| {
            Ask::text("Inches from the left edge, then from yours?")
        }],
        run: place,
    },
    Action {
        verb: Verb::action("edge N", "the real disc met an edge with N inches to go"),
        works: Moment(
            |game| game.step == FieldStep::Inside && game.movement.drift.is_some(),
            "after a drift, when you are asked who is inside",
        ),
        arguments: &[|_, _, _| {
            Ask::text("The disc met an edge. How many inches were still to go?")
        }],
        run: edge,
    },
    Action {
        verb: Verb::ruling("xp NAME N [REASON]", "award a warband experience"),
        works: Moment::ALWAYS,
        arguments: &[
            |game, _, _| game.ask_wizard("Whose warband gains experience?"),
            rulings::ask_award,
        ],
        run: rulings::xp,
    },
    Action {
        verb: Verb::ruling(
            "mod NAME STAT N",
            "give a figure a bonus, such as +2 Will from a ring",
        ),
        works: Moment::ALWAYS,
        arguments: &[
            |game, _, _| game.ask_wizard("Which figure has the bonus, whatever mind it holds?"),
            rulings::ask_stat,
            |_, _, _| Ask::text("How much? (+2, -1, or 0 to remove it)"),
        ],
        run: rulings::modify,
    },
    Action {
        verb: Verb::ruling("swap NAME NAME", "swap two wizards' minds"),
        works: IN_PLAY,
        arguments: &[
            |game, _, _| game.ask_wizard("Who swaps minds?"),
            rulings::ask_partner,
        ],
        run: rulings::swap,
    },
    Action {
        verb: form::SET,
        works: Moment::ALWAYS,
        arguments: &[
            rulings::ask_sheet,
            |_, _, _| form::ask_key(WizardSetup::ROLE),
            |_, tables, earlier| form::ask_value(WizardSetup::ROLE, tables, earlier),
        ],
        run: rulings::set,
    },
    Action {
        verb: form::ADD,
        works: IN_PLAY,
        arguments: &[|_, _, _| Ask::text("Name?")],
        run: rulings::add,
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
        verb: Verb::action("end", "end the game and roll the aftermath"),
        works: Moment(|game| !game.in_aftermath(), "until the aftermath"),
        arguments: &[],
        run: |game, _, _, log| {
            game.end(log);
            Ok(())
        },
    },
];

const IN_PLAY: Moment<Field> = Moment(
    |game| game.step == FieldStep::Play,
    "while the players take their turn",
);

impl Field {
    pub(super) fn figure_names(&self) -> Vec<&str> {
        self.figures().map(|(_, figure)| &*figure.name).collect()
    }

    pub(super) fn named(&self, args: &mut Args) -> Result<FigureId> {
        let index = args.name(&self.figure_names(), "a figure in this game")?;
        self.figures()
            .nth(index)
            .map(|(id, _)| id)
            .ok_or_else(|| refusal!("There is no such figure."))
    }

    fn ask_figure(&self, question: &str, fits: impl Fn(&Figure) -> bool) -> Ask {
        let choice = |(id, figure): (FigureId, &Figure)| match id.apprentice {
            true => Choice::new(&figure.name).note(format!("{}'s apprentice", self.name(id.seat))),
            false => Choice::new(&figure.name),
        };
        Ask::pick(
            question,
            self.figures()
                .filter(|(_, figure)| fits(figure))
                .map(choice),
        )
    }

    pub(super) fn ask_wizard(&self, question: &str) -> Ask {
        Ask::pick(
            question,
            self.wizards.iter().map(|wizard| Choice::new(wizard.name())),
        )
    }
}

fn on_table(figure: &Figure) -> Result {
    require!(
        !figure.out,
        "{} is off the table. Bring the figure `back` first.",
        figure.name
    );
    Ok(())
}

fn enter(game: &mut Field, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let id = game.named(args)?;
    let figure = game.figure_mut(id);
    on_table(figure)?;
    require!(
        !figure.inside,
        "{} is already inside the field.",
        figure.name
    );
    game.enter(id, log);
    Ok(())
}

fn leave(game: &mut Field, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let figure = game.figure_mut(game.named(args)?);
    require!(figure.inside, "{} is not inside the field.", figure.name);
    figure.inside = false;
    log.say(format!("{} leaves the field.", figure.name));
    Ok(())
}

fn put_out(game: &mut Field, args: &mut Args, out: bool, log: &mut Log) -> Result {
    let figure = game.figure_mut(game.named(args)?);
    require!(
        figure.out != out,
        "{} is already {} the table.",
        figure.name,
        if out { "off" } else { "on" }
    );
    (figure.out, figure.inside) = (out, false);
    log.say(format!(
        "{} is {} the table.",
        figure.name,
        if out { "off" } else { "back on" }
    ));
    Ok(())
}

fn ask_placed(game: &Field, _: &Tables, _: Args) -> Ask {
    let mut ask = game.ask_figure("Place what?", |figure| !figure.out);
    ask.choices.push(Choice::new("field").note("the disc"));
    ask
}

fn place(game: &mut Field, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let names = [game.figure_names(), vec!["field"]].concat();
    let id = game
        .figures()
        .nth(args.name(&names, "a figure or the field")?)
        .map(|(id, _)| id);
    let [x, y] = args.numbers("a position")?[..] else {
        return Err(refusal!(
            "A position is two numbers: inches from the left edge, then from yours."
        ));
    };
    let at = game.table.place(x, y)?;
    let Some(id) = id else {
        game.disc = Some(at);
        game.movement.path.clear();
        log.say(format!("The field is {at}."));
        return Ok(());
    };
    let figure = game.figure_mut(id);
    on_table(figure)?;
    figure.place(Some(at));
    log.say(format!("{} is {at}.", figure.name));
    Ok(())
}

fn edge(game: &mut Field, _: &Tables, args: &mut Args, log: &mut Log) -> Result {
    let (left, drift) = (
        args.number("the inches still to go")?,
        game.movement.drift.unwrap_or_default(),
    );
    require!(
        left > TOLERANCE && left <= drift,
        "The inches to go must be over 0 and at most the drift, {}\".",
        phrase::measure(drift)
    );
    game.meet_edge(left, log);
    Ok(())
}
