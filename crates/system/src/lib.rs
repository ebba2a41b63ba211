//! Everything that the other crates need from the operating system.
//!
//! [`save`] writes a file so that a failure loses nothing, [`files`] lists folders, [`command`] runs
//! a student's program, and [`interrupt`] holds Ctrl-C back until those have cleaned up.

#![expect(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod command;
pub mod exit;
pub mod files;
pub mod interrupt;
pub mod save;
pub mod search_path;
