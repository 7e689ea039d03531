//! A wizard from a Frostgrave Warband Keeper file.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::FieldSetup;
use crate::{
    games::vampire_field::{
        ApprenticeSetup, SpellSetup, WizardSetup,
        tables::{Edition, Frostgrave, Stat},
    },
    play::{
        Doubts, Forces,
        form::{Named, Number, Scalar},
    },
    text::{Text, args, file, keyword::Keyword, matching, phrase},
};

#[derive(Deserialize)]
struct Warband {
    wizard: KeeperWizard,
    #[serde(default)]
    apprentice: Option<KeeperApprentice>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct KeeperWizard {
    name: Option<Text>,
    school: Option<Text>,
    level: Option<Number>,
    xp: Option<Number>,
    stats: Option<BTreeMap<String, Scalar>>,
    spells: Option<Vec<KeeperSpell>>,
}

#[derive(Deserialize)]
struct KeeperSpell {
    name: Text,
    school: Option<Text>,
    base_cn: Option<Number>,
    cn_improve: Option<Number>,
}

#[derive(Deserialize)]
struct KeeperApprentice {
    name: Option<Text>,
}

pub(crate) fn parse(text: &str, tables: &Frostgrave) -> Result<Forces<FieldSetup>> {
    let Warband { wizard, apprentice } = file::parse_json(text)?;
    let mut doubts = Doubts::default();
    let name = named(wizard.name, "Wizard", &mut doubts);
    let apprentice = apprentice.map(|own| {
        Named(ApprenticeSetup::from(named(
            own.name,
            &format!("{name}'s apprentice"),
            &mut doubts,
        )))
    });
    doubts.guessed.extend(
        apprentice.is_some().then(|| {
            "the apprentice's stats follow from the wizard's, by the game's edition.".into()
        }),
    );
    doubts.missing.extend(
        wizard
            .level
            .is_none()
            .then(|| "the level, so it is 0.".into()),
    );
    doubts
        .guessed
        .extend(wizard.xp.filter(|xp| xp.0 > 0.0).map(|xp| {
            format!(
                "none of the file's {xp} XP is banked, since a level can lag behind it. \
         Enter any that is unspent as banked XP."
            )
        }));

    let school = wizard
        .school
        .as_ref()
        .and_then(|name| tables.school(name))
        .map(|school| school.name.clone());
    if school.is_none() {
        let unknown = wizard
            .school
            .filter(|name| !name.is_empty())
            .map(|name| format!(" ({} is not in the tables)", phrase::brief(&name)));
        doubts.missing.push(format!(
            "the school{}, so casting numbers have no penalties.",
            unknown.unwrap_or_default()
        ));
    }

    let given = wizard.stats.unwrap_or_default();
    let mut stats = BTreeMap::new();
    for &stat in Stat::ALL {
        let value = given
            .iter()
            .find(|(key, _)| matching::same(key, stat.word()))
            .map(|(_, value)| &value.0);
        let value = value
            .filter(|value| !matches!(&***value, "null" | ""))
            .map(|value| args::number(value, &format!("wizard.stats.{stat}")))
            .transpose()?;
        doubts.missing.extend(
            value
                .is_none()
                .then(|| format!("{stat}, so it is a starting wizard's.")),
        );
        stats.insert(
            stat,
            value.map_or(Number::of(tables.starting_wizard.get(stat)), Number),
        );
    }

    let spells: Vec<_> = wizard
        .spells
        .into_iter()
        .flatten()
        .map(|spell| Named(spell_setup(spell, tables, &mut doubts)))
        .collect();
    doubts
        .missing
        .extend(spells.is_empty().then(|| "spells.".into()));
    let wizard = WizardSetup {
        name,
        level: wizard.level.unwrap_or_default(),
        school,
        stats,
        spells,
        apprentice,
        ..WizardSetup::default()
    };
    let setup = FieldSetup {
        edition: Edition::Second,
        wizards: vec![wizard],
        ..Default::default()
    };
    Ok(Forces {
        source: "warband",
        setup,
        doubts,
    })
}

fn named(name: Option<Text>, stand_in: &str, doubts: &mut Doubts) -> Text {
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| {
        doubts
            .missing
            .push(format!("a name, so \"{stand_in}\" stands in."));
        stand_in.into()
    })
}

fn spell_setup(spell: KeeperSpell, tables: &Frostgrave, doubts: &mut Doubts) -> SpellSetup {
    doubts.missing.extend(spell.base_cn.is_none().then(|| {
        format!(
            "{}'s base casting number, so the edition's is used.",
            spell.name
        )
    }));
    let is_usual = |school: &Text| {
        tables
            .spell(&spell.name)
            .is_some_and(|listed| matching::same(&listed.school, school))
    };
    let school = spell
        .school
        .filter(|school| !school.is_empty() && !is_usual(school));
    SpellSetup {
        name: spell.name,
        base: spell.base_cn,
        improved: spell.cn_improve.unwrap_or_default(),
        school,
    }
}
