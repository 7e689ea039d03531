//! Placing the disc, and its move at the start of each turn.

use super::{
    Bearing, FieldStep, Inches, Movement, Point, VampireField,
    geometry::Leg,
    rank::{Rank, TieFor},
};
use crate::{
    dice::Total,
    play::{Log, Seat, When},
    text::phrase::measure,
};

const TRAIL_TURNS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Move {
    Jump(Rank),
    Drift(Inches),
}

impl Move {
    pub(super) fn on(face: Total) -> Self {
        match face {
            1 => Self::Jump(Rank::Lowest),
            20 => Self::Jump(Rank::Highest),
            face => Self::Drift(halved(face)),
        }
    }
}

fn halved(face: Total) -> Inches {
    (face as Inches / 2.0).ceil()
}

impl VampireField {
    pub(super) fn roll_distance(&mut self, face: Total, log: &mut Log) -> String {
        let distance = halved(face);
        log.say(format!("The field starts {distance}\" from the centre."))
            .headline(format!("{distance}\" from centre"));
        self.step = FieldStep::Direction { left: distance };
        format!("out {distance}\"")
    }

    pub(super) fn begin_turn(&mut self, log: &mut Log) {
        self.turn = self.turn.saturating_add(1);
        let path = std::mem::take(&mut self.movement).path;
        if path.len() > 1 {
            let sketched = |point: Point| {
                self.table.nearest(
                    [point.x, point.y]
                        .map(|at| (at * 10.0).round() / 10.0)
                        .into(),
                )
            };
            self.trail.push(path.into_iter().map(sketched).collect());
            self.trail
                .drain(..self.trail.len().saturating_sub(TRAIL_TURNS));
        }
        for wizard in &mut self.wizards {
            wizard.tested = false;
            wizard.leave_the_field();
        }
        log.begin(When::Turn(self.turn));
        self.step = FieldStep::Move;
    }

    pub(super) fn roll_move(&mut self, face: Total, log: &mut Log) -> String {
        let rank = match Move::on(face) {
            Move::Jump(rank) => rank,
            Move::Drift(distance) => {
                log.say(format!("The field drifts {distance}\"."))
                    .headline(format!("Drifts {distance}\""));
                self.movement.drift = Some(distance);
                self.step = FieldStep::Direction { left: distance };
                return format!("drift {distance}\"");
            }
        };
        let rank_word = if rank == Rank::Lowest {
            "lowest"
        } else {
            "highest"
        };
        match self.ranked(rank, &self.wizards_on_table())[..] {
            [] => {
                log.say("No wizard is on the table, so the field stays put.")
                    .headline("Stays put");
                self.movement.summary = "stays put".into();
                self.step = FieldStep::Inside;
            }
            [seat] => self.jump_onto(seat, &format!(", the {rank_word}-level wizard"), log),
            ref tied => {
                log.say(format!(
                    "The field jumps to the {rank_word}-level wizard, and {} are tied.",
                    self.names(tied)
                ));
                self.step = FieldStep::Tie {
                    tie_for: TieFor::Jump,
                    among: tied.to_vec(),
                };
            }
        }
        rank_word.into()
    }

    pub(super) fn jump_onto(&mut self, seat: Seat, why: &str, log: &mut Log) {
        let name = self.name(seat).clone();
        log.say(format!(
            "The field jumps onto {name}{why}. Centre the disc on that figure."
        ))
        .headline(format!("Onto {name}"));
        self.movement.summary = format!("jump onto {name}").into();
        self.movement.jumped_onto = Some(seat);
        self.step = FieldStep::Position(seat);
    }

    pub(super) fn land_on(&mut self, seat: Seat, at: Option<Point>, log: &mut Log) {
        let figure = &mut self.wizards[seat].figure;
        match at {
            Some(point) => {
                figure.place(at);
                log.say(format!("The field is on {}, {point}.", figure.name));
            }
            None => {
                figure.fresh = false;
                log.say(format!(
                    "The field is on {}; its place is not measured.",
                    figure.name
                ));
            }
        }
        self.movement.path = self.disc.into_iter().chain(at).collect();
        self.disc = at;
        self.step = FieldStep::Inside;
    }

    pub(super) fn head(&mut self, bearing: Bearing, left: Inches, log: &mut Log) -> String {
        let order = |run: Inches| format!("{}\" toward {bearing}", measure(run));
        let (to, run, still_left) = match self
            .disc
            .map(|from| self.table.travel(from, bearing.unit(), left))
        {
            Some(Leg::Blocked) => {
                log.say(format!(
                    "{bearing} leads off the table: roll the direction again."
                ))
                .headline("Roll again");
                return bearing.to_string();
            }
            Some(Leg::AtEdge { at, left: rest }) => (Some(at), left - rest, Some(rest)),
            Some(Leg::Arrived(at)) => (Some(at), left, None),
            None => (None, left, None),
        };
        let ending = match (to, still_left) {
            (Some(at), Some(rest)) => {
                format!("It meets the edge {at}, with {}\" to go.", measure(rest))
            }
            (Some(at), None) => format!("It ends {at}."),
            (None, _) => "Stop if its rim meets an edge.".into(),
        };
        let Movement {
            path,
            heading,
            summary,
            ..
        } = &mut self.movement;
        *summary = if summary.is_empty() {
            order(run)
        } else {
            format!("{summary}, then {}", order(run))
        }
        .into();
        *heading = Some(bearing);
        path.extend(self.disc.filter(|from| path.last() != Some(from)));
        path.extend(to);
        self.disc = to;
        log.say(format!("Move the field {}. {ending}", order(run)))
            .headline(self.movement.summary.replace("toward", "to"));
        match still_left {
            Some(left) => self.step = FieldStep::Direction { left },
            None if self.turn == 0 => self.begin_turn(log),
            None => self.step = FieldStep::Inside,
        }
        bearing.to_string()
    }

    /// The real disc met an edge that the map did not foresee.
    pub(super) fn meet_edge(&mut self, left: Inches, log: &mut Log) {
        log.say(format!(
            "The field met an edge with {}\" to go. Its place is no longer known.",
            measure(left)
        ));
        self.disc = None;
        self.movement = Movement {
            drift: self.movement.drift,
            ..Movement::default()
        };
        self.step = FieldStep::Direction { left };
    }
}
