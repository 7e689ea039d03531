//! Frostgrave's rules: warbands, creatures, combat, spells, treasure and the post-game.
//!
//! A game keeps a [`Frostgrave`] and decides what happens when. While that [is busy] with a step
//! of its own, the game hands it the prompt and the answers, and then carries on where it was.
//!
//! [is busy]: Frostgrave::is_busy

mod actions;
mod belongings;
mod casting;
mod combat;
mod corrections;
mod creatures;
mod experience;
mod figure;
mod figures;
mod health;
mod initiative;
mod limits;
mod offers;
mod post_game;
mod rulebook;
mod setup;
mod sheet;
mod soundness;
mod spell_effects;
mod stat_test;
mod stats;
mod summary;
mod treasure;
mod warband;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    actions::Action,
    corrections::Correction,
    figure::{Figure, FigureId, TAGS},
    offers::{Moment, picking},
    post_game::checklist::{Chore, ChoreKind},
    rulebook::{FILE, Rulebook},
    setup::{EXAMPLE, FigureSetup, Options, Pair, Setup, WizardSetup, import},
    sheet::{KnownSpell, Sheet},
    stats::{Edition, Stat, Stats},
    warband::{Change, Warband},
};
use self::{
    casting::Casting,
    combat::{Contest, Hit},
    initiative::InitiativeRolls,
    stat_test::StatTest,
};
use crate::{
    dice::Total,
    play::{Answer, Log, Outcome, Prompt, Seat},
    refusal::{Refusal, Result},
    tables::is_default,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frostgrave {
    pub edition: Edition,
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Options,
    pub warbands: Vec<Warband>,
    #[serde(default, skip_serializing_if = "is_default")]
    creatures: Vec<Figure>,
    /// How many of those the set-up gave.
    #[serde(default, skip_serializing_if = "is_default")]
    starting_creatures: usize,
    /// Whether a wizard who holds another's sheet has its level too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_goes_with_sheet: bool,
    /// This turn's order, if it has been rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Vec<Seat>,
    /// `None` until the scenario or the GM names them.
    #[serde(default, skip_serializing_if = "is_default")]
    named_winners: Option<Vec<Seat>>,
    #[serde(default, skip_serializing_if = "is_default")]
    has_ended: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    step: Option<Step>,
}

/// What the system is waiting for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Initiative(InitiativeRolls),
    Cast(Casting),
    Empower {
        casting: Casting,
        face: Total,
    },
    Contest(Contest),
    /// Hits on figures that only magic can harm, of which the first is being asked about.
    Magic(Vec<Hit>),
    Test(StatTest),
    Wander,
    EncounterLevel,
    /// By the level's index.
    EncounterRow(usize),
    Survival(FigureId),
    Injury(FigureId),
    TreasureCount(Seat),
    Treasure(Seat),
    Gold {
        seat: Seat,
        times: u16,
    },
}

impl Frostgrave {
    pub(crate) fn is_busy(&self) -> bool {
        self.step.is_some()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(crate) fn prompt(&self, tables: &Rulebook) -> Option<Prompt> {
        Some(match self.step.as_ref()? {
            Step::Initiative(rolls) => self.initiative_question(rolls),
            Step::Cast(casting) => self.casting_question(tables, casting),
            Step::Empower { casting, face } => self.empower_question(tables, casting, *face),
            Step::Contest(contest) => self.contest_question(tables, contest),
            Step::Magic(hits) => self.magic_question(hits.first()?),
            Step::Test(test) => self.test_question(tables, test),
            Step::Wander => self.wander_question(tables),
            Step::EncounterLevel => creatures::level_question(),
            Step::EncounterRow(level) => creatures::row_question(*level),
            Step::Survival(id) => self.survival_question(tables, *id),
            Step::Injury(id) => self.injury_question(*id),
            Step::TreasureCount(seat) => self.treasure_count_question(*seat),
            Step::Treasure(seat) => self.treasure_question(*seat),
            Step::Gold { seat, times } => self.gold_question(*seat, *times),
        })
    }

    /// The step is taken, so whatever follows from the roll sets the next.
    pub(crate) fn roll(
        &mut self,
        tables: &Rulebook,
        face: Total,
        log: &mut Log,
    ) -> Result<Outcome> {
        match self.step.take().ok_or(Refusal::NoAnswer)? {
            Step::Initiative(rolls) => self.roll_initiative(rolls, face, log),
            Step::Cast(casting) => Ok(self.roll_to_cast(tables, casting, face, log)),
            Step::Contest(contest) => Ok(self.roll_contest(tables, contest, face, log)),
            Step::Test(test) => Ok(self.roll_test(tables, &test, face, log)),
            Step::Wander => Ok(self.roll_wander(tables, face, log)),
            Step::EncounterLevel => self.roll_encounter_level(tables, face, log),
            Step::EncounterRow(level) => self.roll_encounter_row(tables, level, face, log),
            Step::Survival(id) => self.roll_survival(tables, id, face, log),
            Step::Injury(id) => self.roll_injury(tables, id, face, log),
            Step::Treasure(seat) => self.roll_treasure(tables, seat, face, log),
            Step::Gold { seat, times } => Ok(self.roll_gold(seat, times, face, log)),
            Step::Empower { .. } | Step::Magic(_) | Step::TreasureCount(_) => {
                Err(Refusal::NoAnswer)
            }
        }
    }

    pub(crate) fn answer(&mut self, tables: &Rulebook, answer: Answer, log: &mut Log) -> Result {
        match (self.step.take().ok_or(Refusal::NoAnswer)?, answer) {
            (Step::Empower { casting, face }, Answer::One(casting::FAIL)) => {
                self.fail(tables, &casting, face, log)
            }
            (Step::Empower { casting, face }, Answer::One(_)) => {
                self.empower(tables, &casting, face, log)
            }
            (Step::Magic(hits), Answer::One(answer)) => {
                self.settle_magic(tables, hits, answer != combat::NOT_MAGIC, log)
            }
            (Step::TreasureCount(seat), Answer::Number(count)) => {
                self.count_treasures(tables, seat, count, log)?
            }
            _ => return Err(Refusal::NoAnswer),
        }
        Ok(())
    }

    /// For a game that is ended in the middle of one.
    pub(crate) fn drop_step(&mut self) {
        self.step = None;
    }

    pub(crate) fn begin_turn(&mut self) {
        self.initiative.clear();
        for warband in &mut self.warbands {
            for figure in warband.figures_mut() {
                figure.has_cast = false;
            }
        }
    }

    /// Drops any pending step, ends every spell, and gives each wizard their own sheet.
    pub(crate) fn end_game(&mut self, tables: &Rulebook, log: &mut Log) {
        (self.has_ended, self.step) = (true, None);
        for (seat, warband) in self.warbands.iter_mut().enumerate() {
            warband.mind = seat;
        }
        for id in self.figure_ids() {
            let figure = self.figure_mut(id);
            figure.has_cast = false;
            figure.will_ends.clear();
            let was_enchanted = !std::mem::take(&mut figure.effects).is_empty();
            if was_enchanted || matches!(id, FigureId::Wizard(_)) {
                self.keep_standing(tables, id, log);
            }
        }
    }
}
