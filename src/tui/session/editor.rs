//! Changing the maze. Each edit makes a new maze, and undo keeps the old ones.

use ratatui::layout::Rect;

use super::{Mode, Session};
use crate::format::{Document, ReadOptions};
use crate::lesson::source::Source;
use crate::maze::{Coord, Goal, Grid, Maze};
use crate::tui::action::Edit;

/// The cells that the undo history may hold in all.
const HISTORY_CELLS: usize = 256 << 20;

/// What a mouse drag does to each cell that it crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Brush {
    Cost(u8),
    Start,
    Goal,
    ExtraGoal,
}

pub(in crate::tui) struct Editor {
    undo: Vec<Document>,
    redo: Vec<Document>,
    saved: Maze,
    pub is_dirty: bool,
    stroke: Option<Stroke>,
}

/// A drag in progress.
struct Stroke {
    brush: Brush,
    /// Cells crossed but not yet painted. Making a large maze is slow, so that waits for a pause.
    wet: Vec<Coord>,
    /// The drag has its entry in `undo`.
    is_recorded: bool,
}

impl Editor {
    pub fn new(document: &Document) -> Self {
        Self {
            undo: Vec::new(),
            redo: Vec::new(),
            saved: document.maze().clone(),
            is_dirty: false,
            stroke: None,
        }
    }

    pub fn has_wet_paint(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| !stroke.wet.is_empty())
    }
}

impl Session {
    pub fn start_editing(&mut self, pane: Rect) {
        self.end_race();
        self.point(Mode::Edit, pane);
        self.select(super::Selection::None);
        self.go_to(u64::MAX);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let brush = match edit {
            Edit::Undo | Edit::Redo => return self.retrace(edit == Edit::Undo),
            Edit::Wall => self.wall_brush(),
            Edit::Cost(cost) => Brush::Cost(cost),
            Edit::Start => Brush::Start,
            Edit::Goal => Brush::Goal,
            Edit::ExtraGoal => Brush::ExtraGoal,
        };
        self.paint(brush, &[self.cursor], true);
    }

    fn wall_brush(&self) -> Brush {
        Brush::Cost(u8::from(!self.maze().grid().is_open(self.cursor)))
    }

    pub fn begin_stroke(&mut self, coord: Coord) {
        self.end_stroke();
        self.cursor = coord;
        let brush = match self.document.end_letter(coord) {
            Some(_) if coord == self.maze().start() => Brush::Start,
            Some(_) => Brush::Goal,
            None => self.wall_brush(),
        };
        let wet = if matches!(brush, Brush::Cost(_)) { vec![coord] } else { Vec::new() };
        self.editor.stroke = Some(Stroke { brush, wet, is_recorded: false });
    }

    pub fn continue_stroke(&mut self, to: Coord) {
        let Some(stroke) = &mut self.editor.stroke else { return };
        if !matches!(stroke.brush, Brush::Cost(_)) {
            self.cursor = to;
            // A dragged start or goal passes over walls without knocking them down.
            if self.document.maze().grid().is_open(to) {
                stroke.wet = vec![to];
            }
        }
        // A quick drag reports only some of the cells that it crosses.
        while self.cursor != to {
            let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
            let Coord { row, col } = self.cursor;
            self.cursor = if row.abs_diff(to.row) > col.abs_diff(to.col) {
                Coord::new(towards(row, to.row), col)
            } else {
                Coord::new(row, towards(col, to.col))
            };
            stroke.wet.push(self.cursor);
        }
    }

    pub(super) fn apply_stroke(&mut self) {
        let Some(Stroke { brush, wet, is_recorded }) = self.editor.stroke.take() else { return };
        let changed = !wet.is_empty() && self.paint(brush, &wet, !is_recorded);
        self.editor.stroke =
            Some(Stroke { brush, wet: Vec::new(), is_recorded: is_recorded || changed });
    }

    pub fn end_stroke(&mut self) {
        self.apply_stroke();
        self.editor.stroke = None;
    }

    /// Says whether the maze changed.
    fn paint(&mut self, brush: Brush, coords: &[Coord], record: bool) -> bool {
        let before = self.document.clone();
        let (maze, refusal) = painted(before.maze(), brush, coords);
        self.notice = refusal.map(String::from).or(self.notice.take());
        if maze == *before.maze() {
            return false;
        }
        if record {
            let most = (HISTORY_CELLS / maze.grid().slots()).max(1);
            self.editor.undo.drain(..(self.editor.undo.len() + 1).saturating_sub(most));
            self.editor.undo.push(before.clone());
        }
        self.editor.redo.clear();
        self.adopt(before.edited(maze));
        true
    }

    fn retrace(&mut self, is_undo: bool) {
        let Editor { undo, redo, .. } = &mut self.editor;
        let (from, to) = if is_undo { (undo, redo) } else { (redo, undo) };
        match from.pop() {
            Some(document) => {
                to.push(self.document.clone());
                self.adopt(document.with_order(self.maze().order()));
            }
            None => {
                self.notice =
                    Some(format!("There is nothing to {}.", if is_undo { "undo" } else { "redo" }))
            }
        }
    }

    fn adopt(&mut self, document: Document) {
        self.editor.is_dirty =
            self.editor.saved.clone().with_order(document.maze().order()) != *document.maze();
        self.document = document;
        self.run(&self.plans());
    }

    /// Carries on with the file that has just been written.
    pub fn adopt_saved(&mut self, source: Source, document: Document, options: ReadOptions) {
        let order = if document.format() == self.document.format() {
            self.maze().order()
        } else {
            document.format().order()
        };
        (self.source, self.setup.read, self.editor.saved) =
            (source, options, document.maze().clone());
        self.adopt(document.with_order(order));
    }
}

/// The maze with the brush applied to each cell that allows it, and why one did not.
fn painted(maze: &Maze, brush: Brush, coords: &[Coord]) -> (Maze, Option<&'static str>) {
    let mut parts = (maze.grid().clone(), maze.start(), maze.goal().clone());
    let refusal =
        coords.iter().fold(None, |refusal, &coord| dab(&mut parts, brush, coord).err().or(refusal));
    match Maze::new(parts.0, parts.1, parts.2) {
        Ok(edited) => (edited.with_order(maze.order()), refusal),
        Err(_) => (maze.clone(), Some("That would leave no valid maze.")),
    }
}

fn dab(
    (grid, start, goal): &mut (Grid, Coord, Goal),
    brush: Brush,
    coord: Coord,
) -> Result<(), &'static str> {
    let is_goal = match goal {
        Goal::Cells(goals) => goals.binary_search(&coord).is_ok(),
        Goal::Beside(target) => *target == coord,
        Goal::Border => false,
    };
    match (brush, &*goal) {
        (Brush::Start, _) if coord == *start => {}
        _ if coord == *start => {
            return Err("The start is here. Move it first: press s on another cell.");
        }
        (Brush::Cost(_) | Brush::Start, _) if is_goal => {
            return Err("A goal is here. Move it first: press g on another cell.");
        }
        (Brush::Cost(cost), _) => grid.set(coord, cost),
        (Brush::Start, _) => *start = coord,
        (Brush::Goal | Brush::ExtraGoal, Goal::Beside(target)) => {
            grid.set(*target, 1);
            *goal = Goal::Beside(coord);
        }
        (Brush::ExtraGoal, Goal::Cells(goals)) if goals[..] == [coord] => {
            return Err("A maze needs at least one goal.");
        }
        (Brush::ExtraGoal, Goal::Cells(goals)) => {
            *goal = Goal::any_of(
                goals
                    .iter()
                    .copied()
                    .filter(|&other| other != coord)
                    .chain((!is_goal).then_some(coord)),
            );
        }
        (Brush::Goal | Brush::ExtraGoal, _) => *goal = Goal::at(coord),
    }
    if !matches!(brush, Brush::Cost(_)) {
        grid.set(coord, 1);
    }
    Ok(())
}
