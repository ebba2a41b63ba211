//! Tests which output is clearly the answer, the rules for a log, and the rules of other courses.

use mazestep_testing::puzzle;
use proptest::sample::{Index, select};

use super::*;

const FORK: &str = "#####\n#S..#\n#.###\n#..G#\n#####\n";
const WIDE: &str = "######\n#S...#\n#.####\n#..G.#\n######\n";
const RIGHT: &str = "(1,1) (2,1) (3,1) (3,2) (3,3)";
const WRONG: &str = "(1,1) (1,2) (2,2) (3,2) (3,3)";

/// `task` is a maze or a puzzle, and `flags` are those of `Demands`.
fn verdict(task: &str, flags: &str, answer: &str) -> String {
    let words: Vec<&str> = flags.split_whitespace().collect();
    let value = |flag| words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]);
    let demands = Demands {
        any_path: words.contains(&"--any-path"),
        shortest: words.contains(&"--shortest"),
        every_route: words.contains(&"--every-route"),
        any_order: words.contains(&"--any-order"),
        any_coordinates: words.contains(&"--any-coordinates"),
        after: value("--after").map(String::from),
    };
    let job = match task.contains(':') {
        true => Job::of_puzzle(puzzle(task)),
        false => Job::of_maze(document(task)),
    };
    let setup = Setup {
        algorithms: value("--algorithm").map(|name| [name.parse().unwrap(); 2]),
        ..Setup::default()
    };
    let verdict = Task::of(job, &setup, &demands).grade(answer.as_bytes());
    format!("{}: {}", verdict.grade.name(), verdict.lines.join(" "))
}

#[track_caller]
fn assert_all(cases: &[(&str, &str, &str, &str)]) {
    for (task, flags, answer, pattern) in cases {
        let said = verdict(task, flags, answer);
        assert!(
            regex::Regex::new(&format!("^{pattern}")).unwrap().is_match(&said),
            "{answer}\n{said}"
        );
    }
}

#[test]
fn only_what_is_clearly_the_answer_is_called_wrong() {
    let both = format!("First:\n{RIGHT}\nMine:\n{WRONG}");
    assert_all(&[
        (FORK, "", WRONG, r"wrong.*line 1: `\(1,1\)"),
        (FORK, "", &both, "unreadable.*Line 2.*right.*Line 4.*--after"),
        (FORK, "--after Mine:", &both, "wrong.*line 4"),
        (FORK, "--after Yours:", &both, "unreadable.*Yours"),
        (FORK, "--after Mine:", &format!("Mine: {WRONG}\nExpected: {RIGHT}"), "unreadable"),
        (FORK, "", &format!("{RIGHT}\nPath: {WRONG}"), "wrong.*line 2"),
        (FORK, "", &format!("(1,1) (1,2) (1,3)\n{RIGHT}"), "right"),
        (FORK, "", "Current path: (1,1) (1,2) (1,3)\nDone", "unreadable"),
        (FORK, "", "Trying (1,1)\nTrying (0,1)\nTrying (1,2)\nTrying (1,3)", "unreadable"),
        (
            WIDE,
            "",
            "######\n#S***#\n#*####\n#**G.#\n######\nThe maze is solved.",
            "unreadable.*only the steps",
        ),
        (WIDE, "", "Solution:\n######\n#S***#\n#*####\n#**G.#\n######", "wrong.*dead ends"),
        (FORK, "", "Enter the path of the file:\n5 5", "unreadable"),
        ("subset-sum:2,3,7=9", "", "You typed:\n2 3 7\nAnswers:\n{2 7}", "right"),
        ("subset-sum:2,4=5", "", "[2, 4]\nThere is no subset.", "unreadable"),
        ("queens:4", "", "Q...\n....\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.", "unreadable"),
        ("queens:4", "", "Q...\n..Q.\n.Q..\n...Q\n\n.Q..\n...Q\nQ...\n..Q.", "wrong.*line 1"),
        (
            "permutations:abc",
            "",
            "[[], [], [], [], [], []]",
            "wrong: all 6 of your solutions are the same",
        ),
        ("subsets:ab", "", "[[], [], [], []]", "wrong: all 4 of your solutions are the same"),
    ]);
}

#[test]
fn common_spellings_are_read() {
    assert_all(&[
        ("0 1\n0 0", "", "1 0\n1 1", "right"),
        ("0 0 0\n0 1 0\n0 1 0", "", "0 0 0\n1 1 0\n1 1 0", "right"),
        ("0 0 0\n1 1 0\n1 1 0", "", "0 0 0\n1 1 0\n1 1 0", "unreadable"),
        ("0 0 0\n0 1 0\n0 1 0", "", "0,0\n0,1\n0,2\n1,2\n2,2", "right"),
        ("queens:4", "", "[[..Q., Q..., ...Q, .Q..]]", "right"),
        (
            "queens:4",
            "",
            "row 1, column 3\nrow 2, column 1\nrow 3, column 4\nrow 4, column 2",
            "right",
        ),
        ("subsets:xy", "", "xy\nx\ny\nnull", "right"),
        ("subset-sum:2,4=5", "", "There is no subset.", "right"),
    ]);
}

#[test]
fn a_verdict_names_the_flags_that_accept_the_answer() {
    let rooms = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+";
    let ring = "S..\n.#.\n.#G\n...";
    assert_all(&[
        (FORK, "", "(2,2) (3,2) (4,2) (4,3) (4,4)", "wrong.*with --any-coordinates,"),
        (
            FORK,
            "--any-coordinates",
            "(2,2) (2,3) (3,3) (4,3) (4,4)",
            "wrong.*through a wall.*from 1",
        ),
        (rooms, "--any-coordinates", "(0,0) (0,1) (1,1) (1,0)", "right.*rooms"),
        (rooms, "--any-coordinates", "Path: RDL", "right"),
        (rooms, "--any-coordinates --any-order", "push 0,0\npush 0,1\npush 1,1\npush 1,0", "right"),
        ("0 1 1\n1 0 1\n1 1 0", "", "(1,1) (2,2) (3,3)", "wrong.*--any-coordinates --cut-corners"),
        (ring, "--every-route", "['RRDD', 'DDDRRU']", "right"),
        (
            ring,
            "--every-route",
            "[[(0,0),(0,1),(0,2),(1,2),(2,2)], [(0,0),(1,0),(2,0),(3,0),(3,1),(3,2),(2,2)]]",
            "right",
        ),
        (ring, "--every-route", "RRDD", "wrong.*missing: <0,0>, <1,0>"),
        (ring, "--every-route", "RRDD\nDDDRRU\nRRDD", "wrong.*repeated"),
    ]);
}

#[test]
fn a_log_is_told_the_first_rule_that_it_breaks() {
    let log = |steps: &str| steps.replace('+', "\npush ").replace('-', "\npop ").trim().to_owned();
    let any = "--any-order";
    let queens = "choose 1,0\nchoose 3,1\nchoose 0,2\nchoose 2,3";
    assert_all(&[
        (FORK, "", &log("+1,1+2,1+3,1+3,2+3,3"), "wrong.*only its order differs. --any-order"),
        (FORK, any, &log("+1,1+1,2+2,2"), "wrong: at line 3.*<2,2>, which is a wall"),
        (FORK, any, &log("+1,1+1,2-1,2+2,1"), "wrong: at line 3.*not stuck: <1,3>"),
        (FORK, any, &log("+1,1+2,1+1,1"), "wrong: at line 3.*been already"),
        (FORK, any, &log("+1,1-1,1+2,1-2,1+3,1"), "wrong: at line 4.*not pushed <1,2>"),
        (
            FORK,
            "",
            &log("+1,1+1,2+1,3-1,3-1,2+3,1+3,2+3,3"),
            "wrong: one step is missing.*push <2,1>",
        ),
        (
            FORK,
            "",
            &format!("call 1 1\n{}", "call 1 2\ncall 1 3\n".repeat(20)),
            "wrong.*Are visited cells marked",
        ),
        ("queens:4", any, queens, "right"),
        ("queens:4", any, "choose 0,0\nchoose 1,1\nunchoose 1,1", "wrong: at line 2.*attacked"),
        (
            "queens:4",
            any,
            &format!("choose 2,0\nunchoose 2,0\n{queens}"),
            "wrong: at line 2.*leads on to the solution",
        ),
    ]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_search_keeps_the_rules_in_any_order_and_a_wrong_cell_breaks_them(
        seed: u64,
        order in Just(vec![Direction::North, Direction::East, Direction::South, Direction::West]).prop_shuffle(),
        algorithm in select(vec![Algorithm::Backtrack, Algorithm::Dfs, Algorithm::Bfs]),
        kinds in select(vec!["push pop", "push", "visit", "push pop visit found"]),
        at: Index,
    ) {
        let picture = generated(Format::Picture, 30, seed).plain_picture();
        let maze = document(&picture).maze().clone().with_order(Order::of(&order));
        let events = Search::new(&maze, algorithm).filter(|event| kinds.contains(event.kind.name()));
        let mut lines: Vec<String> = events.map(|event| format!("{} {}", event.kind.name(), maze.coord(event.cell))).collect();
        let said = verdict(&picture, "--any-order", &lines.join("\n"));
        prop_assert!(said.starts_with("right"), "{}\n{:?}\n{}", picture, lines, said);
        let at = at.index(lines.len());
        lines[at] = format!("{} 40,40", lines[at].split(' ').next().unwrap());
        prop_assert!(verdict(&picture, "--any-order", &lines.join("\n")).starts_with("wrong"), "{}", lines[at]);
    }
}
