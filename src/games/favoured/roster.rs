//! An army from a BattleScribe or New Recruit roster.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow, ensure};
use roxmltree::{Document, Node, ParsingOptions};

use super::BattleSetup;
use crate::{
    games::favoured::{
        Mark, SorcererSetup, UnitSetup,
        tables::{Category, KnownUnit, Warhammer},
    },
    limits,
    play::{Doubts, Forces, form::Number},
    text::{Text, args, file, keyword::Keyword, matching, phrase},
};

const CASTER_WORDS: [&str; 6] = [
    "sorcerer",
    "sorceror",
    "sorceress",
    "wizard",
    "shaman",
    "mage",
];

pub(crate) fn unzip(bytes: &[u8]) -> Result<String> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).context("it is not a whole zip archive")?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = String::from_utf8_lossy(entry.name_raw()).to_lowercase();
        if name.ends_with(".ros") && !name.starts_with("__macosx") {
            let unzipped = file::within_limit(entry.size(), limits::IMPORT_BYTES)
                .and_then(|()| file::read_at_most(entry, limits::IMPORT_BYTES));
            return unzipped
                .and_then(|bytes| file::decode(&bytes))
                .context("the roster inside it");
        }
    }
    Err(anyhow!(
        "the archive holds no .ros roster (for a spell table in a workbook, save the sheet as CSV)"
    ))
}

pub(crate) fn parse(xml: &str, tables: &Warhammer) -> Result<Forces<BattleSetup>> {
    ensure!(
        nesting(xml) <= limits::XML_DEPTH,
        "it is nested more than {} deep",
        limits::XML_DEPTH
    );
    let options = ParsingOptions {
        nodes_limit: limits::XML_NODES,
        ..ParsingOptions::default()
    };
    let document =
        Document::parse_with_options(xml, options).context("it is not well-formed XML")?;
    let root = document.root_element();
    ensure!(
        root.has_tag_name("roster"),
        "it holds a <{}>, not a <roster>",
        root.tag_name().name()
    );

    let forces = root.descendants().filter(|node| node.has_tag_name("force"));
    let selections: Vec<_> = forces
        .flat_map(|force| listed(force, "selections"))
        .map(Selection)
        .collect();
    let mut doubts = Doubts::default();
    let mut army: Vec<(Selection, UnitSetup)> = Vec::new();
    for selection in selections {
        let mut unit = selection.unit(tables, &mut doubts)?;
        if selection.0.attribute("type") == Some("upgrade") && unit.points.0 == 0.0 {
            doubts.guessed.push(format!(
                "{} is an army option, not a unit, and is left out.",
                unit.name
            ));
            continue;
        }
        ensure!(
            army.len() <= limits::FIGURES,
            "it has more than {} units",
            limits::FIGURES
        );
        let taken: Vec<_> = army.iter().map(|(_, unit)| &unit.name).collect();
        let numbered =
            (2..limits::FIGURES + 3).map(|number| format!("{} {number}", unit.name).into());
        let unique = [unit.name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name: &Text| matching::exact(name, &taken).is_none());
        unit.name = unique.unwrap_or_default();
        army.push((selection, unit));
    }
    ensure!(
        !army.is_empty(),
        "it has no units under roster/forces/force/selections"
    );

    let sorcerer = take_leader(&mut army, &mut doubts);
    let units: Vec<_> = army.into_iter().map(|(_, unit)| unit).collect();
    let setup = BattleSetup {
        sorcerer,
        units,
        ..Default::default()
    };
    Ok(Forces {
        source: "roster",
        opposing: Vec::new(),
        setup,
        doubts,
    })
}

/// The XML parser recurses, so depth is measured first.
/// This may count too deep, but never too shallow for a real roster.
fn nesting(xml: &str) -> usize {
    let depths = xml.split('<').skip(1).scan(0_usize, |depth, tag| {
        let empty = tag
            .split('>')
            .next()
            .is_some_and(|inside| inside.ends_with('/') && inside.matches('"').count() % 2 == 0);
        match tag.chars().next() {
            Some('/') => *depth = depth.saturating_sub(1),
            Some('?' | '!') => {}
            _ => *depth += usize::from(!empty),
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn take_leader(army: &mut Vec<(Selection, UnitSetup)>, doubts: &mut Doubts) -> SorcererSetup {
    let sorcerers = || {
        army.iter()
            .enumerate()
            .filter(|(_, (_, unit))| unit.sorcerer)
    };
    let general = sorcerers().find(|(_, (selection, _))| selection.is_general());
    let Some((index, _)) = general.or_else(|| sorcerers().next()) else {
        doubts.missing.push("a sorcerer to lead the army.".into());
        return SorcererSetup::default();
    };
    let is_general = general.is_some();
    let (
        selection,
        UnitSetup {
            name, mark, points, ..
        },
    ) = army.remove(index);
    doubts
        .guessed
        .extend((!is_general).then(|| format!("{name} leads, as the first sorcerer listed.")));
    let leader = SorcererSetup {
        name,
        mark,
        points,
        ..SorcererSetup::default()
    };
    let level = selection.level().unwrap_or_else(|| {
        doubts.missing.push(format!(
            "{}'s level, so it is {}.",
            leader.name, leader.level
        ));
        leader.level
    });
    SorcererSetup { level, ..leader }
}

/// The elements inside a node's `<list>`.
fn listed<'a, 'input>(
    node: Node<'a, 'input>,
    list: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children()
        .filter(move |child| child.has_tag_name(list))
        .flat_map(|list| list.children().filter(Node::is_element))
}

fn attribute(node: Node, name: &str) -> String {
    phrase::joined(
        Text::from(node.attribute(name).unwrap_or_default()).split_whitespace(),
        " ",
    )
}

fn has_word(name: &str, wanted: &[&str]) -> bool {
    name.split(|c: char| !c.is_alphanumeric())
        .any(|word| matching::exact(word, wanted).is_some())
}

#[derive(Clone, Copy)]
struct Selection<'a, 'input>(Node<'a, 'input>);

impl Selection<'_, '_> {
    fn names(self, tag: &'static str) -> impl Iterator<Item = String> {
        self.0
            .descendants()
            .filter(move |node| node.has_tag_name(tag))
            .map(|node| attribute(node, "name"))
    }

    fn unit(self, tables: &Warhammer, doubts: &mut Doubts) -> Result<UnitSetup> {
        let kind = attribute(self.0, "name");
        let given = [attribute(self.0, "customName"), kind.clone(), "Unit".into()]
            .into_iter()
            .find(|name| !name.is_empty());
        let name: Text = given
            .unwrap_or_default()
            .chars()
            .take(limits::NAME_CHARS - 4)
            .collect::<String>()
            .into();
        let known = known_unit(&kind, tables);
        let category = self.category().unwrap_or_else(|| {
            let category = known.map(|known| known.category).unwrap_or_default();
            doubts
                .missing
                .push(format!("{name}'s category, so it is {category}."));
            category
        });
        let beast = known.and_then(|known| known.beast);
        match beast {
            Some(true) => doubts
                .guessed
                .push(format!("{name} is a beast, by its name.")),
            None if matches!(category, Category::Special | Category::Rare) => doubts
                .missing
                .push(format!("whether {name} is a beast; taken as mortal.")),
            _ => {}
        }
        let sorcerer = category == Category::Character
            && (has_word(&kind, &CASTER_WORDS) || self.level().is_some());
        doubts
            .guessed
            .extend(sorcerer.then(|| format!("{name} is a sorcerer, by name or level.")));
        let stupid = self.has_rule("Stupidity") || known.is_some_and(|known| known.stupid);
        Ok(UnitSetup {
            points: self.points(&name, doubts)?,
            name,
            category,
            beast: beast == Some(true),
            stupid,
            mark: self.mark(),
            sorcerer,
        })
    }

    fn category(self) -> Option<Category> {
        let primary = listed(self.0, "categories").find(|category| {
            matches!(
                attribute(*category, "primary").to_lowercase().as_str(),
                "true" | "1"
            )
        })?;
        let name = attribute(primary, "name");
        let leaders = has_word(
            &name,
            &["lord", "lords", "hero", "heroes", "character", "characters"],
        );
        if leaders {
            Some(Category::Character)
        } else {
            Category::ALL
                .iter()
                .copied()
                .find(|category| has_word(&name, &[category.word()]))
        }
    }

    fn points(self, name: &str, doubts: &mut Doubts) -> Result<Number> {
        let costs = self.0.descendants().filter(|node| {
            node.has_tag_name("cost") && has_word(&attribute(*node, "name"), &["pts", "points"])
        });
        let value = |cost: Node| {
            let line = || {
                format!(
                    "line {}, {name}",
                    cost.document().text_pos_at(cost.range().start).row
                )
            };
            args::number(&attribute(cost, "value"), "a cost").with_context(line)
        };
        let points = costs.map(value).sum::<Result<f64>>()? + 0.0;
        doubts.guessed.extend(
            (points.fract() != 0.0).then(|| format!("{name}'s {points} points are rounded up.")),
        );
        doubts.missing.extend(
            (points == 0.0 && self.0.attribute("type") != Some("upgrade"))
                .then(|| format!("{name}'s points.")),
        );
        Ok(Number(points.ceil()))
    }

    fn mark(self) -> Option<Mark> {
        let mut marks = self
            .names("selection")
            .filter(|name| has_word(name, &["mark"]));
        marks.find_map(|name| {
            Mark::ALL
                .iter()
                .copied()
                .find(|mark| has_word(&name, &[mark.word()]))?
                .borne()
        })
    }

    fn has_rule(self, rule: &str) -> bool {
        let is_rule = |node: &Node| {
            node.has_tag_name("rule")
                || (node.has_tag_name("profile")
                    && has_word(&attribute(*node, "typeName"), &["rule", "rules"]))
        };
        let mut names = self
            .0
            .descendants()
            .filter(is_rule)
            .map(|node| attribute(node, "name"));
        names.any(|name| matching::same(name.trim_end_matches([':', '*', '.']), rule))
    }

    fn is_general(self) -> bool {
        self.names("selection")
            .chain(self.names("category"))
            .any(|name| has_word(&name, &["general"]))
    }

    /// From a selection such as "Level 2 Wizard" or "Wizard Level 2".
    fn level(self) -> Option<Number> {
        let level = |name: String| {
            let name = name.to_lowercase();
            name.split_once("level")?
                .1
                .trim_start()
                .chars()
                .next()?
                .to_digit(10)
        };
        self.names("selection")
            .filter_map(level)
            .max()
            .map(Number::of)
    }
}

/// Rosters drop "Chaos" and vary the plural: "Trolls", "Chaos Troll".
fn known_unit<'a>(name: &str, tables: &'a Warhammer) -> Option<&'a KnownUnit> {
    let core = |name: &str| {
        matching::fold(name)
            .trim_start_matches("chaos ")
            .trim_end_matches(" of chaos")
            .trim_end_matches('s')
            .to_owned()
    };
    tables
        .units
        .iter()
        .find(|unit| core(&unit.name) == core(name))
}
