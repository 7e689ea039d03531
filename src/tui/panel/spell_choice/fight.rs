//! The screen for a fight: the figures beside the log, with the magic in what room is left.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{LEAST_LOG, LEAST_PANE, casters, spells};
use crate::{
    games::spell_choice::{Encounter, Rulebook},
    play::{
        Rules,
        scene::{Board, Figure, Health, Mark},
    },
    text::Text,
    tui::{
        keys::Key,
        panel::{figures::FigureTable, log, view::View},
        theme,
        widget::{self, Row, length},
    },
};

const LEAST_FIGURES_WIDTH: usize = 32;
const LEAST_LOG_WIDTH: usize = 44;
/// The rows in which a spell's table or card is whole.
const ROOM_FOR_SPELLS: usize = 13;

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    tables: &Rulebook,
    board: &Board,
    view: &View,
) {
    view.reach.set(0);
    let (width, height) = widget::size(area);
    let mut hand = view.prompt.subject.as_deref().map(String::from);
    let folded;
    let mut table = FigureTable::new(board, "HP");
    if table.height() + 2 > height {
        folded = fold_groups(board.clone(), game, &mut hand);
        table = FigureTable::new(&folded, "HP");
    }
    let most = width.saturating_sub(LEAST_LOG_WIDTH);
    let left_width = (table.full_width() + 2)
        .max(LEAST_FIGURES_WIDTH)
        .max(width / 3)
        .min(most);
    let [left, mut right] = area.layout(&Layout::horizontal([length(left_width), Fill(1)]));

    // The slots and running spells go under the figures if they can, and else over the log.
    let magic_rows =
        |width: usize| casters::brief_rows(board, game.turn(), width.saturating_sub(2));
    let mut magic = magic_rows(left_width);
    let (for_figures, for_magic);
    if magic.is_empty() || table.height() + magic.len() + 4 > height {
        magic = magic_rows(right.width.into());
        let rows = magic.len();
        let given = (rows + 2).min(height.saturating_sub(LEAST_LOG));
        let given = if rows == 0 || given < LEAST_PANE {
            0
        } else {
            given
        };
        [for_magic, right] = right.layout(&Layout::vertical([length(given), Fill(1)]));
        for_figures = left;
    } else {
        [for_figures, for_magic] =
            left.layout(&Layout::vertical([length(table.height() + 2), Fill(1)]));
    }
    let is_cut = table.height() + 2 > height;
    table.draw(
        buffer,
        for_figures,
        hand.as_deref()
            .filter(|_| !is_cut || view.viewport.row == 0),
        view.viewport,
    );
    if is_cut {
        let note = format!("{} and {} show the rest", Key::PageDown, Key::PageUp);
        widget::footnote(buffer, for_figures, widget::row(note, theme::ACCENT));
    }
    draw_magic(buffer, for_magic, magic, view);

    let spare = widget::size(right).1.saturating_sub(LEAST_LOG);
    if spare >= ROOM_FOR_SPELLS && !game.casters.is_empty() {
        let for_spells;
        [for_spells, right] = right.layout(&Layout::vertical([length(ROOM_FOR_SPELLS), Fill(1)]));
        let seat = game.progress().seat.or_else(|| game.next_caster(tables));
        spells::draw(buffer, for_spells, game, tables, seat, view);
    }
    log::draw(buffer, right, view.history);
}

fn draw_magic(buffer: &mut Buffer, area: Rect, rows: Vec<Row>, view: &View) {
    if area.is_empty() {
        return;
    }
    let title = spells::scrolling(
        "Slots, and rounds left",
        rows.len() + 2 > area.height.into(),
    );
    let inside = widget::pane(buffer, area, &title);
    widget::put_scrolled(buffer, area, inside, rows, view.viewport.row);
}

/// Gives each group one row, which the `hand` moves to if it was on a member.
fn fold_groups(mut board: Board, game: &Encounter, hand: &mut Option<String>) -> Board {
    let members: Vec<(&Text, &Text)> = game
        .everyone()
        .filter_map(|who| Some((game.name(who), game.group(who)?)))
        .collect();
    let group_of = |figure: &Figure| {
        let member = members.iter().find(|(name, _)| ***name == figure.name);
        member.map(|(_, group)| *group)
    };
    for side in &mut board.sides {
        let mut rows = Vec::new();
        for run in side
            .figures
            .chunk_by(|one, next| group_of(one).is_some() && group_of(one) == group_of(next))
        {
            let row = match group_of(&run[0]) {
                Some(group) if run.len() > 1 => folded(group, run),
                _ => run[0].clone(),
            };
            if run.iter().any(|member| hand.as_ref() == Some(&member.name)) {
                *hand = Some(row.name.clone());
            }
            rows.push(row);
        }
        side.figures = rows;
    }
    board
}

/// "Archer ×3" for those standing, with their hit points added up.
fn folded(group: &str, members: &[Figure]) -> Figure {
    let standing: Vec<_> = members.iter().filter(|member| !member.is_out).collect();
    let mut spells: Vec<_> = standing.iter().flat_map(|member| &member.marks).collect();
    spells.sort();
    Figure {
        name: format!("{group} ×{}", standing.len()),
        is_out: standing.is_empty(),
        health: Some(Health {
            left: standing
                .iter()
                .filter_map(|member| member.health)
                .map(|hp| hp.left)
                .sum(),
            full: members
                .iter()
                .filter_map(|member| member.health)
                .map(|hp| hp.full)
                .sum(),
        }),
        marks: spells
            .chunk_by(|a, b| a == b)
            .map(|alike| Mark::Named(format!("{} ×{}", alike[0], alike.len())))
            .collect(),
        ..members[0].clone()
    }
}
