//! These tests use `mazestep-testing`, whose mazes and puzzles a unit test would see as other types.

mod generate;
mod puzzles;
mod replay;
mod searches;
