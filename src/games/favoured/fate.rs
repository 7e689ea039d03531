//! Victory points, and what the margin makes of the sorcerer.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use super::{Battle, BattleStep, LEADER, Status};
use crate::{
    dice::Total,
    games::favoured::tables::Warhammer,
    limits,
    play::Log,
    refusal::{Refusal, Result},
    text::{Text, args, keyword::Keyword, phrase},
};

const POINTS_PER_DEED: i64 = 10;
const LORD_LEVEL: u8 = 3;
/// Room for a whole army's points on top of a full tally.
const MOST_POINTS: u32 = 1_000 * limits::POINTS;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Fate {
    Draw,
    Favoured,
    Victory,
    Wrath,
    Spawn,
}

impl Keyword for Fate {
    const WHAT: &str = "a fate";
}

/// What a margin of exactly 100 counts as.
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
pub(crate) enum Margin100 {
    #[default]
    Decisive,
    Draw,
}

impl Keyword for Margin100 {
    const WHAT: &str = "a reading of a 100-point margin";
}

impl TryFrom<Text> for Margin100 {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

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
pub(crate) enum GiftLoss {
    #[default]
    Each,
    Once,
}

impl Keyword for GiftLoss {
    const WHAT: &str = "a way to roll for gifts";
}

impl TryFrom<Text> for GiftLoss {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub margin: i64,
    pub fate: Fate,
    pub level_before: u8,
    pub lost_gifts: Vec<u8>,
}

impl Fate {
    fn of(margin: i64, margin_100: Margin100) -> Self {
        match margin {
            100 | -100 if margin_100 == Margin100::Draw => Self::Draw,
            501.. => Self::Favoured,
            100..=500 => Self::Victory,
            -99..=99 => Self::Draw,
            -500..=-100 => Self::Wrath,
            ..=-501 => Self::Spawn,
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Favoured => "favoured of the gods",
            Self::Victory => "victory",
            Self::Draw => "a draw",
            Self::Wrath => "the wrath of the gods",
            Self::Spawn => "turned to spawn",
        }
    }
}

impl Battle {
    pub(crate) fn is_scored(&self) -> bool {
        self.score.is_some()
    }

    pub(crate) fn is_spawn(&self) -> bool {
        self.score
            .as_ref()
            .is_some_and(|score| score.fate == Fate::Spawn)
    }

    /// What the leader's wounds and spells add to the Chaos total.
    pub(crate) fn bonus(&self) -> i64 {
        POINTS_PER_DEED * (i64::from(self.sorcerer.wounds) + i64::from(self.sorcerer.spells))
    }

    /// Each side's usual victory points so far: the tallies, and for the enemy what Chaos has lost.
    pub(crate) fn running_points(&self, tables: &Warhammer) -> [i64; 2] {
        let [chaos, enemy] = self.tallies.unwrap_or_default().map(i64::from);
        let destroyed = self
            .army
            .iter()
            .filter(|unit| unit.status == Status::Destroyed);
        let general = if self.army[LEADER].status == Status::Destroyed {
            tables.general_slain
        } else {
            0
        };
        [
            chaos,
            enemy + destroyed.map(|unit| i64::from(unit.points)).sum::<i64>() + i64::from(general),
        ]
    }

    /// The final margin and fate, or those that the running points would bring.
    pub(crate) fn standing(&self, tables: &Warhammer) -> (i64, Fate) {
        let [chaos, enemy] = self.running_points(tables);
        self.score.as_ref().map_or_else(
            || self.judge(chaos, enemy),
            |score| (score.margin, score.fate),
        )
    }

    fn judge(&self, chaos: i64, enemy: i64) -> (i64, Fate) {
        let margin = chaos + self.bonus() - enemy;
        (margin, Fate::of(margin, self.options.margin_100))
    }

    pub(super) fn score(&mut self, chaos: i64, enemy: i64, log: &mut Log) -> Result {
        let points =
            |side| args::whole(side as f64, "victory points", 0..=MOST_POINTS).map(i64::from);
        let (chaos, enemy) = (points(chaos)?, points(enemy)?);
        let (margin, fate) = self.judge(chaos, enemy);
        self.score = Some(Score {
            margin,
            fate,
            level_before: self.sorcerer.level,
            lost_gifts: Vec::new(),
        });
        let name = self.leader().clone();
        log.say(format!("Chaos {chaos}, plus {} for wounds and spells, against {enemy}: a margin of {margin:+}.", self.bonus()));
        let sentence = match fate {
            Fate::Favoured => {
                format!(
                    "{name} is favoured of the gods, and becomes a level {LORD_LEVEL} Sorcerer Lord."
                )
            }
            Fate::Victory => format!("{name} is victorious, and keeps every gift."),
            Fate::Draw => format!("The game is a draw for {name}."),
            Fate::Wrath => format!("{name} suffers the wrath of the gods."),
            Fate::Spawn => format!("{name} is turned to spawn. That campaign is over."),
        };
        log.say(sentence).headline(format!("{name}: {fate}"));
        match fate {
            Fate::Favoured => (self.sorcerer.level, self.step) = (LORD_LEVEL, BattleStep::Reward),
            Fate::Draw | Fate::Wrath => self.put_at_risk(&self.sorcerer.gifts_at_risk()),
            Fate::Victory | Fate::Spawn => self.step = BattleStep::Over,
        }
        Ok(())
    }

    fn is_wrath(&self) -> bool {
        self.score
            .as_ref()
            .is_some_and(|score| score.fate == Fate::Wrath)
    }

    /// Asks for the rolls on whichever of `gifts` he still has, or goes on past them.
    pub(super) fn put_at_risk(&mut self, gifts: &[u8]) {
        let at_risk: Vec<_> = gifts
            .iter()
            .copied()
            .filter(|&gift| self.sorcerer.holds(gift))
            .collect();
        self.step = match at_risk.is_empty() {
            false => BattleStep::KeepGift(at_risk),
            true if self.is_wrath() => BattleStep::Demotion,
            true => BattleStep::Over,
        };
    }

    /// The gifts that the next roll decides, and those that wait.
    pub(super) fn split_stake<'a>(&self, at_risk: &'a [u8]) -> (&'a [u8], &'a [u8]) {
        at_risk.split_at(if self.options.gift_loss == GiftLoss::Once {
            at_risk.len()
        } else {
            1
        })
    }

    pub(super) fn roll_to_keep(
        &mut self,
        tables: &Warhammer,
        at_risk: &[u8],
        face: Total,
        log: &mut Log,
    ) -> String {
        let (stake, waiting) = self.split_stake(at_risk);
        let lost = face <= if self.is_wrath() { 2 } else { 1 };
        if lost {
            self.sorcerer
                .gifts
                .retain(|gift| !stake.contains(&gift.roll));
            self.score
                .iter_mut()
                .for_each(|score| score.lost_gifts.extend(stake));
        }
        let effects = phrase::and(stake.iter().map(|&gift| tables.effect(gift)));
        let result = format!(
            "{} {} {effects}",
            self.leader(),
            if lost { "loses" } else { "keeps" }
        );
        log.say(format!("{result}.")).headline(result);
        self.put_at_risk(waiting);
        if lost { "lost" } else { "kept" }.into()
    }

    pub(super) fn roll_demotion(&mut self, face: Total, log: &mut Log) -> String {
        let demoted = face == 1;
        if demoted {
            self.sorcerer.level = 1;
        }
        let result = format!(
            "{} {} level {}",
            self.leader(),
            if demoted { "falls to" } else { "stays at" },
            self.sorcerer.level
        );
        log.say(format!("{result}.")).headline(result);
        self.step = BattleStep::Over;
        if demoted { "demoted" } else { "spared" }.into()
    }
}
