//! The stepper. `keys/table.rs` names the method of a screen that each key calls, and `panes` then
//! draws the screens. Drawing changes nothing, and time is passed in.

mod abilities;
mod app;
mod event_loop;
mod input;
mod keys;
mod launch;
mod layout;
mod mouse;
mod panes;
mod reopening;
mod rescue;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod update;
mod viewport;
mod way;

pub(crate) use event_loop::run;
pub(crate) use launch::{Launch, Teaching};
