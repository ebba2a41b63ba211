//! The stepper: `key → Action → update → draw`. Drawing changes nothing, and time is passed in.

mod abilities;
mod action;
mod app;
mod event_loop;
mod input;
mod keys;
pub(crate) mod launch;
mod layout;
pub(crate) mod panes;
mod reopening;
mod rescue;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod update;
mod viewport;

pub(crate) use event_loop::run;
pub(crate) use launch::{Launch, Teaching};
