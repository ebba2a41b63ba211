//! The flags that say how the stepper opens, on the command line and on a lesson's page.

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use strum::VariantArray;

use super::Failure;
use super::extras::Extras;
use super::flags::{StepFlags, choice};
use super::marking::{self, Demands};
use crate::lesson::opening::{Opening, ThemeName};
use crate::lesson::setup::Setup;
use crate::lesson::speed::Speed;
use crate::lesson::subject::Subject;
use crate::printable::printable_path;
use crate::search::Algorithm;

pub(super) const COURSE_FORM: &str = "The circuit course's form";
const VIEW: &str = "What is shown";

#[derive(clap::Args)]
#[group(skip)]
#[command(group(ArgGroup::new("storage").args(["stack", "queue"]).conflicts_with("algorithm")))]
pub(super) struct Args {
    /// Open at this step
    #[arg(long, value_name = "N", help_heading = VIEW)]
    pub step: Option<u64>,
    /// Steps per second in autoplay, or max [default: 4]
    #[arg(long, value_name = "N", help_heading = VIEW)]
    speed: Option<Speed>,
    /// Colours and glyphs
    #[arg(long, value_name = "NAME", value_parser = choice(ThemeName::VARIANTS, Into::into), help_heading = VIEW)]
    theme: Option<ThemeName>,
    #[command(flatten)]
    extras: Extras,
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

impl Args {
    pub fn setup(&self) -> Result<Setup, Failure> {
        let setup = self.stepping.setup()?;
        let algorithms = match (self.stack, self.queue) {
            (true, _) => Some([Algorithm::Backtrack, Algorithm::AllStack]),
            (_, true) => Some([Algorithm::Bfs, Algorithm::AllQueue]),
            _ => setup.algorithms,
        };
        Ok(Setup { algorithms, ..setup })
    }

    /// For whichever maze is opened.
    pub fn unchecked(&self) -> Opening {
        let (step, speed) = (self.step.unwrap_or(0), self.speed.unwrap_or_default());
        Opening {
            step,
            speed,
            theme: self.theme,
            list_all_paths: self.gui,
            ..self.extras.opening()
        }
    }

    /// For one maze or puzzle, which the flags must fit. A log's path is taken from `folder`,
    /// and its neighbour order goes into `setup`.
    pub fn opening(
        &self,
        setup: &mut Setup,
        subject: &Subject,
        folder: &Path,
    ) -> Result<Opening, Failure> {
        let job = setup.job(subject.clone());
        self.extras.check_fit(&job)?;
        self.stepping.check_fit(setup, &job)?;
        let Some(path) = self.log.as_ref().map(|log| folder.join(log)) else {
            return Ok(self.unchecked());
        };
        let (task, _) = Demands::default().task_of(subject.clone(), setup)?;
        let answer =
            marking::read_answer(&path).map_err(|error| Failure::cannot("read", &path, &error))?;
        let verdict = task.mark(&answer[..]);
        let mut log = task.retell(&answer[..], &verdict).ok_or_else(|| {
            Failure::File(format!("{} holds no log of steps\nhelp: print a line such as `push 1,2` at each push and each pop", printable_path(&path)))
        })?;
        log.file = path.is_file().then(|| path.to_string_lossy().into_owned());
        let opening = marking::opening_on(verdict, Some(log), setup, self.unchecked());
        Ok(Opening { step: self.step.unwrap_or(opening.step), ..opening })
    }
}
