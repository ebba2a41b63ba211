use std::fmt;

/// A problem that is solved by filling each of its slots with one candidate.
///
/// Slots are numbered from 0. What a candidate's number means is the puzzle's own business. With
/// no slot to fill, a search has no events.
pub trait Puzzle {
    /// How many slots there are.
    fn slots(&self) -> usize;

    /// Everything that could go in a slot, in the order to try it, and nothing twice.
    fn candidates(&self, slot: usize) -> impl Iterator<Item = usize>;

    /// Those of the candidates that agree with every choice so far, in the same order. A
    /// [`Strategy`](super::Strategy) that looks ahead asks this of any empty slot, not only the next.
    fn allowed(&self, slot: usize) -> impl Iterator<Item = usize>;

    /// Fills an empty slot with a candidate that is allowed. Only `FewestFirst` fills them out of order.
    fn choose(&mut self, slot: usize, candidate: usize);

    /// Takes back the latest choice.
    fn unchoose(&mut self, slot: usize, candidate: usize);

    /// False only where no solution can follow. With every slot filled, it says whether this
    /// is one; `Brute` and `Plain` ask only then.
    fn may_succeed(&self) -> bool {
        true
    }
}

/// How hard a [`Backtracker`](super::Backtracker) thinks before it chooses. All find the same solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Refuses nothing, and tests only when every slot is filled.
    Brute,
    /// Refuses a candidate that clashes with an earlier choice.
    #[default]
    Plain,
    /// Also gives up as soon as any empty slot has no candidate left.
    LookAhead,
    /// Also fills the slot with the fewest candidates next: the earliest, where they tie.
    FewestFirst,
}

impl Strategy {
    /// From the least thought to the most.
    pub(crate) const ALL: &[Self] = &[Self::Brute, Self::Plain, Self::LookAhead, Self::FewestFirst];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Plain => "plain",
            Self::LookAhead => "look-ahead",
            Self::FewestFirst => "fewest-first",
        }
    }

    pub(crate) fn summary(self) -> &'static str {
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
