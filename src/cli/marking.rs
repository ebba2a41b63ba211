//! What the commands that mark share: their flags, and how a verdict is written and shown.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::stderr::Progress;
use super::{console, failure::Failure};
use crate::check::{
    Assignment, Demand, Evidence, Grade, LONGEST_ANSWER, Limits, Program, Ran, Riddle, Scratch,
    Task, Verdict,
};
use crate::format::{Blame, Document, Format, Origin};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::{Job, Subject};
use crate::printable::{printable, reason, shell_word};
use crate::tui::{Launch, Opening};

const INPUT_NAME: &str = "maze.txt";
const DEFAULT_SECONDS: f64 = 10.0;
/// In bytes.
const MOST_OUTPUT: usize = 64 << 20;

#[derive(clap::Args)]
pub(super) struct Running {
    /// Run this program, with no shell and no sandbox; {} is the maze's path, and without it the maze is its input
    #[arg(long, value_name = "COMMAND")]
    run: Option<Program>,
    /// Stop it after so long [default: 10]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = seconds)]
    timeout: Option<f64>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=1e6).contains(seconds))
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// What a program is given.
pub(super) enum Input {
    File(PathBuf),
    Text(Vec<u8>),
}

/// A file is given as it is. Anything else, a puzzle's name too, is put in one.
pub(super) fn input_of(source: &Source, origin: &Origin) -> Result<Input, Failure> {
    match (source, &origin.bytes) {
        (Source::File(path), _) if path.is_file() => Ok(Input::File(path.clone())),
        (Source::Puzzle(_), _) if Path::new(&source.location()).is_file() => {
            Ok(Input::File(source.location().into()))
        }
        (Source::Puzzle(text), _) => {
            let details = text.split_once(':').map_or("", |(_, details)| details);
            let details = crate::lesson::built_in::sudoku(details).unwrap_or(details);
            Ok(Input::Text(format!("{details}\n").into()))
        }
        (_, Some(bytes)) => Ok(Input::Text(bytes.to_vec())),
        (_, None) => Err(Failure::usage(
            "save a maze of this size in a file, so that the program can read it too",
        )),
    }
}

impl Input {
    /// The name and the content of a copy.
    pub fn into_file(self) -> Result<(String, Vec<u8>), Failure> {
        match self {
            Self::Text(text) => Ok((INPUT_NAME.into(), text)),
            Self::File(path) => match std::fs::read(&path) {
                Ok(content) => Ok((crate::files::file_name(&path), content)),
                Err(error) => Err(Failure::cannot("read", &path, &error)),
            },
        }
    }
}

impl Running {
    pub fn is_given(&self) -> bool {
        self.run.is_some()
    }

    pub fn program(&self) -> Option<&Program> {
        self.run.as_ref()
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_secs_f64(self.timeout.unwrap_or(DEFAULT_SECONDS)),
            output: MOST_OUTPUT,
        }
    }

    pub fn flags(&self) -> Vec<String> {
        let run = self.run.iter().map(|program| format!("--run {}", shell_word(&program.typed)));
        run.chain(self.timeout.map(|seconds| format!("--timeout {seconds}"))).collect()
    }

    pub fn on(&self, source: &Source, origin: &Origin) -> Result<Ran, Failure> {
        let _progress = Progress::spinner("running the program (Ctrl-C stops)");
        match input_of(source, origin)? {
            Input::File(path) => self.on_file(&path, self.limits()),
            Input::Text(text) => self.on_text(&text, self.limits()),
        }
    }

    pub fn on_text(&self, text: &[u8], limits: Limits) -> Result<Ran, Failure> {
        let cannot = |error: io::Error| Failure::cannot("write", &std::env::temp_dir(), &error);
        let folder = Scratch::new().map_err(cannot)?;
        let path = folder.path().join(INPUT_NAME);
        std::fs::write(&path, text).map_err(cannot)?;
        self.on_file(&path, limits)
    }

    fn on_file(&self, path: &Path, limits: Limits) -> Result<Ran, Failure> {
        let program = self.run.as_ref().ok_or_else(|| Failure::usage("--run is needed"))?;
        program.run_in(None, path, limits).map_err(|error| {
            let (name, reason) = (printable(program.name()), reason(&error));
            Failure::usage(format!("cannot run {name}: {reason}\nhelp: name what runs it, as in \"python3 solve.py {{}}\", or begin with ./ for a program in this folder"))
        })
    }
}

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
                let riddle = Riddle { instance, method, wants_own, max_steps: setup.max_steps };
                Ok((Task::Puzzle(Box::new(riddle)), Origin::default()))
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
            Self::Puzzle(riddle) => Some(Job::Puzzle(riddle.instance.clone(), riddle.method)),
            Self::Refuse(_) => None,
        }
    }
}

/// `-` is standard input.
pub(super) fn open_answer(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path)?)
    })
}

pub(super) fn read_answer(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_answer(path)?.take(LONGEST_ANSWER).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The stepper on a verdict, with the answer's own steps beside the search if it has a log.
pub(super) fn launch(
    task: &Task,
    source: Source,
    setup: Setup,
    verdict: Verdict,
    answer: &[u8],
) -> Option<Launch> {
    let subject = match task.job()? {
        Job::Maze(document, _) => Subject::Maze(document),
        Job::Puzzle(instance, _) => Subject::Puzzle(instance, 1),
    };
    let is_of_log = matches!(verdict.evidence, Some(Evidence::Step { .. }));
    let script = is_of_log.then(|| task.retell(answer, &verdict)).flatten().map(Into::into);
    let opening = Opening { verdict: Some(verdict), script, ..Opening::default() };
    Some(Launch {
        sources: vec![source],
        first: Some(Ok(subject)),
        setup,
        opening,
        ..Launch::default()
    })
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
    match (&verdict.evidence, verdict.grade, task.job()) {
        (&Some(Evidence::Step { step, order }), Grade::Wrong, Some(job)) => {
            let job = if let Job::Maze(document, plan) = job {
                Job::Maze(document.with_order(order), plan)
            } else {
                job
            };
            writeln!(out, "  To see that step: {}", setup.reopening(source, &job, step))
        }
        _ => Ok(()),
    }
}
