//! What each pane looks like.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;

fn themed(theme: ThemeName) -> Opening {
    Opening { theme: Some(theme), ..Opening::default() }
}

#[test]
fn each_pane() {
    let on = |name: &str, algorithm: &str, keys: &str| Bench::running(name, algorithm).press(keys);
    let listing = Opening { list_all_paths: true, ..Opening::default() };
    for (name, bench) in [
        ("dead_end", on("classic", "", "Right*13")),
        ("no_path", on("no-way-out", "", "End")),
        ("east_south_path", on("east-south", "", "End")),
        ("all_paths", Bench::with("tied-traces", "", listing).press("Up")),
        ("code_and_counters", on("classic", "bfs", "Right*20 c n").resized(130, 30)),
        ("tree", on("prune", "backtrack-all", "a p Esc End t")),
        ("race", on("circuit", "", "v Right*30")),
        ("priority_queue", on("mud", "astar", "Right*30")),
        ("diagonal", on("open-field", "astar", "a d Esc End")),
        ("overlay", on("open-room", "bfs", "End o")),
        ("cursor", on("classic", "", "Right*15 x Right b")),
        ("overview", on("east-south-large", "", "End").resized(60, 16)),
        ("picker", on("classic", "", "a Down")),
        ("help", on("classic", "", "?")),
        ("predict", on("classic", "", "p Right Right Down")),
        ("score", on("classic", "", "p Up Right Right Esc")),
        ("maze_list", Bench::maze_list().press("Down")),
        ("invalid_file", Bench::maze_list().press("Up*3")),
        ("large", on("classic", "", "Right*16").resized(140, 48)),
        ("recursion_in_java", on("classic", "", "Right*13 R L L")),
        ("queens", on("queens:4", "", "Right*5 t").resized(120, 35)),
        ("sudoku", on("sudoku:easy", "", "Right*7")),
        ("race_result", on("circuit", "", "v End")),
        ("ascii", Bench::with("classic", "", themed(ThemeName::Ascii)).press("Right*19")),
    ] {
        assert_snapshot!(name, bench.screen());
    }
}

#[test]
fn no_color_chooses_a_theme_that_sets_none() {
    let theme = Theme::new(
        None,
        Abilities::from_environment(|name| (name == "NO_COLOR").then(|| "1".to_owned())),
    );
    let bench = Bench::with("mud", "astar", themed(theme.name))
        .press("Right*30 c n t x J")
        .resized(160, 45);
    assert!(
        bench
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn every_theme_keeps_to_256_colours_and_ascii_loses_no_glyph() {
    for &theme in <ThemeName as strum::VariantArray>::VARIANTS {
        for keys in ["Right*30 c n t x J", "a d Esc End", "v End", "a", "Z*9 Right*9"] {
            let bench = Bench::with("mud", "astar", themed(theme)).resized(160, 45).press(keys);
            assert!(bench.buffer().content.iter().all(|cell| !matches!(
                (cell.fg, cell.bg),
                (Color::Rgb(..), _) | (_, Color::Rgb(..))
            )));
            let screen = bench.screen().replace("? help", "");
            assert!(
                theme != ThemeName::Ascii || (screen.is_ascii() && !screen.contains('?')),
                "{screen}"
            );
        }
    }
}

#[test]
fn a_tiny_window_loses_no_state() {
    let bench = Bench::open("classic").press("Right*13 c t");
    let before = bench.screen();
    let tiny = bench.resized(0, 0).press("Right").resized(1, 1).press("Left");
    assert_eq!((tiny.buffer().area.area(), tiny.session().player.clock()), (1, 13));
    assert_eq!(tiny.resized(80, 24).screen(), before);
}

#[test]
fn predict_mode_gives_nothing_away() {
    let bench = Bench::with("open-field", "astar", Opening { predict: true, ..Opening::default() })
        .press("Up Right Down Left Backspace");
    let screen = bench.shows("Which entry comes out").screen();
    let places: Vec<_> = ["<4,5> g", "<5,4> g", "<5,6> g", "<6,5> g"]
        .iter()
        .map(|entry| screen.find(entry).unwrap())
        .collect();
    assert!(places.is_sorted() && !screen.contains('▸') && !screen.contains("PUSH"), "{screen}");
}

#[test]
fn only_a_score_with_a_miss_offers_to_go_to_one() {
    let score = |keys: &str| {
        let bench = Bench::with("classic", "", Opening { predict: true, ..Opening::default() });
        bench.press(keys).press("Esc").screen().lines().last().unwrap().to_owned()
    };
    assert!(score("Up Right").contains("miss") && !score("Right").contains("miss"));
}

#[test]
fn a_racers_title_drops_whole_counts_where_it_has_no_room() {
    let race =
        |width| Bench::running("open-room", "dfs").press("v End").resized(width, 24).screen();
    assert!(race(120).contains("peak"), "{}", race(120));
    assert!(race(50).contains("dfs ·") && !race(50).contains(" pe"), "{}", race(50));
}
