//! What the form would take from a set-up that comes from elsewhere.

use super::state::SetupForm;
use crate::{
    games::Setup,
    play::{Forces, form::Card},
    tui::intent::Newcomers,
};

impl SetupForm {
    pub(crate) fn is_for_same_game(&self, theirs: &Setup) -> bool {
        let ours = &self.deck.first;
        ours.kind() == theirs.kind() && ours.title() == theirs.title()
    }

    pub(crate) fn holds(&self, figure: &Card) -> bool {
        self.deck
            .cards
            .iter()
            .any(|card| card.is_namesake_of(figure))
    }

    pub(crate) fn is_on_opposing_side(&self) -> bool {
        let focused = self.deck.cards.get(self.position());
        focused.is_some_and(|card| card.role().opposing)
    }

    /// What a file offers this form.
    pub(crate) fn newcomers(&self, forces: &Forces<Setup>) -> Newcomers {
        // Read on our tables, its cards have the fields that ours have.
        let theirs = self.deck.first.with_cards(&forces.setup.cards());
        if forces.is_whole_game() {
            self.all_from(&theirs)
        } else if self.is_on_opposing_side() && !forces.opposing.is_empty() {
            self.some_from(&theirs, forces.opposing.clone())
        } else {
            self.some_from(&theirs, self.figures_from(&theirs))
        }
    }

    /// Their own side, turned into opponents if the focus is on the opposing side.
    pub(crate) fn own_side_of(&self, theirs: &Setup) -> Vec<Card> {
        let mut cards = theirs.figure_cards();
        cards.retain(|card| !card.role().opposing);
        if self.is_on_opposing_side() {
            return cards.iter().filter_map(Card::as_opponent).collect();
        }
        cards
    }

    /// All their figures, or one side of them if the focus is on the opposing side.
    fn figures_from(&self, theirs: &Setup) -> Vec<Card> {
        if !self.is_on_opposing_side() {
            return theirs.figure_cards();
        }
        let opposing = theirs.opposing_cards();
        if opposing.is_empty() {
            self.own_side_of(theirs)
        } else {
            opposing
        }
    }

    /// Everything in a whole game that the form lacks: its settings too.
    fn all_from(&self, theirs: &Setup) -> Newcomers {
        let is_settings = |card: &Card| card.fields().iter().all(|field| field.key != "name");
        let mut cards = theirs.cards();
        cards.retain(|card| is_settings(card) && !self.deck.cards.contains(card));
        cards.extend(self.figures_from(theirs));
        Newcomers {
            cards,
            ..Newcomers::default()
        }
    }

    /// Some of their figures. A setting that those were written for comes with them, unless the GM
    /// has chosen it or has figures that were written for another.
    pub(crate) fn some_from(&self, theirs: &Setup, cards: Vec<Card>) -> Newcomers {
        let mut newcomers = Newcomers {
            cards,
            ..Newcomers::default()
        };
        let (mut ours, opened) = (self.deck.cards[0].clone(), settings_of(&self.deck.first));
        let has_figures = self.deck.cards.iter().any(|card| !card.name().is_empty());
        for field in settings_of(theirs).fields() {
            let now = ours.shown(&field.key).to_owned();
            if !field.shapes_figures || now == field.shown {
                continue;
            }
            let is_open = !has_figures && now == opened.shown(&field.key);
            if is_open && ours.enter(&field.key, &field.shown).is_ok() {
                newcomers.settings = Some(ours.clone());
            } else {
                newcomers.clashes.push(format!(
                    "Check: this was written for {} {}, and your game stays {now}. \
                     You can change that under Rules and options.",
                    field.label.to_lowercase(),
                    field.shown
                ));
            }
        }
        newcomers
    }
}

fn settings_of(setup: &Setup) -> Card {
    setup.cards().swap_remove(0)
}
