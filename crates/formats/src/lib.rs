//! Reading and writing maze files, and the three [`course`] assignments.
//!
//! Fixed rules say what a file's symbols mean, and a file that they do not cover is refused with
//! the options to give. Start with `read.rs`. `text` turns a file's bytes into lines, and `codecs`
//! chooses its format. Unless that is one of the three course formats, `grid` finds the rows and
//! symbols, and `reading` gives each symbol a role and finds the start and the goal.

pub mod course;

mod codecs;
mod document;
mod error;
mod grid;
mod name;
mod options;
mod read;
mod reader;
mod reading;
mod style;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use codecs::sudoku::read_sudokus;
pub use document::Document;
pub use error::{Blame, ReadError};
pub use grid::sheet::Role;
pub use name::{Format, ParseFormatError};
pub use options::{End, ReadOptions};
pub use reader::Origin;
pub use reading::questions::{Answer, Interview, Question};
pub use template::Template;
pub use text::{encode, first_garbled_line, read_prose, with_text};
pub use write::{Redrawn, WriteError};
