//! What is on the table, as the panels and the players' page draw it.

use crate::{
    play::{
        Seat,
        scene::{self, Board, Caster, Health, Mark, Side},
    },
    systems::frostgrave::{FigureId, Frostgrave, Rulebook, Stat, belongings},
};

/// Health is shown apart, with what is left of it.
const STATS: [Stat; 5] = [
    Stat::Move,
    Stat::Fight,
    Stat::Shoot,
    Stat::Armour,
    Stat::Will,
];

impl Frostgrave {
    /// A side for each warband, and then one for any creatures. Its figures are those [`listed`].
    ///
    /// [`listed`]: Self::listed
    pub(crate) fn board(&self, tables: &Rulebook) -> Board {
        let winners = self.winners();
        let mut sides: Vec<_> = self
            .seats()
            .map(|seat| self.side(seat, winners.contains(&seat), tables))
            .collect();
        let creatures = self.creatures().filter(|(_, creature)| !creature.out);
        let figures: Vec<_> = creatures
            .map(|(id, _)| self.board_figure(id, tables))
            .collect();
        if !figures.is_empty() {
            sides.push(Side {
                name: "Creatures".into(),
                figures,
                ..Side::default()
            });
        }
        let order = self.initiative.iter().filter(|_| !self.has_ended);
        Board {
            order: order.map(|&seat| self.name(seat).to_string()).collect(),
            sides,
            ..Board::default()
        }
    }

    fn side(&self, seat: Seat, is_winner: bool, tables: &Rulebook) -> Side {
        let warband = &self.warbands[seat];
        Side {
            name: warband.name().to_string(),
            player: warband.player.to_string(),
            stats: vec![
                scene::Stat::new("XP", warband.xp()),
                scene::Stat::new("Treasures", warband.treasures_won()),
                scene::Stat::new("Gold", warband.gold),
            ],
            figures: self
                .warband(seat)
                .map(|(id, _)| self.board_figure(id, tables))
                .collect(),
            is_winner,
        }
    }

    fn board_figure(&self, id: FigureId, tables: &Rulebook) -> scene::Figure {
        let (figure, base, stats) = (
            self.figure(id),
            self.base_stats(id, tables),
            self.stats(id, tables),
        );
        let stat = |stat: Stat| {
            scene::Stat::new(stat.initial(), stat.written(stats.get(stat)))
                .changed_if(stats.get(stat) != base.get(stat))
        };
        let full = i64::from(stats.get(Stat::Health)).max(0);
        scene::Figure {
            name: figure.name.to_string(),
            about: match id {
                FigureId::Wizard(seat) => self.warbands[self.warbands[seat].mind]
                    .sheet
                    .title_at(self.level(seat)),
                FigureId::Apprentice(_) => "Apprentice".into(),
                _ if figure.items.is_empty() => figure.kind.to_string(),
                _ => format!(
                    "{}, {}",
                    figure.about_kind(),
                    belongings::in_words(&figure.items)
                ),
            },
            caster: self.caster(id),
            stats: STATS.map(stat).into(),
            health: Some(Health {
                left: (full - i64::from(figure.damage)).max(0),
                full,
            }),
            is_out: figure.out,
            is_carrying: figure.carrying,
            marks: self.marks(id, tables),
            ..scene::Figure::default()
        }
    }

    fn caster(&self, id: FigureId) -> Option<Caster> {
        let seat = id.seat().filter(|_| id.is_spellcaster())?;
        let is_wizard = id == FigureId::Wizard(seat);
        Some(Caster {
            seat,
            level: is_wizard.then(|| self.level(seat)),
            experience: is_wizard.then(|| self.warbands[seat].xp()),
            ..Caster::default()
        })
    }

    pub(crate) fn marks(&self, id: FigureId, tables: &Rulebook) -> Vec<Mark> {
        let figure = self.figure(id);
        match figure.out {
            true if figure.knocked_out => return vec![Mark::KnockedOut],
            true if figure.absent => return vec![Mark::Absent],
            true => return vec![Mark::OffTable],
            false => {}
        }
        let mut marks = Vec::new();
        marks.extend(figure.has_cast.then_some(Mark::HasCast));
        marks.extend(self.is_wounded(id, tables).then_some(Mark::Wounded));
        for spell in figure.spells_on() {
            marks.push(Mark::named(spell));
        }
        marks
    }
}
