//! Whether a draft is a roll table, and on which dice.

use super::{
    draft::{Lead, Setting},
    grid::Evidence,
    header::{is_among, words},
};
use crate::{
    dice::Dice,
    refusal::Result,
    tables::{
        implied::{self, extent},
        notation::first_dice,
        passage::Passage,
        roll_table::{Ranged, RollTable},
        span::{Open, Span},
    },
};

const INSTRUCTION_TITLES: &str = "steps step instructions procedure procedures overview setup \
    contents sequence order usage installation install checklist rules todo references \
    notes footnotes changelog process creating creation phases agenda principles tips";
const INSTRUCTION_VERBS: &str = "roll choose pick select decide determine define create write \
    record note add subtract place put set draw shuffle deal read check calculate repeat make \
    start begin finish finalize open click run install copy use give ask first then next finally \
    declare resolve move compare consult describe assign mark go";

/// `None` for what is no roll table, and an error for one whose dice can't be told.
pub(super) fn table(
    rows: Vec<Ranged<Passage>>,
    stated: Option<Dice>,
    evidence: Evidence,
    setting: &Setting,
    is_plain: bool,
) -> Option<Result<RollTable<Passage>>> {
    if !rows.is_empty() && rows.iter().all(|row| row.row.is_empty()) {
        return None;
    }
    let mut spans: Vec<_> = rows.iter().map(|row| row.span).collect();
    implied::settle_zero(&mut spans);
    let title = setting.titles.last().map_or("", |title| title);
    let fitting = fitting_dice(setting, &spans);
    let loose = loose_dice(setting, &spans);

    if evidence == Evidence::Declared {
        return Some(RollTable::written(stated.or(fitting).or(loose), rows));
    }
    if evidence == Evidence::Measured {
        return None;
    }
    let is_wide = spans.iter().any(|span| !span.is_single());
    let orders_them = |lead: &Lead| lead.is_an_order && Some(&lead.dice) == fitting.as_ref();
    let is_ordered = setting.leads.iter().any(orders_them);
    let is_announced = fitting.is_some() && (fitting == loose || is_ordered);
    if !is_announced && !is_wide && are_instructions(title, &rows) {
        return None;
    }
    if fitting.is_some() {
        return Some(RollTable::written(fitting, rows));
    }
    if loose.is_some() && spans.len() > 1 {
        return Some(RollTable::written(loose, rows));
    }
    let is_worded = |row: &&Ranged<Passage>| row.row.text().contains(char::is_alphabetic);
    let are_worded = 2 * rows.iter().filter(is_worded).count() > rows.len();
    let table = RollTable::written(None, rows).ok()?;
    let is_real = implied::is_real(table.dice());
    let is_likely = match evidence {
        Evidence::Listed if is_wide => is_real || spans.len() > 1,
        Evidence::Listed if is_plain => spans.len() > 1,
        // "Options:" leads in to a list that is read, and not rolled on.
        Evidence::Listed if title.ends_with(':') && !is_real => false,
        Evidence::Listed => spans.len() > 1 && !setting.is_accompanied,
        Evidence::Headed => is_wide && is_real,
        _ if is_wide => are_worded || (is_real && table.faults().is_empty()),
        _ => are_worded && spans.len() > 1,
    };
    // One mistyped number makes both a gap and an overlap, however short the table.
    let may_have_a_slip = is_real && are_worded && evidence != Evidence::Headed;
    let most_faults = ((spans.len() + 1) / 3).max(if may_have_a_slip { 2 } else { 0 });
    (is_likely && table.faults().len() <= most_faults).then_some(Ok(table))
}

/// The nearest dice that are named above the rows, and that fit them.
fn fitting_dice(setting: &Setting, spans: &[Span]) -> Option<Dice> {
    for lead in setting.leads.iter().rev() {
        if fits(&lead.dice, spans) {
            return Some(lead.dice.clone());
        }
    }
    for title in setting.titles.iter().rev() {
        if let Some((_, dice)) = first_dice(title)
            && fits(&dice, spans)
        {
            return Some(dice);
        }
    }
    None
}

/// Dice that stand right above the rows are theirs, even where the author has miscounted.
fn loose_dice(setting: &Setting, spans: &[Span]) -> Option<Dice> {
    let titled = setting.titles.last().and_then(|title| first_dice(title));
    let dice = match (titled, setting.leads.last()) {
        (Some((_, dice)), _) => dice,
        (None, Some(lead)) if lead.is_brief => lead.dice.clone(),
        _ => return None,
    };
    nearly_fits(&dice, spans).then_some(dice)
}

/// Whether the rows run from the dice's lowest total to their highest.
fn fits(dice: &Dice, spans: &[Span]) -> bool {
    let Span { low, high, .. } = extent(spans);
    let is_open = |open| spans.iter().any(|span| span.open == Some(open));
    let starts = low == dice.lowest() || is_open(Open::Below);
    let ends = high == dice.highest() || (is_open(Open::Above) && 4 * dice.highest() >= 3 * high);
    let from_zero = (low, dice.lowest(), high + 1) == (0, 1, dice.highest());
    (starts && ends && spans.iter().any(|span| span.low <= dice.highest())) || from_zero
}

/// Whether the rows fall a little short of the dice, or have ranges past them for a modifier.
fn nearly_fits(dice: &Dice, spans: &[Span]) -> bool {
    let Span { low, high, .. } = extent(spans);
    let is_short = low >= dice.lowest() && high <= dice.highest() && 2 * high > dice.highest();
    let is_counted = low == 1 && spans.iter().all(|span| span.is_single());
    is_short || (low <= dice.lowest() && high >= dice.highest() && !is_counted)
}

fn are_instructions(title: &str, rows: &[Ranged<Passage>]) -> bool {
    let is_an_order = |row: &&Ranged<Passage>| {
        let text = row.row.text();
        let mut words = words(&text);
        words
            .next()
            .is_some_and(|verb| is_among(verb, INSTRUCTION_VERBS))
            && words.next().is_some()
    };
    let is_a_link = |row: &Ranged<Passage>| row.row.links().any(|to| to.note.is_none());
    let lower = title.to_lowercase();
    words(title).any(|word| is_among(word, INSTRUCTION_TITLES))
        || ["how to", "set-up", "set up", "getting started"]
            .iter()
            .any(|how| lower.contains(how))
        || 2 * rows.iter().filter(is_an_order).count() >= rows.len()
        || rows.iter().all(is_a_link)
}
