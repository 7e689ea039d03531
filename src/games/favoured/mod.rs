//! Favoured of the Gods II (Warhammer Fantasy).

mod actions;
mod altar;
mod army;
mod beasts;
mod cards;
mod fate;
mod gifts;
mod module;
mod offers;
mod prompts;
pub(crate) mod roster;
mod setup;
mod summary;
pub(crate) mod tables;
mod turn;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

pub(crate) use self::{
    actions::BattleAction,
    altar::Altar,
    army::{Behaviour, Mark, Sorcerer, Status, Unit},
    setup::{BattleSetup, SorcererSetup, UnitSetup},
};
use self::{
    fate::{GiftLoss, Margin100, Score},
    tables::Warhammer,
};
use crate::{
    dice::Total,
    play::{Answer, Log, Offer, Prompt, Rules, Seat, Stages, When},
    refusal::{Refusal, Result},
    tables::is_default,
    text::{Text, keyword::Keyword},
};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(into = "&str", try_from = "Text")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Side {
    #[default]
    Chaos,
    Enemy,
}

impl Keyword for Side {
    const WHAT: &str = "a side";
}

impl TryFrom<Text> for Side {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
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
    turn: u32,
    step: BattleStep,
    #[serde(default, skip_serializing_if = "is_default")]
    pub altar: Option<Altar>,
    /// Chaos's and the enemy's victory points, once `vp` has been used.
    #[serde(default, skip_serializing_if = "is_default")]
    tallies: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    score: Option<Score>,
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
    /// The sorcerers still to roll.
    MagicDice(Vec<Seat>),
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

/// Where the game waits on the players.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pause {
    Status,
    Play,
    Enemy,
    Points,
}

impl Battle {
    fn leader(&self) -> &Text {
        &self.army[LEADER].name
    }

    /// Whether the armies are still on the table.
    pub(crate) fn is_fighting(&self) -> bool {
        self.score.is_none()
            && !matches!(
                self.step,
                BattleStep::Wait(Pause::Points) | BattleStep::Gift(Pause::Points)
            )
    }
}

impl Battle {
    /// Judges the pending step afresh, after an action.
    fn settle(&mut self) {
        match self.step.clone() {
            BattleStep::Control(seat) | BattleStep::Beast(seat)
                if !self.army[seat].rolls_for_control() =>
            {
                self.take_up_beast(seat)
            }
            BattleStep::MagicDice(waiting) => self.take_up_sorcerers(&waiting),
            BattleStep::Adjust(rolled) if self.adjustments(rolled).is_empty() => {
                self.step = BattleStep::RewardGift
            }
            BattleStep::KeepGift(at_risk) => self.put_at_risk(&at_risk),
            _ => {}
        }
    }

    /// Whether a loaded state is safe to play: every index points at something.
    fn is_sound(&self) -> bool {
        let seated = |seat: &Seat| *seat < self.army.len();
        let step = match &self.step {
            BattleStep::Control(seat) | BattleStep::Beast(seat) => seated(seat),
            BattleStep::MagicDice(waiting) => !waiting.is_empty() && waiting.iter().all(seated),
            BattleStep::KeepGift(at_risk) => !at_risk.is_empty(),
            BattleStep::Adjust(rolled) => (2..=12).contains(rolled),
            _ => true,
        };
        let altar = |altar: &Altar| {
            altar
                .to_hit
                .iter()
                .chain(altar.magic_dice.iter().map(|(seat, _)| seat))
                .all(seated)
        };
        step && seated(&LEADER) && self.altar.as_ref().is_none_or(altar)
    }
}

impl Rules for Battle {
    type Tables = Arc<Warhammer>;
    type Action = BattleAction;

    const OFFERS: &[Offer<Self, Arc<Warhammer>, BattleAction>] = offers::OFFERS;

    fn prompt(&self, tables: &Arc<Warhammer>) -> Prompt {
        self.question(tables)
    }

    fn roll(&mut self, tables: &Arc<Warhammer>, face: Total, log: &mut Log) -> Result<String> {
        Ok(match self.step.clone() {
            BattleStep::Control(seat) => self.roll_control(seat, face, log),
            BattleStep::Beast(seat) => self.roll_behaviour(seat, face, log),
            BattleStep::Altar => self.roll_altar(face, log),
            BattleStep::MagicDice(waiting) => self.roll_magic_dice(&waiting, face, log),
            BattleStep::Gift(pause) => self.roll_gift(tables, pause, face as u8, log),
            BattleStep::End => self.roll_end(face, log),
            BattleStep::RewardGift => self.roll_reward(tables, face as u8, log),
            BattleStep::KeepGift(at_risk) => self.roll_to_keep(tables, &at_risk, face, log),
            BattleStep::Demotion => self.roll_demotion(face, log),
            BattleStep::Wait(_) | BattleStep::Reward | BattleStep::Adjust(_) | BattleStep::Over => {
                return Err(Refusal::NoAnswer);
            }
        })
    }

    fn answer(&mut self, tables: &Arc<Warhammer>, answer: Answer, log: &mut Log) -> Result {
        match (self.step.clone(), answer) {
            (BattleStep::Wait(Pause::Status), Answer::GoOn) => self.take_up_beast(0),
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
        matches!(self.step, BattleStep::Wait(_)) && self.is_fighting()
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
