//! Tests right and wrong answers in every form that a program may print them.

use mazestep_core::maze::Maze;
use mazestep_export::text::events;

use super::*;

fn ways(path: &[Coord]) -> Vec<Direction> {
    path.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])).collect()
}

fn turns(path: &[Coord]) -> String {
    let mut heading = Direction::East;
    let mut text = String::new();
    for way in ways(path) {
        let quarters = (0..4).find(|&quarters| heading.turned(2 * quarters) == way).unwrap();
        text += ["F", "RF", "RRF", "LF"][quarters];
        heading = way;
    }
    text
}

/// The maze in a program's own symbols: wall, floor, path, and cells tried.
fn drawn(maze: &Maze, path: &[Coord], tried: &[Coord], symbols: [&str; 4]) -> String {
    let symbol = |at: Coord| match at {
        _ if path.contains(&at) => symbols[2],
        _ if tried.contains(&at) => symbols[3],
        _ => symbols[usize::from(maze.grid().is_open(at))],
    };
    let row = |row: usize| {
        (0..maze.grid().cols()).map(|col| symbol(Coord::new(row, col))).collect::<String>()
    };
    (0..maze.grid().rows()).map(|index| format!("{}\n", row(index))).collect()
}

fn spellings(maze: &Maze, path: &[Coord], tried: &[Coord]) -> Vec<String> {
    let each = |spell: fn(&Coord) -> String, between: &str| {
        path.iter().map(spell).collect::<Vec<_>>().join(between)
    };
    let pairs: Vec<[usize; 2]> = path.iter().map(|at| [at.row, at.col]).collect();
    let objects: Vec<_> =
        path.iter().map(|at| serde_json::json!({ "x": at.col, "y": at.row })).collect();
    let mask = drawn(maze, path, &[], ["0, ", "0, ", "1, ", ""]);
    let echo = drawn(maze, &[], &[], ["#", " ", "", ""]);
    vec![
        format!("Path: {}", each(|at| format!("({}, {})", at.row, at.col), " -> ")),
        format!("r c\n{}", each(|at| format!("{} {}", at.row, at.col), "\n")),
        format!("Enter the file name: {}", each(|at| at.bracketed(), "\n")),
        ways(path).into_iter().map(Direction::symbol).collect(),
        turns(path),
        format!(
            "{:#}",
            serde_json::json!({ "start": pairs[0], "path": pairs, "visited": [[0, 0], [9, 9], [4, 4]] })
        ),
        format!("{:#}", serde_json::json!({ "solution": objects })),
        format!("Maze:\n{echo}\nSolved:\n{}", drawn(maze, path, &[], ["#", " ", "*", ""])),
        drawn(maze, path, tried, ["█", " ", ".", "x"]),
        drawn(maze, path, &[], ["X ", ". ", "o ", ""]),
        drawn(maze, path, &[], ["##", "  ", "++", ""]),
        drawn(maze, path, &[], ["0 ", "0 ", "1 ", ""]),
        format!(
            "Solution: [[{}]]",
            mask.trim_end_matches([',', ' ', '\n']).replace(", \n", "], [")
        ),
    ]
}

fn grade(document: &Document, answer: &str) -> Grade {
    task_of(assignment(document)).grade(answer.as_bytes()).grade
}

fn logs(maze: &Maze, order: Order) -> Vec<String> {
    let events: Vec<_> =
        Search::new(&maze.clone().with_order(order), Algorithm::Backtrack).collect();
    let log = |[going, coming]: [&str; 2]| {
        let mut text = String::new();
        let mut stack = Vec::new();
        for event in &events {
            let at = maze.coord(event.cell);
            match event.kind {
                EventKind::Push => stack.push(at),
                EventKind::Pop => drop(stack.pop()),
                _ => continue,
            }
            let verb = if event.kind == EventKind::Push { going } else { coming };
            text += &format!("{}{verb} ({}, {})\n", " ".repeat(stack.len()), at.row, at.col);
        }
        let unwinding =
            stack.iter().rev().filter(|_| going != "push").map(|at| format!("{coming} ({at})\n"));
        text + &unwinding.collect::<String>()
    };
    [
        ["push", "pop"],
        ["choose", "unchoose"],
        ["call solve", "return from solve"],
        ["Entering", "Leaving"],
    ]
    .map(log)
    .into()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_right_path_is_called_wrong_and_no_wrong_one_passes(
        seed: u64,
        loops in prop::sample::select(&[0, 30][..]),
        format in prop::sample::select(&[Format::Rock, Format::Picture, Format::Matrix][..]),
    ) {
        let document = generated(format, loops, seed);
let maze = document.maze();
let task = assignment(&document);
        let path = task.coords(&task.own_path(maze.order()).unwrap());
        let visits = Search::new(maze, Algorithm::Backtrack).filter(|event| event.kind == EventKind::Visit);
        let tried: Vec<Coord> = visits.map(|event| maze.coord(event.cell)).collect();
        for answer in spellings(maze, &path, &tried) {
            prop_assert_eq!(grade(&document, &answer), Grade::Right, "{}", answer);
        }

        let is_wall = |at: &Coord| maze.grid().contains(*at) && !maze.grid().is_open(*at);
        let straight_on = (2..path.len()).find_map(|end| {
            let wall = path[end - 1].step(path[end - 2].direction_to(path[end - 1])?).filter(is_wall)?;
            Some([&path[..end], &[wall]].concat())
        });
        for wrong in [path[..path.len() - 2].to_vec(), straight_on.unwrap()] {
            for answer in spellings(maze, &wrong, &[]) {
                prop_assert_ne!(grade(&document, &answer), Grade::Right, "{}", answer);
            }
        }
        if loops == 0 && tried != path {
            let with_dead_ends = drawn(maze, &tried, &[], ["#", " ", "*", ""]);
            let is_whole = tried.len() == maze.grid().open_cells();
            prop_assert!(is_whole || said(task, &with_dead_ends).starts_with("wrong: dead ends"), "{}", with_dead_ends);
        }
        prop_assert_eq!(grade(&document, &drawn(maze, &[], &[], ["#", ".", "", ""])), Grade::Unreadable);
    }

    #[test]
    fn a_log_is_right_in_any_verbs_only_if_its_steps_are(seed: u64) {
        let document = generated(Format::Picture, 30, seed);
        let [right, other] = [Order::CLOCKWISE, "WSEN".parse().unwrap()].map(|order| logs(document.maze(), order));
        for (right, other) in right.iter().zip(&other) {
            prop_assert_eq!(grade(&document, right), Grade::Right, "{}", right);
            prop_assert!(right == other || grade(&document, other) == Grade::Wrong, "{}", other);
        }
    }
}

#[test]
fn a_call_that_is_refused_at_once_is_no_step() {
    let log = "call (0,0)\ncall (-1,0)\nreturn False\ncall (0,1)\ncall (0,2)\nreturn (0,2)\ncall (1,1)\nreturn True\nreturn True\n";
    assert_says(&document("S.#\n#G#"), log, "right", "agrees");
}

#[test]
fn a_log_without_pops_that_goes_on_from_a_dead_end_lacks_the_pop() {
    let classic = document(CLASSIC);
    let pushes = "push 1,0\npush 1,1\npush 1,2\npush 1,3\npush 1,4\npush 2,4\n";
    let back_again = format!("{pushes}push 1,4\n");
    assert_says(
        &classic,
        &back_again,
        "wrong",
        "at step 13, line 7 says `push <1,4>`, but `pop <2,4>`",
    );
    assert_says(&classic, &format!("{pushes}push 3,2\n"), "wrong", "but `push <2,2>`");

    let task = task_of(assignment(&classic));
    let retold = crate::playable::playable_log(
        task.job.as_ref().unwrap(),
        back_again.as_bytes(),
        &task.grade(back_again.as_bytes()),
    )
    .unwrap();
    assert!(retold.lines.iter().all(|step| step.kind != EventKind::Pop));
    assert_eq!(retold.difference.unwrap().0, 12);
}

#[test]
fn a_path_may_be_drawn_in_the_rooms_of_a_drawing() {
    let maze = document("+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n");
    assert_says(
        &maze,
        "+---+---+\n| S   * |\n+---+   +\n| G   * |\n+---+---+\n",
        "right",
        "6 moves",
    );
    assert_says(
        &maze,
        "+---+---+\n| S   * |\n+---+   +\n| G     |\n+---+---+\n",
        "wrong",
        "stops short",
    );
}

#[test]
fn what_else_is_printed_neither_saves_nor_spoils_a_path() {
    let maze = document("S..\n.#.\n..G\n##.");
    let drawing = "S**\n.#*\n..G\n##.\n";
    for (answer, grade) in [
        ("RRDD DDRR".to_owned(), "right"),
        ("RR DD".to_owned(), "right"),
        ("1. Move right\n2. Move right\n3. Move down\n4. Move down".to_owned(), "right"),
        (format!("{drawing}Explored: (0,0) (1,0) (0,1) (2,0)"), "right"),
        (format!("Trying (0,0)\nTrying (1,0)\nTrying (0,1)\n{drawing}"), "right"),
        ("[1, 1, 1]\n[0, 0, 1]\n[0, 0, 1]\n[0, 0, 0]".to_owned(), "right"),
        ("Result: (0,0) (0,1) (0,2)\nVisited: (0,0) (0,1) (0,2) (1,2) (2,2)".to_owned(), "wrong"),
        ("RDDR\nRRDD".to_owned(), "unreadable"),
        ("Path: (0,1) (0,2) (1,2) (2,2)".to_owned(), "unreadable"),
    ] {
        assert_says(&maze, &answer, grade, "");
    }
}

#[test]
fn words_count_only_as_a_plain_statement() {
    let shut = built_in("no-way-out");
    for plain in [
        "Help, I am trapped!",
        "The goal is unreachable.",
        "No path could be found through the maze",
        "{\n \"found\": false,\n \"path\": null\n}",
    ] {
        assert_says(&shut, plain, "right", "no path");
    }
    for unsettled in [
        "It is not impossible",
        "Is it unsolvable?",
        "If there is no path, I print -1",
        "No path found\nMaze solved!",
        "Start (1, 0) to (4, 5)",
        "pop\npop\npop",
    ] {
        assert_says(&shut, unsettled, "unreadable", "");
    }
    assert_says(&shut, "", "right", "nothing was printed");
}

#[test]
fn a_worksheet_is_graded_in_every_column() {
    let classic = document(CLASSIC);
    for style in [TableStyle::Markdown, TableStyle::Csv] {
        let mut key = Vec::new();
        let mut steps = Steps::new(Job::of_maze(classic.clone()), u64::MAX);
        events::write_table(&mut key, &mut steps, style, false).unwrap();
        let key = String::from_utf8(key).unwrap();
        assert_says(&classic, &key, "right", "28 steps");
        assert_says(&classic, &key.replacen("<1,2> <1,1>", "<1,1> <1,2>", 1), "wrong", "at step 5");
        assert_says(&classic, &key.replacen("12", "21", 1), "wrong", "is numbered `21`");
        let changed = |verb: &str, row: &dyn Fn(&str) -> String| {
            let line = |line: &str| if line.contains(verb) { row(line) } else { line.to_owned() };
            key.lines().map(line).collect::<Vec<_>>().join("\n")
        };
        let blank = |line: &str| line[..line.find(char::is_alphabetic).unwrap()].to_owned();
        assert_says(
            &classic,
            &changed("pop", &blank),
            "wrong",
            "Row 13 of the table is not filled in",
        );
        assert_says(&classic, &changed("visit", &blank), "wrong", "step 2");
        assert_says(&classic, &changed("pop", &|_| String::new()), "wrong", "at step 13");
        assert_says(&classic, &key.replace("pop", "hmm"), "unreadable", "which is not a step");
    }
}

#[test]
fn a_worksheet_is_read_by_its_headings_as_a_spreadsheet_saves_it() {
    let sheet = "The task,,,,,,\n,,,,,,\nEvent,Step,Col,Row,Container,Notes,\n\
        push,1,0,0,\"<0,0>\",\"see 5,5\",\nvisit,2,0,0,\"<0,0>\",,\n\n\
        push,3,1,0,\"<0,1>\n<0,0>\",,\nvisit,4,1,0,\"<0,1> <0,0>\",,\n\
        found,5,1,0,\"<0,1> <0,0>\",,\n,6,,,,,\n,,,,,,\n";
    assert_says(&document("SG"), sheet, "right", "5 steps");
    assert_says(&document("SG"), &sheet.replace(',', ";"), "right", "5 steps");
    assert_says(&document("SG"), &sheet.replace("push,3,1", "push,3,2"), "wrong", "line 7");
}
