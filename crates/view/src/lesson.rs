//! Lessons: Markdown pages that each show a search, and the quiz.

mod footnotes;
pub mod markdown;
pub mod prose;
mod quiz;

pub use quiz::Quiz;
