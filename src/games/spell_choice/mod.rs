//! The OD&D encounter: NPC spell choice, and the fight around it.

mod actions;
mod arrivals;
mod board;
mod book;
mod caster;
mod casting;
mod choice;
mod combatant;
mod condition;
mod correction;
mod effects;
mod encounter;
mod fight;
mod figure;
pub(crate) mod import;
mod interviews;
mod limits;
mod losses;
mod module;
mod monsters;
mod objection;
mod offers;
pub(crate) mod one_spell;
mod prompts;
mod prospects;
mod rules;
mod setup;
mod soundness;
mod spell_card;
mod summary;
mod tables;
mod tags;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use self::{
    actions::EncounterAction,
    encounter::Encounter,
    monsters::names_a_monster,
    offers::{ATTACK, DAMAGE, END, HURT, MONSTERS_FROM_TABLE, SAVE, TARGET},
    tables::{Rulebook, Spell, SpellTable, faces_shown},
};
