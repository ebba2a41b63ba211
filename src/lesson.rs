//! What a lesson is made of: mazes to open or to set, and questions to ask.

pub(crate) mod append;
pub(crate) mod built_in;
pub(crate) mod checked;
pub(crate) mod markdown;
pub(crate) mod opening;
pub(crate) mod predict;
pub(crate) mod seal;
pub(crate) mod seed;
pub(crate) mod setup;
pub(crate) mod source;
pub(crate) mod speed;
pub(crate) mod subject;
