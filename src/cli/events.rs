//! `mazestep events`.

use super::console;
use super::flags::{Searched, Stepping};
use super::stderr::Progress;
use super::{Failure, Outcome, Status};
use crate::lesson::subject::Job;
use crate::puzzle::Outlook;
use crate::report::events::{self, Steps};
use crate::report::stream::{MazeStream, PuzzleStream, Stream};
use crate::report::table::Style;
use crate::view::PuzzleView;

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
    file: Searched,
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
    let style = if form == Form::Csv { Style::Csv } else { Style::Markdown };
    match args.stepping.load(&args.file)? {
        (setup, Job::Maze(document, plan)) => {
            if args.blank {
                console::print(|out| events::write_task(out, style, &document, plan))?;
            }
            let steps = Steps::new(
                MazeStream::new(document.maze(), plan),
                plan.step_limit(setup.max_steps),
            );
            print(steps, form, style, args.blank)
        }
        (setup, Job::Puzzle(instance, method)) => {
            if args.blank {
                console::print(|out| {
                    events::write_puzzle_task(out, style, &PuzzleView::new(&instance, method, 1))
                })?;
            }
            let search = instance.start(method);
            let is_solved_already = search.outlook() == Outlook::Solved;
            let mut steps =
                Steps::new(PuzzleStream { instance: &instance, search }, setup.max_steps);
            steps.found = is_solved_already;
            print(steps, form, style, args.blank)
        }
    }
}

fn print(mut steps: Steps<impl Stream>, form: Form, style: Style, blank: bool) -> Outcome {
    console::print(|out| {
        let _progress = Progress::while_printing("printing steps");
        match form {
            Form::Text => steps.write_lines(out),
            Form::Jsonl => steps.write_json_lines(out),
            Form::Csv | Form::Markdown => steps.write_table(out, style, blank),
        }
    })?;
    if steps.cut_short {
        Err(Failure::step_limit(steps.taken))
    } else {
        Ok(Status::of(steps.found))
    }
}
