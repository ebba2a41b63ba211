//! What the commands that mark share: what is demanded, and how a verdict is written and shown.

use std::io::{self, Read, Write};
use std::path::Path;

use super::{console, failure::Failure};
use crate::check::{
    Assignment, Demand, Evidence, Grade, LONGEST_ANSWER, PuzzleAssignment, Task, Verdict,
};
use crate::format::{Blame, Document, Format, Origin};
use crate::lesson::opening::Opening;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::{Job, Subject};
use crate::printable::{printable, shell_word};
use crate::replay::PlayableLog;
use crate::tui::Launch;

#[derive(clap::Args, Default)]
pub(super) struct Demands {
    /// Accept any legal path
    #[arg(long, conflicts_with_all = ["shortest", "algorithm"])]
    any_path: bool,
    /// Accept only a shortest path
    #[arg(long, conflicts_with = "algorithm")]
    shortest: bool,
}

impl Demands {
    pub fn flags(&self) -> Vec<String> {
        let flags = [(self.any_path, "--any-path"), (self.shortest, "--shortest")];
        flags
            .into_iter()
            .filter(|&(is_given, _)| is_given)
            .map(|(_, flag)| flag.to_owned())
            .collect()
    }

    /// Only a course's file is there to be refused. Any other that cannot be read is our failure.
    pub fn task(&self, source: &Source, setup: &Setup) -> Result<(Task, Origin), Failure> {
        match console::open(source, setup) {
            Ok(subject) => self.task_of(subject, setup),
            Err(error)
                if error.blame() == Blame::Content
                    && error
                        .origin()
                        .format
                        .or(setup.read.format)
                        .is_some_and(Format::is_course) =>
            {
                Ok((Task::Refuse(error.one_line(&source.title())), error.origin().clone()))
            }
            Err(error) => Err(Failure::reading(source, &error)),
        }
    }

    pub fn task_of(&self, subject: Subject, setup: &Setup) -> Result<(Task, Origin), Failure> {
        match subject {
            Subject::Maze(document) => {
                let origin = document.origin().clone();
                Ok((self.assignment(setup.with_moves(document), setup), origin))
            }
            Subject::Puzzle(..) if self.any_path || self.shortest => {
                Err(Failure::usage("--any-path and --shortest apply only to a maze"))
            }
            Subject::Puzzle(instance, _) => {
                let (method, wants_own) = (setup.method(&instance), setup.algorithms.is_some());
                let assignment =
                    PuzzleAssignment { instance, method, wants_own, max_steps: setup.max_steps };
                Ok((Task::Puzzle(Box::new(assignment)), Origin::default()))
            }
        }
    }

    pub fn assignment(&self, document: Document, setup: &Setup) -> Task {
        let demand = match document.format() {
            _ if self.any_path => Demand::Legal,
            _ if self.shortest => Demand::Shortest,
            Format::Rock => Demand::Own,
            _ if setup.algorithms.is_some() => Demand::Own,
            _ => Demand::Legal,
        };
        let (plan, is_borderline) =
            (setup.plan(document.format()), document.forgiven().next().is_some());
        let (fixed_order, max_steps) = (setup.order.is_some(), setup.max_steps);
        Task::Solve(Box::new(Assignment {
            document,
            plan,
            demand,
            fixed_order,
            max_steps,
            is_borderline,
        }))
    }
}

impl Task {
    /// The right search, where the file is valid.
    pub(super) fn job(&self) -> Option<Job> {
        match self {
            Self::Solve(assignment) => {
                Some(Job::Maze(assignment.document.clone(), assignment.plan))
            }
            Self::Puzzle(assignment) => {
                Some(Job::Puzzle(assignment.instance.clone(), assignment.method))
            }
            Self::Refuse(_) => None,
        }
    }
}

pub(super) fn read_answer(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    console::open_input(path)?.take(LONGEST_ANSWER).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) struct Marked {
    pub verdict: Verdict,
    /// Empty unless it is to be shown.
    pub answer: Vec<u8>,
}

impl From<Verdict> for Marked {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, answer: Vec::new() }
    }
}

pub(super) fn mark_file(task: &Task, path: &Path, keeps_answer: bool) -> io::Result<Marked> {
    if crate::files::is_code(path) && path.is_file() {
        let runner = match path.extension().and_then(|ending| ending.to_str()) {
            Some("java") => "java",
            Some("js") => "node",
            Some("py") => "python3",
            _ => "COMMAND",
        };
        let command = format!("{runner} {} {{}}", shell_word(&path.to_string_lossy()));
        let advice = format!("To mark what it prints, run it: --run {}", shell_word(&command));
        let verdict = Verdict::new(Grade::Unreadable, "this is a program, not what it printed.");
        return Ok(verdict.and(advice).into());
    } else if !keeps_answer {
        return Ok(task.mark(console::open_input(path)?).into());
    }
    let answer = read_answer(path)?;
    Ok(Marked { verdict: task.mark(&answer[..]), answer })
}

/// Shows a verdict at its first difference, and makes `setup` search in the answer's own order.
pub(super) fn opening_on(
    verdict: Verdict,
    log: Option<PlayableLog>,
    setup: &mut Setup,
    opening: Opening,
) -> Opening {
    setup.order = verdict.order().or(setup.order);
    let step = match (&log, &verdict.evidence) {
        (Some(log), _) => log.difference.as_ref().map_or(0, |&(agreed, _)| agreed as u64 + 1),
        (None, &Some(Evidence::Step { step, .. })) => step,
        _ => 0,
    };
    Opening { step, verdict: Some(verdict), log: log.map(Into::into), ..opening }
}

/// The stepper on a verdict, with the answer's own steps beside the search if it has a log.
pub(super) fn launch(
    task: &Task,
    source: Source,
    mut setup: Setup,
    Marked { verdict, answer }: Marked,
) -> Option<Launch> {
    let subject = match task.job()? {
        Job::Maze(document, _) => Subject::Maze(document),
        Job::Puzzle(instance, _) => Subject::Puzzle(instance, 1),
    };
    let log = verdict.is_of_log().then(|| task.retell(&answer[..], &verdict)).flatten();
    let opening = opening_on(verdict, log, &mut setup, Opening::default());
    Some(Launch::of(source, subject, setup, opening))
}

pub(super) fn write_verdict(
    out: &mut impl Write,
    name: Option<&str>,
    verdict: &Verdict,
    task: &Task,
    source: &Source,
    setup: &Setup,
) -> io::Result<()> {
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    writeln!(out, "{name}{}", verdict.summary())?;
    verdict.lines[1..].iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    match (&verdict.evidence, verdict.grade, task.job()) {
        (&Some(Evidence::Step { step, order }), Grade::Wrong, Some(job)) => {
            let job = if let Job::Maze(document, plan) = job {
                Job::Maze(document.with_order(order), plan)
            } else {
                job
            };
            writeln!(
                out,
                "  To see that step: {}",
                source.command(&setup.arguments(source, &job, step))
            )
        }
        _ => Ok(()),
    }
}
