//! Holds the two promises to each release: what it wrote still opens, and its interface stays.
//!
//! `released/` holds files that 1.0.0 wrote, each beside the maze that it read from them, and what
//! its commands printed. A folder such as `released/1.1.0/` holds what that release added.
//! Nothing there may be changed.

#[path = "support/run.rs"]
mod run;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use mazestep::format::{Document, Format, ReadError, ReadOptions, WriteError};
use mazestep::generate::{GenerateError, Kind, Recipe};
use mazestep::maze::{Cell, Coord, Direction, Goal, Grid, Maze, MazeError, Order};
use mazestep::replay::{Measurements, Replay};
use mazestep::search::{
    Algorithm, Event, EventKind, Marking, PathList, Plan, Search, ShortestPaths,
};
use mazestep::{Solution, create_maze, load_maze, solve_maze};

/// All that makes the maze: the rules, and each cell's cost.
fn described(document: &Document) -> String {
    let (maze, grid) = (document.maze(), document.maze().grid());
    let goal = match maze.goal() {
        Goal::Cells(cells) => cells.iter().map(Coord::to_string).collect::<Vec<_>>().join(" "),
        Goal::Beside(target) => format!("beside {target}"),
        Goal::Border => "the border".to_owned(),
        other => panic!("the release had no {other:?}"),
    };
    let mut text =
        format!("{} from {} to {goal} by {}\n", document.format(), maze.start(), maze.order());
    for row in 0..grid.rows() {
        let symbol =
            |col| grid.cost(Coord::new(row, col)).map_or('#', |cost| char::from(b'0' + cost));
        writeln!(text, "{}", (0..grid.cols()).map(symbol).collect::<String>()).unwrap();
    }
    text
}

#[test]
fn a_file_of_each_format_opens_as_the_same_maze() {
    let mut formats = Vec::new();
    for entry in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files")).unwrap()
    {
        let path = entry.unwrap().path();
        if path.extension().unwrap() == "maze" {
            continue;
        }
        let ends = ReadOptions::default().with_start(Coord::new(1, 0)).with_goal(Coord::new(5, 10));
        let options =
            if path.extension().unwrap() == "map" { ends } else { ReadOptions::default() };
        let document = Document::open(&path, &options).unwrap();
        assert_eq!(
            described(&document),
            fs::read_to_string(path.with_extension("maze")).unwrap(),
            "{path:?}"
        );
        formats.push(document.format().to_string());
    }
    formats.sort();
    formats.dedup();
    assert_eq!(formats.join(" "), "circuit east-south matrix movingai picture png posts rock");
}

#[test]
fn the_commands_print_what_they_printed() {
    // JSON may gain fields, as a class's has, and that command has notes on stderr.
    let recorded = fs::read_to_string("tests/released/commands.md").unwrap();
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released-commands.md");
    fs::write(&copy, recorded.replace("\"total\":0}]}\n", "\"total\":0}][..]}\n...\n")).unwrap();
    let cases = trycmd::TestCases::new();
    cases.case(copy);
    // Its JSON has file names, which Windows writes with backslashes.
    if cfg!(unix) {
        cases.case("tests/released/1.1.0/commands.md");
    }
}

const SECOND: &str = "tests/released/1.1.0";

#[test]
fn a_lesson_opens_with_all_its_pages() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "1.1.0/lessons/added",
        "1.1.0/lessons/stack-or-queue",
        "1.1.0/lessons/written",
        "1.2.0/lesson",
    ] {
        let lesson = std::path::absolute(format!("tests/released/{name}.md")).unwrap();
        let word = shlex::try_quote(lesson.to_str().unwrap()).unwrap();
        let ran = run::run_in(folder.path(), &format!("teach {word} -o page.html"), "");
        assert_eq!(ran.code, 0, "{}", ran.err);
        let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
        let text = fs::read_to_string(lesson).unwrap();
        for heading in text.lines().filter_map(|line| line.strip_prefix("## ")) {
            assert!(page.contains(heading), "{name} has lost {heading}");
        }
    }
}

#[test]
fn a_recording_gives_the_steps_that_it_gave() {
    let folder = Path::new("tests/released/1.2.0");
    for program in ["bfs.py", "colouring.py", "missing_undo.py", "Permutations.java"] {
        let ran = run::run_in(folder, &format!("events {program}.jsonl"), "");
        assert_eq!(
            ran.out,
            fs::read_to_string(folder.join(format!("{program}.txt"))).unwrap(),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_filled_worksheet_is_right() {
    let sheets = [
        ("classic", "classic"),
        ("bfs", "detour -a bfs"),
        ("queens", "queens:4"),
        ("subsets", "subsets:ab"),
    ];
    for (name, task) in sheets {
        for ending in ["csv", "md"] {
            let command = format!("check {task} worksheets/{name}.{ending}");
            let ran = run::run_in(SECOND.as_ref(), &command, "");
            assert!(ran.out.starts_with("right"), "{command}: {}", ran.out);
        }
    }
}

#[test]
fn a_roster_gives_each_student_the_same_folder_and_maze() {
    let folder = tempfile::tempdir().unwrap();
    let roster = fs::read_to_string(format!("{SECOND}/class.csv")).unwrap();
    let command = "generate 9 9 --as rock --min-backtracks 2 --roster - --seed 1 -o .";
    assert_eq!(run::run_in(folder.path(), command, &roster).code, 0);
    for student in ["Lee, Ann (7)", "Lee, Ann (9)", "Núñez, Zoë"] {
        let maze = |homework: &Path| fs::read(homework.join(student).join("maze.txt")).unwrap();
        assert_eq!(maze(folder.path()), maze(&Path::new(SECOND).join("homework")));
    }
}

/// The signatures of the release, which cargo-semver-checks does not compare. It need only compile.
const _: fn() = || {
    fn is_shareable<T: Send + Sync + std::fmt::Debug>() {}
    is_shareable::<(Document, Maze, Search, Replay, ShortestPaths, Solution, ReadError, WriteError)>(
    );

    let _: fn(usize, usize, u64) -> Result<String, GenerateError> = create_maze;
    let _: fn(&str, usize, usize) -> Result<Document, ReadError> = load_maze;
    let _: fn(&Document) -> Solution = solve_maze;
    let _: fn(&Solution) -> Option<Vec<Coord>> = Solution::path;

    let _: fn(Maze, Format) -> Document = Document::new;
    let _: fn(&Document, Format) -> Result<String, WriteError> = Document::to_text;
    let _: fn(&Document) -> Vec<&str> =
        |document| document.inferred().chain(document.forgiven()).collect();
    let _: fn(&[u8], &ReadOptions) -> Result<Document, ReadError> =
        |bytes, options| Document::read(bytes, options);
    let _: [fn(&ReadError) -> Option<usize>; 2] = [ReadError::line, ReadError::column];
    let _: fn(ReadOptions) -> ReadOptions = |options| {
        options
            .with_format(Format::Rock)
            .with_walls("#")
            .with_size(1usize, 1usize)
            .with_strict(true)
            .with_max_cells(1usize)
    };
    let _: fn(Kind, usize, usize) -> Recipe = Recipe::new;
    let _: [fn(Recipe, u8) -> Recipe; 2] = [Recipe::with_density, Recipe::with_loops];
    let _: fn(Recipe, u64) -> Result<Maze, GenerateError> = Recipe::make;

    let _: fn(usize, usize) -> Result<Grid, MazeError> = Grid::open;
    let _: fn(&mut Grid, Coord, u8) = Grid::set_cost;
    let _: fn(Grid, Coord, Goal) -> Result<Maze, MazeError> = Maze::new;
    let _: fn(Maze, Order) -> Maze = Maze::with_order;
    let _: fn(&Maze, Cell) -> Coord = Maze::coord;
    let _: fn(&Order) -> &[Direction] = Order::directions;

    let _: fn(Algorithm) -> Plan =
        |algorithm| Plan::from(algorithm).with_marking(Marking::Pop).with_pruning(true);
    let _: fn(&Maze, Plan) -> Search = |maze, plan| Search::new(maze, plan);
    let _: fn(&mut Search) -> Option<Event> = Search::next;
    let _: fn(&mut Search, fn(Event)) = Search::run;
    let _: fn(&Search) -> Vec<Cell> = Search::path;
    let _: fn(Event) -> (EventKind, Cell) = |event| (event.kind(), event.cell());
    let _: fn(&ShortestPaths) -> num_bigint::BigUint = ShortestPaths::count;
    let _: fn(&ShortestPaths, &num_bigint::BigUint) -> Option<Vec<Cell>> = ShortestPaths::get;
    let _: fn(&ShortestPaths) -> PathList<'_> = ShortestPaths::list;

    let _: fn(&Maze, Plan, u64) -> Replay =
        |maze, plan, bound| Replay::with_max_steps(maze, plan, bound);
    let _: fn(&mut Replay, u64) -> u64 = Replay::seek;
    let _: fn(&Replay) -> Option<Event> = Replay::event;
    let _: fn(&Replay) -> &[Cell] = Replay::path;
    let _: fn(&Replay) -> (u64, String, Measurements) =
        |replay| (replay.step(), replay.sentence(), replay.measurements());
    let _: fn(&Maze, Plan, u64) -> Measurements =
        |maze, plan, bound| Measurements::of(maze, plan, bound);
    let _: fn(&Measurements) -> [u64; 5] =
        |run| [run.steps(), run.pushes(), run.pops(), run.visits(), run.peak()];
    let _: fn(&Measurements) -> Option<u64> = Measurements::first_found_visit;
    let _: [fn(&Measurements) -> Option<usize>; 2] =
        [Measurements::first_found_moves, Measurements::best_moves];
};
