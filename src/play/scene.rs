//! A game as it stands, for the GM or for the players. The terminal's panels, the printed cards
//! and the players' page are all drawn from it.

use std::fmt;

use serde::Serialize;

use super::{Seat, card::Card, due::Due, map::Map};

/// Whom something is made for. What the players may not know is left out, not just hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Gm,
    Players,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Scene {
    pub title: String,
    pub turn: u32,
    /// "Turn 3", "Set-up".
    pub when: String,
    pub is_over: bool,
    #[serde(flatten)]
    pub board: Board,
    pub cards: Vec<Card>,
}

/// The part of a scene that is on the table. It is made for every frame, so it is kept cheap.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Board {
    /// The sides' names in the order of play, where there is one.
    pub order: Vec<String>,
    pub sides: Vec<Side>,
    /// The numbers that belong to the whole game.
    pub counters: Vec<Stat>,
    /// Timers and running spells, the soonest first. The players have none.
    pub countdowns: Vec<Countdown>,
    pub map: Option<Map>,
}

/// A player's card has the name of their side.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Side {
    /// Empty for the figures that belong to no side.
    pub name: String,
    pub player: String,
    /// Its score, gold and the like.
    pub stats: Vec<Stat>,
    pub figures: Vec<Figure>,
    pub is_winner: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Figure {
    pub name: String,
    /// What it is: "Archer", "Level 3 Witch".
    pub about: String,
    /// The same in fewer words, where a game has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brief: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caster: Option<Caster>,
    pub stats: Vec<Stat>,
    pub health: Option<Health>,
    pub is_out: bool,
    pub is_carrying: bool,
    pub marks: Vec<Mark>,
    /// What it must do this turn.
    pub order: Option<String>,
    /// What it has been granted for this turn.
    pub bonuses: Vec<String>,
    pub is_out_of_control: bool,
}

/// What a spellcaster has besides, so far as its game counts it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Caster {
    /// An apprentice has its wizard's.
    pub seat: Seat,
    /// What stands for it on the map.
    pub letter: Option<char>,
    pub level: Option<u16>,
    pub experience: Option<u32>,
    pub slots: Vec<Slots>,
}

/// Those of one spell level.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Slots {
    pub level: usize,
    pub left: u8,
    pub full: u8,
}

/// A word or two beside a figure's name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub(crate) enum Mark {
    HasCast,
    Wounded,
    KnockedOut,
    Absent,
    OffTable,
    Slain,
    Out,
    InField,
    /// Another wizard's, by seat and name.
    Mind(Seat, String),
    /// A tag, a spell, an item or a status.
    Named(String),
}

impl Mark {
    pub(crate) fn named(name: impl ToString) -> Self {
        Self::Named(name.to_string())
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::HasCast => "has cast",
            Self::Wounded => "wounded",
            Self::KnockedOut => "knocked out",
            Self::Absent => "absent",
            Self::OffTable => "off the table",
            Self::Slain => "slain",
            Self::Out => "out",
            Self::InField => "in the field",
            Self::Mind(_, name) => return write!(f, "{name}'s mind"),
            Self::Named(name) => name,
        })
    }
}

impl From<Mark> for String {
    fn from(mark: Mark) -> Self {
        mark.to_string()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Countdown {
    pub label: String,
    /// Who cast it. A timer is nobody's.
    pub caster: String,
    /// Without one, it runs until it is stopped.
    pub due: Option<Due>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Health {
    pub left: i64,
    pub full: i64,
}

/// A figure's, a side's or the game's number, as it is shown: `+3`, `6"`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Stat {
    pub label: String,
    pub value: String,
    /// Whether play has moved it from what the sheet says.
    pub is_changed: bool,
    /// Whether the players' scene leaves it out.
    pub is_hidden: bool,
}

impl Stat {
    pub(crate) fn new(label: impl ToString, value: impl ToString) -> Self {
        Self {
            label: label.to_string(),
            value: value.to_string(),
            ..Self::default()
        }
    }

    pub(crate) fn changed_if(self, is_changed: bool) -> Self {
        Self { is_changed, ..self }
    }

    pub(crate) fn hidden_if(self, is_hidden: bool) -> Self {
        Self { is_hidden, ..self }
    }
}

impl Board {
    pub(crate) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.sides.iter().flat_map(|side| &side.figures)
    }

    /// In set-up order.
    pub(crate) fn casters(&self) -> Vec<(&Figure, &Caster)> {
        let mut casters = Vec::new();
        for figure in self.figures() {
            casters.extend(figure.caster.as_ref().map(|caster| (figure, caster)));
        }
        casters.sort_by_key(|(_, caster)| caster.seat);
        casters
    }

    pub(crate) fn set_countdowns(&mut self, countdowns: impl Iterator<Item = Countdown>) {
        self.countdowns = countdowns.collect();
        self.countdowns
            .sort_by_key(|own| (own.due.is_none(), own.due));
    }

    pub(crate) fn drop_what_is_hidden(&mut self) {
        self.countdowns.clear();
        let keep_open = |stats: &mut Vec<Stat>| stats.retain(|stat| !stat.is_hidden);
        keep_open(&mut self.counters);
        for side in &mut self.sides {
            keep_open(&mut side.stats);
            for figure in &mut side.figures {
                keep_open(&mut figure.stats);
            }
        }
    }
}
