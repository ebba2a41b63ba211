//! The arguments of `check`.

use crate::check::class::{GradesForm, is_archive, is_download};
use crate::check::{Demands, RunFlags};
use crate::cli::Failure;
use crate::format::ReadOptions;
use crate::job::Source;
use crate::job::flags::StepFlags;
use crate::printable::shell_word;
use crate::program::Program;
use crate::save::Guard;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(
    override_usage = "mazestep check [OPTIONS] FILE ANSWER...\n       mazestep check [OPTIONS] FILE --run COMMAND\n       mazestep check [OPTIONS] MAZES SUBMISSIONS"
)]
#[command(after_help = "Examples:
  mazestep check maze.txt --run \"java MazeSolver {}\"
  mazestep check classic output.txt --show
  mazestep check homework submissions.zip -o marks.csv --feedback feedback
  mazestep check homework submissions.zip --build \"javac *.java\" --run \"java MazeSolver {}\"")]
pub(crate) struct Args {
    /// The maze or puzzle, or a folder of mazes
    pub(super) file: PathBuf,
    /// What the program printed (- for standard input), or a class's download, as a zip or a folder
    #[arg(required_unless_present = "run", value_name = "ANSWER")]
    pub(super) answers: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) running: RunFlags,
    /// Run this first, once for each student, such as "javac *.java"
    #[arg(long, value_name = "COMMAND", requires = "run", help_heading = None)]
    pub(super) build: Option<Program>,
    #[command(flatten)]
    pub(super) demands: Demands,
    /// Open the stepper on the mistake
    #[arg(long)]
    pub(super) show: bool,
    /// Write the marks into this file, in the form that its extension names
    #[arg(short, long, value_name = "OUT", help_heading = "Marks")]
    pub(super) output: Option<PathBuf>,
    /// Write each student's verdicts into this folder
    #[arg(long, value_name = "FOLDER", help_heading = "Marks")]
    pub(super) feedback: Option<PathBuf>,
    /// The form of the marks
    #[arg(long = "as", value_name = "FORM", help_heading = "Marks")]
    form: Option<GradesForm>,
    /// The same as --as json
    #[arg(long, conflicts_with = "form", help_heading = "Marks")]
    json: bool,
    #[command(flatten)]
    pub(super) stepping: StepFlags,
}

impl Args {
    pub(super) fn guard(&self) -> Guard {
        let programs = self.build.iter().chain(self.running.program()).flat_map(Program::files);
        let given = self.answers.iter().chain([&self.file]);
        Guard::of(given.filter_map(|path| Source::named(path).file()).chain(programs))
    }

    pub(super) fn has_download(&self) -> bool {
        self.answers.iter().any(|answer| is_download(answer))
    }

    /// The command with its two paths exchanged, where only the second can be the mazes.
    pub(super) fn swapped(&self) -> Option<String> {
        let [answer] = &self.answers[..] else { return None };
        let opens = |path: &Path| {
            let source = Source::named(path);
            let is_safe = path.is_file() || matches!(source, Source::BuiltIn(_));
            is_safe && source.open(&ReadOptions::default()).is_ok()
        };
        let is_swapped = self.file.is_file()
            && !opens(&self.file)
            && (opens(answer) || (answer.is_dir() && is_archive(&self.file)));
        let [first, second] =
            [answer, &self.file].map(|path| shell_word(&path.to_string_lossy()).to_string());
        is_swapped.then(|| format!("mazestep check {first} {second}"))
    }

    /// Whether marks are wanted, and not just one maze's verdicts.
    pub(super) fn wants_grades(&self) -> bool {
        let is_asked =
            self.json || self.form.is_some() || self.output.is_some() || self.feedback.is_some();
        is_asked || self.file.is_dir() || self.has_download()
    }

    pub(super) fn form(&self) -> Result<GradesForm, Failure> {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        let extension = extension.map(|extension| extension.to_string_lossy().to_lowercase());
        match (self.form, extension.as_deref()) {
            (Some(form), _) => Ok(form),
            _ if self.json => Ok(GradesForm::Json),
            (_, None | Some("txt")) => Ok(GradesForm::Text),
            (_, Some("csv")) => Ok(GradesForm::Csv),
            (_, Some("md")) => Ok(GradesForm::Markdown),
            (_, Some("json")) => Ok(GradesForm::Json),
            _ => Err(Failure::usage(
                "the name after -o must end in .csv, which Excel opens, or in .txt, .md or .json",
            )),
        }
    }
}
