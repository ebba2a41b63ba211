//! Lessons: Markdown pages that each show a search, and the quiz.

mod append;
mod html;
mod markdown;
mod quiz;
pub(crate) mod reading;
mod web;

pub(crate) use append::NewPage;
pub(crate) use quiz::Quiz;
pub(crate) use reading::{Cue, Lesson, Page, Stamp};
pub(crate) use web::write_web_page;
