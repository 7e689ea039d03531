//! The battle as a scene. The players may know all of it.

use super::{Battle, Combatant, Side, Status, tables::Warhammer};
use crate::play::scene::{self, Board, Figure, Mark, Stat};

pub(super) fn board(game: &Battle, tables: &Warhammer) -> Board {
    let mut board = Board::default();
    for side in [game.first, game.first.other()] {
        board.order.push(name(game, side).into());
    }
    for side in Side::BOTH {
        let mut own = scene::Side {
            name: name(game, side).into(),
            is_winner: game.winners().contains(&side),
            ..scene::Side::default()
        };
        if side == Side::Chaos {
            own.player = game.sorcerer.player.to_string();
        }
        // Once the game is scored, the GM's own totals may have replaced these.
        if !game.is_scored() {
            own.stats
                .push(Stat::new("Victory points", game.total(side, tables)));
        }
        for unit in game.combatants_of(side) {
            own.figures.push(figure(game, &unit));
        }
        board.sides.push(own);
    }
    let (margin, _) = game.standing(tables);
    board
        .counters
        .push(Stat::new("Margin", format!("{margin:+}")));
    if let Some(altar) = &game.altar {
        board
            .counters
            .push(Stat::new("Altar", altar.god.in_words()));
    }
    board
}

/// As on its card.
fn name(game: &Battle, side: Side) -> &str {
    match side {
        Side::Chaos => game.leader(),
        Side::Enemy => game.side_label(side),
    }
}

fn figure(game: &Battle, unit: &Combatant) -> Figure {
    let mut figure = Figure {
        name: unit.name.to_string(),
        is_out: unit.status == Status::Destroyed,
        order: game.order_of(unit.id),
        bonuses: game.bonuses(unit.id),
        ..Figure::default()
    };
    if unit.id.side == Side::Chaos {
        figure.about = game.army[unit.id.seat].traits();
        figure.brief = game.army[unit.id.seat].further_traits();
        figure.is_out_of_control = game.army[unit.id.seat].is_unruly();
    } else if unit.general {
        figure.about = "general".into();
    }
    if unit.points > 0 {
        figure.stats.push(Stat::new("Points", unit.points));
    }
    if unit.status != Status::Ready {
        figure.marks.push(Mark::named(unit.status));
    }
    figure
}
