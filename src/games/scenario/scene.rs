//! What is on the table, as the panels and the players' page draw it.

use super::{board::Holder, columns::Register, definition::Scenario, game::ScenarioGame, words};
use crate::{
    dice::Total,
    play::{
        Audience, Seat,
        scene::{self, Countdown, Figure, Mark, Side, Stat},
    },
    text::phrase,
};

impl ScenarioGame {
    /// The figures of a side, or of none, less those that are gone.
    pub(super) fn seats_of(
        &self,
        scenario: &Scenario,
        side: Option<usize>,
    ) -> impl Iterator<Item = Seat> {
        let figures = self.machine.board.figures.iter().enumerate();
        let present =
            figures.filter(move |(_, figure)| figure.side == side && !scenario.is_gone(figure));
        present.map(|(seat, _)| seat)
    }

    /// Whether each figure's place in the scene is its seat, which is the digit that picks it.
    pub(crate) fn is_listed_by_seat(&self, scenario: &Scenario) -> bool {
        let sides = (0..self.sides.len()).map(Some).chain([None]);
        let seats = sides.flat_map(|side| self.seats_of(scenario, side));
        seats.enumerate().all(|(place, seat)| place == seat)
    }

    pub(super) fn scene_board(&self, scenario: &Scenario, audience: Audience) -> scene::Board {
        let board = &self.machine.board;
        // Elsewhere a hidden number is scratch work, which the GM has no use for either.
        let with_hidden = audience == Audience::Gm && scenario.has_secrets;
        let stats_of = |holder: Holder| {
            let (now, start) = (board.profile(holder), self.as_set_up(holder));
            let registers = &scenario.columns(holder.kind()).numbers;
            stats(
                registers,
                &now.numbers,
                &start.unwrap_or(now).numbers,
                with_hidden,
            )
        };
        let figure = |seat: Seat| {
            let figure = &board.figures[seat];
            Figure {
                name: figure.name.to_string(),
                about: phrase::joined(figure.words.iter().filter(|words| !words.is_empty()), ", "),
                stats: stats_of(Holder::Figure(seat)),
                is_out: figure.is_out(),
                marks: self.marks(seat),
                ..Figure::default()
            }
        };
        let mut sides = Vec::new();
        for (index, side) in board.sides.iter().enumerate() {
            sides.push(Side {
                name: side.name.to_string(),
                player: side.player.to_string(),
                stats: stats_of(Holder::Side(index)),
                figures: self.seats_of(scenario, Some(index)).map(figure).collect(),
                is_winner: board.winners.contains(&Holder::Side(index)),
            });
        }
        let loners = Side {
            figures: self.seats_of(scenario, None).map(figure).collect(),
            ..Side::default()
        };
        sides.extend(Some(loners).filter(|side| !side.figures.is_empty()));
        scene::Board {
            sides,
            counters: self.counter_stats(scenario, audience),
            ..scene::Board::default()
        }
    }

    pub(super) fn countdowns(&self, scenario: &Scenario) -> impl Iterator<Item = Countdown> {
        self.machine.timers.iter().map(|timer| Countdown {
            label: words::timer_label(scenario, &self.machine.board, timer),
            caster: String::new(),
            due: Some(timer.due),
        })
    }

    pub(super) fn counter_stats(&self, scenario: &Scenario, audience: Audience) -> Vec<Stat> {
        let with_hidden = audience == Audience::Gm && scenario.has_secrets;
        stats(
            &scenario.counters,
            &self.machine.board.counters,
            &self.starts,
            with_hidden,
        )
    }

    /// What play has given it tells most, so that comes first.
    fn marks(&self, seat: Seat) -> Vec<Mark> {
        let (board, holder) = (&self.machine.board, Holder::Figure(seat));
        let (figure, start) = (board.profile(holder), self.as_set_up(holder));
        let mut tags: Vec<_> = figure.tags.iter().collect();
        tags.sort_by_key(|tag| {
            (
                !tag.is_out(),
                start.is_some_and(|start| start.tags.contains(*tag)),
            )
        });
        let wins = board.winners.contains(&holder).then(|| Mark::named("wins"));
        let items = figure.items.iter().map(Mark::named);
        wins.into_iter()
            .chain(tags.into_iter().map(Mark::named))
            .chain(items)
            .collect()
    }
}

fn stats(registers: &[Register], now: &[Total], start: &[Total], with_hidden: bool) -> Vec<Stat> {
    let mut stats = Vec::new();
    for (index, register) in registers.iter().enumerate() {
        if with_hidden || !register.hidden {
            let stat = Stat::new(&register.name, register.shown(now[index]));
            stats.push(
                stat.changed_if(now[index] != start[index])
                    .hidden_if(register.hidden),
            );
        }
    }
    stats
}
