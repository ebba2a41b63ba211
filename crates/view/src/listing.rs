//! The searches and the puzzles as a textbook would print them, in Python and in Java.
//!
//! Each listing is an ordinary source file under `listing/`, and runs without changes. Both the
//! program that `mazestep code` prints and the function in the code pane are cut from that file, by
//! these rules:
//!
//! - The lines from a comment `if NAME` to a comment `end` are kept only if NAME is true.
//! - The lines from `data` to `end` are replaced by the user's maze or puzzle.
//! - A puzzle has one function for the first solution, and one for all solutions. The function that
//!   is kept is named `solve`.
//! - A line that calls `report` prints an event. It also shows which line of code causes the event.

mod cut;
mod maze;
mod puzzle;

pub use cut::{Function, Language};
pub use maze::{maze_data, of_search};
pub use puzzle::{of_puzzle, puzzle_data};
