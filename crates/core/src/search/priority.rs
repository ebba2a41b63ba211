//! The three searches that use a priority queue. They share the loop in `graph_search`, and differ
//! in what the queue sorts by.
//! g is the cost from the start, and h is the estimated cost to the nearest goal.

mod best_costs;
mod heuristic;
mod queue;
mod ranking;

pub(super) use queue::PriorityQueue;
use queue::Rank;

use super::about::{About, ContainerKind, Ranking};
use super::graph_search::{self, Paged, Whole, code};
use crate::maze::Cost;

#[derive(Clone)]
pub(super) struct Dijkstra;

impl Rank for Dijkstra {
    type Bytes = Whole;

    const REVISES: bool = true;

    #[inline(always)]
    fn rank(g: Cost, _h: impl FnOnce() -> Cost) -> (Cost, Cost) {
        (g, Cost::ZERO)
    }
}

#[derive(Clone)]
pub(super) struct AStar;

impl Rank for AStar {
    type Bytes = Paged;

    const REVISES: bool = true;

    #[inline(always)]
    fn rank(g: Cost, h: impl FnOnce() -> Cost) -> (Cost, Cost) {
        let h = h();
        (g + h, h)
    }
}

#[derive(Clone)]
pub(super) struct Greedy;

impl Rank for Greedy {
    type Bytes = Paged;

    const REVISES: bool = false;

    #[inline(always)]
    fn rank(_g: Cost, h: impl FnOnce() -> Cost) -> (Cost, Cost) {
        (h(), Cost::ZERO)
    }
}

pub(super) const DIJKSTRA: About = About {
    name: "dijkstra",
    summary: "lowest cost so far (g) first: cheapest path",
    container: ContainerKind::PriorityQueue,
    marking: None,
    ranking: Some(Ranking {
        letter: 'g',
        rule: "Take the entry with the lowest g. If two are equal, take the one that was added first.",
    }),
    code: |_| code("  cell = {pop} the lowest g", "    {push} it if its g is lower"),
    ..graph_search::DFS
};

pub(super) const ASTAR: About = About {
    name: "astar",
    summary: "lowest g + estimate h first: cheapest, sooner",
    ranking: Some(Ranking {
        letter: 'f',
        rule: "Take the entry with the lowest f = g + h. If two are equal, take the one with the lower h, and then the one that was added first.",
    }),
    code: |_| code("  cell = {pop} the lowest g + h", "    {push} it if its g is lower"),
    ..DIJKSTRA
};

pub(super) const GREEDY: About = About {
    name: "greedy",
    summary: "lowest estimate (h) first: quick, can be fooled",
    ranking: Some(Ranking {
        letter: 'h',
        rule: "Take the entry with the lowest h. If two are equal, take the one that was added first.",
    }),
    code: |_| code("  cell = {pop} the lowest h", "    {push} it if never {pushed}"),
    ..DIJKSTRA
};
