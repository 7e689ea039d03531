//! Spell choice: the casters' slots, the level die, and the table being rolled on.

use std::sync::Arc;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{
    log,
    view::{Panel, View},
};
use crate::{
    games::spell_choice::{Caster, Encounter, Level, Magic, spells::SpellRow},
    play::Seat,
    text::phrase,
    tui::{
        theme,
        widget::{
            Row, length, {self},
        },
    },
};

/// More slots than this at one level are shown as a number.
const MOST_PIPS: u8 = 8;

impl Panel for Encounter {
    fn draw(&self, tables: &Arc<Magic>, buffer: &mut Buffer, area: Rect, view: &View) {
        draw(buffer, area, self, tables, view);
    }

    fn shows_odds(&self) -> bool {
        self.progress().level.is_some()
    }
}

fn draw(buffer: &mut Buffer, area: Rect, game: &Encounter, tables: &Magic, view: &View) {
    let progress = game.progress();
    let [scene, body] = area.layout(&Layout::vertical([length(1), Fill(1)]));
    let (width, height) = widget::size(body);
    widget::put(
        buffer,
        scene,
        [widget::row(
            format!(" {}", widget::cut(&game.scene(), width - 1)),
            theme::PLAIN,
        )],
    );
    let seat = progress.seat.or_else(|| game.next_caster(tables));

    let [left, right] = body.layout(&Layout::horizontal([
        length((width * 2 / 5).max(width.saturating_sub(90))),
        Fill(1),
    ]));
    let groups: Vec<_> = game
        .casters
        .iter()
        .enumerate()
        .map(|(own, caster)| {
            caster_rows(
                caster,
                Some(own) == seat,
                tables,
                usize::from(left.width) - 2,
            )
        })
        .collect();
    let (first, count) = (
        groups[..seat.unwrap_or(0).min(groups.len())]
            .iter()
            .map(Vec::len)
            .sum::<usize>(),
        groups.iter().map(Vec::len).sum::<usize>(),
    );
    let [top, rest] = left.layout(&Layout::vertical([
        length((count + 2).min((height / 2).max(6))),
        Fill(1),
    ]));
    let inside = widget::pane(buffer, top, "Casters");
    let shown = usize::from(inside.height);
    widget::put(
        buffer,
        inside,
        groups
            .into_iter()
            .flatten()
            .skip(first.min(count.saturating_sub(shown))),
    );
    if count > shown {
        widget::footnote(
            buffer,
            top,
            widget::row(format!("V shows all {}", game.casters.len()), theme::ACCENT),
        );
    }
    log::draw(buffer, rest, view.history);

    let Some(seat) = seat else {
        let inside = widget::pane(buffer, right, "Spells");
        return widget::put(
            buffer,
            inside,
            [widget::row(" Nobody has a usable slot.", theme::FAINT)],
        );
    };
    let mut rest = right;
    if let Some(level) = progress.level {
        let (pane, rows) = (rest, tables.spells.level(level).spells.len() + 2);
        let table;
        [table, rest] = pane.layout(&Layout::vertical([
            length(if rows + 10 <= height { rows } else { height }),
            Fill(1),
        ]));
        draw_table(buffer, table, game, (seat, level), tables);
    }
    if rest.height > 0 {
        draw_prospects(buffer, rest, game, seat, tables);
    }
}

fn caster_rows(caster: &Caster, selected: bool, tables: &Magic, width: usize) -> Vec<Row> {
    let title = if caster.out {
        "out".into()
    } else {
        caster.title(tables)
    };
    let mut rows = vec![
        Row::from(vec![
            widget::span(if selected { theme::POINTER } else { " " }, theme::KEY),
            widget::span(
                widget::cut(
                    &caster.name,
                    width.saturating_sub(title.len() + 2).max(width / 2),
                ),
                theme::STRONG,
            ),
            widget::span(format!(" {title}"), theme::FAINT),
        ]),
        Row::default(),
    ];
    for level in caster.levels().filter(|level| caster.full[level - 1] > 0) {
        let (left, full) = (caster.left(level), caster.full[level - 1]);
        let (held, spent) = match full {
            ..=MOST_PIPS => ("●".repeat(left.into()), "○".repeat((full - left).into())),
            _ => (format!("●{left}"), format!("/{full}")),
        };
        let pips = Row::from(vec![
            widget::span(format!(" {level} "), theme::PLAIN),
            widget::span(held, theme::MAGIC),
            widget::span(spent, theme::FAINT),
        ]);
        match rows.last_mut() {
            Some(row) if row.width() + pips.width() <= width => row.spans.extend(pips.spans),
            _ => rows.push(pips),
        }
    }
    rows
}

/// The level die's bands, and the likeliest spells.
fn draw_prospects(buffer: &mut Buffer, area: Rect, game: &Encounter, seat: Seat, tables: &Magic) {
    let (name, bands, width) = (
        &game.casters[seat].name,
        game.bands(tables, seat),
        usize::from(area.width).saturating_sub(2),
    );
    let cells = bands.iter().map(|band| {
        let faces = phrase::runs(&band.faces.clone().collect::<Vec<_>>());
        let (mark, style) = if band.usable {
            (" ", theme::PLAIN)
        } else {
            ("✗", theme::FAINT)
        };
        Row::from(vec![
            widget::span(format!("{faces:>6}"), theme::ACCENT),
            widget::span(format!(" level {}{mark}", band.level), style),
        ])
    });
    let rows = widget::columns(
        cells.collect(),
        bands.len().div_ceil((width / 15).max(1)),
        15,
    );
    let [top, rest] = area.layout(&Layout::vertical([length(rows.len() + 2), Fill(1)]));
    let inside = widget::pane(
        buffer,
        top,
        &format!(
            "Level die: d{}",
            bands.last().map_or(0, |band| *band.faces.end())
        ),
    );
    widget::put(buffer, inside, rows);

    let chances: Vec<_> = game
        .next_spell(tables, seat)
        .into_iter()
        .map(|chance| (format!(" {}", chance.outcome), chance.p))
        .collect();
    let inside = widget::pane(buffer, rest, &format!("{name}'s next spell"));
    let shown = chances.len().min(inside.height.into());
    widget::put(
        buffer,
        inside,
        widget::bars(&chances[..shown], width.saturating_sub(1)),
    );
    if shown < chances.len() {
        widget::footnote(
            buffer,
            rest,
            widget::row(format!("f lists all {}", chances.len()), theme::ACCENT),
        );
    }
}

fn draw_table(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    (seat, level): (Seat, Level),
    tables: &Magic,
) {
    let (spells, rolled) = (&tables.spells.level(level).spells, game.progress().row);
    let inside = widget::pane(buffer, area, &format!("Level {level} spells"));
    let (width, height) = widget::size(inside);
    let faces = |spell: &SpellRow| spell.high.saturating_sub(spell.low) as f64 + 1.0;
    let peak = spells.iter().map(faces).fold(1.0, f64::max);
    let bar_width = (width / 8).saturating_sub(2).max(3);
    let room = width.saturating_sub(bar_width + 12);
    let row = |index: usize| {
        let spell = &spells[index];
        let wordings = match game.objection(seat, spell) {
            _ if !game.allows(spell) => vec![" ✗ dungeon only".into(), " ✗".into()],
            Some(objection) => {
                vec![
                    format!(" ✗ {}", game.brief_reason(objection, spell)),
                    format!(" ✗ {objection}"),
                    " ✗".into(),
                ]
            }
            None => Vec::new(),
        };
        let fitting = wordings
            .iter()
            .find(|why| widget::widest([&spell.name]) + widget::widest([why]) <= room);
        let doubt = fitting.or(wordings.last()).cloned().unwrap_or_default();
        let (pointer, style) = if rolled == Some(index) {
            (theme::POINTER, theme::SELECTED)
        } else {
            (" ", theme::PLAIN)
        };
        Row::from(vec![
            widget::span(
                format!(
                    "{pointer}{:<6}{}",
                    spell.band(),
                    widget::fit(&spell.name, room.saturating_sub(widget::widest([&doubt])))
                ),
                style,
            ),
            widget::span(
                doubt,
                if rolled == Some(index) {
                    style
                } else {
                    theme::BAD.not_bold()
                },
            ),
            widget::span(format!("{:>3}% ", faces(spell)), style),
            widget::span(widget::bar(faces(spell) / peak, bar_width), theme::ACCENT),
        ])
    };
    widget::put(
        buffer,
        inside,
        widget::window(spells.len(), rolled.unwrap_or(0), height).map(row),
    );
    if spells.len() > height {
        widget::footnote(
            buffer,
            area,
            widget::row(
                format!(
                    "{height} of {} rows; at the roll, f lists all",
                    spells.len()
                ),
                theme::ACCENT,
            ),
        );
    }
}
