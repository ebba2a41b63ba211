use super::{Cell, Direction, Maze};

/// One step to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The position of this direction in the maze's order.
    pub rank: usize,
    pub direction: Direction,
    pub to: Cell,
}

/// What blocks a move in every kind of search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Outside,
    /// A diagonal move would cut the corner of a wall.
    Corner,
}

/// A set of moves from one cell: a bit for each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveSet(u8);

impl MoveSet {
    pub const NONE: Self = Self(0);

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn contains(self, step: Move) -> bool {
        self.0 & (1 << step.rank) != 0
    }
}

/// A maze, with each move stored as an offset to add to a cell's index.
#[derive(Clone, Debug)]
pub struct Moves {
    pub maze: Maze,
    /// The direction and offset of each move, by rank. Only the first `count` are used.
    steps: [(Direction, i32); 8],
    count: usize,
    is_four_straight: bool,
    /// The offset for each direction, indexed by the direction.
    offsets: [i32; 8],
}

impl Moves {
    pub fn new(maze: &Maze) -> Self {
        let offsets = Direction::ALL.map(|direction| maze.grid().offset(direction));
        let order = maze.order();
        let mut steps = [(Direction::North, 0); 8];
        for (step, &direction) in steps.iter_mut().zip(order.directions()) {
            *step = (direction, offsets[direction as usize]);
        }
        let count = order.directions().len();
        Self {
            maze: maze.clone(),
            steps,
            count,
            is_four_straight: count == 4 && !order.has_diagonals(),
            offsets,
        }
    }

    #[inline]
    fn nth(&self, from: Cell, rank: usize) -> Move {
        let (direction, offset) = self.steps[rank % 8];
        Move { rank, direction, to: from.shifted(offset) }
    }

    /// Every allowed direction in order, blocked or not.
    #[inline]
    pub fn around(&self, from: Cell) -> impl Iterator<Item = Move> {
        (0..self.count).map(move |rank| self.nth(from, rank))
    }

    /// The cells that one clear move reaches, in order.
    pub fn neighbours(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.around(from).filter(|&step| self.is_clear(step)).map(|step| step.to)
    }

    /// The cell from which a move in `direction` reaches `cell`.
    #[inline]
    pub fn origin(&self, cell: Cell, direction: Direction) -> Cell {
        cell.shifted(-self.offsets[direction as usize])
    }

    #[inline]
    pub fn is_clear(&self, step: Move) -> bool {
        self.maze.grid().cost_at(step.to) > 0
            && !(step.direction.is_diagonal() && self.cuts_corner(step))
    }

    #[inline]
    pub fn obstacle(&self, step: Move) -> Option<Obstacle> {
        let grid = self.maze.grid();
        if self.is_clear(step) {
            None
        } else if grid.is_outside(step.to) {
            Some(Obstacle::Outside)
        } else if grid.cost_at(step.to) == 0 {
            Some(Obstacle::Wall)
        } else {
            Some(Obstacle::Corner)
        }
    }

    /// Whether the move leaves the grid straight through an edge.
    #[inline]
    pub fn leaves_grid(&self, step: Move) -> bool {
        self.maze.grid().is_outside(step.to) && !step.direction.is_diagonal()
    }

    fn cuts_corner(&self, step: Move) -> bool {
        let sides = [step.direction.turned(1), step.direction.turned(7)];
        !self.maze.order().cuts_corners
            && sides
                .into_iter()
                .any(|side| self.maze.grid().cost_at(self.origin(step.to, side)) == 0)
    }

    /// The clear moves from a cell that `wants` accepts. `wants` is also called for blocked moves.
    #[inline(always)]
    pub fn choices(&self, from: Cell, wants: impl Fn(Move) -> bool) -> MoveSet {
        self.choices_ignoring_walls(from, |step| {
            (self.maze.grid().cost_at(step.to) > 0) & wants(step)
        })
    }

    /// Like `choices`, but `wants` must refuse walls itself.
    #[inline(always)]
    pub fn choices_ignoring_walls(&self, from: Cell, wants: impl Fn(Move) -> bool) -> MoveSet {
        let mut bits = 0;
        if self.is_four_straight {
            // The usual case avoids `if`, because the processor cannot predict where the walls are.
            for rank in 0..4 {
                bits |= u8::from(wants(self.nth(from, rank))) << rank;
            }
        } else {
            for step in self.around(from) {
                bits |= u8::from(wants(step) && self.is_clear(step)) << step.rank;
            }
        }
        MoveSet(bits)
    }

    /// Keeps the moves of `choices` that `wants` accepts.
    #[inline(always)]
    pub fn filter(
        &self,
        from: Cell,
        mut choices: MoveSet,
        wants: impl Fn(Move) -> bool,
    ) -> MoveSet {
        let mut bits = 0;
        while let Some(step) = self.take(from, &mut choices) {
            bits |= u8::from(wants(step)) << step.rank;
        }
        MoveSet(bits)
    }

    /// Takes the first move out of a set.
    #[inline]
    pub fn take(&self, from: Cell, choices: &mut MoveSet) -> Option<Move> {
        if choices.0 == 0 {
            return None;
        }
        let rank = choices.0.trailing_zeros() as usize;
        choices.0 &= choices.0 - 1;
        Some(self.nth(from, rank))
    }
}
