//! The letter that stands for each figure, on the map and in the roster.

use crate::games::vampire_field::{FigureId, VampireField};

/// By seat.
pub(super) struct Letters(Vec<Option<char>>);

impl Letters {
    /// Initials are given out first, then other letters of the name, then any.
    pub(super) fn of(game: &VampireField) -> Self {
        let mut names = Vec::new();
        for wizard in &game.wizards {
            let mut name = wizard.name().to_ascii_uppercase();
            name.retain(|letter| letter.is_ascii_alphabetic());
            names.push(name);
        }
        let mut letters = Self(vec![None; names.len()]);
        for (seat, name) in names.iter().enumerate() {
            letters.give(seat, name.chars().take(1));
        }
        for (seat, name) in names.iter().enumerate() {
            letters.give(seat, name.chars().chain('A'..='Z'));
        }
        letters
    }

    fn give(&mut self, seat: usize, mut wishes: impl Iterator<Item = char>) {
        if self.0[seat].is_none() {
            self.0[seat] = wishes.find(|&letter| !self.0.contains(&Some(letter)));
        }
    }

    /// An apprentice has the wizard's, in lower case.
    pub(super) fn get(&self, id: FigureId) -> char {
        let letter = self.0[id.seat].unwrap_or('?');
        if id.apprentice {
            letter.to_ascii_lowercase()
        } else {
            letter
        }
    }
}
