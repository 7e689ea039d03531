//! The roster of a crowded game on a small screen.

use super::{Roster, whereabouts};
use crate::{
    games::vampire_field::FigureId,
    play::Seat,
    text::phrase,
    tui::{
        theme,
        widget::{self, Row, span},
    },
};

/// The columns of half a row, besides the name.
const FIXED_IN_BRIEF: usize = 20;

impl Roster<'_> {
    /// Two wizards to a row, so that the log keeps its room.
    pub(super) fn brief_rows(&self, width: usize) -> Vec<Row> {
        let name_width = self
            .name_width()
            .min((width / 2).saturating_sub(FIXED_IN_BRIEF));
        let heading = format!("   {}   Lv  W  H  XP", widget::fit("Figure", name_width));
        let seats: Vec<_> = self.seats().collect();
        let height = seats.len().div_ceil(2);
        let mut rows = Vec::new();
        for column in seats.chunks(height) {
            rows.push(widget::row(&heading, theme::FAINT));
            rows.extend(column.iter().map(|&seat| self.brief_row(seat, name_width)));
        }
        widget::columns(rows, height + 1, width / 2)
    }

    fn brief_row(&self, seat: Seat, name_width: usize) -> Row {
        let (id, wizard) = (FigureId::wizard(seat), &self.game.wizards[seat]);
        let mind = match wizard.mind {
            mind if mind == seat => "  ".into(),
            mind => format!("={}", self.letters.get(FigureId::wizard(mind))),
        };
        let health = match whereabouts(&wizard.figure) {
            gone if wizard.figure.out => gone.into(),
            _ => self.game.health_left(id, self.tables).to_string(),
        };
        let mut spans = self.lead(id, name_width);
        spans.extend([
            span(mind, theme::MAGIC.bold()),
            span(
                format!("{:>3}{:>+3}", self.game.level(seat), self.game.will(seat)),
                theme::PLAIN,
            ),
            span(format!("{health:>3}"), self.health_style(id)),
            span(format!("{:>4}", wizard.xp()), theme::PLAIN),
            span(
                if wizard.figure.inside { "in" } else { "" },
                theme::MAGIC.bold(),
            ),
        ]);
        spans.into()
    }

    /// Where apprentices have no rows of their own: those who are hurt, out or inside.
    pub(super) fn apprentices_of_note(&self, width: usize) -> Vec<Row> {
        let mut notes = Vec::new();
        for (id, figure) in self.game.figures().filter(|(id, _)| id.apprentice) {
            match whereabouts(figure) {
                "" if figure.damage == 0 => {}
                "" => notes.push(format!("{} {}", figure.name, self.health(id))),
                place => notes.push(format!("{} {} {place}", figure.name, self.health(id))),
            }
        }
        if notes.is_empty() {
            return Vec::new();
        }
        let indent = vec![span(" ", theme::PLAIN)];
        widget::hang(indent, 1, &phrase::commas(notes), width, theme::PLAIN)
    }
}
