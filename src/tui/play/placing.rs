//! Pointing at a place on the table with the arrow keys.

use crate::{
    play::{Answer, Argument, Spot},
    refusal::Result,
    session::{Command, Position, Response, ResponseReader, Step},
    text::{args::Args, phrase},
    tui::{
        editor::Editor,
        intent::{Intent, PendingAction},
        keys::Key,
    },
};

const FINE_STEP: f64 = 0.25;

pub(super) struct Placing {
    pub title: String,
    /// Whether a step is a quarter of an inch, and not a whole one.
    pub fine: bool,
    pub typed: Editor,
    table: [f64; 2],
    cursor: [f64; 2],
    /// The verb that wants the place. Without one, the prompt does.
    pending: Option<PendingAction>,
}

impl Placing {
    pub(super) fn new(title: String, spot: Spot, pending: Option<PendingAction>) -> Self {
        let cursor = within(
            spot.table,
            spot.start.map(|at| (at / FINE_STEP).round() * FINE_STEP),
        );
        Self {
            title,
            fine: false,
            typed: Editor::default(),
            table: spot.table,
            cursor,
            pending,
        }
    }

    /// Where the cursor shows: at the typed position, once that is one.
    pub(super) fn at(&self) -> [f64; 2] {
        Args::read_all(self.typed.text(), Spot::read)
            .map_or(self.cursor, |at| within(self.table, at))
    }

    pub(super) fn in_words(&self) -> String {
        let [x, y] = self.at().map(phrase::measure);
        format!("{x}\" from the left edge, {y}\" from yours.")
    }

    pub(super) fn intent(&self, position: &Position) -> Result<Intent> {
        let response = match (&self.pending, self.typed.text()) {
            (Some(pending), "") => return Ok(pending.with(Argument::Spot(self.cursor))),
            (Some(pending), typed) => {
                return Ok(pending.with(Argument::Spot(Args::read_all(typed, Spot::read)?)));
            }
            (None, "") => Response::Answer(Answer::Spot(Some(self.cursor))),
            (None, typed) => ResponseReader::at(position).read(typed)?,
        };
        Ok(Command::Step(Step::Respond(response)).into())
    }

    pub(super) fn press(&mut self, key: Key) {
        let ([x, y], step) = (self.at(), if self.fine { FINE_STEP } else { 1.0 });
        let to = match key {
            Key::Left => [x - step, y],
            Key::Right => [x + step, y],
            Key::Down => [x, y - step],
            Key::Up => [x, y + step],
            Key::Tab => return self.fine = !self.fine,
            _ => {
                self.typed.press(key);
                return;
            }
        };
        (self.cursor, self.typed) = (within(self.table, to), Editor::default());
    }
}

fn within([width, depth]: [f64; 2], [x, y]: [f64; 2]) -> [f64; 2] {
    [x.clamp(0.0, width), y.clamp(0.0, depth)]
}
