//! All that can be shown of one run at its present step.

use std::ops::Range;

use num_bigint::BigUint;

use super::board::{Board, Overlay, State};
use super::question::Question;
use crate::maze::Coord;
use crate::replay::{Run, Tree};
use crate::search::{ContainerKind, EventKind};

/// The entries offered for "which comes out?". The right one is always among them.
const OFFERED_ENTRIES: usize = 200;

pub(crate) trait View {
    fn run(&self) -> &dyn Run;

    fn run_mut(&mut self) -> &mut dyn Run;

    /// What is running, as it is typed: `bfs --mark pop`.
    fn name(&self) -> String;

    fn board(&self, pick: Option<&Pick>, overlay: Option<Overlay>) -> Box<dyn Board + '_>;

    /// The overlays that have something to say.
    fn overlays(&self) -> &'static [Overlay];

    /// What can appear on the board in this run, with its name.
    fn legend(&self) -> Vec<(Key, &'static str)>;

    fn story(&self, at: Coord) -> Story;

    /// The slots of the items that lie on a square.
    fn slots_at(&self, at: Coord) -> Vec<usize>;

    fn container(&self) -> ContainerKind;

    fn held(&self) -> usize;

    /// Entries by the order that they will come out: position 0 is next.
    fn entries(&self, positions: Range<usize>) -> Vec<Entry>;

    /// The first entries, in an order that does not show their priority.
    fn unranked_entries(&self) -> Vec<Entry> {
        let mut entries = self.entries(0..OFFERED_ENTRIES);
        if self.container() == ContainerKind::PriorityQueue {
            entries.sort_by_key(|entry| (entry.square, entry.depth));
        }
        entries
    }

    fn paths(&self) -> Paths;

    /// What follows the name of a listed path: "8 moves".
    fn path_detail(&self, index: &BigUint) -> String;

    /// The best result so far, in a word or two.
    fn best(&self) -> Option<String>;

    fn tree(&self) -> Tree;

    /// No label of the tree is longer.
    fn label_width(&self) -> usize;

    fn code(&self) -> Code;

    fn sentence(&self) -> Sentence;

    /// The decisions that lead to the next step, in order.
    fn questions(&self) -> Vec<Question>;
}

/// What the viewer has picked to be highlighted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// There may be more paths than a `u64` counts.
    Path(BigUint),
    /// By the order in which entries come out.
    Entry(usize),
}

/// What a legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    State(State),
    Route,
    Found,
}

/// How a square stands, and what has happened to it.
pub(crate) struct Story {
    pub state: String,
    /// Its events with their steps; `None` where nothing can happen.
    pub events: Option<Vec<(u64, EventKind)>>,
    /// Whether those are all of them, and not only the recent ones.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub position: usize,
    pub name: String,
    pub square: Option<Coord>,
    pub depth: usize,
    /// What follows the name where there is room, and where there is little.
    pub detail: String,
    pub brief: String,
    /// It will be thrown away when it comes out.
    pub is_stale: bool,
}

/// The list of paths.
pub(crate) struct Paths {
    pub listed: BigUint,
    /// More than are listed, where not all could be kept.
    pub count: BigUint,
    /// They were counted before the search began.
    pub are_foreseen: bool,
    /// The list may come to hold more than one.
    pub may_be_many: bool,
}

pub(crate) struct Code {
    pub lines: Vec<String>,
    /// The line of the last event.
    pub marked: Option<usize>,
}

pub(crate) struct Sentence {
    /// The last event and how it heads the sentence, `POP <2,4>`; `None` at step 0.
    pub event: Option<(EventKind, String)>,
    pub text: String,
}
