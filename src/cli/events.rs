//! `mazestep events`.

use super::console;
use super::flags::{MazeFile, Stepping};
use super::stderr::Progress;
use super::{Failure, Outcome, Status};

use crate::report::events::{self, Steps};
use crate::report::table::Style;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    Text,
    Jsonl,
    Csv,
    Markdown,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep events classic
  mazestep events classic -a bfs --as csv
  mazestep events classic --blank")]
pub(super) struct Args {
    #[command(flatten)]
    maze: MazeFile,
    /// The form of the output; csv and markdown also show the container
    #[arg(long = "as", value_name = "FORM")]
    form: Option<Form>,
    /// Make a worksheet: the maze, and a table with the answers left out
    #[arg(long)]
    blank: bool,
    #[command(flatten)]
    stepping: Stepping,
}

pub(super) fn run(args: &Args) -> Outcome {
    let form = args.form.unwrap_or(if args.blank { Form::Markdown } else { Form::Text });
    if args.blank && matches!(form, Form::Text | Form::Jsonl) {
        return Err(Failure::usage("--blank makes a table, so it needs --as markdown or --as csv"));
    }
    let (setup, document, plan) = args.stepping.load(&args.maze)?;
    let mut steps = Steps::new(document.maze(), plan, plan.step_limit(setup.max_steps));
    let style = if form == Form::Csv { Style::Csv } else { Style::Markdown };
    console::print(|out| {
        let _progress = Progress::while_printing("printing steps");
        if args.blank {
            events::write_task(out, style, &document, plan)?;
        }
        match form {
            Form::Text => steps.write_lines(out),
            Form::Jsonl => steps.write_json_lines(out),
            Form::Csv | Form::Markdown => steps.write_table(out, style, args.blank),
        }
    })?;
    if steps.cut_short {
        Err(Failure::step_limit(steps.taken))
    } else {
        Ok(Status::of(steps.found))
    }
}
