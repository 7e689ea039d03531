//! The games, and the list of them that the rest of the program goes through.

mod any;
pub(crate) mod favoured;
mod forces;
mod game;
mod kind;
mod saving;
pub(crate) mod scenario;
mod setup;
pub(crate) mod spell_choice;
pub(crate) mod vampire_field;
mod written;

#[cfg(test)]
pub(crate) use self::any::Running;
pub(crate) use self::{
    any::{Action, Game, GameKind, Listed, Setup, Tables, any_game, declare_games, match_games},
    scenario::{Playtest, Scenario, ScenarioFault, ScenarioFaults, ScenarioFile},
    spell_choice::{import as spell_import, one_spell},
};

/// Hands the list of games to one of the macros in `any.rs`, before that macro's own input.
macro_rules! with_games {
    ($then:ident! { $($input:tt)* }) => {
        $crate::games::$then! {
            [
                VampireField: $crate::games::vampire_field::VampireField,
                SpellChoice: $crate::games::spell_choice::Encounter,
                Favoured: $crate::games::favoured::Battle,
                Scenario: $crate::games::scenario::ScenarioGame,
            ]
            $($input)*
        }
    };
}

pub(crate) use with_games;
