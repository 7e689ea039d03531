//! Who is inside the field, the Will roll, and swapping minds.

use super::{
    FieldStep, FigureId, Point, VampireField,
    geometry::REACH,
    rank::{Rank, TieFor},
    tables::Frostgrave,
};
use crate::{
    dice::Total,
    play::{Announcement, Log, Seat},
    text::phrase,
};

/// The d20, less Will, that loses a mind.
const DRAINED_ON: i32 = 10;

pub(crate) const AFTER_A_SWAP: &str =
    "Items, treasure and damage stay with the figure, which keeps at least 1 Health.";

impl VampireField {
    pub(super) fn names(&self, seats: &[Seat]) -> String {
        phrase::and(seats.iter().map(|&seat| self.name(seat)))
    }

    /// The figures that would be inside by default, with the disc here.
    pub(super) fn under(
        &self,
        disc: Option<Point>,
        jumped_onto: Option<Seat>,
    ) -> impl Iterator<Item = FigureId> {
        self.figures_on_table().filter_map(move |(id, figure)| {
            let near = disc
                .zip(figure.trusted_place())
                .is_some_and(|(disc, at)| at.is_within(REACH, disc));
            (near || (!id.apprentice && jumped_onto == Some(id.seat))).then_some(id)
        })
    }

    pub(super) fn partners(&self, seat: Seat) -> Vec<Seat> {
        self.wizards_on_table()
            .into_iter()
            .filter(|&other| other != seat)
            .collect()
    }

    pub(super) fn is_drained(&self, seat: Seat, face: Total) -> bool {
        face as i32 - self.will(seat) >= DRAINED_ON
    }

    /// `ticked` counts among the figures on the table.
    pub(super) fn record_inside(&mut self, ticked: &[usize], log: &mut Log) {
        let jumped_onto: Vec<_> = self.under(None, self.movement.jumped_onto).collect();
        let on_table = self.figures_on_table().map(|(id, _)| id).enumerate();
        let inside: Vec<_> = on_table
            .filter(|(index, id)| ticked.contains(index) || jumped_onto.contains(id))
            .map(|(_, id)| id)
            .collect();
        for id in self.figures().map(|(id, _)| id).collect::<Vec<_>>() {
            self.figure_mut(id).fresh = false;
        }
        if inside.is_empty() {
            log.say("Nobody is inside the field.");
        }
        inside.iter().for_each(|&id| self.step_inside(id, log));
        let wizards: Vec<_> = inside
            .iter()
            .filter(|id| !id.apprentice)
            .map(|id| id.seat)
            .collect();
        match self.ranked(Rank::Highest, &wizards)[..] {
            [] => self.step = FieldStep::Play,
            [seat] => self.latch_onto(seat, log),
            ref tied => {
                self.step = FieldStep::Tie {
                    tie_for: TieFor::Latch,
                    among: tied.to_vec(),
                }
            }
        }
    }

    fn step_inside(&mut self, id: FigureId, log: &mut Log) {
        let experience = &mut self.wizards[id.seat].field_xp;
        let before = experience.points();
        *(if id.apprentice {
            &mut experience.apprentice
        } else {
            &mut experience.wizard
        }) = true;
        let gain = match experience.points() - before {
            0 => String::new(),
            gained => format!(": +{gained} XP for the warband"),
        };
        let figure = self.figure_mut(id);
        figure.inside = true;
        log.say(format!("{} is inside the field{gain}.", figure.name))
            .headline(format!("{} is inside", figure.name));
    }

    pub(super) fn enter(&mut self, id: FigureId, log: &mut Log) {
        self.step_inside(id, log);
        if id.apprentice {
            return;
        }
        let shields = |&other: &Seat| {
            self.wizards[other].figure.inside && self.level(other) >= self.level(id.seat)
        };
        if self.wizards[id.seat].tested {
            log.say(format!(
                "{} has already tested this turn.",
                self.name(id.seat)
            ));
        } else if let Some(other) = self.partners(id.seat).into_iter().find(shields) {
            log.say(format!(
                "No test: the field prefers {}, who is of the same level or higher.",
                self.name(other)
            ));
        } else {
            self.latch_onto(id.seat, log);
        }
    }

    pub(super) fn break_tie(&mut self, tie_for: TieFor, seat: Seat, log: &mut Log) -> String {
        match tie_for {
            TieFor::Jump => self.jump_onto(seat, "", log),
            TieFor::Latch => self.latch_onto(seat, log),
            TieFor::Lower(pair) => {
                log.say(format!("{} counts as the lower wizard.", self.name(seat)));
                self.rank_pair(pair, seat);
            }
        }
        self.name(seat).to_string()
    }

    fn latch_onto(&mut self, seat: Seat, log: &mut Log) {
        if self.partners(seat).is_empty() {
            log.say(format!(
                "No other wizard is on the table, so {} has nothing to roll.",
                self.name(seat)
            ));
            self.step = FieldStep::Play;
        } else {
            log.say(format!("The field latches onto {}.", self.name(seat)));
            self.step = FieldStep::Will(seat);
        }
    }

    pub(super) fn roll_will(
        &mut self,
        tables: &Frostgrave,
        seat: Seat,
        face: Total,
        log: &mut Log,
    ) -> String {
        self.wizards[seat].tested = true;
        let (name, will) = (self.name(seat), self.will(seat));
        if !self.is_drained(seat, face) {
            log.say(format!("{name} resists the field (Will {will:+})."))
                .headline(format!("{name} resists"));
            self.step = FieldStep::Play;
            return "resist".into();
        }
        log.say(format!("{name} is drained (Will {will:+})."))
            .headline(format!("{name} is drained"));
        match self.partners(seat)[..] {
            [partner] => self.swap_minds(tables, seat, partner, log),
            _ => self.step = FieldStep::Partner(seat),
        }
        "swap".into()
    }

    pub(super) fn roll_partner(
        &mut self,
        tables: &Frostgrave,
        seat: Seat,
        face: Total,
        log: &mut Log,
    ) -> String {
        let partner = self.partners(seat)[face as usize - 1];
        self.swap_minds(tables, seat, partner, log);
        self.name(partner).to_string()
    }

    pub(super) fn swap_minds(&mut self, tables: &Frostgrave, a: Seat, b: Seat, log: &mut Log) {
        (self.wizards[a].mind, self.wizards[b].mind) = (self.wizards[b].mind, self.wizards[a].mind);
        let pair = (a.min(b), a.max(b));
        if !self.pairs.contains(&pair) {
            self.pairs.push(pair);
        }
        let both = self.names(&[a, b]);
        log.say(format!("{both} swap minds."))
            .headline(format!("{both} swap"));
        for seat in [a, b] {
            let sheet = self.held_in_words(seat, tables);
            log.say(format!("{}: {}", sheet.name, sheet.lines.join(" ")));
        }
        log.say(AFTER_A_SWAP);
        log.announcement = Some(Announcement {
            title: format!("{both} swap minds"),
            handouts: [a, b].map(|seat| self.handout(seat, tables)).into(),
            note: AFTER_A_SWAP.into(),
        });
        self.step = FieldStep::Play;
    }
}
