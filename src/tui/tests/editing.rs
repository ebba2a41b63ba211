//! The editor, and saving.

use std::fs;

use mazestep_core::maze::Coord;
use mazestep_formats::Format;
use mazestep_testing::{CLASSIC, document};

use super::*;
use crate::tui::app::Request;

/// These keys remove the rock at 3,4, which makes the search shorter.
const OPEN_A_WALL: &str = "e Right*4 Down*2 Space";

#[test]
fn an_edit_reruns_the_search_and_can_be_undone_and_redone() {
    let bench = Bench::open("classic")
        .press(OPEN_A_WALL)
        .shows("in 19 steps")
        .shows("(edited)")
        .press("u")
        .shows("in 28 steps");
    assert!(!bench.session().is_dirty());
    bench.press("Ctrl-y").shows("in 19 steps").press("Esc").shows("step 0 / 19");
}

#[test]
fn a_drag_is_one_edit_and_skips_no_cell() {
    let bench = Bench::maze_list().press("E Enter");
    let (x, y) = bench.corner(0, 0);
    let bench = bench.drag(&[(x + 1, y + 2), (x + 16, y + 2)]);
    let walls = |bench: &Bench| {
        (0..10)
            .filter(|&col| {
                !bench.session().document().unwrap().maze().grid().is_open(Coord::new(1, col))
            })
            .count()
    };
    assert!(walls(&bench) >= 4);
    assert_eq!(walls(&bench.press("u")), 0);
}

#[test]
fn saving_asks_before_it_overwrites_and_keeps_the_format() {
    let (_folder, path) = file_with("maze.txt", CLASSIC);
    let bench = Bench::open(&path)
        .press(OPEN_A_WALL)
        .press("w Enter")
        .shows("Change the edited cells")
        .press("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), CLASSIC);
    let bench = bench.press("w Enter y").shows("Saved").press("q");
    assert_eq!(fs::read_to_string(&path).unwrap(), CLASSIC.replace("5 5 0 5 5 5", "5 5 0 5 0 5"));
    assert_eq!(bench.0.request, Some(Request::Quit));
}

#[test]
fn an_edit_that_the_format_cannot_hold_offers_a_picture() {
    let (_folder, path) = file_with("maze.txt", CLASSIC);
    let bench = Bench::open(&path)
        .press("e Right 7 w Enter")
        .shows("picture format?")
        .shows("exit rule")
        .press("y y");
    let saved = document(&fs::read_to_string(&path).unwrap());
    assert_eq!(
        (saved.format(), saved.maze().grid().cost(Coord::new(1, 1))),
        (Format::Picture, Some(7))
    );
    assert_eq!(saved.maze(), bench.session().document().unwrap().maze());
}

#[test]
fn a_missing_folder_is_refused_at_the_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let nowhere = folder.path().join("missing").join("maze.txt");
    let bench = Bench::open("classic")
        .press(OPEN_A_WALL)
        .press(&format!("w Ctrl-u {} Enter", nowhere.display()))
        .shows("Cannot save there: its folder does not exist");
    assert!(bench.session().is_dirty());
}

#[test]
fn unsaved_edits_are_never_dropped_without_a_yes() {
    for keys in ["q", "Ctrl-c", "Esc ]", "Esc m Enter", "Esc m b Enter"] {
        let bench = Bench::maze_list()
            .press("Enter")
            .press(OPEN_A_WALL)
            .press(keys)
            .shows("Drop the unsaved edits")
            .press("n");
        assert!(bench.session().is_dirty() && bench.0.request.is_none(), "{keys}");
    }
}

#[test]
fn a_key_saves_the_step_as_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("step.svg");
    Bench::open("classic")
        .press(&format!("Right*13 w Ctrl-u {} Enter", path.display()))
        .shows("Saved");
    assert!(fs::read_to_string(path).unwrap().contains("step 13"));
}

#[test]
fn a_wall_is_drawn_while_a_long_run_is_still_sought() {
    let bench = Bench::running("open-room", "all-stack").press("e");
    let bench = (0..9).fold(bench, |bench, _| bench.wait(0.0)).press("Space Right Space");
    let cursor = bench.session().cursor;
    assert!(!bench.shows("(edited)").session().document().unwrap().maze().grid().is_open(cursor));
}

#[test]
fn a_drag_makes_the_maze_again_only_when_the_mouse_pauses() {
    let bench = Bench::maze_list().press("E Enter");
    let (x, y) = bench.corner(0, 0);
    let pressed = bench.mouse(MouseEventKind::Down(MouseButton::Left), (x + 1, y + 2));
    let dragged = (2..17).fold(pressed, |bench, by| {
        bench.mouse(MouseEventKind::Drag(MouseButton::Left), (x + by, y + 2))
    });
    assert!(!dragged.session().is_dirty());
    assert_eq!(dragged.0.next_tick(), Some(Duration::ZERO));
    let painted = dragged.wait(0.0).shows("(edited)");
    let further = painted.mouse(MouseEventKind::Drag(MouseButton::Left), (x + 30, y + 2));
    assert!(!further.press("u").session().is_dirty());
}

#[test]
fn only_a_prompt_takes_a_paste() {
    let bench = Bench::open("classic");
    let before = bench.screen();
    let bench = bench.paste("/home/quentin/maze.txt\n");
    assert_eq!((bench.screen(), bench.0.request), (before, None));
    bench.press("g").paste("1\x1b7\r\n3").shows(" 17█").press("Enter").shows("step 17 /");
}

#[test]
fn a_typed_name_may_be_quoted_and_must_not_be_a_folder() {
    let (folder, path) = file_with("maze.txt", "");
    let save_as =
        |name: String| Bench::open("classic").press("e w Ctrl-u").paste(&name).press("Enter");
    save_as(format!("'{}'", path.display())).press("y").shows("Saved");
    assert_eq!(fs::read_to_string(path).unwrap(), CLASSIC);
    save_as(folder.path().display().to_string()).shows("a folder");
}

#[test]
fn a_picture_shows_the_costs_of_any_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("step.svg");
    Bench::open("classic").press(&format!("e Right 7 Esc w Ctrl-u {} Enter", path.display()));
    assert!(fs::read_to_string(path).unwrap().contains(">7</text>"));
}

#[test]
fn a_failed_save_keeps_the_edits() {
    let (folder, path) = file_with("maze.txt", CLASSIC);
    let asked =
        Bench::open(&path).press(OPEN_A_WALL).press("w Enter").shows("Change the edited cells");
    drop(folder);
    assert!(asked.press("y").shows("Could not save").session().is_dirty());
}

#[test]
fn a_dragged_end_leaves_the_costs_and_the_other_goals_as_they_were() {
    for (text, row, expected) in [
        ("S999.\n####G\n", 0, ".999S\n####G\n"),
        ("S####\nG99..\n####G\n", 1, "S####\n.99.G\n####G\n"),
    ] {
        let (_folder, path) = file_with("maze.txt", text);
        let bench = Bench::open(&path).press("e");
        let places = [0, 1, 2, 3, 4].map(|col| bench.corner(row, col));
        let pressed = bench.mouse(MouseEventKind::Down(MouseButton::Left), places[0]);
        let drag = |bench: Bench, &place| {
            bench.mouse(MouseEventKind::Drag(MouseButton::Left), place).wait(0.0)
        };
        let dragged = places[1..].iter().fold(pressed, drag);
        assert_eq!(dragged.session().document().unwrap().plain_picture(), expected);
        assert_eq!(dragged.press("u").session().document().unwrap().plain_picture(), text);
    }
}

/// The text of a file that is too large to be read at once.
fn two_large_mazes() -> String {
    format!("S.#\n#.G\n{}S#.\n..G\n", "\n".repeat(70_000))
}

impl Bench {
    fn loaded(mut self) -> Self {
        while self.0.list.is_loading() {
            self = self.wait(0.0);
        }
        self
    }
}

#[test]
fn a_files_other_mazes_are_never_overwritten_without_a_warning() {
    let (folder, path) = file_with("two.txt", "[[0, 0, 1], [1, 0, 0]]\n[[0, 1, 0], [0, 0, 0]]\n");
    let bench = Bench::open(&path).press("e Right 7 w").shows("two-1.txt");
    let spelt_otherwise = folder.path().join(".").join("two.txt");
    bench
        .press("Ctrl-u")
        .paste(spelt_otherwise.to_str().unwrap())
        .press("Enter y")
        .shows("other maze");
}

#[test]
fn a_maze_keeps_its_place_when_an_earlier_file_turns_out_to_hold_several() {
    let (_folder, path) = file_with("two.txt", &two_large_mazes());
    let sources = vec![Source::File(path), Source::named("classic".as_ref())];
    let bench = Bench::launch(Launch { sources, ..Launch::default() });
    let bench = bench.press("Down Enter Right*7 m Up Enter").loaded().shows("two.txt #1");
    bench.press("]").loaded().shows("step 0 /").press("]").shows("classic").shows("step 7 /");
}

#[test]
fn a_file_that_holds_more_than_its_maze_keeps_it_or_names_the_loss() {
    let program =
        "import sys\nmaze = [\n    [0, 0, 1],\n    [1, 0, 0],\n    [1, 1, 0],\n]\nprint(maze)\n";
    let handout = "# Homework\n\n```\nS.#\n#..\n##G\n```\n\nSolve it.\n";
    for (name, text) in [("hw.py", program), ("hw.md", handout)] {
        let (_folder, path) = file_with(name, text);
        let bench =
            Bench::open(&path).resized(200, 30).press("e Down Space w Enter y").shows("Saved");
        let text = text.replace("[1, 0, 0]", "[0, 0, 0]").replace("#..", "...");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        // A matrix cannot hold a cost.
        if name == "hw.py" {
            let bench = bench
                .press("7 w")
                .shows("hw-maze.txt")
                .press("Ctrl-u")
                .paste(path.to_str().unwrap());
            bench.press("Enter y").shows("lose").shows("import").press("n");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}
