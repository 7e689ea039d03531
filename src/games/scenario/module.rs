//! How a scenario joins the other games: its rules, its files, its set-up and its saves.

use super::{
    actions::ScenarioAction,
    definition::Source,
    forms, frostgrave,
    game::{ScenarioGame, SharedScenario},
    library::{self, BUILT_IN},
    machine::{Input, Period},
    offers, prompts,
    read::read_again,
    setup::ScenarioSetup,
    table::ScenarioTable,
    words,
};
use crate::{
    dice::Total,
    play::{
        About, Answer, EntryKind, Log, Module, Offers, Outcome, Prompt, Rules, Stages, Unasked,
        When,
        form::{AtKey, Faults, Form},
    },
    refusal::{Result, refusal},
    tables::{DataFile, DataFolder, RollTable},
    text::Text,
};

impl Rules for ScenarioGame {
    type Tables = SharedScenario;
    type Action = ScenarioAction;

    fn offers<'a>(&'a self, tables: &'a SharedScenario) -> Offers<'a, ScenarioAction> {
        let system = self.machine.system.as_deref();
        let on_system = system.and_then(|system| frostgrave::offers(self, system, tables));
        on_system.unwrap_or_else(|| offers::offers(self, tables))
    }

    fn prompt(&self, scenario: &SharedScenario) -> Prompt {
        let of_system = self.machine.system_prompt(scenario);
        of_system.unwrap_or_else(|| prompts::prompt(scenario, &self.machine))
    }

    fn roll(&mut self, scenario: &SharedScenario, total: Total, log: &mut Log) -> Result<Outcome> {
        self.take_roll(scenario, total, log)
    }

    fn outcome_on(&self, scenario: &SharedScenario, total: Total) -> Outcome {
        match self.system(scenario).filter(|(system, _)| system.is_busy()) {
            Some((system, rulebook)) => {
                let outcome = system
                    .clone()
                    .roll(rulebook, total, &mut Log::new(self.when()));
                outcome.unwrap_or(Outcome::Amount(total, ""))
            }
            None => words::outcome(scenario, &self.machine, total),
        }
    }

    fn unasked(&self) -> Option<Unasked> {
        self.machine.system.as_ref()?.unasked()
    }

    fn read_own_roll(&self, typed: &str) -> Option<Result<ScenarioAction>> {
        let action = self.machine.system.as_ref()?.read_own_roll(typed)?;
        Some(action.map(ScenarioAction::System))
    }

    fn own_tables(scenario: &SharedScenario) -> Vec<(Text, RollTable<Text>)> {
        let worded =
            |table: &ScenarioTable| (table.name.clone(), table.rows.clone().map(|row| row.name));
        scenario.tables.iter().map(worded).collect()
    }

    fn play_own_table(&self, table: usize, shift: Total) -> Option<ScenarioAction> {
        self.is_waiting()
            .then_some(ScenarioAction::Table { table, shift })
    }

    fn answer(&mut self, scenario: &SharedScenario, answer: Answer, log: &mut Log) -> Result {
        self.take_answer(scenario, answer, log)
    }

    fn act(&mut self, scenario: &SharedScenario, action: ScenarioAction, log: &mut Log) -> Result {
        self.take_action(scenario, action, log)
    }

    fn waits_on_players(&self) -> bool {
        self.is_waiting()
    }

    fn turn(&self) -> u32 {
        self.machine.turn
    }

    fn when(&self) -> When {
        self.moment()
    }

    fn stages(&self) -> Stages {
        const PARTS: &[&str] = &["start", "play", "end"];
        match self.machine.period {
            Period::Timers | Period::StartOfTurn => (PARTS, 0),
            Period::Play => (PARTS, 1),
            Period::EndOfTurn => (PARTS, 2),
            Period::SetUp | Period::AfterTheGame | Period::Over => (&[], 0),
        }
    }
}

impl Module for ScenarioGame {
    type Setup = ScenarioSetup;
    type SavedTables = Source;

    const ABOUT: About = About {
        word: "scenario",
        title: "Scenario",
        system: "A scenario for any rules",
        turn: "turn",
        checklist: &[
            "The figures and counters start as the scenario has them.",
            "Once it has started, B shows its briefing.",
        ],
        setup_key: "figures",
        rival: None,
        quick_start: None,
    };
    const FILES: &[DataFile] = BUILT_IN;

    fn title(scenario: &SharedScenario) -> &str {
        &scenario.title
    }

    /// The next game of a series is played on the same text.
    fn tables(
        _: &DataFolder,
        last: Option<&SharedScenario>,
        _: &mut Vec<String>,
    ) -> SharedScenario {
        last.cloned().unwrap_or_default()
    }

    fn further_faults(data: &DataFolder) -> Vec<String> {
        library::faults(data)
    }

    fn forms(setup: &ScenarioSetup, scenario: &SharedScenario) -> Vec<Form> {
        forms::of(setup, scenario)
    }

    fn blank_forms(setup: &ScenarioSetup, scenario: &SharedScenario) -> Vec<Form> {
        forms::blanks(setup, scenario)
    }

    fn from_forms(forms: &[Form]) -> ScenarioSetup {
        frostgrave::setup_of(forms).unwrap_or_else(|| forms::setup_of(forms))
    }

    fn start(
        setup: &ScenarioSetup,
        scenario: &SharedScenario,
        log: &mut Log,
    ) -> std::result::Result<Self, Faults> {
        let mut faults = Faults::default();
        if scenario.is_missing() {
            let refusal = refusal!("These figures belong to a scenario. Open its .md file first.");
            faults.keep::<()>(0, Err(refusal).at("figures"));
            return Err(faults);
        }
        let mut game = Self::new(setup.machine(scenario, log)?, scenario);
        for passed_over in &scenario.passed_over {
            let (line, message) = (passed_over.line, &passed_over.message);
            log.add(EntryKind::Warning, format!("Line {line}: {message}"));
        }
        faults.keep(0, game.play(scenario, Input::Begin, log).at("scenario"));
        faults.or(game)
    }

    fn restore(saved: Self, scenario: &SharedScenario) -> Option<Self> {
        saved.restored(scenario)
    }

    fn save_tables(scenario: &SharedScenario) -> Source {
        scenario.source.clone()
    }

    fn restore_tables(saved: Source) -> Option<SharedScenario> {
        read_again(saved).map(SharedScenario::new)
    }
}
