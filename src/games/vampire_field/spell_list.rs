//! A wizard's spells as a set-up gives them: `Leap, Bone Dart improved 2, Hex base 12 from Witch`.

use serde::{Deserialize, Serialize};

use super::{tables::ListedSpell, wizard::KnownSpell};
use crate::{
    games::vampire_field::tables::{Edition, Frostgrave, Stat},
    limits,
    play::{
        Choice,
        form::{
            Input, Named, Number, Value, {self},
        },
    },
    refusal::{Result, refusal, require},
    tables::is_default,
    text::{
        Text,
        args::{
            Args, Word, {self},
        },
        keyword::Keyword,
        matching, phrase,
    },
};

const DETAILS: [&str; 3] = ["base", "improved", "from"];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpellSetup {
    pub name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: Option<Number>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub improved: Number,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<Text>,
}

impl From<Text> for SpellSetup {
    fn from(name: Text) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }
}

impl SpellSetup {
    pub(super) fn of(spell: &KnownSpell, edition: Edition, tables: &Frostgrave) -> Self {
        let listed = tables
            .spell(&spell.name)
            .and_then(|listed| listed.base(edition));
        Self {
            name: spell.name.clone(),
            base: (listed != Some(spell.base)).then_some(Number::of(spell.base)),
            improved: Number::of(spell.improved),
            school: spell.school.clone(),
        }
    }

    pub(super) fn check(&self, edition: Edition, tables: &Frostgrave) -> Result<KnownSpell> {
        let name = &self.name;
        form::check_spell_name(name)?;
        let listed = tables.spell(name);
        let base = match self.base {
            Some(base) => base.whole(&format!("{name}'s base"), 1..=99)?,
            None => listed.and_then(|listed| listed.base(edition)).ok_or_else(|| {
                let names = names(tables);
                let near = matching::nearest(name, &names).filter(|_| listed.is_none());
                let advice = near.map(|near| format!(" Did you mean {near}?")).unwrap_or_default();
                refusal!("{name} is not in the {edition} list, so it needs its base casting number ({name} base 10).{advice}")
            })?,
        };
        Ok(KnownSpell {
            name: listed.map_or(name, |listed| &listed.name).clone(),
            base,
            penalty: None,
            improved: self
                .improved
                .whole(&format!("{name}'s improvement"), 0..=99)?,
            school: self.school.clone().filter(|school| {
                !listed.is_some_and(|listed| matching::same(&listed.school, school))
            }),
        })
    }

    /// The spell as [`read`] takes it.
    pub(super) fn words(&self) -> String {
        let is_command_word = |word: &str| {
            let keys = [
                "name",
                "level",
                "school",
                "spells",
                "apprentice",
                "at",
                "none",
            ];
            [&DETAILS, Stat::WORDS, &keys]
                .iter()
                .any(|words| matching::exact(word, words).is_some())
        };
        let plain = self
            .name
            .chars()
            .all(|c| c.is_alphabetic() || " '".contains(c))
            && !self.name.split(' ').any(is_command_word);
        let mut words = if plain {
            self.name.to_string()
        } else {
            args::quoted_name(&self.name)
        };
        words.extend(self.base.map(|base| format!(" base {base}")));
        words.extend((self.improved.0 != 0.0).then(|| format!(" improved {}", self.improved)));
        words.extend(
            self.school
                .as_ref()
                .map(|school| format!(" from {}", args::argument(school))),
        );
        words
    }
}

/// A wizard's spells, as the value of a field.
pub(super) struct SpellList<'a> {
    pub spells: &'a mut Vec<Named<SpellSetup>>,
    pub edition: Edition,
    pub tables: &'a Frostgrave,
}

impl Value for SpellList<'_> {
    fn input(&self) -> Input {
        Input::List
    }

    fn shown(&self) -> String {
        phrase::joined(self.spells.iter().map(|spell| spell.0.words()), ", ")
    }

    fn read(&mut self, words: &mut Args, _: &str) -> Result {
        *self.spells = read(words, self.tables)?.into_iter().map(Named).collect();
        Ok(())
    }

    fn clear(&mut self) {
        self.spells.clear();
    }

    fn choices(&self) -> Vec<Choice> {
        let choice = |spell: &ListedSpell| {
            let choice = Choice::new(&spell.name).note(&spell.school);
            choice
                .words(SpellSetup::from(spell.name.clone()).words())
                .offered_if(spell.base(self.edition).is_some())
        };
        self.tables.spells.iter().map(choice).collect()
    }
}

fn names(tables: &Frostgrave) -> Vec<&str> {
    tables.spells.iter().map(|spell| &*spell.name).collect()
}

fn is_detail(word: &Word) -> bool {
    DETAILS.iter().any(|detail| word.is(detail))
}

/// Commas are needed only after a spell that the tables don't list.
pub(super) fn read(args: &mut Args, tables: &Frostgrave) -> Result<Vec<SpellSetup>> {
    let known = names(tables);
    let mut spells = Vec::new();
    while !args.is_empty() {
        let mut ahead = *args;
        let first = ahead.word("a spell")?;
        let mut words = vec![first.text];
        while !first.quoted
            && !ahead.at_comma()
            && ahead
                .peek()
                .is_some_and(|word| !word.quoted && !is_detail(&word))
        {
            words.push(ahead.word("a spell")?.text);
        }
        let mut spell = SpellSetup::default();
        let mut after_details = ahead;
        read_details(&mut after_details, &mut spell)?;
        let whole = words.join(" ");
        let listed_prefix = (1..words.len())
            .rev()
            .find(|&count| matching::exact(&words[..count].join(" "), &known).is_some());
        let stands_alone = spell.base.is_some() || matching::exact(&whole, &known).is_some();
        if let Some(count) = listed_prefix.filter(|_| !stands_alone) {
            (0..count).try_for_each(|_| args.word("a spell").map(drop))?;
            spells.push(Text::from(words[..count].join(" ")).into());
            continue;
        }
        require!(
            stands_alone || !whole.starts_with(|c: char| c.is_ascii_digit()),
            "Leave out the casting number ({}): it is worked out from the school. \
             For an improved spell, write: Leap improved 2.",
            words[0]
        );
        spell.name = match matching::candidates(&whole, &known)[..] {
            [only] if !stands_alone => known[only].into(),
            [_, _, ..] if !stands_alone => known[matching::pick(&whole, &known, "a spell")?].into(),
            _ => whole.into(),
        };
        spells.push(spell);
        *args = after_details;
    }
    Ok(spells)
}

fn read_details(args: &mut Args, spell: &mut SpellSetup) -> Result {
    while !args.at_comma() {
        match DETAILS.iter().position(|detail| args.eat(detail)) {
            Some(0) => spell.base = Some(Number(args.number("a base casting number")?)),
            Some(1) => spell.improved = Number(args.number("an improvement")?),
            Some(_) => spell.school = Some(args.word("a school")?.text.into()),
            None => break,
        }
    }
    Ok(())
}

pub(super) fn check_all<'a>(
    spells: impl Iterator<Item = &'a SpellSetup>,
    edition: Edition,
    tables: &Frostgrave,
) -> Result<Vec<KnownSpell>> {
    let mut checked: Vec<KnownSpell> = Vec::new();
    for spell in spells {
        require!(
            checked.len() < limits::SPELLS_KNOWN,
            "A wizard knows at most {} spells.",
            limits::SPELLS_KNOWN
        );
        let repeated = checked
            .iter()
            .any(|known| matching::same(&known.name, &spell.name));
        require!(!repeated, "{} is listed twice.", phrase::brief(&spell.name));
        checked.push(spell.check(edition, tables)?);
    }
    Ok(checked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::vampire_field::VampireField, play::Module, tables::DataFolder};

    fn retyped(line: &str) -> String {
        let tables = VampireField::tables(&DataFolder::default(), None, &mut Vec::new());
        let spells = read(&mut Args::new(line), &tables).unwrap();
        phrase::commas(spells.iter().map(SpellSetup::words))
    }

    #[test]
    fn reads_lists_with_or_without_commas() {
        assert_eq!(
            retyped("Leap Bone Dart improved 2 \"Will Power\""),
            "Leap, Bone Dart improved 2, \"Will Power\""
        );
        assert_eq!(retyped("poison, fleet"), "Poison Dart, Fleet Feet");
    }

    #[test]
    fn a_casting_number_is_not_taken_for_a_spell() {
        let tables = VampireField::tables(&DataFolder::default(), None, &mut Vec::new());
        let refusal = read(&mut Args::new("Bone Dart 8, Leap"), &tables).unwrap_err();
        assert!(
            refusal
                .to_string()
                .starts_with("Leave out the casting number (8)")
        );
    }

    #[test]
    fn a_spell_with_its_own_base_keeps_its_whole_name() {
        for line in [
            "Wall of Bones base 12 from Witch, Fog",
            "Bone base 9",
            "\"Hex 2\" base 8 improved 1",
        ] {
            assert_eq!(retyped(line), line);
        }
    }
}
