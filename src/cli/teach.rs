//! `mazestep teach`.

use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable_path, shell_word};
use mazestep_core::words::counted;
use mazestep_export::image::Medium;
use mazestep_system::files::is_markdown;
use mazestep_system::save::Guard;
use mazestep_view::job::{Opening, ThemeName, built_in};
use mazestep_view::listing::Language;
use strum::VariantArray;

use super::stepper;
use crate::console::{self, CommandResult, Progress, Status};
use crate::flags::choice;
use crate::lesson::{Lesson, Manner, reading, write_web_page};
use crate::tui::{Launch, Teaching};

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep teach backtracking --theme projector
  mazestep teach stacks-and-queues --language java
  mazestep teach week5.md
  mazestep teach stack-or-queue -o lesson.html
  mazestep teach backtracking -o mine.md

The right arrow goes on, and the left arrow goes back. In the stepper, A adds the present view to a lesson file.")]
pub(super) struct Args {
    /// A Markdown file, or a built-in lesson, such as backtracking. Without it, the lessons are listed
    lesson: Option<PathBuf>,
    /// Write it as one web page (.html), or write a copy of a built-in lesson for you to edit (.md)
    #[arg(short, long, value_name = "OUT", requires = "lesson", conflicts_with_all = ["page", "theme"])]
    output: Option<PathBuf>,
    /// Ask what happens next, wherever a page takes steps
    #[arg(long, requires = "lesson")]
    predict: bool,
    /// Show all code in this language
    #[arg(long, value_name = "NAME", requires = "lesson", value_parser = choice(&[Language::Python, Language::Java], Into::into))]
    language: Option<Language>,
    /// Begin at this page
    #[arg(long, value_name = "N", requires = "lesson", value_parser = clap::value_parser!(u32).range(1..))]
    page: Option<u32>,
    /// The colours and symbols
    #[arg(long, value_name = "NAME", value_parser = choice(ThemeName::VARIANTS, Into::into))]
    theme: Option<ThemeName>,
}

/// Never replaces a file, because it may be a copy that the teacher has already edited.
fn copy_built_in(lesson: &Lesson, language: Option<Language>, path: &Path) -> CommandResult {
    let Some(text) = built_in::lesson(&lesson.name, language).filter(|_| lesson.stamp().is_none())
    else {
        return Err(Failure::usage(reading::with_built_in_names(
            "only a built-in lesson can be copied to a .md file",
        )));
    };
    if path.exists() {
        return Err(Failure::File(format!(
            "{} already exists\nhelp: choose another name, or remove that file",
            printable_path(path)
        )));
    }
    console::save(&Guard::default(), path, |out| out.write_all(text.as_bytes()))?;
    console::say(format_args!(
        "Play it with `mazestep teach {}`. Each time that you save the file, the lesson shows your changes.",
        shell_word(&path.to_string_lossy())
    ));
    Ok(Status::Done)
}

pub(super) fn run(args: &Args) -> CommandResult {
    let progress = Progress::spinner("checking the lesson");
    let manner = Manner { asks: args.predict, language: args.language };
    let lesson = args.lesson.as_ref().map(|path| reading::read(path, manner)).transpose()?;
    drop(progress);
    let page = args.page.unwrap_or(1) as usize;
    let teaching = match (lesson, &args.output) {
        (Some(lesson), Some(path)) if is_markdown(path) => {
            return copy_built_in(&lesson, args.language, path);
        }
        (_, Some(path)) if Medium::of(path) != Some(Medium::Html) => {
            return Err(Failure::usage(
                "the name after -o must end in .html for a web page, or in .md for a copy to edit",
            ));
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
