//! x
mod course;
pub mod format;
pub mod generate;
pub mod maze;
pub mod replay;
mod report;
pub mod search;
#[cfg(test)]
mod testing;
mod words;
pub use course::*;
mod lesson;
mod save;
