//! `mazestep teach`.

use crate::save::Guard;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::flags::choice;
use super::stderr::Progress;
use super::{CommandResult, Failure, Status, console, lessons, stepper};
use crate::lesson::checked::{Lesson, Page};
use crate::lesson::opening::{Opening, ThemeName};
use crate::report::picture::Medium;
use crate::report::web::{Showing, WebPage};
use crate::tui::{Launch, Teaching};
use crate::view::seek_all;
use crate::words::counted;

/// On a web page, a run of up to so many steps can be explored beyond the page's own.
const WHOLE_RUN: u64 = 600;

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
    let lesson = args.lesson.as_ref().map(|path| lessons::read(path, args.predict)).transpose()?;
    drop(progress);
    let page = args.page.unwrap_or(1) as usize;
    let teaching = match (lesson, &args.output) {
        (Some(lesson), Some(path)) => return write_web_page(&lesson, path),
        (Some(lesson), _) if page > lesson.pages.len() => {
            return Err(Failure::usage(format!(
                "the lesson has only {}",
                counted(lesson.pages.len(), "page")
            )));
        }
        _ if !console::has_screen() => {
            return Err(Failure::usage(lessons::with_built_in_names(
                "playing a lesson needs a terminal; `mazestep teach LESSON -o lesson.html` writes a web page",
            )));
        }
        (Some(lesson), None) => Teaching::Play(lesson, page - 1),
        (None, _) => Teaching::Choose,
    };
    stepper::open(Launch {
        teaching,
        opening: Opening { theme: args.theme, ..Opening::default() },
        ..stepper::list_of_built_ins()
    })
}

fn write_web_page(lesson: &Lesson, path: &Path) -> CommandResult {
    if Medium::of(path) != Some(Medium::Html) {
        return Err(Failure::usage("the name after -o must end in .html"));
    }
    let (mut web_page, progress) =
        (WebPage::default(), Progress::counter("pages", Some(lesson.pages.len() as u64)));
    for (number, Page { heading, prose, cue }) in (1..).zip(&lesson.pages) {
        let (mut views, clicked) = (cue.views(), cue.opening.step..=cue.until);
        let last = seek_all(&mut views, WHOLE_RUN + 1);
        let Opening { panes, overlay, speed, predict, .. } = &cue.opening;
        let showing = Showing {
            heading,
            prose,
            name: &cue.source.title(),
            views,
            reach: if last <= WHOLE_RUN { 0..=last } else { clicked.clone() },
            clicked,
            panes,
            overlay: *overlay,
            speed: speed.per_second(),
            asks: *predict,
        };
        web_page.add(showing).map_err(|why| {
            Failure::File(format!(
                "page {number}: {why}\nhelp: --step and --until choose a page's steps"
            ))
        })?;
        progress.set(number);
    }
    let files = lesson.pages.iter().filter_map(|page| page.cue.source.file());
    let guard = Guard::of(files.chain([lesson.name.clone().into()]));
    console::save(&guard, path, |out| web_page.write(out, &lesson.title))?;
    Ok(Status::Done)
}
