//! Editing one card, a field at a time, with suggestions for what is being typed.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use crate::{
    play::{
        Choice,
        form::{Card, Fault, FieldView, Input},
    },
    refusal::Refusal,
    text::matching,
    tui::{
        editor::Editor,
        keys::{Hint, Key, hint},
        theme,
        widget::{
            Row, length, {self},
        },
    },
};

const MOST_SUGGESTIONS: usize = 5;

/// The way that the focus left the card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Exit {
    Forward,
    Back,
}

pub(crate) struct CardEditor {
    card: Card,
    focus: usize,
    typed: Editor,
    /// Until a key is pressed the old value is selected, and typing replaces it.
    untouched: bool,
    choices: Vec<Choice>,
    suggestions: Vec<Choice>,
    suggestion: usize,
    /// Something that the GM should check, shown until the next field is left.
    query: Option<String>,
    /// Why what is typed is no value for this field.
    refusal: Option<Refusal>,
}

impl CardEditor {
    pub(crate) fn new(card: Card, focus: usize) -> Self {
        let mut editor = Self {
            card,
            focus,
            typed: Editor::default(),
            untouched: true,
            choices: Vec::new(),
            suggestions: Vec::new(),
            suggestion: 0,
            query: None,
            refusal: None,
        };
        editor.enter(focus);
        editor
    }

    fn field(&self) -> &FieldView {
        &self.card.fields()[self.focus]
    }

    fn is_list(&self) -> bool {
        matches!(self.field().input, Input::List)
    }

    fn entered(&self) -> Result<Card, Refusal> {
        let mut card = self.card.clone();
        card.enter(
            &self.field().key,
            self.typed.text().trim_end_matches([',', ' ']),
        )?;
        Ok(card)
    }

    /// The card, with what is being typed once that is a value.
    pub(crate) fn card(&self) -> Card {
        self.entered().unwrap_or_else(|_| self.card.clone())
    }

    /// Takes in the field. `None` if it holds no value, which the editor then says.
    pub(crate) fn commit(&mut self) -> Option<&Card> {
        self.settle();
        match self.entered() {
            Ok(card) => self.card = card,
            Err(refusal) => self.refusal = Some(refusal),
        }
        self.refusal.is_none().then_some(&self.card)
    }

    fn enter(&mut self, focus: usize) {
        self.focus = focus.min(self.card.fields().len() - 1);
        let value = &self.field().shown;
        self.typed = Editor::with(if self.is_list() && !value.is_empty() {
            format!("{value}, ")
        } else {
            value.clone()
        });
        self.choices = self.card.choices(&self.field().key);
        self.choices.retain(|choice| choice.offered);
        self.untouched = true;
        self.suggestions.clear();
    }

    /// What is settled of a list, and the entry being typed.
    fn split(&self) -> (&str, &str) {
        let text = self.typed.text();
        text.split_at(
            text.rfind(',')
                .filter(|_| self.is_list())
                .map_or(0, |comma| comma + 1),
        )
    }

    fn suggest(&mut self) {
        let fragment = self.split().1.trim();
        let fitting = if fragment.contains(char::is_alphabetic) {
            matching::filter(fragment, &self.choices)
        } else {
            Vec::new()
        };
        let mut suggestions: Vec<_> = fitting
            .into_iter()
            .take(MOST_SUGGESTIONS)
            .map(|index| self.choices[index].clone())
            .collect();
        if matches!(self.field().input, Input::KnownName)
            && !suggestions.is_empty()
            && matching::exact(fragment, &suggestions).is_none()
        {
            suggestions.push(Choice::new(fragment).note("as typed"));
        }
        (self.suggestions, self.suggestion, self.untouched) = (suggestions, 0, false);
    }

    /// Whether this field is half typed, and so too early to find fault with.
    pub(crate) fn is_typing(&self, key: &str) -> bool {
        !self.untouched && self.field().key == key
    }

    pub(crate) fn is_suggesting(&self) -> bool {
        !self.suggestions.is_empty()
    }

    /// Takes the highlighted suggestion, if there is one.
    fn settle(&mut self) {
        let Some(choice) = std::mem::take(&mut self.suggestions)
            .into_iter()
            .nth(self.suggestion)
        else {
            return;
        };
        self.typed = Editor::with(if self.is_list() {
            format!("{} {}, ", self.split().0, choice.words)
                .trim_start()
                .to_owned()
        } else {
            choice.name
        });
        if matches!(self.field().input, Input::KnownName) {
            self.card = self.card();
            self.query = self.card.recognise();
        }
    }

    fn cycle(&mut self, forward: bool) {
        let (count, now) = (
            self.choices.len(),
            matching::exact(self.typed.text(), &self.choices).unwrap_or(0),
        );
        self.typed =
            Editor::with(&self.choices[(now + if forward { 1 } else { count - 1 }) % count].name);
        self.untouched = true;
        self.suggestions.clear();
    }

    pub(crate) fn press(&mut self, key: Key) -> Option<Exit> {
        self.refusal = None;
        let (suggesting, is_word) = (
            self.is_suggesting(),
            matches!(self.field().input, Input::Word | Input::Flag),
        );
        match key {
            Key::Up | Key::Down if self.suggestions.len() > 1 => {
                self.suggestion = key.scrolled(self.suggestion, self.suggestions.len())?
            }
            Key::Esc => self.suggestions.clear(),
            Key::Enter | Key::Tab | Key::Char(',') if suggesting && self.is_list() => self.settle(),
            Key::Enter | Key::Tab | Key::Down => return self.leave(Exit::Forward),
            Key::BackTab | Key::Up => return self.leave(Exit::Back),
            Key::Left | Key::Right | Key::Char(' ') if is_word => self.cycle(key != Key::Left),
            _ => {
                if self.untouched
                    && !self.is_list()
                    && matches!(key, Key::Char(_) | Key::Backspace | Key::Delete)
                {
                    self.typed = Editor::default();
                }
                if self.typed.press(key) {
                    self.suggest();
                }
            }
        }
        None
    }

    fn leave(&mut self, exit: Exit) -> Option<Exit> {
        self.query = None;
        self.commit()?;
        let next = if exit == Exit::Forward {
            Some(self.focus + 1).filter(|&next| next < self.card.fields().len())
        } else {
            self.focus.checked_sub(1)
        };
        self.enter(next.unwrap_or(self.focus));
        next.is_none().then_some(exit)
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if self.untouched && !self.is_list() {
            self.typed = Editor::default();
        }
        self.typed.paste(text);
        self.suggest();
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        match self.field().input {
            _ if self.is_suggesting() => {
                let another = (self.suggestions.len() > 1).then(|| hint("↑↓", "another"));
                [hint(Key::Enter, "take the suggestion")]
                    .into_iter()
                    .chain(another)
                    .collect()
            }
            Input::Word | Input::Flag => vec![hint("←→", "change"), hint("↑↓", "field")],
            _ => vec![hint("↑↓", "field")],
        }
    }

    fn value_row(&self, width: usize) -> Row {
        match self.field().input {
            Input::Word | Input::Flag if self.untouched => Row::from(vec![
                widget::span("‹ ", theme::ACCENT),
                widget::span(self.typed.text(), theme::SELECTED),
                widget::span(" ›", theme::ACCENT),
            ]),
            _ if self.untouched && !self.is_list() && !self.typed.is_empty() => {
                widget::row(widget::cut(self.typed.text(), width), theme::SELECTED)
            }
            _ => self.typed.line(width),
        }
    }

    /// The fields, with the focused one's help or fault on the last rows.
    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect, faults: &[&Fault]) {
        let width = usize::from(area.width);
        let fault_of = |field: &FieldView| faults.iter().find(|fault| fault.key == field.key);
        let help = match (
            fault_of(self.field()).or(faults.first().filter(|_| self.untouched)),
            &self.query,
        ) {
            _ if let Some(refusal) = &self.refusal => {
                widget::complaint_rows(Some(&refusal.to_string()), width)
            }
            (Some(fault), _) => widget::complaint_rows(Some(&fault.refusal.to_string()), width),
            (None, Some(query)) => widget::wrap(query, width, theme::STRONG),
            (None, None) => widget::wrap(&self.field().help, width, theme::FAINT),
        };
        let [list, foot] = area.layout(&Layout::vertical([
            Fill(1),
            length(help.len().min(usize::from(area.height) / 2)),
        ]));
        widget::put(buffer, foot, help);

        let label_width = widget::widest(self.card.fields().iter().map(|field| &field.label)) + 2;
        let value_width = width.saturating_sub(label_width + 2);
        let mut rows = Vec::new();
        for (index, field) in self.card.fields().iter().enumerate() {
            let focused = index == self.focus;
            let mut row = if focused {
                self.value_row(value_width)
            } else {
                widget::row(widget::cut(&field.shown, value_width), theme::PLAIN)
            };
            let (mark, style) = match fault_of(field) {
                _ if focused => (theme::POINTER, theme::KEY),
                Some(_) => ("✗", theme::BAD),
                None => (" ", theme::FAINT),
            };
            row.spans.insert(
                0,
                widget::span(
                    format!("{mark} {}", widget::fit(&field.label, label_width)),
                    style,
                ),
            );
            rows.push(row);
            for (place, choice) in self.suggestions.iter().enumerate().filter(|_| focused) {
                let mut row = widget::item(
                    place == self.suggestion,
                    &choice.name,
                    widget::widest(&self.suggestions),
                    &choice.note,
                    value_width,
                );
                row.spans
                    .insert(0, widget::span(" ".repeat(label_width + 1), theme::PLAIN));
                rows.push(row);
            }
        }
        let window = widget::window(
            rows.len(),
            self.focus + self.suggestions.len() / 2,
            list.height.into(),
        );
        widget::put(buffer, list, rows.drain(window));
    }
}
