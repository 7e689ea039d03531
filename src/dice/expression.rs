//! A whole roll: `3d6+2`, `4d6kh3`, `10d6 3+ save 5+`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    bounds::Bounds,
    labelled::Labelled,
    limits,
    odds::{self, Distribution},
    parse::read_saved,
    pool::{Die, Pool},
    real,
    roller::Roller,
    term::{Term, Total},
    throw::Throw,
    words,
};
use crate::{
    refusal::{Refusal, Result, refusal, require},
    text::phrase,
};

/// Dice that can be rolled: within the limits, and sure to end.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Dice {
    term: Term<Pool>,
    bounds: Bounds,
}

impl Dice {
    pub(crate) fn die(sides: u32) -> Self {
        Self::plain(1, sides)
    }

    pub(crate) fn plain(count: u32, sides: u32) -> Self {
        let pool = Pool::of(count.max(1), Die::Sided(sides.max(1)));
        Self {
            bounds: Bounds::of_pool(&pool),
            term: Term::Leaf(pool),
        }
    }

    /// A die with a face for each of `count` things.
    pub(crate) fn over(count: usize) -> Self {
        Self::die(count as u32)
    }

    pub(super) fn new(term: Term<Pool>) -> Result<Self> {
        let dice: u32 = match &term {
            Term::Leaf(pool) => pool.count,
            _ => term.leaves().iter().map(|pool| pool.count).sum(),
        };
        require!(
            dice <= limits::DICE,
            "A roll is limited to {} dice.",
            limits::DICE
        );
        match Bounds::of(&term) {
            Some(bounds) => Ok(Self { term, bounds }),
            None => Err(refusal!(
                "\"{}\": A total is limited to a thousand million, and this could pass it.",
                phrase::brief(&term.to_string())
            )),
        }
    }

    /// Most names have nothing that a die's sides could be, and so need no reading.
    pub(crate) fn is_spelt_by(name: &str) -> bool {
        let could_be_sides = |c| matches!(c, '0'..='9' | '%' | 'f' | 'F');
        name.contains(could_be_sides) && name.parse::<Self>().is_ok()
    }

    pub(crate) fn roll(&self, roller: &mut Roller) -> Throw {
        Throw::of(&self.term, roller)
    }

    /// The total that [`roll`](Self::roll) would give, and how many dice that took. Plain dice
    /// allocate nothing, since a playtest rolls very many.
    pub(crate) fn total(&self, roller: &mut Roller) -> (Total, usize) {
        if let Term::Leaf(pool) = &self.term
            && let Some(sides) = pool.plain_sides()
        {
            let faces = (0..pool.count).map(|_| Total::from(roller.die(sides)));
            return (faces.sum(), pool.count as usize);
        }
        let throw = self.roll(roller);
        (throw.total, throw.faces.len())
    }

    /// Reads real dice at a prompt. `None` if the line is not numbers at all.
    pub(crate) fn read(&self, line: &str) -> Option<Result<Throw>> {
        real::read(&self.term, self.bounds, line)
    }

    /// What to type for real dice: "the total, or every face".
    pub(crate) fn wanted(&self) -> &'static str {
        real::wanted(&self.term)
    }

    /// How to roll this with dice that exist. `None` if all of its dice do.
    pub(crate) fn stand_in(&self) -> Option<String> {
        real::stand_in(&self.term)
    }

    pub(crate) fn distribution(&self) -> Result<Distribution> {
        odds::distribution(&self.term)
    }

    /// The odds, if they can be counted between two keys.
    pub(crate) fn quick_distribution(&self) -> Option<Distribution> {
        odds::quick_distribution(&self.term)
    }

    pub(crate) fn is_opposed(&self) -> bool {
        self.term.opponents().is_some()
    }

    pub(crate) fn lowest(&self) -> Total {
        self.bounds.lowest
    }

    /// For exploding dice, what the limit on explosions allows.
    pub(crate) fn highest(&self) -> Total {
        self.bounds.highest
    }

    /// Its total, if it has no dice in it.
    pub(crate) fn constant(&self) -> Option<Total> {
        self.term.constant()
    }

    /// A sentence on how it was read, if it uses more than `+` and `-`.
    pub(crate) fn reading(&self) -> Option<String> {
        (!words::is_obvious(&self.term)).then(|| self.in_words())
    }

    pub(super) fn in_words(&self) -> String {
        words::reading(&self.term)
    }

    /// With every count written, `1d20`. It always reads back as the same dice.
    pub(crate) fn notation(&self) -> String {
        format!("{:#}", self.term)
    }

    /// "3d6+2 = 13 (4, 6, 1)".
    pub(crate) fn describe(&self, throw: &Throw) -> String {
        let mut outcome = format!("{} = {}", self.notation(), throw.total);
        if let Some(details) = throw.details() {
            outcome += &format!(" ({details})");
        }
        if self.is_opposed() {
            outcome += &format!(": {}", words::verdict(throw.total));
        }
        if let Some([first, second]) = throw.opponents {
            outcome += &format!(", {first} against {second}");
        }
        outcome
    }
}

/// As a prompt names it: `d20`, `2d6`. A game's own die over 66 things is a `d66` too.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.term {
            Term::Leaf(pool) if *pool == Pool::of(1, pool.die) => write!(f, "{}", pool.die),
            term => write!(f, "{term}"),
        }
    }
}

/// Dice alone, with no label.
impl FromStr for Dice {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self> {
        let Labelled { dice, label, .. } = typed.parse()?;
        match label {
            Some(label) => Err(refusal!("\"{}\" is not dice.", phrase::brief(&label))),
            None => Ok(dice),
        }
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.notation()
    }
}

impl TryFrom<String> for Dice {
    type Error = Refusal;

    fn try_from(saved: String) -> Result<Self> {
        Self::new(read_saved(&saved).map_err(|misread| misread.refusal(&saved))?)
    }
}
