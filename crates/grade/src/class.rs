//! Grades a class: reads its roster and its download, and matches each file to a student.

mod answers;
mod archive;
mod download;
mod exercises;
mod fault;
mod filling;
mod grades;
mod grading;
mod layout;
mod names;
mod pairing;
mod programs;
mod register;
mod request;
mod roster;
mod submission;
mod summary;
mod tables;
#[cfg(test)]
mod tests;
mod typed;

pub use archive::is_archive;
pub use exercises::{Caller, Request};
pub use filling::Filled;
pub use grading::Exercise;
pub use request::{grade_class, is_download};
pub use roster::{Gradebook, Roster};
pub use tables::GradesForm;
