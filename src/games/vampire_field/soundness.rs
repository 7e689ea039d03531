//! Whether a loaded position is safe to play: every index points at something.

use super::{FieldStep, Point, TieFor, VampireField, movement::LONGEST_DRIFT};
use crate::{limits, play::Seat};

impl VampireField {
    pub(super) fn is_sound(&self) -> bool {
        let count = self.wizards.len();
        let is_held = |mind| self.wizards.iter().any(|wizard| wizard.mind == mind);
        limits::WIZARDS.contains(&count)
            && (0..count).all(is_held)
            && self.pairs.iter().all(|&(a, b)| a < b && b < count)
            && self.are_seats(&self.initiative)
            && self.are_seats(self.movement.jumped_onto.as_slice())
            && self
                .movement
                .drift
                .is_none_or(|drift| drift <= LONGEST_DRIFT)
            && self.points().into_iter().all(|at| self.table.holds(at))
            && self.step_is_sound()
    }

    fn are_seats(&self, seats: &[Seat]) -> bool {
        seats.iter().all(|&seat| seat < self.wizards.len())
    }

    fn points(&self) -> Vec<Point> {
        let mut points = self.trail.concat();
        points.extend(&self.movement.path);
        points.extend(self.disc);
        points.extend(self.figures().filter_map(|(_, figure)| figure.at));
        points
    }

    fn step_is_sound(&self) -> bool {
        let count = self.wizards.len();
        match &self.step {
            FieldStep::Direction { left } => (0.0..=LONGEST_DRIFT).contains(left),
            FieldStep::Tie {
                tie_for: TieFor::Lower { pair, .. },
                ..
            } if *pair >= self.pairs.len() => false,
            FieldStep::Tie { among, .. } => {
                (1..=count).contains(&among.len()) && self.are_seats(among)
            }
            FieldStep::Position(seat) => *seat < count,
            FieldStep::Will { seat, .. } | FieldStep::Partner(seat) => {
                *seat < count && !self.partners(*seat).is_empty()
            }
            FieldStep::Initiative(rolls) => {
                rolls.0.len() == count && rolls.next_to_roll().is_some()
            }
            FieldStep::Cast(casting) | FieldStep::Empower { casting, .. } => self.can_cast(casting),
            FieldStep::Aftermath(bond) | FieldStep::Choose(bond, _) => {
                bond.pair < self.pairs.len() && self.are_seats(&[bond.lower, bond.higher])
            }
            FieldStep::Survival(id) => self.has_figure(*id),
            FieldStep::Injury(id) => self.has_figure(*id) && self.figure(*id).survival.is_some(),
            FieldStep::Distance
            | FieldStep::Move
            | FieldStep::Inside
            | FieldStep::Play
            | FieldStep::Over => true,
        }
    }
}
