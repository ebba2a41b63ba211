//! `--run`: its flags, and what the program is given.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Grade, MistakeKind, Verdict};
use crate::console::{self, Failure, Progress};
use crate::format::Origin;
use crate::interrupt::Scratch;
use crate::job::Source;
use crate::printable::{printable, shell_word};
use crate::program::command::seconds;
use crate::program::{Limits, Program, Ran};

const INPUT_NAME: &str = "maze.txt";
const DEFAULT_SECONDS: f64 = 10.0;
/// A program is stopped after it has printed this many bytes.
const MOST_OUTPUT: usize = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct RunFlags {
    /// Run this program, with no shell and no sandbox; {} is the maze's path, and without it the maze is its input
    #[arg(long, value_name = "COMMAND")]
    run: Option<Program>,
    /// Stop it after so long [default: 10]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = seconds)]
    timeout: Option<f64>,
}

/// What a program is given.
pub(crate) enum Input {
    File(PathBuf),
    Text(Vec<u8>),
}

/// A source that is not a file, such as a puzzle's name, is turned into text.
pub(crate) fn input_of(source: &Source, origin: &Origin) -> Result<Input, Failure> {
    match (source, &origin.bytes) {
        (Source::File(path), _) if path.is_file() => Ok(Input::File(path.clone())),
        (Source::Puzzle(_), _) if Path::new(&source.location()).is_file() => {
            Ok(Input::File(source.location().into()))
        }
        (Source::Puzzle(text), _) => {
            let details = text.split_once(':').map_or("", |(_, details)| details);
            let details = crate::job::built_in::sudoku(details).unwrap_or(details);
            Ok(Input::Text(format!("{details}\n").into()))
        }
        (_, Some(bytes)) => Ok(Input::Text(bytes.to_vec())),
        (_, None) => Err(Failure::usage(
            "save a maze of this size in a file, so that the program can read it too",
        )),
    }
}

impl Input {
    /// The name and the content to use for a copy of the input.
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

fn modules_beside(program: &Path) -> Vec<PathBuf> {
    let is_python =
        |path: &Path| path.extension().is_some_and(|ending| ending == "py") && path.is_file();
    let folder = std::path::absolute(program)
        .ok()
        .and_then(|path| Some(path.parent()?.to_owned()))
        .filter(|_| is_python(program));
    let beside = folder.and_then(|folder| crate::files::entries(&folder).ok()).unwrap_or_default();
    beside
        .into_iter()
        .filter(|path| is_python(path) && path.file_name() != program.file_name())
        .collect()
}

impl RunFlags {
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

    /// Says which file the command needs but cannot find in the current folder, if any.
    pub fn missing_file(&self) -> Option<String> {
        let (program, here) = (self.run.as_ref()?, Path::new("."));
        if let Some(absent) = program.absent_source(here) {
            return Some(format!(
                "the command names {}, and there is no such file",
                printable(absent)
            ));
        }
        let source = program.uncompiled_source(here)?;
        Some(format!("the program is not compiled; first run: javac {}", shell_word(&source)))
    }

    pub fn how_input_is_given(&self) -> &'static str {
        if self.run.as_ref().is_some_and(Program::takes_path) {
            "It must open the file whose name replaces {} in the command. Nothing is typed into it.\nWithout {}, that file is its standard input."
        } else {
            "The maze went to its standard input.\nIf your program opens a file instead, add {} to the command."
        }
    }

    /// A program that never reads its input looks buggy: it crashes, or solves another maze.
    pub fn say_if_input_may_be_unread<'v>(&self, verdicts: impl Iterator<Item = &'v Verdict>) {
        let mut ran = verdicts
            .filter(|verdict| matches!(verdict.grade, Grade::Right | Grade::Wrong))
            .peekable();
        let is_a_sign = |verdict: &Verdict| {
            matches!(verdict.kind, Some(MistakeKind::Crash | MistakeKind::WrongStart))
                && !verdict.is_of_log()
                && verdict.progress == 0
        };
        if self.is_given() && ran.peek().is_some() && ran.all(is_a_sign) {
            console::say(format_args!(
                "note: this may be a bug in the search, or your program may not read what it is given.\n{}",
                self.how_input_is_given()
            ));
        }
    }

    pub fn on(&self, source: &Source, origin: &Origin) -> Result<Ran, Failure> {
        let _progress = Progress::spinner("running the program (Ctrl-C stops)");
        let input = input_of(source, origin)?;
        let model = if let Input::File(path) = &input { Some(path.clone()) } else { None };
        self.on_copy(model.as_deref(), &input.into_file()?.1, self.limits())
    }

    /// Runs the program on a temporary file that contains `text` and has the same name as `model`.
    pub fn on_copy(
        &self,
        model: Option<&Path>,
        text: &[u8],
        limits: Limits,
    ) -> Result<Ran, Failure> {
        let cannot = |error: io::Error| Failure::cannot("write", &std::env::temp_dir(), &error);
        let folder = Scratch::new().map_err(cannot)?;
        let path =
            folder.path().join(model.and_then(Path::file_name).unwrap_or(INPUT_NAME.as_ref()));
        // A Python program may import modules from its own folder.
        for module in model.into_iter().flat_map(modules_beside) {
            std::fs::copy(&module, folder.path().join(module.file_name().unwrap_or_default()))
                .map_err(cannot)?;
        }
        std::fs::write(&path, text).map_err(cannot)?;
        self.in_folder(None, &path, limits)
    }

    /// Runs the program in the current folder, or in a copy of it.
    pub fn in_folder(
        &self,
        copy: Option<&Path>,
        input: &Path,
        limits: Limits,
    ) -> Result<Ran, Failure> {
        let program = self.run.as_ref().ok_or_else(|| Failure::usage("--run is needed"))?;
        let program = copy.map_or(program.clone(), |copy| program.moved_to(copy));
        program.run_in(copy, input, limits).map_err(|error| {
            let cause = program.cannot_run(&error);
            Failure::usage(format!("{cause}\nhelp: name what runs it, as in \"python3 solve.py {{}}\", or begin with ./ for a program in this folder"))
        })
    }
}
