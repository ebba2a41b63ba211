//! A job's steps in order, for printing them or for comparing a student's log with them.

use std::ops::Range;

use mazestep_core::puzzle::{Outlook, PuzzleEngine};
use mazestep_core::search::{Engine, EventKind, Label, Scores, Search};

use super::kinds::Job;

/// The engine that the stepper runs, with its items as labels.
trait AnyEngine {
    fn next(&mut self) -> Option<(EventKind, Label)>;
    fn held(&self) -> usize;
    fn entries(&self, positions: Range<usize>) -> Vec<(Label, Option<Scores>)>;
    fn path_of(&self, position: usize) -> Vec<Label>;
}

impl<E: Engine> AnyEngine for E {
    fn next(&mut self) -> Option<(EventKind, Label)> {
        self.step().map(|step| (step.kind, self.label(step.item)))
    }

    fn held(&self) -> usize {
        self.inspect().held()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<(Label, Option<Scores>)> {
        let entries = self.inspect().entries(positions).into_iter();
        entries.map(|entry| (self.label(entry.item), entry.scores)).collect()
    }

    fn path_of(&self, position: usize) -> Vec<Label> {
        self.path_of_entry(position).into_iter().map(|item| self.label(item)).collect()
    }
}

/// An engine with no steps. A recording has other kinds of steps, which are printed elsewhere.
struct NoSearch;

impl AnyEngine for NoSearch {
    fn next(&mut self) -> Option<(EventKind, Label)> {
        None
    }

    fn held(&self) -> usize {
        0
    }

    fn entries(&self, _: Range<usize>) -> Vec<(Label, Option<Scores>)> {
        Vec::new()
    }

    fn path_of(&self, _: usize) -> Vec<Label> {
        Vec::new()
    }
}

pub struct Steps {
    pub job: Job,
    engine: Box<dyn AnyEngine>,
    pub limit: u64,
    pub taken: u64,
    pub has_found: bool,
    pub is_cut_short: bool,
}

impl Iterator for Steps {
    type Item = (EventKind, Label);

    fn next(&mut self) -> Option<Self::Item> {
        let (kind, label) = self.engine.next()?;
        self.is_cut_short = self.taken == self.limit;
        if self.is_cut_short {
            return None;
        }
        self.taken += 1;
        self.has_found |= kind == EventKind::Found;
        Some((kind, label))
    }
}

impl Steps {
    /// `max_steps` applies only to a search that needs a limit.
    pub fn new(job: Job, max_steps: u64) -> Self {
        let (engine, has_found): (Box<dyn AnyEngine>, bool) = match &job {
            Job::Maze(document, plan) => (Box::new(Search::new(document.maze(), *plan)), false),
            Job::Puzzle(instance, method) => {
                let engine = PuzzleEngine::new(instance, *method);
                let is_solved_already = engine.search.outlook() == Outlook::Solved;
                (Box::new(engine), is_solved_already)
            }
            Job::Recording(..) => (Box::new(NoSearch), false),
        };
        let limit = if job.needs_bound() { max_steps } else { u64::MAX };
        Self { job, engine, limit, taken: 0, has_found, is_cut_short: false }
    }

    pub fn held(&self) -> usize {
        self.engine.held()
    }

    /// Returns up to `most` entries, starting with the one that comes out next.
    pub fn entries(&self, most: usize) -> Vec<Label> {
        self.engine.entries(0..most).into_iter().map(|(label, _)| label).collect()
    }

    /// An entry in full: a path with all its cells, and a cell with its priority.
    pub fn whole_entry(&self, position: usize) -> Option<String> {
        let (label, scores) = self.engine.entries(position..position + 1).pop()?;
        Some(match scores {
            Some(scores) => {
                let letter =
                    self.job.about().ranking.as_ref().map_or('f', |ranking| ranking.letter);
                format!("{} {letter}={}", label.bracketed(), scores.f)
            }
            None if self.job.about().holds_paths => self
                .engine
                .path_of(position)
                .iter()
                .map(Label::bracketed)
                .collect::<Vec<_>>()
                .join(" "),
            None => label.bracketed(),
        })
    }
}
