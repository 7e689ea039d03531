//! What the field adds to the system's board: minds, who is inside, and the map.

use super::{DISC_RADIUS, Point, VampireField};
use crate::{
    play::{
        map::{Feature, Map},
        scene::{Audience, Board, Mark},
    },
    systems::frostgrave::{FigureId, Rulebook},
};

impl VampireField {
    pub(super) fn whole_board(&self, tables: &Rulebook, audience: Audience) -> Board {
        let mut board = self.system.board(tables);
        let letters = self.letters();
        let figures = board.sides.iter_mut().flat_map(|side| &mut side.figures);
        for ((id, _), figure) in self.system.listed().zip(figures) {
            if let Some(caster) = &mut figure.caster {
                caster.letter = Some(letter(id, letters[caster.seat]));
            }
            if let FigureId::Wizard(seat) = id
                && let mind = self.system.warbands[seat].mind
                && mind != seat
            {
                figure
                    .marks
                    .push(Mark::Mind(mind, self.system.name(mind).to_string()));
            }
            if self.is_inside(id) {
                figure.marks.push(Mark::InField);
            }
        }
        board.map = (!self.in_aftermath()).then(|| self.map(&letters, audience));
        board
    }

    fn map(&self, letters: &[char], audience: Audience) -> Map {
        let mut features = Vec::new();
        let places = |path: &[Point]| path.iter().map(|&at| at.into()).collect();
        for path in self.trail.iter().filter(|_| audience == Audience::Gm) {
            features.push(Feature::Trail {
                points: places(path),
            });
        }
        if self.movement.path.len() > 1 {
            features.push(Feature::Path {
                points: places(&self.movement.path),
            });
        }
        features.extend(self.disc.map(|at| Feature::Disc {
            name: "The field".into(),
            at: at.into(),
            radius: DISC_RADIUS,
        }));
        for id in self.spellcasters_on_table() {
            if let (Some(at), Some(side)) = (self.marker(id).at, id.seat()) {
                features.push(Feature::Figure {
                    name: self.system.figure(id).name.to_string(),
                    letter: letter(id, letters[side]),
                    side,
                    at: at.into(),
                    is_stale: self.trusted_place(id).is_none(),
                });
            }
        }
        let heading = self.movement.heading.filter(|_| self.disc.is_none());
        Map {
            size: [self.table.width, self.table.depth],
            features,
            last_move: self.movement.summary.to_string(),
            heading: heading.map(|bearing| bearing.0),
        }
    }

    /// The capital that stands for each wizard: initials are given out first, then other letters
    /// of the name, then any.
    pub(super) fn letters(&self) -> Vec<char> {
        let mut letters = vec![None; self.markers.len()];
        for choices in [1, usize::MAX] {
            for seat in self.system.seats() {
                let own = self
                    .system
                    .name(seat)
                    .chars()
                    .filter(char::is_ascii_alphabetic)
                    .take(choices);
                let mut wishes = own
                    .map(|letter| letter.to_ascii_uppercase())
                    .chain(('A'..='Z').filter(|_| choices > 1));
                letters[seat] = letters[seat]
                    .or_else(|| wishes.find(|&letter| !letters.contains(&Some(letter))));
            }
        }
        letters
            .into_iter()
            .map(|letter| letter.unwrap_or('?'))
            .collect()
    }
}

/// An apprentice has its wizard's in lower case.
fn letter(id: FigureId, capital: char) -> char {
    match id {
        FigureId::Apprentice(_) => capital.to_ascii_lowercase(),
        _ => capital,
    }
}
