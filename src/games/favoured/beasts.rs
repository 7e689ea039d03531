//! The Will of the Beasts.

use super::{
    Battle, BattleStep, Behaviour, LEADER, Status, Unit,
    tables::{Category, Warhammer},
};
use crate::{
    dice::Total,
    play::{Chance, Log, Seat, chances},
    text::keyword::Keyword,
};

impl Behaviour {
    pub(crate) fn order(self) -> &'static str {
        match self {
            Self::Obeys => "obeys",
            Self::Turns => "turns on the nearest friend, if it can",
            Self::Confused => "confused, does nothing this turn",
            Self::Stupid => "has Stupidity this turn",
        }
    }
}

impl Unit {
    fn is_lost_on(&self, face: Total) -> bool {
        match self.category {
            Category::Rare => face <= 2,
            _ => face <= 1,
        }
    }

    fn behaviour_on(&self, face: Total) -> Behaviour {
        match face {
            ..=1 => Behaviour::Turns,
            2..=3 => Behaviour::Confused,
            4..=5 if self.stupid => Behaviour::Turns,
            4..=5 => Behaviour::Stupid,
            6.. => Behaviour::Obeys,
        }
    }

    /// Over both rolls.
    pub(crate) fn behaviour_chances(&self) -> Vec<Chance> {
        let unlikely = |&word: &&str| Chance {
            outcome: word.into(),
            p: 0.0,
        };
        let mut odds: Vec<_> = Behaviour::WORDS.iter().map(unlikely).collect();
        for (control, p) in chances::faces(6) {
            for (face, q) in chances::faces(6) {
                let behaviour = if self.is_lost_on(control) {
                    self.behaviour_on(face)
                } else {
                    Behaviour::Obeys
                };
                odds[behaviour as usize].p += p * q;
            }
        }
        odds.retain(|chance| chance.p > 0.0);
        odds
    }
}

impl Battle {
    /// Goes to the first beast that is still to roll, or else to the altar.
    pub(super) fn take_up_beast(&mut self) {
        let next = self.army.iter().position(Unit::is_still_to_roll);
        self.step = next.map_or(BattleStep::Altar, BattleStep::Control);
    }

    pub(super) fn roll_control(&mut self, seat: Seat, face: Total, log: &mut Log) -> String {
        let unit = &mut self.army[seat];
        unit.thrown = None;
        if !unit.is_lost_on(face) {
            return self.order(seat, Behaviour::Obeys, log);
        }
        log.say(format!("{}: control is lost.", unit.name))
            .headline(format!("{}: lost", unit.name));
        self.step = BattleStep::Beast(seat);
        "lost".into()
    }

    pub(super) fn roll_behaviour(&mut self, seat: Seat, face: Total, log: &mut Log) -> String {
        self.order(seat, self.army[seat].behaviour_on(face), log)
    }

    fn order(&mut self, seat: Seat, behaviour: Behaviour, log: &mut Log) -> String {
        let reprieved = behaviour == Behaviour::Obeys && self.step == BattleStep::Beast(seat);
        let order = if reprieved {
            "obeys after all, thanks to the gods"
        } else {
            behaviour.order()
        };
        let unit = &mut self.army[seat];
        unit.behaviour = Some(behaviour);
        log.say(format!("{}: {order}.", unit.name))
            .headline(format!("{}: {behaviour}", unit.name));
        self.take_up_beast();
        behaviour.to_string()
    }

    /// Those who are free to move and have Stupidity, by nature, by a gift or for this turn.
    pub(super) fn stupidity_tests(&self, tables: &Warhammer) -> Vec<Seat> {
        let dulls = |roll| tables.gifts.on(roll).is_some_and(|gift| gift.stupid);
        let is_leader_stupid = self.sorcerer.gift_rolls().into_iter().any(dulls);
        let tests = |&seat: &Seat| {
            let unit = &self.army[seat];
            match unit.behaviour {
                _ if unit.status != Status::Ready => false,
                Some(Behaviour::Stupid) => true,
                Some(Behaviour::Turns | Behaviour::Confused) => false,
                Some(Behaviour::Obeys) | None => {
                    unit.stupid || (seat == LEADER && is_leader_stupid)
                }
            }
        };
        (0..self.army.len()).filter(tests).collect()
    }
}
