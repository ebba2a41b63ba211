//! The screens of the stepper. Each owns its state, and says what its keys do.

pub(super) mod import;
pub(super) mod lesson_player;
pub(super) mod list_item;
pub(super) mod maze_list;
pub(super) mod popup;
pub(super) mod session;
