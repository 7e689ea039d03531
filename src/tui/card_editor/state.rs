//! What each key does to the card.

use super::suggestions::Suggestions;
use crate::{
    play::form::{self, Card, FieldView, Input, RowEdit},
    refusal::{Refusal, Result},
    text::args::Args,
    tui::{editor::Editor, keys::Key},
};

/// The way that the focus left the card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Exit {
    Forward,
    Back,
    /// To the same column of another row.
    Above,
    Below,
}

pub(crate) struct CardEditor {
    pub(super) card: Card,
    pub(super) focus: usize,
    /// In a field of rows, the one that is selected in place of the line for new ones.
    pub(super) row: Option<usize>,
    pub(super) typed: Editor,
    /// Until a key is pressed the old value is selected, and typing replaces it.
    pub(super) untouched: bool,
    pub(super) suggestions: Suggestions,
    /// Something that the GM should check, shown until the next field is left.
    pub(super) query: Option<String>,
    /// Why what is typed is no value for this field.
    pub(super) refusal: Option<Refusal>,
    /// For a card that is a row of a table, the other cards' names.
    pub(super) table_names: Option<Vec<String>>,
}

impl CardEditor {
    pub(crate) fn new(card: Card, focus: usize) -> Self {
        let mut editor = Self {
            card,
            focus,
            row: None,
            typed: Editor::default(),
            untouched: true,
            suggestions: Suggestions::default(),
            query: None,
            refusal: None,
            table_names: None,
        };
        editor.enter(focus);
        editor
    }

    /// Makes it a row of a table, whose name is numbered if it is one of `taken`.
    pub(crate) fn in_table(self, taken: Vec<String>) -> Self {
        Self {
            table_names: Some(taken),
            ..self
        }
    }

    pub(crate) fn focus(&self) -> usize {
        self.focus
    }

    pub(super) fn field(&self) -> &FieldView {
        &self.card.fields()[self.focus]
    }

    pub(super) fn takes(&self, input: Input) -> bool {
        self.field().input == input
    }

    /// Whether this field is half typed, and so too early to find fault with.
    pub(crate) fn is_typing(&self, key: &str) -> bool {
        !self.untouched && self.field().key == key
    }

    pub(crate) fn is_suggesting(&self) -> bool {
        self.suggestions.is_open()
    }

    /// Whether Enter would finish an entry, rather than the field.
    pub(crate) fn is_mid_entry(&self) -> bool {
        self.is_suggesting() || (self.takes(Input::Rows) && !self.typed.is_empty())
    }

    /// The card, with what is being typed once that is a value.
    pub(crate) fn card(&self) -> Card {
        self.entered().unwrap_or_else(|_| self.card.clone())
    }

    fn entered(&self) -> Result<Card> {
        let mut card = self.card.clone();
        if !self.takes(Input::Rows) {
            card.enter(
                &self.field().key,
                self.typed.text().trim_end_matches([',', ' ']),
            )?;
        }
        Ok(card)
    }

    /// Takes in the field. `None` if it holds no value, which the editor then says.
    pub(crate) fn commit(&mut self) -> Option<&Card> {
        self.refusal = self.take_in().err();
        self.refusal.is_none().then_some(&self.card)
    }

    fn take_in(&mut self) -> Result {
        if self.takes(Input::Rows) {
            return if self.typed.is_empty() {
                Ok(())
            } else {
                self.take_entry()
            };
        }
        self.take_suggestion();
        if let Some(taken) = &self.table_names
            && self.field().key == "name"
            && !self.typed.is_empty()
        {
            self.typed = Editor::with(form::numbered_apart(self.typed.text().trim(), taken));
        }
        self.card = self.entered()?;
        Ok(())
    }

    fn enter(&mut self, focus: usize) {
        self.focus = focus.min(self.card.fields().len() - 1);
        let FieldView {
            key, shown, input, ..
        } = self.field();
        let typed = match input {
            Input::Rows => String::new(),
            Input::List if !shown.is_empty() => format!("{shown}, "),
            _ => shown.clone(),
        };
        self.suggestions = Suggestions::among(self.card.choices(key));
        (self.typed, self.untouched, self.row) = (Editor::with(typed), true, None);
    }

    /// What is typed, on either side of the point where suggestions stop applying: the entry after
    /// a list's last comma, or the name before a row's number.
    fn split(&self) -> (&str, &str) {
        let text = self.typed.text();
        text.split_at(match self.field().input {
            Input::List => text.rfind(',').map_or(0, |comma| comma + 1),
            Input::Rows => text
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
                .len(),
            _ => 0,
        })
    }

    fn suggest(&mut self) {
        let (before, after) = self.split();
        let fragment = match self.field().input {
            Input::Rows if self.row.is_some() => "",
            Input::Rows => before,
            _ => after,
        };
        let fragment = fragment.trim().to_owned();
        self.suggestions.fit(&fragment);
        if self.takes(Input::KnownName) {
            self.suggestions.or_as_typed(&fragment);
        }
        self.untouched = false;
    }

    fn take_suggestion(&mut self) {
        let Some((_, choice)) = self.suggestions.current() else {
            return;
        };
        self.typed = if self.takes(Input::List) {
            Editor::with(format!("{} {}, ", self.split().0, choice.words).trim_start())
        } else {
            Editor::with(&choice.name)
        };
        self.suggestions.close();
        if self.takes(Input::KnownName) {
            self.card = self.card();
            self.query = self.card.recognise();
        }
    }

    /// Makes a row of the suggestion or the words, or changes the selected row by them.
    fn take_entry(&mut self) -> Result {
        let (mut card, field) = (self.card.clone(), self.field());
        let words = Args::new(self.typed.text());
        match (self.suggestions.current(), self.row) {
            (Some((choice, _)), _) => {
                card.edit_rows(&field.key, RowEdit::Add(choice))?;
                let number = Args::new(self.split().1);
                if !number.is_empty() {
                    card.edit_rows(&field.key, RowEdit::Amend(field.rows.len(), number))?;
                }
            }
            (None, Some(row)) => card.edit_rows(&field.key, RowEdit::Amend(row, words))?,
            (None, None) => card.edit_rows(&field.key, RowEdit::Write(words))?,
        }
        let (was_browsing, place, row) =
            (self.typed.is_empty(), self.suggestions.place(), self.row);
        self.card = card;
        self.enter(self.focus);
        self.row = row;
        if was_browsing {
            self.suggestions.browse(place);
        }
        Ok(())
    }

    fn remove_row(&mut self, row: usize) {
        let key = self.field().key.clone();
        self.refusal = self.card.edit_rows(&key, RowEdit::Remove(row)).err();
        self.enter(self.focus);
        self.row = Some(row).filter(|&row| row < self.field().rows.len());
    }

    /// Returns whether the key has a meaning of its own in a field of rows.
    fn press_in_rows(&mut self, key: Key) -> bool {
        let (count, is_empty) = (self.field().rows.len(), self.typed.is_empty());
        let is_in_quotes = self.typed.text().matches('"').count() % 2 == 1;
        match (key, self.row) {
            (Key::Enter, _) if self.is_mid_entry() => self.refusal = self.take_entry().err(),
            (Key::Tab, _) if !is_empty => self.refusal = self.take_in().err(),
            (Key::Char(','), _) if !is_in_quotes => self.refusal = self.take_in().err(),
            _ if !is_empty || self.is_suggesting() => return false,
            (Key::Char(' '), None) => self.suggestions.browse(0),
            (Key::Up, None) if count > 0 => self.row = Some(count - 1),
            (Key::Up, Some(row)) if row > 0 => self.row = Some(row - 1),
            (Key::Down | Key::Enter, Some(row)) => self.row = (row + 1 < count).then_some(row + 1),
            (Key::Delete | Key::Backspace, Some(row)) => self.remove_row(row),
            _ => return false,
        }
        true
    }

    pub(crate) fn press(&mut self, key: Key) -> Option<Exit> {
        self.refusal = None;
        if self.takes(Input::Rows) && self.press_in_rows(key) {
            return None;
        }
        let in_table = self.table_names.is_some();
        let is_entry_suggested = self.is_suggesting() && self.takes(Input::List);
        match key {
            Key::Up | Key::Down if self.suggestions.has_several() => self.suggestions.scroll(key),
            Key::Esc => self.suggestions.close(),
            Key::Enter | Key::Tab | Key::Char(',') if is_entry_suggested => self.take_suggestion(),
            Key::Up if in_table => return self.leave_for(None, Exit::Above),
            Key::Down if in_table => return self.leave_for(None, Exit::Below),
            Key::Enter if in_table => return self.leave_for(self.next_typed(), Exit::Forward),
            Key::Right if in_table && self.untouched => _ = self.go_forward(),
            Key::Left if in_table && self.untouched => _ = self.go_back(),
            Key::Enter | Key::Tab | Key::Down => return self.go_forward(),
            Key::BackTab | Key::Up => return self.go_back(),
            Key::Left | Key::Right | Key::Char(' ') if self.field().input.is_fixed_word() => {
                self.cycle(key != Key::Left);
            }
            _ => self.type_key(key),
        }
        None
    }

    fn type_key(&mut self, key: Key) {
        if matches!(key, Key::Char(_) | Key::Backspace | Key::Delete) {
            self.drop_selection();
        }
        if self.typed.press(key) {
            self.suggest();
        }
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.drop_selection();
        self.typed.paste(text);
        self.suggest();
    }

    fn drop_selection(&mut self) {
        if self.untouched && !self.takes(Input::List) {
            self.typed = Editor::default();
        }
    }

    fn cycle(&mut self, forward: bool) {
        if let Some(choice) = self.suggestions.neighbour(self.typed.text(), forward) {
            self.typed = Editor::with(&choice.name);
        }
        self.untouched = true;
        self.suggestions.close();
    }

    /// The next field that is typed into, past those whose word is mostly right as it stands.
    fn next_typed(&self) -> Option<usize> {
        let fields = self.card.fields();
        (self.focus + 1..fields.len()).find(|&index| !fields[index].input.is_fixed_word())
    }

    fn go_forward(&mut self) -> Option<Exit> {
        let next = Some(self.focus + 1).filter(|&next| next < self.card.fields().len());
        self.leave_for(next, Exit::Forward)
    }

    fn go_back(&mut self) -> Option<Exit> {
        self.leave_for(self.focus.checked_sub(1), Exit::Back)
    }

    /// Goes to another field, or where there is none, out of the card.
    fn leave_for(&mut self, field: Option<usize>, exit: Exit) -> Option<Exit> {
        self.query = None;
        self.commit()?;
        self.enter(field.unwrap_or(self.focus));
        field.is_none().then_some(exit)
    }
}
