//! A student's path beside a right one.

use crate::check::{Evidence, Verdict};
use crate::format::Document;
use crate::maze::Coord;
use crate::view::{State, Still};

pub(in crate::tui) struct Comparison {
    pub boards: [Still; 2],
    pub fault: Option<Coord>,
    pub verdict: Verdict,
}

impl Comparison {
    pub const TITLES: [&str; 2] = ["the answer's path", "a right path"];

    pub(super) fn of(verdict: &Verdict, document: &Document) -> Option<Self> {
        let Some(Evidence::Paths { theirs, right, fault, .. }) = &verdict.evidence else {
            return None;
        };
        let boards = [(theirs, State::Picked), (right, State::Found)]
            .map(|(path, state)| Still::with_path(document, path, state));
        Some(Self { boards, fault: *fault, verdict: verdict.clone() })
    }
}
