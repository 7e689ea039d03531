//! A warband's two figures, the sheet that it began with, and what the game has done to them.

pub(crate) use super::sheet::{KnownSpell, Sheet};
use super::{
    geometry::Point,
    play_tables::SurvivalFate,
    tables::{Stat, Stats},
};
use crate::{
    play::Seat,
    text::{Text, matching, phrase},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Wizard {
    pub figure: Figure,
    /// Their own pre-game sheet, whoever holds it now.
    pub sheet: Sheet,
    /// Whose sheet this figure holds.
    pub mind: Seat,
    pub apprentice: Option<Figure>,
    /// From earlier games.
    pub apprentice_injuries: Vec<Text>,
    pub mods: Stats,
    /// Whether the figure has made its Will roll this turn.
    pub tested: bool,
    pub field_xp: FieldExperience,
    pub ordinary_xp: u32,
    /// Experience from earlier games that has not yet made a level.
    pub banked_xp: u32,
    pub changes: Vec<Change>,
    pub improvements: Vec<Improvement>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Figure {
    pub name: Text,
    /// What picks it from a list, all game. 0 until it has joined one.
    pub number: usize,
    pub at: Option<Point>,
    pub fresh: bool,
    pub inside: bool,
    pub out: bool,
    pub damage: u16,
    pub knocked_out: bool,
    pub survival: Option<Survival>,
}

/// A wizard or their apprentice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FigureId {
    pub seat: Seat,
    pub apprentice: bool,
}

/// How a figure came out of the game.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Survival {
    pub result: Text,
    pub(super) fate: SurvivalFate,
    pub note: Text,
    pub injury: Option<Injury>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Injury {
    pub name: Text,
    /// What it adds to them.
    pub stats: Stats,
}

/// Which of a warband's two magic users have been inside the field.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct FieldExperience {
    pub wizard: bool,
    pub apprentice: bool,
}

/// A lasting effect of the aftermath.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Change {
    Stat(Stat, i8),
    Learnt(KnownSpell),
    Forgot(Text),
    /// An effect that the players must settle themselves, for want of spells on the sheets.
    Owed(Text),
}

/// What a level was spent on.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Improvement {
    Stat(Stat),
    Spell(Text),
    NewSpell(KnownSpell),
}

impl FigureId {
    pub(crate) fn wizard(seat: Seat) -> Self {
        Self {
            seat,
            apprentice: false,
        }
    }

    pub(crate) fn apprentice(seat: Seat) -> Self {
        Self {
            seat,
            apprentice: true,
        }
    }
}

impl Figure {
    pub(crate) fn place(&mut self, at: Option<Point>) {
        (self.at, self.fresh) = (at, at.is_some());
    }

    /// The position, if it may decide anything.
    pub(crate) fn trusted_place(&self) -> Option<Point> {
        self.at.filter(|_| self.fresh && !self.out)
    }

    pub(super) fn is_dead(&self) -> bool {
        self.survival
            .as_ref()
            .is_some_and(|survival| survival.fate == SurvivalFate::Dies)
    }

    /// The injury from this game.
    pub(super) fn injury(&self) -> Option<&Injury> {
        self.survival.as_ref()?.injury.as_ref()
    }
}

impl Survival {
    /// "Permanent Injury: Lost Eye", or "Close Call: loses the items carried".
    pub(crate) fn in_words(&self) -> String {
        match (&self.injury, &*self.note) {
            (Some(injury), _) => format!("{}: {}", self.result, injury.name),
            (None, "") => self.result.to_string(),
            (None, note) => format!("{}: {note}", self.result),
        }
    }
}

impl FieldExperience {
    pub(crate) fn points(self) -> u32 {
        100 * u32::from(self.wizard) + 50 * u32::from(self.apprentice)
    }
}

impl Wizard {
    pub(crate) fn name(&self) -> &Text {
        &self.figure.name
    }

    pub(crate) fn xp(&self) -> u32 {
        self.ordinary_xp.saturating_add(self.field_xp.points())
    }

    pub(super) fn figures_mut(&mut self) -> impl Iterator<Item = &mut Figure> {
        std::iter::once(&mut self.figure).chain(&mut self.apprentice)
    }

    /// Their apprentice too.
    pub(super) fn leave_the_field(&mut self) {
        for figure in self.figures_mut() {
            figure.inside = false;
        }
    }

    /// "+2 Will and -1 Move".
    pub(super) fn bonuses(&self) -> Option<String> {
        let bonus = |(stat, by): (Stat, i8)| format!("{by:+} {}", stat.title());
        (!self.mods.is_empty()).then(|| phrase::and(self.mods.iter().map(bonus)))
    }

    /// What the aftermath has left the players to settle.
    pub(super) fn owed(&self) -> impl Iterator<Item = &Text> {
        self.changes.iter().filter_map(|change| match change {
            Change::Owed(owed) => Some(owed),
            _ => None,
        })
    }

    /// Their own sheet, with all that has happened to it since the game ended.
    pub(crate) fn own_sheet(&self) -> Sheet {
        let mut sheet = self.sheet.clone();
        for change in &self.changes {
            change.apply(&mut sheet);
        }
        if let Some(injury) = self.figure.injury() {
            sheet.injuries.push(injury.name.clone());
            for (stat, by) in injury.stats.iter() {
                sheet.stats.adjust(stat, by);
            }
        }
        for improvement in &self.improvements {
            improvement.apply(&mut sheet);
        }
        sheet
    }

    /// With this game's.
    pub(super) fn all_apprentice_injuries(&self) -> Vec<Text> {
        let mut injuries = self.apprentice_injuries.clone();
        if let Some(injury) = self.apprentice.as_ref().and_then(Figure::injury) {
            injuries.push(injury.name.clone());
        }
        injuries
    }
}

fn learn(sheet: &mut Sheet, spell: &KnownSpell) {
    if !sheet.knows(&spell.name) {
        sheet.spells.push(spell.clone());
    }
}

impl Change {
    fn apply(&self, sheet: &mut Sheet) {
        match self {
            Self::Stat(stat, value) => sheet.stats.set(*stat, *value),
            Self::Learnt(spell) => learn(sheet, spell),
            Self::Forgot(name) => sheet
                .spells
                .retain(|spell| !matching::same(&spell.name, name)),
            Self::Owed(_) => {}
        }
    }
}

impl Improvement {
    fn apply(&self, sheet: &mut Sheet) {
        match self {
            Self::Stat(stat) => sheet.stats.adjust(*stat, 1),
            Self::Spell(name) => {
                let mut spells = sheet.spells.iter_mut();
                if let Some(spell) = spells.find(|spell| matching::same(&spell.name, name)) {
                    spell.improved = spell.improved.saturating_add(1).min(99);
                }
            }
            Self::NewSpell(spell) => learn(sheet, spell),
        }
    }
}
