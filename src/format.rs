//! Reading and writing maze files. The format is recognised from the content.
//!
//! ```
//! use mazestep::format::{Document, Format};
//!
//! let document: Document = "2 3\n1 O O\nX X 2\n".parse()?;
//! assert_eq!(document.format(), Format::Circuit);
//! assert_eq!(document.maze().grid().cols(), 3);
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```
//!
//! Fixed rules say what a file's symbols mean, and a file that they do not cover is refused with
//! the options to give. `text` turns its bytes into lines, and `codecs`
//! chooses its format. Unless that is one of the three course formats, `grid` finds the rows and
//! symbols, and `reading` gives each symbol a role and finds the start and the goal.

mod codecs;
mod document;
mod error;
mod grid;
mod name;
mod options;
mod origin;
mod read;
mod reader;
mod reading;
mod stages;
mod style;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub(crate) use codecs::sudoku::read_sudokus;
pub use document::Document;
pub(crate) use error::Blame;
pub use error::ReadError;
pub(crate) use grid::sheet::Role;
pub use name::{Format, ParseFormatError};
pub(crate) use options::End;
pub use options::ReadOptions;
pub(crate) use origin::Origin;
pub(crate) use reading::questions::{Answer, Interview, Question};
pub(crate) use template::Template;
pub(crate) use text::{encode, first_garbled_line, read_prose, with_text};
pub(crate) use write::Redrawn;
pub use write::WriteError;
