//! Moving through a search.

use super::*;
use crate::tui::app::Request;

fn open_board(side: usize) -> tempfile::NamedTempFile {
    let rows = vec!["O".repeat(side); side].join("\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{side} {side}\n1{}2", &rows[1..rows.len() - 1])).unwrap();
    file
}

#[test]
fn keys_move_through_time() {
    for (keys, step) in [
        ("l PageDown Right Left", 2),
        ("End h", 27),
        ("End Home", 0),
        (". .", 4),
        ("End , ,", 25),
        ("d", 13),
        ("End F", 21),
        ("s", 28),
        ("g 17 Enter", 17),
        ("g 999 Enter", 28),
        ("> > <", 2),
        ("x Right Enter Enter", 4),
    ] {
        assert_eq!(Bench::open("classic").press(keys).session().player.clock(), step, "{keys}");
    }
}

#[test]
fn autoplay_keeps_its_speed_in_both_directions_and_stops_at_the_ends() {
    let bench = Bench::open("classic")
        .press("Space")
        .wait(1.0)
        .shows("step 4 /")
        .press("-*9")
        .wait(1.0)
        .shows("step 4 /")
        .wait(1.0)
        .shows("step 5 /");
    let bench = bench
        .press("+*20")
        .wait(0.0)
        .shows("step 28 / 28   finished")
        .press("-*9 r")
        .wait(2.0)
        .shows("step 20 /");
    assert_eq!(bench.wait(60.0).shows("step 0 /").0.next_tick(), None);
}

#[test]
fn a_breakpoint_pauses_autoplay_at_its_cell() {
    let bench = Bench::open("classic")
        .press("x Right*3 * Esc Space")
        .wait(60.0)
        .shows("step 7 /")
        .shows("breakpoint");
    bench.press("End r").wait(60.0).shows("step 15 /");
}

#[test]
fn a_long_run_never_blocks_the_keys() {
    let board = open_board(7);
    let bench = Bench::open(board.path())
        .press("End")
        .shows("working")
        .wait(0.0)
        .press("Space")
        .shows("paused");
    assert!((1..2_000_000).contains(&bench.session().player.clock()));
}

#[test]
fn the_gui_lists_more_paths_than_a_u64_counts() {
    let board = open_board(40);
    let bench =
        Bench::with(board.path(), "", Opening { list_all_paths: true, ..Opening::default() })
            .resized(160, 45);
    bench.shows("Path 1 ").press("Up").shows("015600");
}

#[test]
fn the_searchs_own_path_joins_the_list_only_when_found() {
    let bench = Bench::with("detour", "", Opening { list_all_paths: true, ..Opening::default() })
        .shows("Path 1  8 moves");
    assert!(!bench.screen().contains("Path 2"));
    bench.press("End").shows("Path 2  14 moves");
}

#[test]
fn tab_swaps_the_container_and_comes_back() {
    Bench::open("classic")
        .press("Tab")
        .shows("Queue · 0")
        .shows("works in another way")
        .press("Tab")
        .shows("· backtrack");
    Bench::open("circuit")
        .press("Tab")
        .shows("· all-queue")
        .press("v")
        .shows("all-queue vs all-stack");
    Bench::open("classic").press("v").shows("backtrack vs bfs").press("v").shows("· backtrack");
}

#[test]
fn quitting_in_mid_search_gives_the_command_to_reopen_it() {
    let bench = Bench::open("classic").press("Tab a 1 SENW Enter Right*5 q");
    assert_eq!(bench.0.request, Some(Request::Quit));
    assert!(
        reopening::exit_message(&bench.0)
            .unwrap()
            .ends_with("mazestep classic -a bfs --order SENW --step 5")
    );
    assert_eq!(reopening::exit_message(&bench.press("End").0), None);
}

#[test]
fn the_mouse_scrubs_selects_and_answers() {
    let bench = Bench::open("classic").drag(&[(5, 22), (79, 22)]).shows("step 28 /");
    let entry = bench.find("<2,2>");
    let bench = bench.drag(&[entry]);
    assert_eq!(bench.session().selection.entry(), Some(5));
    let bench = bench.press("Esc Home p");
    let east = bench.corner(1, 1);
    bench.drag(&[east]).shows("1 of 1 right");

    let bench = Bench::open("circuit").press("End");
    let path = bench.find("Path 2");
    bench.drag(&[path]).shows("▸ Path 2");
    let bench = Bench::running("open-room", "bfs").press("Right*31");
    let second = bench.find("<4,5>");
    assert_eq!(bench.drag(&[second]).session().selection.entry(), Some(1));
}

#[test]
fn brackets_go_through_the_list_and_a_bad_file_is_explained() {
    let bench =
        Bench::maze_list().press("Enter c ]").shows("long-dead-end · backtrack").shows("Code");
    bench
        .press("[ [")
        .shows("rock-maze · route")
        .press("] m Up")
        .shows("the entry 0,1 is rock")
        .press("Esc")
        .shows("classic · backtrack")
        .press("m N Enter")
        .shows("15 × 25");
}

#[test]
fn a_zoomed_view_follows_the_current_cell() {
    let bench = Bench::open("east-south-large").press("z*2 g 60 Enter").shows("●");
    assert!(!bench.screen().contains("from <0,0>"));
    let bench = bench.press("Shift-Left*20 Shift-Up*20").shows("from <0,0>");
    bench.press("C").shows("●");
}

#[test]
fn a_maze_is_found_as_it_was_left() {
    let bench = Bench::maze_list().hides("invalid-zero").press("Enter Tab Right*7 ] Right*2");
    bench
        .press("[")
        .shows("classic · bfs")
        .shows("step 7 /")
        .press("m Down Enter")
        .shows("step 2 /");
}

#[test]
fn a_race_is_reopened_at_its_clock() {
    let message = reopening::exit_message(&Bench::open("classic").press("v Right*30").0);
    assert!(message.unwrap().ends_with("classic --step 30 --race bfs"));
}

#[test]
fn numbers_go_with_the_search_that_has_them() {
    let bench = Bench::running("mud", "astar").press("o*5").shows("h, the estimate");
    bench.press("a Up*5 Enter").shows("· bfs").hides("h, the estimate");
}
