//! What a viewer chooses: the panes, and how a run is put into words and code.

use strum::IntoStaticStr;

use crate::listing::Language;
use crate::search::EventKind;

/// What the viewer has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    /// Whether a backtracker is shown as recursion. `None` leaves that to what is searched.
    pub recursive: Option<bool>,
    pub language: Language,
}

/// What an event is called where a search is told as choose, explore and unchoose.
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
pub(crate) enum Pane {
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
    /// Those that are one key away.
    pub const OPTIONAL: &[Self] =
        &[Self::Code, Self::Tree, Self::Counters, Self::Variables, Self::Output];
    /// Those that only a recording has.
    pub const OF_PROGRAMS: [Self; 2] = [Self::Variables, Self::Output];

    /// The key that fills the screen with it.
    pub const fn digit(self) -> char {
        (b'1' + self as u8) as char
    }
}
