//! `mazestep teach`.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::flags::choice;
use super::stderr::Progress;
use super::{Failure, Outcome, Status, console, lectures, stepper};
use crate::lesson::checked::{Lecture, Slide};
use crate::lesson::opening::{Opening, ThemeName};
use crate::report::page::{Showing, WebPage};
use crate::report::picture::Medium;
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

pub(super) fn run(args: &Args) -> Outcome {
    let progress = Progress::spinner("checking the lesson");
    let lecture =
        args.lesson.as_ref().map(|lesson| lectures::read(lesson, args.predict)).transpose()?;
    drop(progress);
    let page = args.page.unwrap_or(1) as usize;
    let teaching = match (lecture, &args.output) {
        (Some(lecture), Some(path)) => return write_page(&lecture, path),
        (Some(lecture), _) if page > lecture.slides.len() => {
            return Err(Failure::usage(format!(
                "the lesson has only {}",
                counted(lecture.slides.len(), "page")
            )));
        }
        _ if !console::has_screen() => {
            return Err(Failure::usage(lectures::with_built_in_names(
                "playing a lesson needs a terminal; `mazestep teach LESSON -o lesson.html` writes a web page",
            )));
        }
        (Some(lecture), None) => Teaching::Play(lecture, page - 1),
        (None, _) => Teaching::Choose,
    };
    stepper::open(Launch {
        teaching,
        opening: Opening { theme: args.theme, ..Opening::default() },
        ..stepper::list_of_built_ins()
    })
}

fn write_page(lecture: &Lecture, path: &Path) -> Outcome {
    if Medium::of(path) != Some(Medium::Html) {
        return Err(Failure::usage("the name after -o must end in .html"));
    }
    let (mut page, progress) =
        (WebPage::default(), Progress::counter("pages", Some(lecture.slides.len() as u64)));
    for (number, Slide { heading, prose, cue }) in (1..).zip(&lecture.slides) {
        let (mut views, script) = (cue.views(), cue.opening.step..=cue.until);
        let last = seek_all(&mut views, WHOLE_RUN + 1);
        let Opening { panes, overlay, speed, predict, .. } = &cue.opening;
        let showing = Showing {
            heading,
            prose,
            name: &cue.source.title(),
            views,
            reach: if last <= WHOLE_RUN { 0..=last } else { script.clone() },
            script,
            panes,
            overlay: *overlay,
            speed: speed.per_second(),
            asks: *predict,
        };
        page.add(showing).map_err(|why| {
            Failure::File(format!(
                "page {number}: {why}\nhelp: --step and --until choose a page's steps"
            ))
        })?;
        progress.set(number);
    }
    console::save(path, |out| page.write(out, &lecture.title))?;
    Ok(Status::Done)
}
