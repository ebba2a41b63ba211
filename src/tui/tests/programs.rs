//! Recordings in the stepper.

use insta::assert_snapshot;
use mazestep_testing::recording_text;

use super::*;

fn open(program: &str) -> Bench {
    let source = Source::named(mazestep_testing::recording_path(program).as_ref());
    let job = source.open(&Setup::default().read).unwrap();
    let opening = Opening::default().suited_to(&job);
    Bench::launch(Launch::of(source, job, Setup::default(), opening)).resized(100, 30)
}

#[test]
fn a_recording_shows_its_board_its_calls_its_source_and_its_tree() {
    assert_snapshot!("queens", open("queens.py").press("Right*4").screen());
    assert_snapshot!("rock", open("RockMaze.java").press("d").screen());
}

#[test]
fn a_queue_search_gets_its_maze_although_its_entries_begin_with_a_count_and_x() {
    assert_snapshot!("a_queue_on_its_maze", open("nearest.py").press("Right*19").screen());
}

#[test]
fn an_entry_goes_from_one_container_to_the_other() {
    let bench = open("turn_round.py").press("Right*4").shows("DEQUEUE 'Ada'").shows("stack · 0");
    let bench = bench.press("Right").shows("PUSH 'Ada'").shows("stack · 1").shows("queue · 2");
    assert_snapshot!("two_containers", bench.hides("Tree").hides("Output").screen());
}

#[test]
fn results_flow_up_the_tree_and_are_no_dead_ends() {
    let bench = open("stairs.py").resized(140, 30).press("Right*4").hides("→1");
    let bench = bench.press("Right").shows("step→1").hides("→2").press("End");
    bench.shows("4,''→5").shows("jump→2").hides("dead end");
}

#[test]
fn the_running_line_is_whole_in_a_small_window_and_a_sentence_has_no_backticks() {
    let bench = open("nearest.py").resized(80, 24).press(": 1 4 Enter");
    bench.shows("if 0 <= nx < 5 and").shows("seen:").hides("`");
}

#[test]
fn a_long_value_can_be_opened_in_full() {
    let bench = open("colouring.py").resized(80, 24).press("Right").shows("press 8 for all");
    let bench = bench.hides("'E': ").press("8").shows("'E': ").resized(40, 12);
    bench
        .shows("done = 0")
        .press("Shift-Down")
        .hides("done = 0")
        .press("Shift-Up")
        .shows("done = 0");
}

#[test]
fn a_step_looks_the_same_from_both_sides() {
    for program in ["knapsack.py", "colouring.py", "RockMaze.java", "nearest.py"] {
        let mut bench = open(program);
        let mut screens = Vec::new();
        for _ in 0..25 {
            screens.push(bench.buffer());
            bench = bench.press("Right");
        }
        while let Some(screen) = screens.pop() {
            bench = bench.press("Left");
            assert!(bench.buffer() == screen, "{}", bench.screen());
        }
    }
}

#[test]
fn a_line_looks_the_same_from_both_sides() {
    for program in ["queens.py", "RockMaze.java"] {
        let mut bench = open(program).press("Down");
        let mut screens = Vec::new();
        for _ in 0..40 {
            screens.push(bench.buffer());
            bench = bench.press("Down");
        }
        while let Some(screen) = screens.pop() {
            bench = bench.press("Up");
            assert!(bench.buffer() == screen, "{}", bench.screen());
        }
    }
}

#[test]
fn lines_say_why_and_can_be_stepped_over_or_chosen() {
    assert_snapshot!("a_return_with_its_reason", open("missing_undo.py").press("d").screen());
    assert_snapshot!("a_line", open("queens.py").press("Right Down*3").screen());
    assert_snapshot!("a_cell", open("missing_undo.py").press("Right*3 x Enter").screen());
    open("queens.py").press("Right U").shows("solve returns True");
    open("queens.py").press("Right*5 J J").shows("row = 1").press("J").shows("row = 0");
    open("queens.py").press(": 2 Enter").shows("No statement begins on line 2");
    open("queens.py").press("Right Down*3 Left").shows("step 1 /").shows("CALL");
}

#[test]
fn a_call_can_be_stepped_over_and_a_line_clicked() {
    let calling = || open("queens.py").press("Right Down*3").shows("It calls is_safe");
    calling().press("Down").shows("Variables · is_safe");
    calling().press("P").shows("It gets True from is_safe");
    let bench = open("queens.py").press("Right");
    let line = bench.find("return False");
    bench.drag(&[line]).shows("solve returns False");
}

#[test]
fn a_lesson_can_go_line_by_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("run.jsonl"), recording_text("queens.py")).unwrap();
    let page = "## Lines\n```mazestep\nrun.jsonl --step 1 --until 2 --lines\n```\n";
    let bench = Bench::teaching(super::lessons::checked(&folder, page).unwrap()).resized(120, 30);
    bench
        .shows("CALL")
        .press("Right")
        .shows("LINE")
        .shows("step 1 /")
        .press("Left")
        .hides("step 0");
}

#[test]
fn past_the_kept_lines_the_steps_go_on_and_the_screen_says_so() {
    let text = recording_text("queens.py").replacen(r#"["splice""#, r#"["cut"],["splice""#, 1);
    let (_folder, path) = file_with("cut.jsonl", &text);
    let bench = Bench::open(path).resized(100, 30).press("Right*6").shows("step 6 /");
    bench.press("Down").shows("its later lines are not kept").shows("step 6 /");
}

#[test]
fn one_key_goes_to_a_hint_and_a_crash_opens_at_its_cause() {
    open("missing_undo.py").shows("Press H").press("H").shows("does not undo line 14");
    open("no_marks.py")
        .shows("step 4 /")
        .shows("is called again")
        .press("H")
        .shows("Too many calls")
        .press("H")
        .shows("step 4 /");
    open("queens.py").press("H").shows("There is no hint");
}

#[test]
fn another_variable_can_be_the_board() {
    let bench = open("knapsack.py")
        .press("Right*20")
        .shows(" bag ")
        .press("Tab")
        .shows("step 20 /")
        .shows("bag = [");
    assert!(reopening::exit_message(&bench.0).unwrap().contains("--board "));
}

#[test]
fn the_keys_of_a_search_are_refused_and_any_window_will_do() {
    let bench = open("queens.py")
        .press("Right*5 e")
        .shows("edit the program")
        .press("a v p e R i")
        .shows("step 5 /");
    [(1, 1), (30, 8), (60, 14), (200, 60)].into_iter().fold(bench, |bench, (width, height)| {
        let bench = bench
            .resized(width, height)
            .press("x Right Enter Esc J n 4 Down X 4 8 9 9 End Home Enter ? Esc");
        assert_eq!(bench.buffer().area.width, width);
        bench
    });
    Bench::open("classic").press("H").shows("mazestep run");
}
