//! The altar of Chaos: which god is ascendant, and who gains by it.

use serde::{Deserialize, Serialize};

use super::{Battle, BattleStep, Mark, Pause, Status, Unit};
use crate::{
    dice::Total,
    play::{Log, Seat},
    text::{
        keyword::{Keyword, keyword},
        phrase,
    },
};

keyword! {
    "a god",
    /// In the order of the d6.
    pub(crate) enum God {
        #[strum(serialize = "none")]
        Nobody,
        Slaanesh,
        Nurgle,
        Khorne,
        Tzeentch,
        All,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Altar {
    pub god: God,
    pub to_hit: Vec<Seat>,
    pub magic_dice: Vec<(Seat, Total)>,
}

impl God {
    fn favours(self, mark: Mark) -> bool {
        match mark {
            Mark::Unmarked => false,
            _ if self == Self::All => true,
            Mark::Slaanesh => self == Self::Slaanesh,
            Mark::Nurgle => self == Self::Nurgle,
            Mark::Khorne => self == Self::Khorne,
            Mark::Tzeentch => self == Self::Tzeentch,
        }
    }

    pub(crate) fn in_words(self) -> String {
        match self {
            Self::Nobody => "No god is ascendant".into(),
            Self::All => "All four gods are ascendant".into(),
            god => format!("{} is ascendant", phrase::capitalised(god.word())),
        }
    }
}

pub(super) fn magic_dice(count: Total) -> String {
    format!("{count} magic {}", if count == 1 { "die" } else { "dice" })
}

impl Altar {
    pub(super) fn magic_dice_of(&self, seat: Seat) -> Option<Total> {
        let own = self.magic_dice.iter().find(|&&(own, _)| own == seat);
        own.map(|&(_, dice)| dice)
    }

    /// Gives a unit the god's favour, or takes it away, by its sheet as it now stands.
    pub(super) fn judge(&mut self, seat: Seat, unit: &Unit) {
        let gains = unit.status != Status::Destroyed && self.god.favours(unit.mark);
        match self.to_hit.binary_search(&seat) {
            Err(place) if gains => self.to_hit.insert(place, seat),
            Ok(_) if !gains => self.to_hit.retain(|&own| own != seat),
            _ => {}
        }
        if !(gains && unit.sorcerer) {
            self.magic_dice.retain(|&(own, _)| own != seat);
        }
    }
}

impl Battle {
    pub(super) fn roll_altar(&mut self, face: Total, log: &mut Log) -> String {
        let god = God::ALL[face as usize - 1];
        let mut altar = Altar {
            god,
            to_hit: Vec::new(),
            magic_dice: Vec::new(),
        };
        for (seat, unit) in self.army.iter().enumerate() {
            altar.judge(seat, unit);
        }
        let gain = match &altar.to_hit[..] {
            _ if god == God::Nobody => String::new(),
            [] => ", but nobody bears the mark".into(),
            seats => format!(": +1 to hit for {}", self.names_at(seats)),
        };
        log.say(format!("{}{gain}.", god.in_words()))
            .headline(self.half_headline(god));
        self.altar = Some(altar);
        self.take_up_sorcerer();
        god.to_string()
    }

    /// The god, and each beast that is out of control.
    fn half_headline(&self, god: God) -> String {
        let mut headline = god.in_words();
        for unit in self.army.iter().filter(|unit| unit.is_unruly()) {
            if let Some(behaviour) = unit.behaviour {
                headline += &format!(". {}: {behaviour}", unit.name);
            }
        }
        headline
    }

    /// Goes to the first favoured sorcerer who has no magic dice yet, or else lets Chaos play.
    pub(super) fn take_up_sorcerer(&mut self) {
        let waiting = self.altar.as_ref().and_then(|altar| {
            let must_roll =
                |&seat: &Seat| self.army[seat].sorcerer && altar.magic_dice_of(seat).is_none();
            altar.to_hit.iter().copied().find(must_roll)
        });
        self.step = waiting.map_or(BattleStep::Wait(Pause::Play), BattleStep::MagicDice);
    }

    pub(super) fn roll_magic_dice(&mut self, seat: Seat, face: Total, log: &mut Log) -> String {
        let (name, dice) = (&self.army[seat].name, magic_dice(face));
        log.say(format!("{name} gains {dice}, and +1 on magic rolls."));
        if let Some(altar) = &mut self.altar {
            altar.magic_dice.push((seat, face));
        }
        self.take_up_sorcerer();
        dice
    }
}
