//! The flags that commands share, so that one meaning has one name.

mod stepper;
pub(crate) mod typos;
mod view;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazestep_core::failure::Failure;
use mazestep_core::maze::{Order, Size};
use mazestep_core::puzzle::Strategy;
use mazestep_core::replay::DEFAULT_MAX_STEPS;
use mazestep_core::search::{Algorithm, Marking};
use mazestep_formats::{End, Format, ReadOptions};
use mazestep_view::Notation;
use mazestep_view::job::{Job, Setup, fit};
use mazestep_view::listing::Language;
pub(crate) use stepper::{COURSE_FORM, StepperFlags};
pub(crate) use view::ViewFlags;

use crate::console;
use crate::source::{Source, loading};

/// A parser that accepts the name of one of `all`, and suggests a name if it is mistyped.
pub(crate) fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    offering(all, name, |_| true)
}

/// Like `choice`, but the help lists only some names. The hidden names are still parsed, so that
/// the caller can refuse them with a reason.
pub(crate) fn offering<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    is_offered: fn(T) -> bool,
) -> impl TypedValueParser<Value = T> {
    let value = |&each: &T| PossibleValue::new(name(each)).hide(!is_offered(each));
    let names = PossibleValuesParser::new(all.iter().map(value));
    names.try_map(move |typed| {
        all.iter().copied().find(|&each| name(each) == typed).ok_or("unknown name")
    })
}

pub(crate) fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    choice(Algorithm::ALL, |algorithm| algorithm.about().name)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, such as 10 or 0.5")
}

// Users paste a line of flags after the flags that failed, so a repeated flag overrides the first.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading the maze")]
pub(crate) struct ReadFlags {
    /// Start at this cell, counting rows and columns from 0, or at this symbol
    #[arg(long, value_name = "R,C|SYMBOL", overrides_with = "start")]
    start: Option<End>,
    /// End at this cell, or at any cell with this symbol
    #[arg(long, value_name = "R,C|SYMBOL", overrides_with = "goal")]
    goal: Option<End>,
    /// Read it as this format
    #[arg(long, overrides_with = "format", value_parser = choice(Format::ALL, Format::name))]
    format: Option<Format>,
    /// The symbols that are walls; other unknown symbols are then open
    #[arg(long, value_name = "CHARS", overrides_with = "walls", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    walls: Option<String>,
    /// The size of an east-south maze that is one string
    #[arg(long, value_name = "ROWSxCOLS", overrides_with = "size")]
    size: Option<Size>,
    /// Which of the file's mazes or Sudokus, counting from 1
    #[arg(long, value_name = "N", overrides_with = "part")]
    part: Option<NonZeroUsize>,
    /// Require the exact format, apart from line ends, empty lines and extra spaces
    #[arg(long)]
    strict: bool,
    /// Allow a maze of more than 2^28 cells, or a file of more than 1 GiB
    #[arg(long, value_name = "N", overrides_with = "max_cells")]
    max_cells: Option<usize>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct MoveFlags {
    /// The neighbour order, such as NSEW; a direction left out is not allowed
    #[arg(long)]
    order: Option<Order>,
    /// Allow diagonal moves that cut no corner
    #[arg(long)]
    diagonal: bool,
    /// Allow diagonal moves, also between two walls
    #[arg(long)]
    cut_corners: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct VariantFlags {
    /// When dfs and bfs mark a cell
    #[arg(long, value_name = "WHEN", value_parser = choice(&[Marking::Push, Marking::Pop], |when| if when == Marking::Push { "push" } else { "pop" }))]
    mark: Option<Marking>,
    /// Do not extend a path that is as long as the best one found
    #[arg(long)]
    prune: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct SearchFlags {
    /// The search: by default all-stack on a circuit, and backtrack elsewhere
    #[arg(short, long, value_name = "NAME", value_parser = algorithm(), help_heading = None)]
    pub algorithm: Option<Algorithm>,
    #[command(flatten)]
    pub moves: MoveFlags,
    #[command(flatten)]
    pub variant: VariantFlags,
    #[command(flatten)]
    strategy: StrategyFlag,
}

pub(crate) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    choice(Strategy::ALL, Strategy::name)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct StrategyFlag {
    /// How a puzzle is searched [default: plain]
    #[arg(long, value_name = "NAME", value_parser = strategy())]
    pub strategy: Option<Strategy>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct PuzzleBound {
    /// Stop the search of a puzzle after N steps
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,
}

impl PuzzleBound {
    pub fn limit(&self, job: &Job) -> Result<u64, Failure> {
        if self.max_steps.is_some() && matches!(job, Job::Maze(..)) {
            return Err(Failure::usage(
                "--max-steps applies here only to a puzzle; a maze is solved without a limit on steps",
            ));
        }
        Ok(self.max_steps.unwrap_or(u64::MAX))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct Bound {
    /// Stop a search of every route, or of a puzzle, after N steps [default: 20000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct RecursionFlag {
    /// Show backtracking as recursion, with a call stack
    #[arg(long, help_heading = "What is shown")]
    recursive: bool,
}

impl RecursionFlag {
    pub fn notation(&self, language: Language) -> Notation {
        Notation { recursive: self.recursive.then_some(true), language }
    }

    pub fn check_fit(&self, job: &Job) -> Result<(), Failure> {
        let &Job::Maze(_, plan) = job else { return Ok(()) };
        let fits: fn(Algorithm) -> bool = |algorithm| algorithm.about().holds_route;
        fit::refuse_unfitting(&[plan], [("--recursive", self.recursive, fits)])
    }
}

/// The flags of a command that runs one search step by step.
#[derive(clap::Args)]
pub(crate) struct StepFlags {
    #[command(flatten)]
    searching: SearchFlags,
    #[command(flatten)]
    pub bound: Bound,
    /// In a recording of a program, draw this variable as the board
    #[arg(long, value_name = "NAME", help_heading = "What is shown")]
    board: Option<String>,
    #[command(flatten)]
    reading: ReadFlags,
}

impl StepFlags {
    pub fn setup(&self) -> Result<Setup, Failure> {
        Ok(Setup {
            board: self.board.clone(),
            ..self.searching.setup(&self.reading, Some(&self.bound))?
        })
    }

    pub fn load(&self, source: &Source) -> Result<(Setup, Job), Failure> {
        let setup = self.setup()?;
        let job = loading::load_fitting(source, &setup)?;
        Ok((setup, job))
    }
}

/// The FILE of a console command.
#[derive(clap::Args)]
pub(crate) struct FileArgument {
    /// A maze file, - for standard input, a built-in maze, or a puzzle such as queens:8
    #[arg(help_heading = None)]
    file: PathBuf,
}

impl FileArgument {
    pub fn source(&self) -> Source {
        Source::named(&self.file)
    }
}

/// Returns the read options that `--max-cells` sets.
pub(crate) fn limits(max_cells: Option<usize>) -> ReadOptions {
    let Some(wanted) = max_cells else { return ReadOptions::default() };
    let options = ReadOptions::default().with_max_cells(wanted);
    if options.max_cells < wanted {
        console::note(format_args!("--max-cells stops at {}", options.max_cells));
    }
    options
}

impl ReadFlags {
    pub fn setup(&self, moves: &MoveFlags) -> Result<Setup, Failure> {
        let diagonal = moves.diagonal || moves.cut_corners;
        let cuts_corners = moves.cut_corners;
        if let Some(order) = moves.order.filter(|order| order.has_diagonals() && !diagonal) {
            return Err(Failure::usage(format!(
                "--order {order} has diagonal moves, which need --diagonal"
            )));
        }
        let Self { format, size, strict, .. } = *self;
        let read = ReadOptions {
            start: self.start.clone(),
            goal: self.goal.clone(),
            format,
            size,
            strict,
            part: self.part.map(NonZeroUsize::get),
            walls: self.walls.clone(),
            ..limits(self.max_cells)
        };
        Ok(Setup { read, order: moves.order, diagonal, cuts_corners, ..Setup::default() })
    }
}

impl VariantFlags {
    pub fn apply(&self, setup: Setup, bound: Option<&Bound>) -> Setup {
        let given = bound.and_then(|bound| bound.max_steps);
        let max_steps = given.unwrap_or(DEFAULT_MAX_STEPS);
        let is_bounded = given.is_some();
        Setup { marking: self.mark, prune: self.prune, max_steps, is_bounded, ..setup }
    }
}

impl SearchFlags {
    pub fn setup(&self, reading: &ReadFlags, bound: Option<&Bound>) -> Result<Setup, Failure> {
        let algorithms = self.algorithm.map(|algorithm| [algorithm; 2]);
        Ok(Setup {
            algorithms,
            strategy: self.strategy.strategy,
            ..self.variant.apply(reading.setup(&self.moves)?, bound)
        })
    }
}
