//! A series' standings: each contender's scores, summed over its games.

use std::cmp::Reverse;

use crate::{
    session::EarlierGame,
    text::{Text, matching, phrase},
};

pub(crate) struct Standings {
    games: usize,
    /// What is scored, in the order that ranks the contenders.
    labels: Vec<Text>,
    /// The leader first.
    contenders: Vec<Contender>,
}

struct Contender {
    name: Text,
    games: usize,
    /// By label.
    totals: Vec<i64>,
}

impl Standings {
    pub(crate) fn of(games: &[EarlierGame]) -> Self {
        let standings = || games.iter().flat_map(|game| &game.standings);
        let mut labels = Vec::new();
        for score in standings().flat_map(|standing| &standing.scores) {
            if !labels.contains(&score.label) {
                labels.push(score.label.clone());
            }
        }
        let mut contenders: Vec<Contender> = Vec::new();
        for standing in standings() {
            let known = contenders
                .iter()
                .position(|own| matching::same(&own.name, &standing.name));
            let index = known.unwrap_or_else(|| {
                contenders.push(Contender {
                    name: standing.name.clone(),
                    games: 0,
                    totals: vec![0; labels.len()],
                });
                contenders.len() - 1
            });
            contenders[index].games += 1;
            for (label, total) in labels.iter().zip(&mut contenders[index].totals) {
                let score = standing.scores.iter().find(|score| score.label == *label);
                *total = total.saturating_add(score.map_or(0, |score| score.points));
            }
        }
        contenders.sort_by_key(|contender| Reverse(contender.totals.clone()));
        Self {
            games: games.len(),
            labels,
            contenders,
        }
    }

    /// Those who tie share a place.
    fn place(&self, contender: &Contender) -> usize {
        1 + self
            .contenders
            .iter()
            .filter(|other| other.totals > contender.totals)
            .count()
    }

    pub(super) fn table(&self) -> Vec<Vec<String>> {
        let mut header = Vec::from(["Place", "Name", "Games"].map(String::from));
        header.extend(self.labels.iter().map(Text::to_string));
        let mut rows = vec![header];
        for contender in &self.contenders {
            let mut row = vec![
                self.place(contender).to_string(),
                contender.name.to_string(),
                contender.games.to_string(),
            ];
            row.extend(contender.totals.iter().map(i64::to_string));
            rows.push(row);
        }
        rows
    }

    /// "After 2 games, by XP: 1. Mab 250, 2. Orrin 100".
    pub(crate) fn in_a_line(&self) -> String {
        let by = self
            .labels
            .first()
            .map(|label| format!(", by {label}"))
            .unwrap_or_default();
        let entry = |contender: &Contender| match contender.totals.first() {
            Some(total) => format!("{}. {} {total}", self.place(contender), contender.name),
            None => contender.name.to_string(),
        };
        let ranked = phrase::commas(self.contenders.iter().map(entry));
        format!("After {}{by}: {ranked}", phrase::count(self.games, "game"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Score, Standing};

    fn game(results: &[(&str, i64, i64)]) -> EarlierGame {
        let standing = |&(name, wins, margin): &(&str, i64, i64)| Standing {
            name: name.into(),
            result: Text::default(),
            scores: vec![Score::new("Wins", wins), Score::new("Margin", margin)],
        };
        EarlierGame {
            standings: results.iter().map(standing).collect(),
            waiting: None,
        }
    }

    #[test]
    fn scores_are_summed_by_name_and_later_ones_break_ties() {
        let standings = Standings::of(&[
            game(&[("Ash", 1, 10), ("Bel", 0, 90), ("Cor", 1, 40)]),
            game(&[("bel", 1, -50), ("Dun", 0, 999)]),
        ]);
        assert_eq!(
            standings.in_a_line(),
            "After 2 games, by Wins: 1. Bel 1, 1. Cor 1, 3. Ash 1, 4. Dun 0"
        );
        assert_eq!(standings.table()[1], ["1", "Bel", "2", "1", "40"]);
    }
}
