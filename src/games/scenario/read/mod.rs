//! From Markdown to a checked scenario. This is the only place that reads a scenario's text.

mod briefing;
mod cursor;
mod declarations;
mod doubts;
mod expressions;
mod findings;
mod headings;
mod markdown;
mod names;
mod opener;
mod reach;
mod sentence;
mod spans;
mod steps;
mod tables;

use std::mem;

pub(super) use self::headings::heading_key;
#[cfg(test)]
pub(super) use self::names::RESERVED_WORDS;
use self::{
    declarations::Declarations,
    findings::FaultFinder,
    headings::{HeadingRole, Topic},
    markdown::{CodeSpan, spans_of},
    opener::Opener,
    reach::{Routine, Routines},
    spans::Referents,
    steps::StepWriter,
    tables::WrittenTable,
};
use super::{
    definition::{Cue, HeadedList, Scenario, ScenarioTable},
    fault::{ScenarioFault, ScenarioFaults},
    script::{Directive, ScriptStep, StepId},
};
use crate::{
    play::Section,
    text::{Text, as_typed},
};

/// `name` is the title of a file that has none.
pub(crate) fn read(name: &Text, markdown: &str) -> Result<Scenario, ScenarioFaults> {
    let source = as_typed(markdown);
    let mut findings = FaultFinder::new(&source);
    let parts = markdown::outline(&mut findings);
    let topics = headings::topics(parts, &mut findings);
    let declared = declare(&topics, &mut findings);
    let WrittenScript {
        steps,
        lists,
        tables,
        prose,
    } = write_script(&topics, &declared, &mut findings);

    let (mut faults, doubts) = findings.finish();
    let is_played = |list: &HeadedList| list.cue != Cue::None && list.first.is_some();
    if faults.is_empty() && !lists.iter().any(is_played) && !any_row_acts(&tables, &steps) {
        faults.push(ScenarioFault::whole_file(
            "There is nothing to play. Put a list under a heading such as `Each turn`.",
        ));
        faults.extend(doubts.iter().cloned());
    }
    if !faults.is_empty() {
        let is_prose = lists.iter().all(|list| list.first.is_none());
        return Err(ScenarioFaults {
            list: faults,
            is_prose,
        });
    }
    let Declarations {
        counters,
        columns,
        tags,
        kept_tags,
        start,
        ..
    } = declared;
    Ok(Scenario {
        title: title(name, &topics),
        prose,
        name: name.clone(),
        counters,
        columns,
        tags,
        kept_tags,
        start,
        steps,
        lists,
        tables,
        doubts,
        source,
    })
}

/// The GM can play such a table with `table NAME`. Tables of words alone need no scenario.
fn any_row_acts(tables: &[ScenarioTable], steps: &[ScriptStep]) -> bool {
    let rows = tables.iter().flat_map(|table| table.rows.rows());
    let mut clauses = rows.flat_map(|ranged| &steps[ranged.row.step.0].clauses);
    clauses.any(|clause| !matches!(clause.directive, Directive::Say(_)))
}

/// The title alone, of a file that need not be sound.
pub(super) fn title_of(name: &Text, markdown: &str) -> Text {
    let source = as_typed(markdown);
    let mut findings = FaultFinder::new(&source);
    let parts = markdown::outline(&mut findings);
    title(name, &headings::topics(parts, &mut findings))
}

/// The first topic is what stands before any heading.
fn title(name: &Text, topics: &[Topic]) -> Text {
    let first = topics
        .get(1)
        .filter(|first| first.purpose == HeadingRole::Other);
    first.map_or(name, |first| &first.name).clone()
}

/// A name may be used above the place that declares it, so all are gathered first.
fn declare(topics: &[Topic], findings: &mut FaultFinder) -> Declarations {
    let mut declared = Declarations::new();
    let mut spans = Vec::new();
    for topic in topics {
        spans.extend(topic.part.step_spans());
        for table in &topic.part.tables {
            match topic.purpose {
                HeadingRole::Figures => declared.read_figures(table, findings),
                HeadingRole::Counters => declared.read_counters(table, findings),
                _ => {}
            }
        }
    }
    for span in spans {
        if let Some((Opener::Tag, written)) = Opener::of(&span.text, &declared.lexicon) {
            declared.tag(written, &span.extent, findings);
        }
    }
    declared
}

struct WrittenScript {
    steps: Vec<ScriptStep>,
    lists: Vec<HeadedList>,
    tables: Vec<ScenarioTable>,
    prose: Vec<Section>,
}

fn write_script(
    topics: &[Topic],
    declared: &Declarations,
    findings: &mut FaultFinder,
) -> WrittenScript {
    let written = tables::find(topics, &declared.lexicon, findings);
    let table_headings = written.iter().map(|table| table.topic).collect();
    let referents = Referents::new(declared, topics, table_headings);
    let (acting, called) = survey(&referents);
    let mut writer = StepWriter {
        referents: &referents,
        findings,
        steps: Vec::new(),
        routine: Routine::default(),
    };
    let mut routines = Routines(Vec::new());

    let (mut lists, mut prose) = (Vec::new(), Vec::new());
    for (index, topic) in topics.iter().enumerate() {
        let is_read = topic.cue() != Cue::None || acting.contains(&index) || called[index];
        let items = if is_read { &topic.part.items[..] } else { &[] };
        lists.push(HeadedList {
            cue: topic.cue(),
            first: writer.list(items, false),
        });
        routines.0.push(mem::take(&mut writer.routine));
        let has_rolled_table = referents.tables.iter().any(|table| table.key == topic.key);
        prose.extend(briefing::prose(topic, !is_read, !has_rolled_table));
        doubts::look_over(topic, is_read, &declared.lexicon, writer.findings);
    }
    let mut tables = Vec::new();
    for WrittenTable { topic, rows } in written {
        tables.extend(rows.map(|rows| writer.table(&topic.name, rows)));
        routines.0.push(mem::take(&mut writer.routine));
    }

    let mut steps = writer.steps;
    routines.find_unplayed(topics, &acting, findings);
    routines.find_missing_figures(topics, findings);
    if !findings.has_faults() {
        count_drawable_rows(&steps, &mut tables);
        for (index, table) in tables.iter_mut().enumerate() {
            let line = findings.line(&referents.tables[index].part.heading.extent);
            let needs_figure = routines.needs_figure(topics.len() + index);
            table.by_hand = StepId(steps.len());
            steps.push(tables::by_hand(index, &table.name, line, needs_figure));
        }
    }
    WrittenScript {
        steps,
        lists,
        tables,
        prose,
    }
}

/// The headings whose lists have directives, and for each heading whether a `do` names it.
fn survey(referents: &Referents) -> (Vec<usize>, Vec<bool>) {
    let mut acting = Vec::new();
    let mut called = vec![false; referents.topics.len()];
    for (index, topic) in referents.topics.iter().enumerate() {
        let is_misspelt = headings::meant_heading(&topic.name).is_some();
        // Under a heading that is misspelt, a directive that is misspelt too still counts.
        let acts = |span: &CodeSpan| {
            Opener::of(&span.text, referents.lexicon).is_some()
                || (is_misspelt && span.text.contains(' ') && Opener::meant(&span.text).is_some())
        };
        if spans_of(&topic.part.items).into_iter().any(acts) {
            acting.push(index);
        }
        for span in topic.part.step_spans() {
            if let Some((Opener::Do, heading)) = Opener::of(&span.text, referents.lexicon)
                && let Some(list) = referents.listed(heading)
            {
                called[list] = true;
            }
        }
    }
    (acting, called)
}

fn count_drawable_rows(steps: &[ScriptStep], tables: &mut [ScenarioTable]) {
    for clause in steps.iter().flat_map(|step| &step.clauses) {
        if let Directive::Draw { table } = clause.directive
            && tables[table].drawable == 0
        {
            tables[table].drawable = tables[table].reachable_rows();
        }
    }
}
