//! What students in the back row must be able to see.

use std::collections::HashMap;

use mazestep_view::State;
use strum::VariantArray;

use super::*;

#[test]
fn each_state_fills_its_square_in_a_way_of_its_own_in_every_theme() {
    for &theme in ThemeName::VARIANTS {
        let mut seen = HashMap::new();
        for (name, search, keys) in
            [("open-room", "bfs", "Right*90"), ("classic", "", "Right*17"), ("circuit", "", "End")]
        {
            let opening = Opening { theme: Some(theme), ..Opening::default() };
            let bench = Bench::with(name, search, opening).resized(120, 35).press(keys);
            let board = bench.session().board(0);
            let buffer = bench.buffer();
            for at in board.size().coords().filter(|&at| board.face(at).label.is_none()) {
                // No sign or line reaches this corner.
                let tile = bench.tile(at.row, at.col);
                let corner = &buffer[(tile.right() - 1, tile.y)];
                let paints = !matches!(theme, ThemeName::Mono | ThemeName::Ascii);
                let is_reversed = corner.modifier.contains(ratatui::style::Modifier::REVERSED)
                    || corner.bg != ratatui::style::Color::Reset;
                let look = (corner.symbol().to_owned(), paints.then_some(corner.bg), is_reversed);
                assert_eq!(
                    *seen.entry(look).or_insert(board.state(at)),
                    board.state(at),
                    "{theme:?}"
                );
            }
        }
        for state in [State::Visited, State::Waiting, State::DeadEnd, State::Found, State::Tied] {
            assert!(seen.values().any(|&met| met == state), "{theme:?} {state:?}");
        }
    }
}

#[test]
fn a_long_container_shows_both_ends_and_counts_the_rest() {
    let bench = Bench::running("open-field", "bfs").press("g 200 Enter");
    let entries = bench.session().view().entries(0..999);
    let screen = bench.screen();
    let tube = screen.lines().find(|line| line.contains(" out ◂")).unwrap();
    let shown = entries.iter().filter(|entry| tube.contains(&entry.name)).count();
    assert!(tube.contains(&entries[0].name) && tube.contains(&entries[entries.len() - 1].name));
    assert!(tube.contains(&format!("+{}", entries.len() - shown)), "{tube}");

    let bench = Bench::running("east-south-large", "").press("End").shows("<1,0>").shows("more");
    for position in 0..bench.session().view().held() {
        let name = bench.session().view().entries(position..position + 1)[0].name.clone();
        Bench::running("east-south-large", "")
            .press(&format!("End J*{}", position + 1))
            .shows(&name);
    }
}

#[test]
fn a_queue_enqueues_and_dequeues_on_every_part_of_the_screen() {
    let mut bench = Bench::running("open-room", "bfs").resized(160, 45).press("c n x");
    for keys in ["", "Esc p", "Left"].into_iter().chain(["Up"; 2]) {
        bench = (0..4).fold(bench.press(keys), |bench, _| {
            let screen = bench.screen().to_lowercase();
            assert!(!screen.contains("push") && !screen.contains("pop"), "{screen}");
            bench.press("PageDown")
        });
    }
}

#[test]
fn the_end_says_what_was_learnt() {
    Bench::running("classic", "")
        .press("End")
        .shows("The path has 8 moves.")
        .hides("visits")
        .hides("✓")
        .press("n")
        .shows("first found at step 28");
    Bench::running("no-way-out", "").press("End").shows("There is no path: the stack is empty.");
    Bench::running("circuit", "")
        .press("v End")
        .shows("all-stack found a path first, but all-queue's first was shorter.")
        .shows("2 shortest paths, of 4 moves each");
    Bench::running("mud", "dijkstra").press("v End").shows("cheaper");
}

#[test]
fn the_list_of_paths_waits_for_a_choice() {
    Bench::running("classic", "").press("End").hides("Paths").shows("Path 1 · 8 moves");
    Bench::running("circuit", "")
        .press("s")
        .hides("Paths")
        .press("End")
        .shows("Paths · 2")
        .hides("VISIT");
}

#[test]
fn a_pane_without_room_is_named_and_one_key_shows_it() {
    Bench::running("open-room", "dfs")
        .press("v Right*9 c t")
        .shows("No room for tree (key 4)")
        .press("4")
        .shows("Tree")
        .hides("Stack")
        .press("4")
        .shows("Stack");
}

#[test]
fn the_legend_grows_with_the_search_and_the_board_keeps_still() {
    let bench = Bench::open("classic").resized(100, 30).hides("dead end").hides("current");
    let tile = bench.tile(0, 0);
    let bench = bench.press("Right*12").shows("current").hides("dead end").hides("path found");
    let bench = bench.press("Right").shows("dead end").press("End").shows("path found");
    assert_eq!(bench.tile(0, 0), tile);
}

#[test]
fn a_cell_says_one_thing() {
    for (name, keys) in [("classic", "Right*16"), ("circuit", "End"), ("mud", "Right*20 o")] {
        let bench = Bench::open(name).resized(100, 30).press(keys);
        let buffer = bench.buffer();
        let board = bench.session().board(0);
        for at in board.size().coords().filter(|&at| board.face(at).label.is_none()) {
            let text: String = bench
                .tile(at.row, at.col)
                .positions()
                .map(|place| buffer[place].symbol())
                .collect();
            let words =
                text.split(|glyph| " █━┃►◄▲▼".contains(glyph)).filter(|word| !word.is_empty());
            assert!(words.count() <= 1 && !text.contains("11✗"), "{name} at {at}: {text}");
        }
    }
}

#[test]
fn nothing_is_cut_off() {
    Bench::open("subsets:abc").press("t End").shows("{a, b, c}").press("n").shows("peak 4");
    Bench::open("classic").press("p").hides("0 of 0");
    for width in [60, 80, 100] {
        let bench = Bench::open("classic").resized(width, 200).press("? ?");
        let help = bench.screen();
        let words = keys::groups(keys::Context::Watch)
            .flat_map(|group| group.offered(keys::Context::Watch, &bench.0))
            .filter_map(|binding| binding.help.split(' ').next_back());
        assert!(words.chain(["back up at a"]).all(|word| help.contains(word)), "{help}");
    }
}

#[test]
fn the_help_opens_with_the_main_keys_on_one_screen() {
    let bench = Bench::open("classic").press("?").shows("one step forward").shows("dead end");
    let bench = bench.hides("zoom in");
    assert_eq!(crate::tui::panes::help_extent(&bench.0).0, 0);
    bench
        .press("?")
        .shows("All the keys")
        .press("Space*2")
        .shows("zoom in")
        .press("?")
        .hides("zoom in");
}

#[test]
fn a_badge_has_no_number_and_is_never_on_the_current_cell() {
    let mut bench = Bench::open("classic").shows("wants a path from <1,0>");
    for _ in 0..28 {
        bench = bench.press("Right");
        let board = bench.session().board(0);
        let current = board.current().map(|at| (at.row as isize, at.col as isize));
        for trial in board.trials() {
            assert!(trial.name(&*board).is_empty() && current != Some((trial.row, trial.col)));
        }
    }
}

#[test]
fn the_count_of_entries_is_whole_or_absent() {
    for width in 60..110 {
        let screen =
            Bench::running("open-field", "greedy").resized(width, 30).press("End").screen();
        let is_cut = screen.contains("queue ·") && !screen.contains("queue · 21");
        assert!(screen.contains("Priority queue") && !is_cut, "{screen}");
    }
}
