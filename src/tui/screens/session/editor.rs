//! The open maze, and the changes to it. Each edit makes a new maze, and undo keeps the old ones.

use mazestep_core::maze::{Coord, Maze};
use mazestep_formats::Document;

use super::brush::{Brush, painted};

/// The most cells that all the mazes in the undo history may have together.
const HISTORY_CELLS: usize = 256 << 20;

pub(in crate::tui) struct Editor {
    document: Document,
    undo: Vec<Document>,
    redo: Vec<Document>,
    saved: Maze,
    /// This is stored because large mazes are slow to compare.
    is_dirty: bool,
    stroke: Option<Stroke>,
}

/// A drag in progress.
struct Stroke {
    brush: Brush,
    /// The maze when the drag began. A start or goal is moved in this copy, so it leaves no trail.
    before: Maze,
    /// Cells crossed but not yet painted.
    /// Painting waits for a pause, as large mazes are slow to build.
    unpainted: Vec<Coord>,
    /// Whether the drag already has an entry in `undo`.
    is_recorded: bool,
}

/// The result of an edit. A drag may change some cells and be refused on others.
#[derive(Default)]
pub(in crate::tui) struct Edited {
    pub has_changed: bool,
    pub refusal: Option<&'static str>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            saved: document.maze().clone(),
            document,
            undo: Vec::new(),
            redo: Vec::new(),
            is_dirty: false,
            stroke: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    pub fn has_unpainted_cells(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| !stroke.unpainted.is_empty())
    }

    pub fn paint(&mut self, brush: Brush, at: Coord) -> Edited {
        self.take_painting(painted(self.document.maze(), brush, &[at]), true)
    }

    pub fn wall_brush(&self, at: Coord) -> Brush {
        Brush::Cost(u8::from(!self.document.maze().grid().is_open(at)))
    }

    pub fn begin_stroke(&mut self, at: Coord) {
        let brush = match self.document.end_letter(at) {
            Some(_) if at == self.document.maze().start() => Brush::Start,
            Some(_) => Brush::MovedGoal(at),
            None => self.wall_brush(at),
        };
        let unpainted = if matches!(brush, Brush::Cost(_)) { vec![at] } else { Vec::new() };
        self.stroke = Some(Stroke {
            brush,
            before: self.document.maze().clone(),
            unpainted,
            is_recorded: false,
        });
    }

    /// Continues the drag to `to`, and moves the cursor there.
    pub fn continue_stroke(&mut self, cursor: &mut Coord, to: Coord) {
        let Some(stroke) = &mut self.stroke else { return };
        if !matches!(stroke.brush, Brush::Cost(_)) {
            *cursor = to;
            // A dragged start or goal passes over walls without knocking them down.
            if self.document.maze().grid().is_open(to) {
                stroke.unpainted = vec![to];
            }
        }
        // A quick drag reports only some of the cells that it crosses.
        while *cursor != to {
            let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
            let Coord { row, col } = *cursor;
            *cursor = if row.abs_diff(to.row) > col.abs_diff(to.col) {
                Coord::new(towards(row, to.row), col)
            } else {
                Coord::new(row, towards(col, to.col))
            };
            stroke.unpainted.push(*cursor);
        }
    }

    pub fn apply_stroke(&mut self) -> Edited {
        let Some(mut stroke) = self.stroke.take_if(|stroke| !stroke.unpainted.is_empty()) else {
            return Edited::default();
        };
        let unpainted = std::mem::take(&mut stroke.unpainted);
        let painting = match stroke.brush {
            Brush::Cost(_) => painted(self.document.maze(), stroke.brush, &unpainted),
            _ => match painted(&stroke.before, stroke.brush, &unpainted) {
                (_, refusal @ Some(_)) => (self.document.maze().clone(), refusal),
                moved => moved,
            },
        };
        let edited = self.take_painting(painting, !stroke.is_recorded);
        stroke.is_recorded |= edited.has_changed;
        self.stroke = Some(stroke);
        edited
    }

    pub fn end_stroke(&mut self) -> Edited {
        let edited = self.apply_stroke();
        self.stroke = None;
        edited
    }

    fn take_painting(
        &mut self,
        (maze, refusal): (Maze, Option<&'static str>),
        record: bool,
    ) -> Edited {
        let before = self.document.clone();
        if maze == *before.maze() {
            return Edited { has_changed: false, refusal };
        }
        if record {
            let most = (HISTORY_CELLS / maze.grid().index_limit()).max(1);
            self.undo.drain(..(self.undo.len() + 1).saturating_sub(most));
            self.undo.push(before.clone());
        }
        self.redo.clear();
        self.adopt(before.edited(maze));
        Edited { has_changed: true, refusal }
    }

    pub fn undo(&mut self) -> Edited {
        let Some(document) = self.undo.pop() else {
            return Edited { has_changed: false, refusal: Some("There is nothing to undo.") };
        };
        self.redo.push(self.document.clone());
        self.adopt(document);
        Edited { has_changed: true, refusal: None }
    }

    pub fn redo(&mut self) -> Edited {
        let Some(document) = self.redo.pop() else {
            return Edited { has_changed: false, refusal: Some("There is nothing to redo.") };
        };
        self.undo.push(self.document.clone());
        self.adopt(document);
        Edited { has_changed: true, refusal: None }
    }

    fn adopt(&mut self, document: Document) {
        self.is_dirty = self.saved.clone().with_order(document.maze().order()) != *document.maze();
        self.document = document;
    }

    /// Continues with the file that was just saved.
    pub fn adopt_saved(&mut self, document: Document) {
        self.saved = document.maze().clone();
        self.adopt(document);
    }
}
