//! From a saved position to one that is safe to play.

use super::{
    Bearing, FieldStep, Figure, FigureId, Movement, Point, Sheet, Table, TieFor, VampireField,
    Wizard,
    aftermath::{AftermathEffect, Bond},
    casting::CastingAttempt,
    initiative::InitiativeRolls,
    rank::Rank,
    saved::{
        SavedAftermathEffect, SavedBond, SavedChange, SavedField, SavedFieldStep, SavedFigure,
        SavedFigureId, SavedImprovement, SavedKnownSpell, SavedMovement, SavedRank, SavedSheet,
        SavedSurvival, SavedTie, SavedWizard,
    },
    wizard::{Change, FieldExperience, Improvement, Injury, KnownSpell, Survival},
};

impl VampireField {
    pub(super) fn restored(saved: SavedField) -> Option<Self> {
        let mut place_in_list = 0;
        let wizards = saved
            .wizards
            .into_iter()
            .map(|own| wizard(own, &mut place_in_list));
        let mut game = Self {
            table: Table::new(saved.table.width, saved.table.depth).ok()?,
            edition: saved.edition,
            level_swaps: saved.level_swaps,
            wizards: wizards.collect(),
            turn: saved.turn,
            step: step(saved.step),
            disc: saved.disc.map(Into::into),
            movement: movement(saved.movement),
            trail: saved.trail.into_iter().map(path).collect(),
            pairs: saved.pairs,
            initiative: saved.initiative,
        };
        if !game.is_sound() {
            return None;
        }
        game.movement.jump = game.movement.jump.or_else(|| game.evident_jump());
        Some(game)
    }

    /// The first release didn't save which way a jump went, but its targets mostly show it.
    fn evident_jump(&self) -> Option<Rank> {
        let target = match &self.step {
            FieldStep::Tie {
                tie_for: TieFor::Jump,
                among,
            } => among.first()?,
            FieldStep::Position(seat) => seat,
            _ => return None,
        };
        let fits = |rank| self.jump_targets(rank).contains(target);
        match (fits(Rank::Lowest), fits(Rank::Highest)) {
            (true, false) => Some(Rank::Lowest),
            (false, true) => Some(Rank::Highest),
            _ => None,
        }
    }
}

fn path(points: Vec<[f64; 2]>) -> Vec<Point> {
    points.into_iter().map(Into::into).collect()
}

fn movement(saved: SavedMovement) -> Movement {
    Movement {
        path: path(saved.path),
        heading: saved.heading.map(Bearing),
        jump: saved.jump.map(|rank| match rank {
            SavedRank::Lowest => Rank::Lowest,
            SavedRank::Highest => Rank::Highest,
        }),
        drift: saved.drift,
        jumped_onto: saved.jumped_onto,
        summary: saved.summary,
    }
}

fn wizard(saved: SavedWizard, place_in_list: &mut usize) -> Wizard {
    Wizard {
        figure: figure(saved.figure, place_in_list),
        sheet: sheet(saved.sheet),
        apprentice: saved.apprentice.map(|own| figure(own, place_in_list)),
        field_xp: FieldExperience {
            wizard: saved.field_xp.wizard,
            apprentice: saved.field_xp.apprentice,
        },
        mind: saved.mind,
        apprentice_injuries: saved.apprentice_injuries,
        mods: saved.mods,
        tested: saved.tested,
        ordinary_xp: saved.ordinary_xp,
        banked_xp: saved.banked_xp,
        changes: saved.changes.into_iter().map(change).collect(),
        improvements: saved.improvements.into_iter().map(improvement).collect(),
    }
}

fn figure(saved: SavedFigure, place_in_list: &mut usize) -> Figure {
    *place_in_list += 1;
    Figure {
        number: saved.number.map_or(*place_in_list, usize::from),
        at: saved.at.map(Into::into),
        name: saved.name,
        fresh: saved.fresh,
        inside: saved.inside,
        out: saved.out,
        damage: saved.damage,
        knocked_out: saved.knocked_out,
        survival: saved.survival.map(survival),
    }
}

fn survival(saved: SavedSurvival) -> Survival {
    Survival {
        result: saved.result,
        fate: saved.fate,
        note: saved.note,
        injury: saved.injury.map(|(name, stats)| Injury { name, stats }),
    }
}

fn sheet(saved: SavedSheet) -> Sheet {
    Sheet {
        level: saved.level,
        school: saved.school,
        stats: saved.stats,
        injuries: saved.injuries,
        spells: saved.spells.into_iter().map(spell).collect(),
    }
}

fn spell(saved: SavedKnownSpell) -> KnownSpell {
    KnownSpell {
        name: saved.name,
        base: saved.base,
        improved: saved.improved,
        school: saved.school,
        penalty: saved.penalty,
    }
}

fn change(saved: SavedChange) -> Change {
    match saved {
        SavedChange::Stat(stat, value) => Change::Stat(stat, value),
        SavedChange::Forgot(name) => Change::Forgot(name),
        SavedChange::Owed(owed) => Change::Owed(owed),
        SavedChange::Learnt(learnt) => Change::Learnt(spell(learnt)),
    }
}

fn improvement(saved: SavedImprovement) -> Improvement {
    match saved {
        SavedImprovement::Stat(stat) => Improvement::Stat(stat),
        SavedImprovement::Spell(name) => Improvement::Spell(name),
        SavedImprovement::NewSpell(new) => Improvement::NewSpell(spell(new)),
    }
}

fn step(saved: SavedFieldStep) -> FieldStep {
    use SavedFieldStep as Saved;
    let id = |SavedFigureId { seat, apprentice }| FigureId { seat, apprentice };
    let bond = |SavedBond {
                    pair,
                    lower,
                    higher,
                }| Bond {
        pair,
        lower,
        higher,
    };
    let casting = |caster, spell| CastingAttempt {
        caster: id(caster),
        spell,
    };
    match saved {
        Saved::Distance => FieldStep::Distance,
        Saved::Move => FieldStep::Move,
        Saved::Inside => FieldStep::Inside,
        Saved::Play => FieldStep::Play,
        Saved::Over => FieldStep::Over,
        Saved::Direction { left } => FieldStep::Direction { left },
        Saved::Position(seat) => FieldStep::Position(seat),
        Saved::Partner(seat) => FieldStep::Partner(seat),
        Saved::Tie { tie_for, among } => FieldStep::Tie {
            tie_for: tie(tie_for),
            among,
        },
        Saved::Will(seat) => FieldStep::Will {
            seat,
            walked_in: false,
        },
        Saved::WillOnEntry(seat) => FieldStep::Will {
            seat,
            walked_in: true,
        },
        Saved::Initiative(rolls) => FieldStep::Initiative(InitiativeRolls(rolls)),
        Saved::Cast(caster, spell) => FieldStep::Cast(casting(caster, spell)),
        Saved::Empower(caster, spell, face) => FieldStep::Empower {
            casting: casting(caster, spell),
            face,
        },
        Saved::Aftermath(pending) => FieldStep::Aftermath(bond(pending)),
        Saved::Choose(pending, rolled) => FieldStep::Choose(bond(pending), effect(rolled)),
        Saved::Survival(figure) => FieldStep::Survival(id(figure)),
        Saved::Injury(figure) => FieldStep::Injury(id(figure)),
    }
}

fn tie(saved: SavedTie) -> TieFor {
    match saved {
        SavedTie::Jump => TieFor::Jump,
        SavedTie::Latch => TieFor::Latch,
        SavedTie::Lower(pair) => TieFor::Lower { pair, rolled: None },
        SavedTie::LowerAfterRoll(pair, rolled) => TieFor::Lower {
            pair,
            rolled: Some(effect(rolled)),
        },
    }
}

fn effect(saved: SavedAftermathEffect) -> AftermathEffect {
    match saved {
        SavedAftermathEffect::LowerTakesStat => AftermathEffect::LowerTakesStat,
        SavedAftermathEffect::LowerLearns => AftermathEffect::LowerLearns,
        SavedAftermathEffect::HigherLearns => AftermathEffect::HigherLearns,
        SavedAftermathEffect::HigherForgets => AftermathEffect::HigherForgets,
    }
}
