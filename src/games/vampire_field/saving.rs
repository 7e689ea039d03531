//! From a position to its saved form.

use super::{
    FieldStep, Figure, FigureId, Movement, Point, Sheet, TieFor, VampireField, Wizard,
    aftermath::{AftermathEffect, Bond},
    rank::Rank,
    saved::{
        SavedAftermathEffect, SavedBond, SavedChange, SavedField, SavedFieldExperience,
        SavedFieldStep, SavedFigure, SavedFigureId, SavedImprovement, SavedKnownSpell,
        SavedMovement, SavedRank, SavedSheet, SavedSurvival, SavedTable, SavedTie, SavedWizard,
    },
    wizard::{Change, Improvement, KnownSpell, Survival},
};

impl From<&VampireField> for SavedField {
    fn from(game: &VampireField) -> Self {
        let mut place_in_list = 0;
        Self {
            table: SavedTable {
                width: game.table.width,
                depth: game.table.depth,
            },
            edition: game.edition,
            level_swaps: game.level_swaps,
            wizards: game
                .wizards
                .iter()
                .map(|own| wizard(own, &mut place_in_list))
                .collect(),
            turn: game.turn,
            step: step(&game.step),
            disc: game.disc.map(Into::into),
            movement: movement(&game.movement),
            trail: game.trail.iter().map(|points| path(points)).collect(),
            pairs: game.pairs.clone(),
            initiative: game.initiative.clone(),
        }
    }
}

fn path(points: &[Point]) -> Vec<[f64; 2]> {
    points.iter().map(|&at| at.into()).collect()
}

fn movement(movement: &Movement) -> SavedMovement {
    SavedMovement {
        path: path(&movement.path),
        heading: movement.heading.map(|bearing| bearing.0),
        jump: movement.jump.map(|rank| match rank {
            Rank::Lowest => SavedRank::Lowest,
            Rank::Highest => SavedRank::Highest,
        }),
        drift: movement.drift,
        jumped_onto: movement.jumped_onto,
        summary: movement.summary.clone(),
    }
}

fn wizard(wizard: &Wizard, place_in_list: &mut usize) -> SavedWizard {
    SavedWizard {
        figure: figure(&wizard.figure, place_in_list),
        sheet: sheet(&wizard.sheet),
        apprentice: wizard
            .apprentice
            .as_ref()
            .map(|own| figure(own, place_in_list)),
        field_xp: SavedFieldExperience {
            wizard: wizard.field_xp.wizard,
            apprentice: wizard.field_xp.apprentice,
        },
        mind: wizard.mind,
        apprentice_injuries: wizard.apprentice_injuries.clone(),
        mods: wizard.mods.clone(),
        tested: wizard.tested,
        ordinary_xp: wizard.ordinary_xp,
        banked_xp: wizard.banked_xp,
        changes: wizard.changes.iter().map(change).collect(),
        improvements: wizard.improvements.iter().map(improvement).collect(),
    }
}

fn figure(figure: &Figure, place_in_list: &mut usize) -> SavedFigure {
    *place_in_list += 1;
    SavedFigure {
        number: figure
            .number
            .try_into()
            .ok()
            .filter(|_| figure.number != *place_in_list),
        at: figure.at.map(Into::into),
        name: figure.name.clone(),
        fresh: figure.fresh,
        inside: figure.inside,
        out: figure.out,
        damage: figure.damage,
        knocked_out: figure.knocked_out,
        survival: figure.survival.clone().map(survival),
    }
}

fn survival(survival: Survival) -> SavedSurvival {
    SavedSurvival {
        result: survival.result,
        fate: survival.fate,
        note: survival.note,
        injury: survival.injury.map(|injury| (injury.name, injury.stats)),
    }
}

fn sheet(sheet: &Sheet) -> SavedSheet {
    SavedSheet {
        level: sheet.level,
        school: sheet.school.clone(),
        stats: sheet.stats.clone(),
        injuries: sheet.injuries.clone(),
        spells: sheet.spells.iter().map(spell).collect(),
    }
}

fn spell(spell: &KnownSpell) -> SavedKnownSpell {
    SavedKnownSpell {
        name: spell.name.clone(),
        base: spell.base,
        improved: spell.improved,
        school: spell.school.clone(),
        penalty: spell.penalty,
    }
}

fn change(change: &Change) -> SavedChange {
    match change {
        Change::Stat(stat, value) => SavedChange::Stat(*stat, *value),
        Change::Learnt(learnt) => SavedChange::Learnt(spell(learnt)),
        Change::Forgot(name) => SavedChange::Forgot(name.clone()),
        Change::Owed(owed) => SavedChange::Owed(owed.clone()),
    }
}

fn improvement(improvement: &Improvement) -> SavedImprovement {
    match improvement {
        Improvement::Stat(stat) => SavedImprovement::Stat(*stat),
        Improvement::Spell(name) => SavedImprovement::Spell(name.clone()),
        Improvement::NewSpell(new) => SavedImprovement::NewSpell(spell(new)),
    }
}

fn step(step: &FieldStep) -> SavedFieldStep {
    use SavedFieldStep as Saved;
    let id = |FigureId { seat, apprentice }| SavedFigureId { seat, apprentice };
    let bond = |Bond {
                    pair,
                    lower,
                    higher,
                }| SavedBond {
        pair,
        lower,
        higher,
    };
    match step.clone() {
        FieldStep::Distance => Saved::Distance,
        FieldStep::Move => Saved::Move,
        FieldStep::Inside => Saved::Inside,
        FieldStep::Play => Saved::Play,
        FieldStep::Over => Saved::Over,
        FieldStep::Direction { left } => Saved::Direction { left },
        FieldStep::Position(seat) => Saved::Position(seat),
        FieldStep::Partner(seat) => Saved::Partner(seat),
        FieldStep::Tie { tie_for, among } => Saved::Tie {
            tie_for: tie(tie_for),
            among,
        },
        FieldStep::Will { seat, walked_in } if walked_in => Saved::WillOnEntry(seat),
        FieldStep::Will { seat, .. } => Saved::Will(seat),
        FieldStep::Initiative(rolls) => Saved::Initiative(rolls.0),
        FieldStep::Cast(casting) => Saved::Cast(id(casting.caster), casting.spell),
        FieldStep::Empower { casting, face } => {
            Saved::Empower(id(casting.caster), casting.spell, face)
        }
        FieldStep::Aftermath(pending) => Saved::Aftermath(bond(pending)),
        FieldStep::Choose(pending, rolled) => Saved::Choose(bond(pending), effect(rolled)),
        FieldStep::Survival(figure) => Saved::Survival(id(figure)),
        FieldStep::Injury(figure) => Saved::Injury(id(figure)),
    }
}

fn tie(tie_for: TieFor) -> SavedTie {
    match tie_for {
        TieFor::Jump => SavedTie::Jump,
        TieFor::Latch => SavedTie::Latch,
        TieFor::Lower { pair, rolled } => match rolled {
            None => SavedTie::Lower(pair),
            Some(rolled) => SavedTie::LowerAfterRoll(pair, effect(rolled)),
        },
    }
}

fn effect(effect: AftermathEffect) -> SavedAftermathEffect {
    match effect {
        AftermathEffect::LowerTakesStat => SavedAftermathEffect::LowerTakesStat,
        AftermathEffect::LowerLearns => SavedAftermathEffect::LowerLearns,
        AftermathEffect::HigherLearns => SavedAftermathEffect::HigherLearns,
        AftermathEffect::HigherForgets => SavedAftermathEffect::HigherForgets,
    }
}
