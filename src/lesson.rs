//! What a lesson is made of: mazes to open, questions to ask and answers to mark.

pub(crate) mod built_in;
pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod predict;
pub(crate) mod setup;
pub(crate) mod source;
