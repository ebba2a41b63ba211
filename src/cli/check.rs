//! `mazestep check`.

mod class;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::compare::TableForm;
use super::flags::Stepping;
use super::{Failure, Outcome, Status, console, stepper};
use crate::format::{Blame, Format, printable};
use crate::lesson::check::{self, Assignment, Demand, Evidence, Task, Verdict};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::tui::{Launch, Opening};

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
    file: PathBuf,
    /// What the program printed (- for standard input), or a folder with a folder for each student
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Accept any legal path
    #[arg(long, conflicts_with_all = ["shortest", "algorithm"])]
    any_path: bool,
    /// Accept only a shortest path
    #[arg(long, conflicts_with = "algorithm")]
    shortest: bool,
    /// Open the stepper on the mistake
    #[arg(long)]
    show: bool,
    /// For a class: write each student's verdicts into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    form: TableForm,
    #[command(flatten)]
    stepping: Stepping,
}

impl Args {
    fn task(&self, source: &Source, setup: &Setup) -> Result<Task, Failure> {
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

pub(super) fn run(args: &Args) -> Outcome {
    let setup = args.stepping.setup()?;
    if args.file.is_dir() {
        return class::run(args, &setup);
    } else if args.form.is_given()
        || args.feedback.is_some()
        || args.answers.iter().any(|answer| answer.is_dir())
    {
        return Err(Failure::usage(
            "a class is marked with two folders, and only then do --as and --feedback apply:\n  mazestep check MAZES SUBMISSIONS",
        ));
    } else if args.answers.iter().chain([&args.file]).filter(|path| *path == Path::new("-")).count()
        > 1
    {
        return Err(Failure::usage("only one file can be read from standard input"));
    } else if args.show && !console::has_screen() {
        return Err(Failure::usage("--show opens the stepper, which needs a terminal"));
    }
    let source = Source::named(&args.file);
    let task = args.task(&source, &setup)?;
    if let Task::Solve(assignment) = &task {
        args.stepping.check_fit(&[assignment.plan])?;
        console::say_what_was_assumed(&assignment.document);
    }
    let (mut status, mut first_mistake, mut last) = (Status::Done, None, None);
    for path in &args.answers {
        let verdict = match mark_file(&task, path) {
            Ok(verdict) => verdict,
            Err(error) => {
                status = Failure::cannot("read", path, &error).report();
                continue;
            }
        };
        let name = (args.answers.len() > 1).then(|| path.to_string_lossy());
        console::print(|out| {
            write_verdict(out, name.as_deref(), &verdict, &task, &source, &setup)
        })?;
        if verdict.outcome == check::Outcome::Right {
            last = Some(verdict);
        } else {
            status = if status == Status::Done { Status::No } else { status };
            first_mistake.get_or_insert(verdict);
        }
    }
    if let (true, Task::Solve(assignment), Some(verdict)) =
        (args.show, task, first_mistake.or(last))
    {
        let opening = Opening { verdict: Some(verdict), ..Opening::default() };
        let ended = stepper::open(Launch {
            sources: vec![source],
            document: Some(assignment.document),
            setup,
            opening,
        })?;
        return Ok(if ended == Status::Done { status } else { ended });
    }
    Ok(status)
}

fn mark_file(task: &Task, path: &Path) -> io::Result<Verdict> {
    Ok(if path == Path::new("-") {
        task.mark(io::stdin().lock())
    } else {
        task.mark(File::open(path)?)
    })
}

fn write_verdict(
    out: &mut impl Write,
    name: Option<&str>,
    verdict: &Verdict,
    task: &Task,
    source: &Source,
    setup: &Setup,
) -> io::Result<()> {
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    writeln!(out, "{name}{}: {}", verdict.outcome.name(), verdict.lines[0])?;
    verdict.lines[1..].iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    match (task, &verdict.evidence) {
        (Task::Solve(assignment), &Some(Evidence::Step { step, order }))
            if verdict.outcome == check::Outcome::Wrong =>
        {
            writeln!(
                out,
                "  To see that step: {}",
                setup.reopening(source, assignment.document.format(), assignment.plan, order, step)
            )
        }
        _ => Ok(()),
    }
}
