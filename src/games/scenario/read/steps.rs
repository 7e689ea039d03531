//! List items and table rows, made into steps.

use super::{
    cursor::{SpanCursor, Stretch},
    findings::{Extent, FaultFinder},
    markdown::{CodeSpan, Inline, InlineText, ListItem},
    opener::Opener,
    reach::{Call, Routine},
    sentence::SentenceDraft,
    spans::{Referents, SpanReading},
};
use crate::{
    games::scenario::{
        limits,
        script::{Branch, Clause, Directive, ScriptStep, StepId},
    },
    text::{Text, matching},
};

pub(super) struct StepWriter<'a, 'f> {
    pub referents: &'a Referents<'a>,
    pub findings: &'a mut FaultFinder<'f>,
    pub steps: Vec<ScriptStep>,
    /// What the steps written since it was last taken call and need.
    pub routine: Routine,
}

/// What the spans of a line add up to, whether or not they are sound.
#[derive(Default)]
struct LineShape {
    opening_else: Option<Extent>,
    first_governor: Option<Opener>,
    has_figure: bool,
    choose: Option<Extent>,
}

impl StepWriter<'_, '_> {
    /// Returns the first step. `has_figure` is whether an outer step has put one at hand.
    pub(super) fn list(&mut self, items: &[ListItem], has_figure: bool) -> Option<StepId> {
        let mut first = None;
        // The latest step, whether it can have an `else`, and the latest that is no `else`.
        let mut before: Option<(StepId, bool, StepId)> = None;
        for item in items {
            let (id, shape) = self.step(&item.passage, &item.nested, has_figure);
            let mut head = id;
            match (&shape.opening_else, before) {
                (Some(_), Some((tested, true, chain))) => {
                    self.link_else(tested, id);
                    head = chain;
                }
                (Some(extent), _) => self.refuse_else(extent),
                (None, Some((_, _, previous))) => self.steps[previous.0].next = Some(id),
                (None, None) => first = Some(id),
            }
            before = Some((id, shape.first_governor == Some(Opener::If), head));
        }
        first
    }

    /// A table's row, or an option.
    pub(super) fn lone_step(
        &mut self,
        line: &InlineText,
        nested: &[ListItem],
        has_figure: bool,
    ) -> StepId {
        let (id, shape) = self.step(line, nested, has_figure);
        if let Some(extent) = shape.opening_else {
            self.refuse_else(&extent);
        }
        id
    }

    fn refuse_else(&mut self, extent: &Extent) {
        let message = "`else` needs the step before it, in the same list, to have an `if` ahead \
                       of any other directive that governs.";
        self.findings.fault(extent, message);
    }

    fn link_else(&mut self, tested: StepId, step: StepId) {
        for clause in &mut self.steps[tested.0].clauses {
            if let Directive::If { otherwise, .. } = &mut clause.directive {
                *otherwise = Some(step);
                break;
            }
        }
    }

    fn step(
        &mut self,
        line: &InlineText,
        nested: &[ListItem],
        has_figure: bool,
    ) -> (StepId, LineShape) {
        let id = StepId(self.steps.len());
        let mut step = ScriptStep {
            line: self.findings.line(&line.extent),
            ..ScriptStep::default()
        };
        self.steps.push(ScriptStep::default());
        let mut shape = LineShape {
            has_figure,
            ..LineShape::default()
        };
        if line.plain().chars().count() > limits::STEP_CHARS {
            let message = format!("A step has at most {} letters.", limits::STEP_CHARS);
            self.findings.fault(&line.extent, message);
        } else if !self.findings.is_full() {
            step.clauses = self.clauses(line, &mut shape);
        }
        match &shape.choose {
            Some(extent) => {
                let branches = self.branches(extent, nested, shape.has_figure);
                match step.clauses.last_mut().map(|clause| &mut clause.directive) {
                    Some(Directive::Choose(options)) => *options = branches,
                    _ => self.findings.fault(extent, "`choose` must end its line."),
                }
            }
            None => step.nested = self.list(nested, shape.has_figure),
        }
        self.steps[id.0] = step;
        (id, shape)
    }

    fn clauses(&mut self, line: &InlineText, shape: &mut LineShape) -> Vec<Clause> {
        let mut clauses = Vec::new();
        let mut sentence = SentenceDraft::default();
        for inline in &line.inlines {
            let span = match inline {
                Inline::Code(span) => span,
                Inline::Words(words) => {
                    sentence.add_words(words);
                    continue;
                }
                Inline::LoneBacktick(extent) => {
                    self.findings.fault(extent, "This backtick has no partner.");
                    continue;
                }
            };
            if self.findings.is_full() {
                break;
            }
            let Some((reading, secret)) = self.span(span, shape) else {
                continue;
            };
            match reading {
                SpanReading::Value(value) => sentence.add_value(value),
                SpanReading::Else => {
                    clauses.extend(sentence.take());
                    if !clauses.is_empty() || shape.opening_else.is_some() {
                        self.findings
                            .fault(&span.extent, "`else` must open its step.");
                    } else {
                        shape.opening_else = Some(span.extent.clone());
                    }
                }
                SpanReading::Directive(directive) => {
                    clauses.extend(sentence.take());
                    if matches!(directive, Directive::Choose(_)) && shape.choose.is_none() {
                        shape.choose = Some(span.extent.clone());
                    } else if matches!(directive, Directive::Choose(_)) {
                        self.findings
                            .fault(&span.extent, "A line has only one `choose`.");
                    }
                    clauses.push(Clause {
                        directive,
                        written: span.text.clone(),
                        secret,
                    });
                }
            }
        }
        clauses.extend(sentence.take());
        clauses
    }

    /// Also says whether the span names something hidden. One that is at fault still shapes its
    /// line as it was meant to, so that one slip makes one fault.
    fn span(&mut self, span: &CodeSpan, shape: &mut LineShape) -> Option<(SpanReading, bool)> {
        let lexicon = self.referents.lexicon;
        let mut opener = Opener::of(&span.text, lexicon).map(|(opener, _)| opener);
        let mut cursor = SpanCursor::new(&span.text, lexicon);
        let reading = self.referents.read(&mut cursor);
        match &reading {
            Ok(reading) => self.note_uses(span, reading, cursor.needs_figure, shape.has_figure),
            Err(slip) => {
                self.findings
                    .fault(&self.locate(span, slip.at), slip.reason.as_str());
                opener = opener.or_else(|| Some(Opener::meant(&span.text)?.0));
                if opener == Some(Opener::Else) && span.text.contains(" if ") {
                    opener = Some(Opener::If);
                }
            }
        }
        shape.has_figure |= opener.is_some_and(Opener::gives_figure);
        shape.first_governor = shape
            .first_governor
            .or(opener.filter(|opener| opener.governs()));
        Some((reading.ok()?, cursor.names_hidden))
    }

    fn note_uses(
        &mut self,
        span: &CodeSpan,
        reading: &SpanReading,
        need: Option<Stretch>,
        has_figure: bool,
    ) {
        if let Some(need) = need.filter(|_| !has_figure) {
            self.routine
                .needs
                .push((self.locate(span, need), need.of(&span.text).into()));
        }
        let routine = match reading {
            SpanReading::Directive(Directive::Do { list }) => *list,
            SpanReading::Directive(Directive::Roll { table, .. } | Directive::Draw { table }) => {
                self.referents.topics.len() + table
            }
            _ => return,
        };
        let line = self.findings.line(&span.extent);
        self.routine.calls.push(Call {
            routine,
            line,
            gives_figure: has_figure,
        });
    }

    /// Where a part of a span is in the file. Failing that, it is the whole span.
    fn locate(&self, span: &CodeSpan, part: Stretch) -> Extent {
        let found = self.findings.source[span.extent.clone()].find(&*span.text);
        match found.filter(|_| !part.of(&span.text).is_empty()) {
            Some(at) => {
                let (start, part) = (span.extent.start + at, part.within(&span.text));
                start + part.start..start + part.end
            }
            None => span.extent.clone(),
        }
    }

    fn branches(&mut self, choose: &Extent, items: &[ListItem], has_figure: bool) -> Vec<Branch> {
        if items.is_empty() {
            self.findings.fault(
                choose,
                "`choose` needs its options in a list nested under it.",
            );
        } else if items.len() > limits::OPTIONS {
            let message = format!("`choose` has at most {} options.", limits::OPTIONS);
            self.findings.fault(choose, message);
            return Vec::new();
        }
        let mut branches: Vec<Branch> = Vec::new();
        for ListItem { passage, nested } in items {
            let name = match passage.inlines.first() {
                Some(Inline::Words(words)) => words.split(':').next().unwrap_or_default().into(),
                _ => Text::default(),
            };
            if name.is_blank() {
                let message = "An option starts with its name, as in `- Run: ...`.";
                self.findings.fault(&passage.extent, message);
            } else if branches
                .iter()
                .any(|known| matching::same(&known.name, &name))
            {
                self.findings
                    .fault(&passage.extent, format!("`{name}` is an option already."));
            }
            let (step, _) = self.step(passage, nested, has_figure);
            branches.push(Branch { name, step });
        }
        branches
    }
}
