//! The keys of the play screen.

use crate::{
    tables::GameKind,
    tui::keys::{
        Binding,
        Key::{
            Char, Ctrl, F1, {self},
        },
        bind,
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Command {
    /// A whole line-mode command.
    Line(&'static str),
    /// An action of the game, with its arguments asked for.
    Action(&'static str),
    Undo,
    Redo,
    Outcome,
    Correct,
    Add,
    Note,
    Tray,
    Log,
    Search,
    Big,
    Forecast,
    Odds,
    Sheets,
    Recap,
    Report,
    NextGame,
    SaveAs,
    Type,
    Menu,
    Help,
    Home,
    Quit,
}

impl Command {
    /// The game's action that it ends in, if any.
    pub(crate) fn verb(self) -> Option<&'static str> {
        match self {
            Self::Line(line) | Self::Action(line) => line.split(' ').next(),
            Self::Add => Some("add"),
            _ => None,
        }
    }
}

/// An action's help is its verb's own, so `about` is empty for those.
const fn action(keys: &'static [Key], hint: &'static str, verb: &'static str) -> Binding<Command> {
    bind(keys, hint, "", Command::Action(verb))
}

const FIELD: &[Binding<Command>] = &[
    action(&[Char('i')], "enters", "enter"),
    action(&[Char('I')], "leaves", "leave"),
    action(&[Char('g')], "hit an edge", "edge"),
    action(&[Char('x')], "XP", "xp"),
    action(&[Char('p')], "place", "place"),
    bind(
        &[Char('f')],
        "forecast",
        "shade the map with where the field may go next",
        Command::Forecast,
    ),
    action(&[Char('k')], "out", "out"),
    action(&[Char('K')], "", "back"),
    action(&[Char('+')], "", "mod"),
    action(&[Char('w')], "", "swap"),
];

const SPELLS: &[Binding<Command>] = &[
    action(&[Char('c')], "cast by hand", "cast"),
    action(&[Char('d')], "distance", "distance"),
    action(&[Char('p')], "present", "present"),
    action(&[Char('.')], "next round", "round"),
    action(&[Char('z')], "rest", "rest"),
    action(&[Char('w')], "", "terrain"),
    action(&[Char('s')], "", "spend"),
    action(&[Char('k')], "", "out"),
    action(&[Char('K')], "", "back"),
];

const FAVOURED: &[Binding<Command>] = &[
    action(&[Char('s')], "status", "status"),
    bind(
        &[Char('w')],
        "wound",
        "count a wound that the sorcerer caused",
        Command::Line("wounds 1"),
    ),
    bind(
        &[Char('c')],
        "spell",
        "count a spell that the sorcerer cast",
        Command::Line("spells 1"),
    ),
    action(&[Char('g')], "gift", "gift"),
    action(&[Char('v')], "points", "vp"),
    action(&[Char('W')], "", "wounds"),
    action(&[Char('C')], "", "spells"),
];

const FIRST: &[Binding<Command>] = &[
    bind(
        &[Char('o')],
        "overrule",
        "pick an outcome instead of rolling",
        Command::Outcome,
    ),
    bind(
        &[Char('N')],
        "next game",
        "set up the next game, with these results",
        Command::NextGame,
    ),
    bind(
        &[Char('u'), Ctrl('z')],
        "undo",
        "take back one step",
        Command::Undo,
    ),
    bind(
        &[Char('U'), Ctrl('r')],
        "redo",
        "play an undone step again",
        Command::Redo,
    ),
];

const LAST: &[Binding<Command>] = &[
    action(&[Char('E')], "end game", "end"),
    bind(
        &[Char('e')],
        "edit",
        "correct a figure's sheet",
        Command::Correct,
    ),
    bind(
        &[Char('r')],
        "dice",
        "the dice tray: roll anything",
        Command::Tray,
    ),
    bind(
        &[Char('l')],
        "log",
        "scroll the log, and rewind to a step",
        Command::Log,
    ),
    bind(
        &[Char('b')],
        "big",
        "show the last result in large type",
        Command::Big,
    ),
    bind(&[Char('n')], "note", "add a note to the log", Command::Note),
    bind(&[Char('R')], "report", "the battle report", Command::Report),
    bind(&[Char('a')], "add", "add a late figure", Command::Add),
    bind(
        &[Char('%'), Char('f')],
        "odds",
        "the odds of this roll and beyond",
        Command::Odds,
    ),
    action(&[Char('t')], "remind", "remind"),
    bind(
        &[Char('V')],
        "sheets",
        "every figure's sheet",
        Command::Sheets,
    ),
    bind(&[Char('/')], "", "search the log", Command::Search),
    bind(
        &[Char('=')],
        "",
        "a recap of where the game stands",
        Command::Recap,
    ),
    bind(
        &[Char('S')],
        "",
        "carry on in another file",
        Command::SaveAs,
    ),
    bind(&[Char('H')], "", "the home screen", Command::Home),
    bind(&[Char(':')], "command", "type a command", Command::Type),
    bind(
        &[Char('m')],
        "menu",
        "everything that works now",
        Command::Menu,
    ),
    bind(&[Char('?'), F1], "help", "keys and commands", Command::Help),
    bind(
        &[Char('q')],
        "quit",
        "quit; the game is already saved",
        Command::Quit,
    ),
];

/// How many of the last hints stay when the bar is full.
pub(crate) const KEPT_HINTS: usize = 4;

/// In the order of the hint bar. Where two have a key, the first that works gets it.
pub(crate) fn of(kind: GameKind) -> impl Iterator<Item = &'static Binding<Command>> {
    let own = match kind {
        GameKind::VampireField => FIELD,
        GameKind::SpellChoice => SPELLS,
        GameKind::Favoured => FAVOURED,
    };
    FIRST.iter().chain(own).chain(LAST)
}
