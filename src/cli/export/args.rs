//! The arguments of `export`.

use crate::save::Guard;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::cli::Failure;
use crate::cli::extras::Extras;
use crate::cli::flags::{FileArgument, StepFlags};
use crate::lesson::speed::Speed;
use crate::report::picture::Medium;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep export classic --step 13 --panes code -o slide.svg
  mazestep export classic --steps 12-16 -o slide.png
  mazestep export classic --bare -o exam.svg
  mazestep export open-room -a dfs --race bfs -o race.gif
  mazestep export classic --predict -o practice.html")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    pub(super) file: FileArgument,
    /// The file to write: .svg, .png, .gif or .html
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: PathBuf,
    /// The step to draw, at which a GIF ends, or at which a web page opens [default: the last; 0 if bare or on a page]
    #[arg(long, value_name = "N")]
    pub(super) step: Option<u64>,
    /// Only these steps; as SVG or PNG, a numbered file for each
    #[arg(long, value_name = "A-B", value_parser = steps, conflicts_with = "step")]
    pub(super) steps: Option<RangeInclusive<u64>>,
    /// The board alone, as for an exam
    #[arg(long, conflicts_with_all = ["panes", "language", "predict"])]
    pub(super) bare: bool,
    /// The picture's width
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=10_000))]
    pub(super) width: Option<u32>,
    /// The most frames in a GIF; a longer search is sampled [default: 150]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..=100_000))]
    pub(super) frames: Option<u64>,
    /// Frames per second in a GIF, up to 50, or steps per second on a web page
    #[arg(long, value_name = "N")]
    pub(super) speed: Option<Speed>,
    #[command(flatten)]
    pub(super) extras: Extras,
    #[command(flatten)]
    pub(super) stepping: StepFlags,
}

fn steps(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text
        .split_once('-')
        .and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
    ends.filter(|steps| !steps.is_empty()).ok_or("expected a first and a last step, such as 12-16")
}

impl Args {
    pub(super) fn guard(&self) -> Guard {
        Guard::of(self.file.source().file())
    }

    /// The one that the output's name asks for, if the flags fit it.
    pub(super) fn medium(&self) -> Result<Medium, Failure> {
        let medium = Medium::of(&self.output).ok_or_else(|| {
            Failure::usage("the name after -o must end in .svg, .png, .gif or .html")
        })?;
        let (is_gif, is_web_page) = (medium == Medium::Gif, medium == Medium::Html);
        let misfits = [
            (self.frames.is_some() && !is_gif, "--frames applies only to a .gif"),
            (
                self.speed.is_some() && !is_gif && !is_web_page,
                "--speed applies only to a .gif or an .html page",
            ),
            (
                self.extras.opening().predict && !is_web_page,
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
