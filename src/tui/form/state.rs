//! A card of settings, a card for each figure, and the buttons after them.

use anyhow::{Result, bail, ensure};

use crate::{
    games::Setup,
    play::{
        EntryKind,
        form::{Card, Faults},
    },
    session::Origin,
    tui::{
        card_editor::{CardEditor, Exit},
        intent::{FormIntent, GamesIntent, Intent},
        keys::{Binding, Key, bind, command_for},
        widget::Paragraph,
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum FormKey {
    Next,
    Previous,
    Start,
    Add,
    Import,
    Save,
    Remove,
    Restore,
    Help,
    Leave,
}

pub(super) const KEYS: &[Binding<FormKey>] = &[
    bind(
        &[Key::PageDown],
        "next figure",
        "go to the next figure",
        FormKey::Next,
    ),
    bind(
        &[Key::PageUp],
        "",
        "go to the figure before",
        FormKey::Previous,
    ),
    bind(
        &[Key::Ctrl('g')],
        "start the game",
        "start the game",
        FormKey::Start,
    ),
    bind(&[Key::Ctrl('n')], "add", "add a figure", FormKey::Add),
    bind(
        &[Key::Ctrl('x')],
        "remove",
        "remove this figure",
        FormKey::Remove,
    ),
    bind(
        &[Key::Ctrl('z')],
        "",
        "bring back the figure last removed",
        FormKey::Restore,
    ),
    bind(
        &[Key::Ctrl('o')],
        "from a file",
        "fill in from a warband, roster, set-up or session",
        FormKey::Import,
    ),
    bind(
        &[Key::Ctrl('s')],
        "save set-up",
        "save this set-up, to use again",
        FormKey::Save,
    ),
    bind(&[Key::F1], "help", "this help", FormKey::Help),
    bind(
        &[Key::Esc],
        "back",
        "back to the home screen; the form is kept",
        FormKey::Leave,
    ),
];

pub(super) const BUTTONS: [(&str, FormKey); 4] = [
    ("Start the game", FormKey::Start),
    ("Add a figure", FormKey::Add),
    ("Fill from a file", FormKey::Import),
    ("Save the set-up", FormKey::Save),
];

pub(crate) struct SetupForm {
    /// What it was opened with, which also holds the tables.
    pub(super) first: Setup,
    origin: Origin,
    pub(super) tables_in_force: String,
    pub(super) cards: Vec<Card>,
    /// A blank card of each role that has several.
    blanks: Vec<Card>,
    pub(super) focus: Focus,
    removed: Vec<Card>,
    pub(super) faults: Faults,
    pub(super) warnings: Vec<String>,
    /// Blank fields are marked as faults only once the GM has tried to start.
    pub(super) tried: bool,
}

pub(super) enum Focus {
    Card(usize, Box<CardEditor>),
    Button(usize),
}

impl SetupForm {
    pub(crate) fn new(setup: Setup, origin: Origin, tables_in_force: String) -> Self {
        let (mut cards, blanks) = (setup.cards(), setup.blank_cards());
        for blank in &blanks {
            let held = cards
                .iter()
                .filter(|card| card.role() == blank.role())
                .count();
            let wanted = (*blank.role().count.start()).max(1);
            cards.extend(std::iter::repeat_n(
                blank.clone(),
                wanted.saturating_sub(held),
            ));
        }
        let mut form = Self {
            first: setup,
            origin,
            tables_in_force,
            cards,
            blanks,
            focus: Focus::Button(0),
            removed: Vec::new(),
            faults: Faults::default(),
            warnings: Vec::new(),
            tried: false,
        };
        form.go_to(0, 0);
        form
    }

    pub(crate) fn began_as(&self, setup: &Setup) -> bool {
        self.first == *setup
    }

    pub(super) fn position(&self) -> usize {
        match self.focus {
            Focus::Card(index, _) => index,
            Focus::Button(index) => self.cards.len() + index,
        }
    }

    /// Focuses a card's field, or a button past the last card.
    fn go_to(&mut self, position: usize, field: usize) {
        self.focus = Focus::Button(0);
        self.review();
        self.focus = match self.cards.get(position) {
            Some(card) => Focus::Card(position, Box::new(CardEditor::new(card.clone(), field))),
            None => Focus::Button((position - self.cards.len()).min(BUTTONS.len() - 1)),
        };
    }

    /// Takes in what has been typed, and checks the whole set-up again.
    fn review(&mut self) {
        if let Focus::Card(index, editor) = &self.focus {
            self.cards[*index] = editor.card();
        }
        // The settings may have changed what the figures' fields offer.
        self.cards = self.first.with_cards(&self.cards).cards();
        (self.faults, self.warnings) = Default::default();
        match self.setup().start() {
            Ok((_, log)) => {
                let warnings = log
                    .entries
                    .iter()
                    .filter(|entry| entry.kind == EntryKind::Warning);
                self.warnings = warnings.map(ToString::to_string).collect();
            }
            Err(faults) => {
                let filled = self.filled();
                self.faults.0 = faults
                    .0
                    .into_iter()
                    .map(|(index, fault)| (filled[index], fault))
                    .collect();
            }
        }
    }

    /// The cards that count: all but the blank ones that the game can do without.
    pub(super) fn filled(&self) -> Vec<usize> {
        let mut filled: Vec<_> = (0..self.cards.len()).collect();
        for blank in &self.blanks {
            let held = self
                .cards
                .iter()
                .filter(|card| card.role() == blank.role())
                .count();
            for _ in *blank.role().count.start()..held {
                if let Some(spare) = filled
                    .iter()
                    .rposition(|&index| self.cards[index] == *blank)
                {
                    filled.remove(spare);
                }
            }
        }
        filled
    }

    pub(crate) fn setup(&self) -> Setup {
        let cards: Vec<_> = self
            .filled()
            .into_iter()
            .map(|index| self.cards[index].clone())
            .collect();
        self.first.with_cards(&cards)
    }

    /// The set-up if it is sound; otherwise the focus goes to its first fault.
    fn sound_setup(&mut self) -> Option<Box<Setup>> {
        self.tried = true;
        let Some((index, fault)) = self.faults.0.first() else {
            return Some(Box::new(self.setup()));
        };
        let field = self.cards[*index]
            .fields()
            .iter()
            .position(|field| field.key == fault.key);
        self.go_to(*index, field.unwrap_or(0));
        None
    }

    /// Puts in a card from elsewhere: over the only one of its role, a namesake or a blank, or else
    /// after the last of its role.
    pub(crate) fn take_card(&mut self, card: Card) -> Result<()> {
        let (role, is_blank) = (card.role(), |card: &Card| self.blanks.contains(card));
        let peers: Vec<_> = (0..self.cards.len())
            .filter(|&index| self.cards[index].role() == role)
            .collect();
        let namesake = peers
            .iter()
            .find(|&&index| role.is_single() || self.cards[index].is_namesake_of(&card));
        let vacant = peers
            .iter()
            .find(|&&index| is_blank(&self.cards[index]) && !is_blank(&card));
        let index = match namesake.or(vacant) {
            Some(&index) => {
                self.cards[index] = card;
                index
            }
            None => {
                ensure!(
                    peers.len() < *role.count.end(),
                    "This game has room for {} {}s.",
                    role.count.end(),
                    role.noun
                );
                let index = peers.last().map_or(self.cards.len(), |last| last + 1);
                self.cards.insert(index, card);
                index
            }
        };
        self.go_to(index, 0);
        Ok(())
    }

    /// The blank card of the role in focus, or else of the first role.
    fn blank_here(&self) -> Option<Card> {
        let role = self.cards.get(self.position()).map(Card::role);
        self.blanks
            .iter()
            .find(|blank| Some(blank.role()) == role)
            .or(self.blanks.first())
            .cloned()
    }

    fn remove(&mut self) -> Result<()> {
        let index = self.position();
        let Some(card) = self
            .cards
            .get(index)
            .filter(|card| !card.role().is_single())
        else {
            bail!("Go to a figure to remove it.")
        };
        let held = self
            .cards
            .iter()
            .filter(|other| other.role() == card.role())
            .count();
        let stand_in = self
            .blank_here()
            .filter(|_| held <= *card.role().count.start());
        self.removed
            .extend(self.cards.splice(index..=index, stand_in));
        self.go_to(index.min(self.cards.len() - 1), 0);
        Ok(())
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if let Focus::Card(_, editor) = &mut self.focus {
            editor.paste(text);
            self.review();
        }
    }

    pub(crate) fn press(&mut self, key: Key) -> Result<Option<Intent>> {
        let Some(command) = self.edit(key) else {
            return Ok(None);
        };
        match command {
            FormKey::Next => self.go_to(self.position() + 1, 0),
            FormKey::Previous => {
                self.go_to(self.position().min(self.cards.len()).saturating_sub(1), 0)
            }
            FormKey::Add => self
                .blank_here()
                .map_or(Ok(()), |blank| self.take_card(blank))?,
            FormKey::Remove => self.remove()?,
            FormKey::Restore => self
                .removed
                .pop()
                .map_or(Ok(()), |card| self.take_card(card))?,
            FormKey::Import => return Ok(Some(FormIntent::AskForFigures.into())),
            FormKey::Start => {
                return Ok(self
                    .sound_setup()
                    .map(|setup| GamesIntent::Begin(setup, self.origin.clone()).into()));
            }
            FormKey::Save => {
                return Ok(self
                    .sound_setup()
                    .map(|setup| FormIntent::AskWhereToSave(setup).into()));
            }
            FormKey::Help => return Ok(Some(help())),
            FormKey::Leave => return Ok(Some(GamesIntent::GoHome.into())),
        }
        Ok(None)
    }

    /// Returns the command that a key stands for, after doing any editing that it means.
    fn edit(&mut self, key: Key) -> Option<FormKey> {
        let (position, command) = (self.position(), command_for(key, KEYS));
        let exit = match &mut self.focus {
            Focus::Card(_, editor)
                if command.is_none() || (key == Key::Esc && editor.is_suggesting()) =>
            {
                editor.press(key)
            }
            Focus::Card(_, editor) => {
                let holds_a_value = editor.commit().is_some();
                self.review();
                return command.filter(|&command| {
                    holds_a_value
                        || matches!(command, FormKey::Leave | FormKey::Help | FormKey::Remove)
                });
            }
            Focus::Button(index) => match key {
                Key::Enter | Key::Char(' ') => return Some(BUTTONS[*index].1),
                Key::Down | Key::Tab => Some(Exit::Forward),
                Key::Up | Key::BackTab => Some(Exit::Back),
                _ => return command,
            },
        };
        self.review();
        match exit {
            Some(Exit::Forward) => self.go_to(position + 1, 0),
            Some(Exit::Back) if position > 0 => self.go_to(position - 1, usize::MAX),
            _ => {}
        }
        None
    }
}

fn help() -> Intent {
    let basics = [
        ("Enter Tab ↓", "next field"),
        ("↑", "field before"),
        ("← →", "change a choice"),
        ("a-z", "type; a few letters pick from a list"),
    ];
    let basics = basics
        .into_iter()
        .map(|(keys, does)| (keys.to_owned(), does.to_owned()));
    let terms = basics.chain(KEYS.iter().map(Binding::to_help)).collect();
    Intent::Read {
        title: "Set-up keys".into(),
        paragraphs: vec![Paragraph::Terms(terms)],
    }
}
