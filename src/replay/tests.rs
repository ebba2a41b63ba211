use std::task::Poll;

use proptest::prelude::*;

use super::*;
use crate::generate::{Kind, Recipe};
use crate::search::{
    Algorithm, Cause, Engine, EventKind, Held, Inspect, Item, Node, Plan, Search, Step,
};
use crate::testing::{CLASSIC, built_in, document, seeded};

fn hunt(replay: &Replay, landmark: Landmark, bound: u64) -> Option<u64> {
    let mut hunt = replay.playback.hunt(landmark, bound);
    std::iter::repeat_with(|| hunt.work(1000))
        .find_map(|poll| if let Poll::Ready(step) = poll { Some(step) } else { None })?
}

#[test]
fn a_hunt_finds_the_nearest_landmark_on_either_side() {
    let mut replay = Replay::new(document(CLASSIC).maze(), Algorithm::Backtrack);
    assert_eq!(
        [Landmark::Fork, Landmark::DeadEnd, Landmark::Found].map(|landmark| hunt(
            &replay,
            landmark,
            u64::MAX
        )),
        [Some(6), Some(13), Some(28)]
    );
    replay.seek(13);
    assert_eq!(
        [Landmark::Fork, Landmark::DeadEnd, Landmark::Move]
            .map(|landmark| hunt(&replay, landmark, 0)),
        [Some(6), None, Some(12)]
    );
    assert_eq!(hunt(&replay, Landmark::Fork, 7), None);
}

#[test]
fn a_hunt_goes_back_through_many_checkpoints() {
    let maze = Recipe::new(Kind::Scatter, 200, 200).with_density(0).make(1).unwrap();
    let mut replay = Replay::new(&maze, Algorithm::Bfs);
    assert!(replay.seek(u64::MAX) > 100_000);
    assert_eq!(hunt(&replay, Landmark::Items(vec![maze.start_cell().index()]), 0), Some(3));
}

#[test]
fn a_bound_is_reached_only_if_steps_remain() {
    let (board, plan) = (built_in("prune"), Plan::from(Algorithm::AllStack));
    let steps = Search::new(board.maze(), plan).count() as u64;
    for (bound, finished) in [(steps, true), (steps - 1, false)] {
        let mut replay = Replay::with_max_steps(board.maze(), plan, bound);
        assert_eq!((replay.seek(u64::MAX), replay.measurements().finished()), (bound, finished));
        assert_eq!(Measurements::of(board.maze(), plan, bound), replay.measurements());
    }
}

#[test]
fn the_tree_has_a_node_for_each_push_and_shows_what_was_pruned() {
    let (board, plan) = (built_in("prune"), Plan::from(Algorithm::BacktrackAll).with_pruning(true));
    let mut replay = Replay::new(board.maze(), plan);
    replay.seek(u64::MAX);
    let tree = Tree::of(&replay.playback, &|_| String::new());
    assert_eq!(
        tree.shown.len(),
        Search::new(board.maze(), plan).filter(|event| event.kind == EventKind::Push).count()
    );
    let count = |fate| tree.branches.iter().filter(|branch| branch.fate == fate).count();
    assert_eq!((count(Fate::Found), count(Fate::Pruned)), (1, 3));
}

#[test]
fn the_priority_lessons_make_their_points() {
    let run =
        |name: &str, algorithm: Algorithm| Measurements::of(built_in(name).maze(), algorithm, 0);
    assert!(run("mud", Algorithm::Bfs).cost() > run("mud", Algorithm::Dijkstra).cost());
    assert!(
        run("greedy-trap", Algorithm::Greedy).cost() > run("greedy-trap", Algorithm::AStar).cost()
    );
    assert!(
        run("open-field", Algorithm::AStar).visits() * 4
            < run("open-field", Algorithm::Dijkstra).visits()
    );
}

/// Steps on digits, with no maze behind them and no rule that they must keep.
#[derive(Clone, Default)]
struct Script {
    steps: Vec<Step<u8>>,
    taken: usize,
    stack: Vec<u8>,
}

impl Item for u8 {
    fn slot(self) -> usize {
        self.into()
    }
}

impl Engine for Script {
    type Item = u8;

    fn step(&mut self) -> Option<Step<u8>> {
        let step = *self.steps.get(self.taken)?;
        self.taken += 1;
        match step.kind {
            EventKind::Push => self.stack.push(step.item),
            EventKind::Pop => _ = self.stack.pop(),
            _ => {}
        }
        Some(step)
    }

    fn inspect(&self) -> &dyn Inspect<u8> {
        self
    }

    fn slots(&self) -> usize {
        10
    }

    fn revisits(&self) -> bool {
        true
    }
}

impl Inspect<u8> for Script {
    fn cause(&self) -> Cause {
        Cause::DeadEnd
    }

    fn node(&self) -> Node<u8> {
        let Step { kind, item } = self.steps[self.taken - 1];
        let depth = self.stack.len().saturating_sub(usize::from(kind != EventKind::Pop));
        Node {
            id: depth as u64,
            parent: depth.checked_sub(1).map(|above| above as u64),
            item,
            depth,
        }
    }

    fn lineage(&self, _: usize) -> Vec<Node<u8>> {
        Vec::new()
    }

    fn current(&self) -> Option<u8> {
        self.stack.last().copied()
    }

    fn update_route(&self, route: &mut Vec<u8>) {
        route.clone_from(&self.stack);
    }

    fn held(&self) -> usize {
        self.stack.len()
    }

    fn entries(&self, _: std::ops::Range<usize>) -> Vec<Held<u8>> {
        Vec::new()
    }

    fn bytes(&self) -> usize {
        self.stack.len()
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_steps_play_back_even_illegal_ones(script in prop::collection::vec((0..4usize, 0..10u8), 1..40), at in 1..40u64) {
        let kinds = [EventKind::Push, EventKind::Pop, EventKind::Visit, EventKind::Found];
        let steps: Vec<_> = script.into_iter().map(|(kind, item)| Step { kind: kinds[kind], item }).collect();
        let mut playback = Playback::new(Script { steps: steps.clone(), ..Script::default() }, u64::MAX);
        prop_assert_eq!(playback.seek(u64::MAX), steps.len() as u64);
        let at = playback.seek(at);
        prop_assert_eq!(playback.measurements().held(), playback.engine().stack.len() as u64);

        let sevens = || (1..).zip(&steps).filter(|(_, step)| step.item == 7).map(|(number, step)| (number, step.kind));
        prop_assert_eq!(playback.history(|item| item == 7).0, sevens().filter(|&(number, _)| number <= at).collect::<Vec<_>>());
        let numbers = || sevens().map(|(number, _)| number);
        for (bound, nearest) in [(0, numbers().filter(|&number| number < at).last()), (u64::MAX, numbers().find(|&number| number > at))] {
            prop_assert_eq!(playback.hunt(Landmark::Items(vec![7]), bound).work(1000), Poll::Ready(nearest));
        }
        let tree = Tree::of(&playback, &|digit| digit.to_string());
        prop_assert!(tree.shown.contains(&tree.focus.unwrap()));
    }
}
