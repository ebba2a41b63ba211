//! Puzzles in the stepper.

use super::*;

#[test]
fn a_small_puzzle_shows_its_board_and_its_whole_tree() {
    for (name, search) in [("queens:4", ""), ("queens:4", "backtrack-all"), ("subsets:abc", "")] {
        let bench = Bench::running(name, search).resized(120, 35).press("t End");
        assert!(
            bench.hides("folded").hides("of its width").hides("No room").tile(0, 0).width >= 5,
            "{name}"
        );
    }
}

#[test]
fn four_queens_are_predicted_to_the_end() {
    let bench =
        Bench::open("queens:4").press("p 0 1").shows("No: 1 is attacked by <0,0>.").press("3");
    let bench = bench.shows("an earlier candidate").press("2 Backspace 2").shows("tried already");
    bench.press("3 1 Backspace*3 Right*2 Enter 3 0 2").shows("10 of 12 right at the first try");
}

#[test]
fn the_picker_changes_the_strategy_and_v_races_two() {
    let bench = Bench::open("queens:6").press("a 5 Down*2 Enter").shows("fewest-first, all");
    bench.press("v End").shows("4 solutions").shows("fewest-first, all found a solution first");
    Bench::open("subsets:ab").hides("stack/queue").press("v").shows("only one strategy");
}

#[test]
fn a_chosen_solution_is_on_the_board() {
    let bench = Bench::open("permutations:abc").press("End Down*4").shows("Solutions · 6");
    let board = bench.session().board(0);
    let row: String = (0..3)
        .filter_map(|col| board.face(mazestep_core::maze::Coord::new(0, col)).label)
        .collect();
    assert_eq!(row, "bca");
}

#[test]
fn a_puzzle_is_resized_or_typed_in_the_list() {
    let bench =
        Bench::maze_list().press("Up*19 Enter Right*3 m + +").shows("queens:6").press("Enter");
    let bench =
        bench.shows("queens:6 · plain").shows("step 0 /").press("m e Ctrl-u queens:x Enter");
    bench
        .shows("write it as queens:8")
        .press("Ctrl-u subsets:xy Enter Enter")
        .shows("subsets:xy · plain, all");
}

#[test]
fn a_file_of_sudokus_opens_as_a_lesson() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, ["easy", "hard"].map(|name| built_in::sudoku(name).unwrap()).join("\n"))
        .unwrap();
    let bench =
        Bench::open(format!("sudoku:{}", file.path().display())).shows("#1").press("] Right q");
    assert!(reopening::exit_message(&bench.0).unwrap().ends_with("--part 2 --step 1"));
}

#[test]
fn a_candidate_of_two_digits_is_typed_as_one_answer() {
    let bench = Bench::open("queens:12").resized(100, 30).press("p 1").hides("predict:");
    bench.press("0").shows("No: 10 is allowed").shows("0 of 1 right");
}
