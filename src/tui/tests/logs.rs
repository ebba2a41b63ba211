//! A student's own steps beside the search.

use proptest::prelude::*;

use super::*;
use crate::check::{Assignment, Demand, Riddle, Task};
use crate::lesson::subject::Job;
use crate::testing::seeded;

fn beside(name: &str, algorithm: &str, log: &str) -> Bench {
    let plain = Bench::with(name, algorithm, Opening::default());
    let task = match plain.session().setting.job() {
        Job::Maze(document, plan) => Task::Solve(Box::new(Assignment {
            document,
            plan,
            demand: Demand::Own,
            fixed_order: true,
            max_steps: 1000,
            is_borderline: false,
        })),
        Job::Puzzle(instance, method) => {
            Task::Puzzle(Box::new(Riddle { instance, method, wants_own: false, max_steps: 1000 }))
        }
    };
    let verdict = task.mark(log.as_bytes());
    let script = task.retell(log.as_bytes(), &verdict).map(Into::into);
    Bench::with(name, algorithm, Opening { verdict: Some(verdict), script, ..Opening::default() })
}

#[test]
fn it_opens_at_the_first_difference_and_explains_each_impossible_step() {
    let log = "push 1,0\npush 1,1\npush 0,1\npush -1,1\npop\npop\npush 1,0\npop\npop\npop\npop\n";
    let opened = beside("classic", "", log);
    insta::assert_snapshot!(opened.screen());
    let twice =
        opened.press("Right*2").shows("is off the grid").press("Right*4").shows("has been entered");
    let ended = twice.press("Right*5").shows("The stack is empty").shows("Your log ends");
    ended.press("Tab").hides("your log");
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
