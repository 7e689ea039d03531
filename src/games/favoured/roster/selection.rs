//! One of a roster's selections, read as a unit.

use anyhow::{Context, Result};
use roxmltree::Node;

use super::xml::{attribute, has_word, listed, words};
use crate::{
    games::favoured::{
        Mark, UnitSetup,
        tables::{Category, KnownUnit, Warhammer},
    },
    limits,
    play::{Doubts, form::Number},
    text::{Text, keyword::Keyword, matching, numbers, phrase},
};

const CASTER_WORDS: &[&str] = &[
    "sorcerer",
    "sorceror",
    "sorceress",
    "wizard",
    "shaman",
    "mage",
];
const CHARACTER_WORDS: &[&str] = &["lord", "lords", "hero", "heroes", "character", "characters"];

#[derive(Clone, Copy)]
pub(super) struct Selection<'a, 'input>(pub Node<'a, 'input>);

impl Selection<'_, '_> {
    /// The names of the elements with this tag, at any depth, its own among them.
    fn names(self, tag: &'static str) -> impl Iterator<Item = String> {
        let tagged = self
            .0
            .descendants()
            .filter(move |node| node.has_tag_name(tag));
        tagged.map(|node| attribute(node, "name"))
    }

    fn kind(self) -> String {
        attribute(self.0, "name")
    }

    /// The player's own name for it if there is one, with room left for a number.
    fn name(self) -> Text {
        let given = [attribute(self.0, "customName"), self.kind()];
        let name = given
            .iter()
            .find(|name| !name.is_empty())
            .map_or("Unit", String::as_str);
        String::from_iter(name.chars().take(limits::NAME_CHARS - " 999".len())).into()
    }

    pub(super) fn is_upgrade(self) -> bool {
        self.0.attribute("type") == Some("upgrade")
    }

    pub(super) fn unit(self, tables: &Warhammer, doubts: &mut Doubts) -> Result<UnitSetup> {
        let (name, known) = (self.name(), known_unit(&self.kind(), tables));
        let category = self.category().unwrap_or_else(|| {
            let category = known.map(|known| known.category).unwrap_or_default();
            doubts
                .missing
                .push(format!("{name}'s category, so it is {category}."));
            category
        });
        let beast = known.and_then(|known| known.beast);
        if beast == Some(true) {
            doubts
                .guessed
                .push(format!("{name} is a beast, by its name."));
        } else if beast.is_none() && matches!(category, Category::Special | Category::Rare) {
            doubts
                .missing
                .push(format!("whether {name} is a beast; taken as mortal."));
        }
        let casts = has_word(&self.kind(), CASTER_WORDS) || self.level().is_some();
        let sorcerer = category == Category::Character && casts;
        if sorcerer {
            doubts
                .guessed
                .push(format!("{name} is a sorcerer, by name or level."));
        }
        Ok(UnitSetup {
            points: self.points(&name, doubts)?,
            mark: self
                .stated_mark()
                .or_else(|| self.guessed_mark(&name, doubts)),
            name,
            category,
            beast: beast == Some(true),
            stupid: self.has_rule("Stupidity") || known.is_some_and(|known| known.stupid),
            sorcerer,
        })
    }

    fn category(self) -> Option<Category> {
        let is_primary = |node: &Node| has_word(&attribute(*node, "primary"), &["true", "1"]);
        let name = attribute(listed(self.0, "categories").find(is_primary)?, "name");
        if has_word(&name, CHARACTER_WORDS) {
            return Some(Category::Character);
        }
        named_in(&name)
    }

    fn points(self, name: &str, doubts: &mut Doubts) -> Result<Number> {
        let mut points = 0.0;
        for cost in self
            .0
            .descendants()
            .filter(|node| node.has_tag_name("cost"))
        {
            if has_word(&attribute(cost, "name"), &["pts", "points"]) {
                let line = || cost.document().text_pos_at(cost.range().start).row;
                let value = numbers::number(&attribute(cost, "value"), "a cost");
                points += value.with_context(|| format!("line {}, {name}", line()))?;
            }
        }
        if points.fract() != 0.0 {
            doubts
                .guessed
                .push(format!("{name}'s {points} points are rounded up."));
        }
        if points == 0.0 && !self.is_upgrade() {
            doubts.missing.push(format!("{name}'s points."));
        }
        Ok(Number(points.ceil()))
    }

    fn stated_mark(self) -> Option<Mark> {
        let mut marks = self
            .names("selection")
            .filter(|name| has_word(name, &["mark"]));
        marks.find_map(|name| god_in(&name))
    }

    /// From Giant of Khorne, or a Spawn's upgrade to Spawn of Nurgle, but not Collar of Khorne.
    fn guessed_mark(self, name: &str, doubts: &mut Doubts) -> Option<Mark> {
        let own_words = essence(&self.kind());
        let describes_it =
            |part: &String| essence(part).iter().all(|word| own_words.contains(word));
        let mut clues = self
            .names("selection")
            .filter(describes_it)
            .chain([name.to_owned()]);
        let (mark, clue) = clues.find_map(|clue| Some((god_in(&clue)?, clue)))?;
        let god = phrase::capitalised(mark.word());
        doubts.guessed.push(format!(
            "{name} bears the mark of {god}, going by \"{clue}\"."
        ));
        Some(mark)
    }

    fn has_rule(self, rule: &str) -> bool {
        let is_rule = |node: &Node| {
            let is_rule_profile = node.has_tag_name("profile")
                && has_word(&attribute(*node, "typeName"), &["rule", "rules"]);
            node.has_tag_name("rule") || is_rule_profile
        };
        let is_named = |node| {
            matching::same(
                attribute(node, "name").trim_end_matches([':', '*', '.']),
                rule,
            )
        };
        self.0.descendants().filter(is_rule).any(is_named)
    }

    pub(super) fn is_general(self) -> bool {
        let mut names = self.names("selection").chain(self.names("category"));
        names.any(|name| has_word(&name, &["general"]))
    }

    pub(super) fn level(self) -> Option<Number> {
        let levels = self.names("selection").filter_map(|name| level_in(&name));
        levels.max().map(Number::of)
    }
}

/// From "Level 2 Wizard" or "Wizard Level 2".
fn level_in(name: &str) -> Option<u32> {
    let name = name.to_lowercase();
    let (_, after) = name.split_once("level")?;
    after.trim_start().chars().next()?.to_digit(10)
}

fn named_in<K: Keyword>(name: &str) -> Option<K> {
    K::ALL
        .iter()
        .copied()
        .find(|keyword| has_word(name, &[keyword.word()]))
}

fn god_in(name: &str) -> Option<Mark> {
    named_in(name).and_then(Mark::borne)
}

/// The words that say what a unit is. Rosters drop "Chaos", add a god and vary the plural.
fn essence(name: &str) -> Vec<String> {
    let mut essence = Vec::new();
    for word in words(&name.to_lowercase()) {
        if !matches!(word, "chaos" | "of") && god_in(word).is_none() {
            essence.push(word.trim_end_matches('s').to_owned());
        }
    }
    essence
}

pub(crate) fn known_unit<'a>(name: &str, tables: &'a Warhammer) -> Option<&'a KnownUnit> {
    let wanted = essence(name);
    tables.unit(name).or_else(|| {
        tables
            .units
            .iter()
            .find(|unit| essence(&unit.name) == wanted)
    })
}
