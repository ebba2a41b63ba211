//! Every key of the stepper.

use crossterm::event::KeyCode::{
    BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use mazestep_core::maze::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use mazestep_core::replay::Landmark::{DeadEnd, Fork, Found, Move};
use mazestep_view::{Guess, Pane};

use super::Key::{Char, Code, Ctrl, Shift};
use super::{Binding, Context, Group, Needs};
use crate::tui::screens::session::Brush::{Cost, ExtraGoal, Goal, Start};
use crate::tui::screens::session::Lineup;
use crate::tui::way::Way::{Back, Forward};

/// A row is: "keys" "help" ("key" "word" in the footer) if Needs { key => screen.method(); … }
macro_rules! group {
    ($title:literal in [$($context:ident),*] $(
        $label:literal $help:literal $(($key:literal $word:literal))? $(if $needs:ident)?
        { $($($bound:expr),+ => $screen:ident . $method:ident $arguments:tt);* }
    )*) => {
        Group {
            title: $title,
            contexts: &[$(Context::$context),*],
            bindings: &[$(Binding {
                label: $label,
                help: $help,
                hint: [$(Some(($key, $word)),)? None][0],
                needs: [$(Needs::$needs,)? Needs::Nothing][0],
                keys: &[$($(($bound, call!($screen.$method $arguments))),+),*],
            }),*],
        }
    };
}

macro_rules! call {
    (app $($call:tt)*) => { |app| app $($call)* };
    (session $($call:tt)*) => { |app| app.on_session(|session| session $($call)*) };
    (player $($call:tt)*) => { |app| app.on_session(|session| session.player $($call)*) };
    (lineup $($call:tt)*) => { |app| app.on_session(|session| session.change_lineup(|lineup| lineup $($call)*)) };
    (editor $($call:tt)*) => { |app| app.on_session(|session| session.change_maze(|editor| editor $($call)*)) };
    (quiz $($call:tt)*) => { |app| app.on_session(|session| session.on_quiz(|quiz, _| quiz $($call)*)) };
    (list $($call:tt)*) => { |app| app.list $($call)* };
    (import $($call:tt)*) => { |app| app.on_import(|import| import $($call)*) };
    (prompt $($call:tt)*) => { |app| app.on_prompt(|prompt| prompt $($call)*) };
}

pub(super) static TABLE: &[Group] = &[
    group! { "With the cursor on" in [Cursor, Edit]
        "← ↓ ↑ →" "move the cursor (h j k l too, or a click)" ("arrows" "move") {
            Code(Left), Char('h') => session.move_cursor(West);
            Code(Down), Char('j') => session.move_cursor(South);
            Code(Up), Char('k') => session.move_cursor(North);
            Code(Right), Char('l') => session.move_cursor(East)
        }
    },
    group! { "Pointing at a cell" in [Cursor]
        "Enter Backspace" "next, previous event at this cell" ("enter" "its next event") {
            Code(Enter) => session.find_event_at_cursor(Forward);
            Code(Backspace) => session.find_event_at_cursor(Back)
        }
        "*" "breakpoint: autoplay pauses at this cell" ("*" "breakpoint") { Char('*') => session.toggle_breakpoint() }
        "Esc" "put the cursor away" ("esc" "done") { Code(Esc) => session.escape() }
    },
    group! { "In the enlarged tree" in [Tree]
        "↓ ↑" "choose a node" ("↓ ↑" "choose a node") {
            Code(Down), Char('j') => session.select_node(Forward);
            Code(Up), Char('k') => session.select_node(Back)
        }
        "Enter" "jump to its step (or click a node)" ("enter" "its step") { Code(Enter) => session.go_to_node() }
        "X" "unfold it, or fold it again (or click its +n)" ("X" "unfold") { Char('X') => session.unfold_node() }
        "Shift-arrows" "pan" {
            Shift(Left) => session.pan(West); Shift(Down) => session.pan(South);
            Shift(Up) => session.pan(North); Shift(Right) => session.pan(East)
        }
        "C" "follow the current node again" { Char('C') => session.follow() }
    },
    group! { "At a question in a lesson" in [YourTurn]
        "Enter" "begin to answer with the keys (or click your answer)" ("enter" "answer it") {
            Code(Enter) => quiz.begin_answering()
        }
    },
    group! { "In a lesson" in [Lesson, TextPage, YourTurn]
        "→ ↓ PageDown" "the next answer, step or page" ("→" "next") {
            Code(Right), Code(Down), Code(PageDown) => app.click(Forward)
        }
        "← ↑ PageUp" "undo that" ("←" "back") { Code(Left), Code(Up), Code(PageUp) => app.click(Back) }
        ". b" "blank the screen, until the next key" { Char('.'), Char('b') => app.blank() }
    },
    group! { "Beyond a lesson's page" in [Lesson]
        "l h" "one step forward, back" ("l h" "step freely") {
            Char('l') => player.step(Forward);
            Char('h') => player.step(Back)
        }
        "j k" "next, previous path or solution in the list" {
            Char('j') => session.select_path(Forward);
            Char('k') => session.select_path(Back)
        }
    },
    group! { "On a page of text" in [TextPage]
        "m" "the list of mazes" { Char('m') => app.show_list() }
    },
    group! { "Stepping" in [Watch, Tree, Cursor]
        "→ l PageDown" "one step forward" ("→" "step") { Code(Right), Char('l') => player.step(Forward) }
        "← h PageUp" "one step back" ("←" "back") { Code(Left), Char('h') => player.step(Back) }
        "Space" "play or pause" ("space" "play") { Char(' ') => player.play(Forward) }
        "+ -" "faster, slower" ("+ -" "speed") {
            Char('+'), Char('=') => player.speed_up();
            Char('-'), Char('_') => player.slow_down()
        }
        "Home End" "first step, last step" { Code(Home) => player.go_to(0); Code(End) => player.go_to(u64::MAX) }
    },
    group! { "Finding a bug" in [Watch, Tree]
        "H" "next hint, or the crash" ("H" "hint") if Recording { Char('H') => session.go_to_hint() }
    },
    group! { "Line by line, in a recording" in [Program]
        "↓ j ↑ k" "one line forward, back" ("↓ ↑" "line") {
            Code(Down), Char('j') => session.step_line(Forward);
            Code(Up), Char('k') => session.step_line(Back)
        }
        "P" "step past a call, and not into it" ("P" "past a call") { Char('P') => session.step_over() }
        "U" "go up, to where this call returns" ("U" "return") { Char('U') => session.step_out() }
        ":" "go to the next time that a line ran (or click the line)" { Char(':') => app.ask_for_line() }
        "Tab" "draw another variable as the board" ("tab" "board") if Board { Code(Tab) => session.next_board() }
    },
    group! { "Paths" in [Watch, Tree, Cursor]
        "↓ j ↑ k" "next, previous path or solution in the list" {
            Code(Down), Char('j') => session.select_path(Forward);
            Code(Up), Char('k') => session.select_path(Back)
        }
        "Tab" "swap stack and queue" ("tab" "stack/queue") if Queue { Code(Tab) => lineup.swap() }
    },
    group! { "Predicting a move" in [GuessMove]
        "↑ → ↓ ←" "north, east, south, west (or click the cell)" ("arrows" "which way") {
            Code(Up), Char('8') => session.guess(Guess::Move(North));
            Code(Right), Char('6') => session.guess(Guess::Move(East));
            Code(Down), Char('2') => session.guess(Guess::Move(South));
            Code(Left), Char('4') => session.guess(Guess::Move(West))
        }
        "7 9 1 3" "the diagonals, as on a keypad" {
            Char('7') => session.guess(Guess::Move(NorthWest));
            Char('9') => session.guess(Guess::Move(NorthEast));
            Char('1') => session.guess(Guess::Move(SouthWest));
            Char('3') => session.guess(Guess::Move(SouthEast))
        }
        "Backspace" "it is time to pop (or click the current cell)" ("backspace" "pop") {
            Code(Backspace), Code(Delete) => session.guess(Guess::Pop)
        }
    },
    group! { "Predicting what comes out" in [GuessEntry]
        "↓ → ↑ ←" "point at an entry (or click it)" ("arrows" "point at an entry") {
            Code(Down), Code(Right), Char('j') => quiz.point(Forward);
            Code(Up), Code(Left), Char('k') => quiz.point(Back)
        }
        "Enter" "this one comes out" ("enter" "this one") {
            Code(Enter), Char(' ') => session.guess_pointed()
        }
    },
    group! { "Predicting a puzzle's choice" in [GuessChoice]
        "→ ←" "point at a candidate (or click its cell)" ("← →" "point") {
            Code(Right), Code(Down) => quiz.point(Forward);
            Code(Left), Code(Up) => quiz.point(Back)
        }
        "Enter" "this one is chosen" ("enter" "this one") { Code(Enter), Char(' ') => session.guess_pointed() }
        "0-9" "the candidate of that number" {
            Char('1') => session.guess_digit('1');
            Char('2') => session.guess_digit('2');
            Char('3') => session.guess_digit('3');
            Char('4') => session.guess_digit('4');
            Char('5') => session.guess_digit('5');
            Char('6') => session.guess_digit('6');
            Char('7') => session.guess_digit('7');
            Char('8') => session.guess_digit('8');
            Char('9') => session.guess_digit('9');
            Char('0') => session.guess_digit('0')
        }
        "Backspace" "it is time to unchoose" ("backspace" "unchoose") {
            Code(Backspace), Code(Delete) => session.guess(Guess::Pop)
        }
    },
    group! { "In any prediction" in [YourTurn, GuessMove, GuessEntry, GuessChoice]
        "Esc" "stop answering, and see the score" ("esc" "stop") { Code(Esc) => quiz.stop() }
    },
    group! { "In a recording of a program" in [Watch, Tree]
        "V O" "the other variables, the output so far" if Recording {
            Char('V') => session.toggle_pane(Pane::Variables);
            Char('O') => session.toggle_pane(Pane::Output)
        }
        "8 9" "fill the screen with the variables, the output" if Recording {
            Char('8') => session.enlarge(Pane::Variables);
            Char('9') => session.enlarge(Pane::Output)
        }
    },
    group! { "Panes" in [Watch, Tree, Cursor, YourTurn, GuessMove, GuessEntry, GuessChoice]
        "c" "code, with the current line" ("c" "code") { Char('c') => session.toggle_pane(Pane::Code) }
        "L" "its language: pseudocode, Python, Java" if Search { Char('L') => session.next_language() }
        "t" "search tree" ("t" "tree") { Char('t') => session.toggle_pane(Pane::Tree) }
        "R" "a backtracker as a loop, or as recursion" ("R" "recursion") if Search {
            Char('R') => session.toggle_recursion()
        }
        "n" "counters, and a plot of the size of the stack or queue" {
            Char('n') => session.toggle_pane(Pane::Counters)
        }
    },
    group! { "Teaching" in [Watch, Tree, Cursor]
        "a" "choose the search and its options, or a puzzle's strategy" ("a" "search") if Search {
            Char('a') => app.open_picker()
        }
        "v" "race this search against another one" ("v" "race") if Rival { Char('v') => lineup.toggle_race() }
        "p" "predict each decision" ("p" "predict") if Search { Char('p') => session.start_quiz() }
        "e" "edit the maze" ("e" "edit") if Walls { Char('e') => session.start_editing() }
        "i" "correct how the file is read: its walls and its ends" if Search { Char('i') => app.ask_how_to_read() }
        "] [" "next, previous maze" { Char(']') => app.open_neighbour(Forward); Char('[') => app.open_neighbour(Back) }
        "m" "the list of mazes" ("m" "mazes") { Char('m') => app.show_list() }
    },
    group! { "Looking closer" in [Watch, Tree, Cursor]
        "o" "numbers on cells: order, distance, visits, g h f" if Maze { Char('o') => session.next_overlay() }
        "x" "cursor, for a cell's history and breakpoints" { Char('x') => session.toggle_cursor() }
        "J K" "select an entry of the stack or queue" {
            Char('J') => session.select_entry(Forward);
            Char('K') => session.select_entry(Back)
        }
        "1 2 3 4 5 6 7" "fill the screen with one pane: 1 board, 4 tree" {
            Char('1') => session.enlarge(Pane::Board);
            Char('2') => session.enlarge(Pane::Container);
            Char('3') => session.enlarge(Pane::Code);
            Char('4') => session.enlarge(Pane::Tree);
            Char('5') => session.enlarge(Pane::Counters);
            Char('6') => session.enlarge(Pane::Paths);
            Char('7') => session.enlarge(Pane::Cell)
        }
        "Esc" "clear the selection, and show every pane" { Code(Esc) => session.escape() }
    },
    group! { "Time travel" in [Watch, Tree, Cursor]
        "Enter Backspace" "next, previous step on the final path" {
            Code(Enter) => player.walk_answer(Forward);
            Code(Backspace) => player.walk_answer(Back)
        }
        ". ," "one whole move forward, back" {
            Char('.') => player.find(Move, Forward);
            Char(',') => player.find(Move, Back)
        }
        "> <" "along the timeline (or drag it)" { Char('>') => player.scrub(Forward); Char('<') => player.scrub(Back) }
        "r" "play backwards" { Char('r') => player.play(Back) }
        "g" "go to a step by number" { Char('g') => app.ask_for_step() }
        "d D" "next, previous dead end" {
            Char('d') => player.find(DeadEnd, Forward);
            Char('D') => player.find(DeadEnd, Back)
        }
        "f F" "next, previous fork" { Char('f') => player.find(Fork, Forward); Char('F') => player.find(Fork, Back) }
        "s S" "next, previous path found" {
            Char('s') => player.find(Found, Forward);
            Char('S') => player.find(Found, Back)
        }
    },
    group! { "With a clicker" in [Watch, Tree, Cursor, Edit, YourTurn, GuessMove, GuessEntry, GuessChoice, Score]
        "PageDown" "go on in a lesson; show a prediction's answer" { Code(PageDown) => app.click(Forward) }
        "PageUp" "undo that" { Code(PageUp) => app.click(Back) }
    },
    group! { "Lessons" in [Watch, Tree, Cursor, YourTurn, GuessMove, GuessEntry, GuessChoice, Score]
        "B" "back to the lesson" { Char('B') => app.return_to_lesson() }
        "A" "add this view to a lesson file, as a new page" { Char('A') => app.ask_for_lesson_file() }
    },
    group! { "Editing" in [Edit]
        "Space" "draw or erase a wall (or drag the mouse)" ("space" "wall") {
            Char(' '), Code(Enter) => session.toggle_wall()
        }
        "w Ctrl-S" "save the maze" ("w" "save") { Char('w'), Ctrl('s') => app.ask_where_to_save_maze() }
        "Esc e" "back to stepping, with the edits" ("esc" "done") { Code(Esc), Char('e') => session.escape() }
        "S G" "move the start, the goal here (or drag it)" ("S G" "start/goal") {
            Char('S') => session.paint(Start);
            Char('G') => session.paint(Goal)
        }
        "+" "add or remove one more goal" { Char('+') => session.paint(ExtraGoal) }
        "1-9" "the cost of entering this cell" {
            Char('1') => session.paint(Cost(1));
            Char('2') => session.paint(Cost(2));
            Char('3') => session.paint(Cost(3));
            Char('4') => session.paint(Cost(4));
            Char('5') => session.paint(Cost(5));
            Char('6') => session.paint(Cost(6));
            Char('7') => session.paint(Cost(7));
            Char('8') => session.paint(Cost(8));
            Char('9') => session.paint(Cost(9))
        }
        "u Ctrl-Y" "undo, redo" ("u" "undo") { Char('u') => editor.undo(); Ctrl('r'), Ctrl('y') => editor.redo() }
    },
    group! { "The score" in [Score]
        "↓ ↑" "choose a miss" ("↑ ↓" "choose a miss") if Miss {
            Code(Down), Char('j') => quiz.point(Forward);
            Code(Up), Char('k') => quiz.point(Back)
        }
        "Enter" "try it again" ("enter" "try it again") if Miss { Code(Enter) => session.retry_miss() }
        "Esc →" "back to stepping" ("esc" "done") { Code(Esc), Code(Right) => session.end_quiz() }
    },
    group! { "Beside a student's path" in [Compare]
        "Enter Esc" "step through the right search" ("enter" "step through the search") {
            Code(Enter), Code(Esc), Code(Right) => session.escape()
        }
    },
    group! { "The list of mazes" in [MazeList]
        "↓ ↑" "choose a maze" ("↑ ↓" "choose") {
            Code(Down), Char('j') => list.select_next(Forward);
            Code(Up), Char('k') => list.select_next(Back)
        }
        "Enter" "open it" ("enter" "open") {
            Code(Enter), Code(Right), Char(' '), Code(PageDown) => app.open_from_list()
        }
        "] [" "open the next, the previous one" {
            Char(']') => app.open_neighbour(Forward);
            Char('[') => app.open_neighbour(Back)
        }
        "+ -" "make a puzzle larger, smaller" ("+ -" "size") if SelectedPuzzle {
            Char('+'), Char('=') => app.resize_puzzle(Forward);
            Char('-') => app.resize_puzzle(Back)
        }
        "i" "say how a file is to be read" if Search { Char('i') => app.ask_how_to_read() }
        "e" "type a puzzle" { Char('e') => app.ask_for_puzzle() }
        "N" "make a new random maze" ("N" "new maze") { Char('N') => list.add_fresh_maze() }
        "E" "draw a maze on an empty grid" ("E" "empty maze") { Char('E') => app.ask_for_blank_maze() }
        "Esc" "back to the open maze, or stop loading" { Code(Esc), Char('m') => app.leave_list() }
    },
    group! { "Questions about a file" in [Import]
        "← ↓ ↑ →" "choose an answer or a cell" ("arrows" "choose") {
            Code(Left) => import.move_cursor(West, 1);
            Code(Down) => import.move_cursor(South, 1);
            Code(Up) => import.move_cursor(North, 1);
            Code(Right) => import.move_cursor(East, 1)
        }
        "Enter" "give that answer (or click it, or type its symbol)" ("enter" "answer") {
            Code(Enter) => app.answer_question(|import| Some(import.chosen))
        }
        "Tab" "choose the next answer in the list" {
            Code(Tab) => import.choose_next(Forward);
            Code(BackTab) => import.choose_next(Back)
        }
        "Shift-arrows" "move ten cells" {
            Shift(Left) => import.move_cursor(West, 10); Shift(Down) => import.move_cursor(South, 10);
            Shift(Up) => import.move_cursor(North, 10); Shift(Right) => import.move_cursor(East, 10)
        }
        "Backspace" "go back one question" ("backspace" "back") { Code(Backspace) => import.go_back() }
        "Esc" "leave it as it was" ("esc" "cancel") { Code(Esc) => app.cancel_questions() }
    },
    group! { "Choosing a search" in [Picker]
        "↓ ↑" "choose" ("↑ ↓" "choose") {
            Code(Down), Char('j') => app.move_in_picker(Forward);
            Code(Up), Char('k') => app.move_in_picker(Back)
        }
        "Enter" "run it" ("enter" "run it") { Code(Enter) => app.pick(Lineup::choose) }
        "v" "race it against the running search" ("v" "race against it") if Rival {
            Char('v') => app.pick(Lineup::race_against)
        }
        "1" "type the neighbour order" if Maze { Char('1') => app.ask_for_order() }
        "2 3 4" "diagonal moves, when to mark, pruning" if Maze {
            Char('2') => lineup.toggle_diagonals();
            Char('3') => lineup.next_marking();
            Char('4') => lineup.toggle_pruning()
        }
        "5" "a puzzle's first solution, or all" if Puzzle { Char('5') => lineup.toggle_all_solutions() }
        "Esc" "close" ("esc" "close") { Code(Esc), Char('a'), Char('q') => app.close_popup() }
    },
    group! { "In the help" in [Help]
        "?" "all the keys" ("?" "all the keys") if MainHelp { Char('?') => app.widen_help() }
        "↓ ↑ Space" "scroll" ("↑ ↓ space" "scroll") if WholeHelp {
            Code(Down), Char('j') => app.scroll_help(Forward, 1);
            Code(Up), Char('k') => app.scroll_help(Back, 1);
            Char(' '), Code(PageDown) => app.page_help(Forward); Code(PageUp) => app.page_help(Back)
        }
        "Esc" "close" ("esc" "close") { Code(Esc), Code(Enter) => app.close_popup() }
    },
    group! { "Typing" in [Prompt]
        "Enter" "accept" ("enter" "accept") { Code(Enter) => app.accept() }
        "Backspace Ctrl-U" "erase a character, or all" ("ctrl-u" "erase") {
            Code(Backspace), Ctrl('h') => prompt.erase();
            Ctrl('u') => prompt.erase_all()
        }
        "Esc" "cancel" ("esc" "cancel") { Code(Esc) => app.close_popup() }
    },
    group! { "Yes or no" in [Confirm]
        "y" "yes" ("y" "yes") { Char('y') => app.accept() }
        "n Esc" "no" ("n" "no") { Char('n'), Code(Esc) => app.close_popup() }
    },
    group! { "Pictures" in [Watch, Tree, Cursor, YourTurn, GuessMove, GuessEntry, GuessChoice, Compare]
        "w" "write what is on the screen to a PNG or an SVG" { Char('w') => app.ask_where_to_save_picture() }
    },
    group! { "Large mazes" in [Watch, Cursor, Edit, YourTurn, GuessMove, GuessEntry, GuessChoice, Compare]
        "z Z" "zoom in, out (or the mouse wheel)" {
            Char('z') => session.zoom(Forward);
            Char('Z') => session.zoom(Back)
        }
        "0" "show the whole maze" { Char('0') => session.show_whole_board() }
        "Shift-arrows" "pan" {
            Shift(Left) => session.pan(West); Shift(Down) => session.pan(South);
            Shift(Up) => session.pan(North); Shift(Right) => session.pan(East)
        }
        "C" "follow the current cell again" { Char('C') => session.follow() }
    },
    group! { "General" in [Watch, TextPage, Tree, Cursor, Edit, YourTurn, GuessMove, GuessEntry, GuessChoice, Score, Compare, MazeList, Import, Help]
        "T" "next theme" { Char('T') => app.next_theme() }
        "M" "release the mouse to select text, or take it back" { Char('M') => app.toggle_mouse() }
        "?" "help" ("?" "help") { Char('?') => app.open_help() }
        "q" "quit" ("q" "quit") { Char('q') => app.quit() }
    },
    group! { "Always" in [Watch, TextPage, Tree, Cursor, Edit, YourTurn, GuessMove, GuessEntry, GuessChoice, Score, Compare, MazeList, Import, Picker, Help, Prompt, Confirm]
        "Ctrl-C Ctrl-Z" "quit, suspend" { Ctrl('c') => app.quit(); Ctrl('z') => app.suspend() }
    },
];
