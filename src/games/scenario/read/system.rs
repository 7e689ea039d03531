//! The names that `plays-on: frostgrave` gives a scenario.

use super::{
    declarations::Declarations,
    findings::{Extent, FaultFinder},
    names::{Marked, Meaning},
};
use crate::{
    games::scenario::{
        board::{Kind, Profile, Store},
        columns::Register,
        frostgrave::SideNumber,
    },
    systems::frostgrave::{Rulebook, Stat, TAGS},
    text::{Text, keyword::Keyword},
};

impl Declarations {
    /// Before the file's own names.
    pub(super) fn take_system(&mut self, rulebook: &Rulebook) {
        self.lexicon.has_system = true;
        self.bestiary = rulebook
            .creature_names()
            .into_iter()
            .map(Text::from)
            .collect();
        for stat in Stat::ALL {
            self.system_number(Kind::Figure, &stat.title());
        }
        self.system_number(Kind::Figure, "Level");
        for number in SideNumber::ALL {
            self.system_number(Kind::Side, number.into());
        }
        self.system_tags(TAGS);
    }

    fn system_number(&mut self, kind: Kind, name: &str) {
        let numbers = &mut self.columns(kind).numbers;
        let store = Store::column(kind, numbers.len());
        numbers.push(Register {
            name: name.into(),
            is_system: true,
            ..Register::default()
        });
        self.lexicon
            .insert(&Marked::read(name), Meaning::Stored(store));
    }

    /// A name that the file has taken for something else stays the file's.
    pub(super) fn system_tags<'a>(&mut self, tags: impl IntoIterator<Item = &'a str>) {
        for tag in tags {
            let _ = self
                .lexicon
                .declare(&Marked::read(tag), Meaning::Tag(Text::from(tag).into()));
        }
    }
}

/// A row of `Figures` is a creature, and the sides are the warbands.
pub(super) fn check_row(kind: Kind, row: &Profile, at: &Extent, findings: &mut FaultFinder) {
    if kind == Kind::Side {
        let message = "On Frostgrave each warband is a side. Leave this table's rows out: its \
                       header alone gives every warband more numbers.";
        return findings.fault(at, message);
    }
    for (&stat, &number) in Stat::ALL.iter().zip(&row.numbers) {
        let least = if stat == Stat::Health {
            1
        } else {
            *stat.range().start()
        };
        let most = *stat.range().end();
        if !(least.into()..=most.into()).contains(&number) {
            let message = format!(
                "A creature needs a `{}` of {least} to {most}.",
                stat.title()
            );
            findings.fault(at, message);
        }
    }
}
