//! A student's own steps beside the search.

use mazestep_testing::seeded;
use proptest::prelude::*;

use super::*;

/// Opens a log beside the search, as `--log` does.
fn beside(name: &str, algorithm: &str, log: &str) -> Bench {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("log.txt"), log).unwrap();
    let search = if algorithm.is_empty() { String::new() } else { format!("-a {algorithm}") };
    let page = format!("## Log\n```mazestep\n{name} {search} --log log.txt\n```\n");
    let Cue { source, job, setup, opening, .. } =
        super::lessons::checked(&folder, &page).unwrap().pages.remove(0).cue;
    Bench::launch(Launch::of(source, job, setup, opening))
}

#[test]
fn it_opens_at_the_first_difference_and_explains_each_impossible_step() {
    let log = "push 1,0\npush 1,1\npush 0,1\npush -1,1\npop\npop\npush 1,0\npop\npop\npop\npop\n";
    let opened = beside("classic", "", log);
    insta::assert_snapshot!(opened.screen());
    assert!(reopening::exit_message(&opened.0).unwrap().contains("--step 5 --log "));
    let twice =
        opened.press("Right*2").shows("is off the grid").press("Right*4").shows("has been entered");
    let ended = twice.press("Right*5").shows("The stack is empty").shows("Your log ends");
    ended.press("Tab").hides("your log");
}

#[test]
fn the_search_takes_the_order_of_the_log_on_a_web_page_as_in_the_stepper() {
    let folder = tempfile::tempdir().unwrap();
    let log = "push 1,0\npush 1,1\npush 1,2\npush 2,2\npush 3,2\npush 3,3\n";
    std::fs::write(folder.path().join("log.txt"), log).unwrap();
    let pages = "## A\n```mazestep\nclassic --log log.txt\n```\n## B\n```mazestep\nclassic --log log.txt --until 4\n```\n";
    let lesson = super::lessons::checked(&folder, pages).unwrap();
    let steps = lesson.pages.iter().map(|page| (page.cue.opening.step, page.cue.until));
    assert_eq!(Vec::from_iter(steps), [(11, 11), (0, 4)]);

    let mut views = lesson.pages[0].cue.views();
    mazestep_view::seek_all(&mut views, 11);
    assert!(views[0].sentence().text.contains("Here it first differs"));
    assert_eq!(views[1].sentence().event.unwrap().1, "PUSH <4,2>");
    Bench::teaching(lesson).shows("PUSH <3,3>").shows("PUSH <4,2>");
}

#[test]
fn a_missing_unchoose_is_named() {
    beside("queens:4", "", "choose 0,0\nchoose 1,2\nchoose 1,3\nunchoose 1,3")
        .shows("CHOOSE 1,3")
        .shows("An unchoose is missing");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_log_plays_to_its_end(
        (name, algorithm) in prop::sample::select(&[("classic", ""), ("classic", "bfs"), ("mud", "astar"), ("circuit", ""), ("queens:4", ""), ("word-search:SEE:ASE/BCE", "")][..]),
        steps in prop::collection::vec((prop::sample::select(&["push", "push", "pop", "visit", "found"][..]), -2..8, -2..8, any::<bool>()), 1..25),
        keys in prop::sample::select(&["", "t", "c n", "x Enter", "J", "4", "2"][..]),
    ) {
        let line = |&(verb, row, col, is_bare): &(&str, i32, i32, bool)| if is_bare && verb == "pop" { "pop\n".to_owned() } else { format!("{verb} {row},{col}\n") };
        let log = format!("push 1,0\n{}", steps.iter().map(line).collect::<String>());
        let mut bench = beside(name, algorithm, &log).resized(140, 40).press("Home").press(keys);
        let total = bench.session().view().run().total().unwrap();
        for _ in 0..=total {
            prop_assert!(bench.screen().contains("your log"));
            bench = bench.press("PageDown");
        }
        prop_assert!(total > steps.len() as u64 && bench.session().view().run().is_last());
    }
}
