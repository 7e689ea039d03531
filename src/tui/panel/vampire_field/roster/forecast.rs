//! Each wizard's chances after the next move.

use super::Roster;
use crate::{
    games::vampire_field::{Forecast, VampireField},
    text::phrase,
    tui::{
        theme,
        widget::{self, Row, span},
    },
};

impl Roster<'_> {
    pub(crate) fn forecast_rows(
        &self,
        game: &VampireField,
        forecast: &Forecast,
        width: usize,
    ) -> Vec<Row> {
        let name_width = self.name_width().min(width.saturating_sub(40));
        let heading = format!("   {}  caught swapped", widget::fit("Figure", name_width));
        let mut rows = vec![widget::row(heading, theme::FAINT)];
        let mut has_caveat = false;
        for (seat, &own) in self.wizards.iter().enumerate() {
            let caveat = match forecast.why_jumps_only(game, seat) {
                _ if own.0.is_out => "out",
                why => {
                    has_caveat |= why.is_some();
                    why.unwrap_or_default()
                }
            };
            let chances = [forecast.caught[seat], forecast.swapped[seat]];
            let [caught, swapped] = chances.map(phrase::percent);
            let mut spans = self.lead(own, name_width);
            spans.push(span(format!("{caught:>8}{swapped:>8}"), theme::PLAIN));
            spans.push(span(format!("  {caveat}"), theme::FAINT));
            rows.push(spans.into());
        }
        if has_caveat {
            let advice = " With a note, only jumps count. p gives a position.";
            rows.push(widget::row(advice, theme::FAINT));
        }
        rows
    }
}
