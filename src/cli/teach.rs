//! `mazestep teach`.

use super::{CommandResult, Failure, stepper};
use crate::console::{self, Progress};
use crate::job::flags::choice;
use crate::job::{Opening, ThemeName};
use crate::lesson::{reading, write_web_page};
use crate::output::image::Medium;
use crate::tui::{Launch, Teaching};
use crate::words::counted;
use std::path::PathBuf;

use strum::VariantArray;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep teach backtracking --theme projector
  mazestep teach week5.md
  mazestep teach stack-or-queue -o lesson.html

PageDown goes on, and PageUp back. In the stepper, A adds the present view to a lesson file.")]
pub(super) struct Args {
    /// A Markdown file, or backtracking, stack-or-queue or priority-queue
    lesson: Option<PathBuf>,
    /// Write it as one web page
    #[arg(short, long, value_name = "OUT.html", requires = "lesson", conflicts_with_all = ["page", "theme"])]
    output: Option<PathBuf>,
    /// Ask what happens next, wherever a page takes steps
    #[arg(long, requires = "lesson")]
    predict: bool,
    /// Begin at this page
    #[arg(long, value_name = "N", requires = "lesson", value_parser = clap::value_parser!(u32).range(1..))]
    page: Option<u32>,
    /// Colours and glyphs
    #[arg(long, value_name = "NAME", value_parser = choice(ThemeName::VARIANTS, Into::into))]
    theme: Option<ThemeName>,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let progress = Progress::spinner("checking the lesson");
    let lesson = args.lesson.as_ref().map(|path| reading::read(path, args.predict)).transpose()?;
    drop(progress);
    let page = args.page.unwrap_or(1) as usize;
    let teaching = match (lesson, &args.output) {
        (_, Some(path)) if Medium::of(path) != Some(Medium::Html) => {
            return Err(Failure::usage("the name after -o must end in .html"));
        }
        (Some(lesson), Some(path)) => return write_web_page(&lesson, path),
        (Some(lesson), _) if page > lesson.pages.len() => {
            return Err(Failure::usage(format!(
                "the lesson has only {}",
                counted(lesson.pages.len(), "page")
            )));
        }
        _ if !console::has_screen() => {
            return Err(Failure::usage(reading::with_built_in_names(
                "playing a lesson needs a terminal; `mazestep teach LESSON -o lesson.html` writes a web page",
            )));
        }
        (Some(lesson), None) => Teaching::Play(lesson, page - 1),
        (None, _) => Teaching::Choose,
    };
    stepper::open(Launch {
        teaching,
        opening: Opening { theme: args.theme, ..Opening::default() },
        ..Launch::of_built_ins()
    })
}
