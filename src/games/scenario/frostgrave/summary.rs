//! What a scenario adds to all that Frostgrave tells of a game.

use serde_json::{Value, json};

use crate::{
    games::scenario::{
        board::{Holder, Kind},
        definition::Scenario,
        game::ScenarioGame,
        summary::by_name,
    },
    play::{
        Audience, Card, Item, Seat,
        scene::{Board, Mark, Stat},
    },
    systems::frostgrave::{FigureId, Frostgrave, Rulebook},
    text::phrase,
};

impl ScenarioGame {
    /// `None` unless it plays on Frostgrave.
    pub(crate) fn system<'a>(
        &'a self,
        scenario: &'a Scenario,
    ) -> Option<(&'a Frostgrave, &'a Rulebook)> {
        Some((self.machine.system.as_deref()?, scenario.rulebook()?))
    }

    fn seat_of(&self, id: FigureId) -> Option<Seat> {
        self.machine.board.ids.iter().position(|&own| own == id)
    }

    /// The numbers that the scenario has added.
    fn own_stats(&self, scenario: &Scenario, holder: Holder, with_hidden: bool) -> Vec<Stat> {
        let (registers, mut stats) = (&scenario.columns(holder.kind()).numbers, Vec::new());
        for (register, &value) in registers
            .iter()
            .zip(&self.machine.board.profile(holder).numbers)
        {
            if !register.is_system && (with_hidden || !register.hidden) {
                stats.push(
                    Stat::new(&register.name, register.shown(value)).hidden_if(register.hidden),
                );
            }
        }
        stats
    }

    /// The tags that the scenario has given, and any number of its own that isn't 0.
    fn own_marks(&self, scenario: &Scenario, system: &Frostgrave, id: FigureId) -> Vec<Mark> {
        let Some(seat) = self.seat_of(id) else {
            return Vec::new();
        };
        let (figure, mut marks) = (&self.machine.board.figures[seat], Vec::new());
        for tag in figure
            .tags
            .iter()
            .filter(|tag| !system.has_tag(id, tag.as_ref()))
        {
            marks.push(Mark::named(tag));
        }
        for (register, &value) in scenario.figure_columns.numbers.iter().zip(&figure.numbers) {
            if !register.is_system && !register.hidden && value != 0 {
                marks.push(Mark::Named(format!(
                    "{} {}",
                    register.name,
                    register.shown(value)
                )));
            }
        }
        marks
    }

    pub(in crate::games::scenario) fn board_on_system(
        &self,
        scenario: &Scenario,
        audience: Audience,
    ) -> Option<Board> {
        let (system, rulebook) = self.system(scenario)?;
        let mut board = system.board(rulebook);
        let with_hidden = audience == Audience::Gm && scenario.has_secrets;
        for (seat, side) in system.seats().zip(&mut board.sides) {
            // Its gold is the first to go where there is little room.
            let last = side.stats.pop();
            side.stats
                .extend(self.own_stats(scenario, Holder::Side(seat), with_hidden));
            side.stats.extend(last);
        }
        let figures = board.sides.iter_mut().flat_map(|side| &mut side.figures);
        for (figure, (id, _)) in figures.zip(system.listed()) {
            figure.marks.extend(self.own_marks(scenario, system, id));
        }
        board
            .counters
            .extend(self.counter_stats(scenario, audience));
        Some(board)
    }

    pub(in crate::games::scenario) fn cards_on_system(
        &self,
        scenario: &Scenario,
    ) -> Option<Vec<Card>> {
        let (system, rulebook) = self.system(scenario)?;
        let mut cards = system.cards(rulebook);
        for (seat, card) in system.seats().zip(&mut cards) {
            let stats = self
                .own_stats(scenario, Holder::Side(seat), false)
                .into_iter();
            let mut items: Vec<Item> = stats
                .map(|stat| Item::new(stat.label, stat.value))
                .collect();
            for (id, figure) in system.warband(seat) {
                let marks = self.own_marks(scenario, system, id);
                items.extend(
                    (!marks.is_empty()).then(|| Item::new(&figure.name, phrase::commas(marks))),
                );
            }
            card.list(&scenario.title, items);
        }
        cards.extend(self.counters_card(scenario));
        Some(cards)
    }

    /// `figures` and `sides` have the scenario's own numbers and tags.
    pub(in crate::games::scenario) fn view_on_system(&self, scenario: &Scenario) -> Option<Value> {
        let (system, rulebook) = self.system(scenario)?;
        let (board, mut view) = (&self.machine.board, system.view(rulebook));
        view["turn"] = json!(self.machine.turn);
        view["counters"] = by_name(&scenario.counters, &board.counters).into();
        view["figures"] = self.profiles_view(scenario, Kind::Figure);
        view["sides"] = self.profiles_view(scenario, Kind::Side);
        Some(view)
    }
}
