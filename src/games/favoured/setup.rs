//! The set-up file, and the checks that turn it into a battle.

use serde::{Deserialize, Serialize};

use super::{
    Battle, BattleOptions, BattleStep, LEADER, Mark, Pause, Side, Sorcerer, Unit, army::HeldGift,
};
use crate::{
    games::favoured::tables::{Category, NO_GIFT},
    limits,
    play::{
        EntryKind, Log,
        form::{
            AtKey, Checked, Faults, Form, Number, {self},
        },
    },
    refusal::{Result, require},
    tables::is_default,
    text::Text,
};

pub(crate) const CHECKLIST: &[&str] = &[
    "Chaos: 1600 points under a level 2 sorcerer, who may have a mark.",
    "His items: up to 50 points, all from the Chaos book.",
    "The enemy: any army but Warriors; no lords, one rare choice at most.",
    "A 4x4 foot table, as rocky as can be, with 8\" between the rocks.",
    "Among the terrain: arcane ruins, a magic circle and the altar.",
];

const ARMY_POINTS: u32 = 1600;
pub(super) const USUAL_LEVEL: u8 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BattleSetup {
    pub first: Side,
    pub options: BattleOptions,
    pub sorcerer: SorcererSetup,
    pub units: Vec<UnitSetup>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SorcererSetup {
    pub name: Text,
    pub level: Number,
    pub mark: Option<Mark>,
    pub gifts: Vec<Number>,
    pub points: Number,
}

impl Default for SorcererSetup {
    fn default() -> Self {
        Self {
            name: Text::default(),
            level: Number::of(USUAL_LEVEL),
            mark: None,
            gifts: Vec::new(),
            points: Number(0.0),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct UnitSetup {
    pub name: Text,
    pub category: Category,
    #[serde(skip_serializing_if = "is_default")]
    pub beast: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stupid: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mark: Option<Mark>,
    #[serde(skip_serializing_if = "is_default")]
    pub sorcerer: bool,
    pub points: Number,
}

impl BattleSetup {
    pub(super) fn of(game: &Battle) -> Self {
        Self {
            first: game.first,
            options: game.options,
            sorcerer: SorcererSetup::of(&game.army[LEADER], &game.sorcerer),
            units: game.army[LEADER + 1..].iter().map(UnitSetup::of).collect(),
        }
    }

    pub(super) fn start(&self, log: &mut Log) -> std::result::Result<Battle, Faults> {
        Faults::count(self.units.len(), UnitSetup::ROLE)?;
        let mut faults = Faults::default();
        let names: Vec<_> = [&self.sorcerer.name]
            .into_iter()
            .chain(self.units.iter().map(|unit| &unit.name))
            .collect();
        let leader = faults.keep(1, self.sorcerer.check(&names[..0]));
        let units: Vec<_> = (1..)
            .zip(&self.units)
            .filter_map(|(seat, unit)| faults.keep(seat + 1, unit.check(&names[..seat])))
            .collect();
        let Some((leader, sorcerer)) = leader else {
            return Err(faults);
        };
        let mut game = Battle {
            first: self.first,
            options: self.options,
            army: [leader].into_iter().chain(units).collect(),
            sorcerer,
            turn: 0,
            step: BattleStep::Wait(Pause::Status),
            altar: None,
            tallies: None,
            score: None,
        };
        for line in CHECKLIST {
            log.say(*line);
        }
        let points: u32 = game.army.iter().map(|unit| unit.points).sum();
        if points > ARMY_POINTS {
            log.add(
                EntryKind::Warning,
                format!("The army is {points} points; the scenario allows {ARMY_POINTS}."),
            );
        }
        if game.sorcerer.level != USUAL_LEVEL {
            log.add(
                EntryKind::Warning,
                format!(
                    "{} is level {}; the scenario is for level {USUAL_LEVEL}.",
                    game.leader(),
                    game.sorcerer.level
                ),
            );
        }
        game.begin_turn(log);
        faults.or(game)
    }
}

impl SorcererSetup {
    pub(super) fn of(unit: &Unit, sorcerer: &Sorcerer) -> Self {
        Self {
            name: unit.name.clone(),
            level: Number::of(sorcerer.level),
            mark: unit.mark.borne(),
            gifts: sorcerer.gift_rolls().into_iter().map(Number::of).collect(),
            points: Number::of(unit.points),
        }
    }

    pub(super) fn check(&self, taken: &[&Text]) -> Checked<(Unit, Sorcerer)> {
        let (name, mark, points) = (self.name.clone(), self.mark, self.points);
        let unit = UnitSetup {
            name,
            mark,
            points,
            category: Category::Character,
            sorcerer: true,
            ..UnitSetup::default()
        }
        .check(taken)?;
        let level = self.level.whole("the level", 0..=99).at("level")?;
        Ok((
            unit,
            Sorcerer {
                level,
                gifts: check_gifts(&self.gifts).at("gifts")?,
                wounds: 0,
                spells: 0,
            },
        ))
    }
}

fn check_gifts(totals: &[Number]) -> Result<Vec<HeldGift>> {
    let mut gifts = Vec::new();
    for total in totals {
        let gift = HeldGift {
            roll: total.whole("a gift's 2d6 total", 2..=12)?,
            new: false,
        };
        require!(
            gift.roll != NO_GIFT,
            "A {NO_GIFT} on the Eye of the Gods is no gift."
        );
        require!(!gifts.contains(&gift), "Gift {total} is listed twice.");
        gifts.push(gift);
    }
    Ok(gifts)
}

impl UnitSetup {
    pub(super) fn of(unit: &Unit) -> Self {
        let Unit {
            category,
            beast,
            stupid,
            sorcerer,
            ..
        } = *unit;
        Self {
            name: unit.name.clone(),
            category,
            beast,
            stupid,
            mark: unit.mark.borne(),
            sorcerer,
            points: Number::of(unit.points),
        }
    }

    pub(super) fn check(&self, taken: &[&Text]) -> Checked<Unit> {
        let Self {
            category,
            beast,
            stupid,
            sorcerer,
            ..
        } = *self;
        let name = form::check_name(&self.name, taken).at("name")?;
        let points = self
            .points
            .whole("points", 0..=limits::POINTS)
            .at("points")?;
        Ok(Unit {
            name,
            category,
            beast,
            stupid,
            mark: self.mark.unwrap_or_default(),
            sorcerer,
            points,
            ..Unit::default()
        })
    }
}
