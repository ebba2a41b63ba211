//! Everything that a key can ask for.

use mazestep_core::maze::Direction;
use mazestep_view::Pane;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Quit,
    Suspend,
    Help,
    NextTheme,
    ToggleMouse,
    /// Leaves the current popup, mode or screen.
    Escape,
    /// Moves the selection in the list that is in front.
    Select(Way),
    /// Scrolls by one screen.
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
    /// A presentation clicker's two keys take a step, reveal an answer or turn a lesson's page.
    Clicker(Way),
    ReturnToLesson,
    /// Hides everything until the next key.
    Blank,
    /// Asks the user how to read the file.
    Import,
    /// Moves the cursor by ten cells.
    Leap(Direction),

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
    /// Steps along the final path, skipping the dead ends.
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
    /// Switches between finding a puzzle's first solution and finding all of them.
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
