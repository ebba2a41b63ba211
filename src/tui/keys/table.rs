//! Every key of the stepper.

use crossterm::event::KeyCode::{
    BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use mazestep_core::maze::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use mazestep_view::Pane;

use super::binding::Key::{Char, Code, Ctrl, Shift};
use super::binding::{Binding, Context as In, Group};
use crate::tui::action::Action::{
    self, Direct, Edit, Escape, Search, Select, Travel, Type, Viewing,
};
use crate::tui::action::Way::{Back, Forward};
use crate::tui::action::{Edit as E, SearchChange as S, Travel as T, Viewing as V};

/// Each row has the key names, the help text, an optional footer hint, and `key => action`.
macro_rules! group {
    ($title:literal in [$($context:ident),*] $($label:literal $help:literal $(($key:literal $word:literal))? { $($($bound:expr),+ => $action:expr);* })*) => {
        Group {
            title: $title,
            contexts: &[$(In::$context),*],
            bindings: &[$(Binding {
                label: $label,
                help: $help,
                hint: group!(@hint $($key $word)?),
                keys: &[$($(($bound, $action)),+),*],
            }),*],
        }
    };
    (@hint) => { None };
    (@hint $key:literal $word:literal) => { Some(($key, $word)) };
}

const fn enlarge(pane: Pane) -> Action {
    Viewing(V::Enlarge(pane))
}

pub(super) const TABLE: &[Group] = &[
    group! { "With the cursor on" in [Cursor, Edit]
        "← ↓ ↑ →" "move the cursor (h j k l too, or a click)" ("arrows" "move") {
            Code(Left), Char('h') => Direct(West); Code(Down), Char('j') => Direct(South);
            Code(Up), Char('k') => Direct(North); Code(Right), Char('l') => Direct(East)
        }
    },
    group! { "Pointing at a cell" in [Cursor]
        "Enter Backspace" "next, previous event at this cell" ("enter" "its next event") {
            Code(Enter) => Travel(T::CellEvent(Forward)); Code(Backspace) => Travel(T::CellEvent(Back))
        }
        "b" "breakpoint: autoplay pauses at this cell" ("b" "breakpoint") { Char('b') => Action::Breakpoint }
        "Esc" "put the cursor away" ("esc" "done") { Code(Esc) => Escape }
    },
    group! { "In the enlarged tree" in [Tree]
        "↓ ↑" "choose a node" ("↓ ↑" "choose a node") { Code(Down), Char('j') => Select(Forward); Code(Up), Char('k') => Select(Back) }
        "Enter" "jump to its step (or click a node)" ("enter" "its step") { Code(Enter) => Action::Choose }
        "u" "unfold it, or fold it again (or click its +n)" ("u" "unfold") { Char('u') => Action::Unfold }
        "Shift-arrows" "pan" {
            Shift(Left) => Viewing(V::Pan(West)); Shift(Down) => Viewing(V::Pan(South));
            Shift(Up) => Viewing(V::Pan(North)); Shift(Right) => Viewing(V::Pan(East))
        }
        "C" "follow the current node again" { Char('C') => Viewing(V::Follow) }
    },
    group! { "In a lesson" in [Lesson, TextPage]
        "→ ↓ PageDown" "the next answer, step or page" ("→" "next") { Code(Right), Code(Down), Code(PageDown) => Action::Clicker(Forward) }
        "← ↑ PageUp" "undo that" ("←" "back") { Code(Left), Code(Up), Code(PageUp) => Action::Clicker(Back) }
        ". b" "blank the screen, until the next key" { Char('.'), Char('b') => Action::Blank }
    },
    group! { "Beyond a lesson's page" in [Lesson]
        "l h" "one step forward, back" ("l h" "step freely") { Char('l') => Travel(T::Step(Forward)); Char('h') => Travel(T::Step(Back)) }
        "j k" "next, previous path or solution in the list" { Char('j') => Select(Forward); Char('k') => Select(Back) }
    },
    group! { "On a page of text" in [TextPage]
        "m" "the list of mazes" { Char('m') => Action::MazeList }
    },
    group! { "Stepping" in [Watch, Tree, Cursor]
        "→ l PageDown" "one step forward" ("→" "step") { Code(Right), Char('l') => Travel(T::Step(Forward)) }
        "← h PageUp" "one step back" ("←" "back") { Code(Left), Char('h') => Travel(T::Step(Back)) }
        "Space" "play or pause" ("space" "play") { Char(' ') => Travel(T::Play(Forward)) }
        "+ -" "faster, slower" ("+ -" "speed") { Char('+'), Char('=') => Travel(T::Faster); Char('-'), Char('_') => Travel(T::Slower) }
        "Home End" "first step, last step" { Code(Home) => Travel(T::First); Code(End) => Travel(T::Last) }
        "↓ j ↑ k" "next, previous path or solution in the list" { Code(Down), Char('j') => Select(Forward); Code(Up), Char('k') => Select(Back) }
        "Tab" "swap stack and queue" ("tab" "stack/queue") { Code(Tab) => Search(S::Swap) }
    },
    group! { "Predicting a move" in [GuessMove]
        "↑ → ↓ ←" "north, east, south, west (or click the cell)" ("arrows" "which way") {
            Code(Up), Char('8') => Direct(North); Code(Right), Char('6') => Direct(East);
            Code(Down), Char('2') => Direct(South); Code(Left), Char('4') => Direct(West)
        }
        "7 9 1 3" "the diagonals, as on a keypad" {
            Char('7') => Direct(NorthWest); Char('9') => Direct(NorthEast); Char('1') => Direct(SouthWest); Char('3') => Direct(SouthEast)
        }
        "p Backspace" "it is time to pop (or click the current cell)" ("p" "pop") { Char('p'), Code(Backspace), Code(Delete) => Action::GuessPop }
        "Esc" "stop, and see the score" ("esc" "score") { Code(Esc) => Escape }
    },
    group! { "Predicting what comes out" in [GuessEntry]
        "↓ → ↑ ←" "point at an entry (or click it)" ("arrows" "point at an entry") {
            Code(Down), Code(Right), Char('j') => Select(Forward); Code(Up), Code(Left), Char('k') => Select(Back)
        }
        "Enter" "this one comes out" ("enter" "this one") { Code(Enter), Char(' '), Char('p') => Action::Choose }
        "Esc" "stop, and see the score" ("esc" "score") { Code(Esc) => Escape }
    },
    group! { "Predicting a puzzle's choice" in [GuessChoice]
        "→ ←" "point at a candidate (or click its cell)" ("← →" "point") { Code(Right), Code(Down) => Select(Forward); Code(Left), Code(Up) => Select(Back) }
        "Enter" "this one is chosen" ("enter" "this one") { Code(Enter), Char(' ') => Action::Choose }
        "0-9" "the candidate of that number" {
            Char('1') => Type('1'); Char('2') => Type('2'); Char('3') => Type('3'); Char('4') => Type('4'); Char('5') => Type('5');
            Char('6') => Type('6'); Char('7') => Type('7'); Char('8') => Type('8'); Char('9') => Type('9'); Char('0') => Type('0')
        }
        "p Backspace" "it is time to unchoose" ("p" "unchoose") { Char('p'), Code(Backspace), Code(Delete) => Action::GuessPop }
        "Esc" "stop, and see the score" ("esc" "score") { Code(Esc) => Escape }
    },
    group! { "In a recording of a program" in [Watch, Tree]
        "H" "next hint, or the crash" ("H" "hint") { Char('H') => Travel(T::Hint) }
        "b" "draw another variable as the board" ("b" "board") { Char('b') => Action::NextBoard }
        "V O" "the other variables, the output so far" { Char('V') => Viewing(V::Toggle(Pane::Variables)); Char('O') => Viewing(V::Toggle(Pane::Output)) }
        "8 9" "fill the screen with the variables, the output" { Char('8') => enlarge(Pane::Variables); Char('9') => enlarge(Pane::Output) }
    },
    group! { "Panes" in [Watch, Tree, Cursor, GuessMove, GuessEntry, GuessChoice]
        "c" "code, with the current line" ("c" "code") { Char('c') => Viewing(V::Toggle(Pane::Code)) }
        "L" "its language: pseudocode, Python, Java" { Char('L') => Viewing(V::NextLanguage) }
        "t" "search tree" ("t" "tree") { Char('t') => Viewing(V::Toggle(Pane::Tree)) }
        "R" "a backtracker as a loop, or as recursion" ("R" "recursion") { Char('R') => Action::Recursion }
        "n" "counters, and a plot of the size of the stack or queue" { Char('n') => Viewing(V::Toggle(Pane::Counters)) }
    },
    group! { "Teaching" in [Watch, Tree, Cursor]
        "a" "choose the search and its options, or a puzzle's strategy" ("a" "search") { Char('a') => Action::Picker }
        "v" "race this search against another one" ("v" "race") { Char('v') => Search(S::Race) }
        "p" "predict each decision" ("p" "predict") { Char('p') => Action::Predict }
        "e" "edit the maze" ("e" "edit") { Char('e') => Action::Editor }
        "i" "correct how the file is read: its walls and its ends" { Char('i') => Action::Import }
        "] [" "next, previous maze" { Char(']') => Action::Maze(Forward); Char('[') => Action::Maze(Back) }
        "m" "the list of mazes" ("m" "mazes") { Char('m') => Action::MazeList }
    },
    group! { "Looking closer" in [Watch, Tree, Cursor]
        "o" "numbers on cells: order, distance, visits, g h f" { Char('o') => Viewing(V::NextOverlay) }
        "x" "cursor, for a cell's history and breakpoints" { Char('x') => Action::Cursor }
        "J K" "select an entry of the stack or queue" { Char('J') => Action::SelectEntry(Forward); Char('K') => Action::SelectEntry(Back) }
        "1 2 3 4 5 6 7" "fill the screen with one pane: 1 board, 4 tree" {
            Char('1') => enlarge(Pane::Board); Char('2') => enlarge(Pane::Container); Char('3') => enlarge(Pane::Code);
            Char('4') => enlarge(Pane::Tree); Char('5') => enlarge(Pane::Counters); Char('6') => enlarge(Pane::Paths);
            Char('7') => enlarge(Pane::Cell)
        }
        "Esc" "clear the selection, and show every pane" { Code(Esc) => Escape }
    },
    group! { "Time travel" in [Watch, Tree, Cursor]
        "Enter Backspace" "next, previous step on the final path" { Code(Enter) => Travel(T::Answer(Forward)); Code(Backspace) => Travel(T::Answer(Back)) }
        ". ," "one whole move forward, back" { Char('.') => Travel(T::Move(Forward)); Char(',') => Travel(T::Move(Back)) }
        "> <" "along the timeline (or drag it)" { Char('>') => Travel(T::Scrub(Forward)); Char('<') => Travel(T::Scrub(Back)) }
        "r" "play backwards" { Char('r') => Travel(T::Play(Back)) }
        "g" "go to a step by number" { Char('g') => Action::AskStep }
        "d D" "next, previous dead end" { Char('d') => Travel(T::DeadEnd(Forward)); Char('D') => Travel(T::DeadEnd(Back)) }
        "f F" "next, previous fork" { Char('f') => Travel(T::Fork(Forward)); Char('F') => Travel(T::Fork(Back)) }
        "s S" "next, previous path found" { Char('s') => Travel(T::Found(Forward)); Char('S') => Travel(T::Found(Back)) }
    },
    group! { "With a clicker" in [Watch, Tree, Cursor, Edit, GuessMove, GuessEntry, GuessChoice, Score]
        "PageDown" "go on in a lesson; show a prediction's answer" { Code(PageDown) => Action::Clicker(Forward) }
        "PageUp" "undo that" { Code(PageUp) => Action::Clicker(Back) }
    },
    group! { "Lessons" in [Watch, Tree, Cursor, GuessMove, GuessEntry, GuessChoice, Score]
        "B" "back to the lesson" { Char('B') => Action::ReturnToLesson }
        "A" "add this view to a lesson file, as a new page" { Char('A') => Action::AppendPage }
    },
    group! { "Editing" in [Edit]
        "Space" "draw or erase a wall (or drag the mouse)" ("space" "wall") { Char(' '), Code(Enter) => Edit(E::Wall) }
        "w Ctrl-S" "save the maze" ("w" "save") { Char('w'), Ctrl('s') => Action::SaveMaze }
        "Esc e" "back to stepping, with the edits" ("esc" "done") { Code(Esc), Char('e') => Escape }
        "s g" "move the start, the goal here (or drag it)" ("s g" "start/goal") { Char('s') => Edit(E::Start); Char('g') => Edit(E::Goal) }
        "G" "add or remove one more goal" { Char('G') => Edit(E::ExtraGoal) }
        "1-9" "the cost of entering this cell" {
            Char('1') => Edit(E::Cost(1)); Char('2') => Edit(E::Cost(2)); Char('3') => Edit(E::Cost(3));
            Char('4') => Edit(E::Cost(4)); Char('5') => Edit(E::Cost(5)); Char('6') => Edit(E::Cost(6));
            Char('7') => Edit(E::Cost(7)); Char('8') => Edit(E::Cost(8)); Char('9') => Edit(E::Cost(9))
        }
        "u r" "undo, redo" ("u" "undo") { Char('u') => Edit(E::Undo); Char('r'), Ctrl('r'), Ctrl('y') => Edit(E::Redo) }
    },
    group! { "The score" in [Score]
        "↓ ↑" "choose a miss" ("↑ ↓" "choose a miss") { Code(Down), Char('j') => Select(Forward); Code(Up), Char('k') => Select(Back) }
        "Enter" "try it again" ("enter" "try it again") { Code(Enter) => Action::Choose }
        "Esc" "back to stepping" ("esc" "done") { Code(Esc) => Escape }
    },
    group! { "Beside a student's path" in [Compare]
        "Enter Esc" "step through the right search" ("enter" "step through the search") { Code(Enter), Code(Esc), Code(Right) => Escape }
    },
    group! { "The list of mazes" in [MazeList]
        "↓ ↑" "choose a maze" ("↑ ↓" "choose") { Code(Down), Char('j') => Select(Forward); Code(Up), Char('k') => Select(Back) }
        "Enter" "open it" ("enter" "open") { Code(Enter), Code(Right), Char(' '), Code(PageDown) => Action::Choose }
        "] [" "open the next, the previous one" { Char(']') => Action::Maze(Forward); Char('[') => Action::Maze(Back) }
        "+ -" "make a puzzle larger, smaller" ("+ -" "size") { Char('+'), Char('=') => Action::Resize(Forward); Char('-') => Action::Resize(Back) }
        "i" "say how a file is to be read" { Char('i') => Action::Import }
        "e" "type a puzzle" { Char('e') => Action::AskPuzzle }
        "n" "make a new random maze" ("n" "new maze") { Char('n') => Action::FreshMaze }
        "b" "draw a maze on a blank grid" ("b" "blank maze") { Char('b') => Action::BlankMaze }
        "Esc" "back to the open maze, or stop loading" { Code(Esc), Char('m') => Escape }
    },
    group! { "Questions about a file" in [Import]
        "← ↓ ↑ →" "choose an answer or a cell" ("arrows" "choose") {
            Code(Left) => Direct(West); Code(Down) => Direct(South); Code(Up) => Direct(North); Code(Right) => Direct(East)
        }
        "Enter" "give that answer (or click it, or type its symbol)" ("enter" "answer") { Code(Enter) => Action::Choose }
        "Tab" "choose the next answer in the list" { Code(Tab) => Select(Forward); Code(BackTab) => Select(Back) }
        "Shift-arrows" "move ten cells" {
            Shift(Left) => Action::Leap(West); Shift(Down) => Action::Leap(South);
            Shift(Up) => Action::Leap(North); Shift(Right) => Action::Leap(East)
        }
        "Backspace" "go back one question" ("backspace" "back") { Code(Backspace) => Action::Erase }
        "Esc" "leave it as it was" ("esc" "cancel") { Code(Esc) => Escape }
    },
    group! { "Choosing a search" in [Picker]
        "↓ ↑" "choose" ("↑ ↓" "choose") { Code(Down), Char('j') => Select(Forward); Code(Up), Char('k') => Select(Back) }
        "Enter" "run it" ("enter" "run it") { Code(Enter) => Action::Choose }
        "v" "race it against the running search" ("v" "race against it") { Char('v') => Search(S::Race) }
        "o" "type the neighbour order" { Char('o') => Action::AskOrder }
        "d m p" "diagonal moves, when to mark, pruning" { Char('d') => Search(S::Diagonal); Char('m') => Search(S::Mark); Char('p') => Search(S::Prune) }
        "s" "a puzzle's first solution, or all" { Char('s') => Search(S::Solutions) }
        "Esc" "close" ("esc" "close") { Code(Esc), Char('a'), Char('q') => Escape }
    },
    group! { "In the help" in [Help]
        "↓ ↑ Space" "scroll" ("↑ ↓ space" "scroll") {
            Code(Down), Char('j') => Select(Forward); Code(Up), Char('k') => Select(Back);
            Char(' '), Code(PageDown) => Action::Scroll(Forward); Code(PageUp) => Action::Scroll(Back)
        }
        "Esc" "close" ("esc" "close") { Code(Esc), Char('?'), Code(Enter) => Escape }
    },
    group! { "Typing" in [Prompt]
        "Enter" "accept" ("enter" "accept") { Code(Enter) => Action::Choose }
        "Backspace Ctrl-U" "erase a character, or all" ("ctrl-u" "erase") { Code(Backspace), Ctrl('h') => Action::Erase; Ctrl('u') => Action::EraseAll }
        "Esc" "cancel" ("esc" "cancel") { Code(Esc) => Escape }
    },
    group! { "Yes or no" in [Confirm]
        "y" "yes" ("y" "yes") { Char('y') => Action::Choose }
        "n Esc" "no" ("n" "no") { Char('n'), Code(Esc) => Escape }
    },
    group! { "Pictures" in [Watch, Tree, Cursor, GuessMove, GuessEntry, GuessChoice, Compare]
        "w" "write what is on the screen to a PNG or an SVG" { Char('w') => Action::SavePicture }
    },
    group! { "Large mazes" in [Watch, Cursor, Edit, GuessMove, GuessEntry, GuessChoice, Compare]
        "z Z" "zoom in, out (or the mouse wheel)" { Char('z') => Viewing(V::ZoomIn); Char('Z') => Viewing(V::ZoomOut) }
        "0" "show the whole maze" { Char('0') => Viewing(V::Fit) }
        "Shift-arrows" "pan" {
            Shift(Left) => Viewing(V::Pan(West)); Shift(Down) => Viewing(V::Pan(South));
            Shift(Up) => Viewing(V::Pan(North)); Shift(Right) => Viewing(V::Pan(East))
        }
        "C" "follow the current cell again" { Char('C') => Viewing(V::Follow) }
    },
    group! { "General" in [Watch, TextPage, Tree, Cursor, Edit, GuessMove, GuessEntry, GuessChoice, Score, Compare, MazeList, Import, Help]
        "T" "next theme" { Char('T') => Action::NextTheme }
        "M" "release the mouse to select text, or take it back" { Char('M') => Action::ToggleMouse }
        "?" "help" ("?" "help") { Char('?') => Action::Help }
        "q" "quit" ("q" "quit") { Char('q') => Action::Quit }
    },
    group! { "Always" in [Watch, TextPage, Tree, Cursor, Edit, GuessMove, GuessEntry, GuessChoice, Score, Compare, MazeList, Import, Picker, Help, Prompt, Confirm]
        "Ctrl-C Ctrl-Z" "quit, suspend" { Ctrl('c') => Action::Quit; Ctrl('z') => Action::Suspend }
    },
];
