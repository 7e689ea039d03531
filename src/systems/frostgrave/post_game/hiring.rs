//! Who joins a warband, who leaves it, and who takes it over.

use crate::{
    play::{EntryKind, Log, Seat},
    refusal::{Result, refusal, require},
    systems::frostgrave::{
        Figure, FigureId, FigureSetup, Frostgrave, Rulebook, Sheet, limits, setup::Names,
    },
    text::{Text, phrase},
};

impl Frostgrave {
    /// With no name, the soldier is called after the wizard.
    pub(crate) fn hire(
        &mut self,
        tables: &Rulebook,
        seat: Seat,
        kind: &Text,
        name: &Text,
        log: &mut Log,
    ) -> Result {
        self.require_room(seat)?;
        let warband = &self.warbands[seat];
        let setup = FigureSetup {
            name: name.clone(),
            ..FigureSetup::from(kind.clone())
        };
        let soldier = setup.check(
            Some(warband.name()),
            self.edition,
            &mut Names::of(self.figures()),
            tables,
        )?;
        let price = tables
            .profile(self.edition, &soldier.kind)
            .map_or(0, |row| row.cost);
        let deed = format!(
            "{} hires {} ({})",
            warband.name(),
            soldier.name,
            soldier.kind
        );
        self.warbands[seat].soldiers.push(Figure {
            is_new: true,
            ..soldier
        });
        self.pay(seat, price.into(), &deed, log);
        self.warn_of_size(tables, seat, log);
        Ok(())
    }

    fn require_room(&self, seat: Seat) -> Result {
        let (warband, most) = (&self.warbands[seat], limits::SOLDIERS);
        require!(
            warband.soldiers().count() < most && warband.soldiers.len() < limits::FIGURES_IN_A_LIST,
            "A warband has at most {most} soldiers. `dismiss` one, even a dead one."
        );
        Ok(())
    }

    pub(crate) fn apprentice_price(&self, tables: &Rulebook, seat: Seat) -> u32 {
        let (prices, level) = (
            &tables.rules(self.edition).prices,
            self.advance(seat, tables).new_level,
        );
        u32::from(prices.apprentice)
            .saturating_add(u32::from(prices.apprentice_per_level) * u32::from(level))
    }

    pub(crate) fn hire_apprentice(
        &mut self,
        tables: &Rulebook,
        seat: Seat,
        name: &Text,
        log: &mut Log,
    ) -> Result {
        let wizard = self.name(seat).clone();
        let first = self.warbands[seat]
            .living_apprentice()
            .map(|it| it.name.clone());
        let name = Names::of(self.figures()).claim(name)?;
        let hired = Figure {
            name: name.clone(),
            is_new: true,
            ..Figure::default()
        };
        if first.is_some() {
            self.require_room(seat)?;
            let stats = self.following(&self.warbands[seat].own_sheet(), &[], tables);
            self.warbands[seat].soldiers.push(Figure {
                kind: "Apprentice".into(),
                stats,
                ..hired
            });
        } else {
            let warband = &mut self.warbands[seat];
            let dead = warband.apprentice.replace(hired);
            warband.dead_apprentices.extend(dead.map(|dead| dead.name));
            warband.apprentice_injuries.clear();
        }
        let deed = format!("{wizard} hires {name} as apprentice");
        self.pay(seat, self.apprentice_price(tables, seat), &deed, log);
        if let Some(first) = first {
            let warning = format!(
                "The book allows one apprentice, and {wizard} has {first}. So {name} is kept as a \
                 soldier with an apprentice's stats, whose spells are yours to roll. \
                 To replace {first}, undo and `dismiss` {first} first."
            );
            log.add(EntryKind::Warning, warning);
        }
        self.warn_of_size(tables, seat, log);
        Ok(())
    }

    /// What a warband that has never played cost to raise.
    pub(crate) fn total_first_hires(&self, tables: &Rulebook, seat: Seat, log: &mut Log) {
        let (warband, prices) = (&self.warbands[seat], &tables.rules(self.edition).prices);
        let is_new =
            warband.sheet.level == 0 && warband.banked_xp == 0 && warband.identity.is_none();
        let purse = u32::from(prices.starting_gold);
        if !is_new || purse == 0 || warband.soldiers().next().is_none() {
            return;
        }
        let mut cost = warband
            .apprentice
            .as_ref()
            .map_or(0, |_| u32::from(prices.apprentice));
        let mut unpriced = Vec::new();
        for (_, soldier) in warband.soldiers() {
            match tables.profile(self.edition, &soldier.kind) {
                Some(row) => cost += u32::from(row.cost),
                None => unpriced.push(&soldier.name),
            }
        }
        let mut text = format!(
            "{}'s hires cost {cost} of a new warband's {purse} gold",
            warband.name()
        );
        if !unpriced.is_empty() {
            text += &format!(", not counting {}", phrase::and(unpriced));
        }
        if cost > purse {
            log.add(
                EntryKind::Warning,
                format!("{text}: {} too much.", cost - purse),
            );
        } else if cost < purse && warband.gold == 0 {
            log.say(format!(
                "{text}. The other {} is not in its purse unless `gold` adds it.",
                purse - cost
            ));
        } else {
            log.say(format!("{text}."));
        }
    }

    /// Of each of the book's limits that the warband is past.
    pub(crate) fn warn_of_size(&self, tables: &Rulebook, seat: Seat, log: &mut Log) {
        let (warband, book) = (&self.warbands[seat], &tables.rules(self.edition).limits);
        let soldiers = warband.living_soldiers().count();
        let is_specialist = |it: &&Figure| {
            tables
                .profile(self.edition, &it.kind)
                .is_some_and(|row| row.specialist)
        };
        let counts = [
            (
                "figures",
                book.figures,
                soldiers + 1 + warband.living_apprentice().iter().count(),
            ),
            ("soldiers", book.soldiers, soldiers),
            (
                "specialists",
                book.specialists,
                warband.living_soldiers().filter(is_specialist).count(),
            ),
        ];
        for (what, most, count) in counts {
            if let Some(most) = most.filter(|&most| count > most) {
                let warning = format!(
                    "{}'s warband has {count} {what}, and the book allows {most}.",
                    warband.name()
                );
                log.add(EntryKind::Warning, warning);
            }
        }
    }

    /// What the figure still has goes to the vault.
    pub(crate) fn dismiss(&mut self, id: FigureId, log: &mut Log) -> Result {
        let (name, items) = (
            self.figure(id).name.clone(),
            self.figure(id).kept_items().to_vec(),
        );
        let warband = match id {
            FigureId::Apprentice(seat) => {
                let warband = &mut self.warbands[seat];
                (warband.apprentice, warband.apprentice_injuries) = Default::default();
                warband
            }
            FigureId::Soldier(seat, place) => {
                let warband = &mut self.warbands[seat];
                warband.soldiers[place] = Figure {
                    is_gone: true,
                    out: true,
                    name: name.clone(),
                    ..Figure::default()
                };
                warband
            }
            _ => {
                return Err(refusal!(
                    "Only a soldier or an apprentice can be dismissed."
                ));
            }
        };
        let left = if items.is_empty() {
            ""
        } else {
            ", and any items go to the vault"
        };
        log.say(format!("{name} leaves {}'s warband{left}.", warband.name()));
        warband.vault.extend(items);
        require!(
            warband.vault.len() <= limits::ITEMS,
            "The vault has no room for {name}'s items."
        );
        Ok(())
    }

    /// The apprentice keeps their own stats and injuries, and the wizard's spells and vault.
    pub(crate) fn hand_down(&mut self, tables: &Rulebook, seat: Seat, log: &mut Log) -> Result {
        let (warband, rules) = (&self.warbands[seat], &tables.rules(self.edition).succession);
        let (dead, old) = (warband.name().clone(), warband.own_sheet());
        require!(
            warband.wizard.is_dead(),
            "{dead} is not dead. `survive` rolls for that, or rules it."
        );
        let heir = warband
            .living_apprentice()
            .ok_or_else(|| refusal!("{dead} has no apprentice left."))?
            .clone();
        let sheet = Sheet {
            level: old.level.saturating_sub(rules.levels_lost),
            stats: self.following(&old, &warband.apprentice_injuries, tables),
            injuries: warband.apprentice_injuries.clone(),
            ..old.clone()
        };
        log.say(format!(
            "{} takes over {dead}'s warband, at level {}.",
            heir.name, sheet.level
        ))
        .headline(format!("{} takes over", heir.name));
        if old.level < rules.from_level {
            let warning = format!(
                "By the book, only a wizard of level {} or more has a successor.",
                rules.from_level
            );
            log.add(EntryKind::Warning, warning);
        }
        let warband = &mut self.warbands[seat];
        (warband.wizard, warband.sheet, warband.predecessor) = (heir, sheet, Some(dead));
        (warband.apprentice, warband.apprentice_injuries) = Default::default();
        (warband.changes, warband.improvements, warband.banked_xp) = Default::default();
        Ok(())
    }

    pub(crate) fn finish_shopping(&mut self, seat: Seat, log: &mut Log) {
        let warband = &mut self.warbands[seat];
        warband.has_shopped = true;
        log.say(format!("{} keeps {} gold.", warband.name(), warband.gold));
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        play::{Log, When},
        systems::frostgrave::{Rulebook, Setup},
    };

    #[test]
    fn a_new_warband_is_totalled() {
        let setup = r#"{"wizards": [{"name": "Mab", "apprentice": "Pip", "soldiers": ["Thug"]},
            {"name": "Orrin", "apprentice": "Tam", "soldiers": ["Knight", "Knight", "Templar", "Thug"]}]}"#;
        let setup: Setup = serde_json::from_str(setup).unwrap();
        let mut log = Log::new(When::Setup);
        assert!(setup.start(&Rulebook::built_in(), &mut log).is_ok());
        let said = format!("{:?}", log.entries);
        assert!(said.contains("cost 220 of a new warband's 500 gold."));
        assert!(said.contains("cost 520 of a new warband's 500 gold: 20 too much."));
    }
}
