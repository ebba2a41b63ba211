//! What is printed or drawn for a search: text, images and web pages.

pub(crate) mod batch;
pub(crate) mod export;
pub(crate) mod image;
pub(crate) mod text;
pub(crate) mod web;
