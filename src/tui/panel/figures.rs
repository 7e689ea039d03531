//! A board's figures as a table, under their sides. Its header is on the box's top edge, which
//! saves a row. Rows and columns that don't fit are scrolled to.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
};

use crate::{
    play::scene::{Board, Figure, Mark, Side},
    text::phrase,
    tui::{
        intent::Viewport,
        keys::Key,
        shortcut::Shortcut,
        theme,
        widget::{self, Row},
    },
};

const NAME_HEADER: &str = "Figures";
/// What names and headers are cut to before any column has to go.
const LEAST_NAME: usize = 10;
const LEAST_HEADER: usize = 3;
/// The room that marks keep, if any figure has one.
const LEAST_MARKS: usize = 9;

pub(super) struct FigureTable<'a> {
    board: &'a Board,
    /// Those that show, once it is fitted.
    columns: Vec<Column<'a>>,
    all_columns: usize,
    first_column: usize,
    name_width: usize,
    /// Whether each figure has its number, by which a prompt's digits pick it.
    is_numbered: bool,
}

struct Column<'a> {
    header: &'a str,
    /// A figure's each; empty where it has no such stat.
    cells: Vec<(String, bool)>,
    least: usize,
    width: usize,
}

impl<'a> Column<'a> {
    fn new(header: &'a str, cells: Vec<(String, bool)>) -> Self {
        let widest = widget::widest(cells.iter().map(|(text, _)| text));
        let header_width = widget::widest([header]);
        Self {
            header,
            cells,
            least: widest.max(header_width.min(LEAST_HEADER)),
            width: widest.max(header_width),
        }
    }
}

impl<'a> FigureTable<'a> {
    /// `health` heads the column of Health, if any figure has it. Hidden stats are left out.
    pub(super) fn new(board: &'a Board, health: &'a str) -> Self {
        let mut columns = Vec::new();
        if board.figures().any(|figure| figure.health.is_some()) {
            let cell = |figure: &Figure| match figure.health {
                Some(own) => (format!("{}/{}", own.left, own.full), own.left < own.full),
                None => Default::default(),
            };
            columns.push(Column::new(health, board.figures().map(cell).collect()));
        }
        for stat in board.figures().flat_map(|figure| &figure.stats) {
            if stat.is_hidden || columns.iter().any(|column| column.header == stat.label) {
                continue;
            }
            let cell = |figure: &Figure| {
                let own = figure.stats.iter().find(|own| own.label == stat.label);
                own.map(|own| (own.value.clone(), own.is_changed))
                    .unwrap_or_default()
            };
            columns.push(Column::new(
                &stat.label,
                board.figures().map(cell).collect(),
            ));
        }
        let names = board.figures().map(|figure| figure.name.as_str());
        Self {
            board,
            all_columns: columns.len(),
            columns,
            first_column: 0,
            name_width: widget::widest(names.chain([NAME_HEADER])),
            is_numbered: false,
        }
    }

    pub(super) fn numbered(self) -> Self {
        Self {
            is_numbered: true,
            ..self
        }
    }

    fn len(&self) -> usize {
        self.board.figures().count()
    }

    /// The rows that it would like inside its box, with every mark beside its figure.
    pub(super) fn height(&self) -> usize {
        self.len()
            + self
                .board
                .sides
                .iter()
                .filter(|side| !side.name.is_empty())
                .count()
    }

    /// The columns that it would like inside its box.
    pub(super) fn full_width(&self) -> usize {
        self.width_before_marks() + self.marks_width() + 1
    }

    fn marks_width(&self) -> usize {
        widget::widest(self.board.figures().map(marks))
    }

    /// The pointer, and a figure's number with a space after it.
    fn lead_width(&self) -> usize {
        if self.is_numbered {
            self.len().to_string().len() + 2
        } else {
            1
        }
    }

    fn width_before_marks(&self) -> usize {
        let stats: usize = self.columns.iter().map(|column| column.width + 1).sum();
        self.lead_width() + self.name_width + stats + 1
    }

    /// Cuts the headers and then the names. Of the columns that still don't fit, as many as
    /// `scroll` go on the left, and the rest on the right.
    fn narrow_to(&mut self, width: usize, scroll: usize) {
        let room = width.saturating_sub(self.marks_width().min(LEAST_MARKS));
        while self.width_before_marks() > room {
            let can_shrink = self
                .columns
                .iter_mut()
                .filter(|column| column.width > column.least);
            if let Some(column) = can_shrink.max_by_key(|column| column.width) {
                column.width -= 1;
            } else if self.name_width > LEAST_NAME {
                self.name_width -= 1;
            } else if self.columns.len() <= 1 {
                break;
            } else if self.first_column < scroll {
                self.columns.remove(0);
                self.first_column += 1;
            } else {
                self.columns.pop();
            }
        }
    }

    /// The pointer is on the figure named `hand`, or else, if the list scrolls, on `viewport.row`.
    pub(super) fn draw(
        mut self,
        buffer: &mut Buffer,
        area: Rect,
        hand: Option<&str>,
        viewport: Viewport,
    ) {
        let inside = widget::pane(buffer, area, "");
        let (width, height) = widget::size(inside);
        self.narrow_to(width, viewport.column);
        widget::put(buffer, area.inner(Margin::new(1, 0)), [self.header()]);

        let scrolls = self.height() > height;
        let in_hand = self
            .board
            .figures()
            .position(|figure| Some(figure.name.as_str()) == hand);
        let pointed = in_hand.or(scrolls.then(|| viewport.row.min(self.len().saturating_sub(1))));
        let (mut rows, focus) = self.rows(width, height.saturating_sub(self.height()), pointed);
        let (count, window) = (rows.len(), widget::window(rows.len(), focus, height));
        widget::put(buffer, inside, rows.drain(window.clone()));

        let mut notes = Vec::new();
        if scrolls {
            notes.push(format!("↑↓ {} more", count - window.len()));
        }
        if self.columns.len() < self.all_columns {
            notes.push(format!(
                "< > {} more",
                self.all_columns - self.columns.len()
            ));
        }
        if !notes.is_empty() {
            widget::footnote(buffer, area, widget::row(notes.join("; "), theme::ACCENT));
        }
    }

    /// Also returns the pointed figure's row. Marks too long for their figure's row go under it,
    /// for as long as there are rows to `spare`.
    fn rows(&self, width: usize, mut spare: usize, pointed: Option<usize>) -> (Vec<Row>, usize) {
        let marks_room = width.saturating_sub(self.width_before_marks());
        let (mut rows, mut focus, mut index) = (Vec::new(), 0, 0);
        for side in &self.board.sides {
            if !side.name.is_empty() {
                rows.push(widget::rule(&side.name, &side_note(side), width));
            }
            for figure in &side.figures {
                if pointed == Some(index) {
                    focus = rows.len();
                }
                let (marks, style) = (
                    marks(figure),
                    if figure.is_out {
                        theme::FAINT
                    } else {
                        theme::MAGIC
                    },
                );
                let mut row = self.row(index, figure, pointed == Some(index));
                let mut under = Vec::new();
                if spare > 0 && widget::widest([&marks]) > marks_room {
                    let indent = self.lead_width() + 1;
                    under = widget::hang(
                        vec![widget::span(" ".repeat(indent), style)],
                        indent,
                        &marks,
                        width,
                        style,
                    );
                }
                if under.is_empty() || under.len() > spare {
                    under.clear();
                    row.push_span(widget::span(
                        format!(" {}", widget::cut(&marks, marks_room)),
                        style,
                    ));
                }
                spare -= under.len();
                rows.push(row);
                rows.extend(under);
                index += 1;
            }
        }
        (rows, focus)
    }

    fn header(&self) -> Row {
        let mut header = " ".repeat(self.lead_width()) + &widget::fit(NAME_HEADER, self.name_width);
        for column in &self.columns {
            let mut shown = column.header.to_owned();
            while widget::widest([&shown]) > column.width {
                shown.pop();
            }
            header += &right_aligned(&shown, column.width);
        }
        widget::row(header + " ", theme::STRONG.not_dim())
    }

    fn row(&self, index: usize, figure: &Figure, is_pointed: bool) -> Row {
        let mut row = widget::row(if is_pointed { theme::POINTER } else { " " }, theme::KEY);
        if self.is_numbered {
            row.push_span(widget::span(
                format!("{:>1$} ", index + 1, self.lead_width() - 2),
                theme::FAINT,
            ));
        }
        let style = if figure.is_out {
            theme::FAINT
        } else {
            theme::STRONG
        };
        row.push_span(widget::span(
            widget::fit_name(&figure.name, self.name_width),
            style,
        ));
        for column in &self.columns {
            let (text, is_changed) = &column.cells[index];
            let style = match (figure.is_out, is_changed) {
                (true, _) => theme::FAINT,
                (_, true) => theme::KEY,
                _ => theme::PLAIN,
            };
            row.push_span(widget::span(right_aligned(text, column.width), style));
        }
        row
    }

    /// The keys that scroll its columns. The arrows are the prompt's.
    pub(super) fn column_keys(&self, viewport: Viewport) -> [Shortcut; 2] {
        let at = |column: usize| Viewport {
            column: column.min(self.all_columns.saturating_sub(1)),
            ..viewport
        };
        [
            Shortcut::new(
                '>',
                "show the figures' next columns",
                at(viewport.column + 1),
            )
            .or(Key::Right),
            Shortcut::new(
                '<',
                "show their earlier columns",
                at(viewport.column.saturating_sub(1)),
            )
            .or(Key::Left),
        ]
    }
}

/// With a space before it.
fn right_aligned(text: &str, width: usize) -> String {
    " ".repeat((width + 1).saturating_sub(widget::widest([text]))) + text
}

fn marks(figure: &Figure) -> String {
    let carrying = figure.is_carrying.then(|| Mark::named("carrying"));
    phrase::joined(carrying.iter().chain(&figure.marks), ", ")
}

fn side_note(side: &Side) -> String {
    let shown = side.stats.iter().filter(|stat| !stat.is_hidden);
    let mut parts: Vec<_> = shown
        .map(|stat| format!("{} {}", stat.label, stat.value))
        .collect();
    if side.is_winner {
        parts.insert(0, "wins".into());
    }
    parts.join(", ")
}
