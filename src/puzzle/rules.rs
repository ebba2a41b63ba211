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
