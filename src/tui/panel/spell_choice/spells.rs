//! The table being rolled on, the last spell's card, and what may be cast next.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Margin, Rect},
};

use crate::{
    games::spell_choice::{Encounter, Rulebook, Spell, SpellTable, faces_shown},
    play::Seat,
    text::phrase,
    tui::{
        keys::Key,
        panel::view::View,
        theme,
        widget::{self, Row, span},
    },
};

/// The level die's pane, and a pane with one spell in it.
const LEAST_FOR_PROSPECTS: u16 = 7;
const BAND_WIDTH: usize = 15;
const LABEL_WIDTH: usize = 7;

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    tables: &Rulebook,
    seat: Option<Seat>,
    view: &View,
) {
    view.reach.set(0);
    let rest = match (game.progress().seat, game.table_in_use(tables)) {
        (Some(seat), Some(table)) => draw_table(buffer, area, game, seat, table),
        (Some(_), None) => area,
        (None, _) => draw_last_spell(buffer, area, game, tables, view),
    };
    match seat {
        _ if rest.is_empty() => {}
        Some(seat) => draw_prospects(buffer, rest, game, seat, tables),
        None => {
            let inside = widget::pane(buffer, rest, "Spells").inner(Margin::new(1, 0));
            let why = phrase::sentence(game.why_nobody_casts());
            widget::put(
                buffer,
                inside,
                widget::wrap(&why, inside.width.into(), theme::FAINT),
            );
        }
    }
}

/// A pane for `rows` rows and the room below it. It takes the whole if too little would be left.
fn split(area: Rect, rows: usize) -> [Rect; 2] {
    let [top, rest] = area.layout(&Layout::vertical([widget::length(rows + 2), Fill(1)]));
    if rest.height < LEAST_FOR_PROSPECTS {
        [area, Rect::ZERO]
    } else {
        [top, rest]
    }
}

/// Returns the room that is left.
fn draw_last_spell(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    tables: &Rulebook,
    view: &View,
) -> Rect {
    let Some((casting, spell)) = game.last_spell(tables) else {
        return area;
    };
    let card = game.spell_card(tables, casting.seat, spell);
    let (width, mut rows) = (usize::from(area.width).saturating_sub(4), Vec::new());
    if let Some(does) = &card.does {
        rows.extend(widget::wrap(does, width, theme::PLAIN));
    }
    for (label, figure) in &card.figures {
        let label = span(widget::fit(label, LABEL_WIDTH), theme::KEY);
        rows.extend(widget::hang(
            vec![label],
            LABEL_WIDTH,
            figure,
            width,
            theme::PLAIN,
        ));
    }
    if let Some(warning) = &card.warning {
        rows.extend(widget::wrap(warning, width, theme::BAD));
    }
    for remark in &card.remarks {
        rows.extend(widget::wrap(remark, width, theme::FAINT));
    }
    if rows.is_empty() {
        return area;
    }
    let [top, rest] = split(area, rows.len());
    let title = format!("{} cast {}", game.casters[casting.seat].name, spell.name);
    let hidden = (rows.len() + 2).saturating_sub(top.height.into());
    view.reach.set(hidden);
    let inside = widget::pane(buffer, top, &scrolling(&title, hidden > 0)).inner(Margin::new(1, 0));
    widget::put_scrolled(buffer, top, inside, rows, view.viewport.row);
    rest
}

/// A pane's title, with the key that scrolls it if it is cut short.
pub(super) fn scrolling(title: &str, is_cut: bool) -> String {
    if is_cut {
        format!("{title} ({})", Key::PageDown)
    } else {
        title.into()
    }
}

/// The level die's bands, and the likeliest spells.
fn draw_prospects(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    seat: Seat,
    tables: &Rulebook,
) {
    let width = usize::from(area.width).saturating_sub(2);
    let rows = band_rows(game, seat, tables, width);
    let [top, rest] = area.layout(&Layout::vertical([widget::length(rows.len() + 2), Fill(1)]));
    let title = format!("Level die: {}", game.die_for_level(tables, seat));
    let inside = widget::pane(buffer, top, &title);
    widget::put(buffer, inside, rows);

    let mut chances = Vec::new();
    for chance in game.next_spell(tables, seat) {
        chances.push((format!(" {}", chance.outcome), chance.p));
    }
    let inside = widget::pane(
        buffer,
        rest,
        &format!("{}'s next spell", game.casters[seat].name),
    );
    let shown = chances.len().min(inside.height.into());
    widget::put(
        buffer,
        inside,
        widget::bars(&chances[..shown], width.saturating_sub(1)),
    );
    if shown < chances.len() {
        let note = format!("f lists all {}", chances.len());
        widget::footnote(buffer, rest, widget::row(note, theme::ACCENT));
    }
}

fn band_rows(game: &Encounter, seat: Seat, tables: &Rulebook, width: usize) -> Vec<Row> {
    let mut cells = Vec::new();
    for band in game.bands(tables, seat) {
        let faces = phrase::runs(&Vec::from_iter(band.faces));
        let (mark, style) = if band.usable {
            (" ", theme::PLAIN)
        } else {
            ("✗", theme::FAINT)
        };
        cells.push(Row::from(vec![
            span(format!("{faces:>6}"), theme::ACCENT),
            span(format!(" level {}{mark}", band.level), style),
        ]));
    }
    let height = cells.len().div_ceil((width / BAND_WIDTH).max(1));
    widget::columns(cells, height, BAND_WIDTH)
}

/// Returns the room that is left.
fn draw_table(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    seat: Seat,
    table: &SpellTable,
) -> Rect {
    let (progress, count) = (game.progress(), table.rows().len());
    let [area, rest] = split(area, count);
    let title = format!("Level {} spells", progress.level.unwrap_or_default());
    let inside = widget::pane(buffer, area, &title);
    let (width, height) = widget::size(inside);

    let chances = table.chances(0).unwrap_or_else(|_| vec![0.0; count]);
    let peak = chances.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let is_even = chances.iter().all(|&chance| chance == peak);
    let bar_width = if is_even {
        0
    } else {
        (width / 8).saturating_sub(2).max(3)
    };
    let faces: Vec<_> = table
        .rows()
        .iter()
        .map(|row| faces_shown(row.span, table.dice()))
        .collect();
    let percents: Vec<_> = chances.iter().copied().map(phrase::percent).collect();
    let (faces_width, percent_width) = (widget::widest(&faces) + 1, widget::widest(&percents) + 1);
    let room = width.saturating_sub(faces_width + percent_width + bar_width + 2);

    let row = |index: usize| {
        let spell = &table.rows()[index].row;
        let doubt = doubt(game, seat, spell, room);
        let name = widget::fit(&spell.name, room.saturating_sub(widget::widest([&doubt])));
        let (pointer, style, doubt_style) = if progress.row == Some(index) {
            (theme::POINTER, theme::SELECTED, theme::SELECTED)
        } else {
            (" ", theme::PLAIN, theme::BAD.not_bold())
        };
        Row::from(vec![
            span(
                format!("{pointer}{:faces_width$}{name}", faces[index]),
                style,
            ),
            span(doubt, doubt_style),
            span(format!("{:>percent_width$} ", percents[index]), style),
            span(widget::bar(chances[index] / peak, bar_width), theme::ACCENT),
        ])
    };
    widget::put(
        buffer,
        inside,
        widget::window(count, progress.row.unwrap_or(0), height).map(row),
    );
    if count > height {
        let note = format!("{height} of {count} rows; at the roll, f lists all");
        widget::footnote(buffer, area, widget::row(note, theme::ACCENT));
    }
    rest
}

/// What stands against a spell, in the most words that leave its name whole.
fn doubt(game: &Encounter, seat: Seat, spell: &Spell, room: usize) -> String {
    let wordings = match (game.bar(seat, spell), game.objection(seat, spell)) {
        (Some(bar), _) => vec![bar.to_string()],
        (None, Some(objection)) => vec![game.brief_reason(objection, spell), objection.to_string()],
        (None, None) => return String::new(),
    };
    let spare = room.saturating_sub(widget::widest([&spell.name]));
    let mut marked = wordings.iter().map(|why| format!(" ✗ {why}"));
    marked
        .find(|why| widget::widest([why]) <= spare)
        .unwrap_or_else(|| " ✗".into())
}
