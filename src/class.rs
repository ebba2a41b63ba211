//! A class: its roster, a different maze for each student, their download, and their marks.

mod answers;
mod archive;
mod distinct;
mod download;
mod fault;
mod layout;
mod marking;
mod marks;
mod names;
mod pairing;
mod programs;
mod roster;
mod submission;
#[cfg(test)]
mod tests;
mod typed;

pub(crate) use archive::is_archive;
pub(crate) use distinct::DistinctSet;
pub(crate) use download::Download;
pub(crate) use fault::Stop;
pub(crate) use marking::{Commands, Exercise, mark_all, mark_in_place};
pub(crate) use marks::{Mark, Marks, Student};
pub(crate) use pairing::{Unmarked, pair, with_shared_mazes};
pub(crate) use roster::Roster;
