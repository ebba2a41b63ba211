use std::fmt;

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
            Self::Brute => "refuse nothing; test when all is filled",
            Self::Plain => "refuse what clashes with an earlier choice",
            Self::LookAhead => "also give up once a later slot is hopeless",
            Self::FewestFirst => "also fill the tightest slot first",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
