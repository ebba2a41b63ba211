//! The stepper: `key → Action → update → draw`. Drawing changes nothing, and time is passed in.

mod abilities;
mod action;
mod app;
mod event_loop;
mod import;
mod input;
mod keys;
mod launch;
mod layout;
mod lectern;
mod maze_list;
mod panes;
mod popup;
mod reopening;
mod rescue;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod update;
mod viewport;

pub(crate) use event_loop::run;
pub(crate) use launch::{Launch, Teaching};
