//! The roster of a crowded game on a small screen.

use super::{
    Roster, Spellcaster, health, health_style, is_hurt, is_wizard, mind, or_blank, whereabouts,
};
use crate::{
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
        let height = self.wizards.len().div_ceil(2);
        let mut rows = Vec::new();
        for column in self.wizards.chunks(height) {
            rows.push(widget::row(&heading, theme::FAINT));
            rows.extend(column.iter().map(|&own| self.brief_row(own, name_width)));
        }
        widget::columns(rows, height + 1, width / 2)
    }

    fn brief_row(&self, own: Spellcaster, name_width: usize) -> Row {
        let (figure, caster) = own;
        let mind = match mind(figure) {
            Some((seat, _)) => format!("={}", or_blank(self.wizards[seat].1.letter)),
            None => "  ".into(),
        };
        let health = match (whereabouts(figure), figure.health) {
            (_, Some(health)) if !figure.is_out => health.left.to_string(),
            (gone, _) => gone.into(),
        };
        let will = figure.stats.last().map_or("", |will| &will.value);
        let mut spans = self.lead(own, name_width);
        spans.extend([
            span(mind, theme::MAGIC.bold()),
            span(
                format!("{:>3}{will:>3}", or_blank(caster.level)),
                theme::PLAIN,
            ),
            span(format!("{health:>3}"), health_style(figure)),
            span(format!("{:>4}", or_blank(caster.experience)), theme::PLAIN),
            span(
                if figure.is_out {
                    ""
                } else {
                    whereabouts(figure)
                },
                theme::MAGIC.bold(),
            ),
        ]);
        spans.into()
    }

    /// Where apprentices have no rows of their own: those who are hurt, out or inside.
    pub(super) fn apprentices_of_note(&self, width: usize) -> Vec<Row> {
        let mut notes = Vec::new();
        for (figure, _) in self.casters.iter().filter(|own| !is_wizard(own)) {
            match whereabouts(figure) {
                "" if !is_hurt(figure) => {}
                "" => notes.push(format!("{} {}", figure.name, health(figure))),
                place => notes.push(format!("{} {} {place}", figure.name, health(figure))),
            }
        }
        if notes.is_empty() {
            return Vec::new();
        }
        let indent = vec![span(" ", theme::PLAIN)];
        widget::hang(indent, 1, &phrase::commas(notes), width, theme::PLAIN)
    }
}
