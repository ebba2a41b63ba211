use mazestep_core::maze::{Cell, Coord, Goal, Grid, Maze, Order};
use mazestep_core::search::*;
use mazestep_testing::{CLASSIC, document, mazes, orders, plans, seeded};
use num_bigint::BigUint;
use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;

fn events(text: &str, plan: impl Into<Plan>) -> String {
    let document = document(text);
    let words = Search::new(document.maze(), plan)
        .map(|event| format!("{} {}", event.kind, document.maze().coord(event.cell)));
    words.collect::<Vec<_>>().join("; ")
}

/// The moves from a cell with their costs in billionths, worked out without the crate's own rules.
fn moves(maze: &Maze, from: Coord) -> Vec<(Coord, u64)> {
    let at = |down: isize, right: isize| {
        let coord =
            Coord::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        Some((coord, u64::from(maze.grid().cost(coord)?)))
    };
    let step = |direction: &mazestep_core::maze::Direction| match direction.delta() {
        (down, right) if down == 0 || right == 0 => {
            at(down, right).map(|(to, cost)| (to, cost * 1_000_000_000))
        }
        (down, right) => at(down, 0)
            .and(at(0, right))
            .and(at(down, right))
            .map(|(to, cost)| (to, cost * 1_414_213_562)),
    };
    maze.order().directions().iter().filter_map(step).collect()
}

fn fewest_moves(maze: &Maze) -> Option<usize> {
    bfs(
        &maze.start(),
        |&at| moves(maze, at).into_iter().map(|(to, _)| to),
        |&at| maze.is_goal_at(at),
    )
    .map(|path| path.len() - 1)
}

/// The paths that a real run finds, in order.
fn found(maze: &Maze, plan: impl Into<Plan>) -> Vec<Vec<Cell>> {
    let mut search = Search::new(maze, plan);
    let mut paths = Vec::new();
    while let Some(event) = search.next() {
        paths.extend((event.kind == EventKind::Found).then(|| search.path()));
    }
    paths
}

fn ordered(side: usize) -> impl Strategy<Value = Maze> {
    (mazes(side), orders()).prop_map(|(maze, order)| maze.with_order(order))
}

#[test]
fn the_classic_maze_takes_28_steps() {
    let steps = events(CLASSIC, Algorithm::Backtrack);
    assert_eq!(steps.split("; ").count(), 28);
    assert!(steps.contains("visit 2,4; pop 2,4; pop 1,4; pop 1,3; push 2,2"));
    assert!(steps.ends_with("push 4,5; visit 4,5; found 4,5"));
}

#[test]
fn a_rock_maze_may_be_left_after_a_pop_but_never_from_its_entry() {
    assert!(
        events("3 3\n5 5 5\n5 0 5\n0 0 5\n2 0", Algorithm::Backtrack)
            .ends_with("pop 1,1; found 2,1")
    );
    assert_eq!(events("2 2\n0 5\n5 5\n0 0", Algorithm::Backtrack), "push 0,0; visit 0,0; pop 0,0");
}

#[test]
fn a_start_that_is_a_goal_ends_every_search_at_once() {
    let maze =
        Maze::new(Grid::open(2, 2).unwrap(), Coord::new(0, 0), Goal::at(Coord::new(0, 0))).unwrap();
    for &algorithm in Algorithm::ALL {
        let kinds: Vec<&str> =
            Search::new(&maze, algorithm).map(|event| event.kind.name()).collect();
        let is_backtracker = algorithm.about().holds_route;
        let expected: &[&str] = if is_backtracker {
            &["push", "visit", "found"]
        } else {
            &["push", "pop", "visit", "found"]
        };
        assert_eq!(kinds, expected, "{algorithm}");
    }
}

#[test]
fn marking_decides_whether_a_cell_is_pushed_twice() {
    let pushes = |plan: Plan| events("S.#G\n..##", plan).matches("push").count();
    let [dfs, bfs] = [Algorithm::Dfs, Algorithm::Bfs].map(Plan::from);
    assert_eq!([pushes(dfs), pushes(dfs.with_marking(Marking::Push))], [5, 4]);
    assert_eq!([pushes(bfs), pushes(bfs.with_marking(Marking::Pop))], [4, 5]);
}

#[test]
fn an_open_40_by_40_board_is_counted_exactly() {
    let maze =
        Maze::new(Grid::open(40, 40).unwrap(), Coord::new(0, 0), Goal::Beside(Coord::new(39, 39)))
            .unwrap();
    let paths = ShortestPaths::new(&maze);
    assert_eq!(paths.count().to_string(), "27217014869199032015600");
    assert_eq!(
        paths.get(&(paths.count() - 1u8)).map(|path| maze.coord(path[39])),
        Some(Coord::new(39, 0))
    );
    assert_eq!(paths.get(&paths.count()), None);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_search_finds_a_legal_path_exactly_where_there_is_one(maze in ordered(8), plan in plans()) {
        // A backtracker can only leave a rock maze in a direction that its order allows.
        prop_assume!(!plan.about().finds_all && (*maze.goal() != Goal::Border || maze.order() == Order::CLOCKWISE));
        let paths = found(&maze, plan);
        prop_assert_eq!(paths.len(), usize::from(fewest_moves(&maze).is_some()));
        for path in paths {
            let coords: Vec<Coord> = path.iter().map(|&cell| maze.coord(cell)).collect();
            prop_assert!(coords[0] == maze.start() && maze.is_goal(path[path.len() - 1]));
            prop_assert!(coords.windows(2).all(|pair| moves(&maze, pair[0]).iter().any(|(to, _)| *to == pair[1])));
        }
    }

    #[test]
    fn bfs_takes_the_fewest_moves(maze in ordered(10)) {
        prop_assert_eq!(found(&maze, Algorithm::Bfs).first().map(|path| path.len() - 1), fewest_moves(&maze));
        prop_assert_eq!(ShortestPaths::new(&maze).moves(), fewest_moves(&maze));
    }

    #[test]
    fn dijkstra_and_astar_cost_what_the_oracle_does(maze in ordered(12)) {
        let cheapest = dijkstra(&maze.start(), |&at| moves(&maze, at), |&at| maze.is_goal_at(at)).map(|(_, cost)| cost as f64 / 1e9);
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let cost = found(&maze, algorithm).first().map(|path| maze.cost_of(path).to_f64());
            prop_assert_eq!(cost.is_some(), cheapest.is_some());
            prop_assert!((cost.unwrap_or(0.0) - cheapest.unwrap_or(0.0)).abs() < 1e-6, "{algorithm}: {cost:?}, not {cheapest:?}");
        }
    }

    #[test]
    fn counted_paths_are_those_of_the_real_search_in_its_order(maze in ordered(4), prune: bool) {
        prop_assume!(!maze.order().has_diagonals() || maze.grid().open_cells() < 10);
        for algorithm in [Algorithm::AllStack, Algorithm::AllQueue, Algorithm::BacktrackAll] {
            let mut real = found(&maze, Plan::from(algorithm).with_pruning(prune));
            let shortest = real.iter().map(Vec::len).min();
            real.retain(|path| Some(path.len()) == shortest);
            let counted = ShortestPaths::as_found_by(&maze, algorithm);
            prop_assert_eq!(&counted.list().collect::<Vec<_>>(), &real, "{}", algorithm);
            prop_assert_eq!(counted.count(), BigUint::from(real.len()));
            for (index, path) in real.into_iter().enumerate() {
                prop_assert!(counted.contains(&path));
                prop_assert_eq!(counted.get(&index.into()), Some(path));
            }
        }
    }

    #[test]
    fn the_container_shown_is_the_container_used(maze in ordered(5), plan in plans()) {
let mut search = Search::new(&maze, plan);
let mut held = 0;
        for _ in 0..600 {
            let next_out = search.state().entries(0..1).first().copied();
            let Some(event) = search.next() else { break };
            held = held + usize::from(event.kind == EventKind::Push) - usize::from(event.kind == EventKind::Pop);
            prop_assert_eq!(search.state().held(), held);
            if event.kind == EventKind::Pop {
                prop_assert_eq!(next_out.map(|entry| (entry.item, entry.stale)), Some((event.cell, search.state().cause() == Cause::Stale)));
            }
        }
    }

    #[test]
    fn running_gives_the_same_events_as_stepping(maze in ordered(6), plan in plans()) {
        prop_assume!(!plan.about().finds_all);
let mut events = Vec::new();
let mut run = Search::new(&maze, plan);
let mut stepped = Search::new(&maze, plan);
        run.run(|event| events.push(event));
        prop_assert_eq!(events, stepped.by_ref().collect::<Vec<_>>());
        prop_assert_eq!((run.path(), run.next()), (stepped.path(), None));
    }
}
