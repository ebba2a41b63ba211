//! A search as [`text`], as an [`image`] or as a [`web`] page.
//!
//! Each of them paints what a `mazestep_view::View` says, and writes into any `io::Write`. Start
//! with `text/events.rs`, which is the smallest.

pub mod image;
pub mod text;
pub mod web;
