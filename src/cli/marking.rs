//! What marking one answer and marking a class share: the flags, and how a verdict is written.

use std::io::{self, Write};
use std::path::PathBuf;

use super::compare::TableForm;
use super::flags::Stepping;
use super::{console, failure::Failure};
use crate::check::{Assignment, Demand, Evidence, Grade, Task, Verdict};
use crate::format::{Blame, Format};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Job;
use crate::printable::printable;

#[derive(clap::Args)]
#[command(
    override_usage = "mazestep check [OPTIONS] FILE ANSWER...\n       mazestep check [OPTIONS] MAZES SUBMISSIONS"
)]
#[command(after_help = "Examples:
  java MazeSolver maze.txt | mazestep check maze.txt -
  mazestep check classic output.txt --show
  mazestep check homework submissions --as csv --feedback feedback")]
pub(super) struct Args {
    /// The maze, or a folder of mazes
    pub file: PathBuf,
    /// What the program printed (- for standard input), or a folder with a folder for each student
    #[arg(required = true, value_name = "ANSWER")]
    pub answers: Vec<PathBuf>,
    /// Accept any legal path
    #[arg(long, conflicts_with_all = ["shortest", "algorithm"])]
    any_path: bool,
    /// Accept only a shortest path
    #[arg(long, conflicts_with = "algorithm")]
    shortest: bool,
    /// Open the stepper on the mistake
    #[arg(long)]
    pub show: bool,
    /// For a class: write each student's verdicts into this folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub form: TableForm,
    #[command(flatten)]
    pub stepping: Stepping,
}

impl Args {
    pub fn task(&self, source: &Source, setup: &Setup) -> Result<Task, Failure> {
        let document = match console::read(source, setup) {
            Ok(document) => document,
            Err(error) if error.blame() == Blame::Content => {
                return Ok(Task::Refuse(error.one_line(&source.title())));
            }
            Err(error) => return Err(Failure::reading(source, &error)),
        };
        let demand = match document.format() {
            _ if self.any_path => Demand::Legal,
            _ if self.shortest => Demand::Shortest,
            Format::Rock => Demand::Own,
            _ if setup.algorithms.is_some() => Demand::Own,
            _ => Demand::Legal,
        };
        let (plan, is_borderline) =
            (setup.plan(document.format()), document.forgiven().next().is_some());
        Ok(Task::Solve(Box::new(Assignment {
            document,
            plan,
            demand,
            fixed_order: setup.order.is_some(),
            max_steps: setup.max_steps,
            is_borderline,
        })))
    }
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
    writeln!(out, "{name}{}: {}", verdict.grade.name(), verdict.lines[0])?;
    verdict.lines[1..].iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    match (task, &verdict.evidence) {
        (Task::Solve(assignment), &Some(Evidence::Step { step, order }))
            if verdict.grade == Grade::Wrong =>
        {
            let job = Job::Maze(assignment.document.clone().with_order(order), assignment.plan);
            writeln!(out, "  To see that step: {}", setup.reopening(source, &job, step))
        }
        _ => Ok(()),
    }
}
