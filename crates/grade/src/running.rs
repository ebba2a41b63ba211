//! Runs a student's program on a maze.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, shell_word};
use mazestep_system::command::{Limits, Program, Ran};
use mazestep_system::files;
use mazestep_system::interrupt::{Scratch, cannot_write_scratch};

use super::{Grade, MistakeKind, Verdict};

const INPUT_NAME: &str = "maze.txt";
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
/// A program is stopped after it has printed this many bytes.
const MOST_OUTPUT: usize = 16 << 20;

/// How a student's program is built and run.
pub struct Runner {
    pub program: Program,
    pub build: Option<Program>,
    pub timeout: Option<Duration>,
}

/// What a program is given.
#[derive(Default)]
pub struct Input {
    /// The user's own file, if there is one. The program gets a copy with the same name.
    pub file: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

impl Input {
    /// Returns the path of the copy.
    pub(crate) fn write_into(&self, folder: &Path) -> io::Result<PathBuf> {
        let name = self.file.as_deref().and_then(Path::file_name);
        let path = folder.join(name.unwrap_or(INPUT_NAME.as_ref()));
        std::fs::write(&path, &self.bytes)?;
        Ok(path)
    }
}

/// The other Python files in a Python program's folder, which it may import.
fn modules_beside(program: &Path) -> Vec<PathBuf> {
    let folder = program.parent().filter(|_| is_python(program));
    let beside = folder.map(|folder| files::entries(&Path::new(".").join(folder)));
    let mut modules = beside.and_then(Result::ok).unwrap_or_default();
    modules.retain(|path| is_python(path) && path.file_name() != program.file_name());
    modules
}

fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "py") && path.is_file()
}

/// A program that never reads its input crashes at once, or solves another maze.
fn suggests_unread_input(verdict: &Verdict) -> bool {
    matches!(verdict.kind, Some(MistakeKind::Crash | MistakeKind::WrongStart))
        && !verdict.is_of_log()
        && verdict.progress == 0
}

impl Runner {
    pub fn limits(&self) -> Limits {
        Limits { time: self.timeout.unwrap_or(DEFAULT_TIMEOUT), output: MOST_OUTPUT }
    }

    pub fn flags(&self) -> Vec<String> {
        let mut flags = vec![format!("--run {}", shell_word(&self.program.typed))];
        flags.extend(self.timeout.map(|time| format!("--timeout {}", time.as_secs_f64())));
        flags
    }

    /// Says which file the command needs but cannot find in the current folder, if any.
    pub fn missing_file(&self) -> Option<String> {
        let here = Path::new(".");
        if let Some(absent) = self.program.absent_source(here) {
            return Some(format!(
                "the command names {}, and there is no such file",
                printable(absent)
            ));
        }
        let source = self.program.uncompiled_source(here)?;
        Some(format!("the program is not compiled; first run: javac {}", shell_word(&source)))
    }

    pub fn how_input_is_given(&self) -> &'static str {
        if self.program.takes_path() {
            "It must open the file whose name replaces {} in the command. Nothing is typed into it.\nWithout {}, that file is its standard input."
        } else {
            "The maze went to its standard input.\nIf your program opens a file instead, add {} to the command."
        }
    }

    /// A note for when every run looks as if the program did not read its maze.
    pub fn doubt_about_input<'v>(
        &self,
        verdicts: impl IntoIterator<Item = &'v Verdict>,
    ) -> Option<String> {
        let mut ran = verdicts
            .into_iter()
            .filter(|verdict| matches!(verdict.grade, Grade::Right | Grade::Wrong))
            .peekable();
        (ran.peek().is_some() && ran.all(suggests_unread_input)).then(|| {
            format!(
                "this may be a bug in the search, or your program may not read what it is given.\n{}",
                self.how_input_is_given()
            )
        })
    }

    /// Runs the program in the current folder, on a temporary copy of the input.
    pub fn on_copy(&self, input: &Input, limits: Limits) -> Result<Ran, Failure> {
        let folder = Scratch::new().map_err(cannot_write_scratch)?;
        for module in input.file.iter().flat_map(|file| modules_beside(file)) {
            let copy = folder.path().join(module.file_name().unwrap_or_default());
            std::fs::copy(&module, copy).map_err(cannot_write_scratch)?;
        }
        let path = input.write_into(folder.path()).map_err(cannot_write_scratch)?;
        self.in_folder(None, &path, limits)
    }

    /// Runs the program in the current folder, or in a copy of it.
    pub fn in_folder(
        &self,
        copy: Option<&Path>,
        input: &Path,
        limits: Limits,
    ) -> Result<Ran, Failure> {
        let program = copy.map_or(self.program.clone(), |copy| self.program.moved_to(copy));
        program.run_in(copy, input, limits).map_err(|error| {
            let cause = program.cannot_run(&error);
            Failure::usage(format!("{cause}\nhelp: name what runs it, as in \"python3 solve.py {{}}\", or begin with ./ for a program in this folder"))
        })
    }
}
