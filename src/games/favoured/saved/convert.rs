//! Between a battle and its saved form. Restoring checks structure, never rules.

use super::{
    SavedAltar, SavedBattle, SavedBattleStep, SavedEnemy, SavedEnemyUnit, SavedGift, SavedOptions,
    SavedSorcerer, SavedUnit, SavedVerdict,
};
use crate::{
    games::favoured::{
        Altar, Battle, BattleOptions, BattleStep, LEADER, Sorcerer, Unit,
        army::HeldGift,
        enemy::{Enemy, EnemyUnit},
        fate::Judgement,
        score::Tallies,
    },
    play::Award,
    tables::is_default,
    text::keyword::Keyword,
};

fn word(keyword: impl Keyword) -> String {
    keyword.word().into()
}

fn word_unless_default<K: Keyword + Default + PartialEq>(keyword: K) -> String {
    if is_default(&keyword) {
        String::new()
    } else {
        word(keyword)
    }
}

fn keyword<K: Keyword>(word: &str) -> Option<K> {
    K::spelt(word).ok()
}

fn keyword_or_default<K: Keyword + Default>(word: &str) -> Option<K> {
    if word.is_empty() {
        Some(K::default())
    } else {
        keyword(word)
    }
}

/// Restores a part that may be absent. `None` if it is there and unsound.
fn optional<S, T>(saved: Option<S>, restore: impl FnOnce(S) -> Option<T>) -> Option<Option<T>> {
    saved.map_or(Some(None), |saved| restore(saved).map(Some))
}

fn each<S, T>(saved: Vec<S>, restore: impl FnMut(S) -> Option<T>) -> Option<Vec<T>> {
    saved.into_iter().map(restore).collect()
}

impl SavedBattle {
    pub(crate) fn of(game: &Battle) -> Self {
        let reasons = game.tallies.iter().flat_map(|tallies| &tallies.reasons);
        Self {
            first: word(game.first),
            options: SavedOptions {
                margin_100: word(game.options.margin_100),
                gift_loss: word(game.options.gift_loss),
            },
            army: game.army.iter().map(SavedUnit::of).collect(),
            sorcerer: SavedSorcerer::of(&game.sorcerer),
            turn: game.turn,
            step: SavedBattleStep::of(&game.step),
            altar: game.altar.as_ref().map(SavedAltar::of),
            tallies: game.tallies.as_ref().map(|tallies| tallies.totals),
            reasons: reasons
                .map(|(side, award)| (word(*side), award.reason.clone(), award.points))
                .collect(),
            score: game.verdict.as_ref().map(SavedVerdict::of),
            enemy: game.enemy.as_ref().map(SavedEnemy::of),
        }
    }

    pub(crate) fn restore(self) -> Option<Battle> {
        let reasons = each(self.reasons, |(side, reason, points)| {
            Some((keyword(&side)?, Award { reason, points }))
        })?;
        let game = Battle {
            first: keyword(&self.first)?,
            options: BattleOptions {
                margin_100: keyword_or_default(&self.options.margin_100)?,
                gift_loss: keyword_or_default(&self.options.gift_loss)?,
            },
            army: each(self.army, SavedUnit::restore)?,
            sorcerer: self.sorcerer.restore(),
            enemy: optional(self.enemy, SavedEnemy::restore)?,
            turn: self.turn,
            step: self.step.restore()?,
            altar: optional(self.altar, SavedAltar::restore)?,
            tallies: self.tallies.map(|totals| Tallies { totals, reasons }),
            verdict: optional(self.score, SavedVerdict::restore)?,
        };
        is_sound(&game).then_some(game)
    }
}

/// Whether every index points at something, and every face is one that its die has.
fn is_sound(game: &Battle) -> bool {
    let mut seats = vec![LEADER];
    match &game.step {
        BattleStep::Control(seat) | BattleStep::Beast(seat) | BattleStep::MagicDice(seat) => {
            seats.push(*seat)
        }
        BattleStep::KeepGift(at_risk) if at_risk.is_empty() => return false,
        BattleStep::Adjust(rolled) if !(2..=12).contains(rolled) => return false,
        _ => {}
    }
    if let Some(altar) = &game.altar {
        seats.extend(&altar.to_hit);
        seats.extend(altar.magic_dice.iter().map(|(seat, _)| seat));
    }
    let mut faces = game.army.iter().filter_map(|unit| unit.thrown);
    seats.iter().all(|&seat| seat < game.army.len()) && faces.all(|face| (1..=6).contains(&face))
}

impl SavedUnit {
    fn of(unit: &Unit) -> Self {
        Self {
            name: unit.name.clone(),
            category: word_unless_default(unit.category),
            beast: unit.beast,
            stupid: unit.stupid,
            mark: word_unless_default(unit.mark),
            sorcerer: unit.sorcerer,
            points: unit.points,
            status: word_unless_default(unit.status),
            behaviour: unit.behaviour.map(word),
            thrown: unit.thrown,
        }
    }

    fn restore(self) -> Option<Unit> {
        Some(Unit {
            name: self.name,
            category: keyword_or_default(&self.category)?,
            beast: self.beast,
            stupid: self.stupid,
            mark: keyword_or_default(&self.mark)?,
            sorcerer: self.sorcerer,
            points: self.points,
            status: keyword_or_default(&self.status)?,
            behaviour: optional(self.behaviour.as_deref(), keyword)?,
            thrown: self.thrown,
        })
    }
}

impl SavedSorcerer {
    fn of(sorcerer: &Sorcerer) -> Self {
        let gift = |&HeldGift { roll, new }| SavedGift { roll, new };
        Self {
            level: sorcerer.level,
            gifts: sorcerer.gifts.iter().map(gift).collect(),
            wounds: sorcerer.wounds,
            spells: sorcerer.spells,
        }
    }

    fn restore(self) -> Sorcerer {
        let gift = |SavedGift { roll, new }| HeldGift { roll, new };
        Sorcerer {
            level: self.level,
            gifts: self.gifts.into_iter().map(gift).collect(),
            wounds: self.wounds,
            spells: self.spells,
        }
    }
}

impl SavedBattleStep {
    fn of(step: &BattleStep) -> Self {
        match step.clone() {
            BattleStep::Wait(pause) => Self::Wait(word(pause)),
            BattleStep::Control(seat) => Self::Control(seat),
            BattleStep::Beast(seat) => Self::Beast(seat),
            BattleStep::Altar => Self::Altar,
            BattleStep::MagicDice(seat) => Self::MagicDice(vec![seat]),
            BattleStep::Gift(pause) => Self::Gift(word(pause)),
            BattleStep::End => Self::End,
            BattleStep::Reward => Self::Reward,
            BattleStep::RewardGift => Self::RewardGift,
            BattleStep::Adjust(rolled) => Self::Adjust(rolled),
            BattleStep::KeepGift(at_risk) => Self::KeepGift(at_risk),
            BattleStep::Demotion => Self::Demotion,
            BattleStep::Over => Self::Over,
        }
    }

    fn restore(self) -> Option<BattleStep> {
        Some(match self {
            Self::Wait(pause) => BattleStep::Wait(keyword(&pause)?),
            Self::Control(seat) => BattleStep::Control(seat),
            Self::Beast(seat) => BattleStep::Beast(seat),
            Self::Altar => BattleStep::Altar,
            Self::MagicDice(waiting) => BattleStep::MagicDice(*waiting.first()?),
            Self::Gift(pause) => BattleStep::Gift(keyword(&pause)?),
            Self::End => BattleStep::End,
            Self::Reward => BattleStep::Reward,
            Self::RewardGift => BattleStep::RewardGift,
            Self::Adjust(rolled) => BattleStep::Adjust(rolled),
            Self::KeepGift(at_risk) => BattleStep::KeepGift(at_risk),
            Self::Demotion => BattleStep::Demotion,
            Self::Over => BattleStep::Over,
        })
    }
}

impl SavedAltar {
    fn of(altar: &Altar) -> Self {
        Self {
            god: word(altar.god),
            to_hit: altar.to_hit.clone(),
            magic_dice: altar.magic_dice.clone(),
        }
    }

    fn restore(self) -> Option<Altar> {
        Some(Altar {
            god: keyword(&self.god)?,
            to_hit: self.to_hit,
            magic_dice: self.magic_dice,
        })
    }
}

impl SavedVerdict {
    fn of(verdict: &Judgement) -> Self {
        Self {
            margin: verdict.margin,
            fate: word(verdict.fate),
            level_before: verdict.level_before,
            lost_gifts: verdict.lost_gifts.clone(),
        }
    }

    fn restore(self) -> Option<Judgement> {
        Some(Judgement {
            margin: self.margin,
            fate: keyword(&self.fate)?,
            level_before: self.level_before,
            lost_gifts: self.lost_gifts,
        })
    }
}

impl SavedEnemy {
    fn of(enemy: &Enemy) -> Self {
        let unit = |unit: &EnemyUnit| SavedEnemyUnit {
            name: unit.name.clone(),
            points: unit.points,
            general: unit.general,
            status: word_unless_default(unit.status),
        };
        Self {
            name: enemy.name.clone(),
            units: enemy.units.iter().map(unit).collect(),
        }
    }

    fn restore(self) -> Option<Enemy> {
        let units = each(self.units, |unit| {
            Some(EnemyUnit {
                name: unit.name,
                points: unit.points,
                general: unit.general,
                status: keyword_or_default(&unit.status)?,
            })
        })?;
        Some(Enemy {
            name: self.name,
            units,
        })
    }
}
