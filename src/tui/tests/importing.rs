//! Choosing how a file is read.

use std::fs;

use super::*;

const CODES: &str = "1 1 1 1 1\n1 0 3 0 1\n1 1 1 3 1\n1 0 0 0 1\n1 1 1 1 1\n";

fn picture(bench: &Bench) -> String {
    bench.session().document().unwrap().plain_picture().trim_end().replace('\n', "/")
}

#[test]
fn a_grid_that_cannot_be_read_is_asked_about() {
    let (_folder, path) = file_with("grid.txt", CODES);
    let asked =
        Bench::open(&path).shows("Where is the start?").press("Enter s").shows("That is a wall.");
    let pointed = asked.press("Down Right s Down*2").shows("Where is the goal?").press("g");
    insta::assert_snapshot!(pointed.screen());
    let opened = pointed.press("Enter").shows("--walls 1 --start 1,1 --goal 3,1");
    assert_eq!(picture(&opened), "#####/#S..#/###.#/#G..#/#####");
    assert!(
        reopening::exit_message(&opened.0)
            .unwrap()
            .replace('"', "")
            .ends_with("grid.txt --walls 1 --start 1,1 --goal 3,1")
    );
}

#[test]
fn a_digit_may_be_open_a_cost_or_a_wall() {
    let (_folder, path) = file_with("grid.txt", CODES);
    let on_three = Bench::open(&path).press("Down Right s Down*2 g Up*2 Right");
    let costly = on_three.press("Space").shows("cost 3").shows("--format picture");
    assert_eq!(picture(&costly.press("Enter")), "#####/#S3.#/###3#/#G..#/#####");
    let walled = Bench::open(&path).press("Down Right s Down*2 g Up*2 Right Space*2 Enter");
    assert_eq!(picture(&walled), "#####/#S#.#/#####/#G..#/#####");
}

#[test]
fn a_wrong_guess_is_corrected_with_one_key() {
    let (_folder, path) = file_with("grid.txt", "0 1 0\n0 1 0\n0 1 0\n");
    let guessed = Bench::open(&path).shows("press i");
    let kept = guessed.press("i x Esc");
    assert_eq!(picture(&kept), "S#./.#./.#G");
    assert_eq!(picture(&kept.press("i x r Enter")), "#G#/#.#/#S#");
}

#[test]
fn the_result_is_saved_as_a_picture_beside_the_file() {
    let (folder, path) = file_with("grid.txt", "WWWWW\nWaTTb\nW W W\n");
    Bench::open(&path).press("w Enter").shows("Saved");
    assert_eq!(
        fs::read_to_string(folder.path().join("grid-picture.txt")).unwrap(),
        "#####\n#S..G\n#.#.#\n"
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "WWWWW\nWaTTb\nW W W\n");
}

#[test]
fn a_click_chooses_a_symbol_or_a_cell() {
    let (_folder, path) = file_with("grid.txt", CODES);
    let bench = Bench::open(&path);
    let (three, cell) = (bench.find("3 ×2"), bench.find("0 0 0 1"));
    bench.drag(&[three]).shows("▸ 3").drag(&[cell]).press("s").shows("--start 3,1");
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
    Bench::open("invalid-zero").shows("This file cannot be opened").press("Enter").hides("Symbols");
}
