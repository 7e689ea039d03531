//! Reading a whole file in one language.

use std::{mem, sync::Arc};

use super::{
    all_steps::write_steps,
    comments,
    declarations::Declarations,
    doubts,
    findings::FaultFinder,
    front_matter,
    headings::HeadingRole,
    markdown::{self, HeadedPart, InlineText},
    referents::Referents,
    tables::{self, WrittenTable},
    topics::{self, Topic},
};
use crate::{
    games::scenario::{
        cue::Cue,
        definition::{HeadedList, Language, Scenario, Source},
        fault::{ScenarioFault, ScenarioFaults},
        script::{Directive, Template},
        table::BorrowedTable,
    },
    systems::frostgrave::Rulebook,
    text::{Text, as_typed, matching},
};

/// How many tables are tried as a `Figures`, `Sides` or `Counters` under the wrong heading.
const MISPLACED_TABLES_TRIED: usize = 4;

/// What a scenario may use besides its own text.
pub(crate) struct Outside<'a> {
    /// The table of exactly this name.
    pub table: &'a dyn Fn(&str) -> Option<BorrowedTable>,
    /// Frostgrave's tables, or what is wrong with them.
    pub rulebook: &'a dyn Fn() -> Result<Arc<Rulebook>, String>,
}

impl Outside<'_> {
    #[cfg(test)]
    pub(crate) const NOTHING: Self = Self {
        table: &|_| None,
        rulebook: &|| Ok(Rulebook::built_in()),
    };
}

/// A topic that is read as if it had another heading.
type Guess = (usize, HeadingRole);

/// A table under the wrong heading leaves all its names unknown, which is told as one fault.
pub(super) fn read_in(
    language: Language,
    name: &Text,
    markdown: &str,
    outside: &Outside,
) -> Result<Scenario, ScenarioFaults> {
    let mut best = attempt(language, name, markdown, outside, &[]);
    let mut taken = Vec::new();
    for guess in mem::take(&mut best.guesses) {
        taken.push(guess);
        match attempt(language, name, markdown, outside, &taken) {
            tried if tried.faults.len() <= best.faults.len() => best = tried,
            _ => drop(taken.pop()),
        }
    }
    let Attempt {
        scenario,
        mut faults,
        ..
    } = best;
    if faults.is_empty() && !has_something_to_play(&scenario) {
        faults.push(ScenarioFault::whole_file(
            "There is nothing to play. Put a list under a heading such as `Each turn`.",
        ));
        faults.extend(scenario.doubts.iter().cloned());
    }
    if faults.is_empty() {
        return Ok(scenario);
    }
    Err(ScenarioFaults {
        list: faults,
        is_prose: scenario.lists.iter().all(|list| list.first.is_none()),
    })
}

/// The title alone, of a file that need not be sound.
pub(crate) fn title_of(name: &Text, markdown: &str) -> Text {
    let markdown = as_typed(markdown);
    let (text, line_starts) = comments::without(&markdown, &comments::find(&markdown).closed);
    let mut findings = FaultFinder::new(&text, line_starts, Vec::new());
    let parts = markdown::outline(Language::Two, &mut findings);
    title(name, &topics::gather(parts, Language::Two, &mut findings))
}

/// The first pipe table of any document that is wanted, as plain text.
pub(crate) fn first_grid(
    markdown: &str,
    is_wanted: &dyn Fn(&Vec<Vec<Text>>) -> bool,
) -> Option<Vec<Vec<Text>>> {
    let mut findings = FaultFinder::new(markdown, vec![0], Vec::new());
    let parts = markdown::outline(Language::Two, &mut findings);
    let plain = |row: &Vec<InlineText>| row.iter().map(InlineText::plain).collect();
    let tables = parts.iter().flat_map(HeadedPart::tables);
    tables
        .map(|table| table.rows.iter().map(plain).collect())
        .find(is_wanted)
}

/// The first topic is what stands before any heading.
fn title(name: &Text, topics: &[Topic]) -> Text {
    let first = topics
        .get(1)
        .filter(|first| first.role == HeadingRole::Other);
    first.map_or(name, |first| &first.name).clone()
}

struct Attempt {
    /// Unfit for play if there are faults.
    scenario: Scenario,
    faults: Vec<ScenarioFault>,
    guesses: Vec<Guess>,
}

fn attempt(
    language: Language,
    name: &Text,
    markdown: &str,
    outside: &Outside,
    guesses: &[Guess],
) -> Attempt {
    let comments = comments::find(markdown);
    let (cut, left) = match language {
        Language::One => (Vec::new(), comments.closed),
        Language::Two => (comments.closed, Vec::new()),
    };
    let (text, line_starts) = comments::without(markdown, &cut);
    let mut findings = FaultFinder::new(&text, line_starts, left);
    if let Some(at) = comments.unclosed.map(|at| at + text.len() - markdown.len()) {
        let message =
            "This comment is never closed. End it as it begins: %% ... %%, or <!-- ... -->.";
        findings.doubt(&(at..at + 2), message);
    }
    let parts = markdown::outline(language, &mut findings);
    let mut topics = topics::gather(parts, language, &mut findings);
    for (topic, role) in guesses {
        let message =
            format!("This table is read only under the heading `{role:?}`. Call it that.");
        findings.fault(topics[*topic].heading(), message);
        topics[*topic].role = role.clone();
    }
    let mut declared = Declarations::new(language);
    let rulebook = match language {
        Language::One => None,
        Language::Two => read_front_matter(outside, &mut findings),
    };
    if let Some(rulebook) = &rulebook {
        declared.take_system(rulebook);
    }
    declared.gather(&topics, &mut findings);
    declared.system_tags(rulebook.iter().flat_map(|rulebook| rulebook.trait_names()));

    let mut scenario = Scenario {
        title: title(name, &topics),
        source: Source {
            name: name.clone(),
            markdown: markdown.to_owned(),
            language,
            rulebook,
            ..Source::default()
        },
        turn_word: topics
            .iter()
            .find_map(|topic| topic.turn_word.filter(|&word| word != Default::default()))
            .unwrap_or_default(),
        ..Scenario::default()
    };
    let mut written = tables::find(&topics, &declared.lexicon, &mut findings);
    if language != Language::One {
        let lexicon = &declared.lexicon;
        scenario.source.borrowed =
            tables::borrow(&topics, lexicon, outside.table, &mut written, &mut findings);
    }
    write_steps(
        &mut scenario,
        &Referents::new(&declared, &topics, &written),
        &mut findings,
    );
    doubts::look_at_turn_words(&topics, scenario.turn_word, &mut findings);
    doubts::look_at_tags(&topics, &declared, &mut findings);

    let may_guess = language != Language::One && findings.has_faults();
    let guesses = if may_guess {
        misplaced_tables(&topics, &written)
    } else {
        Vec::new()
    };
    let (faults, doubts) = findings.finish();
    let mut scenario = Scenario {
        doubts,
        counters: declared.counters,
        figure_columns: declared.figure_columns,
        side_columns: declared.side_columns,
        lets: declared.lets,
        tags: declared.tags,
        kept_tags: declared.kept_tags,
        start: declared.start,
        ..scenario
    };
    scenario.templates = templates(&scenario);
    scenario.has_secrets = scenario.steps.iter().any(|step| step.is_secret)
        || scenario.directives().any(|own| *own == Directive::Secretly);
    Attempt {
        scenario,
        faults,
        guesses,
    }
}

/// Returns the tables of the system that it plays on. A blog's `language: en` is none of ours.
fn read_front_matter(outside: &Outside, findings: &mut FaultFinder) -> Option<Arc<Rulebook>> {
    if let Some((version, at)) = front_matter::value(findings.source, "language")
        && version.parse::<u32>().is_ok_and(|version| version > 2)
    {
        findings.fault(&at, "This tableside knows languages 1 and 2.");
    }
    let (system, at) = front_matter::value(findings.source, "plays-on")?;
    let rulebook = match &*system {
        "frostgrave" => (outside.rulebook)(),
        _ => Err("A scenario can play on `frostgrave`, or on no system.".to_owned()),
    };
    rulebook
        .map_err(|message| findings.fault(&at, message))
        .ok()
}

/// Tables that are not rolled, each with the heading that its header suggests.
fn misplaced_tables(topics: &[Topic], rolled: &[WrittenTable]) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for (index, topic) in topics.iter().enumerate().skip(1) {
        let Some(table) = topic
            .tables()
            .next()
            .filter(|_| topic.role == HeadingRole::Other)
        else {
            continue;
        };
        if rolled.iter().any(|rolled| rolled.extent == table.extent) {
            continue;
        }
        let header: Vec<String> = table.rows[0]
            .iter()
            .map(|cell| matching::fold(&cell.plain()))
            .collect();
        let has = |column: usize, words: &[&str]| {
            header
                .get(column)
                .is_some_and(|cell| words.contains(&&**cell))
        };
        let role = if has(0, &["counter", "track"]) || has(1, &["start", "value"]) {
            HeadingRole::Counters
        } else if has(0, &["side", "team", "faction"]) {
            HeadingRole::Sides
        } else {
            HeadingRole::Figures
        };
        guesses.push((index, role));
    }
    guesses.truncate(MISPLACED_TABLES_TRIED);
    guesses
}

fn templates(scenario: &Scenario) -> Vec<Text> {
    let mut names = Vec::new();
    for directive in scenario.directives() {
        if let Directive::Spawn(Template::Row(row)) = directive {
            let figure = &scenario.start.figures[*row];
            if figure.is_out() && !names.contains(&figure.name) {
                names.push(figure.name.clone());
            }
        }
    }
    names
}

/// The GM can play a table with `table NAME`, but tables of words alone need no scenario.
fn has_something_to_play(scenario: &Scenario) -> bool {
    let is_played = |list: &HeadedList| list.cue != Cue::None && list.first.is_some();
    let rows = scenario.tables.iter().flat_map(|table| table.rows.rows());
    let cells = rows.flat_map(|ranged| &ranged.row.cells);
    let mut clauses = cells.flat_map(|cell| &scenario.step(cell.step).clauses);
    scenario.lists.iter().any(is_played)
        || clauses.any(|clause| !matches!(clause.directive, Directive::Say(_)))
}
