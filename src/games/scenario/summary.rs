//! A scenario told back: its state, the recap, and the next game.

use serde_json::{Map, Value, json};

use super::{
    board::{Holder, Kind, Profile},
    cards,
    cells::Cells,
    columns::Register,
    definition::Scenario,
    game::{ScenarioGame, SharedScenario},
    script::Directive,
    setup::ScenarioSetup,
    words,
};
use crate::{
    dice::Total,
    play::{
        Audience, Card, Carried, Force, Identity, Outlook, Score, Section, Sheet, Standing,
        Summary, scene, winners,
    },
    refusal::{Refusal, Result},
    text::phrase,
};

impl Summary for ScenarioGame {
    fn view(&self, scenario: &SharedScenario) -> Value {
        let board = &self.machine.board;
        self.view_on_system(scenario).unwrap_or_else(|| {
            json!({
                "turn": self.machine.turn,
                "counters": by_name(&scenario.counters, &board.counters),
                "figures": self.profiles_view(scenario, Kind::Figure),
                "sides": self.profiles_view(scenario, Kind::Side),
                "winners": board.winner_names(),
            })
        })
    }

    fn recap(&self, scenario: &SharedScenario) -> Vec<String> {
        let board = &self.machine.board;
        let mut lines = Vec::new();
        let counters = cards::labelled(&scenario.counters, &board.counters);
        if !counters.is_empty() {
            lines.push(format!("Counters: {}.", counters.join(", ")));
        }
        lines.extend(match self.system(scenario) {
            Some((system, rulebook)) => system.recap(rulebook),
            None => self.profiles_recap(scenario),
        });
        for timer in &self.machine.timers {
            let (turn, label) = (
                scenario.turn_word.one(),
                words::timer_label(scenario, board, timer),
            );
            lines.push(format!("In {turn} {}: {label}", timer.due));
        }
        let events = scenario.events();
        if !events.is_empty() && !self.machine.has_ended() {
            let texts = events.iter().map(|event| event.text);
            lines.push(format!("Events: {}.", phrase::joined(texts, "; ")));
        }
        lines
    }

    fn outlook(&self, scenario: &SharedScenario) -> Vec<Outlook> {
        let system = self.system(scenario);
        system
            .map(|(system, rulebook)| system.outlook(rulebook))
            .unwrap_or_default()
    }

    fn board(&self, scenario: &SharedScenario, audience: Audience) -> scene::Board {
        let on_system = self.board_on_system(scenario, audience);
        let mut board = on_system.unwrap_or_else(|| self.scene_board(scenario, audience));
        board.set_countdowns(self.countdowns(scenario));
        board
    }

    fn cards(&self, scenario: &SharedScenario, _: Audience) -> Vec<Card> {
        let on_system = self.cards_on_system(scenario);
        on_system.unwrap_or_else(|| self.player_cards(scenario))
    }

    fn sheet_changes(&self, scenario: &SharedScenario) -> Vec<Section> {
        let mut sections = Vec::new();
        if let Some((system, rulebook)) = self.system(scenario) {
            sections = system.sheet_changes(rulebook);
            for (side, section) in system.seats().zip(&mut sections) {
                section
                    .lines
                    .extend(self.warband_changes(scenario, system, side));
            }
        }
        sections.extend(self.kept_changes(scenario));
        sections
    }

    /// A series is ranked by wins, where there can be any, and then by what is kept.
    fn standings(&self, scenario: &SharedScenario) -> Vec<Standing> {
        if let Some((system, rulebook)) = self.system(scenario) {
            return system.standings(rulebook);
        }
        let winners = &self.machine.board.winners;
        let has_wins =
            !winners.is_empty() || scenario.directives().any(|own| *own == Directive::Win);
        let standing = |force: Holder| {
            let mut standing = self.standing(scenario, force);
            if has_wins {
                let is_winner = winners.contains(&force);
                let finish = match (is_winner, winners.len()) {
                    (true, 1) => "Won",
                    (true, _) => "Drew",
                    (false, 0) => "Played",
                    (false, _) => "Lost",
                };
                let parts = [finish, &standing.result]
                    .into_iter()
                    .filter(|part| !part.is_empty());
                standing.result = phrase::joined(parts, ". ").into();
                standing
                    .scores
                    .insert(0, Score::new("Games won", is_winner && winners.len() == 1));
            }
            Some(standing).filter(|standing| !standing.scores.is_empty())
        };
        self.force_holders(scenario)
            .into_iter()
            .filter_map(standing)
            .collect()
    }

    fn setup(&self, scenario: &SharedScenario) -> ScenarioSetup {
        match self.system(scenario) {
            Some((system, rulebook)) => ScenarioSetup::of_system(
                system.setup(rulebook),
                Cells::of(&scenario.counters, &self.starts),
            ),
            None => ScenarioSetup::of(&self.opening_board(), scenario),
        }
    }

    fn carried_forward(&self, scenario: &SharedScenario) -> Result<Carried<ScenarioSetup>> {
        let Some((system, rulebook)) = self.system_with_careers(scenario).zip(scenario.rulebook())
        else {
            return Ok(ScenarioSetup::of(&self.next_board(scenario), scenario).into());
        };
        let Carried { value, notes } = system.next_game(rulebook);
        let counters = Cells::of(&scenario.counters, &self.next_counters(scenario));
        let value = ScenarioSetup::of_system(value, counters);
        Ok(Carried { value, notes })
    }

    fn forces(&self, scenario: &SharedScenario) -> Vec<Force> {
        if let Some((system, rulebook)) = self.system(scenario) {
            return system.forces(rulebook);
        }
        let holders = self.force_holders(scenario).into_iter();
        holders.map(|force| self.force(scenario, force)).collect()
    }

    fn sheet(&self, scenario: &SharedScenario, force: usize) -> Result<Carried<Sheet>> {
        if let Some((system, rulebook)) =
            self.system_with_careers(scenario).zip(scenario.rulebook())
        {
            return system.sheet(rulebook, force);
        }
        let holder = *self
            .force_holders(scenario)
            .get(force)
            .ok_or(Refusal::NoAnswer)?;
        Ok(self.force_sheet(scenario, holder).into())
    }

    fn without_forces(setup: &ScenarioSetup, scenario: &SharedScenario) -> ScenarioSetup {
        match scenario.rulebook() {
            Some(_) => {
                ScenarioSetup::of_system(setup.system().without_forces(), setup.counters.clone())
            }
            None => setup.without_forces(scenario),
        }
    }

    fn add_force(
        setup: &mut ScenarioSetup,
        scenario: &SharedScenario,
        sheet: &Sheet,
        identity: Identity,
    ) -> Result<Vec<String>> {
        match scenario.rulebook() {
            Some(_) => setup.add_warband(scenario, sheet, identity),
            None => setup.add_force(scenario, sheet, identity),
        }
    }
}

pub(super) fn by_name(registers: &[Register], values: &[Total]) -> Map<String, Value> {
    let names = registers.iter().map(|register| register.name.to_string());
    names
        .zip(values.iter().map(|&value| value.into()))
        .collect()
}

impl ScenarioGame {
    pub(super) fn profiles_view(&self, scenario: &Scenario, kind: Kind) -> Value {
        let (board, columns) = (&self.machine.board, scenario.columns(kind));
        let view = |profile: &Profile| {
            let words = columns.words.iter().zip(&profile.words);
            let words: Map<_, _> = words
                .map(|(column, words)| (column.to_string(), json!(words)))
                .collect();
            let mut view = json!({
                "name": profile.name,
                "numbers": by_name(&columns.numbers, &profile.numbers),
                "words": words,
            });
            if kind == Kind::Figure {
                view["tags"] = json!(profile.tags);
                view["side"] = json!(profile.side.map(|side| &board.sides[side].name));
            }
            // A system has these on its own figures.
            if self.machine.system.is_none() {
                view["player"] = json!(profile.player);
                view["items"] = json!(profile.items);
            }
            view
        };
        board.all(kind).iter().map(view).collect()
    }

    fn profiles_recap(&self, scenario: &Scenario) -> Vec<String> {
        let (board, mut lines) = (&self.machine.board, Vec::new());
        for side in &board.sides {
            let facts = cards::facts(scenario, Kind::Side, side);
            lines.extend(
                (!facts.is_empty()).then(|| format!("{}: {}.", side.name, facts.join(", "))),
            );
        }
        for figure in board
            .figures
            .iter()
            .filter(|figure| !scenario.is_gone(figure))
        {
            let side = figure
                .side
                .map(|side| format!(" ({})", board.sides[side].name));
            let facts = phrase::commas(cards::facts(scenario, Kind::Figure, figure));
            lines.push(format!(
                "{}{}: {facts}.",
                figure.name,
                side.unwrap_or_default()
            ));
        }
        if !board.winners.is_empty() {
            lines.push(winners::in_words(&board.winner_names()));
        }
        lines
    }
}
