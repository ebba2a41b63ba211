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

pub(crate) use archive::is_archive;
pub(crate) use exercises::Request;
pub(crate) use filling::Filled;
pub(crate) use grading::Commands;
pub(crate) use request::{grade_class, is_download};
pub(crate) use roster::{Gradebook, Roster};
pub(crate) use summary::{say_mistakes, say_notes};
pub(crate) use tables::GradesForm;
