//! The set-up of a scenario on Frostgrave: the system's own, and the counters.

use crate::{
    games::scenario::{
        board::Board, cells::Cells, definition::Scenario, forms::FormContext, machine::Machine,
        setup::ScenarioSetup,
    },
    play::{
        Log,
        form::{AtKey, Faults, Fields, Form, Role, Visit},
    },
    refusal::refusal,
    systems::frostgrave::{EXAMPLE, Setup, WizardSetup},
    text::{args::Args, file},
};

impl ScenarioSetup {
    pub(in crate::games::scenario) fn of_system(system: Setup, counters: Cells) -> Self {
        Self {
            counters,
            edition: Some(system.edition),
            options: Some(system.options),
            creatures: system.creatures,
            wizards: Some(system.wizards),
            ..Self::default()
        }
    }

    /// With no `wizards`, the example's.
    pub(in crate::games::scenario) fn system(&self) -> Setup {
        let given = match &self.wizards {
            Some(wizards) => Setup {
                wizards: wizards.clone(),
                ..Setup::default()
            },
            None => file::parse_json(EXAMPLE.text).unwrap_or_default(),
        };
        Setup {
            edition: self.edition.unwrap_or(given.edition),
            options: self.options.unwrap_or(given.options),
            creatures: self.creatures.clone(),
            wizards: given.wizards,
        }
    }

    /// A game that has not yet been begun.
    pub(crate) fn machine(&self, scenario: &Scenario, log: &mut Log) -> Result<Machine, Faults> {
        let mut faults = Faults::default();
        let Some(rulebook) = scenario.rulebook() else {
            let has_warbands = self.wizards.is_some() || !self.creatures.is_empty();
            if has_warbands || self.edition.is_some() || self.options.is_some() {
                let refusal = refusal!(
                    "This is a set-up for Frostgrave, and the scenario has no `plays-on: frostgrave`."
                );
                faults.keep::<()>(0, Err(refusal).at("wizards"));
                return Err(faults);
            }
            return self.check(scenario).map(Machine::new);
        };
        if self
            .figures
            .as_ref()
            .or(self.sides.as_ref())
            .is_some_and(|listed| !listed.is_empty())
        {
            let refusal =
                refusal!("This scenario plays on Frostgrave, so its set-up lists `wizards`.");
            faults.keep::<()>(0, Err(refusal).at("figures"));
        }
        let counters = faults.keep(0, self.counters.counters(scenario));
        let system = match self.system().start(rulebook, log) {
            Ok(system) => faults.or(system)?,
            Err(more) => {
                faults.0.extend(more.0);
                return Err(faults);
            }
        };
        let mut board = Board {
            counters: counters.unwrap_or_default(),
            ..Board::default()
        };
        board.mirror(&system, scenario);
        board.take_what_warbands_kept(&system, scenario, log);
        let mut machine = Machine::new(board);
        machine.system = Some(Box::new(system));
        Ok(machine)
    }
}

/// The first form: the edition, the options and the counters.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::games::scenario) struct Settings {
    /// Without its wizards.
    pub system: Setup,
    pub counters: Cells,
}

impl Fields for Settings {
    type Context = FormContext;

    const ROLE: &Role = &Role::single("game");

    fn fields(&mut self, context: &FormContext, each: Visit) {
        if let Some(rulebook) = &context.scenario.source.rulebook {
            self.system.settings_fields(rulebook, each);
        }
        context.lend_counters(&mut self.counters, each);
    }
}

/// `None` unless the forms are of a game of Frostgrave, which may be another kind of game.
pub(in crate::games::scenario) fn setup_of(forms: &[Form]) -> Option<ScenarioSetup> {
    let wizards = Form::parts::<WizardSetup>(forms);
    let Settings { system, counters } = match Form::parts(forms).pop() {
        Some(settings) => settings,
        None if wizards.is_empty() => return None,
        None => Settings {
            system: Setup {
                edition: Args::new(forms[0].shown("edition"))
                    .keyword()
                    .unwrap_or_default(),
                ..Setup::default()
            },
            counters: Cells::default(),
        },
    };
    Some(ScenarioSetup::of_system(
        Setup { wizards, ..system },
        counters,
    ))
}
