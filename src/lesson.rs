//! Asking a student what happens next, and marking what their program printed.

pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod predict;
