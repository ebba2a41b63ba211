//! Call frames, and real code.

use mazestep_core::search::Algorithm;
use mazestep_view::listing::Language;

use super::*;

/// Returns the highlighted line of the code, and the line where calls wait.
fn marks(bench: &Bench) -> (String, Option<(String, usize)>) {
    let code = bench.session().view().code();
    let text = |line: usize| code.lines[line].trim().to_owned();
    (text(code.marked.unwrap()), code.waiting.map(|(line, calls)| (text(line), calls)))
}

#[test]
fn one_key_shows_the_same_step_as_calls() {
    let bench = Bench::open("classic").resized(100, 30).press("Right*13 R").shows("step 13 /");
    let bench = bench
        .shows("Call stack · 5")
        .shows("solve(2,4) returns false")
        .shows("solve(1,4) N✗ E✗ S✗ W ")
        .shows("solve(1,2) N✗ E… S W ");
    let bench =
        bench.press("Right*3").shows("solve(1,2) N✗ E✗ S… W ").shows("solve(2,2) and waits");
    bench.press("End Right R").shows("Stack · 9").hides("solve(");
}

#[test]
fn after_the_last_step_each_key_returns_from_one_call() {
    for (name, keys, calls, last) in [
        ("classic", "R L", 9, "solve(1,0) returns True"),
        ("queens:4", "L L", 5, "solve(0) returns true"),
        ("queens:3", "L", 1, "solve(0) returns False"),
        ("subsets:ab", "L", 1, "solve(0) returns"),
    ] {
        let mut bench = Bench::open(name).resized(160, 40).press(keys).press("End");
        let step = bench.session().player.clock();
        for left in (0..calls).rev() {
            bench = bench.shows("returning").press("Right").shows(&format!("Call stack · {left}"));
            let (marked, waiting) = marks(&bench);
            assert!(marked.contains("return") || name == "subsets:ab", "{marked}");
            assert_eq!(waiting.map_or(0, |(_, calls)| calls), left);
        }
        bench = bench.press("Right").shows(last).shows("finished");
        bench = bench.press(&format!("Left*{calls}")).shows(&format!("Call stack · {calls}"));
        assert_eq!(bench.session().player.clock(), step);
    }
}

#[test]
fn every_route_is_chosen_explored_and_unchosen() {
    Bench::running("prune", "backtrack-all")
        .resized(100, 30)
        .press("R Right*3")
        .shows("CHOOSE <0,1>")
        .press("Right")
        .shows("EXPLORE <0,1>")
        .press("s Right")
        .shows("UNCHOOSE <0,2>")
        .shows("solve(0,1) N✗ E✓ S W ");
}

#[test]
fn the_marks_follow_the_events_in_each_language() {
    for (keys, marked, waiting) in [
        ("L Right", "stack = [start]", None),
        ("L Right*3", "stack.append(step)", None),
        ("L Right*13", "stack.pop()", None),
        ("L L End", "return true;", None),
        ("R L Right*3", "def solve(cell: Cell) -> bool:", Some(("if solve(step):", 1))),
        ("R L Right*13", "return False", Some(("if solve(step):", 5))),
        ("R L L Right*12", "visited.add(cell);", Some(("if (isNew(next) && solve(next)) {", 5))),
        ("R Right*13", "return false", Some(("if solve(neighbour):", 5))),
        ("Tab L Right*2", "cell = queue.popleft()", None),
        ("Tab L Right*3", "if is_goal(cell):", None),
    ] {
        let expected = (marked.to_owned(), waiting.map(|(line, calls)| (line.to_owned(), calls)));
        assert_eq!(marks(&Bench::open("classic").press(keys)), expected, "{keys}");
    }
}

#[test]
fn each_listing_fits_beside_the_board_in_a_small_window_and_marks_every_step() {
    for algorithm in Algorithm::ALL {
        for (name, keys) in ["classic", "prune"]
            .into_iter()
            .flat_map(|name| ["L", "L L", "R L", "R L L"].map(|keys| (name, keys)))
        {
            let mut bench = Bench::running(name, &algorithm.to_string()).press(keys);
            for _ in 0..30 {
                bench = bench.press("Right").hides("No room").hides("report(");
                let code = bench.session().view().code();
                assert_eq!(code.missing.is_some(), code.title == Language::Pseudo.title());
                bench = bench.shows(&format!("▸ {}", code.lines[code.marked.unwrap()]));
                if code.missing.is_some() {
                    bench = bench.shows("for this form");
                }
            }
        }
    }
}

#[test]
fn predicting_and_racing_speak_of_calls_too() {
    let bench =
        Bench::open("classic").press("p R").shows("is it time to return?").press("Backspace");
    bench
        .shows("not time to return")
        .press("Right Esc Esc v Right*5")
        .shows("Call stack")
        .shows("Queue");
    Bench::open("circuit").press("R").shows("all-stack cannot be shown as recursion");
}
