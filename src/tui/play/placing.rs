//! Putting a figure or the disc on the map with the arrow keys.

use super::{Mode, Play};
use crate::{
    games::{
        Game,
        vampire_field::{Point, Table},
    },
    text::{args::Args, matching},
    tui::{editor::Editor, keys::Key},
};

pub(crate) struct Placing {
    pub name: String,
    /// What comes before the two numbers in the command.
    stem: String,
    table: Table,
    cursor: Point,
    /// Whether a step is a quarter of an inch, and not a whole one.
    pub fine: bool,
    pub typed: Editor,
}

impl Play {
    /// `argument` names what `place` is to place; without it, the prompt's own subject is placed.
    pub(crate) fn start_placing(&mut self, argument: Option<&str>) {
        let Game::VampireField(field) = self.session.game() else {
            return;
        };
        let name = argument
            .map(|argument| Args::new(argument).text())
            .or(self.prompt.subject.as_deref().map(str::to_owned))
            .unwrap_or_default();
        let figure = field
            .figures()
            .find(|(_, figure)| matching::same(&figure.name, &name));
        let known = figure
            .map_or(field.disc, |(_, figure)| figure.at)
            .unwrap_or(field.table.centre());
        let cursor = field
            .table
            .nearest([known.x, known.y].map(|at| (at * 4.0).round() / 4.0).into());
        let stem = argument
            .map(|argument| format!("place {argument} "))
            .unwrap_or_default();
        self.mode = Mode::Placing(Placing {
            name,
            stem,
            table: field.table,
            cursor,
            fine: false,
            typed: Editor::default(),
        });
        self.big = false;
    }
}

impl Placing {
    /// Where the cursor shows: at the typed position, once that is one.
    pub(crate) fn at(&self) -> Point {
        match Args::new(self.typed.text()).numbers("").as_deref() {
            Ok(&[x, y]) => self.table.nearest(Point { x, y }),
            _ => self.cursor,
        }
    }

    pub(crate) fn command(&self) -> String {
        match self.typed.text() {
            "" => format!("{}{} {}", self.stem, self.cursor.x, self.cursor.y),
            typed => format!("{}{typed}", self.stem),
        }
    }

    pub(crate) fn press(&mut self, key: Key) {
        let (x, y) = match key {
            Key::Left => (-1.0, 0.0),
            Key::Right => (1.0, 0.0),
            Key::Down => (0.0, -1.0),
            Key::Up => (0.0, 1.0),
            Key::Tab => return self.fine = !self.fine,
            _ => {
                self.typed.press(key);
                return;
            }
        };
        let (from, step) = (self.at(), if self.fine { 0.25 } else { 1.0 });
        self.cursor = self.table.nearest(Point {
            x: from.x + x * step,
            y: from.y + y * step,
        });
        self.typed = Editor::default();
    }
}
