//! The set-up forms, whose fields come from the scenario's Figures, Sides and Counters tables.

use super::{
    board::{FigureTag, Kind},
    cells::{Cells, stat},
    columns::Register,
    frostgrave::Settings,
    game::SharedScenario,
    script::Directive,
    setup::{FIGURE_ROLE, ProfileSetup, SIDE_ROLE, ScenarioSetup},
};
use crate::{
    dice::Total,
    play::{
        Choice,
        form::{Field, Fields, Form, Input, Named, Phrases, Role, Scalar, Value, Visit},
    },
    refusal::Result,
    text::{Text, args::Args, matching},
};

#[derive(Clone)]
pub(crate) struct FormContext {
    pub scenario: SharedScenario,
    /// The names that a figure's side is offered from.
    pub sides: Vec<Text>,
    /// Hidden numbers are left off the screen, but a typed line may set them.
    pub with_hidden: bool,
}

impl FormContext {
    pub(super) fn new(scenario: &SharedScenario, sides: &[&Text]) -> Self {
        Self {
            scenario: scenario.clone(),
            sides: sides.iter().copied().cloned().collect(),
            with_hidden: false,
        }
    }

    fn of_setup(setup: &ScenarioSetup, scenario: &SharedScenario) -> Self {
        let sides = setup.all(Kind::Side, scenario);
        Self::new(
            scenario,
            &Vec::from_iter(sides.iter().map(|side| &side.name)),
        )
    }

    pub(super) fn form(&self, kind: Kind, profile: ProfileSetup) -> Form {
        match kind {
            Kind::Figure => Form::of(profile, self),
            Kind::Side => Form::of(SideSetup(profile), self),
        }
    }

    pub(super) fn lend_counters(&self, cells: &mut Cells, each: Visit) {
        let scenario = &self.scenario;
        for (counter, &start) in scenario.counters.iter().zip(&scenario.start.counters) {
            self.lend_number(counter, cells, start, each);
        }
    }

    fn lend_number(&self, register: &Register, cells: &mut Cells, default: Total, each: Visit) {
        let help = if register.kept {
            "A whole number, which carries into the next game."
        } else {
            "A whole number."
        };
        if self.with_hidden || !register.hidden {
            let mut number = StatCell(cells.entry(&register.name, default));
            each(Field::new(
                &matching::fold(&register.name),
                &register.name,
                &mut number,
                help,
            ));
        }
    }

    /// All that follows a figure's tags, or a side's name.
    fn lend_cells(&self, kind: Kind, profile: &mut ProfileSetup, each: Visit) {
        let (scenario, cells) = (&self.scenario, &mut profile.cells);
        let columns = scenario.columns(kind);
        for column in &columns.numbers {
            self.lend_number(column, cells, 0, each);
        }
        for column in &columns.words {
            let (key, help) = (matching::fold(column), "Words for its card.");
            each(Field::new(&key, column, cells.entry(column, ""), help));
        }
        let gives = |directive: &Directive| matches!(directive, Directive::Give(_));
        if !columns.has("items") && (self.with_hidden || scenario.directives().any(gives)) {
            let help = "What it has from earlier games, with commas between them.";
            each(Field::new("items", "Items", &mut Phrases(&mut profile.items), help).yielding());
        }
        if !columns.has("player") && (kind == Kind::Side || !scenario.has_sides()) {
            let help = "Who plays it, for a campaign. It may be left empty.";
            each(Field::new("player", "Player", cells.entry("player", ""), help).yielding());
        }
    }
}

/// A cell from another scenario is left out, since no field could mend it.
pub(super) fn of(setup: &ScenarioSetup, scenario: &SharedScenario) -> Vec<Form> {
    let context = FormContext::of_setup(setup, scenario);
    let mut counters = setup.counters.clone();
    if !scenario.is_missing() {
        counters.keep_only(&scenario.counter_names());
    }
    if let Some(rulebook) = &scenario.source.rulebook {
        let system = setup.system();
        let settings = Settings {
            system: system.without_forces(),
            counters,
        };
        return [
            vec![Form::of(settings, &context)],
            system.wizard_forms(rulebook, false),
        ]
        .concat();
    }
    let mut forms = vec![Form::of(CounterStarts(counters), &context)];
    for kind in [Kind::Side, Kind::Figure] {
        for mut profile in setup.all(kind, scenario) {
            if !scenario.is_missing() {
                profile.cells.keep_only(&scenario.cell_names(kind));
            }
            forms.push(context.form(kind, profile));
        }
    }
    forms
}

pub(super) fn blanks(setup: &ScenarioSetup, scenario: &SharedScenario) -> Vec<Form> {
    if let Some(rulebook) = &scenario.source.rulebook {
        return vec![setup.system().blank_form(rulebook, false)];
    }
    let context = FormContext::of_setup(setup, scenario);
    let kinds = scenario
        .has_sides()
        .then_some(Kind::Side)
        .into_iter()
        .chain([Kind::Figure]);
    kinds
        .map(|kind| context.form(kind, ProfileSetup::default()))
        .collect()
}

pub(super) fn setup_of(forms: &[Form]) -> ScenarioSetup {
    let tidy = |mut profile: ProfileSetup| {
        profile.cells.drop_empty();
        Named(profile)
    };
    let sides = Form::parts::<SideSetup>(forms)
        .into_iter()
        .map(|side| tidy(side.0));
    ScenarioSetup {
        counters: Form::single::<CounterStarts>(forms).0,
        sides: Some(Vec::from_iter(sides)).filter(|sides| !sides.is_empty()),
        figures: Some(Form::parts(forms).into_iter().map(tidy).collect()),
        ..ScenarioSetup::default()
    }
}

/// Where the counters start.
#[derive(Debug, Clone, Default, PartialEq)]
struct CounterStarts(Cells);

impl Fields for CounterStarts {
    type Context = FormContext;

    const ROLE: &Role = &Role::single("counters");

    fn fields(&mut self, context: &FormContext, each: Visit) {
        context.lend_counters(&mut self.0, each);
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct SideSetup(pub ProfileSetup);

impl Fields for SideSetup {
    type Context = FormContext;

    const ROLE: &Role = &SIDE_ROLE;

    fn fields(&mut self, context: &FormContext, each: Visit) {
        let help = "What the players call this side. Its figures name it too.";
        each(Field::new("name", "Name", &mut self.0.name, help));
        context.lend_cells(Kind::Side, &mut self.0, each);
    }
}

impl Fields for ProfileSetup {
    type Context = FormContext;

    const ROLE: &Role = &FIGURE_ROLE;

    fn fields(&mut self, context: &FormContext, each: Visit) {
        each(Field::new(
            "name",
            "Name",
            &mut self.name,
            "What the players call this figure.",
        ));
        if context.scenario.has_sides() {
            let sides = || context.sides.iter().map(Choice::new).collect();
            let (side, help) = (self.cells.entry("side", ""), "One of the sides, or none.");
            each(Field::new("side", "Side", side, help).listing(Input::KnownName, &sides));
        }
        let mut tags = TagList {
            tags: &mut self.tags,
            known: context.scenario.tags.iter().collect(),
        };
        let help = "With commas between them. One that the scenario never names does nothing.";
        each(Field::new("tags", "Tags", &mut tags, help));
        context.lend_cells(Kind::Figure, self, each);
    }
}

/// A whole number, which may be typed as a profile prints it: `6"`, `3+`.
struct StatCell<'a>(&'a mut Scalar);

impl Value for StatCell<'_> {
    fn input(&self) -> Input {
        Input::Numbers
    }

    fn shown(&self) -> String {
        self.0.shown()
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        *self.0 = Scalar(
            stat(words.verbatim().trim_end_matches(','), what)?
                .to_string()
                .into(),
        );
        Ok(())
    }

    fn clear(&mut self) {
        *self.0 = Scalar("0".into());
    }
}

/// A tag of several words needs no quotes if the scenario names it.
struct TagList<'a> {
    tags: &'a mut Vec<Text>,
    known: Vec<&'a FigureTag>,
}

impl Value for TagList<'_> {
    fn input(&self) -> Input {
        Input::List
    }

    fn shown(&self) -> String {
        self.tags.shown()
    }

    fn read(&mut self, words: &mut Args, what: &str) -> Result {
        Vec::clear(self.tags);
        while !words.is_empty() {
            self.tags.push(match words.long_name(&self.known) {
                Some(index) => self.known[index].as_ref().into(),
                None => words.word(what)?.text.into(),
            });
        }
        Ok(())
    }

    fn clear(&mut self) {
        Vec::clear(self.tags);
    }

    fn choices(&self) -> Vec<Choice> {
        self.known.iter().map(Choice::new).collect()
    }
}
