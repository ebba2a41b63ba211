//! Grades a path that is drawn in the maze, by putting its cells in order.

use std::collections::HashSet;

use mazestep_core::maze::{Cell, Coord, Moves};
use mazestep_formats::{Format, course};

use super::path;
use crate::mistake::MistakeKind;
use crate::read::{PrintedMaze, Spot};
use crate::{Assignment, Evidence, Grade, Verdict};

/// The search for an order is limited, because marks that touch have very many possible orders.
const MOST_TRIES: usize = 200_000;

/// The cells that are drawn with one kind of mark.
struct DrawnCells<'a> {
    assignment: &'a Assignment,
    drawn: HashSet<Cell>,
    /// Cells that a path may use without a mark: the start, a goal's letter, and doors
    /// between rooms.
    free: HashSet<Cell>,
}

impl<'a> DrawnCells<'a> {
    fn new(assignment: &'a Assignment, drawing: &PrintedMaze, cells: &[Coord]) -> Self {
        let maze = assignment.maze();
        let grid = assignment.maze().grid();
        let has_doors = matches!(assignment.document.format(), Format::Posts | Format::Pyamaze);
        let doors = grid
            .coords()
            .take(if has_doors { usize::MAX } else { 0 })
            .filter(|at| (at.row + at.col) % 2 == 1);
        let free = doors.chain(drawing.shown_goals.iter().copied()).chain([maze.start()]);
        let cells_of = |coords: &mut dyn Iterator<Item = Coord>| {
            coords.filter_map(|at| grid.cell(at)).collect()
        };
        Self {
            assignment,
            drawn: cells_of(&mut cells.iter().copied()),
            free: cells_of(&mut free.into_iter()),
        }
    }

    fn allows(&self, cell: &Cell) -> bool {
        self.drawn.contains(cell) || self.free.contains(cell)
    }

    fn onward(&self, cell: Cell) -> Vec<Cell> {
        let moves = Moves::new(self.assignment.maze());
        moves.neighbours(cell).filter(|next| self.allows(next)).collect()
    }

    fn are_exactly(&self, path: &[Cell]) -> bool {
        let on_path = path.iter().filter(|cell| self.drawn.contains(cell)).count();
        on_path == self.drawn.len() && path.iter().all(|cell| self.allows(cell))
    }

    /// Orders the marks as one path from the start to a goal. `Err` means that it took too long.
    fn in_order(&self) -> Result<Option<Vec<Cell>>, ()> {
        if !self.reach_a_goal() {
            return Ok(None);
        }
        let assignment = self.assignment;
        let maze = self.assignment.maze();
        if let Some(own) = assignment
            .orders()
            .into_iter()
            .filter_map(|order| assignment.own_path(order))
            .find(|own| self.are_exactly(own))
        {
            return Ok(Some(own));
        }
        let start = maze.start_cell();
        let mut path = vec![start];
        let mut ways = vec![self.onward(start)];
        let mut on_path = HashSet::from([start]);
        for _ in 0..MOST_TRIES + 2 * self.drawn.len() {
            let Some(next) = ways.last_mut().map(Vec::pop) else { return Ok(None) };
            match next {
                Some(next) if on_path.insert(next) => {
                    path.push(next);
                    if maze.is_goal(next) && self.are_exactly(&path) {
                        return Ok(Some(path));
                    }
                    ways.push(self.onward(next));
                }
                Some(_) => {}
                None => {
                    ways.pop();
                    path.pop().map(|cell| on_path.remove(&cell));
                }
            }
        }
        Err(())
    }

    /// The cells that can be reached from the start along the marks, with the nearest first.
    fn reached(&self) -> Vec<Cell> {
        let start = self.assignment.maze().start_cell();
        let mut reached = vec![start];
        let mut seen = HashSet::from([start]);
        let mut index = 0;
        while let Some(&cell) = reached.get(index) {
            reached.extend(self.onward(cell).into_iter().filter(|&next| seen.insert(next)));
            index += 1;
        }
        reached
    }

    fn reach_a_goal(&self) -> bool {
        self.reached().iter().any(|&cell| self.assignment.maze().is_goal(cell))
    }

    /// Explains why the marks are not one path.
    fn mistake(&self) -> (MistakeKind, Cell, String, &'static str) {
        let maze = self.assignment.maze();
        let reached = self.reached();
        let name = |cell: Cell| maze.coord(cell).bracketed();
        let mut drawn: Vec<Cell> = self.drawn.iter().copied().collect();
        drawn.sort_unstable();
        let is_loose = |cell: &&Cell| {
            let beside =
                Moves::new(maze).around(**cell).filter(|step| self.allows(&step.to)).count();
            !maze.is_goal(**cell)
                && **cell != maze.start_cell()
                && (beside < 2 || self.onward(**cell).is_empty())
        };
        if let Some(&wall) = drawn.iter().find(|&&cell| maze.grid().cost_at(cell) == 0) {
            let what = format!(
                "the drawn path goes through a wall: {} is {}.",
                name(wall),
                course::of(self.assignment.document.format()).wall_words[0]
            );
            (
                MistakeKind::ThroughWall,
                wall,
                what,
                "Look at your test for an open cell, and at which index is the row.",
            )
        } else if !self.reach_a_goal() {
            let end = reached
                .iter()
                .rev()
                .copied()
                .find(|cell| self.drawn.contains(cell))
                .unwrap_or(reached[0]);
            let what = format!(
                "the drawn path stops short at {}: the drawing does not go on from there to the goal.",
                name(end)
            );
            (
                MistakeKind::StopsShort,
                end,
                what,
                "Look at your test for the end, and at whether every cell of the path is drawn.",
            )
        } else {
            let spare = drawn
                .iter()
                .find(is_loose)
                .or(drawn.iter().find(|&&cell| self.onward(cell).len() > 2))
                .unwrap_or(&drawn[0]);
            let what = format!(
                "dead ends are left in: the drawn cells are not a single path, for example at {}.",
                name(*spare)
            );
            (
                MistakeKind::DeadEnds,
                *spare,
                what,
                "Remove a cell from the drawing when you back out of it, or give such cells another symbol.",
            )
        }
    }
}

/// Whether any marks lead from the start to a goal, so that the drawing claims a path.
pub(super) fn reaches_a_goal(assignment: &Assignment, drawing: &PrintedMaze) -> bool {
    drawing.kinds.iter().any(|cells| DrawnCells::new(assignment, drawing, cells).reach_a_goal())
}

/// Returns `None` if it is not clear which marks are meant as the path.
pub(super) fn grade(assignment: &Assignment, drawing: &PrintedMaze) -> Option<Verdict> {
    let kinds: Vec<DrawnCells<'_>> =
        drawing.kinds.iter().map(|cells| DrawnCells::new(assignment, drawing, cells)).collect();
    let ordered: Vec<_> = kinds.iter().map(DrawnCells::in_order).collect();
    let verdict = |path: &Vec<Cell>| {
        path::grade(
            assignment,
            &assignment.coords(path).into_iter().map(Spot::from).collect::<Vec<_>>(),
        )
    };
    let verdicts = ordered.iter().flatten().flatten().map(verdict);
    if let Some(verdict) = verdicts.min_by_key(|verdict| verdict.grade != Grade::Right) {
        return Some(verdict);
    }
    let floor = drawing.floor.as_ref().filter(|floor| !floor.is_empty());
    let left_over =
        floor.and_then(|floor| DrawnCells::new(assignment, drawing, floor).in_order().ok()?);
    // The unmarked cells count as the path only if the marks do not lead to the goal too.
    if let Some(path) = left_over.filter(|_| !reaches_a_goal(assignment, drawing)) {
        return Some(verdict(&path)).filter(|verdict| verdict.grade == Grade::Right);
    }
    let beside_start: Vec<&DrawnCells<'_>> = kinds
        .iter()
        .filter(|marks| marks.reached().iter().any(|cell| marks.drawn.contains(cell)))
        .collect();
    let marks = match (&kinds[..], &beside_start[..]) {
        _ if drawing.floor.is_none() || ordered.iter().any(Result::is_err) => return None,
        ([only], _) | (_, &[only]) => only,
        _ => return None,
    };
    let (kind, cell, what, look_at) = marks.mistake();
    let order = assignment.maze().order();
    let maze = assignment.maze();
    let mut theirs: Vec<Cell> = marks.drawn.iter().copied().collect();
    theirs.sort_unstable();
    let right = assignment.own_path(order).unwrap_or_default();
    Some(Verdict::wrong(kind, what).and(look_at).showing(Evidence::Paths {
        theirs,
        right,
        fault: Some(maze.coord(cell)),
        order,
    }))
}
