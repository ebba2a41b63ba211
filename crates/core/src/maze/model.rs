use std::sync::Arc;

use super::{Cell, Coord, Cost, Direction, Grid, MazeError, Order};

/// A grid with a start, a goal rule and the allowed moves. Clones share the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The grid flags exactly the cells in `goals` as goals.
    grid: Arc<Grid>,
    start: Cell,
    goal: Goal,
    goals: Arc<[Cell]>,
    order: Order,
    has_costs: bool,
}

impl Maze {
    /// Makes a maze whose moves are tried clockwise from north.
    ///
    /// # Errors
    /// Fails if the start or a goal is a wall or is outside the grid.
    pub fn new(mut grid: Grid, start: Coord, goal: Goal) -> Result<Self, MazeError> {
        if let Goal::Beside(target) = goal {
            if !grid.contains(target) {
                return Err(MazeError::GoalOutside(target));
            }
            grid.set_wall(target);
        }
        let start_cell = grid.cell(start).ok_or(MazeError::StartOutside(start))?;
        if !grid.is_open(start) {
            return Err(MazeError::StartBlocked(start));
        }
        let usable = |coord: &Coord| *coord != start && grid.is_open(*coord);
        let goals: Vec<Coord> = match &goal {
            Goal::Cells(coords) => coords.to_vec(),
            Goal::Border => grid.border().filter(usable).collect(),
            Goal::Beside(target) => Order::CLOCKWISE
                .directions()
                .iter()
                .filter_map(|&direction| target.step(direction))
                .filter(usable)
                .collect(),
        };
        let goals = goals
            .into_iter()
            .map(|coord| match grid.cell(coord) {
                None => Err(MazeError::GoalOutside(coord)),
                Some(_) if !grid.is_open(coord) => Err(MazeError::GoalBlocked(coord)),
                Some(cell) => Ok(cell),
            })
            .collect::<Result<Arc<[Cell]>, _>>()?;
        grid.flag_goals(&goals);
        let order = Order::CLOCKWISE;
        let has_costs = grid.costs().max() > Some(1);
        Ok(Self { grid: Arc::new(grid), start: start_cell, goal, goals, order, has_costs })
    }

    /// The same maze with other allowed moves.
    #[must_use]
    pub fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// The same grid, start and moves with another goal rule.
    pub fn with_goal(&self, goal: Goal) -> Result<Self, MazeError> {
        Ok(Self::new(self.grid().clone(), self.start(), goal)?.with_order(self.order))
    }

    /// The walls and costs.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where every path begins.
    pub fn start(&self) -> Coord {
        self.coord(self.start)
    }

    /// The rule that ends a path.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The allowed moves, in the order that searches try them.
    pub fn order(&self) -> Order {
        self.order
    }

    /// The row and column of one of this maze's cells.
    #[inline]
    pub fn coord(&self, cell: Cell) -> Coord {
        self.grid.coord(cell)
    }

    /// Whether moves differ in cost, so that the cheapest path may not have the fewest moves.
    pub fn has_uneven_moves(&self) -> bool {
        self.has_costs() || self.order().has_diagonals()
    }

    /// Whether any cell costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.has_costs
    }

    pub fn start_cell(&self) -> Cell {
        self.start
    }

    pub fn goal_cells(&self) -> &[Cell] {
        &self.goals
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.grid.is_goal(cell)
    }

    pub fn is_goal_at(&self, coord: Coord) -> bool {
        self.grid.cell(coord).is_some_and(|cell| self.is_goal(cell))
    }

    /// The move from one cell to the next, if they touch.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.coord(from).direction_to(self.coord(to))
    }

    /// The total cost of a path. Its first cell is free.
    pub fn cost_of(&self, path: &[Cell]) -> Cost {
        path.windows(2)
            .filter_map(|pair| {
                let direction = self.direction(pair[0], pair[1])?;
                Some(Cost::of_move(direction, self.grid.cost_at(pair[1])))
            })
            .fold(Cost::ZERO, |total, cost| total + cost)
    }
}

/// Where a path ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The path ends at any of these cells.
    Cells(Arc<[Coord]>),
    /// The path ends at an open cell next to this one, which is never entered: a circuit's `2`.
    Beside(Coord),
    /// The path leaves the grid at any open border cell except the start: a rock maze's exit.
    Border,
}

impl Goal {
    /// One goal cell.
    pub fn at(coord: Coord) -> Self {
        Self::Cells(Arc::new([coord]))
    }

    pub fn any_of(coords: impl IntoIterator<Item = Coord>) -> Self {
        let mut coords: Vec<Coord> = coords.into_iter().collect();
        coords.sort_unstable();
        coords.dedup();
        Self::Cells(coords.into())
    }
}
