//! What one cell looks like. Every state has a glyph of its own as well as a colour.

use super::Layers;
use crate::format::Format;
use crate::maze::{Cell, Coord, Direction};
use crate::replay::Standing;
use crate::report::move_symbol;
use crate::search::Family;
use crate::tui::theme::Role;

pub(super) struct Face {
    pub ground: Option<Role>,
    pub text: String,
    /// `None` is the terminal's own colour.
    pub ink: Option<Role>,
    /// One bit for each direction in which a line leaves the cell.
    pub links: u8,
    /// The colour of a highlighted path, whose lines are heavy.
    pub highlight: Option<Role>,
    pub is_current: bool,
}

pub(super) fn line_glyph(links: u8, is_heavy: bool) -> char {
    let has = |direction: Direction| usize::from(links >> direction as u8 & 1);
    let straight = has(Direction::North)
        | has(Direction::East) << 1
        | has(Direction::South) << 2
        | has(Direction::West) << 3;
    match (
        has(Direction::NorthEast) + has(Direction::SouthWest),
        has(Direction::NorthWest) + has(Direction::SouthEast),
    ) {
        (0, 0) => if is_heavy {
            "◆┃━┗┃┃┏┣━┛━┻┓┫┳╋"
        } else {
            "•│─└││┌├─┘─┴┐┤┬┼"
        }
        .chars()
        .nth(straight)
        .unwrap_or('•'),
        (2, 0) if !is_heavy => '╱',
        (0, 2) if !is_heavy => '╲',
        _ if is_heavy => '◆',
        _ => '•',
    }
}

/// Lines cannot turn a diagonal corner, so a cell with one shows the way that the path leaves it.
fn path_glyph(links: u8, leaves: Option<Direction>, is_heavy: bool) -> char {
    let has_diagonal = Direction::ALL
        .into_iter()
        .any(|direction| direction.is_diagonal() && links >> direction as u8 & 1 == 1);
    let arrow = leaves
        .filter(|_| has_diagonal)
        .and_then(|direction| "↑↗→↘↓↙←↖".chars().nth(direction as usize));
    arrow.unwrap_or_else(|| line_glyph(links, is_heavy))
}

impl Layers<'_> {
    /// How a cell stands. Once the search has ended, no cell is current.
    pub(super) fn standing(&self, cell: Cell) -> Standing {
        let Some(replay) = self.replay else {
            return if self.document.maze().grid().cost_at(cell) == 0 {
                Standing::Wall
            } else {
                Standing::Open
            };
        };
        let off_route = if replay.plan().about().family == Family::PartialPaths {
            Standing::Open
        } else {
            Standing::Visited
        };
        match replay.standing(cell) {
            Standing::Current | Standing::OnRoute if replay.has_ended() => off_route,
            // Two paths over one another would be hard to tell apart.
            Standing::OnRoute
                if self
                    .trace
                    .is_some_and(|(trace, _)| trace.paths().iter().any(|path| path.len() > 1)) =>
            {
                off_route
            }
            standing => standing,
        }
    }

    /// `width` is the room for its text.
    pub(super) fn face(&self, coord: Coord, cell: Cell, width: usize) -> Face {
        let (maze, format, standing) =
            (self.document.maze(), self.document.format(), self.standing(cell));
        let mut face = Face {
            ground: None,
            text: String::new(),
            ink: None,
            links: 0,
            highlight: None,
            is_current: standing == Standing::Current,
        };
        let route =
            self.replay.filter(|_| matches!(standing, Standing::OnRoute | Standing::Current));
        let links = route.and_then(|replay| replay.route().links(maze, cell)).unwrap_or_default();
        face.links =
            links.into_iter().flatten().fold(0, |bits, direction| bits | 1 << direction as u8);
        let is_rock = format == Format::Rock;
        let (mut glyph, ink) = match standing {
            Standing::Wall => ((format == Format::Circuit).then_some('X'), None),
            Standing::Open => (
                matches!(format, Format::Rock | Format::Circuit | Format::Matrix)
                    .then(|| self.document.symbol(coord)),
                Some(Role::Faint),
            ),
            Standing::Visited if is_rock => (Some('1'), None),
            Standing::Visited => (Some('·'), None),
            Standing::Abandoned => (Some('×'), Some(Role::Bad)),
            Standing::Waiting => (Some('○'), Some(Role::Waiting)),
            Standing::Popped => (Some('▲'), Some(Role::Waiting)),
            Standing::OnRoute if is_rock && width > 2 => (Some('1'), Some(Role::Accent)),
            Standing::OnRoute => {
                (Some(path_glyph(face.links, links[1], false)), Some(Role::Accent))
            }
            Standing::Current => (Some(if is_rock && width > 2 { '1' } else { '●' }), None),
        };
        face.ink = ink;
        face.ground = (standing == Standing::Wall).then_some(Role::Wall);
        if let Some((trace, role)) = self.trace
            && let Some(crossing) = trace.at(cell)
        {
            glyph = Some(match (format, crossing.leaves) {
                _ if standing == Standing::Wall => '!',
                (Format::Circuit, _) => 'T',
                (Format::EastSouth, Some(direction)) => move_symbol(direction),
                (Format::Rock, _) if width > 2 && standing == Standing::Visited => '1',
                _ => path_glyph(crossing.links, crossing.leaves, true),
            });
            (face.links, face.highlight, face.ink) = (crossing.links, Some(role), Some(role));
            face.ground = face.ground.or((role == Role::Good).then_some(Role::Glow));
        }
        if face.is_current {
            face.ground = Some(Role::Current);
        }
        let number = self
            .replay
            .filter(|_| standing != Standing::Wall)
            .and_then(|replay| self.overlay.number(replay, cell));
        face.text = match (number, self.document.end_letter(coord), maze.grid().cost_at(cell)) {
            (Some(number), ..) => fitted(number, width),
            (None, Some(letter), _) => {
                // A circuit's 2 is never entered, but it is no wall to the eye.
                face.ground = face.ground.filter(|&ground| ground != Role::Wall);
                face.ink = face.highlight.or(Some(Role::Picked));
                letter.to_string()
            }
            (None, None, cost @ 2..) if self.overlay.title().is_none() => {
                let mark = glyph.filter(|_| face.links == 0 && standing != Standing::Open);
                face.ink = face.ink.filter(|_| standing != Standing::Open);
                cost.to_string().chars().chain(mark).collect()
            }
            (None, None, _) => glyph.into_iter().collect(),
        };
        face
    }
}

/// With one decimal, without it, or as pluses where even that does not fit.
fn fitted(number: f64, width: usize) -> String {
    let decimals = usize::from(number.fract() != 0.0);
    let forms = [format!("{number:.decimals$}"), format!("{number:.0}")];
    forms.into_iter().find(|text| text.len() <= width).unwrap_or_else(|| "+".repeat(width.min(3)))
}
