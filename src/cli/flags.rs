//! The flags that commands share, so that one meaning has one name.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::stderr;
use super::{Failure, console};
use crate::format::{Document, Format, ReadOptions};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::listing::Language;
use crate::maze::{Coord, Order, Size};
use crate::replay::DEFAULT_MAX_STEPS;
use crate::search::{Algorithm, Marking, Plan};
use crate::view::Notation;
use crate::words::listed;

/// A parser for one of `all`, which suggests a name for a mistyped one.
pub(super) fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    offering(all, name, |_| true)
}

/// The same, where the help offers only some: the others are understood, to be refused with a reason.
pub(super) fn offering<T: Copy + Send + Sync + 'static>(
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

pub(super) fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    choice(Algorithm::ALL, |algorithm| algorithm.about().name)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the maze")]
pub(super) struct Reading {
    /// Start here, counting rows and columns from 0
    #[arg(long, value_name = "R,C")]
    start: Option<Coord>,
    /// End here
    #[arg(long, value_name = "R,C")]
    goal: Option<Coord>,
    /// Read it as this format
    #[arg(long, value_parser = choice(Format::ALL, Format::name))]
    format: Option<Format>,
    /// The symbols that are walls
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    walls: Option<String>,
    /// The size of an east-south maze that is one string
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// Forgive only line ends, empty lines and extra blanks
    #[arg(long)]
    strict: bool,
    /// Raise the limit of 2^28 cells and 1 GiB
    #[arg(long, value_name = "N")]
    max_cells: Option<usize>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct MoveFlags {
    /// The neighbour order, such as NSEW; a direction left out is not allowed
    #[arg(long)]
    order: Option<Order>,
    /// Allow diagonal moves that cut no corner
    #[arg(long)]
    diagonal: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct Variant {
    /// When dfs and bfs mark a cell
    #[arg(long, value_name = "WHEN", value_parser = choice(&[Marking::Push, Marking::Pop], |when| if when == Marking::Push { "push" } else { "pop" }))]
    mark: Option<Marking>,
    /// Do not extend a path that is as long as the best one found
    #[arg(long)]
    prune: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct Searching {
    /// The search: by default all-stack on a circuit, and backtrack elsewhere
    #[arg(short, long, value_name = "NAME", value_parser = algorithm())]
    pub algorithm: Option<Algorithm>,
    #[command(flatten)]
    pub moves: MoveFlags,
    #[command(flatten)]
    pub variant: Variant,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct Bound {
    /// Stop a search of every route after N steps [default: 20000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct Recursion {
    /// Show a backtracker as recursion, with call frames
    #[arg(long)]
    recursive: bool,
}

impl Recursion {
    pub fn notation(&self, language: Language) -> Notation {
        Notation { recursive: self.recursive.then_some(true), language }
    }

    pub fn check_fit(&self, plan: Plan) -> Result<(), Failure> {
        let fits: fn(Algorithm) -> bool = |algorithm| algorithm.about().holds_route;
        refuse_unfitting(&[plan], [("--recursive", self.recursive, fits)])
    }
}

/// The flags of a command that runs one search step by step.
#[derive(clap::Args)]
pub(super) struct Stepping {
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    bound: Bound,
    #[command(flatten)]
    reading: Reading,
}

impl Stepping {
    pub fn setup(&self) -> Result<Setup, Failure> {
        self.searching.setup(&self.reading, Some(&self.bound))
    }

    pub fn check_fit(&self, plans: &[Plan]) -> Result<(), Failure> {
        check_fit(plans, Some(&self.bound))
    }

    pub fn load(&self, maze: &MazeFile) -> Result<(Setup, Document, Plan), Failure> {
        let setup = self.setup()?;
        let (document, plan) = maze.load(&setup, Some(&self.bound))?;
        Ok((setup, document, plan))
    }
}

/// The maze argument of a console command.
#[derive(clap::Args)]
pub(super) struct MazeFile {
    /// A maze file, - for standard input, or a built-in maze
    #[arg(help_heading = None)]
    file: PathBuf,
}

impl MazeFile {
    pub fn source(&self) -> Source {
        Source::named(&self.file)
    }

    /// The maze, and the search that was asked for on it.
    pub fn load(&self, setup: &Setup, bound: Option<&Bound>) -> Result<(Document, Plan), Failure> {
        let document = console::load(&self.source(), setup)?;
        let plan = setup.plan(document.format());
        check_fit(&[plan], bound)?;
        Ok((document, plan))
    }
}

/// The options that `--max-cells` sets.
pub(super) fn limits(max_cells: Option<usize>) -> ReadOptions {
    let Some(wanted) = max_cells else { return ReadOptions::default() };
    let options = ReadOptions::default().with_max_cells(wanted);
    if options.max_cells < wanted {
        stderr::say(format_args!("note: --max-cells stops at {}", options.max_cells));
    }
    options
}

impl Reading {
    pub fn setup(&self, moves: &MoveFlags) -> Result<Setup, Failure> {
        if let Some(order) = moves.order.filter(|order| order.has_diagonals() && !moves.diagonal) {
            return Err(Failure::usage(format!(
                "--order {order} has diagonal moves, which need --diagonal"
            )));
        }
        let Self { start, goal, format, size, strict, .. } = *self;
        let read = ReadOptions {
            start,
            goal,
            format,
            size,
            strict,
            walls: self.walls.clone(),
            ..limits(self.max_cells)
        };
        Ok(Setup { read, order: moves.order, diagonal: moves.diagonal, ..Setup::default() })
    }
}

impl Variant {
    pub fn apply(&self, setup: Setup, bound: Option<&Bound>) -> Setup {
        let max_steps = bound.and_then(|bound| bound.max_steps).unwrap_or(DEFAULT_MAX_STEPS);
        Setup { marking: self.mark, prune: self.prune, max_steps, ..setup }
    }
}

impl Searching {
    pub fn setup(&self, reading: &Reading, bound: Option<&Bound>) -> Result<Setup, Failure> {
        let algorithms = self.algorithm.map(|algorithm| [algorithm; 2]);
        Ok(Setup { algorithms, ..self.variant.apply(reading.setup(&self.moves)?, bound) })
    }
}

/// A flag applies to the chosen searches that it fits, and is an error where it fits none.
pub(super) fn check_fit(plans: &[Plan], bound: Option<&Bound>) -> Result<(), Failure> {
    let marks: fn(Algorithm) -> bool = |algorithm| algorithm.about().marking.is_some();
    let prunes: fn(Algorithm) -> bool = |algorithm| algorithm.about().finds_all;
    let needs_bound: fn(Algorithm) -> bool = |algorithm| algorithm.about().needs_bound;
    refuse_unfitting(
        plans,
        [
            ("--mark", plans.iter().any(|plan| plan.marking.is_some()), marks),
            ("--prune", plans.iter().any(|plan| plan.prune), prunes),
            ("--max-steps", bound.is_some_and(|bound| bound.max_steps.is_some()), needs_bound),
        ],
    )
}

/// A flag, whether it was given, and the searches that it fits.
type Fit = (&'static str, bool, fn(Algorithm) -> bool);

fn refuse_unfitting(plans: &[Plan], flags: impl IntoIterator<Item = Fit>) -> Result<(), Failure> {
    match flags
        .into_iter()
        .find(|(_, is_given, fits)| *is_given && !plans.iter().any(|plan| fits(plan.algorithm())))
    {
        None => Ok(()),
        Some((flag, _, fits)) => {
            let (suited, chosen) = (
                Algorithm::ALL.iter().filter(|&&each| fits(each)),
                plans.iter().map(|plan| plan.algorithm()),
            );
            Err(Failure::usage(format!(
                "{flag} applies to {}, not to {}; choose one with -a",
                listed(suited),
                listed(chosen)
            )))
        }
    }
}
