//! The figures as a table. Its header is on the box's top edge, which saves a row.

use std::collections::HashMap;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
};

use crate::{
    games::scenario::{Miniature, Scenario},
    play::Seat,
    text::phrase,
    tui::{
        theme,
        widget::{self, Row},
    },
};

const NAME_HEADER: &str = "Figures";
/// What names and headers are cut to before any column has to go.
const LEAST_NAME: usize = 10;
const LEAST_HEADER: usize = 3;
/// The room that tags keep, if any figure has one.
const LEAST_TAGS: usize = 9;

pub(super) struct FigureTable<'a> {
    figures: &'a [Miniature],
    columns: Vec<NumberColumn<'a>>,
    name_width: usize,
    /// Each figure's, with the rarest first, since those tell most.
    tags: Vec<String>,
    /// For each figure, the rows under it that hold the tags which have no room beside it.
    tags_under: Vec<Vec<Row>>,
    lacks_columns: bool,
}

struct NumberColumn<'a> {
    index: usize,
    header: &'a str,
    digits: usize,
    width: usize,
}

impl<'a> FigureTable<'a> {
    pub(super) fn new(scenario: &'a Scenario, figures: &'a [Miniature]) -> Self {
        let mut columns = Vec::new();
        for (index, column) in scenario.columns.iter().enumerate() {
            let digits = widget::widest(
                figures
                    .iter()
                    .map(|figure| figure.numbers[index].to_string()),
            );
            if !column.hidden {
                let width = widget::widest([&column.name]).max(digits);
                columns.push(NumberColumn {
                    index,
                    header: &column.name,
                    digits,
                    width,
                });
            }
        }
        let mut holders: HashMap<&str, usize> = HashMap::new();
        for tag in figures.iter().flat_map(|figure| &figure.tags) {
            *holders.entry(tag.as_ref()).or_default() += 1;
        }
        let listed = |figure: &Miniature| {
            let mut tags: Vec<_> = figure.tags.iter().collect();
            tags.sort_by_key(|tag| (!tag.is_out(), holders[tag.as_ref()]));
            phrase::joined(tags, ", ")
        };
        let name_width =
            widget::widest(figures.iter().map(|figure| &figure.name)).max(NAME_HEADER.len());
        Self {
            figures,
            columns,
            name_width,
            tags: figures.iter().map(listed).collect(),
            tags_under: vec![Vec::new(); figures.len()],
            lacks_columns: false,
        }
    }

    fn len(&self) -> usize {
        self.figures.len()
    }

    pub(super) fn height(&self) -> usize {
        self.len() + self.tags_under.iter().map(Vec::len).sum::<usize>()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.figures.is_empty()
    }

    /// The pointer, and a figure's number with a space after it.
    fn lead_width(&self) -> usize {
        self.len().to_string().len() + 2
    }

    fn width_before_tags(&self) -> usize {
        let numbers: usize = self.columns.iter().map(|column| column.width + 1).sum();
        self.lead_width() + self.name_width + numbers + 1
    }

    pub(super) fn full_width(&self) -> usize {
        self.width_before_tags() + widget::widest(&self.tags) + 1
    }

    /// Tags too long for their row go under it, for as long as there are rows to spare.
    pub(super) fn fit(&mut self, width: usize, height: usize) {
        self.lacks_columns = self.narrow_to(width);
        let tags_width = width.saturating_sub(self.width_before_tags());
        let mut spare = height.saturating_sub(self.len());
        let indent = self.lead_width() + 1;
        for (seat, tags) in self.tags.iter_mut().enumerate() {
            if widget::widest([&*tags]) <= tags_width {
                continue;
            }
            let style = if self.figures[seat].is_out() {
                theme::FAINT
            } else {
                theme::MAGIC
            };
            let lead = vec![widget::span(" ".repeat(indent), style)];
            let rows = widget::hang(lead, indent, tags, width, style);
            if rows.len() <= spare {
                spare -= rows.len();
                self.tags_under[seat] = rows;
                tags.clear();
            }
        }
    }

    /// Cuts the headers, then the names, and then drops columns. Returns whether any was dropped.
    fn narrow_to(&mut self, width: usize) -> bool {
        let room = width.saturating_sub(widget::widest(&self.tags).min(LEAST_TAGS));
        let count = self.columns.len();
        while self.width_before_tags() > room {
            let can_shrink =
                |column: &&mut NumberColumn| column.width > column.digits.max(LEAST_HEADER);
            let widest = self
                .columns
                .iter_mut()
                .filter(can_shrink)
                .max_by_key(|column| column.width);
            if let Some(column) = widest {
                column.width -= 1;
            } else if self.name_width > LEAST_NAME {
                self.name_width -= 1;
            } else if self.columns.pop().is_none() {
                break;
            }
        }
        self.columns.len() < count
    }

    /// `hand` is the figure that the prompt is about. With none, the list scrolls to `selected`.
    pub(super) fn draw(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        hand: Option<Seat>,
        selected: usize,
    ) {
        if self.is_empty() {
            return;
        }
        let inside = widget::pane(buffer, area, "");
        let (width, height) = widget::size(inside);

        let tags_width = width.saturating_sub(self.width_before_tags());
        widget::put(buffer, area.inner(Margin::new(1, 0)), [self.header()]);

        let scrolls = self.len() > height;
        let pointed = hand.or(Some(selected.min(self.len() - 1)).filter(|_| scrolls));
        let window = widget::window(self.len(), pointed.unwrap_or(0), height);
        let mut rows = Vec::new();
        for seat in window.clone() {
            rows.push(self.row(seat, pointed == Some(seat), tags_width));
            rows.extend_from_slice(&self.tags_under[seat]);
        }
        widget::put(buffer, inside, rows);

        let mut notes = Vec::new();
        if scrolls {
            notes.push(format!(
                "↑↓ {}-{} of {}",
                window.start + 1,
                window.end,
                self.len()
            ));
        }
        if self.lacks_columns || widget::widest(&self.tags[window]) > tags_width {
            notes.push("V shows all".to_owned());
        }
        if !notes.is_empty() {
            widget::footnote(buffer, area, widget::row(notes.join("; "), theme::ACCENT));
        }
    }

    fn header(&self) -> Row {
        let mut header = " ".repeat(self.lead_width()) + &widget::fit(NAME_HEADER, self.name_width);
        for column in &self.columns {
            let mut shown = column.header.to_owned();
            while widget::widest([&shown]) > column.width {
                shown.pop();
            }
            header += &" ".repeat(column.width + 1 - widget::widest([&shown]));
            header += &shown;
        }
        widget::row(header + " ", theme::STRONG.not_dim())
    }

    fn row(&self, seat: Seat, is_pointed: bool, tags_width: usize) -> Row {
        let figure = &self.figures[seat];
        let [name, numbers, tags] = match figure.is_out() {
            true => [theme::FAINT; 3],
            false => [theme::STRONG, theme::PLAIN, theme::MAGIC],
        };
        let mut spans = vec![
            widget::span(if is_pointed { theme::POINTER } else { " " }, theme::KEY),
            widget::span(
                format!("{:>1$} ", seat + 1, self.lead_width() - 2),
                theme::FAINT,
            ),
            widget::span(widget::fit_name(&figure.name, self.name_width), name),
        ];
        for column in &self.columns {
            let number = format!(" {:>1$}", figure.numbers[column.index], column.width);
            spans.push(widget::span(number, numbers));
        }
        spans.push(widget::span(
            format!(" {}", widget::cut(&self.tags[seat], tags_width)),
            tags,
        ));
        Row::from(spans)
    }
}
