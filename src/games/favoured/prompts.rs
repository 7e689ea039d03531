//! The question at each step.

use super::{Battle, BattleStep, Pause, Side, tables::Warhammer};
use crate::{
    dice::Dice,
    play::{Asks, Choice, Prompt, Seat},
    text::phrase,
};

impl Battle {
    pub(super) fn question(&self, tables: &Warhammer) -> Prompt {
        let leader = self.leader();
        let d6 = Dice::die(6);
        match self.step {
            BattleStep::Wait(Pause::Status) => self.status_question(),
            BattleStep::Wait(Pause::Play) => self.half_question("chaos.play", Side::Chaos, tables),
            BattleStep::Wait(Pause::Enemy) => {
                self.half_question("chaos.enemy", Side::Enemy, tables)
            }
            BattleStep::Wait(Pause::Points) => self.points_question(tables),
            BattleStep::Control(seat) => self
                .unit_roll("chaos.control", seat, "does the binding hold", d6)
                .notes(self.handful_note()),
            BattleStep::Beast(seat) => {
                self.unit_roll("chaos.beast", seat, "out of control, and doing what", d6)
            }
            BattleStep::Altar => {
                Prompt::roll("chaos.altar", "Which god is ascendant at the altar", d6)
            }
            BattleStep::MagicDice(seat) => self.unit_roll(
                "chaos.magic-dice",
                seat,
                "how many magic dice",
                Dice::die(3),
            ),
            BattleStep::Gift(_) | BattleStep::RewardGift => {
                let text = format!("The Eye of the Gods falls on {leader}");
                Prompt::roll("chaos.gift", text, tables.gifts.dice()).about(leader)
            }
            BattleStep::End => {
                let text = format!("Does the game end after turn {}", self.turn);
                Prompt::roll("chaos.end", text, d6)
            }
            BattleStep::Reward => {
                let text = format!("Does {leader} roll on the Eye of the Gods?");
                let choices = ["roll", "decline"].map(Choice::new).into();
                let asks = Asks::One {
                    choices,
                    default: Some(0),
                };
                Prompt::new("chaos.reward", text, asks).about(leader)
            }
            BattleStep::Adjust(rolled) => self.adjust_question(rolled, tables),
            BattleStep::KeepGift(ref at_risk) => {
                let (stake, _) = self.split_stake(at_risk);
                let text = format!("Does {leader} keep {}", tables.effects(stake));
                Prompt::roll("chaos.keep-gift", text, d6).about(leader)
            }
            BattleStep::Demotion => {
                let text = format!("Does {leader} fall to level 1");
                Prompt::roll("chaos.demotion", text, d6).about(leader)
            }
            BattleStep::Over => Prompt::over(),
        }
    }

    fn unit_roll(&self, id: &'static str, seat: Seat, question: &str, dice: Dice) -> Prompt {
        let name = &self.army[seat].name;
        Prompt::roll(id, format!("{name}: {question}"), dice).about(name)
    }

    fn handful_note(&self) -> Option<String> {
        let seats = self.beasts_without_dice();
        if seats.len() < 2 {
            return None;
        }
        let names = self.names_at(&seats);
        Some(format!(
            "Or type {} faces with commas between, for {names}.",
            seats.len()
        ))
    }

    fn adjust_question(&self, rolled: u8, tables: &Warhammer) -> Prompt {
        let totals = self.adjustments(rolled);
        let choice = |&total: &u8| Choice::new(total).note(tables.effect_to_check(total));
        let asks = Asks::One {
            choices: totals.iter().map(choice).collect(),
            default: totals.iter().position(|&total| total == rolled),
        };
        let text = format!("{} rolled {rolled}. Which total is taken?", self.leader());
        Prompt::new("chaos.adjust", text, asks).about(self.leader())
    }

    fn status_question(&self) -> Prompt {
        let text = "Check each unit's status: ready, combat, fleeing or destroyed";
        let next = "the beasts and the altar".into();
        Prompt::new("chaos.status", text, Asks::Wait { next }).notes(self.gone_notes())
    }

    fn gone_notes(&self) -> Vec<String> {
        let gone = Side::BOTH.into_iter().filter(|&side| self.is_gone(side));
        gone.map(|side| self.gone_in_words(side)).collect()
    }

    fn half_question(&self, id: &'static str, side: Side, tables: &Warhammer) -> Prompt {
        let next = if side == self.first {
            self.half_name(side.other())
        } else if let Some(chance) = self.chance_of_ending() {
            format!(
                "the d6 that may end the game: a {} chance",
                phrase::percent(chance)
            )
        } else {
            "the end of the turn".into()
        };
        let mut notes = self.gone_notes();
        let stupid = self.stupidity_tests(tables);
        if side == Side::Chaos && !stupid.is_empty() {
            notes.push(format!("Test for Stupidity: {}.", self.names_at(&stupid)));
        }
        for feature in &tables.terrain {
            notes.push(format!("{}: {}.", feature.name, feature.reminder));
        }
        let player = phrase::capitalised(self.side_name(side));
        let text = format!("{player} plays turn {}", self.turn);
        Prompt::new(id, text, Asks::Wait { next }).notes(notes)
    }

    fn points_question(&self, tables: &Warhammer) -> Prompt {
        let asks = Asks::Scores {
            form: "CHAOS ENEMY",
            default: self.is_score_kept().then(|| self.running_points(tables)),
        };
        let enemy = self.side_name(Side::Enemy);
        let text = format!("The usual victory points: Chaos's, then {enemy}'s");
        let (leader, bonus) = (self.leader(), self.bonus());
        let advice = format!("Leave out {leader}'s wounds and spells: {bonus} is added for them.");
        Prompt::new("chaos.points", text, asks)
            .notes([advice])
            .notes(self.score_lines(tables))
    }
}
