mod probing;
mod puzzles;
mod rules;
mod spellings;

use mazestep_core::generate::{self, Recipe};
use mazestep_core::maze::{Coord, Direction, Order};
use mazestep_core::search::{Algorithm, Answer, EventKind, Plan, Search};
use mazestep_export::text::events::{self, write_lines};
use mazestep_export::text::table::TableStyle;
use mazestep_formats::{Document, Format, course};
use mazestep_testing::{CLASSIC, built_in, document, plans, seeded};
use mazestep_view::job::{Job, Setup, Steps};
use proptest::prelude::*;

use super::*;

fn assignment(document: &Document) -> Assignment {
    let demand = if document.format() == Format::Rock { Demand::Own } else { Demand::Legal };
    let plan = course::of(document.format()).search.into();
    Assignment {
        document: document.clone(),
        plan,
        demand,
        fixed_order: false,
        max_steps: 5000,
        is_borderline: false,
        demands: Demands::default(),
        fixed_search: false,
        numbering: Default::default(),
    }
}

fn task_of(Assignment { document, plan, demand, fixed_order, max_steps, .. }: Assignment) -> Task {
    let order = fixed_order.then(|| document.maze().order());
    let setup = Setup {
        order,
        max_steps,
        algorithms: (demand == Demand::Own).then_some([plan.algorithm(); 2]),
        ..Setup::default()
    };
    let demands = Demands {
        any_path: demand == Demand::Legal,
        shortest: demand == Demand::Shortest,
        ..Demands::default()
    };
    Task { job: Ok(Job::Maze(document, plan)), setup, demands }
}

fn said(assignment: Assignment, answer: &str) -> String {
    let verdict = task_of(assignment).grade(answer.as_bytes());
    format!("{}: {}", verdict.grade.name(), verdict.lines.join(" "))
}

#[track_caller]
fn assert_says(document: &Document, answer: &str, grade: &str, words: &str) {
    let verdict = said(assignment(document), answer);
    assert!(verdict.starts_with(grade) && verdict.contains(words), "{answer}\n{verdict}");
}

fn printed(path: impl IntoIterator<Item = Coord>) -> String {
    path.into_iter().map(Coord::bracketed).collect::<Vec<_>>().join(", ")
}

fn generated(format: Format, loops: u8, seed: u64) -> Document {
    let kind =
        if format == Format::EastSouth { generate::Kind::EastSouth } else { generate::Kind::Prim };
    let maze = Recipe::new(kind, 9, 13).with_loops(loops).make(seed).unwrap();
    Document::new(maze, format).redraw(format).unwrap().document
}

fn report_of(document: &Document, plan: Plan) -> String {
    let mut out = Vec::new();
    course::write_answer(&mut out, document, &Answer::of(document.maze(), plan)).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_path_may_be_spelt_in_many_ways_among_chatter() {
    let classic = document(CLASSIC);
    let path =
        assignment(&classic).coords(&assignment(&classic).own_path(Order::CLOCKWISE).unwrap());
    let spelt = |cell: &dyn Fn(usize, &Coord) -> String, between: &str| {
        path.iter().enumerate().map(|(index, at)| cell(index, at)).collect::<Vec<_>>().join(between)
    };
    for answer in [
        spelt(&|_, at| format!("({}, {})", at.row, at.col), " -> "),
        format!("[{}]", spelt(&|_, at| format!("[{}, {}]", at.row, at.col), ", ")),
        format!("{{{}}}", spelt(&|_, at| format!("r{}c{}", at.row, at.col), ", ")),
        spelt(&|index, at| format!("Step {index}: <{at}>"), "\r\n"),
        spelt(&|index, at| format!("<{at}>{}", if index == 4 { ",\n" } else { ", " }), ""),
        spelt(&|_, at| at.to_string(), "\n"),
        format!(
            "Enter file name: maze.txt\n{CLASSIC}Entry: (1,0)\nPath found: {}\nFound the exit at (4,5)\n",
            printed(path.clone())
        ),
        format!(
            "Start at (1, 0)\nThe path is:\n{}\nVisited 12 of 13 cells",
            spelt(&|_, at| format!("({at})"), "\n")
        ),
        format!("\x1b[32m{}\x1b[0m", printed(path.clone())),
        format!("Path from (1, 0) to (4, 5): {}", printed(path.clone())),
        format!("Path (popped from the stack): {}", printed(path.clone())),
        format!(
            "Using a stack: push and pop\nPushing the start (1, 0)\nNo path east\n{}\nNo shorter path",
            printed(path.clone())
        ),
        spelt(&|_, at| format!("row {}, col {}", at.row, at.col), "\n"),
        spelt(&|_, at| format!("[{}][{}]", at.row, at.col), " "),
        "EESSSEEE".to_owned(),
        "Solving...\nThe path is EESSSEEE.".to_owned(),
        "moves: e, e, s, s, s, e, e, e".to_owned(),
        "East\nEast\nSouth\nSouth\nSouth\nEast\nEast\nEast".to_owned(),
        "RRDDDRRR".to_owned(),
    ] {
        assert_says(&classic, &answer, "right", "8 moves");
    }
}

#[test]
fn slips_in_directions_are_named() {
    let classic = document(CLASSIC);
    for (answer, slip) in [
        ("EEESSSEE", "reversed"),
        ("WWWNNNWW", "reversed"),
        ("ESSSEEE", "first move is missing"),
        ("EEEESSSSEEE", "dead ends are left in"),
    ] {
        assert_says(&classic, answer, "wrong", slip);
    }
}

#[test]
fn what_is_not_understood_never_passes() {
    for answer in [
        "No path east\nSolved!",
        "No path\nTraceback (most recent call last):",
        "Error: no path given",
        "Segmentation fault",
        "Done.",
        "42",
        "Exception in thread \"main\" java.util.EmptyStackException",
    ] {
        assert_says(&built_in("no-way-out"), answer, "unreadable", "not understood");
    }
}

#[test]
fn a_web_page_or_a_drawing_is_no_answer() {
    for opening in ["<!doctype html>", "\n<HTML lang=en>", "<?xml version=\"1.0\"?>", "<svg>"] {
        let answer = format!("{opening}\n<td>push 1,0</td>\n<text x=\"43,115\">visit</text>");
        assert_says(&built_in("classic"), &answer, "unreadable", "HTML or XML");
    }
}

#[test]
fn no_path_and_refusals_are_right_only_where_they_are_true() {
    for answer in [
        "",
        "No path found.",
        "Sorry, there is NO SOLUTION from (1, 0)",
        "The maze cannot be solved",
        "Stack: [(1, 0), (1, 1)]\nNo path found",
        "No path from (1, 0) to (4, 5)",
        "Path: []",
        "None",
    ] {
        assert_says(&built_in("no-way-out"), answer, "right", "no path");
        assert_says(&document(CLASSIC), answer, "wrong", "there is one of 8 moves");
    }
    let invalid = Task {
        job: Err("a zero".to_owned()),
        setup: Setup::default(),
        demands: Demands::default(),
    };
    for answer in ["InvalidFileFormatException: bad", "Error: the file is invalid"] {
        assert_eq!(invalid.grade(answer.as_bytes()).grade, Grade::Right);
        assert_says(&document(CLASSIC), answer, "wrong", "the file is valid");
        assert!(
            said(assignment(&document(&format!("My first maze\n{CLASSIC}"))), answer)
                .starts_with("right")
        );
    }
    for (answer, grade) in [
        ("", Grade::Wrong),
        ("1 T\nO 2", Grade::Wrong),
        ("Invalid file name", Grade::Unreadable),
        ("Board.java:4: error\n  throw new InvalidFileFormatException();", Grade::Unreadable),
    ] {
        assert_eq!(invalid.grade(answer.as_bytes()).grade, grade, "{answer}");
    }
}

#[test]
fn the_demand_decides_which_paths_pass() {
    let detour = built_in("detour");
    let straight = "EEEEEEEE";
    let grade = |demand, fixed_order, answer: &str| {
        said(Assignment { demand, fixed_order, ..assignment(&detour) }, answer)
    };
    assert!(
        grade(Demand::Own, false, straight)
            .contains("right: the path that backtrack finds in the order ESWN")
    );
    assert!(
        grade(Demand::Own, true, straight)
            .contains("at <4,1> it goes east, and north was expected")
    );
    assert!(grade(Demand::Legal, true, straight).starts_with("right"));
    assert!(
        grade(Demand::Shortest, true, "ENNNEEEEEESSSE")
            .contains("too long: it has 14 moves, and the shortest has 8")
    );
}

#[test]
fn a_log_is_graded_in_the_kinds_that_it_uses() {
    let classic = document(CLASSIC);
    let log = |line: &dyn Fn(EventKind, Coord) -> String| -> String {
        Search::new(classic.maze(), Algorithm::Backtrack)
            .map(|event| line(event.kind, classic.maze().coord(event.cell)))
            .collect()
    };
    let stack_only = log(&|kind, at| match kind {
        EventKind::Push => format!("Pushing <{at}>\n"),
        EventKind::Pop => "pop\n".to_owned(),
        _ => String::new(),
    });
    assert_says(&classic, &stack_only, "right", "15 steps");
    assert_says(
        &classic,
        &log(&|kind, at| format!("({at}) {kind}ed\nNow at ({at})\n").replace("founded", "found")),
        "right",
        "28 steps",
    );
    assert_says(
        &classic,
        &log(&|kind, at| format!("{} ({}, {})\n", kind.name().to_uppercase(), at.row, at.col)),
        "right",
        "28 steps",
    );
    assert_says(
        &classic,
        &log(&|kind, at| format!("{kind} {},{}\n", at.col, at.row)),
        "wrong",
        "swapped",
    );
    assert_says(
        &classic,
        &stack_only.replacen("pop\n", "", 1),
        "wrong",
        "`pop <1,3>` belongs before line 9",
    );
    assert_says(&classic, "push 1,0\npush 1,1\n", "wrong", "stops early: step 5");
    assert_says(
        &classic,
        &format!("push 1,0\npush 1,1\n{}", "push 1,0\npush 1,1\n".repeat(9)),
        "wrong",
        "starts to repeat",
    );
    assert_says(
        &classic,
        &format!("{stack_only}pop\n"),
        "wrong",
        "the reference search ends at step 28",
    );
}

#[test]
fn boards_are_right_in_any_order_and_wrong_in_four_ways() {
    let board = document("2 3\n1 O O\nO O 2\n");
    let [top, middle, low, long] =
        ["1 T T\nO O 2\n\n", "1 T O\nO T 2\n\n", "1 O O\nT T 2\n\n", "1 T T\nT T 2\n\n"];
    assert_says(
        &board,
        &["Board:\n1 O O\nO O 2\nTraces:\n", low, top, middle].concat(),
        "right",
        "3 boards",
    );
    assert_says(
        &board,
        &[top, middle, low].concat().replace("\n\n", "\n").replace(' ', ""),
        "right",
        "3 boards",
    );
    assert_says(&board, &[top, low].concat(), "wrong", "1 of the 3 shortest traces is missing");
    assert_says(&board, &[top, low, top, middle].concat(), "wrong", "board 3 (line 7) is repeated");
    assert_says(&board, &[top, long].concat(), "wrong", "too long");
    assert_says(&board, &["Enter file: ", top, middle, low].concat(), "right", "3 boards");
    assert_says(&board, "1 O T\nT O 2", "wrong", "broken");
}

#[test]
fn a_board_with_billions_of_traces_is_graded_without_listing_them() {
    let cells = |trace: bool| {
        (0..1600)
            .map(|at| match (at, at % 40) {
                (0, _) => "1",
                (1599, _) => "2",
                (_, 39) if trace => "T\n",
                (_, 39) => "O\n",
                (..40, _) if trace => "T",
                _ => "O",
            })
            .collect::<String>()
    };
    assert_says(
        &document(&format!("40 40\n{}", cells(false))),
        &cells(true),
        "wrong",
        "27,217,014,869,199,032,015,599 of",
    );
}

#[test]
fn an_east_south_report_fails_only_on_its_size_goal_or_path() {
    let maze = built_in("east-south");
    let report = report_of(&maze, Algorithm::Backtrack.into());
    assert_says(&maze, &report.replace("/54", "/56").replace("123", "012"), "right", "Remark");
    assert_says(
        &maze,
        &report.replace("path: ", "path:\n").replace("found # at coords:", "Found goal at"),
        "right",
        "agree",
    );
    assert_says(&maze, &report.replace("5,9", "-5,-9"), "wrong", "given as -5,-9");
    assert_says(&maze, &report.replace("9 x 15", "15 x 9"), "wrong", "swapped");
    assert_says(&maze, &report.replace("5,9", "6,10"), "wrong", "counted from 1");
    assert_says(&maze, &report.replace("EEEE\ntotal", "EEE\ntotal"), "wrong", "stops short");
}

#[test]
fn a_listed_path_outweighs_words_in_either_order() {
    assert_says(&document(CLASSIC), "No path\nTrying again\nEESSSEEE", "right", "8 moves");
    assert_says(&document(CLASSIC), "EESSSEEE\nNo path", "right", "8 moves");
    assert_says(&document(CLASSIC), "EEEE\nNo path", "wrong", "says that there is no path");
}

#[test]
fn only_the_start_of_an_endless_list_is_kept() {
    let classic = document(CLASSIC);
    for (piece, mistake) in [
        ("E", "through a wall"),
        ("EW", "comes back to <1,0>"),
        ("east\n", "through a wall"),
        ("<1,0>, <1,1>, ", "comes back to <1,0>"),
        ("1,0\n", "twice in a row"),
    ] {
        let flood = piece.repeat(if mazestep_testing::is_thorough() { 20_000 } else { 2000 });
        let kept = read::paths(&flood, classic.maze())[0].spots.len();
        assert!(kept <= read::longest_list(classic.maze()) + 1, "{piece}");
        assert_says(&classic, &flood, "wrong", mistake);
        assert_says(&classic, &flood, "wrong", "a loop that never ends");
    }
}

#[test]
fn a_mistake_far_down_a_long_answer_has_its_line() {
    let answer = format!("{}push 1,0\npush 2,0\npop\n", "thinking\n".repeat(5000));
    assert_says(&document(CLASSIC), &answer, "wrong", "line 5002 says `push <2,0>`");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_slip_is_named(seed: u64, format in prop::sample::select(&[Format::Rock, Format::Picture, Format::EastSouth][..])) {
        let maze = generated(format, 0, seed);
        let task = assignment(&maze);
        let path = task.coords(&task.own_path(maze.maze().order()).unwrap());
        prop_assume!(path.len() > 4);
        let each = |change: fn(Coord) -> Coord| printed(path.iter().copied().map(change));
        assert_says(&maze, &printed(path.iter().rev().copied()), "wrong", "reversed");
        assert_says(&maze, &each(|at| Coord::new(at.col, at.row)), "wrong", "swapped");
        assert_says(&maze, &each(|at| Coord::new(at.row + 1, at.col + 1)), "wrong", "counted from 1");
        assert_says(&maze, &printed([&path[..2], &path[3..]].concat()), "wrong", "a jump");
        assert_says(&maze, &printed(path[..path.len() - 1].to_vec()), "wrong", "stops short");
        let wall = path[0].step(Direction::South).unwrap();
        assert_says(&maze, &printed([&[path[0], wall], &path[1..]].concat()), "wrong", "through a wall");
        let visits = Search::new(maze.maze(), Algorithm::Backtrack).filter(|event| event.kind == EventKind::Visit);
        let visited: Vec<Coord> = visits.map(|event| maze.maze().coord(event.cell)).collect();
        if visited != path {
            assert_says(&maze, &printed(visited), "wrong", "dead ends are left in");
        }
    }

    #[test]
    fn counter_clockwise_is_named(seed: u64) {
let maze = generated(Format::Rock, 40, seed);
let backwards = "NWSE".parse().unwrap();
        let task = assignment(&maze);
        let path = task.own_path(backwards);
        prop_assume!(task.orders().into_iter().all(|order| task.own_path(order) != path));
        assert_says(&maze, &printed(task.coords(&path.unwrap())), "wrong", "counter-clockwise");
        let mut log = Vec::new();
        write_lines(&mut log, &mut task.steps(task.plan, backwards)).unwrap();
        assert_says(&maze, &String::from_utf8(log).unwrap(), "wrong", "counter-clockwise");
    }

    #[test]
    fn every_search_passes_with_its_own_output(seed: u64, plan in plans(), format in prop::sample::select(&[Format::Rock, Format::Picture, Format::EastSouth, Format::Circuit][..])) {
        let maze = generated(format, 10, seed);
        let mut answers = vec![report_of(&maze, plan).into_bytes(), Vec::new(), Vec::new(), Vec::new()];
        let steps = || Steps::new(Job::Maze(maze.clone(), plan), u64::MAX);
        write_lines(&mut answers[1], &mut steps()).unwrap();
        events::write_json_lines(&mut answers[2], &mut steps()).unwrap();
        events::write_table(&mut answers[3], &mut steps(), TableStyle::Csv, false).unwrap();
        for answer in answers {
            let verdict = said(Assignment { plan, demand: Demand::Own, max_steps: u64::MAX, ..assignment(&maze) }, std::str::from_utf8(&answer).unwrap());
            prop_assert!(verdict.starts_with("right"), "{verdict}");
        }
    }
}
