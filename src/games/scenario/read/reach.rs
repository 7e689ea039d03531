//! Following `do`, `roll` and `draw` from heading to heading: what is never played, and where a
//! figure is needed but none is at hand.

use super::{
    findings::{Extent, FaultFinder},
    headings::{Topic, meant_heading},
};
use crate::{
    games::scenario::definition::Cue,
    text::{Text, phrase},
};

/// The steps of one heading's list, or of one table.
#[derive(Debug, Default)]
pub(super) struct Routine {
    pub calls: Vec<Call>,
    /// What needs the figure at hand, outside any directive that would give one.
    pub needs: Vec<(Extent, Text)>,
}

#[derive(Debug)]
pub(super) struct Call {
    pub routine: usize,
    pub line: usize,
    /// Whether a directive of the caller has put a figure at hand.
    pub gives_figure: bool,
}

/// One routine for each heading, and then one for each table.
pub(super) struct Routines(pub Vec<Routine>);

impl Routines {
    /// Each routine that `roots` lead to, with the line that first does. A root has line 0.
    fn reached(&self, roots: &[usize], follows: impl Fn(&Call) -> bool) -> Vec<Option<usize>> {
        let mut reached = vec![None; self.0.len()];
        let mut to_visit = roots.to_vec();
        for &root in roots {
            reached[root] = Some(0);
        }
        while let Some(routine) = to_visit.pop() {
            for call in &self.0[routine].calls {
                if follows(call) && reached[call.routine].is_none() {
                    reached[call.routine] = Some(call.line);
                    to_visit.push(call.routine);
                }
            }
        }
        reached
    }

    pub(super) fn needs_figure(&self, routine: usize) -> bool {
        let reached = self.reached(&[routine], |call| !call.gives_figure);
        let mut routines = self.0.iter().zip(reached);
        routines.any(|(routine, reached)| reached.is_some() && !routine.needs.is_empty())
    }

    pub(super) fn find_missing_figures(&self, topics: &[Topic], findings: &mut FaultFinder) {
        let reached = self.reached(&cued(topics), |call| !call.gives_figure);
        for (routine, reached) in self.0.iter().zip(reached) {
            let place = match reached {
                None => continue,
                Some(0) => "here".to_owned(),
                Some(line) => format!("when line {line} leads here"),
            };
            for (extent, what) in &routine.needs {
                let message = format!(
                    "`{what}` needs a figure, and none is at hand {place}. Put `who`, `which`, \
                     `pick` or `for each` first."
                );
                findings.fault(extent, message);
            }
        }
    }

    /// `acting` are the headings whose lists have directives. One that only another such list
    /// leads to is not blamed as well.
    pub(super) fn find_unplayed(
        &self,
        topics: &[Topic],
        acting: &[usize],
        findings: &mut FaultFinder,
    ) {
        let mut roots = cued(topics);
        roots.extend(topics.len()..self.0.len());
        let mut is_called = vec![false; self.0.len()];
        for call in self.0.iter().flat_map(|routine| &routine.calls) {
            is_called[call.routine] = true;
        }
        let mut suspects = acting.to_vec();
        suspects.sort_by_key(|&topic| is_called[topic]);

        let mut reached = self.reached(&roots, |_| true);
        for topic in suspects {
            if reached[topic].is_none() && !findings.is_full() {
                blame_unplayed(&topics[topic], findings);
                roots.push(topic);
                reached = self.reached(&roots, |_| true);
            }
        }
    }
}

fn cued(topics: &[Topic]) -> Vec<usize> {
    (0..topics.len())
        .filter(|&topic| topics[topic].cue() != Cue::None)
        .collect()
}

fn blame_unplayed(topic: &Topic, findings: &mut FaultFinder) {
    if topic.name.is_empty() {
        let message = "This list is never played. Put a heading such as `Each turn` above it.";
        return findings.fault(&topic.part.items[0].passage.extent, message);
    }
    let name = phrase::brief(&topic.name);
    let advice = match meant_heading(&topic.name).filter(|meant| *meant != name) {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None => format!("Use a heading such as `Each turn` or `When ...`, or say `do {name}`."),
    };
    let message = format!("The list under `{name}` is never played. {advice}");
    findings.fault(&topic.part.heading.extent, message);
}
