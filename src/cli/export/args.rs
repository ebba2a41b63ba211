//! The arguments of `export`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use mazestep_core::failure::Failure;
use mazestep_export::image::Medium;
use mazestep_system::save::Guard;
use mazestep_view::Pane;
use mazestep_view::job::{Job, Opening, Speed};

use crate::flags::{FileArgument, StepFlags, ViewFlags};

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep export classic --step 13 --panes code -o slide.svg
  mazestep export classic --steps 12-16 -o slide.png
  mazestep export classic --bare -o exam.svg
  mazestep export subsets:abc --bare --panes tree -o tree.svg
  mazestep export open-room -a dfs --race bfs -o race.gif
  mazestep export classic --predict -o practice.html")]
pub(crate) struct Args {
    #[command(flatten)]
    pub file: FileArgument,
    /// The file to write: .svg, .png, .gif or .html
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The step to draw, at which a GIF ends, or at which a web page opens [default: the last; 0 for a bare board or on a page]
    #[arg(long, value_name = "N")]
    pub step: Option<u64>,
    /// Only these steps; as SVG or PNG, a numbered file for each
    #[arg(long, value_name = "A-B", value_parser = steps, conflicts_with = "step")]
    pub steps: Option<RangeInclusive<u64>>,
    /// The board alone, as for an exam; with --panes tree, the whole tree alone
    #[arg(long, conflicts_with_all = ["language", "predict"])]
    pub bare: bool,
    /// The picture's width
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=10_000))]
    pub width: Option<u32>,
    /// The most frames in a GIF; a longer search is sampled [default: 150]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..=100_000))]
    pub frames: Option<u64>,
    /// Frames per second in a GIF, up to 50, or steps per second on a web page
    #[arg(long, value_name = "N")]
    pub speed: Option<Speed>,
    #[command(flatten)]
    pub view: ViewFlags,
    #[command(flatten)]
    pub stepping: StepFlags,
}

fn steps(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text
        .split_once('-')
        .and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
    ends.filter(|steps| !steps.is_empty()).ok_or("expected a first and a last step, such as 12-16")
}

impl Args {
    pub fn opening(&self, job: &Job) -> Opening {
        if self.bare { self.view.opening() } else { self.view.opening().suited_to(job) }
    }

    pub fn is_bare_tree(&self) -> bool {
        self.bare && !self.view.opening().panes.is_empty()
    }

    pub fn guard(&self) -> Guard {
        Guard::of(self.file.source().file())
    }

    /// Returns the kind of file that the output's name asks for, if the flags fit it.
    pub fn medium(&self) -> Result<Medium, Failure> {
        let medium = Medium::of(&self.output).ok_or_else(|| {
            Failure::usage("the name after -o must end in .svg, .png, .gif or .html")
        })?;
        let is_gif = medium == Medium::Gif;
        let is_web_page = medium == Medium::Html;
        let misfits = [
            (
                self.bare && self.view.opening().panes.iter().any(|&pane| pane != Pane::Tree),
                "--bare draws the board alone, or with --panes tree the tree alone",
            ),
            (self.frames.is_some() && !is_gif, "--frames applies only to a .gif"),
            (
                self.speed.is_some() && !is_gif && !is_web_page,
                "--speed applies only to a .gif or an .html page",
            ),
            (
                self.view.opening().predict && !is_web_page,
                "--predict applies only to an .html page",
            ),
            (
                (self.bare || self.width.is_some()) && is_web_page,
                "--bare and --width apply only to a picture",
            ),
        ];
        misfits
            .into_iter()
            .find(|&(applies, _)| applies)
            .map_or(Ok(medium), |(_, why)| Err(Failure::usage(why)))
    }
}
