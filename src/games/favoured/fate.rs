//! What the margin makes of the sorcerer.

use serde::{Deserialize, Serialize};

use super::{Battle, BattleStep, Side, tables::Warhammer};
use crate::{
    dice::Total,
    limits,
    play::Log,
    refusal::Result,
    text::{keyword::keyword, numbers},
};

const LORD_LEVEL: u8 = 3;
/// Room for a whole army's points on top of a full tally.
const MOST_POINTS: u32 = 1_000 * limits::POINTS;

keyword! {
    "a fate",
    pub(crate) enum Fate {
        Draw,
        Favoured,
        Victory,
        Wrath,
        Spawn,
    }
}

keyword! {
    "a reading of a 100-point margin",
    /// What a margin of exactly 100 counts as.
    #[derive(Default)]
    pub(crate) enum Margin100 {
        #[default]
        Decisive,
        Draw,
    }
}

keyword! {
    "a way to roll for gifts",
    #[derive(Default)]
    pub(crate) enum GiftLoss {
        #[default]
        Each,
        Once,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Judgement {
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
        self.verdict.is_some()
    }

    pub(super) fn has_fate(&self, fate: Fate) -> bool {
        self.verdict
            .as_ref()
            .is_some_and(|verdict| verdict.fate == fate)
    }

    pub(super) fn lost_gifts(&self) -> &[u8] {
        self.verdict
            .as_ref()
            .map_or(&[], |verdict| &verdict.lost_gifts)
    }

    /// The final margin and fate, or those that the running points would bring.
    pub(crate) fn standing(&self, tables: &Warhammer) -> (i64, Fate) {
        if let Some(verdict) = &self.verdict {
            return (verdict.margin, verdict.fate);
        }
        let [chaos, enemy] = self.running_points(tables);
        self.judge(chaos, enemy)
    }

    fn judge(&self, chaos: i64, enemy: i64) -> (i64, Fate) {
        let margin = chaos + self.bonus() - enemy;
        (margin, Fate::of(margin, self.options.margin_100))
    }

    pub(super) fn score(&mut self, chaos: i64, enemy: i64, log: &mut Log) -> Result {
        let points =
            |side| numbers::whole(side as f64, "victory points", 0..=MOST_POINTS).map(i64::from);
        let (chaos, enemy) = (points(chaos)?, points(enemy)?);
        let (margin, fate) = self.judge(chaos, enemy);
        self.verdict = Some(Judgement {
            margin,
            fate,
            level_before: self.sorcerer.level,
            lost_gifts: Vec::new(),
        });
        let name = self.leader().clone();
        let (bonus, rival) = (self.bonus(), self.side_name(Side::Enemy));
        log.say(format!(
            "Chaos {chaos}, plus {bonus} for wounds and spells, against {enemy} for {rival}: \
             a margin of {margin:+}."
        ));
        let sentence = match fate {
            Fate::Favoured => {
                format!(
                    "{name} is favoured of the gods, \
                     and becomes a level {LORD_LEVEL} Sorcerer Lord."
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

    pub(super) fn roll_demotion(&mut self, face: Total, log: &mut Log) -> String {
        let demoted = face == 1;
        if demoted {
            self.sorcerer.level = 1;
        }
        let change = if demoted { "falls to" } else { "stays at" };
        let result = format!("{} {change} level {}", self.leader(), self.sorcerer.level);
        log.say(format!("{result}.")).headline(result);
        self.step = BattleStep::Over;
        if demoted { "demoted" } else { "spared" }.into()
    }
}
