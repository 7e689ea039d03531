//! A card of settings, a card for each figure, and the buttons after them.

use anyhow::{Context, Result};

use super::{
    deck::Deck,
    keys::{self, BUTTONS, FormKey, KEYS},
};
use crate::{
    games::Setup,
    play::{
        EntryKind,
        form::{Card, Fault, Faults},
    },
    session::Origin,
    tui::{
        card_editor::{CardEditor, Exit},
        intent::{FormIntent, GamesIntent, Intent},
        keys::{Key, command_for},
    },
};

const LAST_FIELD: usize = usize::MAX;

pub(crate) struct SetupForm {
    pub(super) deck: Deck,
    origin: Origin,
    pub(super) tables_in_force: String,
    pub(super) focus: Focus,
    removed: Vec<Card>,
    faults: Faults,
    pub(super) warnings: Vec<String>,
    /// Blank fields are marked as faults only once the GM has tried to start.
    tried: bool,
}

pub(super) enum Focus {
    Card(usize, Box<CardEditor>),
    Button(usize),
}

impl SetupForm {
    pub(crate) fn new(setup: Setup, origin: Origin, tables_in_force: String) -> Self {
        let mut form = Self {
            deck: Deck::new(setup),
            origin,
            tables_in_force,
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
        self.deck.first == *setup
    }

    pub(crate) fn setup(&self) -> Setup {
        self.deck.setup()
    }

    /// The focused card's place, with the buttons counted after the cards.
    pub(super) fn position(&self) -> usize {
        match self.focus {
            Focus::Card(index, _) => index,
            Focus::Button(index) => self.deck.cards.len() + index,
        }
    }

    /// Focuses a card's field, or a button past the last card. A card with no fields is passed.
    fn go_to(&mut self, position: usize, field: usize) {
        self.focus = Focus::Button(0);
        self.review();
        let Some(card) = self.deck.cards.get(position) else {
            self.focus = Focus::Button((position - self.deck.cards.len()).min(BUTTONS.len() - 1));
            return;
        };
        if card.fields().is_empty() {
            return self.go_to(position + 1, 0);
        }
        let mut editor = CardEditor::new(card.clone(), field);
        if card.role().in_rows {
            editor = editor.in_table(self.deck.names_besides(position));
        }
        self.focus = Focus::Card(position, Box::new(editor));
    }

    /// Takes in what has been typed, and checks the whole set-up again.
    fn review(&mut self) {
        if let Focus::Card(index, editor) = &self.focus {
            self.deck.cards[*index] = editor.card();
        }
        self.deck.refresh();
        (self.faults, self.warnings) = Default::default();
        match self.setup().start() {
            Ok((_, log)) => {
                let warnings = log
                    .entries
                    .iter()
                    .filter(|entry| entry.kind == EntryKind::Warning);
                self.warnings = warnings.map(ToString::to_string).collect();
            }
            Err(Faults(faults)) => {
                let filled = self.deck.filled();
                for (place, fault) in faults {
                    self.faults
                        .0
                        .push((filled.get(place).copied().unwrap_or(0), fault));
                }
            }
        }
    }

    /// The faults of a card that it is not too early to show.
    pub(super) fn faults_of(&self, index: usize) -> Vec<&Fault> {
        let mut shown = Vec::new();
        for (_, fault) in self.faults.0.iter().filter(|(card, _)| *card == index) {
            let is_being_typed = match &self.focus {
                Focus::Card(card, editor) => *card == index && editor.is_typing(&fault.key),
                Focus::Button(_) => false,
            };
            let is_filled = !self.deck.cards[index].shown(&fault.key).is_empty();
            if !is_being_typed && (self.tried || is_filled) {
                shown.push(fault);
            }
        }
        shown
    }

    /// The set-up if it is sound; otherwise the focus goes to its first fault.
    fn sound_setup(&mut self) -> Option<Box<Setup>> {
        self.tried = true;
        let Some((index, fault)) = self.faults.0.first() else {
            return Some(Box::new(self.setup()));
        };
        let fields = self.deck.cards[*index].fields();
        let field = fields.iter().position(|field| field.key == fault.key);
        self.go_to(*index, field.unwrap_or(0));
        None
    }

    /// Puts in a card from elsewhere, and goes to it.
    pub(crate) fn take_card(&mut self, card: Card) -> Result<()> {
        let index = self.deck.put(card)?;
        self.go_to(index, 0);
        Ok(())
    }

    fn add_figure(&mut self) -> Result<()> {
        let blank = self.deck.blank_near(self.position());
        self.take_card(blank.context("This game has no more figures to add.")?)
    }

    fn remove_figure(&mut self) -> Result<()> {
        let (index, page) = (self.position(), self.deck.page_of(self.position()));
        let card = self
            .deck
            .remove(index)
            .context("Go to a figure to remove it.")?;
        if !self.deck.is_blank(&card) {
            self.removed.push(card);
        }
        let end = if page.len() > 1 {
            page.end - 1
        } else {
            self.deck.cards.len()
        };
        self.go_to(index.min(end - 1), 0);
        Ok(())
    }

    fn restore_figure(&mut self) -> Result<()> {
        let card = self.removed.last().context("No figure has been removed.")?;
        self.take_card(card.clone())?;
        self.removed.pop();
        Ok(())
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if let Focus::Card(_, editor) = &mut self.focus {
            editor.paste(text);
            self.review();
        }
    }

    pub(crate) fn press(&mut self, key: Key) -> Result<Option<Intent>> {
        let command = match self.focus {
            Focus::Card(..) => self.press_on_card(key),
            Focus::Button(index) => self.press_on_button(key, index)?,
        };
        command.map_or(Ok(None), |command| self.obey(command))
    }

    fn obey(&mut self, command: FormKey) -> Result<Option<Intent>> {
        let page = self.deck.page_of(self.position());
        match command {
            FormKey::Next => self.go_to(page.end, 0),
            FormKey::Previous => self.go_to(self.deck.page_of(page.start.max(1) - 1).start, 0),
            FormKey::Add => self.add_figure()?,
            FormKey::Remove => self.remove_figure()?,
            FormKey::Restore => self.restore_figure()?,
            FormKey::Import => return Ok(Some(FormIntent::AskForFigures.into())),
            FormKey::Start => {
                let Some(setup) = self.sound_setup() else {
                    return Ok(None);
                };
                return Ok(Some(GamesIntent::Begin(setup, self.origin.clone()).into()));
            }
            FormKey::Save => {
                let Some(setup) = self.sound_setup() else {
                    return Ok(None);
                };
                return Ok(Some(FormIntent::AskWhereToSave(setup).into()));
            }
            FormKey::Help => return Ok(Some(keys::help())),
            FormKey::Leave => return Ok(Some(GamesIntent::GoHome.into())),
        }
        Ok(None)
    }

    /// Only Enter presses a button, so that typing on past the last field can't start the game.
    fn press_on_button(&mut self, key: Key, button: usize) -> Result<Option<FormKey>> {
        match key {
            Key::Enter => return Ok(Some(BUTTONS[button].1)),
            Key::Down | Key::Tab => self.move_on(Exit::Forward, 0),
            Key::Up | Key::BackTab => self.move_on(Exit::Back, 0),
            Key::Char(letter) if letter.is_alphanumeric() => {
                self.add_figure()?;
                self.press_on_card(key);
            }
            _ => return Ok(command_for(key, KEYS)),
        }
        Ok(None)
    }

    /// Returns the command that a key stands for, after doing any editing that it means.
    fn press_on_card(&mut self, key: Key) -> Option<FormKey> {
        let Focus::Card(_, editor) = &mut self.focus else {
            return None;
        };
        let closes_suggestions = key == Key::Esc && editor.is_suggesting();
        if let Some(command) = command_for(key, KEYS).filter(|_| !closes_suggestions) {
            let holds_a_value = editor.commit().is_some();
            self.review();
            let needs_none = matches!(command, FormKey::Leave | FormKey::Help | FormKey::Remove);
            return (holds_a_value || needs_none).then_some(command);
        }
        let card = editor.card();
        if key == Key::Enter && card.role().in_rows && self.deck.is_blank(&card) {
            return Some(FormKey::Next);
        }
        let (exit, column) = (editor.press(key), editor.focus());
        self.review();
        self.move_on(exit?, column);
        None
    }

    fn move_on(&mut self, exit: Exit, column: usize) {
        let position = self.position();
        let page = self.deck.page_of(position);
        match exit {
            Exit::Below if position + 1 < page.end => self.go_to(position + 1, column),
            Exit::Above if position > page.start => self.go_to(position - 1, column),
            Exit::Forward | Exit::Below => {
                if position + 1 == page.end {
                    self.grow_table(position);
                }
                self.go_to(position + 1, 0);
            }
            Exit::Back | Exit::Above if position > 0 => self.go_to(position - 1, LAST_FIELD),
            Exit::Back | Exit::Above => {}
        }
    }

    /// Opens a blank row under a table's last, if that is filled in and there is room.
    fn grow_table(&mut self, last: usize) {
        if let Some(card) = self.deck.cards.get(last)
            && card.role().in_rows
            && !self.deck.is_blank(card)
            && self.deck.has_room_for(card.role())
            && let Some(blank) = self.deck.blank_of(card.role()).cloned()
        {
            self.deck.cards.insert(last + 1, blank);
        }
    }
}
