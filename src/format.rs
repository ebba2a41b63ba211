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

mod census;
mod codec;
mod codecs;
mod decoration;
mod document;
mod drawing;
mod ends;
mod error;
mod frame;
mod input;
mod legend;
mod name;
mod options;
mod reading;
mod sized;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod write;

mod circuit;
mod east_south;
mod matrix;
mod movingai;
mod picture;
mod png;
mod posts;
mod rock;
mod sudoku;

pub use document::Document;
pub(crate) use error::Blame;
pub use error::ReadError;
pub use name::{Format, ParseFormatError};
pub use options::ReadOptions;
pub(crate) use sudoku::read_sudokus;
pub(crate) use text::with_text;
pub(crate) use write::Redrawn;
pub use write::WriteError;
