//! Forward or back: through the steps, or through a list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Forward,
    Back,
}

impl Way {
    /// Returns the step that is `steps` away from `step`, staying within the range of a `u64`.
    pub fn moved(self, step: u64, steps: u64) -> u64 {
        if self == Self::Forward { step.saturating_add(steps) } else { step.saturating_sub(steps) }
    }

    /// Moves an index by one within `0..count`, wrapping around at both ends.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        (index + if self == Self::Forward { 1 } else { count - 1 }) % count
    }
}
