//! The flags that add to what is shown, both in the stepper and in a picture.

use mazestep_core::failure::Failure;
use mazestep_core::words::listed;
use mazestep_view::job::{Approach, Job, Opening};
use mazestep_view::listing::Language;
use mazestep_view::{Overlay, Pane};
use strum::VariantArray;

use super::{RecursionFlag, choice};

#[derive(clap::Args)]
#[command(next_help_heading = "What is shown")]
pub(crate) struct ViewFlags {
    /// Open these extra panes; put commas between them
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = choice(Pane::OPTIONAL, Into::into))]
    panes: Vec<Pane>,
    /// Race the search against this one, or a puzzle's strategy against this one
    #[arg(long, value_name = "NAME")]
    race: Option<Approach>,
    /// Write these numbers on the cells
    #[arg(long, value_name = "KIND", value_parser = choice(Overlay::VARIANTS, Into::into))]
    numbers: Option<Overlay>,
    /// Show the code in this language
    #[arg(long, value_name = "NAME", value_parser = choice(Language::VARIANTS, Into::into))]
    language: Option<Language>,
    /// Ask what happens next at each decision
    #[arg(long, conflicts_with_all = ["race", "numbers"])]
    predict: bool,
    #[command(flatten)]
    recursion: RecursionFlag,
}

impl ViewFlags {
    pub fn opening(&self) -> Opening {
        let code = self.language.map(|_| Pane::Code).filter(|code| !self.panes.contains(code));
        Opening {
            panes: self.panes.iter().copied().chain(code).collect(),
            notation: self.recursion.notation(self.language.unwrap_or_default()),
            rival: self.race,
            overlay: self.numbers,
            predict: self.predict,
            ..Opening::default()
        }
    }

    pub fn check_fit(&self, job: &Job) -> Result<(), Failure> {
        self.recursion.check_fit(job)?;
        let is_recording = job.recording().is_some();
        if is_recording && (self.race.is_some() || self.predict || self.language.is_some()) {
            return Err(Failure::usage(
                "--race, --predict and --language apply only to a maze or a puzzle",
            ));
        } else if !is_recording && self.panes.iter().any(|pane| Pane::OF_PROGRAMS.contains(pane)) {
            return Err(Failure::usage(
                "only a recording of a program has the panes variables and output",
            ));
        }
        if let Some(rival) = self.race.filter(|&rival| job.with(rival).is_none()) {
            let fitting = match job {
                Job::Maze(..) => "a search, such as bfs".to_owned(),
                Job::Puzzle(..) | Job::Recording(..) => {
                    format!("one of {}", listed(job.approaches()))
                }
            };
            return Err(Failure::usage(format!(
                "--race {rival} does not fit here; it takes {fitting}"
            )));
        }
        let Some(numbers) = self.numbers else { return Ok(()) };
        if self.opening().views(job, 1).iter().any(|view| view.overlays().contains(&numbers)) {
            return Ok(());
        }
        Err(Failure::usage(
            "--numbers applies only to a maze, and g, h and f only to a search with a priority queue",
        ))
    }
}
