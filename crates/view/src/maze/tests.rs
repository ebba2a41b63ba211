use mazestep_core::generate::{Kind, Recipe};
use mazestep_core::search::Algorithm;
use mazestep_formats::Format;
use mazestep_testing::{CLASSIC, built_in, document, mazes, orders, plans, seeded};
use proptest::prelude::*;

use super::*;
use crate::{NodeKind, Room};

/// Everything that the drawing code can read about the current step.
fn shown(view: &MazeView) -> String {
    let faces = [Overlay::Order, Overlay::Visits].map(|overlay| {
        let board = view.board(None, Some(overlay));
        board.size().coords().map(|at| board.face(at)).collect::<Vec<_>>()
    });
    let run = (view.run().measurements(), view.run().sizes(), view.found());
    format!(
        "{:?}",
        (
            view.sentence().text,
            run,
            view.entries(0..50),
            faces,
            <dyn View>::outline(view, room(60), &[])
        )
    )
}

fn room(width: usize) -> Room {
    Room { width, height: 24, is_filled: true }
}

fn seeking(maze: &Maze, plan: Plan, limit: u64, steps: impl IntoIterator<Item = u64>) -> MazeView {
    let mut view = MazeView::new(&Document::new(maze.clone(), Format::Picture), plan, limit);
    view.run_mut().count_ahead(mazestep_core::replay::LONGEST_FORECAST);
    steps.into_iter().for_each(|step| _ = view.run_mut().seek(step));
    view
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_step_looks_the_same_however_it_was_reached(maze in mazes(6), order in orders(), plan in plans(), jumps in prop::collection::vec(0..160u64, 1..6)) {
        let maze = maze.with_order(order);
        let mut view = seeking(&maze, plan, 150, []);
        for step in jumps {
            view.run_mut().seek(step);
            prop_assert_eq!(shown(&view), shown(&seeking(&maze, plan, 150, 1..=step)));
        }
    }
}

#[test]
fn jumps_across_checkpoints_arrive_where_stepping_does() {
    let maze = Recipe::new(Kind::Prim, 201, 201).with_loops(10).make(1).unwrap();
    for plan in Algorithm::ALL.iter().map(|&algorithm| Plan::from(algorithm)) {
        let mut jumper = seeking(&maze, plan, 50_000, [u64::MAX]);
        let mut walker = seeking(&maze, plan, 50_000, []);
        let last = jumper.run().step();
        for step in [last / 5, last - 1] {
            (walker.run().step()..=step)
                .step_by(97)
                .chain([step])
                .for_each(|step| _ = walker.run_mut().seek(step));
            [last, 3, step + 1, step].into_iter().for_each(|step| _ = jumper.run_mut().seek(step));
            assert!(shown(&jumper) == shown(&walker), "{plan} at step {step}");
        }
    }
}

#[test]
fn sentences_tell_the_looks_in_order() {
    let mut view = MazeView::new(&document(CLASSIC), Algorithm::Backtrack.into(), 0);
    let mut at = |step| (view.run_mut().seek(step), view.sentence().text).1;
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
fn the_cells_shown_waiting_are_those_in_the_queue() {
    for step in 0..100 {
        let view = seeking(built_in("open-room").maze(), Algorithm::Bfs.into(), 0, [step]);
        let board = view.board(None, None);
        let waiting = board.size().coords().filter(|&at| board.face(at).state == State::Waiting);
        assert_eq!(waiting.count(), view.held(), "step {step}");
    }
}

#[test]
fn the_board_marks_the_looks_that_the_sentence_tells_but_not_the_current_cell() {
    let looks = |step| {
        let view = seeking(document(CLASSIC).maze(), Algorithm::Backtrack.into(), 0, [step]);
        let trials = view.board(None, None).trials();
        trials.iter().map(|trial| (trial.row, trial.col, trial.is_taken)).collect::<Vec<_>>()
    };
    assert_eq!(looks(13), [(2, 5, false), (3, 4, false), (2, 3, false)]);
    assert_eq!(looks(16), [(0, 2, false), (1, 3, false), (2, 2, true)]);
    assert_eq!(looks(17), []);
    assert_eq!(looks(28), []);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_outline_accounts_for_every_node_and_shares_the_boards_current_cell(
        maze in mazes(5), plan in plans(), step in 1..300u64, width in 10..90usize,
    ) {
        let view = seeking(&maze, plan, 300, [step]);
        prop_assume!(view.run().step() > 0);
        let outline = <dyn View>::outline(&view, room(width), &[]);
        let nodes: usize = outline.nodes.iter().map(|drawn| if let NodeKind::Run(count) = drawn.kind { count } else { 1 + drawn.folded() }).sum();
        let pushes = view.run().measurements().pushes() as usize;
        // A search that holds whole paths never pushes the start alone, unless it is a goal.
        let has_extra_root = plan.about().holds_paths && !maze.is_goal(maze.start_cell());
        prop_assert_eq!(nodes, pushes + usize::from(has_extra_root));
        let mut covered = std::collections::HashSet::new();
        for drawn in &outline.nodes {
            prop_assert!((0..drawn.label.chars().count()).all(|x| covered.insert((drawn.at.0 + x, drawn.at.1))), "labels overlap");
        }
        let current_nodes = outline.nodes.iter().filter(|drawn| drawn.state == State::Current && matches!(drawn.kind, NodeKind::Pushed(_)));
        let current = view.board(None, None).current().map(|at| at.to_string());
        prop_assert_eq!(current_nodes.map(|drawn| drawn.label.trim().to_owned()).collect::<Vec<_>>(), Vec::from_iter(current));
    }

    #[test]
    fn the_forecast_is_what_the_run_comes_to(maze in mazes(4), plan in plans()) {
        let view = seeking(&maze, plan, 2000, [u64::MAX]);
        prop_assume!(view.run().step() > 0);
        prop_assert_eq!(view.run().final_peak(), Some(view.run().measurements().peak() as usize));
    }
}

#[test]
fn a_visited_cell_keeps_its_g_wherever_the_run_is_moved() {
    let mut view = MazeView::new(&built_in("mud"), Algorithm::Dijkstra.into(), 0);
    for (step, expected) in
        [(92, [0, 10, 12].map(Some)), (13, [Some(0), Some(10), None]), (0, [None; 3])]
    {
        view.run_mut().seek(step);
        let board = view.board(None, Some(Overlay::G));
        assert_eq!(
            [1, 3, 9].map(|col| board.face(Coord::new(3, col)).number.map(|g| g as u8)),
            expected
        );
    }
}
