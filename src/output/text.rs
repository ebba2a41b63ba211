//! Results as lines, tables and JSON.
mod columns;
pub(crate) mod compare;
pub(crate) mod events;
pub(crate) mod json;
pub(crate) mod recording;
pub(crate) mod solutions;
pub(crate) mod strategies;
pub(crate) mod table;
pub(crate) mod task;
