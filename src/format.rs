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
//! A file is read rightly or refused. Outside the three courses' formats, it passes through these
//! stages: `block` finds its rows, `split` makes them a `Sheet` of symbols, `conventions` or else
//! `guess` gives each symbol a role, and `ends` finds the start and the goal.

// What every stage shares.
mod document;
mod error;
mod letters;
mod name;
mod options;
mod origin;
mod reader;
mod slices;
mod style;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

// From bytes to the text of one maze, and its format.
mod census;
mod codec;
mod codecs;
mod decoration;
mod frame;
mod input;
mod parts;
mod read;
mod row_shape;
mod several;
mod stages;
mod text;

// Finding the rows, and splitting them into symbols.
mod block;
mod drawing;
mod filling;
mod list;
mod named_ends;
mod numbers;
mod rulers;
mod sheet;
mod sized;
mod split;

// Giving each symbol a role, and finding the ends.
mod advice;
mod conventions;
mod doubts;
mod ends;
mod guess;
mod interpret;
mod legend;
mod likeliest;
mod sketch;
mod survey;

// The formats.
mod circuit;
mod east_south;
mod matrix;
mod movingai;
mod picture;
mod png;
mod posts;
mod pyamaze;
mod rock;
mod sudoku;
mod underscores;

pub use document::Document;
pub(crate) use error::Blame;
pub use error::ReadError;
pub use name::{Format, ParseFormatError};
pub(crate) use options::End;
pub use options::ReadOptions;
pub(crate) use origin::Origin;
pub(crate) use sheet::{Role, Symbol};
pub(crate) use sudoku::read_sudokus;
pub(crate) use survey::Survey;
pub(crate) use text::{first_garbled_line, with_text};
pub(crate) use write::Redrawn;
pub use write::WriteError;
