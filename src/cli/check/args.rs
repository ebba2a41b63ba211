//! The arguments of `check`.

use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::shell_word;
use mazestep_formats::ReadOptions;
use mazestep_grade::class::{GradesForm, is_archive, is_download};
use mazestep_system::command::Program;
use mazestep_system::save::Guard;
use strum::VariantArray;

use crate::cli::running::{DemandFlags, RunFlags};
use crate::flags::{StepFlags, choice};
use crate::source::Source;

#[derive(clap::Args)]
#[command(
    override_usage = "mazestep check [OPTIONS] FILE ANSWER...\n       mazestep check [OPTIONS] FILE --run COMMAND\n       mazestep check [OPTIONS] MAZES SUBMISSIONS"
)]
#[command(before_help = "Examples:
  mazestep check maze.txt --run \"java MazeSolver {}\"
  mazestep check classic output.txt --show
  mazestep check homework submissions.zip -o grades.csv --feedback feedback
  mazestep check homework submissions.zip --roster export.csv --fill HW3 --points 10 -o upload.csv
  mazestep check homework submissions.zip --build \"javac *.java\" --run \"java MazeSolver {}\"")]
pub(crate) struct Args {
    /// The maze or puzzle, or a folder of mazes
    pub file: PathBuf,
    /// What the program printed (- for standard input), or a class's download, as a zip or a folder
    #[arg(required_unless_present = "run", value_name = "ANSWER")]
    pub answers: Vec<PathBuf>,
    #[command(flatten)]
    pub running: RunFlags,
    /// Run this first, once for each student, such as "javac *.java"
    #[arg(long, value_name = "COMMAND", requires = "run", help_heading = None)]
    pub build: Option<Program>,
    #[command(flatten)]
    pub demands: DemandFlags,
    /// Open the stepper on the mistake
    #[arg(long)]
    pub show: bool,
    /// Write the grades into this file, in the form that its extension names
    #[arg(short, long, value_name = "OUT", help_heading = "Grades")]
    pub output: Option<PathBuf>,
    /// Write each student's verdicts into this folder
    #[arg(long, value_name = "FOLDER", help_heading = "Grades")]
    pub feedback: Option<PathBuf>,
    /// The form of the grades
    #[arg(long = "as", value_name = "FORM", value_parser = choice(GradesForm::VARIANTS, Into::into), help_heading = "Grades")]
    form: Option<GradesForm>,
    /// The same as --as json
    #[arg(long, conflicts_with = "form", help_heading = "Grades")]
    json: bool,
    /// Give a row to each student of this list or gradebook export, and find their work by it
    #[arg(long, value_name = "FILE", help_heading = "Grades")]
    pub roster: Option<PathBuf>,
    /// The roster's column of names, or its two columns, as in "First Name,Last Name"
    #[arg(long, value_name = "HEADING", requires = "roster", help_heading = "Grades")]
    pub name_column: Option<String>,
    /// Write the roster into -o with the grades in this column, ready to upload
    #[arg(long, value_name = "COLUMN", requires_all = ["roster", "output"], conflicts_with_all = ["form", "json"], help_heading = "Grades")]
    pub fill: Option<String>,
    /// The grade for a right answer to every maze [default: the column's points possible, or else one for each maze]
    #[arg(long, value_name = "N", requires = "fill", value_parser = points, help_heading = "Grades")]
    pub points: Option<f64>,
    #[command(flatten)]
    pub stepping: StepFlags,
}

fn points(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.01..=1e9).contains(number));
    number.ok_or("expected a number above 0, such as 10 or 2.5")
}

impl Args {
    pub fn guard(&self) -> Guard {
        let programs = self.build.iter().chain(&self.running.run).flat_map(Program::files);
        let given = self.answers.iter().chain([&self.file]);
        Guard::of(
            given
                .filter_map(|path| Source::named(path).file())
                .chain(programs)
                .chain(self.roster.clone()),
        )
    }

    pub fn has_download(&self) -> bool {
        self.answers.iter().any(|answer| is_download(answer))
    }

    /// Returns the corrected command if the user seems to have put the answer before the maze.
    pub fn swapped(&self) -> Option<String> {
        let [answer] = &self.answers[..] else { return None };
        let opens = |path: &Path| {
            let source = Source::named(path);
            let is_safe = path.is_file() || matches!(source, Source::BuiltIn(_));
            is_safe && source.open(&ReadOptions::default()).is_ok()
        };
        let is_swapped = self.file.is_file()
            && !opens(&self.file)
            && (opens(answer) || (answer.is_dir() && is_archive(&self.file)));
        let [first, second] = [answer, &self.file].map(|path| shell_word(&path.to_string_lossy()));
        is_swapped.then(|| format!("mazestep check {first} {second}"))
    }

    /// Whether the user wants a table of grades, and not just the verdicts for one maze.
    pub fn wants_grades(&self) -> bool {
        let is_asked =
            self.json || self.form.is_some() || self.output.is_some() || self.feedback.is_some();
        is_asked || self.roster.is_some() || self.file.is_dir() || self.has_download()
    }

    pub fn form(&self) -> Result<GradesForm, Failure> {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        let extension = extension.map(|extension| extension.to_string_lossy().to_lowercase());
        match (self.form, extension.as_deref()) {
            (Some(GradesForm::Gradescope), _) if self.roster.is_some() => {
                Err(Failure::usage("--as gradescope grades one student, so it takes no --roster"))
            }
            (Some(form), _) => Ok(form),
            _ if self.fill.is_some() => Ok(GradesForm::Csv),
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
