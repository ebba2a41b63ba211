//! Choosing how a file is read.

use super::*;

const CODES: &str = "1 1 1 1 1\n1 0 3 0 1\n1 1 1 3 1\n1 0 0 0 1\n1 1 1 1 1\n";

fn picture(bench: &Bench) -> String {
    bench.session().document().unwrap().plain_picture().trim_end().replace('\n', "/")
}

#[test]
fn a_grid_that_cannot_be_read_is_asked_about_one_question_at_a_time() {
    let (_folder, path) = file_with("grid.txt", CODES);
    let asked = Bench::open(&path).shows("Where is the start?").press("Up Enter");
    let asked = asked.shows("That is a wall.").press("Down Enter").shows("Where is the goal?");
    let asked = asked.press("Left*2");
    insta::assert_snapshot!(asked.screen());
    let asked = asked.press("Enter").shows("Is another symbol a wall too?");
    let opened = asked.press("Enter").shows("--walls 1 --start 1,1 --goal 3,1");
    assert_eq!(picture(&opened), "#####/#S..#/###.#/#G..#/#####");
    assert!(
        reopening::exit_message(&opened.0)
            .unwrap()
            .replace('"', "")
            .ends_with("grid.txt --walls 1 --start 1,1 --goal 3,1")
    );
}

#[test]
fn a_digit_may_be_a_cost_or_a_wall() {
    let (_folder, path) = file_with("grid.txt", CODES);
    let answered = |keys| picture(&Bench::open(&path).press("Enter Left*2 Enter").press(keys));
    assert_eq!(answered("Up Enter"), "#####/#S3.#/###3#/#G..#/#####");
    assert_eq!(answered("3"), "#####/#S#.#/#####/#G..#/#####");
}

#[test]
fn typing_a_symbol_answers_and_backspace_takes_that_back() {
    let (_folder, path) = file_with("grid.txt", "=====\n=q  ?\n=====\n");
    let asked = Bench::open(&path).shows("Which symbol is the wall?").press("= ? Backspace");
    assert_eq!(picture(&asked.shows("Where is the start?").press("q ?")), "#####/#S..G/#####");
}

#[test]
fn any_reading_can_be_corrected() {
    let (_folder, path) = file_with("grid.txt", "0 1 0\n0 1 0\n0 1 0\n");
    let kept = Bench::open(&path).shows("--walls 0").shows("press i").press("i 0 Esc");
    assert_eq!(picture(&kept), "S#./.#./.#G");
    assert_eq!(picture(&kept.press("i 0 Enter Enter")), "#S#/#.#/#G#");
}

#[test]
fn a_click_answers() {
    let (_folder, path) = file_with("grid.txt", CODES);
    let bench = Bench::open(&path);
    let start = bench.find("0 0 0 1");
    let goal = bench.find("0 3 0");
    let bench = bench.drag(&[start]).drag(&[goal]);
    let wall = bench.find("3  (2 cells)");
    bench.drag(&[wall]).shows("--walls 13 --start 3,1 --goal 1,1");
}

#[test]
fn several_mazes_open_as_a_lesson_with_their_titles_as_captions() {
    let (_folder, path) = file_with("grid.txt", "First try\nS.#\n#.G\n\nSecond try\nS#.\n..G\n");
    let first = Bench::open(&path).shows("grid.txt #1").shows("First try").hides("Note");
    let second = first.press("]").shows("Second try").hides("forgiven");
    assert_eq!(picture(&second), "S#./..G");
    second.press("e Right*2 Space w Enter y").shows("Saved");
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        "First try\nS.#\n#.G\n\nSecond try\nS##\n..G\n"
    );
}

#[test]
fn a_course_file_leaves_nothing_to_ask() {
    Bench::open("classic").press("i").shows("every symbol has one meaning");
    Bench::open("invalid-zero")
        .shows("This file cannot be opened")
        .press("Enter")
        .hides("The file");
}
