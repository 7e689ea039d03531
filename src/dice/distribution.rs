//! The chance of every total of a sum of dice.

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Distribution {
    lowest: i64,
    chances: Vec<f64>,
}

impl Distribution {
    pub(super) fn certain(total: i64) -> Self {
        Self {
            lowest: total,
            chances: vec![1.0],
        }
    }

    /// Adds term by term: a sliding sum would be quicker, but its subtractions swamp the far tail.
    pub(super) fn plus_die(self, lowest_face: i64, sides: u32) -> Self {
        let share: Vec<_> = self.chances.iter().map(|p| p / f64::from(sides)).collect();
        let mut chances = vec![0.0; share.len() + sides as usize - 1];
        for face in 0..sides as usize {
            chances[face..]
                .iter_mut()
                .zip(&share)
                .for_each(|(sum, p)| *sum += p);
        }
        Self {
            lowest: self.lowest + lowest_face,
            chances,
        }
    }

    pub(crate) fn chances(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    pub(crate) fn mean(&self) -> f64 {
        self.chances().map(|(total, p)| total as f64 * p).sum()
    }
}
