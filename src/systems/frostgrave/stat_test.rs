//! A d20 and a stat against a target number.

use serde::{Deserialize, Serialize};

use super::{FigureId, Frostgrave, Rulebook, Stat, Step, casting::Casting, combat::Sum};
use crate::{
    dice::{Dice, Total},
    play::{Log, Outcome, Prompt},
    refusal::Result,
    tables::is_default,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StatTest {
    pub figure: FigureId,
    pub stat: Stat,
    pub target: Total,
    /// The spell that takes effect if it fails.
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Option<Casting>,
}

impl Frostgrave {
    /// What a figure adds to a test's d20.
    pub(crate) fn test_sum(&self, id: FigureId, stat: Stat, tables: &Rulebook) -> Sum {
        let mut sum = self.stat_sum(id, stat, tables);
        self.add_to_any_roll(&mut sum, id, tables);
        sum
    }

    fn sum_of(&self, tables: &Rulebook, test: &StatTest) -> Sum {
        let mut sum = self.test_sum(test.figure, test.stat, tables);
        sum.add(
            test.against.as_ref().map_or(0, |casting| casting.bonus),
            "bonus",
        );
        sum
    }

    pub(super) fn call_test(&mut self, test: StatTest, log: &mut Log) -> Result {
        self.require_on_table(test.figure)?;
        let name = &self.figure(test.figure).name;
        log.say(format!(
            "{name} tests {} against {}.",
            test.stat.title(),
            test.target
        ));
        self.step = Some(Step::Test(test));
        Ok(())
    }

    pub(super) fn test_question(&self, tables: &Rulebook, test: &StatTest) -> Prompt {
        let (name, sum) = (&self.figure(test.figure).name, self.sum_of(tables, test));
        let text = match &test.against {
            Some(casting) => format!(
                "Can {name} resist {} on {}, at{sum}",
                casting.spell, test.target
            ),
            None => format!("Can {name} reach {}, at{sum}", test.target),
        };
        Prompt::roll("field.test", text, Dice::die(20)).about(name)
    }

    pub(super) fn roll_test(
        &mut self,
        tables: &Rulebook,
        test: &StatTest,
        face: Total,
        log: &mut Log,
    ) -> Outcome {
        let (name, sum) = (&self.figure(test.figure).name, self.sum_of(tables, test));
        let passes = face + sum.total() >= test.target;
        let verdict = if passes { "passes" } else { "fails" };
        log.say(format!(
            "{name} {verdict}: {}, against {}.",
            sum.on(face),
            test.target
        ))
        .headline(format!("{name} {verdict}"));
        match &test.against {
            Some(casting) if passes => _ = log.say(format!("{} comes to nothing.", casting.spell)),
            Some(casting) => self.take_effect(tables, casting, test.target, log),
            None if passes && test.stat == Stat::Will => {
                // The roll may have been for something else, so ending the spell is the GM's call.
                let known = self.figure(test.figure).will_ends.iter();
                for own in known.filter(|own| own.target == test.target) {
                    log.say(format!(
                        "That is enough to end {}: `dispel` does so.",
                        own.spell
                    ));
                }
            }
            None => {}
        }
        if passes { "pass" } else { "fail" }.into()
    }
}
