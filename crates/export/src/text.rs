//! Results as lines, tables and JSON.
mod columns;
pub mod compare;
pub mod events;
pub mod json;
pub mod recording;
pub mod strategies;
pub mod table;
pub mod task;
