//! The parts of the screen that show one run.

use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Pane {
    Board,
    Container,
    Code,
    Tree,
    Counters,
    Paths,
    Cell,
}

impl Pane {
    /// Those that are one key away.
    pub const OPTIONAL: &[Self] = &[Self::Code, Self::Tree, Self::Counters];

    /// The key that fills the screen with it.
    pub const fn digit(self) -> char {
        (b'1' + self as u8) as char
    }
}
