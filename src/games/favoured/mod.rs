//! Favoured of the Gods II (Warhammer Fantasy).

mod actions;
mod altar;
mod army;
mod beasts;
mod board;
mod cards;
mod corrections;
mod enemy;
mod fate;
mod force;
mod forms;
mod gifts;
mod handful;
mod module;
mod offers;
mod patron;
mod prompts;
mod roster;
mod saved;
mod score;
mod setup;
mod sides;
mod summary;
pub(crate) mod tables;
mod turn;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    actions::BattleAction,
    altar::Altar,
    army::{Behaviour, Mark, Sorcerer, Status, Unit},
    offers::STATUS,
    setup::{BattleSetup, SorcererSetup, UnitSetup},
    sides::{Combatant, UnitId},
};
use self::{
    enemy::Enemy,
    fate::{GiftLoss, Judgement, Margin100},
    score::Reason,
    tables::Warhammer,
};
use crate::{
    dice::Total,
    play::{Answer, Log, Offers, Outcome, Prompt, Rules, Seat, Stages, Unasked, When},
    refusal::{Refusal, Result},
    tables::is_default,
    text::{Text, keyword::keyword},
};

keyword! {
    "a side",
    #[derive(Default)]
    pub(crate) enum Side {
        #[default]
        Chaos,
        Enemy,
    }
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Chaos, Self::Enemy];
}

/// The leader's seat in the army.
pub(crate) const LEADER: Seat = 0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Battle {
    first: Side,
    options: BattleOptions,
    /// The leader, then the units in set-up order.
    pub army: Vec<Unit>,
    pub sorcerer: Sorcerer,
    #[serde(default, skip_serializing_if = "is_default")]
    enemy: Option<Enemy>,
    turn: u32,
    step: BattleStep,
    #[serde(default, skip_serializing_if = "is_default")]
    pub altar: Option<Altar>,
    /// Chaos's and the enemy's, once `vp` has been used.
    #[serde(default, skip_serializing_if = "is_default")]
    tallies: Option<[u32; 2]>,
    /// The parts of those tallies that were given a reason.
    #[serde(default, skip_serializing_if = "is_default")]
    reasons: Vec<Reason>,
    /// Once the game is scored.
    #[serde(rename = "score")]
    #[serde(default, skip_serializing_if = "is_default")]
    verdict: Option<Judgement>,
    /// Where the GM has said who won, whatever the margin.
    #[serde(default, skip_serializing_if = "is_default")]
    ruled_winners: Option<Vec<Side>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BattleOptions {
    margin_100: Margin100,
    gift_loss: GiftLoss,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BattleStep {
    Wait(Pause),
    Control(Seat),
    Beast(Seat),
    Altar,
    MagicDice(#[serde(deserialize_with = "saved::first_seat")] Seat),
    /// An Eye of the Gods roll, and where it was called for.
    Gift(Pause),
    End,
    Reward,
    RewardGift,
    Adjust(u8),
    /// The gifts still to be rolled for.
    KeepGift(Vec<u8>),
    Demotion,
    Over,
}

keyword! {
    "a pause",
    /// Where the game waits on the players.
    enum Pause {
        Status,
        Play,
        Enemy,
        Points,
    }
}

impl Battle {
    fn leader(&self) -> &Text {
        &self.army[LEADER].name
    }

    /// Whether the game waits on the players or on the score.
    pub(crate) fn is_between_rolls(&self) -> bool {
        matches!(self.step, BattleStep::Wait(_))
    }

    /// Whether the armies are still on the table.
    pub(crate) fn is_fighting(&self) -> bool {
        !self.is_scored()
            && !matches!(
                self.step,
                BattleStep::Wait(Pause::Points) | BattleStep::Gift(Pause::Points)
            )
    }

    /// Judges the pending step afresh, after an action.
    fn settle(&mut self) {
        match self.step.clone() {
            BattleStep::Beast(seat) if self.army[seat].rolls_for_control() => {}
            BattleStep::Control(_) | BattleStep::Beast(_) | BattleStep::Altar => {
                self.take_up_beast()
            }
            BattleStep::MagicDice(_) => self.take_up_sorcerer(),
            BattleStep::Adjust(rolled) if self.adjustments(rolled).is_empty() => {
                self.step = BattleStep::RewardGift
            }
            BattleStep::KeepGift(at_risk) => self.put_at_risk(&at_risk),
            _ => {}
        }
    }
}

impl Rules for Battle {
    type Tables = Arc<Warhammer>;
    type Action = BattleAction;

    fn offers<'a>(&'a self, tables: &'a Arc<Warhammer>) -> Offers<'a, BattleAction> {
        Offers::of(offers::OFFERS, self, tables)
    }

    fn prompt(&self, tables: &Arc<Warhammer>) -> Prompt {
        self.question(tables)
    }

    fn roll(&mut self, tables: &Arc<Warhammer>, face: Total, log: &mut Log) -> Result<Outcome> {
        let name = match self.step.clone() {
            BattleStep::Control(seat) => self.roll_control(seat, face, log),
            BattleStep::Beast(seat) => self.roll_behaviour(seat, face, log),
            BattleStep::Altar => self.roll_altar(face, log),
            BattleStep::MagicDice(seat) => self.roll_magic_dice(seat, face, log),
            BattleStep::Gift(pause) => self.roll_gift(tables, pause, face as u8, log),
            BattleStep::End => self.roll_end(face, log),
            BattleStep::RewardGift => self.roll_reward(tables, face as u8, log),
            BattleStep::KeepGift(at_risk) => self.roll_to_keep(tables, &at_risk, face, log),
            BattleStep::Demotion => self.roll_demotion(face, log),
            BattleStep::Wait(_) | BattleStep::Reward | BattleStep::Adjust(_) | BattleStep::Over => {
                return Err(Refusal::NoAnswer);
            }
        };
        Ok(name.into())
    }

    fn unasked(&self) -> Option<Unasked> {
        self.thrown_face().map(Unasked::Thrown)
    }

    fn read_own_roll(&self, typed: &str) -> Option<Result<BattleAction>> {
        match self.step {
            BattleStep::Control(_) => Some(handful::read(typed)?.map(BattleAction::Handful)),
            _ => None,
        }
    }

    fn answer(&mut self, tables: &Arc<Warhammer>, answer: Answer, log: &mut Log) -> Result {
        match (self.step.clone(), answer) {
            (BattleStep::Wait(Pause::Status), Answer::GoOn) => self.take_up_beast(),
            (BattleStep::Wait(Pause::Play), Answer::GoOn) => self.end_half(Side::Chaos, log),
            (BattleStep::Wait(Pause::Enemy), Answer::GoOn) => self.end_half(Side::Enemy, log),
            (BattleStep::Wait(Pause::Points), Answer::Scores([chaos, enemy])) => {
                self.score(chaos, enemy, log)?
            }
            (BattleStep::Reward, Answer::One(0)) => self.step = BattleStep::RewardGift,
            (BattleStep::Reward, Answer::One(_)) => {
                log.say(format!("{} declines the gift.", self.leader()));
                self.step = BattleStep::Over;
            }
            (BattleStep::Adjust(rolled), Answer::One(index)) => {
                self.receive(tables, self.adjustments(rolled)[index], log);
                self.step = BattleStep::Over;
            }
            _ => return Err(Refusal::NoAnswer),
        }
        Ok(())
    }

    fn act(&mut self, tables: &Arc<Warhammer>, action: BattleAction, log: &mut Log) -> Result {
        self.perform(tables, action, log)?;
        self.settle();
        Ok(())
    }

    fn waits_on_players(&self) -> bool {
        self.is_between_rolls() && self.is_fighting()
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn when(&self) -> When {
        if self.is_fighting() {
            When::Turn(self.turn)
        } else {
            When::Aftermath
        }
    }

    fn stages(&self) -> Stages {
        self.turn_stages()
    }
}
