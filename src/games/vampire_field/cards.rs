//! The set-up as the fields of a form, of `set` and of `add`.

use std::sync::Arc;

use super::{
    setup::{ApprenticeSetup, FieldSetup, WizardSetup},
    spell_list::SpellList,
    tables::{Edition, Frostgrave, Stat},
};
use crate::{
    limits,
    play::{
        Choice,
        form::{Card, Field, Form, Input, Named, Role, Visit},
    },
    text::{keyword::Keyword, phrase},
};

impl Form for FieldSetup {
    type Context = ();

    const ROLE: &Role = &Role::single("game");

    fn fields(&mut self, (): &(), each: Visit) {
        let mut table = Some(self.table);
        each(Field::new(
            "table",
            "Table",
            &mut table,
            "width and depth in inches, 12 to 240 each",
        ));
        self.table = table.unwrap_or(Self::default().table);
        each(Field::new(
            "edition",
            "Edition",
            &mut self.edition,
            "decides casting numbers, apprentices and experience",
        ));
        each(Field::new(
            "level_swaps",
            "Level swaps",
            &mut self.options.level_swaps,
            "house rule: whether the level goes with the mind",
        ));
    }
}

#[derive(Clone)]
pub(crate) struct Rulebook {
    edition: Edition,
    tables: Arc<Frostgrave>,
}

impl WizardSetup {
    pub(super) fn card(self, edition: Edition, tables: &Arc<Frostgrave>) -> Card {
        Card::of(
            self,
            &Rulebook {
                edition,
                tables: tables.clone(),
            },
        )
    }

    fn stat_field(&mut self, stat: Stat, help: &str, each: Visit) {
        let mut value = self.stats.remove(&stat);
        each(Field::new(
            stat.word(),
            &phrase::capitalised(stat.word()),
            &mut value,
            help,
        ));
        if let Some(value) = value {
            self.stats.insert(stat, value);
        }
    }
}

impl Form for WizardSetup {
    type Context = Rulebook;

    const ROLE: &Role = &Role::several("wizard", limits::WIZARDS);

    fn fields(&mut self, Rulebook { edition, tables }: &Rulebook, each: Visit) {
        each(Field::new(
            "name",
            "Name",
            &mut self.name,
            "the wizard's name; every other field may stay as it is",
        ));
        each(Field::new(
            "level",
            "Level",
            &mut self.level,
            "the field jumps to the lowest and the highest",
        ));
        self.stat_field(Stat::Will, "taken off the d20 to resist the field", each);
        let schools = || tables.school_names().into_iter().map(Choice::new).collect();
        each(
            Field::new(
                "school",
                "School",
                &mut self.school,
                "optional; gives casting numbers their penalties",
            )
            .listing(Input::Listed, &schools),
        );
        let mut spells = SpellList {
            spells: &mut self.spells,
            edition: *edition,
            tables,
        };
        each(Field::new(
            "spells",
            "Spells",
            &mut spells,
            "optional; as in: Leap, Fog improved 1, Hex base 12",
        ));

        let (mut name, mut at, injuries) = match self.apprentice.take() {
            Some(Named(ApprenticeSetup { name, at, injuries })) => (Some(name), at, injuries),
            None => (None, None, Vec::new()),
        };
        each(Field::new(
            "apprentice",
            "Apprentice",
            &mut name,
            "optional; the apprentice's name",
        ));
        at = at.filter(|_| name.is_some());
        for stat in [Stat::Move, Stat::Fight, Stat::Shoot, Stat::Armour] {
            self.stat_field(stat, "as on the sheet", each);
        }
        self.stat_field(Stat::Health, "as on the sheet, before any damage", each);
        each(Field::new(
            "at",
            "Position",
            &mut self.at,
            "optional; inches from the left edge, then from yours",
        ));
        each(Field::new(
            "apprentice_at",
            "Apprentice at",
            &mut at,
            "optional; the apprentice's position",
        ));
        // A position with no name is kept, so that the check can say what is missing.
        if name.is_some() || at.is_some() {
            self.apprentice = Some(Named(ApprenticeSetup {
                name: name.unwrap_or_default(),
                at,
                injuries,
            }));
        }

        let mut banked = Some(self.banked_xp).filter(|xp| xp.0 != 0.0);
        each(Field::new(
            "banked_xp",
            "Banked XP",
            &mut banked,
            "optional; experience in hand toward the next level",
        ));
        self.banked_xp = banked.unwrap_or_default();
    }
}
