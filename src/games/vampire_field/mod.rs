//! The Vampire Field (Frostgrave).

mod actions;
mod aftermath;
mod cards;
mod drain;
mod forecast;
mod geometry;
mod module;
mod movement;
mod offers;
mod prompts;
mod rank;
mod rulings;
mod setup;
mod spell_list;
mod spell_setup;
mod spell_words;
mod summary;
pub(crate) mod tables;
pub(crate) mod warband;
mod wizard;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    actions::FieldAction,
    forecast::Forecast,
    geometry::{Bearing, DISC_RADIUS, Inches, Point, Table},
    setup::{ApprenticeSetup, FieldSetup, WizardSetup},
    wizard::{Figure, Sheet, Wizard, stat_in_words, stat_value},
};
use self::{
    aftermath::{Bond, Effect},
    rank::TieFor,
    tables::Frostgrave,
};
use crate::{
    dice::Total,
    games::vampire_field::tables::{Edition, Stat},
    limits,
    play::{Answer, Log, Offer, Prompt, Rules, Seat, Stages, When},
    refusal::{Refusal, Result},
    tables::is_default,
    text::Text,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct VampireField {
    pub table: Table,
    pub edition: Edition,
    level_swaps: bool,
    pub wizards: Vec<Wizard>,
    /// 0 during set-up.
    turn: u32,
    step: FieldStep,
    /// `None` while its place is unknown.
    pub disc: Option<Point>,
    pub movement: Movement,
    /// The paths of the last few turns, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trail: Vec<Vec<Point>>,
    /// The pairs that have swapped, each in set-up order, in order of first swap.
    #[serde(default, skip_serializing_if = "is_default")]
    pairs: Vec<(Seat, Seat)>,
}

/// What the disc has done this turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Movement {
    /// The known points that it passed through.
    #[serde(skip_serializing_if = "is_default")]
    pub path: Vec<Point>,
    #[serde(skip_serializing_if = "is_default")]
    pub heading: Option<Bearing>,
    /// The whole distance, if it drifted.
    #[serde(skip_serializing_if = "is_default")]
    drift: Option<Inches>,
    #[serde(skip_serializing_if = "is_default")]
    jumped_onto: Option<Seat>,
    /// The move in a few words.
    #[serde(skip_serializing_if = "is_default")]
    pub summary: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FieldStep {
    Distance,
    Direction { left: Inches },
    Move,
    Tie { tie_for: TieFor, among: Vec<Seat> },
    Position(Seat),
    Inside,
    Will(Seat),
    Partner(Seat),
    Play,
    Aftermath(Bond),
    Choose(Bond, Effect),
    Over,
}

/// A wizard or their apprentice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FigureId {
    pub seat: Seat,
    pub apprentice: bool,
}

impl VampireField {
    /// Each wizard, then their apprentice.
    pub(crate) fn figures(&self) -> impl Iterator<Item = (FigureId, &Figure)> {
        self.wizards.iter().enumerate().flat_map(|(seat, wizard)| {
            let apprentice = wizard.apprentice.as_ref().map(|figure| {
                (
                    FigureId {
                        seat,
                        apprentice: true,
                    },
                    figure,
                )
            });
            [(
                FigureId {
                    seat,
                    apprentice: false,
                },
                &wizard.figure,
            )]
            .into_iter()
            .chain(apprentice)
        })
    }

    fn figures_on_table(&self) -> impl Iterator<Item = (FigureId, &Figure)> {
        self.figures().filter(|(_, figure)| !figure.out)
    }

    fn figure(&self, id: FigureId) -> &Figure {
        let Wizard {
            figure, apprentice, ..
        } = &self.wizards[id.seat];
        apprentice
            .as_ref()
            .filter(|_| id.apprentice)
            .unwrap_or(figure)
    }

    fn figure_mut(&mut self, id: FigureId) -> &mut Figure {
        let Wizard {
            figure, apprentice, ..
        } = &mut self.wizards[id.seat];
        apprentice
            .as_mut()
            .filter(|_| id.apprentice)
            .unwrap_or(figure)
    }

    fn name(&self, seat: Seat) -> &Text {
        self.wizards[seat].name()
    }

    fn wizards_on_table(&self) -> Vec<Seat> {
        (0..self.wizards.len())
            .filter(|&seat| !self.wizards[seat].figure.out)
            .collect()
    }

    /// The sheet that a figure plays with now.
    pub(crate) fn held(&self, seat: Seat) -> Sheet {
        Sheet {
            level: self.level(seat),
            ..self.wizards[self.wizards[seat].mind].own_sheet()
        }
    }

    fn level(&self, seat: Seat) -> u16 {
        self.wizards[if self.level_swaps {
            self.wizards[seat].mind
        } else {
            seat
        }]
        .sheet
        .level
    }

    /// What a figure takes off its Will roll.
    pub(crate) fn will(&self, seat: Seat) -> i32 {
        let wizard = &self.wizards[seat];
        i32::from(self.wizards[wizard.mind].sheet.stats.get(Stat::Will))
            + i32::from(wizard.mods.get(Stat::Will))
    }

    fn in_aftermath(&self) -> bool {
        matches!(
            self.step,
            FieldStep::Aftermath(_)
                | FieldStep::Choose(..)
                | FieldStep::Over
                | FieldStep::Tie {
                    tie_for: TieFor::Lower(_),
                    ..
                }
        )
    }
}

impl VampireField {
    /// Judges the pending step afresh, after an action.
    fn settle(&mut self, log: &mut Log) {
        if let FieldStep::Choose(bond, effect) = self.step {
            self.offer(bond, effect, log);
        }
    }

    /// Whether a loaded state is safe to play: every index points at something.
    fn is_sound(&self) -> bool {
        let count = self.wizards.len();
        let bond =
            |bond: &Bond| bond.pair < self.pairs.len() && bond.lower < count && bond.higher < count;
        let step = match &self.step {
            FieldStep::Direction { left } => (0.0..=10.0).contains(left),
            FieldStep::Tie { tie_for, among } => {
                let paired = !matches!(tie_for, TieFor::Lower(pair) if *pair >= self.pairs.len());
                paired
                    && (1..=count).contains(&among.len())
                    && among.iter().all(|&seat| seat < count)
            }
            FieldStep::Position(seat) => *seat < count,
            FieldStep::Will(seat) | FieldStep::Partner(seat) => {
                *seat < count && !self.partners(*seat).is_empty()
            }
            FieldStep::Aftermath(pending) | FieldStep::Choose(pending, _) => bond(pending),
            FieldStep::Distance
            | FieldStep::Move
            | FieldStep::Inside
            | FieldStep::Play
            | FieldStep::Over => true,
        };
        let drawn = self
            .trail
            .iter()
            .flatten()
            .chain(&self.movement.path)
            .chain(&self.disc)
            .copied();
        let mut points = drawn.chain(self.figures().filter_map(|(_, figure)| figure.at));
        step && limits::WIZARDS.contains(&count)
            && (0..count).all(|mind| self.wizards.iter().any(|wizard| wizard.mind == mind))
            && self.pairs.iter().all(|&(a, b)| a < b && b < count)
            && self.movement.jumped_onto.is_none_or(|seat| seat < count)
            && self.movement.drift.is_none_or(|drift| drift <= 10.0)
            && Table::new(self.table.width, self.table.depth).is_ok()
            && points.all(|point| self.table.holds(point))
    }
}

impl Rules for VampireField {
    type Tables = Arc<Frostgrave>;
    type Action = FieldAction;

    const OFFERS: &[Offer<Self, Arc<Frostgrave>, FieldAction>] = offers::OFFERS;

    fn prompt(&self, _: &Arc<Frostgrave>) -> Prompt {
        self.question()
    }

    fn roll(&mut self, tables: &Arc<Frostgrave>, face: Total, log: &mut Log) -> Result<String> {
        Ok(match self.step.clone() {
            FieldStep::Distance => self.roll_distance(face, log),
            FieldStep::Direction { left } => self.head(Bearing::clock(face), left, log),
            FieldStep::Move => self.roll_move(face, log),
            FieldStep::Tie { tie_for, among } => {
                self.break_tie(tie_for, among[face as usize - 1], log)
            }
            FieldStep::Will(seat) => self.roll_will(tables, seat, face, log),
            FieldStep::Partner(seat) => self.roll_partner(tables, seat, face, log),
            FieldStep::Aftermath(bond) => self.roll_aftermath(bond, face, log),
            FieldStep::Position(_)
            | FieldStep::Inside
            | FieldStep::Play
            | FieldStep::Choose(..)
            | FieldStep::Over => return Err(Refusal::NoAnswer),
        })
    }

    fn read_own_roll(&self, typed: &str) -> Option<Result<FieldAction>> {
        let FieldStep::Direction { .. } = self.step else {
            return None;
        };
        Some(Bearing::read(typed)?.map(FieldAction::Bearing))
    }

    fn answer(&mut self, _: &Arc<Frostgrave>, answer: Answer, log: &mut Log) -> Result {
        match (self.step.clone(), answer) {
            (FieldStep::Position(seat), Answer::Spot(Some([x, y]))) => {
                self.land_on(seat, Some(self.table.place(x, y)?), log)
            }
            (FieldStep::Position(seat), Answer::Spot(None)) => self.land_on(seat, None, log),
            (FieldStep::Inside, Answer::Several(ticked)) => self.record_inside(&ticked, log),
            (FieldStep::Play, Answer::GoOn) => self.begin_turn(log),
            (FieldStep::Choose(bond, effect), Answer::One(index)) => {
                self.choose(bond, effect, index, log)
            }
            _ => return Err(Refusal::NoAnswer),
        }
        Ok(())
    }

    fn act(&mut self, tables: &Arc<Frostgrave>, action: FieldAction, log: &mut Log) -> Result {
        self.perform(tables, action, log)?;
        self.settle(log);
        Ok(())
    }

    fn waits_on_players(&self) -> bool {
        self.step == FieldStep::Play
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn when(&self) -> When {
        match self.turn {
            _ if self.in_aftermath() => When::Aftermath,
            0 => When::Setup,
            turn => When::Turn(turn),
        }
    }

    fn stages(&self) -> Stages {
        self.turn_stages()
    }
}
