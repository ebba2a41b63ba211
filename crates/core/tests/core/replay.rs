use std::task::Poll;

use mazestep_core::generate::{Kind, Recipe};
use mazestep_core::replay::*;
use mazestep_core::search::{
    Algorithm, ContainerKind, Engine, EventKind, Inspect, Item, Plan, Search,
};
use mazestep_testing::{CLASSIC, built_in, document, seeded};
use proptest::prelude::*;

fn find_step(replay: &Replay, landmark: Landmark, bound: u64) -> Option<u64> {
    let mut find_step = replay.playback.find_step(landmark, bound);
    std::iter::repeat_with(|| find_step.work(1000))
        .find_map(|poll| if let Poll::Ready(step) = poll { Some(step) } else { None })?
}

#[test]
fn a_hunt_finds_the_nearest_landmark_on_either_side() {
    let mut replay = Replay::new(document(CLASSIC).maze(), Algorithm::Backtrack);
    assert_eq!(
        [Landmark::Fork, Landmark::DeadEnd, Landmark::Found].map(|landmark| find_step(
            &replay,
            landmark,
            u64::MAX
        )),
        [Some(6), Some(13), Some(28)]
    );
    replay.seek(13);
    assert_eq!(
        [Landmark::Fork, Landmark::DeadEnd, Landmark::Move]
            .map(|landmark| find_step(&replay, landmark, 0)),
        [Some(6), None, Some(12)]
    );
    assert_eq!(find_step(&replay, Landmark::Fork, 7), None);
}

#[test]
fn a_hunt_goes_back_through_many_checkpoints() {
    let maze = Recipe::new(Kind::Scatter, 200, 200).with_density(0).make(1).unwrap();
    let mut replay = Replay::new(&maze, Algorithm::Bfs);
    assert!(replay.seek(u64::MAX) > 100_000);
    assert_eq!(find_step(&replay, Landmark::Items(vec![maze.start_cell().index()]), 0), Some(3));
}

#[test]
fn a_bound_is_reached_only_if_steps_remain() {
    let board = built_in("prune");
    let plan = Plan::from(Algorithm::AllStack);
    let steps = Search::new(board.maze(), plan).count() as u64;
    for (bound, finished) in [(steps, true), (steps - 1, false)] {
        let mut replay = Replay::with_max_steps(board.maze(), plan, bound);
        assert_eq!((replay.seek(u64::MAX), replay.measurements().finished()), (bound, finished));
        assert_eq!(Measurements::of(board.maze(), plan, bound), replay.measurements());
    }
}

#[test]
fn the_tree_has_a_node_for_each_push_and_shows_what_was_pruned() {
    let board = built_in("prune");
    let plan = Plan::from(Algorithm::BacktrackAll).with_pruning(true);
    let mut replay = Replay::new(board.maze(), plan);
    replay.seek(u64::MAX);
    let tree = Tree::of(&replay.playback, &mut |_| Default::default());
    assert_eq!(
        tree.shown.len(),
        Search::new(board.maze(), plan).filter(|event| event.kind == EventKind::Push).count()
    );
    let count = |fate| tree.branches.iter().filter(|branch| branch.fate == fate).count();
    assert_eq!((count(Fate::Found), count(Fate::Pruned)), (1, 3));
}

/// Makes a log of steps on ten items. There is no maze, and the steps may break the rules.
fn log_of(steps: &[(EventKind, usize)]) -> LogEngine {
    let rules = LogRules {
        container: ContainerKind::Stack,
        holds_route: true,
        revisits: true,
        holds_each_once: true,
    };
    let mut log = PlayableLog::new(rules, None);
    for digit in 0..10 {
        log.add_token(Token {
            name: digit.to_string(),
            label: digit.to_string(),
            place: (0, digit),
            piece: None,
            fault: None,
        });
    }
    for &(kind, token) in steps {
        log.add(kind, Some(token), None);
    }
    LogEngine::new(log.into())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_steps_play_back_even_illegal_ones(lines in prop::collection::vec((prop::sample::select(&EventKind::ALL[..]), 0..10usize), 1..40), at in 1..40u64) {
        let mut engine = log_of(&lines);
        let mut playback = Playback::new(engine.clone(), u64::MAX);
        let steps: Vec<_> = std::iter::from_fn(|| engine.step()).collect();
        prop_assert_eq!(playback.seek(u64::MAX), lines.len() as u64);
let at = playback.seek(at);
let seven = TokenId::of(7);
        prop_assert_eq!(playback.engine().entries(0..99).len(), playback.engine().held());

        let sevens = || (1..).zip(&steps).filter(|(_, step)| step.item == seven).map(|(number, step)| (number, step.kind));
        prop_assert_eq!(playback.history(|item| item == seven).0, sevens().filter(|&(number, _)| number <= at).collect::<Vec<_>>());
        let numbers = || sevens().map(|(number, _)| number);
        for (bound, nearest) in [(0, numbers().filter(|&number| number < at).last()), (u64::MAX, numbers().find(|&number| number > at))] {
            prop_assert_eq!(playback.find_step(Landmark::Items(vec![seven.index()]), bound).work(1000), Poll::Ready(nearest));
        }
        let tree = Tree::of(&playback, &mut |_| Default::default());
        prop_assert!(tree.shown.contains(&tree.focus.unwrap()));
    }
}
