//! One figure's set-up form, in the middle of a game.

use anyhow::Result;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::popup::{Popup, Reaction, TRIM};
use crate::{
    play::{Argument, form::Form},
    tui::{
        form_editor::{Exit, FormEditor},
        intent::PendingAction,
        keys::{Hint, Key, hint},
        widget,
        widget::length,
    },
};

pub(crate) struct SheetForm {
    title: String,
    editor: FormEditor,
    before: Form,
    pending: PendingAction,
}

impl SheetForm {
    /// A form with no name yet adds a figure; any other corrects one.
    pub(crate) fn new(title: String, form: Form, pending: PendingAction) -> Self {
        Self {
            title,
            editor: FormEditor::new(form.clone(), 0),
            before: form,
            pending,
        }
    }

    fn is_adding(&self) -> bool {
        self.before.name().is_empty()
    }

    fn apply(&mut self) -> Reaction {
        match self.editor.commit() {
            None => Reaction::Stay,
            Some(form) if *form == self.before && !self.before.name().is_empty() => Reaction::Close,
            Some(form) => Reaction::Act(self.pending.with(Argument::Form(form.clone()))),
        }
    }
}

impl Popup for SheetForm {
    fn press(&mut self, key: Key) -> Result<Reaction> {
        Ok(match key {
            Key::Esc if !self.editor.is_suggesting() => Reaction::Close,
            Key::Ctrl('g' | 's') => self.apply(),
            // Most corrections change one value, so there Enter applies the form.
            Key::Enter if !self.is_adding() && !self.editor.is_mid_entry() => self.apply(),
            _ => match self.editor.press(key) {
                Some(Exit::Forward) if key == Key::Enter => self.apply(),
                _ => Reaction::Stay,
            },
        })
    }

    fn paste(&mut self, text: &str) -> Result<Reaction> {
        self.editor.paste(text);
        Ok(Reaction::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let (width, adding) = (usize::from(area.width).min(72), self.is_adding());
        let complaint = widget::complaint_rows(complaint, width.saturating_sub(TRIM));
        let frame = widget::middle(area, width, self.editor.height() + complaint.len() + 2);
        let inside = widget::focus_pane(buffer, frame, &self.title);
        let [fields, foot] = inside.layout(&Layout::vertical([Fill(1), length(complaint.len())]));
        self.editor.draw(buffer, frame, fields, &[]);
        widget::put(buffer, foot, complaint);
        let mut hints = self
            .editor
            .hints(if adding { "next field" } else { "apply" });
        if adding {
            hints.insert(0, hint(Key::Ctrl('g'), "add"));
        }
        hints.push(hint(Key::Esc, "cancel"));
        hints
    }
}
