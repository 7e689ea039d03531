//! What a finished game has done to each sheet, in words.

use super::{
    Sheet, VampireField, Wizard,
    tables::{Frostgrave, Stat},
    wizard::{Change, KnownSpell},
};
use crate::{
    play::{Score, Seat, Section, Standing},
    text::{keyword::Keyword, matching, phrase},
};

/// Whether the spell is new to the sheet, or was forgotten and then learnt again.
fn is_newly_learnt(wizard: &Wizard, spell: &KnownSpell) -> bool {
    let forgot = |change: &Change| match change {
        Change::Forgot(name) => matching::same(name, &spell.name),
        _ => false,
    };
    !wizard.sheet.knows(&spell.name) || wizard.changes.iter().any(forgot)
}

fn spell_changes(wizard: &Wizard, after: &Sheet, tables: &Frostgrave) -> Vec<String> {
    let mut lines = Vec::new();
    for spell in wizard
        .sheet
        .spells
        .iter()
        .filter(|spell| !after.knows(&spell.name))
    {
        lines.push(format!("Forgot {}.", spell.name));
    }
    for spell in after
        .spells
        .iter()
        .filter(|spell| !wizard.sheet.spells.contains(spell))
    {
        let (name, casting) = (&spell.name, after.casting(spell, tables));
        lines.push(if is_newly_learnt(wizard, spell) {
            format!("Learnt {name} (base {}): cast as {casting}.", spell.base)
        } else {
            format!("Improved {name}: cast as {casting}.")
        });
    }
    lines
}

impl VampireField {
    fn fates(&self, seat: Seat) -> Vec<String> {
        let mut lines = Vec::new();
        for (_, figure) in self.warband(seat) {
            match &figure.survival {
                Some(survival) => lines.push(format!(
                    "Survival for {}: {}.",
                    figure.name,
                    survival.in_words()
                )),
                None if figure.knocked_out => lines.push(format!(
                    "{} is knocked out, with survival to roll.",
                    figure.name
                )),
                None => {}
            }
        }
        lines
    }

    fn stat_changes(&self, seat: Seat, after: &Sheet, tables: &Frostgrave) -> Vec<String> {
        let wizard = &self.wizards[seat];
        let apprentice_before = self.apprentice_stats_before(seat, tables);
        let apprentice_after = self.apprentice_stats(seat, tables);
        let mut lines = Vec::new();
        for &stat in Stat::ALL {
            let mut parts = Vec::new();
            let (was, now) = (wizard.sheet.stats.get(stat), after.stats.get(stat));
            if was != now {
                parts.push(format!(
                    "{} (was {}).",
                    stat.in_words(now),
                    stat.written(was)
                ));
            }
            let (was, now) = (apprentice_before.get(stat), apprentice_after.get(stat));
            if let Some(apprentice) = &wizard.apprentice
                && was != now
                && !apprentice.is_dead()
            {
                parts.push(format!("{} has {}.", apprentice.name, stat.in_words(now)));
            }
            if !parts.is_empty() {
                lines.push(parts.join(" "));
            }
        }
        lines
    }

    /// To stats and spells.
    pub(crate) fn lasting_changes(&self, seat: Seat, tables: &Frostgrave) -> Vec<String> {
        let wizard = &self.wizards[seat];
        let after = wizard.own_sheet();
        let mut lines = self.stat_changes(seat, &after, tables);
        lines.extend(spell_changes(wizard, &after, tables));
        for owed in wizard.owed() {
            lines.push(format!("Still to settle: {owed}"));
        }
        lines
    }

    /// "+120 XP, level 3".
    pub(crate) fn advance_in_words(&self, seat: Seat, tables: &Frostgrave) -> String {
        let advance = self.advance(seat, tables);
        format!("+{} XP, level {}", advance.counted_xp, advance.new_level)
    }

    pub(super) fn written_on_sheet(&self, seat: Seat, tables: &Frostgrave) -> Section {
        let (wizard, advance) = (&self.wizards[seat], self.advance(seat, tables));
        let mut lines = self.fates(seat);
        lines.extend(self.lasting_changes(seat, tables));
        let (counted, from_field) = (advance.counted_xp, wizard.field_xp.points());
        let cap = match wizard.xp() {
            earned if earned > counted => format!(", capped from {earned}"),
            _ => String::new(),
        };
        lines.push(format!(
            "Experience: +{counted} ({from_field} from the field{cap})."
        ));
        let (level, banked) = (advance.new_level, advance.banked_xp);
        lines.push(match advance.levels {
            0 => format!("Still level {level}, with {banked} XP toward the next."),
            levels => {
                let levels = phrase::count(levels, "level");
                format!("{levels} earned: now level {level}, with {banked} XP over.")
            }
        });
        if let Some(bonuses) = wizard.bonuses() {
            lines.push(format!(
                "The bonus of {bonuses} is not carried into the next game."
            ));
        }
        Section {
            name: wizard.name().to_string(),
            lines,
        }
    }

    pub(super) fn standing(&self, seat: Seat, tables: &Frostgrave) -> Standing {
        let mut partners = Vec::new();
        for &(a, b) in &self.pairs {
            if a == seat || b == seat {
                partners.push(if a == seat { b } else { a });
            }
        }
        let swaps = match partners[..] {
            [] => "Never swapped".into(),
            _ => format!("Swapped with {}", self.names(&partners)),
        };
        let mut parts = vec![format!("{swaps}; {}.", self.advance_in_words(seat, tables))];
        parts.extend(self.fates(seat));
        parts.extend(self.lasting_changes(seat, tables));
        Standing {
            name: self.name(seat).clone(),
            result: parts.join(" ").into(),
            scores: vec![Score::new("XP", self.advance(seat, tables).counted_xp)],
        }
    }
}
