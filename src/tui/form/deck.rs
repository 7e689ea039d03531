//! The form's cards, in the game's own order, with blanks where more figures can go.

use std::ops::Range;

use anyhow::{Result, ensure};

use crate::{
    games::Setup,
    play::form::{Card, Role},
};

pub(super) struct Deck {
    /// What it was opened with, which also holds the tables.
    pub first: Setup,
    pub cards: Vec<Card>,
    /// A blank card of each role that has several.
    blanks: Vec<Card>,
}

/// Even a role that a game can do without has a card to type on.
fn fewest_shown(role: &Role) -> usize {
    (*role.count.start()).max(1)
}

impl Deck {
    pub(super) fn new(first: Setup) -> Self {
        let mut deck = Self {
            cards: first.cards(),
            blanks: first.blank_cards(),
            first,
        };
        for blank in deck.blanks.clone() {
            for _ in deck.peers(blank.role()).len()..fewest_shown(blank.role()) {
                deck.cards.push(blank.clone());
            }
        }
        deck.refresh();
        deck
    }

    /// The settings may have changed what the figures' fields offer.
    pub(super) fn refresh(&mut self) {
        let setup = self.first.with_cards(&self.cards);
        (self.cards, self.blanks) = (setup.cards(), setup.blank_cards());
    }

    pub(super) fn is_blank(&self, card: &Card) -> bool {
        self.blanks.contains(card)
    }

    pub(super) fn blank_of(&self, role: &Role) -> Option<&Card> {
        self.blanks.iter().find(|blank| blank.role() == role)
    }

    /// A blank of the role at `position`, or else of the first role on the same side.
    pub(super) fn blank_near(&self, position: usize) -> Option<Card> {
        let here = self.cards.get(position).map(Card::role);
        let is_opposing = here.is_some_and(|role| role.opposing);
        let same_side = self
            .blanks
            .iter()
            .find(|blank| blank.role().opposing == is_opposing);
        here.and_then(|role| self.blank_of(role))
            .or(same_side)
            .cloned()
    }

    fn peers(&self, role: &Role) -> Vec<usize> {
        (0..self.cards.len())
            .filter(|&index| self.cards[index].role() == role)
            .collect()
    }

    pub(super) fn has_room_for(&self, role: &Role) -> bool {
        self.peers(role).len() < *role.count.end()
    }

    pub(super) fn names_besides(&self, index: usize) -> Vec<String> {
        let mut names: Vec<_> = self
            .cards
            .iter()
            .map(|card| card.name().to_owned())
            .collect();
        names.remove(index);
        names
    }

    /// The cards that are on the screen together: one card, or all the rows of a table.
    fn pages(&self) -> Vec<Range<usize>> {
        let (mut pages, mut start) = (Vec::new(), 0);
        for page in self
            .cards
            .chunk_by(|a, b| a.role().in_rows && a.role() == b.role())
        {
            pages.push(start..start + page.len());
            start += page.len();
        }
        pages
    }

    pub(super) fn pages_with_fields(&self) -> Vec<Range<usize>> {
        let mut pages = self.pages();
        pages.retain(|page| !self.cards[page.start].fields().is_empty());
        pages
    }

    pub(super) fn page_of(&self, position: usize) -> Range<usize> {
        let page = self
            .pages()
            .into_iter()
            .find(|page| page.contains(&position));
        page.unwrap_or(self.cards.len()..position + 1)
    }

    /// The cards that count: all but the blank ones that the game can do without.
    pub(super) fn filled(&self) -> Vec<usize> {
        let mut filled: Vec<_> = (0..self.cards.len()).collect();
        for blank in &self.blanks {
            let mut peers = self.peers(blank.role());
            let spare = peers.len().saturating_sub(*blank.role().count.start());
            peers.retain(|&index| self.cards[index] == *blank);
            let unneeded = &peers[peers.len().saturating_sub(spare)..];
            filled.retain(|index| !unneeded.contains(index));
        }
        filled
    }

    pub(super) fn setup(&self) -> Setup {
        let cards: Vec<_> = self
            .filled()
            .iter()
            .map(|&index| self.cards[index].clone())
            .collect();
        self.first.with_cards(&cards)
    }

    /// Puts a card over the only one of its role, a namesake or a blank, or else after the last of
    /// its role. Returns its place.
    pub(super) fn put(&mut self, card: Card) -> Result<usize> {
        let (role, peers) = (card.role(), self.peers(card.role()));
        let first_that = |fits: &dyn Fn(&Card) -> bool| {
            peers
                .iter()
                .copied()
                .find(|&index| fits(&self.cards[index]))
        };
        let namesake = first_that(&|peer| role.is_single() || peer.is_namesake_of(&card));
        let may_fill_a_blank = role.in_rows || !self.is_blank(&card);
        let vacant = first_that(&|peer| may_fill_a_blank && self.is_blank(peer));
        match namesake.or(vacant) {
            Some(index) => {
                self.cards[index] = card;
                Ok(index)
            }
            None => self.append(card),
        }
    }

    fn append(&mut self, card: Card) -> Result<usize> {
        let role = card.role();
        let most = role.count.end();
        ensure!(
            self.has_room_for(role),
            "This game has room for {most} {}s.",
            role.noun
        );
        let index = self
            .peers(role)
            .last()
            .map_or(self.cards.len(), |last| last + 1);
        self.cards.insert(index, card);
        Ok(index)
    }

    /// A blank takes its place if the form would otherwise have too few.
    pub(super) fn remove(&mut self, index: usize) -> Option<Card> {
        let role = self.cards.get(index)?.role();
        let blank = self.blank_of(role)?.clone();
        Some(if self.peers(role).len() > fewest_shown(role) {
            self.cards.remove(index)
        } else {
            std::mem::replace(&mut self.cards[index], blank)
        })
    }
}
