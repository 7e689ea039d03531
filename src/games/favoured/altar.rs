//! The altar of Chaos: which god is ascendant, and who gains by it.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use super::{Battle, BattleStep, Behaviour, Mark, Pause, Status};
use crate::{
    dice::Total,
    play::{Log, Seat},
    text::{keyword::Keyword, phrase},
};

/// In the order of the d6.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum God {
    #[strum(serialize = "none")]
    #[serde(rename = "none")]
    Nobody,
    Slaanesh,
    Nurgle,
    Khorne,
    Tzeentch,
    All,
}

impl Keyword for God {
    const WHAT: &str = "a god";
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

impl Battle {
    pub(super) fn roll_altar(&mut self, face: Total, log: &mut Log) -> String {
        let god = God::ALL[face as usize - 1];
        let gains = |&seat: &Seat| {
            self.army[seat].status != Status::Destroyed && god.favours(self.army[seat].mark)
        };
        let to_hit: Vec<_> = (0..self.army.len()).filter(gains).collect();
        let gain = match phrase::and(to_hit.iter().map(|&seat| &self.army[seat].name)) {
            _ if god == God::Nobody => String::new(),
            names if names.is_empty() => ", but nobody bears the mark".into(),
            names => format!(": +1 to hit for {names}"),
        };
        let unruly = self.army.iter().filter_map(|unit| {
            Some((
                &unit.name,
                unit.behaviour.filter(|&own| own != Behaviour::Obeys)?,
            ))
        });
        let headline = [god.in_words()]
            .into_iter()
            .chain(unruly.map(|(name, behaviour)| format!("{name}: {behaviour}")));
        log.say(format!("{}{gain}.", god.in_words()))
            .headline(phrase::joined(headline, ". "));
        self.take_up_sorcerers(&to_hit);
        self.altar = Some(Altar {
            god,
            to_hit,
            magic_dice: Vec::new(),
        });
        god.to_string()
    }

    /// Asks the sorcerers among `seats` for their magic dice, and then lets Chaos play.
    pub(super) fn take_up_sorcerers(&mut self, seats: &[Seat]) {
        let waiting: Vec<_> = seats
            .iter()
            .copied()
            .filter(|&seat| self.army[seat].sorcerer)
            .collect();
        self.step = if waiting.is_empty() {
            BattleStep::Wait(Pause::Play)
        } else {
            BattleStep::MagicDice(waiting)
        };
    }

    pub(super) fn roll_magic_dice(
        &mut self,
        waiting: &[Seat],
        face: Total,
        log: &mut Log,
    ) -> String {
        let dice = magic_dice(face);
        log.say(format!(
            "{} gains {dice}, and +1 on magic rolls.",
            self.army[waiting[0]].name
        ));
        self.altar
            .iter_mut()
            .for_each(|altar| altar.magic_dice.push((waiting[0], face)));
        self.take_up_sorcerers(&waiting[1..]);
        dice
    }
}
