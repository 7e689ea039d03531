//! Each player's card, and what to write on a sheet.

use super::{
    board::{Holder, Kind, Profile},
    columns::Register,
    definition::Scenario,
    game::ScenarioGame,
};
use crate::{
    dice::Total,
    play::{Card, Difference, Item, Seat, Section},
    text::{Text, phrase},
};

impl ScenarioGame {
    /// One for each side, each figure that has none, and the counters. Once the game has ended,
    /// its changes are marked.
    pub(super) fn player_cards(&self, scenario: &Scenario) -> Vec<Card> {
        let (board, is_marked) = (&self.machine.board, self.machine.has_ended());
        let before = |holder| {
            let start = self.as_set_up(holder).filter(|_| is_marked);
            start.unwrap_or(board.profile(holder))
        };
        let card_of = |holder: Holder| {
            let mut card = card(
                scenario,
                holder.kind(),
                board.profile(holder),
                before(holder),
            );
            let won = board
                .winners
                .contains(&holder)
                .then_some(match board.winners.len() {
                    1 => "Winner",
                    _ => "Draws",
                });
            let player = Some(&*board.profile(holder).player).filter(|player| !player.is_empty());
            card.about = phrase::joined(player.into_iter().chain(won), ", ");
            card
        };
        let mut cards = Vec::new();
        for side in 0..board.sides.len() {
            let mut card = card_of(Holder::Side(side));
            let line = |seat: Seat| {
                let (now, was) = (&board.figures[seat], before(Holder::Figure(seat)));
                Item::new(&now.name, in_a_line(scenario, now)).was(in_a_line(scenario, was))
            };
            card.list("Figures", self.seats_of(scenario, Some(side)).map(line));
            cards.push(card);
        }
        cards.extend(
            self.seats_of(scenario, None)
                .map(|seat| card_of(Holder::Figure(seat))),
        );
        cards.extend(self.counters_card(scenario));
        cards
    }

    pub(super) fn counters_card(&self, scenario: &Scenario) -> Option<Card> {
        let now = &self.machine.board.counters;
        let before = if self.machine.has_ended() {
            &self.starts
        } else {
            now
        };
        let mut card = Card::new("Counters", "");
        card.list("", numbers(&scenario.counters, now, before, |_| true));
        Some(card).filter(|card| !card.lists.is_empty())
    }

    /// Only what the next game starts with.
    pub(super) fn kept_changes(&self, scenario: &Scenario) -> Vec<Section> {
        let board = &self.machine.board;
        let sides = (0..self.sides.len()).map(Holder::Side);
        let mut sections = Vec::new();
        for holder in sides.chain(self.entrants.iter().map(|own| Holder::Figure(own.seat))) {
            let now = board.profile(holder);
            let start = self.as_set_up(holder).unwrap_or(now);
            let registers = &scenario.columns(holder.kind()).numbers;
            let mut changes = numbers(registers, &now.numbers, &start.numbers, |own| own.kept);
            changes.extend(tags(now, start).filter(|tag| scenario.kept_tags.contains(&*tag.label)));
            let mut lines: Vec<String> = changes.iter().filter_map(changed).collect();
            for item in items(now, start) {
                match item.difference {
                    Some(Difference::Gained) => lines.push(format!("Gains {}", item.label)),
                    Some(_) => lines.push(format!("Loses {}", item.label)),
                    None => {}
                }
            }
            sections.push(Section {
                name: now.name.to_string(),
                lines,
            });
        }
        sections.push(self.kept_counters(scenario));
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    pub(super) fn kept_counters(&self, scenario: &Scenario) -> Section {
        let kept = numbers(
            &scenario.counters,
            &self.machine.board.counters,
            &self.starts,
            |own| own.kept,
        );
        Section {
            name: "Counters".into(),
            lines: kept.iter().filter_map(changed).collect(),
        }
    }
}

/// A force as it goes into its next game. `members` are the force, and then a side's figures.
pub(super) fn sheet_card(
    scenario: &Scenario,
    members: &[Holder],
    next: impl Fn(Holder) -> Profile,
) -> Card {
    let force = next(members[0]);
    let mut card = card(scenario, members[0].kind(), &force, &force);
    let figures = members[1..].iter().map(|&figure| next(figure));
    card.list(
        "Figures",
        figures.map(|figure| Item::new(&figure.name, in_a_line(scenario, &figure))),
    );
    card
}

fn card(scenario: &Scenario, kind: Kind, now: &Profile, before: &Profile) -> Card {
    let columns = scenario.columns(kind);
    let mut card = Card::new(&now.name, "");
    card.grid = numbers(&columns.numbers, &now.numbers, &before.numbers, |_| true);
    let words = columns
        .words
        .iter()
        .zip(&now.words)
        .filter(|(_, words)| !words.is_empty());
    card.list("", words.map(|(column, words)| Item::new(column, words)));
    card.list("Tags", tags(now, before));
    card.list("Items", items(now, before));
    card
}

/// `Move 6", Save 4+, boss, a pick`.
pub(super) fn in_a_line(scenario: &Scenario, figure: &Profile) -> String {
    facts(scenario, Kind::Figure, figure).join(", ")
}

pub(super) fn facts(scenario: &Scenario, kind: Kind, profile: &Profile) -> Vec<String> {
    let mut facts = labelled(&scenario.columns(kind).numbers, &profile.numbers);
    facts.extend(profile.tags.iter().map(ToString::to_string));
    let words = profile.words.iter().chain(&profile.items);
    facts.extend(words.filter(|words| !words.is_empty()).map(Text::to_string));
    facts
}

/// "Water 3", for each number that is not hidden.
pub(super) fn labelled(registers: &[Register], values: &[Total]) -> Vec<String> {
    let shown = numbers(registers, values, values, |_| true).into_iter();
    shown
        .map(|item| format!("{} {}", item.label, item.value))
        .collect()
}

/// Of those that are wanted and not hidden.
fn numbers(
    registers: &[Register],
    now: &[Total],
    before: &[Total],
    is_wanted: fn(&Register) -> bool,
) -> Vec<Item> {
    let mut items = Vec::new();
    for (index, register) in registers.iter().enumerate() {
        if !register.hidden && is_wanted(register) {
            let item = Item::new(&register.name, register.shown(now[index]));
            items.push(item.was(register.shown(before[index])));
        }
    }
    items
}

fn tags<'a>(now: &'a Profile, before: &'a Profile) -> impl Iterator<Item = Item> {
    let item = |tag| match (before.tags.contains(tag), now.tags.contains(tag)) {
        (false, _) => Item::new(tag, "").marked(Difference::Gained),
        (_, false) => Item::new(tag, "").marked(Difference::Lost),
        _ => Item::new(tag, ""),
    };
    now.tags.union(&before.tags).map(item)
}

fn items(now: &Profile, before: &Profile) -> Vec<Item> {
    let (mut items, mut lost) = (Vec::new(), Vec::from_iter(&before.items));
    for item in &now.items {
        items.push(match lost.iter().position(|&own| own == item) {
            Some(index) => Item::new(lost.remove(index), ""),
            None => Item::new(item, "").marked(Difference::Gained),
        });
    }
    items.extend(
        lost.into_iter()
            .map(|item| Item::new(item, "").marked(Difference::Lost)),
    );
    items
}

fn changed(item: &Item) -> Option<String> {
    let Item { label, value, .. } = item;
    Some(match item.difference.as_ref()? {
        Difference::Was(before) => format!("{label} {value} (was {before})"),
        Difference::Gained => format!("Now {label}"),
        Difference::Lost => format!("No longer {label}"),
    })
}
