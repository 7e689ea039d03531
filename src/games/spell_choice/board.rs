//! The encounter as it is shown: the two sides, and the cards.

use std::fmt::Display;

use super::{
    caster::{Arrival, Caster},
    combatant::Who,
    encounter::Encounter,
    tables::Rulebook,
    words::{SaveKind, Side},
};
use crate::{
    play::{
        Audience, Card, Difference, Item, Seat,
        scene::{self, Board, Countdown, Health, Mark, Slots, Stat},
    },
    text::{keyword::Keyword, phrase},
};

impl Encounter {
    pub(super) fn board_for(&self, tables: &Rulebook, audience: Audience) -> Board {
        let (mut sides, winners) = (Vec::new(), self.winners());
        for &side in Side::ALL.iter().filter(|&&side| self.has_side(side)) {
            let figures = self
                .on_side(side)
                .map(|who| self.shown(tables, who, audience));
            sides.push(scene::Side {
                name: side.name().into(),
                figures: figures.collect(),
                is_winner: winners.contains(&side),
                ..scene::Side::default()
            });
        }
        let mut board = Board {
            sides,
            counters: vec![Stat::new("Distance", self.distance_in_words())],
            ..Board::default()
        };
        board.set_countdowns(self.effects.iter().map(|effect| Countdown {
            label: effect.spell.to_string(),
            caster: self.casters[effect.seat].name.to_string(),
            due: effect.ends,
        }));
        board
    }

    /// Of an NPC, the players see only the name, whether it stands, and the spells on it.
    fn shown(&self, tables: &Rulebook, who: Who, audience: Audience) -> scene::Figure {
        let mut figure = scene::Figure {
            name: self.name(who).to_string(),
            is_out: !self.is_standing(who),
            marks: self.under(who).iter().map(Mark::named).collect(),
            ..scene::Figure::default()
        };
        if audience == Audience::Gm || self.side(who) == Side::Party {
            figure.about = self.title(tables, who);
            figure.stats = vec![Stat::new("AC", self.armour(who))];
            figure.health = self.condition(who).hp.map(|hp| Health {
                left: hp.left.into(),
                full: hp.full.into(),
            });
        }
        if audience == Audience::Gm {
            if figure.is_out {
                let is_slain = self.condition(who).is_slain();
                figure.marks = vec![if is_slain { Mark::Slain } else { Mark::Out }];
            }
            if let Who::Caster(seat) = who {
                figure.caster = Some(self.shown_caster(seat));
            }
        }
        figure
    }

    fn shown_caster(&self, seat: Seat) -> scene::Caster {
        let caster = &self.casters[seat];
        let slots = |level: usize| Slots {
            level,
            left: caster.left(level),
            full: caster.full[level - 1],
        };
        scene::Caster {
            seat,
            level: caster.rank.map(u16::from),
            slots: caster.levels().map(slots).collect(),
            ..scene::Caster::default()
        }
    }

    pub(super) fn cards_for(&self, tables: &Rulebook, audience: Audience) -> Vec<Card> {
        let mut cards = Vec::new();
        if audience == Audience::Gm {
            cards.extend((0..self.casters.len()).map(|seat| self.caster_card(tables, seat)));
            cards.extend(self.side_card(tables, Side::Npc));
        }
        cards.extend(self.side_card(tables, Side::Party));
        let characters = self
            .on_side(Side::Party)
            .filter(|&who| self.group(who).is_none());
        cards.extend(characters.map(|who| self.character_card(tables, who)));
        cards
    }

    /// Its figures, a line each.
    fn side_card(&self, tables: &Rulebook, side: Side) -> Option<Card> {
        let mut card = Card::new(side.name(), self.strength(side));
        let figures = self
            .on_side(side)
            .filter(|who| matches!(who, Who::Figure(_)));
        card.list(
            "",
            figures.map(|who| Item::new(self.name(who), self.summary(tables, who))),
        );
        (!card.lists.is_empty()).then_some(card)
    }

    /// "3 of 4 standing".
    pub(super) fn strength(&self, side: Side) -> String {
        let standing = self.on_side(side).filter(|&who| self.is_standing(who));
        format!(
            "{} of {} standing",
            standing.count(),
            self.on_side(side).count()
        )
    }

    fn headed(&self, tables: &Rulebook, who: Who) -> Card {
        let mut card = Card::new(self.name(who), self.title(tables, who));
        if let Some(absence) = self.condition(who).absence() {
            card.about += &format!(", {absence}");
        }
        card.list(
            "Under",
            self.under(who)
                .into_iter()
                .map(|spell| Item::new(spell, "")),
        );
        card
    }

    fn character_card(&self, tables: &Rulebook, who: Who) -> Card {
        let (mut card, rank) = (self.headed(tables, who), self.rank(tables, who));
        if let Some(hp) = self.condition(who).hp {
            card.grid.push(share("HP", hp.left, hp.full, None));
        }
        card.grid.push(Item::new("AC", self.armour(who)));
        card.grid.push(Item::new("Damage", self.weapon(who)));
        card.grid
            .push(Item::new("To hit AC 9", tables.combat.to_hit(rank, 9)));
        let save = |&kind: &SaveKind| {
            Item::new(
                phrase::capitalised(kind.word()),
                tables.combat.to_save(rank, kind),
            )
        };
        card.list("Saves", SaveKind::ALL.iter().map(save));
        card
    }

    fn caster_card(&self, tables: &Rulebook, seat: Seat) -> Card {
        let (caster, mut card) = (&self.casters[seat], self.headed(tables, Who::Caster(seat)));
        let arrival = caster.arrival.as_ref().filter(|_| self.is_over());
        if let Some(hp) = caster.condition.hp {
            let before = arrival.and_then(|Arrival(_, hp)| *hp);
            card.grid.push(share("HP", hp.left, hp.full, before));
        }
        for level in caster.levels() {
            let before = arrival.and_then(|Arrival(slots, _)| slots.get(level - 1).copied());
            let (left, full) = (caster.left(level), caster.full[level - 1]);
            card.grid
                .push(share(&format!("L{level}"), left, full, before));
        }
        let running = self.effects.iter().filter(|effect| effect.seat == seat);
        card.list(
            "Running",
            running.map(|effect| Item::new(&effect.spell, self.time_left(effect))),
        );
        card.list("Cast", caster.cast.iter().map(|spell| Item::new(spell, "")));
        card.list("Book", book_items(caster, tables));
        card
    }
}

/// "3/4", marked where there was another number `before`.
fn share<N: PartialEq + Display>(label: &str, left: N, full: N, before: Option<N>) -> Item {
    let item = Item::new(label, format!("{left}/{full}"));
    match before {
        Some(before) if before != left => item.marked(Difference::Was(before.to_string())),
        _ => item,
    }
}

fn book_items(caster: &Caster, tables: &Rulebook) -> Vec<Item> {
    let (listed, mut items) = (caster.spells(tables).spells(), Vec::new());
    for name in caster.book.iter().flatten() {
        let row = listed.iter().find(|(_, spell)| spell.name == *name);
        let level = row.map(|(level, _)| format!("level {level}"));
        items.push(Item::new(name, level.unwrap_or_default()));
    }
    items
}
