//! Lessons: Markdown pages that each show a search, and the quiz.

pub mod markdown;
pub mod prose;
mod quiz;

pub use quiz::Quiz;
