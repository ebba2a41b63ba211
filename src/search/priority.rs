//! The third container. What it sorts by turns the loop of `graph_search` into one of three searches.
//! g is the cost from the start, and h the estimate of the cost to the nearest goal.

mod best_costs;
mod heuristic;
mod queue;
mod ranking;

pub(super) use queue::PriorityQueue;

use super::about::{About, ContainerKind};
use super::graph_search::{self, code};
use crate::maze::Cost;
use queue::Rank;

#[derive(Clone)]
pub(super) struct Dijkstra;

impl Rank for Dijkstra {
    const REVISES: bool = true;

    #[inline(always)]
    fn rank(g: Cost, _h: impl FnOnce() -> Cost) -> (Cost, Cost) {
        (g, Cost::ZERO)
    }
}

#[derive(Clone)]
pub(super) struct AStar;

impl Rank for AStar {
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
    code: |_| code("  cell = {pop} the lowest g", "    {push} it if its g is lower"),
    ..graph_search::DFS
};

pub(super) const ASTAR: About = About {
    name: "astar",
    summary: "lowest g + estimate h first: cheapest, sooner",
    code: |_| code("  cell = {pop} the lowest g + h", "    {push} it if its g is lower"),
    ..DIJKSTRA
};

pub(super) const GREEDY: About = About {
    name: "greedy",
    summary: "lowest estimate (h) first: quick, can be fooled",
    code: |_| code("  cell = {pop} the lowest h", "    {push} it if never {pushed}"),
    ..DIJKSTRA
};
