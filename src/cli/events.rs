//! `mazestep events`.

mod sheets;

use std::io::Write;

use clap::ValueEnum;
use mazestep_core::failure::Failure;
use mazestep_export::text::table::{self, TableStyle};
use mazestep_export::text::{events, json, recording, task};
use mazestep_view::job::{Job, Steps, fit};
use sheets::Sheets;

use crate::cli::batch::{Batch, Item};
use crate::console::{CommandResult, Out, Progress, Status};
use crate::flags::StepFlags;

/// These extensions are refused, because their programs could not open a plain text file.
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
#[command(before_help = "Examples:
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
    /// In a recording, also print each line that ran, and what it did
    #[arg(long)]
    lines: bool,
    /// The rows of an html sheet, one for each move [default: enough for the whole search]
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
    let sheets = Sheets::new(args.blank, args.rows.map(usize::from));
    let status = args
        .batch
        .run(form.extension(), |item, out| write_events(args, form, &sheets, item, out))?;
    sheets.warn_of_short_ones();
    Ok(status)
}

fn write_events(
    args: &Args,
    form: Form,
    sheets: &Sheets,
    item: &Item,
    out: &mut Out,
) -> CommandResult {
    let style = if form == Form::Csv { TableStyle::Csv } else { TableStyle::Markdown };
    let (setup, job) = args.stepping.load(&item.source)?;
    if matches!(job, Job::Recording(..)) && (args.blank || form == Form::Html) {
        return Err(Failure::usage(
            "a worksheet is made of a maze or a puzzle\nhelp: `mazestep export` makes a web page of a recording",
        ));
    }
    if args.lines {
        fit::check_lines(&job)?;
    }
    match (item.heading(), form) {
        (_, Form::Html) => return sheets.write(out, item, &job),
        (None, _) => {}
        (Some(heading), Form::Text) => writeln!(out, "{heading}:")?,
        (Some(heading), Form::Jsonl) => json::write(out, serde_json::json!({ "file": heading }))?,
        (Some(heading), _) => table::write_heading(out, style, &heading)?,
    }
    if let Job::Recording(recorded, _) = &job {
        match form {
            Form::Text => recording::write_lines(out, recorded, args.lines),
            Form::Jsonl => recording::write_json_lines(out, recorded, args.lines),
            _ => recording::write_table(out, recorded, args.lines, style),
        }?;
        return Ok(Status::Done);
    } else if args.blank {
        task::write(out, style, &job)?;
    }
    let (steps, _progress) =
        (&mut Steps::new(job, setup.max_steps), Progress::while_printing("printing steps"));
    match form {
        Form::Text => events::write_lines(out, steps),
        Form::Jsonl => events::write_json_lines(out, steps),
        _ => events::write_table(out, steps, style, args.blank),
    }?;
    if steps.is_cut_short {
        Err(Failure::step_limit(steps.taken))
    } else {
        Ok(Status::of(steps.has_found))
    }
}
