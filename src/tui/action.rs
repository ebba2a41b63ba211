//! Everything that a key can ask for.

use crate::maze::Direction;
use crate::view::Pane;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Forward,
    Back,
}

impl Way {
    /// The step that lies `steps` away from `step`, or the nearest that a `u64` holds.
    pub fn moved(self, step: u64, steps: u64) -> u64 {
        if self == Self::Forward { step.saturating_add(steps) } else { step.saturating_sub(steps) }
    }

    /// Moves an index within `0..count`, round the ends.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        (index + if self == Self::Forward { 1 } else { count - 1 }) % count
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Quit,
    Suspend,
    Help,
    NextTheme,
    ToggleMouse,
    /// Leaves whatever is innermost.
    Escape,
    /// Moves in whichever list is in front.
    Select(Way),
    /// By a screenful.
    Scroll(Way),
    Choose,
    Type(char),
    Erase,
    EraseAll,

    MazeList,
    Maze(Way),
    FreshMaze,
    BlankMaze,
    /// Makes the selected puzzle larger or smaller.
    Resize(Way),
    AskPuzzle,
    Picker,
    AskStep,
    AskOrder,
    SavePicture,
    SaveMaze,
    /// Adds the present view to a lesson file.
    AppendPage,
    /// A presentation clicker's two keys: a step, an answer, or a lesson's next page.
    Clicker(Way),
    ReturnToLesson,
    /// Hides everything until the next key.
    Blank,
    /// Asks how the file is to be read.
    Import,
    ChangeImport(ImportChange),

    Travel(Travel),
    Viewing(Viewing),
    Search(SearchChange),
    Edit(Edit),
    SelectEntry(Way),
    Recursion,
    Cursor,
    Breakpoint,
    /// Moves the cursor, or answers a question.
    Direct(Direction),
    GuessPop,
    Predict,
    Editor,
    /// Unfolds a branch of the tree, or folds it again.
    Unfold,
    /// Draws another of a program's variables.
    NextBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Travel {
    Step(Way),
    Move(Way),
    Scrub(Way),
    Play(Way),
    Faster,
    Slower,
    First,
    Last,
    DeadEnd(Way),
    Fork(Way),
    Found(Way),
    CellEvent(Way),
    /// Along the final path, past the dead ends.
    Answer(Way),
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewing {
    Toggle(Pane),
    Enlarge(Pane),
    NextOverlay,
    NextLanguage,
    ZoomIn,
    ZoomOut,
    Fit,
    Pan(Direction),
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchChange {
    Swap,
    Race,
    Prune,
    Mark,
    Diagonal,
    /// The first solution of a puzzle, or all.
    Solutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Wall,
    Start,
    Goal,
    ExtraGoal,
    Cost(u8),
    Undo,
    Redo,
}

/// A change to how a file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ImportChange {
    Leap(Direction),
    TurnRole,
    SwapWalls,
    Start,
    Goal,
    EveryGoal,
    Reverse,
    Save,
}
