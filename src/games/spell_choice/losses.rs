//! What follows when figures fall: morale, and who has won.

use super::{
    combatant::Who,
    encounter::{Encounter, EncounterStep},
    tables::Rulebook,
    words::Side,
};
use crate::{
    play::{EntryKind, Log, Visibility::Public, winners},
    text::keyword::Keyword,
};

impl Encounter {
    /// Points to the morale table for each group that has just fallen to half, once in a game.
    pub(super) fn watch_morale(&mut self, tables: &Rulebook, log: &mut Log) {
        for figure in self.figures.iter().filter(|figure| figure.condition.out) {
            let Some(group) = figure
                .group
                .as_ref()
                .filter(|group| !self.shaken.contains(group))
            else {
                continue;
            };
            let members = self.members(group);
            let standing = members.iter().filter(|&&who| self.is_standing(who)).count();
            if 2 * standing > members.len() {
                continue;
            }
            self.shaken.push(group.clone());
            let advice = match figure.kind(tables) {
                _ if standing == 0 => continue,
                Some(kind) if kind.fearless => format!("{} never check morale", kind.plural()),
                Some(kind) if kind.morale != 0 => format!("Roll `table morale {:+}`", kind.morale),
                _ => "Roll `table morale`".into(),
            };
            log.say(format!("The group {group} is down to half. {advice}."));
        }
    }

    pub(super) fn count_loss(&self, who: Who, log: &mut Log) {
        let side = self.side(who);
        if self.has_both_sides() && !self.stands(side) && !self.is_over() {
            log.say(format!("{}: nobody is left standing.", side.name()))
                .seen(Public);
            log.say("`end` ends the encounter.");
        }
    }

    pub(super) fn has_both_sides(&self) -> bool {
        Side::ALL.iter().all(|&side| self.has_side(side))
    }

    /// Whether a side has nobody left standing.
    pub(crate) fn is_decided(&self) -> bool {
        self.has_both_sides() && !Side::ALL.iter().all(|&side| self.stands(side))
    }

    fn stands(&self, side: Side) -> bool {
        self.on_side(side).any(|who| self.is_standing(who))
    }

    /// The GM's word, or else at the end the only side that is left standing.
    pub(super) fn winners(&self) -> Vec<Side> {
        if let Some(named) = &self.winners {
            return named.clone();
        }
        let is_final = self.is_over() && self.is_decided();
        let has_won = |side: &Side| is_final && self.stands(*side);
        Side::ALL.iter().copied().filter(has_won).collect()
    }

    fn winner_names(&self) -> Vec<&str> {
        self.winners().into_iter().map(Side::name).collect()
    }

    pub(super) fn result(&self) -> String {
        winners::in_words(&self.winner_names())
    }

    pub(super) fn name_winners(&mut self, sides: Vec<Side>, log: &mut Log) {
        self.winners = Some(sides);
        winners::tell(EntryKind::Ruling, &self.winner_names(), log);
    }

    pub(super) fn end(&mut self, log: &mut Log) {
        log.say("The encounter ends.")
            .seen(Public)
            .headline("Game over");
        self.step = EncounterStep::Over;
        if !self.winners().is_empty() {
            winners::tell(EntryKind::Result, &self.winner_names(), log);
        }
    }
}
