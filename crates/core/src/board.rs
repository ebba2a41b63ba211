//! A board of squares, and what each one shows.

use crate::maze::{Coord, Direction, Size};
use crate::search::{Cause, EventKind};

/// A board is asked about one square at a time, so only the visible squares are worked out.
pub trait Board {
    fn extent(&self) -> Extent;

    fn size(&self) -> Size {
        self.extent().size
    }

    /// The text shown under the board.
    fn caption(&self) -> Option<String> {
        None
    }

    fn face(&self, at: Coord) -> Face;

    /// Only the state from [`face`](Self::face).
    fn state(&self, at: Coord) -> State {
        self.face(at).state
    }

    /// Evenly spaced squares from the route and the highlighted path, at most `most` from each.
    fn paths(&self, _most: usize) -> Vec<(Coord, State)> {
        Vec::new()
    }

    /// What the last step looked at, in order.
    fn trials(&self) -> Vec<Trial> {
        Vec::new()
    }

    /// The squares that have letters. If there are many, only the first few are returned.
    fn letters(&self) -> Vec<(Coord, char)> {
        Vec::new()
    }

    fn current(&self) -> Option<Coord> {
        None
    }

    /// The square to keep in view.
    fn focus(&self) -> Coord {
        Coord::default()
    }
}

/// A puzzle's board with its hints hidden, for use while a question is being asked.
pub struct WithoutHints<'b>(pub Box<dyn Board + 'b>);

impl Board for WithoutHints<'_> {
    fn extent(&self) -> Extent {
        self.0.extent()
    }

    fn caption(&self) -> Option<String> {
        self.0.caption()
    }

    fn face(&self, at: Coord) -> Face {
        Some(self.0.face(at)).filter(|face| !face.is_hint()).unwrap_or(Face::of(State::Open))
    }

    fn current(&self) -> Option<Coord> {
        self.0.current()
    }

    fn focus(&self) -> Coord {
        self.0.focus()
    }
}

/// The squares of a board, and how they are grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub size: Size,
    /// A dividing line is drawn after every `block` rows and columns.
    pub block: usize,
    /// The squares alternate in colour, like a chessboard.
    pub is_chequered: bool,
    /// The minimum width of a square in characters, for labels that are whole words.
    pub least_width: usize,
    /// The row and column numbers have a meaning, so they can be shown.
    pub is_numbered: bool,
}

impl From<Size> for Extent {
    fn from(size: Size) -> Self {
        Self { size, block: usize::MAX, is_chequered: false, least_width: 0, is_numbered: true }
    }
}

/// The states of a square, from the least to the most important.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Wall,
    Open,
    Visited,
    /// The square was visited, and then the search backtracked from it.
    DeadEnd,
    /// On a path that is as good as the one highlighted.
    Tied,
    Waiting,
    /// Just out of the container, and not yet visited.
    Popped,
    /// On the route from the start to the current square.
    OnRoute,
    /// On a path that the search found, or on a correct path.
    Found,
    /// On an entry that the viewer picked, or on a student's path.
    Picked,
    Current,
}

impl State {
    /// The state that an event gives to its square.
    pub fn after(kind: EventKind, cause: Cause) -> Self {
        match (kind, cause) {
            (EventKind::Push, _) => Self::Waiting,
            (EventKind::Pop, Cause::Next) => Self::Popped,
            (EventKind::Pop, Cause::Stale | Cause::Recorded) => Self::Visited,
            (EventKind::Pop, _) => Self::DeadEnd,
            (EventKind::Visit, _) => Self::Current,
            (EventKind::Found, _) => Self::Found,
        }
    }
}

/// A look at a square, which may be just off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The number of the candidate that a puzzle tried. A look in a maze has none.
    pub number: Option<usize>,
    pub row: isize,
    pub col: isize,

    pub is_taken: bool,
}

impl Trial {
    /// The text on the badge. A badge covers the square's label, so it shows that label if any.
    pub fn name(self, board: &dyn Board) -> String {
        let Some(number) = self.number else { return String::new() };
        let square = usize::try_from(self.row).ok().zip(usize::try_from(self.col).ok());
        let square =
            square.map(|(row, col)| Coord::new(row, col)).filter(|&at| board.size().contains(at));
        square.and_then(|at| board.face(at).label).unwrap_or_else(|| number.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub state: State,
    /// How the route or the highlighted path passes through.
    pub links: Links,
    /// The letter of a start or a goal, or a puzzle's piece.
    pub label: Option<String>,
    /// Small print, such as the candidates that are left.
    pub note: String,
    /// The course's or program's own symbol for the square, such as a rock maze's 0 and 1 or a
    /// circuit's `T`.
    pub letter: Option<char>,
    /// The cost of entering the square, if it is more than 1.
    pub cost: Option<u8>,
    /// The overlay's number, or the puzzle's.
    pub number: Option<f64>,
}

/// The one thing that is written on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content<'f> {
    Number(f64),
    Label(&'f str),
    Letter(char),
    /// The direction in which a route continues.
    Arrow(Direction),
    /// The symbol for the square's state, if the state has one.
    Sign,
}

impl Face {
    pub fn content(&self) -> Content<'_> {
        let cost = self.cost.map(|cost| char::from(b'0' + cost.min(9)));
        let is_route = matches!(self.state, State::OnRoute | State::Found | State::Picked);
        (self.number.map(Content::Number))
            .or(self.label.as_deref().map(Content::Label))
            .or(cost.filter(|_| self.state != State::Current).or(self.letter).map(Content::Letter))
            .or(self.links.onward.filter(|_| is_route).map(Content::Arrow))
            .unwrap_or(Content::Sign)
    }

    /// On a puzzle's board, a square without a piece shows what may still go there. That would give
    /// away the answer to a question.
    pub fn is_hint(&self) -> bool {
        let is_empty = self.label.is_none() && self.number.is_none();
        is_empty && (matches!(self.state, State::Visited | State::DeadEnd) || !self.note.is_empty())
    }

    /// Makes a face that has a state and nothing else.
    pub fn of(state: State) -> Self {
        Self {
            state,
            links: Links::default(),
            label: None,
            note: String::new(),
            letter: None,
            cost: None,
            number: None,
        }
    }
}

/// The directions in which lines leave a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links {
    /// One bit for each [`Direction`].
    pub bits: u8,
    /// The direction in which the route continues.
    pub onward: Option<Direction>,
}

impl Links {
    pub fn of(directions: impl IntoIterator<Item = Direction>, onward: Option<Direction>) -> Self {
        Self {
            bits: directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8),
            onward,
        }
    }

    /// The links of the square at `position` on a route. `towards` gives the direction from that
    /// square to another position.
    pub fn along(position: usize, towards: impl Fn(usize) -> Option<Direction>) -> Self {
        let onward = towards(position + 1);
        Self::of(position.checked_sub(1).and_then(&towards).into_iter().chain(onward), onward)
    }

    pub fn has(self, direction: Direction) -> bool {
        self.bits >> direction as u8 & 1 == 1
    }

    pub fn directions(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.has(direction))
    }
}

/// Numbers to write on the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Overlay {
    Order,
    Distance,
    Visits,
    G,
    H,
    F,
}

impl Overlay {
    pub fn title(self) -> &'static str {
        match self {
            Self::Order => "visit order",
            Self::Distance => "fewest moves from the start",
            Self::Visits => "times visited",
            Self::G => "g, the cost so far",
            Self::H => "h, the estimate",
            Self::F => "f, the priority",
        }
    }
}
