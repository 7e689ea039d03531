//! Each player's card.

use crate::{
    play::{Card, Difference, Item, Seat, Section},
    systems::frostgrave::{
        FigureId, Frostgrave, Rulebook, Sheet, Stat, Stats,
        belongings::{self, counted},
        figure::Injury,
    },
    text::{Text, keyword::Keyword, matching, phrase},
};

fn grid(before: Stats, now: Stats) -> Vec<Item> {
    let cell = |&stat: &Stat| {
        Item::new(stat.initial(), stat.written(now.get(stat))).was(stat.written(before.get(stat)))
    };
    Stat::ALL.iter().map(cell).collect()
}

impl Frostgrave {
    pub(crate) fn cards(&self, tables: &Rulebook) -> Vec<Card> {
        self.seats().map(|seat| self.card(seat, tables)).collect()
    }

    /// The sheet that a wizard's player uses now.
    pub(crate) fn held_in_words(&self, seat: Seat, tables: &Rulebook) -> Section {
        let held = self.held(seat);
        let mut lines = held.lines(tables);
        let listed = held
            .spells
            .iter()
            .filter_map(|spell| tables.rules(self.edition).spell(&spell.name));
        let does = phrase::joined(listed.map(|spell| format!("{}: {spell}.", spell.name)), " ");
        lines.extend((!does.is_empty()).then_some(does));
        if let Some(bonuses) = self.warbands[seat].wizard.mods.as_bonuses() {
            lines.push(format!("On top of that: {bonuses}."));
        }
        Section {
            name: format!("{} holds {} sheet", self.name(seat), self.whose_sheet(seat)),
            lines,
        }
    }

    pub(crate) fn card(&self, seat: Seat, tables: &Rulebook) -> Card {
        let (warband, wizard) = (&self.warbands[seat], FigureId::Wizard(seat));
        let mut card = if self.has_ended {
            self.updated_sheet(seat, tables)
        } else {
            self.sheet_in_play(seat, tables)
        };
        if !warband.player.is_empty() {
            card.about += &format!(", played by {}", warband.player);
        }
        card.list("Injuries", self.injury_items(wizard, tables));
        card.list("Carries", self.carried_items(wizard));
        for dead in &warband.dead_apprentices {
            card.list(
                &format!("{dead}, apprentice"),
                [Item::new("Survival", "Dead")],
            );
        }
        if let Some(apprentice) = &warband.apprentice {
            card.list(
                &format!("{}, apprentice", apprentice.name),
                self.apprentice_items(seat, tables),
            );
        }
        let soldiers = self.warband(seat).filter(|(id, _)| !id.is_spellcaster());
        card.list(
            "Soldiers",
            soldiers.map(|(id, _)| self.soldier_item(id, tables)),
        );
        if !self.has_ended {
            card.list("Treasury", self.treasury_items(seat));
        }
        card
    }

    /// As much of the card as holding another's sheet changes.
    pub(crate) fn sheet_in_play(&self, seat: Seat, tables: &Rulebook) -> Card {
        let (id, warband, held) = (
            FigureId::Wizard(seat),
            &self.warbands[seat],
            self.held(seat),
        );
        let mut card = Card::new(warband.name(), held.title());
        if warband.mind != seat {
            card.about += &format!(", with {} sheet", self.whose_sheet(seat));
        }
        let stats = self.stats(id, tables);
        card.grid = grid(stats, stats);
        card.list("Spells", self.spell_items(&held, &held, tables));
        let mut items = vec![
            self.damage_item(id, tables),
            Item::new("Experience", warband.xp()),
        ];
        items.extend(self.bonus_items(id));
        card.list("This game", items);
        card
    }

    fn updated_sheet(&self, seat: Seat, tables: &Rulebook) -> Card {
        let (warband, advance) = (&self.warbands[seat], self.advance(seat, tables));
        let (before, now) = (
            &warband.sheet,
            Sheet {
                level: advance.new_level,
                ..warband.own_sheet()
            },
        );
        let (mut card, to_do) = (
            Card::new(warband.name(), now.title()),
            self.still_to_do(seat, tables),
        );
        if !to_do.is_empty() {
            card.about += ", not final";
        }
        card.grid = grid(before.stats, now.stats);
        card.list(
            "Still to do",
            to_do.iter().map(|chore| Item::new(chore, "")),
        );

        let mut items = self.fate_items(FigureId::Wizard(seat), tables);
        items.extend(
            warband
                .predecessor
                .iter()
                .map(|dead| Item::new("Succeeds", dead)),
        );
        items.push(Item::new("Experience", format!("+{}", advance.counted_xp)));
        items.push(Item::new("Level", now.level).was(before.level));
        items.push(Item::new("Banked XP", advance.banked_xp).was(warband.banked_xp));
        if let Some(left @ 1..) = self.levels_left(seat, tables) {
            items.push(Item::new("Levels to spend", left));
        }
        items.extend(warband.owed().map(|owed| Item::new("To settle", owed)));
        card.list("This game", items);
        card.list("Treasury", self.treasury_items(seat));
        card.list("Spells", self.spell_items(before, &now, tables));
        card
    }

    /// Each with its casting number, and then what it does.
    fn spell_items(&self, before: &Sheet, now: &Sheet, tables: &Rulebook) -> Vec<Item> {
        let mut items = Vec::new();
        for spell in &now.spells {
            let item = Item::new(&spell.name, now.number_in_words(spell, tables));
            let mut item = match before.spell(&spell.name) {
                Some(old) => item.was(before.number_in_words(old, tables)),
                None => item.marked(Difference::Gained),
            };
            if let Some(does) = tables.rules(self.edition).spell(&spell.name) {
                item.value += &format!(", {does}");
            }
            items.push(item);
        }
        for spell in before.spells.iter().filter(|spell| !now.knows(&spell.name)) {
            items.push(Item::new(&spell.name, "").marked(Difference::Lost));
        }
        items
    }

    fn damage_item(&self, id: FigureId, tables: &Rulebook) -> Item {
        let figure = self.figure(id);
        let state = match figure.knocked_out {
            true => "knocked out".into(),
            false => format!("{} Health left", self.health_left(id, tables)),
        };
        Item::new("Damage", format!("{} ({state})", figure.damage))
    }

    fn bonus_items(&self, id: FigureId) -> Vec<Item> {
        let figure = self.figure(id);
        let mut items = Vec::from_iter(
            figure
                .mods
                .as_bonuses()
                .map(|it| Item::new("Bonus", format!("{it}, counted in"))),
        );
        if !figure.effects.is_empty() {
            items.push(Item::new(
                "Under",
                format!("{}, counted in", belongings::in_words(&figure.effects)),
            ));
        }
        items.extend(figure.will_ends.iter().map(|own| Item::new(own, "")));
        items
    }

    fn carried_items(&self, id: FigureId) -> Vec<Item> {
        let figure = self.figure(id);
        let mut items = Vec::from_iter(figure.gear.iter().map(|weapon| Item::new(weapon, "")));
        items.extend((figure.carrying && !self.has_ended).then(|| Item::new("a treasure", "")));
        if !figure.items.is_empty() {
            let item = Item::new(belongings::in_words(&figure.items), "");
            items.push(if figure.kept_items().is_empty() {
                item.marked(Difference::Lost)
            } else {
                item
            });
        }
        items
    }

    /// Damage heals between games, but a knock-out has its price.
    fn fate_items(&self, id: FigureId, tables: &Rulebook) -> Vec<Item> {
        let figure = self.figure(id);
        let mut items = Vec::new();
        if figure.damage > 0 && !figure.is_dead() {
            items.push(Item::new("Damage", format!("{}, healed", figure.damage)));
        }
        match &figure.survival {
            Some(survival) => items.push(Item::new(
                "Survival",
                self.survival_in_words(id, survival, tables),
            )),
            None if figure.knocked_out => items.push(Item::new("Survival", "still to roll")),
            None => {}
        }
        items
    }

    fn injury_items(&self, id: FigureId, tables: &Rulebook) -> Vec<Item> {
        let old = self.old_injuries(id);
        let item = |name: &Text, earlier: &[Text]| {
            let second = tables
                .rules(self.edition)
                .second_injury(name)
                .filter(|_| matching::exact(name, earlier).is_some());
            let first = || {
                tables
                    .play(self.edition)
                    .injury(name)
                    .map(|row| row.effect())
            };
            Item::new(
                name,
                second
                    .map(|it| it.note.to_string())
                    .or_else(first)
                    .unwrap_or_default(),
            )
        };
        let mut items: Vec<_> = old
            .iter()
            .enumerate()
            .map(|(place, name)| item(name, &old[..place]))
            .collect();
        if let Some(Injury(name, _)) = self.figure(id).injury() {
            items.push(item(name, &old).marked(Difference::Gained));
        }
        items
    }

    /// With bonuses while they last.
    fn shown_stats(&self, id: FigureId, tables: &Rulebook) -> Stats {
        if self.has_ended {
            self.base_stats(id, tables)
        } else {
            self.stats(id, tables)
        }
    }

    fn apprentice_items(&self, seat: Seat, tables: &Rulebook) -> Vec<Item> {
        let id = FigureId::Apprentice(seat);
        if self.figure(id).is_dead() {
            return self.fate_items(id, tables);
        }
        let (now, before) = (
            self.base_stats(id, tables),
            self.apprentice_stats_before(seat, tables),
        );
        let line = Item::new(self.shown_stats(id, tables).line(), "");
        let mut items = vec![if self.figure(id).is_new {
            line.marked(Difference::Gained)
        } else {
            line
        }];
        for &stat in Stat::ALL
            .iter()
            .filter(|&&stat| now.get(stat) != before.get(stat) && !self.figure(id).is_new)
        {
            items.push(
                Item::new(stat.title(), stat.written(now.get(stat)))
                    .was(stat.written(before.get(stat))),
            );
        }
        if self.has_ended {
            items.extend(self.fate_items(id, tables));
        } else {
            items.push(self.damage_item(id, tables));
            items.extend(self.bonus_items(id));
        }
        items.extend(self.injury_items(id, tables));
        items.extend(self.carried_items(id));
        items
    }

    fn soldier_item(&self, id: FigureId, tables: &Rulebook) -> Item {
        let figure = self.figure(id);
        if figure.is_dead() {
            return Item::new(&figure.name, "dead").marked(Difference::Lost);
        }
        let mut parts =
            Vec::from_iter((!figure.name.contains(&*figure.kind)).then(|| figure.kind.to_string()));
        parts.push(self.shown_stats(id, tables).line());
        if !figure.kept_items().is_empty() {
            parts.push(belongings::in_words(&figure.items));
        }
        if self.has_ended {
            parts.extend(figure.survival.as_ref().map(|survival| survival.in_words()));
            parts.extend(
                (figure.knocked_out && figure.survival.is_none())
                    .then(|| "survival still to roll".into()),
            );
        } else {
            parts.extend(
                (figure.damage > 0 && !figure.out).then(|| self.health_in_words(id, tables)),
            );
            parts.extend(figure.carrying.then(|| "carrying treasure".into()));
            parts.extend(self.marks(id, tables).into_iter().map(String::from));
        }
        let item = Item::new(&figure.name, phrase::commas(parts));
        if figure.is_new {
            item.marked(Difference::Gained)
        } else {
            item
        }
    }

    fn treasury_items(&self, seat: Seat) -> Vec<Item> {
        let warband = &self.warbands[seat];
        let mut items = Vec::new();
        if warband.treasures_won() > 0 {
            items.push(Item::new("Treasures", warband.treasures_won()));
        }
        if [warband.gold, warband.starting_gold] != [0; 2] {
            let gold = Item::new("Gold", warband.gold);
            items.push(if self.has_ended {
                gold.was(warband.starting_gold)
            } else {
                gold
            });
        }
        for (name, count) in counted(&warband.vault) {
            let item = Item::new(name, format!("×{count}"));
            let found = warband.rewards.iter().flat_map(|rewards| &rewards.items);
            items.push(match found.filter(|own| *own == name).count() {
                0 => item,
                new if new < count => item.was(format!("×{}", count - new)),
                _ => item.marked(Difference::Gained),
            });
        }
        items
    }
}
