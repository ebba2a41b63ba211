//! What a viewer chooses: the panes, and how a run is put into words and code.

use mazestep_core::search::EventKind;
use strum::IntoStaticStr;

use crate::listing::Language;

/// What the viewer has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// Whether a backtracker is shown as recursion.
    /// `None` means yes for a puzzle and no for a maze.
    pub recursive: Option<bool>,
    pub language: Language,
}

/// The name of an event when a search is described as choose, explore and unchoose.
pub(super) fn as_choosing(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Push => "choose",
        EventKind::Visit => "explore",
        EventKind::Pop => "unchoose",
        EventKind::Found => kind.name(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pane {
    Board,
    Container,
    Code,
    Tree,
    Counters,
    Paths,
    Cell,
    Variables,
    Output,
}

impl Pane {
    /// The panes that a key can open and close.
    pub const OPTIONAL: &[Self] =
        &[Self::Code, Self::Tree, Self::Counters, Self::Variables, Self::Output];
    /// The panes that only a recording has.
    pub const OF_PROGRAMS: [Self; 2] = [Self::Variables, Self::Output];

    /// The key that makes this pane fill the screen.
    pub const fn digit(self) -> char {
        (b'1' + self as u8) as char
    }
}
