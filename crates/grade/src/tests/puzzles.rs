//! A puzzle's solutions and logs.

use mazestep_core::puzzle::Solutions;
use mazestep_export::text::events::write_lines;
use mazestep_testing::puzzle;

use super::*;
use crate::assignment::PuzzleAssignment;

fn puzzle_assignment(name: &str) -> PuzzleAssignment {
    let cells = name.strip_prefix("sudoku:").and_then(mazestep_view::job::built_in::sudoku);
    let instance = puzzle(&cells.map_or(name.to_owned(), |cells| format!("sudoku:{cells}")));
    PuzzleAssignment {
        demands: Demands::default(),
        method: instance.usual_method(),
        instance,
        wants_own: false,
        max_steps: u64::MAX,
    }
}

#[track_caller]
fn assert_verdict(name: &str, answer: &str, words: &str) {
    let verdict = Task::of(
        Job::of_puzzle(puzzle_assignment(name).instance),
        &Setup::default(),
        &Demands::default(),
    )
    .grade(answer.as_bytes());
    let said = format!("{}: {}", verdict.grade.name(), verdict.lines.join(" "));
    assert!(said.contains(words), "{name}\n{answer}\n{said}");
}

#[test]
fn each_puzzle_passes_with_its_own_solutions_and_log() {
    for name in &mazestep_core::puzzle::samples()
        .chain(["queens:1", "subsets:aab"].map(String::from))
        .collect::<Vec<_>>()
    {
        let PuzzleAssignment { instance, method, .. } = puzzle_assignment(name);
        let mut search = Solutions::new(instance.start(method), u64::MAX);
        let mut solutions = String::new();
        while let Some(made) = search.advance(|_| ()) {
            solutions += &(instance.solution(made) + "\n");
        }
        assert_verdict(name, &solutions, "right:");
        let mut steps = Steps::new(Job::of_puzzle(instance), 2000);
        let mut log = Vec::new();
        write_lines(&mut log, &mut steps).unwrap();
        assert_verdict(
            name,
            std::str::from_utf8(&log).unwrap(),
            if steps.is_cut_short { "stops early" } else { "right:" },
        );
    }
}

#[test]
fn solutions_are_read_as_programs_print_them_and_held_to_the_rules() {
    for (name, answer, words) in [
        ("queens:4", "[2, 0, 3, 1]", "right:"),
        ("knight:3x4", "1 4 7 10\n12 9 2 5\n3 6 11 8", "right:"),
        ("knight:3x4", "1 4 7 10\n12 9 3 5\n2 6 11 8", "`2,0` does not go on"),
        ("dice:2=4", "[1, 3]\n[2, 2]\n[3, 1]", "right: every solution is there: 3"),
        ("dice:2=4", "1 3\n2 3", "`3` leaves no way to make the total"),
        ("queens:4", ". Q . .\n. . . Q\nQ . . .\n. . Q .", "right:"),
        ("queens:4", "[0, 2, 3, 1]", "the queen at 2,3 is attacked by the queen at 1,2"),
        ("queens:4", "No solution", "but there is a solution"),
        ("queens:3", "No solution", "right:"),
        ("subsets:ab", "[[], ['a'], ['b'], ['a', 'b']]", "right:"),
        ("subsets:ab", "{a, b}\n{a}\n{}", "1 of the 4 solutions is missing, such as {b}"),
        ("subsets:ab", "[[], [], [], []]", "wrong: all 4 of your solutions are the same"),
        ("permutations:abc", "abc\nacb\nbac\nbca\ncab\ncba\nabc", "line 7 repeats"),
        ("permutations:abc", "a, a, b", "`a` is used twice"),
        ("subset-sum:3,5,6=11", "Found: [5, 6]", "right:"),
        ("subset-sum:3,5,6=11", "[3, 6]", "not the target"),
        ("word-search:SEE:ASE/BCE", "(0, 1) (0, 2) (0, 2)", "is not a solution"),
        (
            "queens:4",
            "choose 0,0\nchoose 1,2\nchoose 1,3\nunchoose 1,3",
            "An unchoose is missing: <1,2>",
        ),
        ("permutations:ab", "Enter a string: ab\nab\nba", "right:"),
        ("permutations:ab", "Enter a string: ab\nba", "unreadable"),
        ("permutations:abc", "[abc, acb, bac, bca, cab, cba]", "right:"),
        ("subsets:ab", "['', 'a', 'b', 'ab']", "right:"),
        ("queens:4", r#"[[".Q..","...Q","Q...","..Q."]]"#, "right:"),
        ("subset-sum:3,5,6=11", "5 + 6 = 11", "right:"),
        ("subsets:ab", "a b\na\nb\n\n", "right:"),
        ("queens:4", "N? [1, 3, 0, 2]", "right:"),
        ("queens:4", "Enter N: [1, 3, 0, 2]", "right:"),
        ("queens:4", "Enter the size:. Q . .\n. . . Q\nQ . . .\n. . Q .", "right:"),
        ("permutations:a?", "a?\n?a", "right:"),
        (
            "queens:4",
            "choose 0 0\nchoose 1 2\nchoose 1 3\nchoose 0 1",
            "An unchoose may be missing",
        ),
        ("queens:4", "[0, 2]", "no list of 4 columns"),
        ("queens:4", "Done", "unreadable"),
    ] {
        assert_verdict(name, answer, words);
    }
}
