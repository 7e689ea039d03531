//! NPC spell choice (OD&D).

mod actions;
mod cards;
mod caster;
mod choice;
pub(crate) mod import;
mod magic;
mod module;
mod objection;
mod offers;
mod setup;
pub(crate) mod slots;
pub(crate) mod spells;
mod summary;
mod tags;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

pub(crate) use self::{
    actions::EncounterAction,
    caster::{Caster, Level},
    magic::Magic,
    setup::{CasterSetup, EncounterSetup},
};
use crate::{
    dice::Total,
    limits,
    play::{Answer, Log, Offer, Prompt, Rules, Seat, Stages, When},
    refusal::{Refusal, Result},
    text::{Text, keyword::Keyword, phrase},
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
pub(crate) enum Terrain {
    #[default]
    Wilderness,
    Dungeon,
}

impl Keyword for Terrain {
    const WHAT: &str = "a terrain";
}

impl TryFrom<Text> for Terrain {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

/// Which slots the level die covers.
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
pub(crate) enum LevelDie {
    #[default]
    Full,
    Remaining,
}

impl Keyword for LevelDie {
    const WHAT: &str = "a level die";
}

impl TryFrom<Text> for LevelDie {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Cast,
    Reroll,
    Pass,
}

impl Keyword for Verdict {
    const WHAT: &str = "an answer";
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Encounter {
    pub terrain: Terrain,
    /// Yards in the wilderness, feet in a dungeon.
    distance: f64,
    pub present: Vec<Text>,
    level_die: LevelDie,
    pub casters: Vec<Caster>,
    round: u32,
    last_chosen: Option<Seat>,
    step: EncounterStep,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EncounterStep {
    Caster,
    Level(Seat),
    Percentile(Seat, Level),
    /// The last is a row of the level's table.
    Confirm(Seat, Level, usize),
    Over,
}

/// How far the present choice has got.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Progress {
    pub seat: Option<Seat>,
    pub level: Option<Level>,
    pub row: Option<usize>,
}

impl Encounter {
    pub(crate) fn progress(&self) -> Progress {
        match self.step {
            EncounterStep::Caster | EncounterStep::Over => Progress::default(),
            EncounterStep::Level(seat) => Progress {
                seat: Some(seat),
                ..Progress::default()
            },
            EncounterStep::Percentile(seat, level) => Progress {
                seat: Some(seat),
                level: Some(level),
                row: None,
            },
            EncounterStep::Confirm(seat, level, row) => Progress {
                seat: Some(seat),
                level: Some(level),
                row: Some(row),
            },
        }
    }

    pub(crate) fn unit(&self) -> &'static str {
        if self.terrain == Terrain::Wilderness {
            "yards"
        } else {
            "feet"
        }
    }

    pub(crate) fn distance_in_words(&self) -> String {
        format!("{} {}", self.distance, self.unit())
    }

    pub(crate) fn scene(&self) -> String {
        let terrain = phrase::capitalised(self.terrain.word());
        format!(
            "{terrain}, at {}. Present: {}.",
            self.distance_in_words(),
            phrase::commas(&self.present)
        )
    }
}

impl Encounter {
    /// Judges the pending step afresh, after an action.
    fn settle(&mut self, tables: &Magic, log: &mut Log) {
        let Progress {
            seat: Some(seat),
            level,
            ..
        } = self.progress()
        else {
            return;
        };
        let usable = self.usable_levels(tables, seat);
        if usable.is_empty() {
            log.say(format!(
                "{} has no spell left to choose.",
                self.casters[seat].name
            ));
            self.step = EncounterStep::Caster;
        } else if level.is_none_or(|level| !usable.contains(&level)) {
            self.ask_level(tables, seat, log);
        }
    }

    /// Whether a loaded state is safe to play: every index points at something.
    fn is_sound(&self, tables: &Magic) -> bool {
        let Progress { seat, level, row } = self.progress();
        let count = self.casters.len();
        self.casters
            .iter()
            .all(|caster| caster.full.len() <= limits::SPELL_LEVELS)
            && self.last_chosen.is_none_or(|seat| seat < count)
            && seat.is_none_or(|seat| {
                seat < count && self.casters[seat].slots().iter().any(|&left| left > 0)
            })
            && level.is_none_or(|level| row.unwrap_or(0) < tables.spells.level(level).spells.len())
    }
}

impl Rules for Encounter {
    type Tables = Arc<Magic>;
    type Action = EncounterAction;

    const OFFERS: &[Offer<Self, Arc<Magic>, EncounterAction>] = offers::OFFERS;

    fn prompt(&self, tables: &Arc<Magic>) -> Prompt {
        self.question(tables)
    }

    fn roll(&mut self, tables: &Arc<Magic>, face: Total, log: &mut Log) -> Result<String> {
        Ok(match self.step {
            EncounterStep::Level(seat) => self.roll_level(tables, seat, face, log),
            EncounterStep::Percentile(seat, level) => {
                self.roll_spell(tables, seat, level, face, log)
            }
            EncounterStep::Caster | EncounterStep::Confirm(..) | EncounterStep::Over => {
                return Err(Refusal::NoAnswer);
            }
        })
    }

    fn answer(&mut self, tables: &Arc<Magic>, answer: Answer, log: &mut Log) -> Result {
        match (self.step, answer) {
            (EncounterStep::Caster, Answer::One(index)) => {
                self.choose_caster(tables, self.able_casters(tables)[index], log)
            }
            (EncounterStep::Confirm(seat, level, row), Answer::One(index)) => {
                match Verdict::ALL[index] {
                    Verdict::Cast => self.cast(
                        seat,
                        tables.spells.level(level).spells[row].name.clone(),
                        Some(level),
                        log,
                    ),
                    Verdict::Reroll => {
                        log.say("The spell is rolled again.");
                        self.step = EncounterStep::Percentile(seat, level);
                    }
                    Verdict::Pass => {
                        let passes = format!("{} casts nothing", self.casters[seat].name);
                        log.say(format!("{passes}.")).headline(passes);
                        self.step = EncounterStep::Caster;
                    }
                }
            }
            _ => return Err(Refusal::NoAnswer),
        }
        Ok(())
    }

    fn act(&mut self, tables: &Arc<Magic>, action: EncounterAction, log: &mut Log) -> Result {
        self.perform(tables, action, log)?;
        self.settle(tables, log);
        Ok(())
    }

    fn waits_on_players(&self) -> bool {
        self.step == EncounterStep::Caster
    }

    fn turn(&self) -> u32 {
        self.round
    }

    fn when(&self) -> When {
        When::Round(self.round)
    }

    fn stages(&self) -> Stages {
        let Progress { seat, level, row } = self.progress();
        let stages: &[_] = if self.step == EncounterStep::Over {
            &[]
        } else {
            &["caster", "level", "spell", "confirm"]
        };
        (stages, [seat, level, row].iter().flatten().count())
    }
}
