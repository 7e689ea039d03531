//! Writing every list's and table's steps, once the whole file has been surveyed.

use std::mem;

use super::{
    cursor::SpanCursor,
    doubts,
    findings::FaultFinder,
    headings::{self},
    markdown::{CodeSpan, spans_of},
    names::split_at_word,
    opener::Opener,
    reach::{Routine, Routines},
    referents::Referents,
    rows,
    spans::SpanReading,
    steps::StepWriter,
    tables::{self},
};
use crate::games::scenario::{
    cue::Cue,
    definition::{HeadedList, Scenario},
    script::{Directive, Manner, ResultColumn},
};

pub(super) fn write_steps(
    scenario: &mut Scenario,
    referents: &Referents,
    findings: &mut FaultFinder,
) {
    let (topics, lexicon) = (referents.topics, referents.lexicon);
    let Survey {
        acting,
        is_called,
        by_column,
    } = survey(referents);
    let mut writer = StepWriter {
        referents,
        findings,
        steps: Vec::new(),
        routine: Routine::default(),
    };
    let (mut routines, mut sections) = (Routines(Vec::new()), Vec::new());
    for (index, topic) in topics.iter().enumerate() {
        let is_read = topic.cue() != Cue::None || acting.contains(&index) || is_called[index];
        scenario.lists.push(HeadedList {
            name: topic.name.clone(),
            cue: topic.cue(),
            first: writer.topic((index, topic), is_read, &mut sections),
            has_list: topic.has_own_list(),
        });
        routines.0.push(mem::take(&mut writer.routine));
        doubts::look_over(topic, is_read, referents.tables, lexicon, writer.findings);
    }
    for (written, by_column) in referents.tables.iter().zip(by_column) {
        scenario.tables.extend(writer.table(written, by_column));
        routines.0.push(mem::take(&mut writer.routine));
        doubts::look_at_table(written, by_column, lexicon, writer.findings);
    }
    sections.sort_by_key(|(order, _)| *order);
    scenario.sections = sections.into_iter().map(|(_, section)| section).collect();
    scenario.steps = writer.steps;
    scenario.written_steps = scenario.steps.len();

    routines.find_unplayed(topics, &acting, findings);
    routines.find_empty_hands(topics, lexicon.has_sides, findings);
    routines.find_early_nexts(topics, findings);
    if !findings.has_faults() {
        count_cards(scenario);
        for (index, table) in scenario.tables.iter_mut().enumerate() {
            let line = findings.line(&referents.tables[index].extent);
            let wanted = routines.wanted_by(topics.len() + index);
            rows::add_by_hand(&mut scenario.steps, (index, table), line, wanted);
        }
    }
}

/// What must be known of the whole file before any step is written.
struct Survey {
    /// The headings whose lists have directives.
    acting: Vec<usize>,
    /// For each heading, whether a `do` names it.
    is_called: Vec<bool>,
    /// For each table, whether a `by` chooses among its columns.
    by_column: Vec<bool>,
}

fn survey(referents: &Referents) -> Survey {
    let lexicon = referents.lexicon;
    let mut survey = Survey {
        acting: Vec::new(),
        is_called: vec![false; referents.topics.len()],
        by_column: vec![false; referents.tables.len()],
    };
    for (index, topic) in referents.topics.iter().enumerate() {
        let is_misspelt = headings::meant_heading(&topic.name).is_some();
        // Under a heading that is misspelt, a directive that is misspelt too still counts.
        let acts = |span: &CodeSpan| {
            let is_meant =
                || span.text.contains(' ') && Opener::meant(&span.text, lexicon).is_some();
            Opener::of(&span.text, lexicon).is_some() || (is_misspelt && is_meant())
        };
        if spans_of(topic.items()).into_iter().any(acts) {
            survey.acting.push(index);
        }
        for span in topic.step_spans() {
            if let Some((Opener::Do, heading)) = Opener::of(&span.text, lexicon)
                && let Some(list) = referents.listed(heading)
            {
                survey.is_called[list] = true;
            }
        }
    }
    for (span, rest) in tables::rolls(referents.topics, lexicon) {
        let mut cursor = SpanCursor::new(&span.text, lexicon);
        if split_at_word(rest, "by").is_some()
            && let Ok(SpanReading::Directive(Directive::Roll(roll))) = referents.read(&mut cursor)
        {
            survey.by_column[roll.table] |= roll.column != ResultColumn::All;
        }
    }
    survey
}

fn count_cards(scenario: &mut Scenario) {
    for clause in scenario.steps.iter().flat_map(|step| &step.clauses) {
        if let Directive::Roll(roll) = &clause.directive {
            let table = &mut scenario.tables[roll.table];
            match roll.manner {
                Manner::Draw if table.drawable == 0 => table.drawable = table.reachable_rows(),
                Manner::Deal if table.dealable == 0 => table.dealable = table.faces(),
                _ => {}
            }
        }
    }
}
