//! Choosing a spell: the caster, the level die, then the percentile table.

use std::ops::RangeInclusive;

use super::{Encounter, EncounterStep, Level, LevelDie, Magic, Verdict};
use crate::{
    dice::{Dice, Total},
    limits,
    play::{Asks, Chance, Choice, Log, Prompt, Seat, chances},
    text::{Text, keyword::Keyword, phrase},
};

const ROLL_AGAIN: &str = "roll again";
const PERCENTILE: u32 = 100;

/// The faces of the level die that give one level.
pub(crate) struct Band {
    pub level: Level,
    pub faces: RangeInclusive<Total>,
    pub usable: bool,
}

impl Encounter {
    pub(super) fn usable_levels(&self, tables: &Magic, seat: Seat) -> Vec<Level> {
        let caster = &self.casters[seat];
        let has_spell = |level| {
            tables
                .spells
                .level(level)
                .spells
                .iter()
                .any(|spell| self.allows(spell))
        };
        caster
            .levels()
            .filter(|&level| caster.left(level) > 0 && has_spell(level))
            .collect()
    }

    pub(super) fn able_casters(&self, tables: &Magic) -> Vec<Seat> {
        (0..self.casters.len())
            .filter(|&seat| !self.casters[seat].out && !self.usable_levels(tables, seat).is_empty())
            .collect()
    }

    /// Whose turn it is by default.
    pub(crate) fn next_caster(&self, tables: &Magic) -> Option<Seat> {
        let able = self.able_casters(tables);
        able.iter()
            .find(|&&seat| Some(seat) > self.last_chosen)
            .or(able.first())
            .copied()
    }

    pub(crate) fn bands(&self, tables: &Magic, seat: Seat) -> Vec<Band> {
        let (caster, usable) = (&self.casters[seat], self.usable_levels(tables, seat));
        let mut last = 0;
        let band = |level: Level| {
            let usable = usable.contains(&level);
            let faces = match self.level_die {
                LevelDie::Full => caster.full[level - 1],
                LevelDie::Remaining => caster.left(level) * u8::from(usable),
            };
            let first = last + 1;
            last += Total::from(faces);
            (faces > 0).then_some(Band {
                level,
                faces: first..=last,
                usable,
            })
        };
        caster.levels().filter_map(band).collect()
    }

    fn level_die(bands: &[Band]) -> u32 {
        bands.last().map_or(1, |band| *band.faces.end() as u32)
    }

    /// `None` is rolled again.
    fn level_on(bands: &[Band], face: Total) -> Option<Level> {
        bands
            .iter()
            .find(|band| band.usable && band.faces.contains(&face))
            .map(|band| band.level)
    }

    /// `None` is rolled again.
    fn row_on(&self, tables: &Magic, level: Level, face: Total) -> Option<usize> {
        let table = tables.spells.level(level);
        table
            .row_on(face)
            .filter(|&row| self.allows(&table.spells[row]))
    }

    pub(super) fn question(&self, tables: &Magic) -> Prompt {
        let name = |seat: Seat| &self.casters[seat].name;
        match self.step {
            EncounterStep::Caster => {
                let (able, next) = (self.able_casters(tables), self.next_caster(tables));
                let default = able.iter().position(|&seat| Some(seat) == next);
                let choices = able.iter().map(|&seat| Choice::new(name(seat))).collect();
                let text = if able.is_empty() {
                    "Nobody has a spell left: rest, or end the encounter"
                } else {
                    "Who casts?"
                };
                Prompt::new("spells.caster", text, Asks::One { choices, default })
            }
            EncounterStep::Level(seat) => {
                let dice = Dice::die(Self::level_die(&self.bands(tables, seat)));
                Prompt::roll(
                    "spells.level",
                    format!("The level of {}'s spell", name(seat)),
                    dice,
                )
                .about(name(seat))
            }
            EncounterStep::Percentile(seat, level) => Prompt::roll(
                "spells.percentile",
                format!("{}'s level {level} spell", name(seat)),
                Dice::die(PERCENTILE),
            )
            .about(name(seat)),
            EncounterStep::Confirm(seat, level, row) => {
                let spell = &tables.spells.level(level).spells[row];
                let default = Some(self.advice(tables, seat, level, spell) as usize);
                let asks = Asks::One {
                    choices: Verdict::WORDS.iter().map(Choice::new).collect(),
                    default,
                };
                Prompt::new(
                    "spells.confirm",
                    format!("Does {} cast {}?", name(seat), spell.name),
                    asks,
                )
                .about(name(seat))
                .notes(self.reason(seat, spell))
            }
            EncounterStep::Over => Prompt::over(),
        }
    }

    pub(super) fn choose_caster(&mut self, tables: &Magic, seat: Seat, log: &mut Log) {
        self.last_chosen = Some(seat);
        log.say(format!("{} chooses a spell.", self.casters[seat].name));
        self.ask_level(tables, seat, log);
    }

    pub(super) fn ask_level(&mut self, tables: &Magic, seat: Seat, log: &mut Log) {
        self.step = match self.usable_levels(tables, seat)[..] {
            [only] => {
                log.say(format!("Only level {only} is usable."));
                EncounterStep::Percentile(seat, only)
            }
            _ => EncounterStep::Level(seat),
        };
    }

    pub(super) fn roll_level(
        &mut self,
        tables: &Magic,
        seat: Seat,
        face: Total,
        log: &mut Log,
    ) -> String {
        let Some(level) = Self::level_on(&self.bands(tables, seat), face) else {
            log.say("Nothing can be cast at that level: roll again.")
                .headline(ROLL_AGAIN);
            return ROLL_AGAIN.into();
        };
        log.say(format!("A level {level} spell."))
            .headline(format!("Level {level}"));
        self.step = EncounterStep::Percentile(seat, level);
        format!("level {level}")
    }

    pub(super) fn roll_spell(
        &mut self,
        tables: &Magic,
        seat: Seat,
        level: Level,
        face: Total,
        log: &mut Log,
    ) -> String {
        let table = tables.spells.level(level);
        let Some(row) = self.row_on(tables, level, face) else {
            let name = table
                .row_on(face)
                .map_or("That", |row| &table.spells[row].name);
            log.say(format!("{name} is for dungeons only: roll again."))
                .headline(ROLL_AGAIN);
            return ROLL_AGAIN.into();
        };
        let spell = &table.spells[row];
        log.say(format!(
            "{}. {}",
            spell.name,
            self.reason(seat, spell).unwrap_or_default()
        ))
        .headline(spell.name.clone());
        self.step = EncounterStep::Confirm(seat, level, row);
        spell.name.to_string()
    }

    /// Spends a slot of `level`, if one is given.
    pub(super) fn cast(&mut self, seat: Seat, spell: Text, level: Option<Level>, log: &mut Log) {
        let caster = &mut self.casters[seat];
        let cost = level.map_or("no slot spent".into(), |level| {
            caster.spent[level - 1] = caster.spent[level - 1].saturating_add(1);
            format!(
                "level {level}; {} left at that level",
                phrase::count(caster.left(level), "slot")
            )
        });
        log.say(format!("{} casts {spell} ({cost}).", caster.name))
            .headline(spell.clone());
        caster
            .cast
            .drain(..(caster.cast.len() + 1).saturating_sub(limits::CASTS_BETWEEN_RESTS));
        caster.cast.push(spell);
        (self.last_chosen, self.step) = (Some(seat), EncounterStep::Caster);
    }

    /// Each spell's chance of being cast next by a GM who takes every default, likeliest first.
    pub(crate) fn next_spell(&self, tables: &Magic, seat: Seat) -> Vec<Chance> {
        let bands = self.bands(tables, seat);
        let levels: Vec<_> = chances::faces(Self::level_die(&bands))
            .filter_map(|(face, _)| Self::level_on(&bands, face))
            .collect();
        let mut odds = Vec::new();
        for same_level in levels.chunk_by(PartialEq::eq) {
            let (level, spells) = (same_level[0], &tables.spells.level(same_level[0]).spells);
            let outcome = |spell| match self.advice(tables, seat, level, spell) {
                Verdict::Cast => Some(&*spell.name),
                Verdict::Pass => Some("pass"),
                Verdict::Reroll => None,
            };
            let by_row: Vec<_> = spells.iter().map(outcome).collect();
            // Whatever is rolled again drops out, and the faces that stand share its chance.
            let standing: Vec<_> = chances::faces(PERCENTILE)
                .filter_map(|(face, _)| by_row[self.row_on(tables, level, face)?])
                .collect();
            for faces in standing.chunk_by(PartialEq::eq) {
                let p = (same_level.len() * faces.len()) as f64
                    / (levels.len() * standing.len()) as f64;
                chances::tally(&mut odds, faces[0], p);
            }
        }
        odds.sort_by(|a, b| b.p.total_cmp(&a.p));
        odds
    }
}
