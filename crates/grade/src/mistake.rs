//! The kinds of mistake. They are used to tell failures apart and to count a class's mistakes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum MistakeKind {
    #[strum(serialize = "it does not build")]
    Build,
    #[strum(serialize = "a crash")]
    Crash,
    #[strum(serialize = "recursion without end")]
    Recursion,
    #[strum(serialize = "a segmentation fault")]
    Segmentation,
    #[strum(serialize = "a time-out or a flood")]
    Endless,
    #[strum(serialize = "a path is missed")]
    MissedPath,
    #[strum(serialize = "a valid file is refused")]
    RefusedValid,
    #[strum(serialize = "an invalid file is accepted")]
    AcceptedInvalid,
    #[strum(serialize = "the wrong start")]
    WrongStart,
    #[strum(serialize = "stopping short")]
    StopsShort,
    #[strum(serialize = "going past the goal")]
    PastGoal,
    #[strum(serialize = "leaving the grid")]
    Outside,
    #[strum(serialize = "through a wall")]
    ThroughWall,
    #[strum(serialize = "a jump")]
    Jump,
    #[strum(serialize = "a move that is not allowed")]
    ForbiddenMove,
    #[strum(serialize = "a cell entered twice")]
    Revisit,
    #[strum(serialize = "dead ends left in")]
    DeadEnds,
    #[strum(serialize = "visits in place of the path")]
    Visits,
    #[strum(serialize = "reversed")]
    Reversed,
    #[strum(serialize = "rows and columns swapped")]
    Swapped,
    #[strum(serialize = "counted from 1")]
    FromOne,
    #[strum(serialize = "neighbours in another order")]
    Order,
    #[strum(serialize = "not the shortest")]
    TooLong,
    #[strum(serialize = "some answers are missing")]
    Incomplete,
    #[strum(serialize = "an answer is repeated")]
    Repeated,
    #[strum(serialize = "a broken board or report")]
    BrokenReport,
    #[strum(serialize = "a wrong step")]
    WrongStep,
    #[strum(serialize = "a missing pop or unchoose")]
    MissingPop,
    #[strum(serialize = "a wrong stack or queue")]
    WrongContainer,
    #[strum(serialize = "not a solution")]
    NotASolution,
}
