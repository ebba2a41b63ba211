//! What is printed or drawn for a search: the courses' reports, tables, JSON, pictures and web pages.

#[cfg(feature = "program")]
mod columns;
#[cfg(feature = "program")]
pub(crate) mod compare;
#[cfg(feature = "program")]
pub(crate) mod events;
#[cfg(feature = "program")]
pub(crate) mod json;
#[cfg(feature = "program")]
pub(crate) mod picture;
#[cfg(feature = "program")]
pub(crate) mod strategies;
#[cfg(feature = "program")]
pub(crate) mod stream;
#[cfg(feature = "program")]
pub(crate) mod table;
#[cfg(feature = "program")]
pub(crate) mod task;
#[cfg(feature = "program")]
pub(crate) mod web;

mod course;

pub(crate) use course::{Reporter, cells_visited, default_algorithm, write_answer};
