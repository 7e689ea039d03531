//! A handful of real dice: one for each beast that is still to roll for control.

use super::{Battle, BattleStep};
use crate::{
    dice::Total,
    play::Seat,
    refusal::{Result, require},
    text::{numbers, phrase},
};

/// `None` unless it is several numbers.
pub(super) fn read(typed: &str) -> Option<Result<Vec<Total>>> {
    let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
    let numbers: Result<Vec<_>> = words.map(|word| numbers::number(word, "a face")).collect();
    let numbers = numbers.ok().filter(|numbers| numbers.len() > 1)?;
    let face = |number| numbers::whole(number, "each face of a d6", 1..=6);
    Some(numbers.into_iter().map(face).collect())
}

impl Battle {
    /// The beasts that are still to roll and have no die yet, in order.
    pub(super) fn beasts_without_dice(&self) -> Vec<Seat> {
        let lacks_die = |&seat: &Seat| {
            let unit = &self.army[seat];
            unit.is_still_to_roll() && unit.thrown.is_none()
        };
        (0..self.army.len()).filter(lacks_die).collect()
    }

    pub(super) fn names_at(&self, seats: &[Seat]) -> String {
        phrase::and(seats.iter().map(|&seat| &self.army[seat].name))
    }

    pub(super) fn deal_handful(&mut self, faces: &[Total]) -> Result {
        let seats = self.beasts_without_dice();
        let (names, given) = (self.names_at(&seats), faces.len());
        require!(
            seats.len() != 1,
            "That is {given} faces, and only {names} must still roll."
        );
        require!(
            given == seats.len(),
            "That is {given} faces. Give one, or {} for {names}.",
            seats.len()
        );
        for (seat, &face) in seats.into_iter().zip(faces) {
            self.army[seat].thrown = Some(face);
        }
        Ok(())
    }

    /// The die that was already thrown for the pending roll.
    pub(super) fn thrown_face(&self) -> Option<Total> {
        match self.step {
            BattleStep::Control(seat) => self.army[seat].thrown,
            _ => None,
        }
    }
}
