//! `mazestep events`.

use std::io::Write;

use clap::ValueEnum;

use super::batch::{Batch, Item};
use super::console::Out;
use super::flags::StepFlags;
use super::stderr::Progress;
use super::{CommandResult, Failure, Status};
use crate::lesson::subject::Job;
use crate::puzzle::Outlook;
use crate::report::events::Steps;
use crate::report::stream::{MazeStream, PuzzleStream, Stream};
use crate::report::table::{self, TableStyle};
use crate::report::{json, task};
use crate::view::PuzzleView;

/// Text under such a name would not open.
const DOCUMENTS: [&str; 8] = ["pdf", "doc", "docx", "odt", "xls", "xlsx", "ods", "png"];

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    Text,
    Jsonl,
    Csv,
    Markdown,
    Html,
}

impl Form {
    fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Jsonl => "jsonl",
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Html => "html",
        }
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep events classic
  mazestep events classic -a bfs --as csv
  mazestep events classic --blank
  mazestep events homework --blank -o worksheets.html")]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The form of the output; csv and markdown also show the container, and html is a sheet to print
    #[arg(long = "as", value_name = "FORM")]
    form: Option<Form>,
    /// Make a worksheet: the maze, and a table with the answers left out
    #[arg(long)]
    blank: bool,
    /// The rows of an html sheet, one for each move [default: 20 if blank, and else all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=5000))]
    rows: Option<u16>,
    #[command(flatten)]
    stepping: StepFlags,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let extension = args.batch.output().and_then(|path| path.extension());
    let named = Form::value_variants().iter().find(|form| {
        extension.is_some_and(|extension| extension.eq_ignore_ascii_case(form.extension()))
    });
    let form = args.form.or(named.copied()).unwrap_or(if args.blank {
        Form::Markdown
    } else {
        Form::Text
    });
    let is_document = |ending: &&std::ffi::OsStr| {
        DOCUMENTS.iter().any(|document| ending.eq_ignore_ascii_case(document))
    };
    if extension.filter(is_document).is_some() {
        return Err(Failure::usage(
            "that kind of file cannot be written\nhelp: write a .html sheet, which a browser prints or saves as PDF, or a .csv for Excel",
        ));
    } else if args.blank && matches!(form, Form::Text | Form::Jsonl) {
        return Err(Failure::usage(
            "--blank makes a table, so it needs --as html, markdown or csv",
        ));
    } else if args.rows.is_some() && form != Form::Html {
        return Err(Failure::usage("--rows applies only to --as html"));
    }
    args.batch.run(form.extension(), |item, out| write_events(args, form, item, out))
}

fn write_events(args: &Args, form: Form, item: &Item, out: &mut Out) -> CommandResult {
    let style = if form == Form::Csv { TableStyle::Csv } else { TableStyle::Markdown };
    let loaded = args.stepping.load(&item.source)?;
    match (item.heading(), form) {
        (_, Form::Html) => {
            return super::worksheet::write(
                out,
                item,
                &loaded.1,
                args.blank,
                args.rows.map(usize::from),
            );
        }
        (None, _) => {}
        (Some(heading), Form::Text) => writeln!(out, "{heading}:")?,
        (Some(heading), Form::Jsonl) => json::write(out, serde_json::json!({ "file": heading }))?,
        (Some(heading), _) => table::write_heading(out, style, &heading)?,
    }
    match loaded {
        (setup, Job::Maze(document, plan)) => {
            if args.blank {
                task::write_of_maze(out, style, &document, plan)?;
            }
            let steps = Steps::new(
                MazeStream::new(document.maze(), plan),
                plan.step_limit(setup.max_steps),
            );
            write_steps(out, steps, form, style, args.blank)
        }
        (setup, Job::Puzzle(instance, method)) => {
            if args.blank {
                task::write_of_puzzle(out, style, &PuzzleView::new(&instance, method, 1))?;
            }
            let search = instance.start(method);
            let is_solved_already = search.outlook() == Outlook::Solved;
            let mut steps =
                Steps::new(PuzzleStream { instance: &instance, search }, setup.max_steps);
            steps.found = is_solved_already;
            write_steps(out, steps, form, style, args.blank)
        }
    }
}

fn write_steps(
    out: &mut Out,
    mut steps: Steps<impl Stream>,
    form: Form,
    style: TableStyle,
    blank: bool,
) -> CommandResult {
    let _progress = Progress::while_printing("printing steps");
    match form {
        Form::Text => steps.write_lines(out),
        Form::Jsonl => steps.write_json_lines(out),
        _ => steps.write_table(out, style, blank),
    }?;
    if steps.cut_short {
        Err(Failure::step_limit(steps.taken))
    } else {
        Ok(Status::of(steps.found))
    }
}
