//! One figure's set-up form, in the middle of a game.

use anyhow::Result;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Popup, TRIM, Turn, complaint_rows};
use crate::{
    play::form::Card,
    tables::Tables,
    tui::{
        app::App,
        form::{CardEditor, Exit},
        keys::{Hint, Key, hint},
        widget,
    },
};

pub(crate) struct SheetForm {
    editor: CardEditor,
    before: Card,
}

impl SheetForm {
    /// A card with no name yet adds a figure; any other corrects one.
    pub(crate) fn new(card: Card, tables: &Tables) -> Self {
        Self {
            editor: CardEditor::new(card.clone(), 0, tables),
            before: card,
        }
    }

    fn apply(&self, app: &mut App) -> Result<Turn> {
        let card = self.editor.card();
        if self.before.name().is_empty() {
            app.send(&card.add_command(&self.before))?;
        } else if let Some(command) = card.set_command(&self.before) {
            app.send(&command)?;
            app.play()?.tell(
                "Corrected from now on. Earlier rolls stand; l rewinds to replay one.".into(),
            );
        }
        Ok(Turn::Close)
    }
}

impl Popup for SheetForm {
    fn press(&mut self, key: Key, app: &mut App) -> Result<Turn> {
        let tables = app.play()?.session.tables();
        match key {
            Key::Esc if !self.editor.is_suggesting() => Ok(Turn::Close),
            Key::Ctrl('g' | 's') => {
                self.editor.settle(tables);
                self.apply(app)
            }
            // Most corrections change one value, so there Enter applies the form instead of moving on.
            Key::Enter if !self.before.name().is_empty() && !self.editor.is_suggesting() => {
                self.apply(app)
            }
            _ => match self.editor.press(key, tables) {
                Some(Exit::Forward) if key == Key::Enter => self.apply(app),
                _ => Ok(Turn::Stay),
            },
        }
    }

    fn paste(&mut self, text: &str, _: &mut App) -> Result<Turn> {
        self.editor.paste(text);
        Ok(Turn::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let (width, adding) = (
            usize::from(area.width).min(72),
            self.before.name().is_empty(),
        );
        let complaint = complaint_rows(complaint, width.saturating_sub(TRIM));
        let title = if adding {
            format!("A late {}", self.before.role.noun)
        } else {
            format!("Correct {}", self.before.name())
        };
        let frame = widget::centred(
            area,
            width,
            self.before.values.len().max(7) + complaint.len() + 4,
        );
        let inside = widget::focus_pane(buffer, frame, &title);
        let (fields, foot) = widget::split_bottom(inside, complaint.len());
        self.editor.draw(buffer, fields, &[]);
        widget::put(buffer, foot, complaint);
        let mut hints = self.editor.hints();
        if !self.editor.is_suggesting() {
            hints.insert(
                0,
                if adding {
                    hint(Key::Ctrl('g'), "add")
                } else {
                    hint(Key::Enter, "apply")
                },
            );
        }
        hints.push(hint(Key::Esc, "cancel"));
        hints
    }
}
