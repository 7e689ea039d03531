//! How much a playtest plays, and how often its events come.

use std::str::FromStr;

use crate::{
    games::scenario::{definition::Scenario, interviews::event_named},
    refusal::{Refusal, Result, refusal, require},
    text::{Text, phrase},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Plan {
    pub games: u32,
    /// A game that is still going at its end is ended.
    pub last_turn: u32,
    /// For each of the scenario's events, its chance in a turn, if that is not the usual one.
    pub rates: Vec<Option<f64>>,
}

/// `TEXT=SHARE`, before its event is known.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rate {
    event: Text,
    share: f64,
}

impl Plan {
    pub(crate) fn new(
        scenario: &Scenario,
        games: u32,
        last_turn: u32,
        given: &[Rate],
    ) -> Result<Self> {
        let events = scenario.events();
        let texts: Vec<&Text> = events.iter().map(|event| event.text).collect();
        let mut rates = vec![None; events.len()];
        for rate in given {
            require!(!texts.is_empty(), "This scenario has no events.");
            let event = event_named(&rate.event, &texts)?;
            let is_first = rates[event].replace(rate.share).is_none();
            require!(
                is_first,
                "\"{}\" is given twice.",
                phrase::brief(texts[event])
            );
        }
        Ok(Self {
            games,
            last_turn,
            rates,
        })
    }
}

impl FromStr for Rate {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self> {
        let (event, share) = typed
            .rsplit_once('=')
            .ok_or_else(|| refusal!("Give an event and its chance in a turn, as in routs=0.02."))?;
        let share = match share.trim().strip_suffix('%') {
            Some(percent) => percent.trim().parse().map(|percent: f64| percent / 100.0),
            None => share.trim().parse(),
        };
        match share {
            Ok(share @ 0.0..=1.0) => Ok(Self {
                event: event.into(),
                share,
            }),
            _ => Err(refusal!(
                "A share is from 0 to 1, as in 0.02, or from 0% to 100%."
            )),
        }
    }
}
