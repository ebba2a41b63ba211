use std::task::Poll;

use proptest::prelude::*;

use super::*;
use crate::generate::{Kind, Recipe};
use crate::search::{Algorithm, EventKind};
use crate::testing::{CLASSIC, built_in, document, mazes, orders, plans, seeded};

/// Everything that a view can learn of the present step.
fn shown(replay: &Replay) -> String {
    let grid = replay.maze().grid();
    let cells = grid.coords().filter_map(|coord| grid.cell(coord));
    let cells: Vec<_> = cells
        .map(|cell| {
            (
                replay.standing(cell),
                replay.visit_order(cell),
                replay.times_visited(cell),
                replay.route().position(cell),
            )
        })
        .collect();
    let search =
        (replay.event(), replay.search().entries(0..50), replay.path(), replay.best_paths());
    format!(
        "{:?}",
        (replay.sentence(), replay.measurements(), replay.sizes(), search, cells, Tree::of(replay))
    )
}

fn stepped_to(maze: &Maze, plan: Plan, step: u64, limit: u64) -> Replay {
    let mut replay = Replay::with_max_steps(maze, plan, limit);
    (1..=step).for_each(|step| _ = replay.seek(step));
    replay
}

fn hunt(replay: &Replay, landmark: Landmark, bound: u64) -> Option<u64> {
    let mut hunt = Hunt::new(replay, landmark, bound);
    std::iter::repeat_with(|| hunt.work(replay, 1000))
        .find_map(|poll| if let Poll::Ready(step) = poll { Some(step) } else { None })?
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_step_looks_the_same_however_it_was_reached(maze in mazes(6), order in orders(), plan in plans(), jumps in prop::collection::vec(0..160u64, 1..6)) {
        let maze = maze.with_order(order);
        let mut replay = Replay::with_max_steps(&maze, plan, 150);
        for step in jumps {
            replay.seek(step);
            prop_assert_eq!(shown(&replay), shown(&stepped_to(&maze, plan, step, 150)));
        }
    }
}

#[test]
fn jumps_across_checkpoints_arrive_where_stepping_does() {
    let maze = Recipe::new(Kind::Prim, 201, 201).with_loops(10).make(1).unwrap();
    for &algorithm in Algorithm::ALL {
        let mut jumper = Replay::with_max_steps(&maze, algorithm, 50_000);
        let last = jumper.seek(u64::MAX);
        let mut walker = Replay::with_max_steps(&maze, algorithm, 50_000);
        for step in [last / 5, last / 2, last - 1] {
            (walker.step()..=step).step_by(97).chain([step]).for_each(|step| _ = walker.seek(step));
            [last, 3, step + 1, step].into_iter().for_each(|step| _ = jumper.seek(step));
            assert!(shown(&jumper) == shown(&walker), "{algorithm} at step {step}");
        }
    }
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
    assert_eq!(hunt(&replay, Landmark::Cells(vec![maze.start_cell()]), 0), Some(3));
}

#[test]
fn sentences_tell_the_looks_in_order() {
    let mut replay =
        Replay::new(document(CLASSIC).maze(), Algorithm::Backtrack).calling_walls("rock");
    let mut at = |step| (replay.seek(step), replay.sentence()).1;
    assert_eq!(at(13), "Dead end: north is visited; east, south and west are rock. Back to <1,4>.");
    assert_eq!(
        at(16),
        "From <1,2>: north is rock; east is visited; south is open, so it goes on the stack."
    );
    assert_eq!(
        at(28),
        "The way out: north is rock; east is outside. Found a path of 8 moves: the stack holds it."
    );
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
    let tree = Tree::of(&replay);
    assert_eq!(
        tree.shown.len(),
        Search::new(board.maze(), plan).filter(|event| event.kind == EventKind::Push).count()
    );
    let count = |fate| tree.branches.iter().filter(|branch| branch.fate == fate).count();
    assert_eq!((count(Fate::Found), count(Fate::Pruned)), (1, 3));
}

#[test]
fn the_cells_shown_waiting_are_those_in_the_queue() {
    let room = built_in("open-room");
    let (mut replay, grid) = (Replay::new(room.maze(), Algorithm::Bfs), room.maze().grid());
    for step in 0..100 {
        replay.seek(step);
        let waiting = grid
            .coords()
            .filter(|&coord| replay.standing(grid.cell(coord).unwrap()) == Standing::Waiting);
        assert_eq!(waiting.count(), replay.search().held(), "step {step}");
    }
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
