//! Finds the cell that each call or entry is on.
//!
//! Two of its numbers are its row and column if the search indexes the grid with them, and if they
//! lead from a cell to one nearby. Both must hold for most nodes, since a bug can break either.

use std::collections::HashSet;

use mazestep_core::maze::Size;

use super::cells::{NEARBY, Spot, distance, is_inside};
use super::memory::{Heap, Memory};
use super::naming::Naming;
use super::touches::Touch;
use super::trace::{Node, StepKind, Trace};

const SAMPLED_NODES: usize = 400;
/// The row and the column are among a node's first numbers.
const MOST_NUMBERS: usize = 8;

/// Which two of a node's numbers are its row and its column.
#[derive(Clone, Copy)]
struct Pairing {
    first: usize,
    is_swapped: bool,
}

impl Pairing {
    fn spot(self, numbers: &[i32]) -> Option<Spot> {
        let &[one, other] = numbers.get(self.first..self.first + 2)? else { return None };
        Some(if self.is_swapped { (other, one) } else { (one, other) })
    }
}

/// The nodes that the search may be working on: the newest, and the entry that came out last.
type Workers = [Option<u32>; 2];

/// The workers after each of the first steps, from step 0 on.
fn workers(trace: &Trace) -> Vec<Workers> {
    let mut all = vec![[None; 2]];
    let [mut newest, mut popped] = [None; 2];
    for step in trace.steps.iter().take_while(|step| step.pushes as usize <= SAMPLED_NODES) {
        match (step.kind, step.node.map(|node| trace.node(node))) {
            (StepKind::Push, _) => newest = step.node,
            (StepKind::Pop, Some(call @ Node { function: Some(_), .. })) => newest = call.parent,
            (StepKind::Pop, Some(entry)) => (newest, popped) = (entry.below, step.node),
            _ => {}
        }
        all.push([newest, popped]);
    }
    all
}

struct Sample {
    /// For each node, its numbers and the nodes that it may have come from.
    nodes: Vec<(Vec<i32>, Workers)>,
    touched: HashSet<(u32, Spot)>,
    size: Size,
    has_reads: bool,
}

impl Sample {
    fn is_touched(&self, node: u32, sources: Workers, spot: Spot) -> bool {
        // The start is not checked, so there it is enough that a neighbour is.
        if sources == [None; 2] {
            return self
                .touched
                .iter()
                .any(|&(by, other)| by == node && distance(spot, other) <= 1);
        }
        sources.into_iter().flatten().chain([node]).any(|by| self.touched.contains(&(by, spot)))
    }

    /// How many nodes the pairing puts on a cell that was touched, unless it is not believable.
    fn agreement(&self, pairing: Pairing) -> Option<usize> {
        let spots: Vec<Spot> =
            self.nodes.iter().map(|(numbers, _)| pairing.spot(numbers)).collect::<Option<_>>()?;
        let mut inside = 0;
        let mut touched = 0;
        let mut moves = 0;
        let mut near = 0;
        for ((node, &(_, sources)), &spot) in (0..).zip(&self.nodes).zip(&spots) {
            let is_near =
                |source: u32| (1..=NEARBY).contains(&distance(spot, spots[source as usize]));
            moves += usize::from(sources != [None; 2]);
            near += usize::from(sources.into_iter().flatten().any(is_near));
            if is_inside(spot, self.size) {
                inside += 1;
                touched += usize::from(self.is_touched(node, sources, spot));
            }
        }
        // In `solve(row, placed)`, two counters go up together.
        let are_counters = spots.len() > 2 && spots.iter().all(|(row, col)| row == col);
        let walks = 2 * near > moves || (moves == 0 && self.has_reads);
        let is_indexed = 2 * touched > inside || (!self.has_reads && 2 * inside > spots.len());
        (walks && is_indexed && !are_counters).then_some(touched)
    }
}

fn numbers(naming: Naming<'_>, trace: &Trace, heap: &mut Heap, node: &Node) -> Vec<i32> {
    let values = &naming.program.values;
    heap.seek(values, &trace.edits, trace.step(node.push).map_or(0, |step| step.edits));
    let memory = Memory { values, heap };
    let mut numbers = Vec::new();
    if node.function.is_none() {
        memory.numbers(node.value, 0, &mut numbers);
        return numbers;
    }
    // A number that never varies counts too, since a row or a column may happen not to change.
    let own = naming.own_values(node.function, node.value);
    for &value in memory.items(node.value) {
        if value.is_scalar() || own.contains(&value) || trace.nodes.len() == 1 {
            memory.numbers(value, 0, &mut numbers);
        }
    }
    numbers
}

/// The cell of each node, or nothing if the search does not walk through the grid.
pub(super) fn cells(
    naming: Naming<'_>,
    trace: &Trace,
    touches: &[Touch],
    size: Size,
) -> Vec<Option<Spot>> {
    let workers = workers(trace);
    let heap = &mut Heap::default();
    let has_reads = !naming.program.sites.is_empty();
    let mut sample = Sample { nodes: Vec::new(), touched: HashSet::new(), size, has_reads };
    for node in trace.nodes.iter().take(SAMPLED_NODES) {
        sample.nodes.push((numbers(naming, trace, heap, node), workers[node.push as usize - 1]));
    }
    for touch in touches {
        let workers = workers.get(touch.step as usize).into_iter().flatten().flatten();
        sample.touched.extend(workers.map(|&worker| (worker, touch.spot)));
    }
    let pairings = (0..MOST_NUMBERS)
        .flat_map(|first| [false, true].map(|is_swapped| Pairing { first, is_swapped }));
    let believable = pairings.filter_map(|pairing| Some((pairing, sample.agreement(pairing)?)));
    match believable.min_by_key(|&(_, agreement)| std::cmp::Reverse(agreement)) {
        Some((pairing, _)) => trace
            .nodes
            .iter()
            .map(|node| pairing.spot(&numbers(naming, trace, heap, node)))
            .collect(),
        None => Vec::new(),
    }
}
