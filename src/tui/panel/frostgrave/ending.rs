//! After the game: a checklist that Space walks through, and then the updated cards.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Margin, Rect},
};

use crate::{
    play::{Argument, Audience, Card, Seat, Verb},
    systems::frostgrave::{Chore, ChoreKind, Frostgrave, Rulebook},
    tui::{
        intent::{Intent, PendingAction, PlayIntent, ShowIntent, Viewport},
        keys::Key,
        panel::{log, view::View},
        shortcut::Shortcut,
        theme,
        widget::{self, Paragraph, Row, length, span},
    },
};

const LEAST_LOG_HEIGHT: usize = 6;
const CARD_WIDTH: usize = 44;
const LEAST_LIST_WIDTH: usize = 64;

struct Checklist {
    chores: Vec<Chore>,
    /// The first chore that is neither done nor passed.
    place: usize,
}

impl Checklist {
    fn new(game: &Frostgrave, tables: &Rulebook, viewport: Viewport) -> Self {
        let chores = game.chores(tables);
        let open = (viewport.ticked..chores.len()).find(|&place| !chores[place].is_done);
        Self {
            place: open.unwrap_or(chores.len()),
            chores,
        }
    }

    fn in_hand(&self) -> Option<&Chore> {
        self.chores.get(self.place)
    }

    fn previous(&self) -> usize {
        (0..self.place)
            .rfind(|&place| !self.chores[place].is_done)
            .unwrap_or(0)
    }

    fn row(&self, place: usize, width: usize) -> Row {
        let chore = &self.chores[place];
        let (mark, style) = match place {
            _ if place == self.place => (format!("{}[ ] ", theme::POINTER), theme::KEY),
            _ if chore.is_done => (" [x] ".into(), theme::GOOD),
            _ => (" [ ] ".into(), theme::PLAIN),
        };
        let mut row = widget::row(widget::cut(&format!("{mark}{}", chore.text), width), style);
        let keys = match chore.kind {
            ChoreKind::Treatment(_) => "  Enter pays, Space passes",
            ChoreKind::Shopping => "  Enter hires, Space is done",
            _ => "",
        };
        if place == self.place {
            row.push_span(span(keys, theme::FAINT));
        }
        row
    }
}

pub(super) fn shortcuts(game: &Frostgrave, tables: &Rulebook, viewport: Viewport) -> Vec<Shortcut> {
    let list = Checklist::new(game, tables, viewport);
    let go_to = |ticked| Viewport {
        ticked,
        ..Viewport::default()
    };
    let back = go_to(list.previous());
    let Some(chore) = list.in_hand() else {
        return vec![
            Shortcut::new(' ', "open the cards, to save and print", ShowIntent::Sheets)
                .or(Key::Enter)
                .hint("print"),
            Shortcut::new(Key::Left, "go back to the checklist", back).hint_as("←", "checklist"),
        ];
    };
    let next = go_to(list.place + 1);
    let doing = Shortcut::new(' ', "do this on the checklist", begun(game.doing(chore)));
    let mut shortcuts = match chore.kind {
        ChoreKind::Survival(_) => vec![doing.or(Key::Enter).hint("survival")],
        ChoreKind::Succession => vec![doing.or(Key::Enter).hint("take over")],
        ChoreKind::Rewards => vec![doing.or(Key::Enter).hint("rewards")],
        ChoreKind::Levels => vec![doing.or(Key::Enter).hint("spend a level")],
        ChoreKind::Treatment(_) => vec![
            Shortcut::new(' ', "leave the wound untreated", next).hint("pass"),
            Shortcut::new(
                Key::Enter,
                "pay for the treatment",
                begun(game.doing(chore)),
            )
            .hint("treat"),
        ],
        ChoreKind::Shopping => {
            let hiring = Shortcut::new(
                Key::Enter,
                "hire for this warband",
                begun(game.hiring(chore)),
            );
            vec![doing.hint("done"), hiring.hint("hire")]
        }
    };
    let cards = go_to(list.chores.len());
    shortcuts.extend([
        Shortcut::new(Key::Down, "pass over this for now", next).hint_as("↑↓", "move"),
        Shortcut::new(Key::Up, "go back up the checklist", back),
        Shortcut::new(Key::Right, "skip to the updated cards", cards),
    ]);
    shortcuts
}

fn begun((verb, first): (&'static Verb, Argument)) -> Intent {
    Intent::Play(PlayIntent::Ask(PendingAction {
        verb,
        given: vec![first],
    }))
}

pub(crate) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    game: &Frostgrave,
    tables: &Rulebook,
    view: &View,
) {
    let list = Checklist::new(game, tables, view.viewport);
    let Some(chore) = list.in_hand() else {
        let cards = view.history.game().scene(Audience::Gm).cards;
        let is_final = game
            .seats()
            .all(|seat| game.still_to_do(seat, tables).is_empty());
        let title = if is_final {
            "Write this on your sheet"
        } else {
            "The cards so far: ← goes back to what is still to do"
        };
        let rest = draw_cards(buffer, area, title, cards, view);
        log::draw(buffer, rest, view.history);
        return;
    };
    let mut left = area;
    if usize::from(area.width) >= LEAST_LIST_WIDTH + CARD_WIDTH {
        let right;
        [left, right] = area.layout(&Layout::horizontal([Fill(1), length(CARD_WIDTH)]));
        let inside = widget::pane(buffer, right, "Card").inner(Margin::new(1, 0));
        let rows = card_rows(vec![game.card(chore.seat, tables)], inside.width.into());
        widget::put_scrolled(buffer, right, inside, rows, 0);
    }
    view.reach.set(0);
    let rest = draw_checklist(buffer, left, &list, game, tables);
    log::draw(buffer, rest, view.history);
}

/// Returns what is left of the area.
fn draw_cards(buffer: &mut Buffer, area: Rect, title: &str, cards: Vec<Card>, view: &View) -> Rect {
    let (width, height) = widget::size(area);
    let rows = card_rows(cards, width.saturating_sub(4));
    let wanted = rows.len() + 2;
    let height = if wanted + LEAST_LOG_HEIGHT > height {
        height
    } else {
        wanted
    };
    let [top, rest] = area.layout(&Layout::vertical([length(height), Fill(1)]));
    let inside = widget::pane(buffer, top, title).inner(Margin::new(1, 0));
    view.reach
        .set(rows.len().saturating_sub(inside.height.into()));
    widget::put_scrolled(buffer, top, inside, rows, view.viewport.row);
    rest
}

/// Returns what is left of the area.
fn draw_checklist(
    buffer: &mut Buffer,
    area: Rect,
    list: &Checklist,
    game: &Frostgrave,
    tables: &Rulebook,
) -> Rect {
    let (width, height) = widget::size(area);
    let width = width.saturating_sub(4);
    let (mut rows, mut player_row, mut chore_row) = (Vec::new(), 0, 0);
    for seat in game.seats() {
        let first_row = rows.len();
        rows.extend(player_rows(game, tables, seat, width));
        for place in (0..list.chores.len()).filter(|&place| list.chores[place].seat == seat) {
            if place == list.place {
                (player_row, chore_row) = (first_row, rows.len());
            }
            rows.push(list.row(place, width));
        }
    }
    let height = (rows.len() + 2).min(height.saturating_sub(LEAST_LOG_HEIGHT));
    let [top, rest] = area.layout(&Layout::vertical([length(height), Fill(1)]));
    let inside = widget::pane(buffer, top, "After the game").inner(Margin::new(1, 0));
    let scroll = player_row.max((chore_row + 1).saturating_sub(inside.height.into()));
    widget::put_scrolled(buffer, top, inside, rows, scroll);
    rest
}

/// The name, and what has changed so far.
fn player_rows(game: &Frostgrave, tables: &Rulebook, seat: Seat, width: usize) -> Vec<Row> {
    let advance = format!("  {}", game.advance_in_words(seat, tables));
    let name = widget::cut(game.name(seat), width.saturating_sub(advance.len()));
    let mut rows = vec![Row::from(vec![
        span(name, theme::MAGIC.bold()),
        span(advance, theme::PLAIN),
    ])];
    let changes = game.lasting_changes(seat, tables).join(" ");
    if !changes.is_empty() {
        rows.extend(widget::hang(
            vec![span(" ", theme::PLAIN)],
            1,
            &changes,
            width,
            theme::GOOD,
        ));
    }
    rows
}

fn card_rows(cards: Vec<Card>, width: usize) -> Vec<Row> {
    Paragraph::rows(&[Paragraph::Cards(cards)], width)
}
