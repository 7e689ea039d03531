//! NPC spell choice (OD&D).

mod actions;
mod cards;
mod caster;
mod choice;
pub(crate) mod import;
mod objection;
mod setup;
pub(crate) mod slots;
pub(crate) mod spells;
mod summary;
mod tags;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

pub(crate) use self::{
    caster::{Caster, Level},
    setup::{CHECKLIST, CasterSetup, Setup},
};
use crate::{
    dice::Face,
    limits,
    play::{
        Answer, Log, Outlook, Prompt, Rules, Seat, Section, Stages, Standing, When, action::Action,
        reminders::Reminders,
    },
    refusal::{Refusal, Result, refusal},
    tables::{Tables, is_default},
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
    #[serde(default, skip_serializing_if = "is_default")]
    reminders: Reminders,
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

impl Rules for Encounter {
    const ACTIONS: &[Action<Self>] = actions::ACTIONS;

    fn prompt(&self, tables: &Tables) -> Prompt {
        self.question(tables)
    }

    fn roll(&mut self, tables: &Tables, face: Face, log: &mut Log) -> String {
        match self.step {
            EncounterStep::Level(seat) => self.roll_level(tables, seat, face, log),
            EncounterStep::Percentile(seat, level) => {
                self.roll_spell(tables, seat, level, face, log)
            }
            EncounterStep::Caster | EncounterStep::Confirm(..) | EncounterStep::Over => {
                String::new()
            }
        }
    }

    fn answer(&mut self, tables: &Tables, answer: Answer, log: &mut Log) -> Result {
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
            _ => return Err(refusal!("That doesn't answer this prompt.")),
        }
        Ok(())
    }

    fn settle(&mut self, tables: &Tables, log: &mut Log) {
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

    fn is_sound(&self, tables: &Tables) -> bool {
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

    fn view(&self, tables: &Tables) -> serde_json::Value {
        summary::view(self, tables)
    }

    fn reminders(&self) -> Vec<String> {
        self.reminders.lines("round", self.round)
    }

    fn recap(&self, _: &Tables) -> Vec<String> {
        summary::recap(self)
    }

    fn outlook(&self, tables: &Tables) -> Vec<Outlook> {
        let able = if self.step == EncounterStep::Over {
            Vec::new()
        } else {
            self.able_casters(tables)
        };
        let title = |seat: Seat| {
            format!(
                "{}'s next spell, re-rolling objections",
                self.casters[seat].name
            )
        };
        able.into_iter()
            .map(|seat| Outlook {
                title: title(seat),
                odds: self.next_spell(tables, seat),
            })
            .collect()
    }

    fn sheet_changes(&self, _: &Tables) -> Vec<Section> {
        let section = |caster: &Caster| Section {
            name: caster.name.to_string(),
            lines: summary::account(caster),
        };
        self.casters.iter().map(section).collect()
    }

    fn standings(&self, _: &Tables) -> Vec<Standing> {
        let standing = |caster: &Caster| Standing {
            name: caster.name.clone(),
            result: summary::account(caster).join(" ").into(),
        };
        self.casters.iter().map(standing).collect()
    }

    fn setup(&self, tables: &Tables) -> crate::games::Setup {
        crate::games::Setup::Spells(Setup::of(self, tables))
    }

    fn carried_forward(&self, tables: &Tables) -> Result<crate::games::Setup> {
        Ok(self.setup(tables))
    }
}
