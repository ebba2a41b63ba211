//! What the tests of the other crates share: example files, and seeded random mazes.

#![expect(clippy::disallowed_methods)]

use mazestep_core::maze::{Coord, Goal, Grid, Maze, Order};
use mazestep_core::puzzle::{Instance, Named};
use mazestep_core::search::{Algorithm, Marking, Plan};
use mazestep_formats::Document;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MAZES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../mazes");
/// The 6 × 6 maze of the manual.
pub const CLASSIC: &str = include_str!("../../../mazes/classic.txt");

pub fn document(text: &str) -> Document {
    text.parse().unwrap()
}

/// `.ci/run` sets `THOROUGH`. Without it, the long tests try only their first cases.
pub fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: if is_thorough() { cases } else { cases.div_ceil(8) },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 100_000,
        ..ProptestConfig::default()
    }
}

/// Mazes of up to `side` × `side` cells, with costs and each kind of goal rule.
pub fn mazes(side: usize) -> impl Strategy<Value = Maze> {
    let cell = prop_oneof![2 => Just(0u8), 6 => Just(1u8), 1 => 2u8..=9];
    let spot = || (0..side, 0..side);
    (2..=side, 2..=side, prop::collection::vec(cell, side * side), spot(), spot(), spot(), 0..4u8)
        .prop_filter_map("the 2 is on the start", |(rows, cols, costs, start, one, other, rule)| {
            let [start, one, other] =
                [start, one, other].map(|(row, col)| Coord::new(row % rows, col % cols));
            let mut grid = Grid::open(rows, cols).unwrap();
            for (index, cost) in costs.into_iter().take(rows * cols).enumerate() {
                let coord = Coord::new(index / cols, index % cols);
                grid.set(coord, if [start, one, other].contains(&coord) { 1 } else { cost });
            }
            let goal = match rule {
                0 => Goal::at(one),
                1 => Goal::any_of([one, other]),
                2 => Goal::Beside(one),
                _ => Goal::Border,
            };
            Maze::new(grid, start, goal).ok()
        })
}

pub fn orders() -> impl Strategy<Value = Order> {
    let named = ["NESW", "NESW", "NESW", "WSEN", "NSEW", "ES", "N,NE,E,SE,S,SW,W,NW"];
    prop::sample::select(named.map(|order| order.parse::<Order>().unwrap()).to_vec())
}

pub fn plans() -> impl Strategy<Value = Plan> {
    let marking = prop::sample::select(&[None, Some(Marking::Push), Some(Marking::Pop)][..]);
    (prop::sample::select(Algorithm::ALL), marking, any::<bool>())
        .prop_map(|(algorithm, marking, prune)| Plan { algorithm, marking, prune })
}

pub fn built_in(name: &str) -> Document {
    document(&std::fs::read_to_string(format!("{MAZES}/{name}.txt")).unwrap())
}

pub fn puzzle(text: &str) -> Instance {
    match mazestep_core::puzzle::parse(text) {
        Some(Ok(Named::Puzzle(instance))) => instance,
        _ => panic!("{text} is no puzzle"),
    }
}

/// The saved recording of one of the example programs.
pub fn recording_path(program: &str) -> String {
    format!("{MAZES}/programs/recordings/{program}.jsonl")
}

pub fn recording_text(program: &str) -> String {
    std::fs::read_to_string(recording_path(program)).unwrap()
}

pub fn recording(program: &str) -> mazestep_record::Recording {
    mazestep_record::Recording::read(recording_text(program).as_bytes()).unwrap()
}
