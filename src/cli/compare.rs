//! `mazestep compare`.

use mazestep_core::failure::Failure;
use mazestep_core::puzzle::{Counts, Instance, Method, Strategy};
use mazestep_core::replay::Measurements;
use mazestep_core::search::{Algorithm, Plan, Search, ShortestPaths};
use mazestep_core::words::grouped;
use mazestep_export::text::table::TableStyle;
use mazestep_export::text::{compare, strategies};
use mazestep_formats::{Document, course};
use mazestep_view::job::{Job, Setup, fit};

use crate::console::{self, CommandResult, Progress, Status};
use crate::flags::{self, Bound, FileArgument, MoveFlags, ReadFlags, VariantFlags};
use crate::source::loading;

/// The forms of a table.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Form {
    Text,
    Csv,
    Markdown,
    Json,
}

#[derive(clap::Args)]
struct TableForm {
    /// The form of the table
    #[arg(long = "as", value_name = "FORM", help_heading = None)]
    form: Option<Form>,
    /// The same as --as json
    #[arg(long, conflicts_with = "form", help_heading = None)]
    json: bool,
}

impl TableForm {
    /// Returns `None` for JSON.
    fn style(&self) -> Option<TableStyle> {
        match self.form {
            None if !self.json => Some(TableStyle::Text),
            Some(Form::Text) => Some(TableStyle::Text),
            Some(Form::Csv) => Some(TableStyle::Csv),
            Some(Form::Markdown) => Some(TableStyle::Markdown),
            Some(Form::Json) | None => None,
        }
    }
}

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep compare circuit
  mazestep compare open-field -a bfs,dijkstra,astar
  mazestep compare prune --prune --as csv
  mazestep compare queens:8 -a backtrack-all")]
pub(super) struct Args {
    #[command(flatten)]
    file: FileArgument,
    #[command(flatten)]
    form: TableForm,
    /// The searches to compare, with commas [default: the maze's own, with a stack and with a queue]
    #[arg(short, long, value_name = "NAME", value_delimiter = ',', value_parser = flags::algorithm(), help_heading = "Searching")]
    algorithm: Vec<Algorithm>,
    /// For a puzzle, the strategies, with commas: by default all that fit
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = flags::strategy(), help_heading = "Searching")]
    strategy: Vec<Strategy>,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    bound: Bound,
    #[command(flatten)]
    reading: ReadFlags,
}

fn usual_searches(document: &Document) -> Vec<Algorithm> {
    let own = course::of(document.format()).search;
    let queue = own.rival();
    let mut searches = vec![own, queue.rival(), queue];
    searches.dedup();
    searches
}

pub(super) fn run(args: &Args) -> CommandResult {
    let setup = args.variant.apply(args.reading.setup(&args.moves)?, Some(&args.bound));
    let document = match loading::load(&args.file.source(), &setup)? {
        Job::Maze(document, _) => document,
        Job::Recording(..) => return Err(Job::refuse_recording()),
        Job::Puzzle(instance, _) => return of_puzzle(args, setup, &instance),
    };
    let maze = document.maze();
    let searches =
        if args.algorithm.is_empty() { usual_searches(&document) } else { args.algorithm.clone() };
    let plans: Vec<Plan> = searches.into_iter().map(|algorithm| setup.plan_of(algorithm)).collect();
    fit::check_plans(&plans, &args.strategy, setup.is_bounded)?;
    let measure = |plan: Plan| {
        let progress = Progress::counter(format!("steps of {plan}"), None);
        (
            plan,
            Measurements::of_engine(
                Search::new(maze, plan),
                plan.step_limit(setup.max_steps),
                |steps| progress.set(steps),
            ),
        )
    };
    let runs: Vec<compare::Measured> = plans.into_iter().map(measure).collect();
    let shortest = ShortestPaths::new(maze).moves();
    console::print(|out| match args.form.style() {
        Some(style) => compare::write_table(out, style, maze, &runs, shortest),
        None => compare::write_json(out, &runs),
    })?;
    if runs.iter().any(|(_, run)| !run.finished()) {
        say_unfinished(&setup);
    }
    Ok(Status::of(shortest.is_some()))
}

fn say_unfinished(setup: &Setup) {
    console::note(format_args!(
        "an unfinished run stopped at {} steps; --max-steps raises that",
        grouped(setup.max_steps)
    ));
}

fn of_puzzle(args: &Args, setup: Setup, instance: &Instance) -> CommandResult {
    if args.algorithm.len() > 1 {
        return Err(Failure::usage(
            "a puzzle's rows are strategies: give one search with -a, and a list with --strategy",
        ));
    }
    let setup = Setup { algorithms: args.algorithm.first().map(|&chosen| [chosen; 2]), ..setup };
    fit::check_puzzle(&setup, instance, &args.strategy)?;
    let count = |&strategy: &Strategy| {
        let progress = Progress::counter(format!("steps of {strategy}"), None);
        let search = instance.start(Method { strategy, ..setup.method(instance) });
        (strategy, Counts::of(search, setup.max_steps, |steps| progress.set(steps)))
    };
    let chosen = if args.strategy.is_empty() { instance.strategies() } else { &args.strategy };
    let runs: Vec<strategies::Counted> = chosen.iter().map(count).collect();
    console::print(|out| match args.form.style() {
        Some(style) => strategies::write_table(out, style, &runs),
        None => strategies::write_json(out, &runs),
    })?;
    if runs.iter().any(|(_, run)| !run.is_finished) {
        say_unfinished(&setup);
    }
    // Only a search that has finished can say that there is no solution.
    Ok(Status::of(!runs.iter().any(|(_, run)| run.is_finished && run.solutions == 0)))
}
