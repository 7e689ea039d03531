//! The Vampire Field, a scenario played on Frostgrave's rules.

mod actions;
mod aftermath;
mod board;
mod corrections;
mod drain;
mod forecast;
mod geometry;
mod markers;
mod module;
mod movement;
mod offers;
mod prompts;
mod rank;
mod saved;
mod setup;
mod soundness;
mod summary;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::{
    actions::FieldAction,
    aftermath::{AftermathEffect, Bond},
    markers::Markers,
    rank::Rank,
};
pub(crate) use self::{
    forecast::Forecast,
    geometry::{Bearing, DISC_RADIUS, Inches, Point, Table},
};
use crate::{
    dice::Total,
    play::{Answer, Log, Offers, Outcome, Prompt, Rules, Seat, Stages, Unasked, When},
    refusal::{Refusal, Result},
    systems::frostgrave::{Frostgrave, Moment, Rulebook},
    tables::is_default,
    text::Text,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct VampireField {
    /// While it is busy, its prompt stands in front of the field's.
    pub system: Frostgrave,
    pub table: Table,
    /// By seat.
    markers: Vec<Markers>,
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
    /// Whom it sought, if it jumped.
    #[serde(skip_serializing_if = "is_default")]
    jump: Option<Rank>,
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
    Will { seat: Seat, walked_in: bool },
    Partner(Seat),
    Play,
    Aftermath(Bond),
    Choose(Bond, AftermathEffect),
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TieFor {
    Jump,
    Latch,
    /// Who counts as the lower wizard of a pair. A correction can tie them after their roll.
    Lower {
        pair: usize,
        rolled: Option<AftermathEffect>,
    },
}

impl VampireField {
    /// Whether the field has done all that it will, and left the players to tidy up.
    pub(crate) fn is_played_out(&self) -> bool {
        self.step == FieldStep::Over
    }

    /// Whether the figures are what matters just now, rather than the disc.
    pub(crate) fn is_in_the_thick_of_it(&self) -> bool {
        self.step == FieldStep::Play || self.system.is_busy()
    }

    fn in_aftermath(&self) -> bool {
        self.system.has_ended()
    }

    /// The disc has been placed, and hasn't moved yet.
    fn is_deploying(&self) -> bool {
        self.turn == 1 && self.step == FieldStep::Move
    }

    /// Whether the prompt is the field's own at this step.
    fn is_at(&self, step: &FieldStep) -> bool {
        self.step == *step && !self.system.is_busy()
    }

    fn moment(&self) -> Moment {
        match self.step {
            _ if !self.in_aftermath() && (self.turn == 0 || self.is_deploying()) => {
                Moment::Deploying
            }
            FieldStep::Inside => Moment::Asking,
            FieldStep::Play => Moment::Playing,
            FieldStep::Over => Moment::Over,
            _ => Moment::Busy,
        }
    }
}

impl Rules for VampireField {
    type Tables = Arc<Rulebook>;
    type Action = FieldAction;

    fn offers<'a>(&'a self, tables: &'a Arc<Rulebook>) -> Offers<'a, FieldAction> {
        let system = self.system.offers_but_for_forms(tables, self.moment());
        Offers::of(offers::FIRST, self, tables)
            .join(system, FieldAction::System)
            .join(
                Offers::of(offers::LAST, self, tables),
                std::convert::identity,
            )
    }

    fn prompt(&self, tables: &Arc<Rulebook>) -> Prompt {
        self.system
            .prompt(tables)
            .unwrap_or_else(|| self.question(tables))
    }

    fn roll(&mut self, tables: &Arc<Rulebook>, face: Total, log: &mut Log) -> Result<Outcome> {
        if self.system.is_busy() {
            let outcome = self.system.roll(tables, face, log);
            self.follow_the_figures();
            return outcome;
        }
        let name = match self.step.clone() {
            FieldStep::Distance => self.roll_distance(face, log),
            FieldStep::Direction { left } => {
                self.head(Bearing::clock(face), left, log);
                return Ok(Outcome::Amount(face, "o'clock"));
            }
            FieldStep::Move => self.roll_move(face, log),
            FieldStep::Tie { tie_for, among } => {
                self.break_tie(tie_for, among[face as usize - 1], log)
            }
            FieldStep::Will { seat, .. } => self.roll_will(tables, seat, face, log),
            FieldStep::Partner(seat) => self.roll_partner(tables, seat, face, log),
            FieldStep::Aftermath(bond) => self.roll_aftermath(bond, face, log),
            FieldStep::Position(_)
            | FieldStep::Inside
            | FieldStep::Play
            | FieldStep::Choose(..)
            | FieldStep::Over => {
                return Err(Refusal::NoAnswer);
            }
        };
        Ok(name.into())
    }

    fn unasked(&self) -> Option<Unasked> {
        self.system.unasked()
    }

    fn pauses(&self) -> bool {
        self.is_deploying()
    }

    fn read_own_roll(&self, typed: &str) -> Option<Result<FieldAction>> {
        match self.step {
            FieldStep::Direction { .. } => Some(Bearing::read(typed)?.map(FieldAction::Bearing)),
            _ => Some(self.system.read_own_roll(typed)?.map(FieldAction::System)),
        }
    }

    fn answer(&mut self, tables: &Arc<Rulebook>, answer: Answer, log: &mut Log) -> Result {
        if self.system.is_busy() {
            self.system.answer(tables, answer, log)?;
            self.follow_the_figures();
            return Ok(());
        }
        match (self.step.clone(), answer) {
            (FieldStep::Position(seat), Answer::Spot(Some([x, y]))) => {
                self.land_on(seat, Some(self.table.place(x, y)?), log)
            }
            (FieldStep::Position(seat), Answer::Spot(None)) => self.land_on(seat, None, log),
            (FieldStep::Inside, Answer::Several(ticked)) => self.record_inside(&ticked, log),
            (FieldStep::Play, Answer::GoOn) => self.begin_turn(log),
            (FieldStep::Choose(bond, effect), Answer::One(index)) => {
                self.choose(tables, bond, effect, index, log)
            }
            _ => return Err(Refusal::NoAnswer),
        }
        Ok(())
    }

    fn act(&mut self, tables: &Arc<Rulebook>, action: FieldAction, log: &mut Log) -> Result {
        let is_correction =
            matches!(&action, FieldAction::System(action) if action.is_correction());
        let contenders = self.contenders();
        self.perform(tables, action, log)?;
        if is_correction {
            self.judge_afresh(tables, &contenders, log);
        }
        Ok(())
    }

    fn waits_on_players(&self) -> bool {
        self.is_at(&FieldStep::Play)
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
