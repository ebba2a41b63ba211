//! The shortcuts that make a long run quick to record must not lose anything.

use mazestep_formats::{Document, Format};
use mazestep_testing::{built_in, mazes, orders, plans, puzzle, recording, seeded};
use mazestep_view::job::Job;
use mazestep_view::{MazeView, Overlay, View};
use proptest::prelude::*;

use super::squares::Squares;
use super::tree::GrowingTree;

/// Describes each node by its depth, its labels and its state, in drawing order.
fn drawn(tree: &GrowingTree) -> Vec<String> {
    let nodes = serde_json::to_value(&tree.nodes).unwrap();
    let standings = tree.standings();
    let mut lines = Vec::new();
    let mut to_draw = vec![(0, 0)];
    while let Some((node, depth)) = to_draw.pop() {
        let (_, state, ending) = &standings[node];
        let is_current = tree.current == Some(node);
        lines.push(format!(
            "{depth} {} {} {state} {ending:?} {is_current}",
            nodes[node][2], nodes[node][3]
        ));
        let children = (1..standings.len()).rev().filter(|&child| nodes[child][0] == node);
        to_draw.extend(children.map(|child| (child, depth + 1)));
    }
    lines
}

fn assert_it_grows_into_the_steppers_tree(view: &mut dyn View, first: u64) {
    view.run_mut().seek(first);
    let mut tree = GrowingTree::of(&view.tree());
    while !view.run().is_last() && view.run().step() < 80 {
        view.step_on();
        tree.grow(view.growth(), 1);
        let name = view.name();
        let step = view.run().step();
        assert_eq!(drawn(&tree), drawn(&GrowingTree::of(&view.tree())), "{name} at step {step}");
    }
}

#[test]
fn a_tree_grows_into_the_steppers() {
    let mazes = ["classic", "circuit"].map(|name| Job::of_maze(built_in(name)));
    let puzzles =
        ["queens:4", "permutations:abc", "subset-sum:3,5,4=8"].map(puzzle).map(Job::of_puzzle);
    let programs = ["queens.py", "stairs.py"].map(|name| Job::of_recording(recording(name).into()));
    for job in mazes.into_iter().chain(puzzles).chain(programs) {
        let others = job.approaches().into_iter().filter_map(|approach| job.with(approach));
        for job in others.chain([job.clone()]) {
            assert_it_grows_into_the_steppers_tree(&mut *job.view(1000), 0);
            assert_it_grows_into_the_steppers_tree(&mut *job.view(1000), 70);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_step_changes_only_the_squares_that_it_names(
        maze in mazes(5), order in orders(), plan in plans(), overlay in 0..9usize,
    ) {
        let document = Document::new(maze.with_order(order), Format::Picture);
        let mut view = MazeView::new(&document, plan, 150);
        let overlay: Option<Overlay> = view.overlays().get(overlay).copied();
        let mut squares = Squares::of(&view);
        let mut touched = view.extent().size.coords().collect();
        loop {
            squares.update(&*view.board(None, overlay), touched);
            prop_assert_eq!(squares.difference(&*view.board(None, overlay)), [0usize; 0]);
            if view.run().is_last() {
                break;
            }
            touched = view.step_on();
        }
    }
}
