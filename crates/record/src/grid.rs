//! The grid that a search indexes by row and column, and its walls.

use std::collections::{HashMap, HashSet};

use mazestep_core::maze::Size;

use super::cells::{NEARBY, Spot, distance, is_inside};
use super::memory::{Heap, Memory};
use super::touches::Touch;
use super::trace::{Node, Trace};
use super::values::Value;

/// A grid with more symbols than this holds letters or numbers, and is not made of walls and floor.
const MOST_SYMBOLS: usize = 6;

pub struct Grid {
    pub variable: usize,
    pub size: Size,
    /// The symbols that the search read and refused, and never entered.
    pub walls: HashSet<Value>,
    /// The symbols that stand only once in a maze, such as its start and its goal.
    pub ends: HashSet<Value>,
    /// Each maze that the variable holds in turn, with the step at which its search begins.
    pub mazes: Vec<(u32, Value)>,
    /// Where the search indexed a grid of this size.
    pub(super) touches: Vec<Touch>,
}

fn symbol_counts(memory: Memory<'_>, grid: Value) -> HashMap<Value, usize> {
    let mut counts = HashMap::new();
    for at in memory.table_size(grid).into_iter().flat_map(Size::coords) {
        if let Some(symbol) = memory.square(grid, at.row, at.col) {
            *counts.entry(symbol).or_default() += 1;
        }
    }
    counts
}

/// What most squares of a grid hold.
pub(super) fn commonest(memory: Memory<'_>, grid: Value) -> Option<Value> {
    let counts = symbol_counts(memory, grid);
    let most = counts.values().max()?;
    let squares = memory.table_size(grid)?.coords();
    squares
        .filter_map(|at| memory.square(grid, at.row, at.col))
        .find(|symbol| counts[symbol] == *most)
}

impl Grid {
    /// `memory` is that of the search's first step. Without `has_reads`, any grid may be the one.
    pub(super) fn choose(
        memory: Memory<'_>,
        trace: &Trace,
        mut touches: Vec<Touch>,
        has_reads: bool,
    ) -> Option<Self> {
        let mut counts = vec![0; trace.variables.len()];
        touches.iter().for_each(|touch| counts[touch.variable] += 1);
        let size_of = |(variable, &count): (&super::trace::Variable, &usize)| match has_reads {
            _ if variable.is_resized || variable.is_scratch => None,
            true => memory.table_size(variable.first).filter(|_| count > 0),
            false => memory.grid_size(variable.first),
        };
        let sizes: Vec<Option<Size>> = trace.variables.iter().zip(&counts).map(size_of).collect();
        let grids = || (0..sizes.len()).filter(|&index| sizes[index].is_some());
        let size = sizes[grids().rev().max_by_key(|&index| counts[index])?]?;

        // Beside a maze there may be a `visited` grid, which begins blank but for the start.
        let variable =
            grids().filter(|&index| sizes[index] == Some(size)).min_by_key(|&index| {
                let variable = &trace.variables[index];
                let counts = symbol_counts(memory, variable.first);
                let is_blank =
                    counts.values().sum::<usize>() <= counts.values().max().unwrap_or(&0) + 1;
                (
                    is_blank,
                    variable.changes > 0,
                    touches.iter().position(|touch| touch.variable == index),
                )
            })?;
        touches.retain(|touch| !has_reads || sizes[touch.variable] == Some(size));
        let mazes = vec![(0, trace.variables[variable].first)];
        Some(Self { variable, size, walls: HashSet::new(), ends: HashSet::new(), mazes, touches })
    }

    /// Notes each first call that is given another maze.
    pub(super) fn find_mazes(&mut self, memory: Memory<'_>, trace: &Trace) {
        let heap = &mut Heap::default();
        let first_calls =
            trace.nodes.iter().filter(|node| node.function.is_some() && node.parent.is_none());
        for node in first_calls.skip(1) {
            let Some(step) = trace.step(node.push) else { continue };
            heap.seek(memory.values, &trace.edits, step.edits);
            let memory = Memory { heap, ..memory };
            let maze = trace.variables[self.variable].values(memory, step.depth).next();
            if let Some(maze) = maze.filter(|&maze| self.maze_at(node.push).1 != maze)
                && let Some(size) = memory.table_size(maze)
            {
                self.size = Size {
                    rows: self.size.rows.max(size.rows),
                    cols: self.size.cols.max(size.cols),
                };
                self.mazes.push((node.push, maze));
            }
        }
    }

    pub fn maze_at(&self, step: u32) -> (u32, Value) {
        self.mazes[self.mazes.partition_point(|&(first, _)| first <= step) - 1]
    }

    /// The reads of the grid itself, each with its step. Without lines, the search is taken to
    /// have read the neighbours of each cell that it went on from.
    fn reads(&self, trace: &Trace) -> Vec<(u32, Spot)> {
        if !trace.lines.moments.is_empty() {
            let own = self.touches.iter().filter(|touch| touch.variable == self.variable);
            return own.map(|touch| (touch.step, touch.spot)).collect();
        }
        let mut reads = Vec::new();
        for node in trace.nodes.iter().filter(|node| node.children > 0).take(10_000) {
            let step = if trace.step(node.push).is_some_and(|step| step.current == step.node) {
                node.push
            } else {
                node.pop
            };
            let Some((row, col)) = node.cell.filter(|&cell| is_inside(cell, self.size)) else {
                continue;
            };
            reads.extend(
                [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
                    .map(|spot| (step, spot)),
            );
        }
        reads
    }

    /// Decides which nodes entered their cells, and then which symbols are walls.
    pub(super) fn find_walls(&mut self, memory: Memory<'_>, trace: &mut Trace) {
        let worker = |step: u32| trace.step(step)?.current;
        let symbol = |step: u32, (row, col): Spot| {
            memory.square(self.maze_at(step).1, row.try_into().ok()?, col.try_into().ok()?)
        };
        let reads = self.reads(trace);
        let mut refused = HashSet::new();
        for &(step, spot) in &reads {
            let from = worker(step).and_then(|node| trace.node(node).cell);
            // What is read last may be the goal, and what is read far away is only printed.
            let may_have_ended = worker(step)
                .map(|node| trace.node(node))
                .is_none_or(|node| node.function.is_none() || node.is_true);
            let is_last = may_have_ended && reads.last().is_some_and(|&(_, last)| last == spot);
            if from.is_none_or(|from| distance(from, spot) <= NEARBY) && !is_last {
                refused.extend(symbol(step, spot));
            }
        }

        let has_reads = !trace.lines.moments.is_empty();
        let checked: HashSet<_> = reads.iter().map(|&(step, spot)| (worker(step), spot)).collect();
        // A node may be made on a wall, and then find that out.
        let has_entered = |node: &Node| {
            let has_acted =
                node.function.is_some() && node.pop > node.push + 1 && node.result.is_some();
            let was_checked =
                node.cell.is_some_and(|cell| has_reads && checked.contains(&(node.parent, cell)));
            node.children > 0 || node.is_true || has_acted || was_checked || node.parent.is_none()
        };
        let entered: Vec<bool> = trace.nodes.iter().map(has_entered).collect();
        let on_cells = trace.nodes.iter().zip(&entered).filter(|(_, entered)| **entered);
        let mut floor: HashSet<Value> =
            on_cells.filter_map(|(node, _)| symbol(node.push, node.cell?)).collect();
        let has_cells = trace.has_cells();
        if !has_cells {
            for change in trace.changes.iter().take(10_000) {
                let spots =
                    trace.slots(memory, change).into_iter().filter_map(|slot| slot.spot(memory));
                floor.extend(spots.filter_map(|spot| symbol(change.step, spot)));
            }
        }
        trace.nodes.iter_mut().zip(entered).for_each(|(node, entered)| node.has_entered = entered);

        let counts = symbol_counts(memory, self.mazes[0].1);
        // The given digits of a Sudoku are refused too, so without cells there is one wall or none.
        let kinds = counts
            .keys()
            .filter(|symbol| {
                refused.contains(symbol) && !floor.contains(symbol) && counts[symbol] > 1
            })
            .count();
        let is_maze =
            counts.len() <= MOST_SYMBOLS && !floor.is_empty() && (has_cells || kinds == 1);
        for (symbol, count) in counts {
            // Even a search that is too short to meet a `#` has it as a wall.
            let is_hash = symbol == Value::Char('#')
                || matches!(symbol, Value::Text(text) if memory.values.text(text) == "#");
            if (is_hash || (is_maze && count > 1 && refused.contains(&symbol)))
                && !floor.contains(&symbol)
            {
                self.walls.insert(symbol);
            } else if is_maze && has_cells && count == 1 {
                self.ends.insert(symbol);
            }
        }
    }
}
