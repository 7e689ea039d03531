//! List items, paragraphs and table rows, made into steps.

use super::{
    cursor::SpanCursor,
    findings::{Extent, FaultFinder},
    markdown::{CodeSpan, Inline, InlineText, ListItem},
    names::{Meaning, after_phrase},
    opener::Opener,
    reach::{AtHand, Call, Routine, Use},
    referents::Referents,
    sentence::SentenceDraft,
    spans::SpanReading,
};
use crate::{
    games::scenario::{
        board::Kind,
        limits,
        script::{Branch, Clause, Directive, Step, StepId},
    },
    text::{Text, matching, misread::Excerpt},
};

pub(super) struct StepWriter<'a, 'f> {
    pub referents: &'a Referents<'a>,
    pub findings: &'a mut FaultFinder<'f>,
    pub steps: Vec<Step>,
    /// What the steps written since it was last taken call and need.
    pub routine: Routine,
}

/// What the directives of its own heading or row have given a place in a step.
#[derive(Clone, Default)]
pub(super) struct Given {
    hand: AtHand,
    /// What was at hand before the latest group, if there has been one.
    before: Option<AtHand>,
    lets: Vec<usize>,
}

/// What the spans of a line add up to, whether or not they are sound.
#[derive(Default)]
struct LineShape {
    opening_else: Option<Extent>,
    /// With what had been given by then.
    first_governor: Option<(Opener, Given)>,
    given: Given,
    choose: Option<Extent>,
}

/// A list whose steps are being written.
#[derive(Default)]
pub(super) struct OpenList {
    pub first: Option<StepId>,
    /// The latest step that is no `else`.
    last: Option<StepId>,
    /// The latest item, if an `else` may follow it, with what that would be given.
    tested: Option<(StepId, Given)>,
    given: Given,
}

impl StepWriter<'_, '_> {
    fn nested_list(&mut self, items: &[ListItem], given: &Given) -> Option<StepId> {
        let mut list = OpenList {
            given: given.clone(),
            ..OpenList::default()
        };
        for item in items {
            self.add_item(&mut list, item);
        }
        list.first
    }

    pub(super) fn add_item(&mut self, list: &mut OpenList, item: &ListItem) -> StepId {
        let opening = item.passage.spans().next();
        let is_else = opening.is_some_and(|span| after_phrase(&span.text, "else").is_some());
        let given = match &list.tested {
            Some((_, given)) if is_else => given,
            _ => &list.given,
        };
        let (id, shape) = self.step(item, given.clone());
        match (&shape.opening_else, &list.tested) {
            (Some(_), Some((tested, _))) => self.link_else(*tested, id),
            (Some(extent), None) => self.refuse_else(extent),
            (None, _) => {
                self.append(list, id);
                let ungoverned = shape.first_governor.as_ref().map(|(_, given)| given);
                list.given.lets = ungoverned.unwrap_or(&shape.given).lets.clone();
            }
        }
        list.tested = match shape.first_governor {
            Some((Opener::If, given)) => Some((id, given)),
            _ => None,
        };
        id
    }

    /// Adds a step that is not a list item: a paragraph, a title, or a table that is rolled.
    pub(super) fn add_clause(
        &mut self,
        list: &mut OpenList,
        clause: Clause,
        at: &Extent,
    ) -> StepId {
        let id = StepId(self.steps.len());
        let line = self.findings.line(at);
        self.note_call(&clause.directive, line, AtHand::default());
        self.steps.push(Step {
            line,
            clauses: vec![clause],
            ..Step::default()
        });
        self.append(list, id);
        id
    }

    fn append(&mut self, list: &mut OpenList, id: StepId) {
        match list.last.replace(id) {
            Some(previous) => self.steps[previous.0].next = Some(id),
            None => list.first = Some(id),
        }
    }

    pub(super) fn row_step(&mut self, row: &ListItem) -> StepId {
        let (id, shape) = self.step(row, Given::default());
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
        self.steps[step.0].is_else = true;
        for clause in &mut self.steps[tested.0].clauses {
            if let Directive::If { otherwise, .. } = &mut clause.directive {
                *otherwise = Some(step);
                break;
            }
        }
    }

    fn step(&mut self, item: &ListItem, given: Given) -> (StepId, LineShape) {
        let (id, line) = (StepId(self.steps.len()), &item.passage);
        let mut step = Step {
            line: self.findings.line(&line.extent),
            number: item.number,
            is_commented: self.findings.is_commented(&line.extent),
            ..Step::default()
        };
        self.steps.push(Step::default());
        let mut shape = LineShape {
            given,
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
                let branches = self.branches(extent, &item.nested, &shape.given);
                match step.clauses.last_mut().map(|clause| &mut clause.directive) {
                    Some(Directive::Choose(options)) => *options = branches,
                    _ => self.findings.fault(extent, "`choose` must end its line."),
                }
            }
            None => step.nested = self.nested_list(&item.nested, &shape.given),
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
            let lexicon = self.referents.lexicon;
            let mut text = &*span.text;
            if let Some(rest) = Opener::after_else(text, lexicon) {
                clauses.extend(sentence.take());
                if !clauses.is_empty() || shape.opening_else.is_some() {
                    self.findings
                        .fault(&span.extent, "`else` must open its step.");
                } else {
                    shape.opening_else = Some(span.extent.clone());
                }
                match rest.trim() {
                    "" => continue,
                    test => text = test,
                }
            }
            match self.span(span, text, shape) {
                None => {}
                Some((SpanReading::Value(value), names_hidden)) => {
                    sentence.add_value(value, text, names_hidden);
                }
                Some((SpanReading::Directive(directive), names_hidden)) => {
                    clauses.extend(sentence.take());
                    let is_choose = matches!(directive, Directive::Choose(_));
                    if is_choose && shape.choose.replace(span.extent.clone()).is_some() {
                        self.findings
                            .fault(&span.extent, "A line has only one `choose`.");
                    }
                    clauses.push(Clause {
                        directive,
                        written: text.into(),
                        names_hidden,
                    });
                }
            }
        }
        clauses.extend(sentence.take());
        clauses
    }

    /// Reads `text`, which is a span less any `else`, and says whether it names something hidden.
    /// One that is at fault still shapes its line as it was meant to, so that one misread makes one
    /// fault.
    fn span(
        &mut self,
        span: &CodeSpan,
        text: &str,
        shape: &mut LineShape,
    ) -> Option<(SpanReading, bool)> {
        let lexicon = self.referents.lexicon;
        let mut opener = Opener::of(text, lexicon);
        let lets = shape.given.lets.clone();
        let mut cursor = SpanCursor::new(text, lexicon);
        cursor.lets = Some(&lets);
        cursor.is_after_group = shape.given.before.is_some();
        let mut reading = self.referents.read(&mut cursor);
        let mut taken = AtHand::default();
        match &mut reading {
            Ok(reading) => {
                self.note_needs(span, cursor.needs, shape.given.hand);
                self.note_needs(
                    span,
                    cursor.needs_before,
                    shape.given.before.unwrap_or_default(),
                );
                if let SpanReading::Directive(directive) = reading {
                    self.note_call(
                        directive,
                        self.findings.line(&span.extent),
                        shape.given.hand,
                    );
                    match directive {
                        Directive::With(_, group) => taken = AtHand::of(group.kind),
                        Directive::Spawn(_) => taken = AtHand::of(Kind::Figure),
                        Directive::Next(_) => self.routine.nexts.push(span.extent.clone()),
                        Directive::Let { lasts, .. } => {
                            *lasts = shape.first_governor.is_none() && shape.opening_else.is_none();
                        }
                        _ => {}
                    }
                }
            }
            Err(misread) => {
                self.findings
                    .fault(&self.locate(span, misread.at), misread.reason.as_str());
                opener = opener.or_else(|| {
                    let (opener, typed) = Opener::meant(text, lexicon)?;
                    Some((opener, &text[typed.len()..]))
                });
                if opener.is_some_and(|(opener, _)| opener.takes_hand()) {
                    taken = AtHand::BOTH;
                }
            }
        }
        match opener {
            Some((Opener::Let, rest)) => {
                if let Some((name, _)) = lexicon.leading(rest.trim_start())
                    && let Meaning::Let(index) = name.meaning
                {
                    shape.given.lets.push(index);
                }
            }
            Some((opener, _)) if opener.governs() && shape.first_governor.is_none() => {
                shape.first_governor = Some((opener, shape.given.clone()));
            }
            _ => {}
        }
        if taken != AtHand::default() {
            shape.given.before = Some(shape.given.hand);
            shape.given.hand = shape.given.hand.with(taken);
        }
        Some((reading.ok()?, cursor.names_hidden))
    }

    fn note_needs(&mut self, span: &CodeSpan, needs: Option<(Use, Excerpt)>, hand: AtHand) {
        if let Some((need, at)) = needs.filter(|(need, _)| !hand.meets(*need)) {
            let place = self.locate(span, at);
            self.routine
                .needs
                .push((need, place, at.of(&span.text).into()));
        }
    }

    fn note_call(&mut self, directive: &Directive, line: usize, gives: AtHand) {
        let routine = match directive {
            Directive::Do { list } => *list,
            Directive::Roll(roll) => self.referents.topics.len() + roll.table,
            _ => return,
        };
        self.routine.calls.push(Call {
            routine,
            line,
            gives,
        });
    }

    /// Where a part of a span is in the file. Failing that, it is the whole span.
    fn locate(&self, span: &CodeSpan, part: Excerpt) -> Extent {
        let found = self.findings.source[span.extent.clone()].find(&*span.text);
        match found.filter(|_| !part.of(&span.text).is_empty()) {
            Some(at) => {
                let (start, part) = (span.extent.start + at, part.within(&span.text));
                start + part.start..start + part.end
            }
            None => span.extent.clone(),
        }
    }

    fn branches(&mut self, choose: &Extent, items: &[ListItem], given: &Given) -> Vec<Branch> {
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
        for item in items {
            let passage = &item.passage;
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
            let (step, _) = self.step(item, given.clone());
            branches.push(Branch { name, step });
        }
        branches
    }
}
