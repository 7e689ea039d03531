//! A game before it starts, as a file or as the cards of a form.

use anyhow::anyhow;
use serde::Serialize;

use crate::{
    games::{Game, favoured, spell_choice, vampire_field},
    limits,
    play::{
        Log, When,
        form::{Card, Faults, Form},
    },
    tables::{GameKind, Tables},
    text::{file, phrase},
};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Setup {
    Field(vampire_field::Setup),
    Spells(spell_choice::Setup),
    Favoured(favoured::Setup),
}

/// What there is to say about a game before any is set up.
pub(crate) struct About {
    pub title: &'static str,
    pub system: &'static str,
    pub checklist: &'static [&'static str],
    /// The fewest and the most cards of figures.
    pub figures: std::ops::RangeInclusive<usize>,
}

impl GameKind {
    pub(crate) fn about(self) -> About {
        let (title, system, checklist, figures) = match self {
            Self::VampireField => (
                "The Vampire Field",
                "Frostgrave",
                vampire_field::CHECKLIST,
                limits::WIZARDS,
            ),
            Self::SpellChoice => (
                "NPC spell choice",
                "OD&D",
                spell_choice::CHECKLIST,
                1..=limits::FIGURES,
            ),
            Self::Favoured => (
                "Favoured of the Gods",
                "Warhammer",
                favoured::CHECKLIST,
                1..=limits::FIGURES + 1,
            ),
        };
        About {
            title,
            system,
            checklist,
            figures,
        }
    }

    /// The card for one more figure.
    pub(crate) fn blank_card(self, tables: &Tables) -> Card {
        match self {
            Self::VampireField => vampire_field::WizardSetup::starting(tables).card(),
            Self::SpellChoice => spell_choice::CasterSetup::default().card(),
            Self::Favoured => favoured::UnitSetup::default().card(),
        }
    }

    /// The cards of a new form: the settings, then the fewest figures that make a game, and at least one blank.
    pub(crate) fn blank_cards(self, tables: &Tables) -> Vec<Card> {
        let mut cards = match self {
            Self::VampireField => Setup::Field(Default::default()),
            Self::SpellChoice => Setup::Spells(Default::default()),
            Self::Favoured => Setup::Favoured(Default::default()),
        }
        .cards();
        cards.resize(
            (cards.len() + 1).max(1 + self.about().figures.start()),
            self.blank_card(tables),
        );
        cards
    }
}

impl Setup {
    pub(crate) fn parse(kind: GameKind, json: &str) -> anyhow::Result<Self> {
        Ok(match kind {
            GameKind::VampireField => Self::Field(file::parse_json(json)?),
            GameKind::SpellChoice => Self::Spells(file::parse_json(json)?),
            GameKind::Favoured => Self::Favoured(file::parse_json(json)?),
        })
    }

    /// Which game a set-up file is for, by the key that holds its figures.
    pub(crate) fn kind_of(has_key: impl Fn(&str) -> bool) -> Option<GameKind> {
        let keys = [
            ("wizards", GameKind::VampireField),
            ("casters", GameKind::SpellChoice),
            ("sorcerer", GameKind::Favoured),
        ];
        keys.into_iter()
            .find(|(key, _)| has_key(key))
            .map(|(_, kind)| kind)
    }

    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Field(_) => GameKind::VampireField,
            Self::Spells(_) => GameKind::SpellChoice,
            Self::Favoured(_) => GameKind::Favoured,
        }
    }

    /// The settings, then each figure.
    pub(crate) fn cards(&self) -> Vec<Card> {
        let (mut cards, figures): (_, Vec<_>) = match self {
            Self::Field(setup) => (
                vec![setup.card()],
                setup.wizards.iter().map(Form::card).collect(),
            ),
            Self::Spells(setup) => (
                vec![setup.card()],
                setup.casters.iter().map(Form::card).collect(),
            ),
            Self::Favoured(setup) => (
                vec![setup.card(), setup.sorcerer.card()],
                setup.units.iter().map(Form::card).collect(),
            ),
        };
        cards.extend(figures);
        cards
    }

    pub(crate) fn figure_cards(&self) -> Vec<Card> {
        self.cards().split_off(1)
    }

    pub(crate) fn from_cards(
        kind: GameKind,
        cards: &[Card],
        tables: &Tables,
    ) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let setup = match kind {
            GameKind::VampireField => {
                let settings = faults.read_one(cards, tables);
                Self::Field(vampire_field::Setup {
                    wizards: faults.read(cards, tables),
                    ..settings
                })
            }
            GameKind::SpellChoice => {
                let settings = faults.read_one(cards, tables);
                Self::Spells(spell_choice::Setup {
                    casters: faults.read(cards, tables),
                    ..settings
                })
            }
            GameKind::Favoured => {
                let (settings, sorcerer) = (
                    faults.read_one(cards, tables),
                    faults.read_one(cards, tables),
                );
                Self::Favoured(favoured::Setup {
                    sorcerer,
                    units: faults.read(cards, tables),
                    ..settings
                })
            }
        };
        faults.or(setup)
    }

    /// The game at its first prompt, and the opening of its log.
    pub(crate) fn start(&self, tables: &Tables) -> Result<(Game, Log), Faults> {
        let mut log = Log::new(When::Setup);
        let game = match self {
            Self::Field(setup) => Game::VampireField(setup.start(tables, &mut log)?),
            Self::Spells(setup) => Game::SpellChoice(setup.start(tables, &mut log)?),
            Self::Favoured(setup) => Game::Favoured(setup.start(&mut log)?),
        };
        Ok((game, log))
    }

    /// Faults as a message that names each one's figure and key.
    pub(crate) fn explain(&self, faults: &Faults) -> anyhow::Error {
        const MOST_SHOWN: usize = 20;
        let cards = self.cards();
        let line = |(index, fault): &(usize, crate::play::form::Fault)| {
            let card = &cards[*index];
            let ordinal = Card::ordinal(&cards, *index);
            let place = match (*index, card.name()) {
                (0, _) => String::new(),
                (_, "") => format!("{} {ordinal}, ", card.role.noun),
                (_, name) => format!("{} {ordinal} ({}), ", card.role.noun, phrase::brief(name)),
            };
            format!("{place}{}: {}", fault.key, fault.refusal)
        };
        match &faults.0[..] {
            [only] => anyhow!(line(only)),
            many => {
                anyhow!(
                    "{} faults:\n  {}",
                    many.len(),
                    phrase::joined(many.iter().take(MOST_SHOWN).map(line), "\n  ")
                )
            }
        }
    }
}
