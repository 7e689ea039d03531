//! The two armies, seen alike: their names, their units and each unit's status.

use super::{Battle, LEADER, Side, Status, enemy::EnemyUnit};
use crate::{
    play::{Log, Seat},
    text::{Text, phrase},
};

/// A unit of either army.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct UnitId {
    pub side: Side,
    pub seat: Seat,
}

/// What units of both armies have.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Combatant<'a> {
    pub id: UnitId,
    pub name: &'a Text,
    pub points: u32,
    pub general: bool,
    pub status: Status,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Chaos => Self::Enemy,
            Self::Enemy => Self::Chaos,
        }
    }
}

impl Battle {
    /// As it stands within a sentence.
    pub(crate) fn side_name(&self, side: Side) -> &str {
        match (side, &self.enemy) {
            (Side::Chaos, _) => "Chaos",
            (Side::Enemy, Some(enemy)) if !enemy.name.is_empty() => &enemy.name,
            (Side::Enemy, _) => "the enemy",
        }
    }

    /// As it stands alone, before a colon or a number.
    pub(crate) fn side_label(&self, side: Side) -> &str {
        match side {
            Side::Enemy if !self.is_enemy_named() => "Enemy",
            _ => self.side_name(side),
        }
    }

    pub(super) fn is_enemy_named(&self) -> bool {
        self.enemy
            .as_ref()
            .is_some_and(|enemy| !enemy.name.is_empty())
    }

    pub(super) fn half_name(&self, side: Side) -> String {
        match side {
            Side::Chaos => "the Chaos half".into(),
            Side::Enemy if self.is_enemy_named() => {
                format!("the enemy's half ({})", self.side_name(side))
            }
            Side::Enemy => "the enemy's half".into(),
        }
    }

    pub(super) fn enemy_units(&self) -> &[EnemyUnit] {
        self.enemy.as_ref().map_or(&[], |enemy| &enemy.units)
    }

    /// Chaos, leader first, and then the enemy.
    pub(crate) fn combatants(&self) -> Vec<Combatant<'_>> {
        let mut all = self.combatants_of(Side::Chaos);
        all.extend(self.combatants_of(Side::Enemy));
        all
    }

    pub(crate) fn combatants_of(&self, side: Side) -> Vec<Combatant<'_>> {
        let count = match side {
            Side::Chaos => self.army.len(),
            Side::Enemy => self.enemy_units().len(),
        };
        (0..count)
            .map(|seat| self.combatant(UnitId { side, seat }))
            .collect()
    }

    pub(super) fn combatant(&self, id: UnitId) -> Combatant<'_> {
        let (name, points, general, status) = match id.side {
            Side::Chaos => {
                let unit = &self.army[id.seat];
                (&unit.name, unit.points, id.seat == LEADER, unit.status)
            }
            Side::Enemy => {
                let unit = &self.enemy_units()[id.seat];
                (&unit.name, unit.points, unit.general, unit.status)
            }
        };
        Combatant {
            id,
            name,
            points,
            general,
            status,
        }
    }

    pub(crate) fn points_fielded(&self, side: Side) -> u64 {
        self.combatants_of(side)
            .iter()
            .map(|unit| u64::from(unit.points))
            .sum()
    }

    pub(super) fn points_lost(&self, side: Side) -> u64 {
        self.destroyed(side)
            .iter()
            .map(|unit| u64::from(unit.points))
            .sum()
    }

    pub(super) fn destroyed(&self, side: Side) -> Vec<Combatant<'_>> {
        let mut units = self.combatants_of(side);
        units.retain(|unit| unit.status == Status::Destroyed);
        units
    }

    pub(super) fn set_status(&mut self, id: UnitId, status: Status, log: &mut Log) {
        let was_gone = self.is_gone(id.side);
        match (id.side, &mut self.enemy) {
            (Side::Chaos, _) => self.army[id.seat].status = status,
            (Side::Enemy, Some(enemy)) => enemy.units[id.seat].status = status,
            (Side::Enemy, None) => return,
        }
        let Combatant {
            name,
            points,
            general,
            ..
        } = self.combatant(id);
        let victor = self.side_name(id.side.other());
        log.say(match status {
            Status::Combat => format!("{name}: in combat."),
            Status::Destroyed if points > 0 => {
                format!("{name}: destroyed, worth {points} points to {victor}.")
            }
            status => format!("{name}: {status}."),
        });
        let is_leader_slain = id.side == Side::Chaos && general && status == Status::Destroyed;
        if is_leader_slain && self.is_fighting() {
            self.end(log);
        } else if !was_gone && self.is_gone(id.side) {
            self.announce_gone(id.side, log);
        }
    }

    /// Whether it has listed units and all are destroyed. The sorcerer alone is no army.
    pub(super) fn is_gone(&self, side: Side) -> bool {
        let combatants = self.combatants_of(side);
        let units = match side {
            Side::Chaos => &combatants[LEADER + 1..],
            Side::Enemy => &combatants[..],
        };
        !units.is_empty() && units.iter().all(|unit| unit.status == Status::Destroyed)
    }

    pub(super) fn gone_in_words(&self, side: Side) -> String {
        let army = phrase::capitalised(self.side_name(side));
        let gone = format!("{army} has no units left: all are destroyed.");
        if self.is_fighting() {
            format!("{gone} To stop here, use `end` (E).")
        } else {
            gone
        }
    }

    fn announce_gone(&self, side: Side, log: &mut Log) {
        let headline = format!("{}: no units left", self.side_label(side));
        log.say(self.gone_in_words(side)).headline(headline);
    }
}
