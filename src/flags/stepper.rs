//! The flags that say how the stepper opens, on the command line and on a lesson's page.

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use mazestep_core::failure::Failure;
use mazestep_core::search::Algorithm;
use mazestep_grade::opening_of_log;
use mazestep_view::job::{Job, Opening, Setup, Speed, ThemeName, fit};
use strum::VariantArray;

use super::{StepFlags, ViewFlags, choice};

pub(crate) const COURSE_FORM: &str = "The circuit course's form";
const VIEW: &str = "What is shown";

#[derive(clap::Args)]
#[group(skip)]
#[command(group(ArgGroup::new("storage").args(["stack", "queue"]).conflicts_with("algorithm")))]
pub(crate) struct StepperFlags {
    /// Open at this step
    #[arg(long, value_name = "N", help_heading = VIEW)]
    pub step: Option<u64>,
    /// Steps per second in autoplay, or max [default: 4]
    #[arg(long, value_name = "N", help_heading = VIEW)]
    speed: Option<Speed>,
    /// The colours and symbols
    #[arg(long, value_name = "NAME", value_parser = choice(ThemeName::VARIANTS, Into::into), help_heading = VIEW)]
    theme: Option<ThemeName>,
    /// In a recording, a clicker goes line by line
    #[arg(long, help_heading = VIEW)]
    lines: bool,
    #[command(flatten)]
    view: ViewFlags,
    /// Play your program's own log of steps beside the search
    #[arg(long, value_name = "OUTPUT", help_heading = VIEW, conflicts_with_all = ["storage", "gui", "predict", "race"])]
    pub log: Option<PathBuf>,
    #[command(flatten)]
    stepping: StepFlags,
    /// Search with a stack
    #[arg(short, help_heading = COURSE_FORM)]
    pub stack: bool,
    /// Search with a queue
    #[arg(short, help_heading = COURSE_FORM)]
    pub queue: bool,
    /// Show it in the GUI: the stepper, with every shortest path listed
    #[arg(short, help_heading = COURSE_FORM)]
    pub gui: bool,
}

impl StepperFlags {
    pub fn setup(&self) -> Result<Setup, Failure> {
        let setup = self.stepping.setup()?;
        let algorithms = match (self.stack, self.queue) {
            (true, _) => Some([Algorithm::Backtrack, Algorithm::AllStack]),
            (_, true) => Some([Algorithm::Bfs, Algorithm::AllQueue]),
            _ => setup.algorithms,
        };
        Ok(Setup { algorithms, ..setup })
    }

    /// Does not check that the flags fit, because the maze may not have been chosen yet.
    pub fn unchecked(&self) -> Opening {
        let step = self.step.unwrap_or(0);
        let speed = self.speed.unwrap_or_default();
        Opening {
            step,
            speed,
            theme: self.theme,
            list_all_paths: self.gui,
            is_by_line: self.lines,
            ..self.view.opening()
        }
    }

    /// Checks that the flags fit this job, and returns how it opens. The path given with `--log`
    /// starts at `folder`, and the log's order of neighbours is stored in `setup`.
    pub fn opening(&self, setup: &mut Setup, job: &Job, folder: &Path) -> Result<Opening, Failure> {
        let job = &setup.job(job.clone());
        self.view.check_fit(job)?;
        fit::check_job(setup, job)?;
        if self.lines {
            fit::check_lines(job)?;
        }
        if job.recording().is_some() && (self.log.is_some() || self.gui) {
            return Err(Job::refuse_recording());
        }
        let mut opening = self.unchecked().suited_to(job);
        if let Some(log) = &self.log {
            opening = opening_of_log(&folder.join(log), job, setup, opening)?;
        }
        Ok(Opening { step: self.step.unwrap_or(opening.step), ..opening })
    }
}
