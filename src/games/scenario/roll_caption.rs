//! What the log says beside a roll. The scenario's own words are preferred to bookkeeping.

use super::{
    definition::Scenario,
    machine::{Machine, RollEffect},
    narrator::{for_whom, yes_or_no},
    script::{Clause, Directive, Fragment},
};
use crate::{dice::Total, text::phrase};

pub(super) enum RollCaption {
    /// An entry of its own.
    Alone(String),
    /// It opens the entry that follows.
    Leading(String),
    /// The entry that follows says what came of the roll.
    Needless,
}

pub(super) fn caption(scenario: &Scenario, machine: &Machine, total: Total) -> RollCaption {
    let (Some(at), Some(clause)) = (machine.bookmark(), machine.clause(scenario)) else {
        return RollCaption::Needless;
    };
    let next = scenario.step(at.step).clauses.get(at.clause + 1);
    let for_whom = for_whom(machine);
    // Words stand for the roll only if they leave no doubt whose it was.
    let tells = |next: Option<&Clause>| {
        ready_words(next).is_some_and(|words| for_whom.is_empty() || words.contains(&Fragment::It))
    };
    RollCaption::Alone(
        match (machine.effect_of(scenario, total), &clause.directive) {
            (
                RollEffect::Row {
                    table: index,
                    row,
                    shift,
                },
                directive,
            ) => {
                let table = &scenario.tables[index];
                let ranged = &table.rows.rows()[row];
                let mut title = format!("{}{for_whom}", table.name);
                if shift != 0 {
                    let rolled = machine.rolled.first().copied().unwrap_or(total);
                    title += &format!(", {} with {shift:+}", table.rows.total(rolled, shift));
                }
                let is_last = matches!(directive, Directive::Draw { .. })
                    && machine.drawn_count(index) + 1 >= table.drawable;
                if !is_last && ready_words(scenario.step(ranged.row.step).clauses.first()).is_some()
                {
                    return RollCaption::Leading(title);
                }
                format!("{title}: row {}.", ranged.span)
            }
            (RollEffect::AlreadyDrawn { table }, _) => {
                let name = &scenario.tables[table].name;
                format!("That row of {name} has been drawn. Roll again.")
            }
            (RollEffect::Picked(seat), _) => {
                if ready_words(next).is_some_and(|words| words.contains(&Fragment::It)) {
                    return RollCaption::Needless;
                }
                format!("{} is picked.", machine.board.figures[seat].name)
            }
            (RollEffect::If(true), _) if tells(next) => return RollCaption::Needless,
            (
                RollEffect::If(false),
                Directive::If {
                    otherwise: Some(step),
                    ..
                },
            ) if tells(scenario.step(*step).clauses.first()) => return RollCaption::Needless,
            _ if clause.secret => format!("Rolled{for_whom}."),
            (RollEffect::If(holds) | RollEffect::While(holds), _) => {
                let answer = phrase::capitalised(yes_or_no(holds));
                format!("{}{for_whom}? {answer}.", clause.operand())
            }
            (RollEffect::Completes, Directive::Say(_) | Directive::Change { .. }) => {
                return RollCaption::Needless;
            }
            (RollEffect::Completes, Directive::Later(_)) if !machine.has_ended() => {
                return RollCaption::Needless;
            }
            (RollEffect::Completes | RollEffect::MoreDice, _) => {
                let written = clause.written.trim_end_matches('.');
                format!("Rolled{for_whom} ({}).", phrase::brief(written))
            }
        },
    )
}

/// A statement that is logged at once, because it has no dice to wait for.
fn ready_words(clause: Option<&Clause>) -> Option<&[Fragment]> {
    let clause = clause.filter(|clause| !clause.is_question())?;
    let Directive::Say(words) = &clause.directive else {
        return None;
    };
    let has_dice =
        |fragment: &Fragment| matches!(fragment, Fragment::Value(sum, _) if sum.has_dice());
    if words.iter().any(has_dice) {
        None
    } else {
        Some(words)
    }
}
