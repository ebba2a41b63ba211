//! How a verdict is written, and how the stepper shows it.

use std::io::{self, Read, Write};
use std::path::Path;

use mazestep_core::board::State;
use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path, shell_word};
use mazestep_core::replay::PlayableLog;
use mazestep_system::files;
use mazestep_view::job::{Job, Opening, Setup};
use mazestep_view::{Comparison, Still};

use super::assignment::Demands;
use super::playable::playable_log;
use super::{Evidence, Grade, LONGEST_ANSWER, Task, Verdict};

pub fn read_answer(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files::open_input(path)?.take(LONGEST_ANSWER).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct Graded {
    pub verdict: Verdict,
    /// This is empty unless the answer will be shown.
    pub answer: Vec<u8>,
}

impl From<Verdict> for Graded {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, answer: Vec::new() }
    }
}

pub fn grade_file(task: &Task, path: &Path, keeps_answer: bool) -> io::Result<Graded> {
    if files::is_code(path) && path.is_file() {
        let runner = match path.extension().and_then(|ending| ending.to_str()) {
            Some("java") => "java",
            Some("js") => "node",
            Some("py") => "python3",
            _ => "COMMAND",
        };
        let command = format!("{runner} {} {{}}", shell_word(&path.to_string_lossy()));
        let advice = format!("To grade what it prints, run it: --run {}", shell_word(&command));
        let verdict = Verdict::new(Grade::Unreadable, "this is a program, not what it printed.");
        return Ok(verdict.and(advice).into());
    } else if !keeps_answer {
        return Ok(task.grade(files::open_input(path)?).into());
    }
    let answer = read_answer(path)?;
    Ok(Graded { verdict: task.grade(&answer[..]), answer })
}

/// Opens the stepper at the first difference, and gives `setup` the answer's order of neighbours.
fn opening_on(
    verdict: &Verdict,
    log: Option<PlayableLog>,
    job: &Job,
    setup: &mut Setup,
    opening: Opening,
) -> Opening {
    setup.order = verdict.order().or(setup.order);
    match (log, &verdict.evidence, job.document()) {
        (Some(log), ..) => Opening {
            step: log.difference.as_ref().map_or(0, |&(agreed, _)| agreed as u64 + 1),
            // If there is a difference, the stepper's own sentences already explain it.
            notice: verdict.hint.clone().or(log.difference.is_none().then(|| verdict.summary())),
            log: Some(log.into()),
            ..opening
        },
        (_, Some(Evidence::Paths { theirs, right, fault, .. }), Some(document)) => {
            let paths = [(theirs, State::Picked), (right, State::Found)];
            let comparison = Comparison {
                boards: paths.map(|(path, state)| Still::with_path(document, path, state)),
                fault: *fault,
                grade: verdict.grade.name(),
                is_right: verdict.grade == Grade::Right,
                headline: verdict.lines[0].clone(),
                advice: verdict.lines[1..].last().cloned().unwrap_or_default(),
            };
            Opening { comparison: Some(comparison.into()), ..opening }
        }
        (_, evidence, _) => {
            let step = if let Some(Evidence::Step { step, .. }) = *evidence { step } else { 0 };
            Opening { step, notice: Some(verdict.summary()), ..opening }
        }
    }
}

/// Opens the stepper on a verdict. If the answer has a log, it is shown beside the search.
pub fn opening_of(Graded { verdict, answer }: &Graded, job: &Job, setup: &mut Setup) -> Opening {
    let log = verdict.is_of_log().then(|| playable_log(job, &answer[..], verdict)).flatten();
    opening_on(verdict, log, job, setup, Opening::default())
}

/// Adds the log at `path` to an opening. The log's order of neighbours is stored in `setup`.
pub fn opening_of_log(
    path: &Path,
    job: &Job,
    setup: &mut Setup,
    opening: Opening,
) -> Result<Opening, Failure> {
    let answer = read_answer(path).map_err(|error| Failure::cannot("read", path, &error))?;
    let verdict = Task::of(job.clone(), setup, &Demands::default()).grade(&answer[..]);
    let mut log = playable_log(job, &answer[..], &verdict).ok_or_else(|| {
        Failure::File(format!("{} holds no log of steps\nhelp: print a line such as `push 1,2` at each push and each pop", printable_path(path)))
    })?;
    log.file = path.is_file().then(|| path.to_string_lossy().into_owned());
    Ok(opening_on(&verdict, Some(log), job, setup, opening))
}

/// `file` is the maze's name as a shell word.
pub fn write_verdict(
    out: &mut impl Write,
    name: Option<&str>,
    verdict: &Verdict,
    task: &Task,
    file: &str,
) -> io::Result<()> {
    let name = name.map(|name| format!("{}: ", printable(name))).unwrap_or_default();
    writeln!(out, "{name}{}", verdict.summary())?;
    verdict.lines[1..].iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    match (&verdict.evidence, verdict.grade, &task.job) {
        (&Some(Evidence::Step { step, order }), Grade::Wrong, Ok(job)) => {
            let arguments = task.setup.arguments(file, &job.with_order(order), step);
            writeln!(out, "  To see that step: mazestep {arguments}")
        }
        _ => Ok(()),
    }
}
