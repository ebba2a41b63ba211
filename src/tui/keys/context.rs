//! When a key applies.

/// The screen or mode that is in front, which decides which keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Context {
    Watch,
    /// A recording of a program. It has the keys of `Watch` too.
    Program,
    /// A page of a lesson. It has the keys of `Watch` too.
    Lesson,
    /// A lesson page that has only text.
    TextPage,
    /// The tree fills the screen.
    Tree,
    Cursor,
    Edit,
    /// A question in a lesson, before anyone has begun to answer it.
    YourTurn,
    GuessMove,
    GuessEntry,
    GuessChoice,
    Score,
    Compare,
    MazeList,
    Import,
    Picker,
    Help,
    Prompt,
    Confirm,
}

/// What must be open for a key to work. Otherwise the key says why it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Needs {
    Nothing,
    /// A maze or a puzzle.
    Search,
    Maze,
    /// A maze. A puzzle says what it has in place of a queue.
    Queue,
    /// A maze. A puzzle says how it is changed.
    Walls,
    Rival,
    Puzzle,
    Recording,
    /// A recording with a variable that can be drawn.
    Board,
    /// The key is not offered unless a puzzle is selected in the list.
    SelectedPuzzle,
    /// The key is not offered unless the quiz has a miss.
    Miss,
    /// The key is not offered until the help shows all the keys.
    WholeHelp,
    MainHelp,
}
