//! Grades a program that was run: first how it ended, and then what it printed.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use mazestep_core::printable::printable;
use mazestep_formats::course::{self, Report};
use mazestep_system::command::{Ending, Limits, Program, Ran};
use mazestep_system::exit::Exit;

use super::mistake::MistakeKind;
use super::read::{self, Claims};
use super::task::Task;
use super::verdict::{Grade, Verdict};

const SEE_THE_STEPS: &str =
    "To see the steps that lead to it in a Python or Java program, use `mazestep run PROGRAM`.";
const SHOWN_LINES: usize = 5;
const SHOWN_CHARACTERS: usize = 160;
/// This many bytes of an endless log are enough to show where it went wrong.
const READ_OF_ENDLESS: usize = 1 << 18;

pub fn grade_run(task: &Task, ran: &Ran) -> Verdict {
    if matches!(ran.ending, Ending::Exited(status) if status.success()) {
        return grade_ending(task, ran);
    }
    let errors = end_of(&ran.stderr);
    if has_run_out_of_input(&errors) && !ran.stdout.trim_ascii().is_empty() {
        let printed = task.grade(&ran.stdout[..]);
        if printed.is_real_answer() && printed.kind != Some(MistakeKind::StopsShort) {
            return printed;
        }
    }
    match grade_ending(task, ran) {
        verdict if verdict.grade == Grade::Right => verdict,
        verdict => with_cause(verdict, &errors),
    }
}

/// Whether the program waited for input that never came, as after "Press Enter".
fn has_run_out_of_input(errors: &str) -> bool {
    let cause = cause_in(errors);
    cause.starts_with("EOFError")
        || (cause.contains("NoSuchElementException") && errors.contains("java.util.Scanner."))
}

/// The line that says why a program or a compiler failed. Java gives it first, and Python last.
fn cause_in(errors: &str) -> &str {
    let exception = errors
        .lines()
        .rfind(|line| line.starts_with("Exception in thread \"") && !line.ends_with(':'));
    let compilers = || errors.lines().find_map(|line| Some(line.split_once(": error: ")?.1));
    let last = errors.trim_end().lines().next_back();
    exception.or_else(compilers).or(last).unwrap_or_default().trim()
}

/// Notes why a program failed. A library that this computer lacks is not the student's mistake.
fn with_cause(verdict: Verdict, errors: &str) -> Verdict {
    let cause = cause_in(errors);
    let lacks_library = ["ModuleNotFoundError", "NoClassDefFoundError", "UnsupportedClassVersion"]
        .iter()
        .any(|sign| cause.contains(sign))
        || (cause.starts_with("package ") && cause.ends_with(" does not exist"));
    let cause = quoted(cause).trim().to_owned();
    let verdict = if lacks_library {
        let headline = "the program needs a library or a file that is not on this computer.";
        Verdict::new(Grade::Unreadable, headline).and(format!("  {cause}"))
    } else {
        verdict
    };
    Verdict { failure: Some(cause), is_silent: false, ..verdict }
}

fn grade_ending(task: &Task, ran: &Ran) -> Verdict {
    let failed =
        |kind: MistakeKind, headline: String| failure(task, ran, Verdict::wrong(kind, headline));
    let exit = match ran.ending {
        Ending::Exited(status) => Exit::of(status),
        Ending::TimedOut => {
            let seconds = ran.limits.time.as_secs_f64();
            return failed(
                MistakeKind::Endless,
                format!(
                    "a time-out: your program had not ended after {seconds} s, and was stopped."
                ),
            );
        }
        Ending::Flooded => {
            let mebibytes = ran.limits.output >> 20;
            return failed(
                MistakeKind::Endless,
                format!(
                    "too much output: your program printed over {mebibytes} MiB, as an endless loop does, and was stopped."
                ),
            );
        }
    };
    let grade_printed = || task.grade(&ran.stdout[..]);
    let is_silent = ran.stdout.trim_ascii().is_empty();
    let words = || grade_words(task, &ran.stderr);
    if exit == Exit::Status(0) {
        let printed = grade_printed();
        let needs_words =
            printed.grade == Grade::Unreadable || (is_silent && printed.grade != Grade::Right);
        return needs_words.then(words).flatten().unwrap_or(printed);
    }
    // The circuit course says "no path" by printing nothing.
    let is_circuit = task
        .document()
        .is_some_and(|document| course::of(document.format()).report == Report::Boards);
    let says_nothing =
        is_circuit && is_silent && ran.stderr.trim_ascii().is_empty() && exit == Exit::Status(1);
    if let Some(verdict) = of_recursion(task, ran) {
        return with_stderr(verdict, ran);
    }
    // When other results are printed too, `[]` or `None` does not mean "no solution".
    let is_claim = |said: &Verdict| {
        if said.grade == Grade::Right || is_silent {
            return true;
        }
        let printed = grade_printed();
        printed.grade == Grade::Unreadable || said.kind == printed.kind
    };
    let said = exit.status().and_then(|_| {
        grade_words(task, &ran.stdout).or_else(words).or_else(|| says_nothing.then(grade_printed))
    });
    match (said.filter(is_claim), exit) {
        (Some(verdict), _) if verdict.grade == Grade::Right => verdict,
        (Some(verdict), Exit::Status(code)) => with_stderr(
            verdict.and(format!(
                "Your program then ended with status {code}, which counts as a crash."
            )),
            ran,
        ),
        (_, Exit::Status(code)) => {
            failed(MistakeKind::Crash, format!("a crash: your program ended with status {code}."))
        }
        (_, Exit::Stopped(cause)) => {
            failed(MistakeKind::Crash, format!("a crash: your program was ended by {cause}."))
        }
        (_, Exit::BadMemory) => {
            let headline = "a crash: a segmentation fault. Your program recursed without end, or went outside an array.";
            with_stderr(
                about_recursion(task, Verdict::wrong(MistakeKind::Segmentation, headline)),
                ran,
            )
        }
    }
}

/// Gives a verdict if the program's stderr reports a stack overflow.
fn of_recursion(task: &Task, ran: &Ran) -> Option<Verdict> {
    /// Python refuses to go much deeper than this.
    const DEEP: usize = 900;
    let said = end_of(&ran.stderr);
    let signs = ["RecursionError", "StackOverflowError", "stack overflow", "call stack size"];
    signs.iter().find(|sign| said.contains(*sign))?;
    let is_large =
        task.document().is_some_and(|document| document.maze().grid().open_cells() > DEEP);
    let what = if is_large {
        "recursed too deeply: either without end, or because this maze is too large for recursion"
    } else {
        "recursed without end"
    };
    Some(about_recursion(
        task,
        Verdict::wrong(MistakeKind::Recursion, format!("a crash: your program {what}.")),
    ))
}

fn about_recursion(task: &Task, verdict: Verdict) -> Verdict {
    let question = if task.document().is_some() {
        "Are visited cells marked, and is the mark tested before each call?"
    } else {
        "Does every call come closer to a base case?"
    };
    verdict.and(question).and(SEE_THE_STEPS)
}

/// Grades a plain "no path" or "invalid file", which may be the message of an exception.
fn grade_words(task: &Task, stream: &[u8]) -> Option<Verdict> {
    let end = end_of(stream);
    let claims =
        Claims { crashed: false, ..read::claims(&read::flattened(&read::without_colours(&end))) };
    let words = if claims.say_invalid() {
        "Invalid file"
    } else {
        claims.say_no_path().then_some("No path")?
    };
    Some(task.grade_as_asked(words))
}

/// Completes the verdict on a failed run. If the program printed a log, this adds its
/// first mistake.
fn failure(task: &Task, ran: &Ran, mut verdict: Verdict) -> Verdict {
    let printed = task.grade(whole_lines(&ran.stdout));
    if printed.grade == Grade::Wrong
        && printed.is_of_log()
        && printed.kind != Some(MistakeKind::StopsShort)
    {
        verdict = verdict.and(format!("Before that, {}", printed.lines[0]));
        verdict.evidence = printed.evidence;
    } else if printed.grade == Grade::Right && !ran.stdout.trim_ascii().is_empty() {
        verdict = Verdict {
            progress: usize::MAX,
            ..verdict.and("What it printed before that is right.")
        };
    }
    if verdict.kind == Some(MistakeKind::Crash) {
        verdict = verdict.and(SEE_THE_STEPS);
    } else if verdict.kind == Some(MistakeKind::Endless) {
        verdict = verdict.and(
            "Look for a cell that is never marked as visited, or for input that it waits for.",
        );
    }
    with_stderr(verdict, ran)
}

/// What the program printed. If it was stopped, only the beginning is kept.
pub fn kept_output(ran: Ran) -> Vec<u8> {
    if matches!(ran.ending, Ending::Exited(_)) {
        ran.stdout
    } else {
        whole_lines(&ran.stdout).to_vec()
    }
}

/// The first complete lines of an output, which may have been cut in the middle of a line.
fn whole_lines(output: &[u8]) -> &[u8] {
    let head = &output[..output.len().min(READ_OF_ENDLESS)];
    &head[..head.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}

fn end_of(stream: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&stream[stream.len().saturating_sub(READ_OF_ENDLESS)..])
}

fn quoted(line: &str) -> String {
    let line: String = line.replace('\t', "  ").chars().take(SHOWN_CHARACTERS).collect();
    format!("  {}", printable(&line))
}

/// Gives a verdict if the build fails. An error means that the build could not be started.
pub fn build_in(build: &Program, folder: &Path, limits: Limits) -> io::Result<Option<Verdict>> {
    build.run_as_build(folder, limits).map(|ran| failed_build(&ran))
}

/// Shows the start of the compiler's output, because the first error is the one to fix.
fn failed_build(ran: &Ran) -> Option<Verdict> {
    let why = match ran.ending {
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(_) => "the build failed".to_owned(),
        Ending::TimedOut => {
            format!("the build was stopped after {} s", ran.limits.time.as_secs_f64())
        }
        Ending::Flooded => "the build printed too much, and was stopped".to_owned(),
    };
    let said = if ran.stderr.trim_ascii().is_empty() { &ran.stdout } else { &ran.stderr };
    let said = String::from_utf8_lossy(&said[..said.len().min(READ_OF_ENDLESS)]);
    let lines = said.lines().filter(|line| !line.trim().is_empty()).take(2 * SHOWN_LINES);
    let verdict = Verdict::wrong(MistakeKind::Build, format!("{why}, so the program was not run."));
    Some(with_cause(lines.map(quoted).fold(verdict, Verdict::and), &said))
}

fn with_stderr(verdict: Verdict, ran: &Ran) -> Verdict {
    let end = end_of(&ran.stderr);
    let lines: Vec<&str> = end.lines().filter(|line| !line.trim().is_empty()).collect();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(SHOWN_LINES));
    // Java names its exception first, above a trace that may be long.
    let named = earlier.iter().rfind(|line| line.starts_with("Exception in"));
    let heading = (!lines.is_empty()).then(|| "The end of its stderr:".to_owned());
    heading
        .into_iter()
        .chain(named.into_iter().chain(last).copied().map(quoted))
        .fold(verdict, Verdict::and)
}
