//! The set-up form: a card of settings, a card for each figure, and the buttons after them.

mod card_editor;
mod draw;

use anyhow::{Result, ensure};

pub(crate) use self::card_editor::{CardEditor, Exit};
use super::{
    app::App,
    dialog::{Paragraph, Reader},
    keys::{Binding, Key, bind, command_for},
};
use crate::{
    games::Setup,
    play::{
        EntryKind,
        form::{Card, Faults},
    },
    session::Origin,
    tables::GameKind,
    text::matching,
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Command {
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

const KEYS: &[Binding<Command>] = &[
    bind(
        &[Key::PageDown],
        "next figure",
        "go to the next figure",
        Command::Next,
    ),
    bind(
        &[Key::PageUp],
        "",
        "go to the figure before",
        Command::Previous,
    ),
    bind(
        &[Key::Ctrl('g')],
        "start the game",
        "start the game",
        Command::Start,
    ),
    bind(&[Key::Ctrl('n')], "add", "add a figure", Command::Add),
    bind(
        &[Key::Ctrl('x')],
        "remove",
        "remove this figure",
        Command::Remove,
    ),
    bind(
        &[Key::Ctrl('z')],
        "",
        "bring back the figure last removed",
        Command::Restore,
    ),
    bind(
        &[Key::Ctrl('o')],
        "from a file",
        "fill in from a warband, roster, set-up or session",
        Command::Import,
    ),
    bind(
        &[Key::Ctrl('s')],
        "save set-up",
        "save this set-up, to use again",
        Command::Save,
    ),
    bind(&[Key::F1], "help", "this help", Command::Help),
    bind(
        &[Key::Esc],
        "back",
        "back to the home screen; the form is kept",
        Command::Leave,
    ),
];

const BUTTONS: [(&str, Command); 4] = [
    ("Start the game", Command::Start),
    ("Add a figure", Command::Add),
    ("Fill from a file", Command::Import),
    ("Save the set-up", Command::Save),
];

pub(crate) struct SetupForm {
    pub kind: GameKind,
    pub origin: Origin,
    tables_in_force: String,
    cards: Vec<Card>,
    focus: Focus,
    removed: Vec<Card>,
    faults: Faults,
    warnings: Vec<String>,
    /// Blank fields are marked as faults only once the GM has tried to start.
    tried: bool,
}

enum Focus {
    Card(usize, Box<CardEditor>),
    Button(usize),
}

impl SetupForm {
    pub(crate) fn new(
        kind: GameKind,
        cards: Vec<Card>,
        origin: Origin,
        tables_in_force: String,
    ) -> Self {
        let (faults, warnings, removed) = Default::default();
        let mut form = Self {
            kind,
            origin,
            tables_in_force,
            cards,
            focus: Focus::Button(0),
            removed,
            faults,
            warnings,
            tried: false,
        };
        form.go_to(0, 0);
        form
    }

    fn position(&self) -> usize {
        match self.focus {
            Focus::Card(index, _) => index,
            Focus::Button(index) => self.cards.len() + index,
        }
    }

    /// Focuses a card's field, or a button past the last card.
    fn go_to(&mut self, position: usize, field: usize) {
        self.focus = match self.cards.get(position) {
            Some(card) => Focus::Card(
                position,
                Box::new(CardEditor::new(card.clone(), field, &self.origin.tables)),
            ),
            None => Focus::Button((position - self.cards.len()).min(BUTTONS.len() - 1)),
        };
        self.review();
    }

    /// Takes in what has been typed, and checks the whole set-up again.
    fn review(&mut self) {
        if let Focus::Card(index, editor) = &self.focus {
            self.cards[*index] = editor.card();
        }
        (self.faults, self.warnings) = match self
            .setup()
            .and_then(|setup| self.placed(setup.start(&self.origin.tables)))
        {
            Ok((_, log)) => {
                let warnings = log
                    .entries
                    .iter()
                    .filter(|entry| entry.kind == EntryKind::Warning);
                (
                    Faults::default(),
                    warnings.map(ToString::to_string).collect(),
                )
            }
            Err(faults) => (faults, Vec::new()),
        };
    }

    /// The cards that count: all but the blank ones that the game can do without.
    fn filled(&self) -> Vec<usize> {
        let blank = self.kind.blank_card(&self.origin.tables);
        let mut filled: Vec<_> = (0..self.cards.len()).collect();
        while filled.len() > 1 + self.kind.about().figures.start()
            && let Some(spare) = filled
                .iter()
                .rposition(|&index| self.cards[index].values == blank.values)
        {
            filled.remove(spare);
        }
        filled
    }

    /// Numbers faults by the form's cards, blank ones included.
    fn placed<T>(&self, checked: Result<T, Faults>) -> Result<T, Faults> {
        let filled = self.filled();
        checked.map_err(|faults| {
            Faults(
                faults
                    .0
                    .into_iter()
                    .map(|(index, fault)| (filled[index], fault))
                    .collect(),
            )
        })
    }

    fn setup(&self) -> Result<Setup, Faults> {
        let cards: Vec<_> = self
            .filled()
            .into_iter()
            .map(|index| self.cards[index].clone())
            .collect();
        self.placed(Setup::from_cards(self.kind, &cards, &self.origin.tables))
    }

    /// The set-up if it is sound; otherwise the focus goes to its first fault.
    fn sound_setup(&mut self) -> Option<Setup> {
        self.tried = true;
        let Some((index, fault)) = self.faults.0.first() else {
            return self.setup().ok();
        };
        let field = self.cards[*index]
            .role
            .fields
            .iter()
            .position(|field| field.key == fault.key);
        self.go_to(*index, field.unwrap_or(0));
        None
    }

    /// Puts in a card from elsewhere: over the settings, the leader, a namesake or a blank, or else at the end.
    pub(crate) fn take_card(&mut self, mut card: Card) -> Result<()> {
        let blank = self.kind.blank_card(&self.origin.tables);
        let is_figure = card.role.noun == blank.role.noun;
        for (value, usual) in card
            .values
            .iter_mut()
            .zip(&blank.values)
            .filter(|(value, _)| is_figure && value.is_empty())
        {
            value.clone_from(usual);
        }
        let place = |fits: &dyn Fn(&Card) -> bool| {
            self.cards
                .iter()
                .position(|own| own.role.noun == card.role.noun && fits(own))
        };
        let namesake = place(&|own| {
            !is_figure || (!card.name().is_empty() && matching::same(own.name(), card.name()))
        });
        let index = namesake
            .or_else(|| place(&|own| own.values == blank.values && card.values != blank.values))
            .unwrap_or(self.cards.len());
        let most = *self.kind.about().figures.end();
        ensure!(index <= most, "This game has room for {most} figures.");
        self.cards
            .splice(index..(index + 1).min(self.cards.len()), [card]);
        self.go_to(index, 0);
        Ok(())
    }

    fn remove(&mut self) -> Result<()> {
        let (index, blank) = (self.position(), self.kind.blank_card(&self.origin.tables));
        ensure!(
            self.cards
                .get(index)
                .is_some_and(|card| card.role.noun == blank.role.noun),
            "Go to a {} to remove it.",
            blank.role.noun
        );
        self.removed.push(self.cards.remove(index));
        if self.cards.len() <= *self.kind.about().figures.start() {
            self.cards.push(blank);
        }
        self.go_to(index.min(self.cards.len() - 1), 0);
        Ok(())
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if let Focus::Card(_, editor) = &mut self.focus {
            editor.paste(text);
            self.review();
        }
    }

    /// Returns the command that a key stands for, after doing any editing that it means.
    fn press(&mut self, key: Key) -> Option<Command> {
        let (position, command) = (self.position(), command_for(key, KEYS));
        let exit = match &mut self.focus {
            Focus::Card(_, editor)
                if command.is_none() || (key == Key::Esc && editor.is_suggesting()) =>
            {
                editor.press(key, &self.origin.tables)
            }
            Focus::Card(_, editor) => {
                editor.settle(&self.origin.tables);
                self.review();
                return command;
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

impl App {
    pub(super) fn press_in_form(&mut self, key: Key) -> Result<()> {
        let form = self.form()?;
        let Some(command) = form.press(key) else {
            return Ok(());
        };
        match command {
            Command::Next => form.go_to(form.position() + 1, 0),
            Command::Previous => {
                form.go_to(form.position().min(form.cards.len()).saturating_sub(1), 0)
            }
            Command::Add => form.take_card(form.kind.blank_card(&form.origin.tables))?,
            Command::Remove => form.remove()?,
            Command::Restore => form
                .removed
                .pop()
                .map_or(Ok(()), |card| form.take_card(card))?,
            Command::Import => self.ask_for_figures(),
            Command::Start => {
                if let Some(setup) = form.sound_setup() {
                    let origin = form.origin.clone();
                    self.begin(&setup, origin)?;
                }
            }
            Command::Save => {
                if let Some(setup) = form.sound_setup() {
                    self.ask_to_save_setup(setup);
                }
            }
            Command::Help => {
                let basics = [
                    ("Enter Tab ↓", "next field"),
                    ("↑", "field before"),
                    ("← →", "change a choice"),
                    ("a-z", "type; a few letters pick from a list"),
                ];
                let basics = basics
                    .into_iter()
                    .map(|(keys, does)| (keys.to_owned(), does.to_owned()));
                self.open(Reader::new(
                    "Set-up keys",
                    vec![Paragraph::Terms(
                        basics.chain(KEYS.iter().map(Binding::to_help)).collect(),
                    )],
                ));
            }
            Command::Leave => self.go_home(),
        }
        Ok(())
    }
}
