//! Finds the flags under which a wrong answer is right, since courses differ in their rules.

use std::collections::HashSet;

use mazestep_core::maze::{Coord, Direction, Order};
use mazestep_view::job::{Job, Setup};

use super::assignment::Demands;
use super::mistake::MistakeKind;
use super::verdict::{Evidence, Verdict};

/// The limit for the answer in bytes, and for the maze in cells. Anything larger would take too
/// long to grade many times.
const LARGEST: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flag {
    AnyOrder,
    AnyCoordinates,
    Diagonal,
    CutCorners,
    EveryRoute,
    EastSouth,
}

use Flag::{AnyCoordinates, AnyOrder, CutCorners, Diagonal, EastSouth, EveryRoute};

/// The sets of flags to try, with the smallest changes first.
const CHANGES: [&[Flag]; 13] = [
    &[AnyOrder],
    &[AnyCoordinates],
    &[Diagonal],
    &[CutCorners],
    &[EveryRoute],
    &[EastSouth],
    &[AnyCoordinates, AnyOrder],
    &[AnyCoordinates, Diagonal],
    &[AnyCoordinates, CutCorners],
    &[Diagonal, AnyOrder],
    &[CutCorners, AnyOrder],
    &[AnyCoordinates, Diagonal, AnyOrder],
    &[AnyCoordinates, CutCorners, AnyOrder],
];

impl Flag {
    /// Sets the flag and returns its name. Returns `None` if it is already set or cannot be used.
    fn apply(self, setup: &mut Setup, demands: &mut Demands) -> Option<&'static str> {
        setup.diagonal |= self == CutCorners;
        let (switch, name) = match self {
            AnyOrder => (&mut demands.any_order, "--any-order"),
            AnyCoordinates => (&mut demands.any_coordinates, "--any-coordinates"),
            Diagonal => (&mut setup.diagonal, "--diagonal"),
            CutCorners => (&mut setup.cuts_corners, "--cut-corners"),
            EveryRoute if demands.any_path || demands.shortest => return None,
            EveryRoute => (&mut demands.every_route, "--every-route"),
            EastSouth => {
                return setup.order.replace(Order::EAST_SOUTH).is_none().then_some("--order ES");
            }
        };
        (!std::mem::replace(switch, true)).then_some(name)
    }

    /// Whether this flag could explain the verdict, so that it is worth trying.
    fn suits(self, job: &Job, verdict: &Verdict) -> bool {
        let is_course = job.document().is_some_and(|document| document.format().is_course());
        match self {
            AnyOrder => true,
            _ if job.document().is_none() => false,
            EastSouth => !is_course && verdict.kind == Some(MistakeKind::MissedPath),
            Diagonal | CutCorners => may_move_diagonally(job, verdict),
            _ => verdict.kind != Some(MistakeKind::MissedPath),
        }
    }
}

/// Whether two cells of the answer touch only at a corner. Any log might have such a move, unless
/// its mistake is a missing pop.
fn may_move_diagonally(job: &Job, verdict: &Verdict) -> bool {
    let (Some(Evidence::Paths { theirs, .. }), Some(document)) =
        (&verdict.evidence, job.document())
    else {
        return verdict.is_of_log() && verdict.kind != Some(MistakeKind::MissingPop);
    };
    let cells: HashSet<Coord> = theirs.iter().map(|&cell| document.maze().coord(cell)).collect();
    let has = |at: Coord, way: Direction| at.step(way).is_some_and(|next| cells.contains(&next));
    let is_corner = |at: Coord, way: Direction| {
        has(at, way) && !has(at, way.turned(1)) && !has(at, way.turned(7))
    };
    cells
        .iter()
        .any(|&at| is_corner(at, Direction::SouthEast) || is_corner(at, Direction::SouthWest))
}

/// Suggests flags that would make the answer right. `is_right` grades it again with those flags.
pub(super) fn advice(
    job: &Job,
    given: (&Setup, &Demands),
    verdict: &Verdict,
    text: &str,
    is_right: impl Fn(&Setup, &Demands) -> bool,
) -> Option<String> {
    let size = job.document().map(|document| document.maze().grid().size());
    if text.len().max(size.map_or(0, |size| size.rows * size.cols)) > LARGEST {
        return None;
    }
    let accepts = |change: &[Flag]| {
        let mut setup = given.0.clone();
        let mut demands = given.1.clone();
        let apply =
            |flag: &Flag| flag.apply(&mut setup, &mut demands).filter(|_| flag.suits(job, verdict));
        let names: Vec<&str> = change.iter().map(apply).collect::<Option<_>>()?;
        is_right(&setup, &demands).then(|| names.join(" "))
    };
    let (change, flags) =
        CHANGES.into_iter().find_map(|change| Some((change, accepts(change)?)))?;
    Some(match change {
        [AnyOrder] if verdict.is_of_log() => {
            format!("Your log keeps the rules, and only its order differs. {flags} accepts it.")
        }
        [EastSouth] => {
            format!("If your course allows only east and south moves, it is right: give {flags}.")
        }
        _ => format!("If your course has other rules: with {flags}, this answer is right."),
    })
}
