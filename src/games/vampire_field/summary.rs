//! The game told back: the JSON view, the recap, and what goes on each sheet.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    FieldSetup, Figure, VampireField, Wizard, WizardSetup,
    wizard::{Change, stat_in_words, stat_value},
};
use crate::{
    games::vampire_field::tables::{Frostgrave, Stat, Stats},
    play::{Account, Carried, Handout, Item, Outlook, Score, Seat, Section, Standing},
    refusal::Result,
    text::{keyword::Keyword, phrase},
};

impl VampireField {
    pub(crate) fn apprentice_stats(&self, seat: Seat, tables: &Frostgrave) -> Stats {
        self.wizards[seat]
            .own_sheet()
            .stats
            .plus(&tables.apprentice_offsets(self.edition))
    }

    fn whose_mind(&self, seat: Seat) -> String {
        let mind = self.wizards[seat].mind;
        if mind == seat {
            "their own".into()
        } else {
            format!("{}'s", self.name(mind))
        }
    }

    /// The sheet that a figure's player uses now.
    pub(crate) fn held_in_words(&self, seat: Seat, tables: &Frostgrave) -> Section {
        let wizard = &self.wizards[seat];
        let whose = self.whose_mind(seat);
        let mut lines = self.held(seat).lines(tables);
        lines.extend(bonuses(wizard).map(|bonuses| format!("On top of that: {bonuses}.")));
        Section {
            name: format!("{} holds {whose} sheet", wizard.name()),
            lines,
        }
    }

    pub(super) fn handout(&self, seat: Seat, tables: &Frostgrave) -> Handout {
        let held = self.held(seat);
        let about = format!("Level {}, with {} sheet", held.level, self.whose_mind(seat));
        let mut handout = Handout::new(self.name(seat), about);
        let cell = |(stat, value): (Stat, i8)| {
            Item::new(stat.word()[..1].to_uppercase(), stat_value(stat, value))
        };
        handout.grid = held.stats.iter().map(cell).collect();
        handout.list(
            "Spells",
            held.spells
                .iter()
                .map(|spell| Item::new(held.casting(spell, tables), "")),
        );
        handout
    }

    /// This game's experience, as far as the edition lets it count.
    fn counted_xp(&self, wizard: &Wizard, tables: &Frostgrave) -> u32 {
        wizard
            .xp()
            .min(tables.experience_cap(self.edition).unwrap_or(u32::MAX))
    }
}

fn bonuses(wizard: &Wizard) -> Option<String> {
    let bonuses = wizard
        .mods
        .iter()
        .map(|(stat, bonus)| format!("{bonus:+} {}", phrase::capitalised(stat.word())));
    Some(phrase::and(bonuses)).filter(|bonuses| !bonuses.is_empty())
}

fn view(game: &VampireField, tables: &Frostgrave) -> Value {
    let figure = |figure: &Figure, stats: Stats| {
        json!({
            "name": figure.name, "stats": stats, "at": figure.at, "fresh": figure.fresh, "inside": figure.inside,
            "out": figure.out,
        })
    };
    let wizard = |(seat, wizard): (Seat, &Wizard)| {
        let held = game.held(seat);
        let spells = held.spells.iter().map(
            |spell| json!({"name": spell.name, "base": spell.base, "improved": spell.improved}),
        );
        let mut view = figure(&wizard.figure, held.stats.clone());
        for (key, value) in [
            ("mind", json!(game.name(wizard.mind))),
            ("level", json!(held.level)),
            ("school", json!(held.school)),
            ("mods", json!(wizard.mods)),
            ("spells", spells.collect()),
            ("field_xp", json!(wizard.field_xp.points())),
            ("xp", json!(wizard.xp())),
            ("counted_xp", json!(game.counted_xp(wizard, tables))),
            ("banked_xp", json!(wizard.banked_xp)),
            (
                "apprentice",
                json!(
                    wizard
                        .apprentice
                        .as_ref()
                        .map(|own| figure(own, game.apprentice_stats(seat, tables)))
                ),
            ),
        ] {
            view[key] = value;
        }
        view
    };
    json!({
        "turn": game.turn,
        "field": game.disc.map(|at| json!({"x": at.x, "y": at.y})),
        "wizards": game.wizards.iter().enumerate().map(wizard).collect::<Value>(),
    })
}

fn recap(game: &VampireField) -> Vec<String> {
    let mut lines = Vec::new();
    if !game.in_aftermath() {
        lines.push(
            game.disc
                .map_or("The field's place is not measured.".into(), |at| {
                    format!("The field is {at}.")
                }),
        );
    }
    for (seat, wizard) in game.wizards.iter().enumerate() {
        let mind = game.whose_mind(seat);
        lines.push(format!(
            "{} holds {mind} mind: level {}, Will {:+}, {} XP.",
            wizard.name(),
            game.level(seat),
            game.will(seat),
            wizard.xp()
        ));
    }
    for (label, applies) in [
        (
            "Inside the field",
            (|figure| figure.inside) as fn(&Figure) -> bool,
        ),
        ("Off the table", |figure| figure.out),
    ] {
        let names = phrase::and(
            game.figures()
                .filter(|(_, figure)| applies(figure))
                .map(|(_, figure)| &figure.name),
        );
        lines.extend((!names.is_empty()).then(|| format!("{label}: {names}.")));
    }
    lines
}

/// The wizard as they start their next game.
fn advanced(game: &VampireField, wizard: &Wizard, tables: &Frostgrave) -> Wizard {
    let per_level = u32::from(tables.experience_per_level.max(1));
    let in_hand = wizard
        .banked_xp
        .saturating_add(game.counted_xp(wizard, tables));
    let mut next = Wizard {
        sheet: wizard.own_sheet(),
        banked_xp: in_hand % per_level,
        ..wizard.clone()
    };
    next.sheet.level = next
        .sheet
        .level
        .saturating_add((in_hand / per_level).try_into().unwrap_or(u16::MAX));
    next.figure.place(None);
    next.apprentice
        .iter_mut()
        .for_each(|apprentice| apprentice.place(None));
    next
}

fn lasting_changes(game: &VampireField, seat: Seat, tables: &Frostgrave) -> Vec<String> {
    let wizard = &game.wizards[seat];
    let (before, after) = (&wizard.sheet, wizard.own_sheet());
    let mut lines = Vec::new();
    for &stat in Stat::ALL
        .iter()
        .filter(|&&stat| before.stats.get(stat) != after.stats.get(stat))
    {
        let mut line = format!(
            "{} (was {}).",
            stat_in_words(stat, after.stats.get(stat)),
            stat_value(stat, before.stats.get(stat))
        );
        if let Some(apprentice) = &wizard.apprentice {
            line += &format!(
                " {} has {}.",
                apprentice.name,
                stat_in_words(stat, game.apprentice_stats(seat, tables).get(stat))
            );
        }
        lines.push(line);
    }
    let lost = before
        .spells
        .iter()
        .filter(|spell| !after.knows(&spell.name));
    lines.extend(lost.map(|spell| format!("Forgot {}.", spell.name)));
    let learnt = after
        .spells
        .iter()
        .filter(|spell| !before.spells.contains(spell));
    lines.extend(learnt.map(|spell| {
        format!(
            "Learnt {} (base {}): cast as {}.",
            spell.name,
            spell.base,
            after.casting(spell, tables)
        )
    }));
    lines.extend(wizard.changes.iter().filter_map(|change| match change {
        Change::Owed(owed) => Some(format!("Still to settle: {owed}")),
        _ => None,
    }));
    lines
}

fn sheet_changes(game: &VampireField, tables: &Frostgrave) -> Vec<Section> {
    let section =
        |(seat, wizard): (Seat, &Wizard)| {
            let mut lines = lasting_changes(game, seat, tables);
            let (counted, next) = (
                game.counted_xp(wizard, tables),
                advanced(game, wizard, tables),
            );
            let cap = if counted < wizard.xp() {
                format!(", capped from {}", wizard.xp())
            } else {
                String::new()
            };
            lines.push(format!(
                "Experience: +{counted} ({} from the field{cap}).",
                wizard.field_xp.points()
            ));
            lines.push(match next.sheet.level - wizard.sheet.level {
                0 => format!(
                    "Still level {}, with {} XP toward the next.",
                    next.sheet.level, next.banked_xp
                ),
                levels => format!(
                    "{} earned: now level {}, with {} XP over.",
                    phrase::count(levels, "level"),
                    next.sheet.level,
                    next.banked_xp
                ),
            });
            lines.extend(bonuses(wizard).map(|bonuses| {
                format!("The bonus of {bonuses} is not carried into the next game.")
            }));
            Section {
                name: wizard.name().to_string(),
                lines,
            }
        };
    game.wizards.iter().enumerate().map(section).collect()
}

fn standings(game: &VampireField, tables: &Frostgrave) -> Vec<Standing> {
    let standing = |(seat, wizard): (Seat, &Wizard)| {
        let partners = game
            .pairs
            .iter()
            .filter(|&&(a, b)| a == seat || b == seat)
            .map(|&(a, b)| a + b - seat)
            .collect::<Vec<_>>();
        let swaps = if partners.is_empty() {
            "Never swapped".into()
        } else {
            format!("Swapped with {}", game.names(&partners))
        };
        let mut parts = vec![format!(
            "{swaps}; +{} XP, level {}.",
            game.counted_xp(wizard, tables),
            advanced(game, wizard, tables).sheet.level
        )];
        parts.extend(lasting_changes(game, seat, tables));
        Standing {
            name: wizard.name().clone(),
            result: parts.join(" ").into(),
            scores: vec![Score::new("XP", game.counted_xp(wizard, tables))],
        }
    };
    game.wizards.iter().enumerate().map(standing).collect()
}

impl Account for VampireField {
    fn view(&self, tables: &Arc<Frostgrave>) -> serde_json::Value {
        view(self, tables)
    }

    fn recap(&self, _: &Arc<Frostgrave>) -> Vec<String> {
        recap(self)
    }

    fn outlook(&self, _: &Arc<Frostgrave>) -> Vec<Outlook> {
        self.forecast()
            .map(|forecast| forecast.outlook(self))
            .unwrap_or_default()
    }

    fn handouts(&self, tables: &Arc<Frostgrave>) -> Vec<Handout> {
        (0..self.wizards.len())
            .map(|seat| self.handout(seat, tables))
            .collect()
    }

    fn sheet_changes(&self, tables: &Arc<Frostgrave>) -> Vec<Section> {
        sheet_changes(self, tables)
    }

    fn standings(&self, tables: &Arc<Frostgrave>) -> Vec<Standing> {
        standings(self, tables)
    }

    fn setup(&self, tables: &Arc<Frostgrave>) -> FieldSetup {
        self.setup_with(|wizard| WizardSetup::of(wizard, self.edition, tables))
    }

    fn carried_forward(&self, tables: &Arc<Frostgrave>) -> Result<Carried<FieldSetup>> {
        let next = |wizard: &Wizard| {
            WizardSetup::of(&advanced(self, wizard, tables), self.edition, tables)
        };
        Ok(self.setup_with(next).into())
    }
}
