//! The question at each step.

use super::{Battle, BattleStep, Pause, Side};
use crate::{
    dice::Dice,
    games::favoured::tables::Warhammer,
    play::{Asks, Choice, Prompt, Seat},
    text::phrase,
};

impl Battle {
    pub(super) fn question(&self, tables: &Warhammer) -> Prompt {
        let leader = self.leader();
        let for_unit = |id, seat: Seat, question: &str, dice| {
            let name = &self.army[seat].name;
            Prompt::roll(id, format!("{name}: {question}"), dice).about(name)
        };
        match self.step {
            BattleStep::Wait(pause) => self.pause_question(pause, tables),
            BattleStep::Control(seat) => {
                for_unit("chaos.control", seat, "does the binding hold", Dice::die(6))
            }
            BattleStep::Beast(seat) => for_unit(
                "chaos.beast",
                seat,
                "out of control, and doing what",
                Dice::die(6),
            ),
            BattleStep::Altar => Prompt::roll(
                "chaos.altar",
                "Which god is ascendant at the altar",
                Dice::die(6),
            ),
            BattleStep::MagicDice(ref waiting) => for_unit(
                "chaos.magic-dice",
                waiting[0],
                "how many magic dice",
                Dice::die(3),
            ),
            BattleStep::Gift(_) | BattleStep::RewardGift => Prompt::roll(
                "chaos.gift",
                format!("The Eye of the Gods falls on {leader}"),
                Dice::plain(2, 6),
            )
            .about(leader),
            BattleStep::End => Prompt::roll(
                "chaos.end",
                format!("Does the game end after turn {}", self.turn),
                Dice::die(6),
            ),
            BattleStep::Reward => {
                let asks = Asks::One {
                    choices: ["roll", "decline"].map(Choice::new).into(),
                    default: Some(0),
                };
                Prompt::new(
                    "chaos.reward",
                    format!("Does {leader} roll on the Eye of the Gods?"),
                    asks,
                )
                .about(leader)
            }
            BattleStep::Adjust(rolled) => {
                let totals = self.adjustments(rolled);
                let choices = totals
                    .iter()
                    .map(|&total| Choice::new(total).note(tables.effect_to_check(total)))
                    .collect();
                let asks = Asks::One {
                    choices,
                    default: totals.iter().position(|&total| total == rolled),
                };
                Prompt::new(
                    "chaos.adjust",
                    format!("{leader} rolled {rolled}. Which total is taken?"),
                    asks,
                )
                .about(leader)
            }
            BattleStep::KeepGift(ref at_risk) => {
                let effects = phrase::and(
                    self.split_stake(at_risk)
                        .0
                        .iter()
                        .map(|&gift| tables.effect(gift)),
                );
                Prompt::roll(
                    "chaos.keep-gift",
                    format!("Does {leader} keep {effects}"),
                    Dice::die(6),
                )
                .about(leader)
            }
            BattleStep::Demotion => Prompt::roll(
                "chaos.demotion",
                format!("Does {leader} fall to level 1"),
                Dice::die(6),
            )
            .about(leader),
            BattleStep::Over => Prompt::over(),
        }
    }

    fn pause_question(&self, pause: Pause, tables: &Warhammer) -> Prompt {
        let terrain = tables
            .terrain
            .iter()
            .map(|terrain| format!("{}: {}.", terrain.name, terrain.reminder));
        let after = |side: Side, other_half: &str| Asks::Wait {
            next: if side == self.first {
                other_half
            } else {
                "the end of the turn"
            }
            .into(),
        };
        match pause {
            Pause::Status => {
                let asks = Asks::Wait {
                    next: "the beasts and the altar".into(),
                };
                Prompt::new(
                    "chaos.status",
                    "Check each unit's status: ready, combat, fleeing or destroyed",
                    asks,
                )
            }
            Pause::Play => {
                let stupid = self.stupidity_tests(tables);
                Prompt::new(
                    "chaos.play",
                    format!("Chaos plays turn {}", self.turn),
                    after(Side::Chaos, "the enemy's half"),
                )
                .notes(
                    (!stupid.is_empty())
                        .then(|| format!("Test for Stupidity: {}.", phrase::and(stupid))),
                )
                .notes(terrain)
            }
            Pause::Enemy => Prompt::new(
                "chaos.enemy",
                format!("The enemy plays turn {}", self.turn),
                after(Side::Enemy, "the Chaos half"),
            )
            .notes(terrain),
            Pause::Points => {
                let default = self.tallies.map(|_| self.running_points(tables));
                let asks = Asks::Scores {
                    form: "CHAOS ENEMY",
                    default,
                };
                Prompt::new(
                    "chaos.points",
                    "The usual victory points: Chaos's, then the enemy's",
                    asks,
                )
                .notes([format!(
                    "Leave out {}'s wounds and spells: {} is added for them.",
                    self.leader(),
                    self.bonus()
                )])
            }
        }
    }
}
