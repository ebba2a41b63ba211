use std::fmt;

/// A problem that is solved by filling each of its slots with one candidate.
///
/// Slots are numbered from 0. Each puzzle decides what a candidate's number means. If there are no
/// slots, the search has no events.
pub trait Puzzle {
    /// How many slots there are.
    fn slots(&self) -> usize;

    /// Every candidate that could go in a slot, in the order to try them, with no repeats.
    fn candidates(&self, slot: usize) -> impl Iterator<Item = usize>;

    /// The candidates that agree with every choice so far, in the same order as `candidates`. A
    /// [`Strategy`](super::Strategy) that looks ahead calls this for any empty slot, not only the
    /// next one.
    fn allowed(&self, slot: usize) -> impl Iterator<Item = usize>;

    /// Fills an empty slot with an allowed candidate. Only `FewestFirst` fills slots out of order.
    fn choose(&mut self, slot: usize, candidate: usize);

    /// Takes back the latest choice.
    fn unchoose(&mut self, slot: usize, candidate: usize);

    /// Returns false only if no solution can follow. When every slot is filled, it says whether the
    /// choices are a solution. `Brute` and `Plain` call it only then.
    fn may_succeed(&self) -> bool {
        true
    }
}

/// How much a [`Backtracker`](super::Backtracker) checks before it chooses. Every strategy finds
/// the same solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// Tries every candidate, and checks the rules only when every slot is filled.
    Brute,
    /// Refuses a candidate that clashes with an earlier choice.
    #[default]
    Plain,
    /// Works like `Plain`, but also backtracks as soon as any empty slot has no candidate left.
    LookAhead,
    /// Works like `LookAhead`, but fills the slot with the fewest candidates next. The earliest
    /// slot wins a tie.
    FewestFirst,
}

impl Strategy {
    /// The strategies, from the one that checks least to the one that checks most.
    pub const ALL: &[Self] = &[Self::Brute, Self::Plain, Self::LookAhead, Self::FewestFirst];

    pub fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Plain => "plain",
            Self::LookAhead => "look-ahead",
            Self::FewestFirst => "fewest-first",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Brute => "check only when every slot is filled",
            Self::Plain => "check each choice against the earlier ones",
            Self::LookAhead => "also give up if a later slot has no option",
            Self::FewestFirst => "also fill the slot with fewest options first",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
