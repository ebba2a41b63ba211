//! Finds the flags under which a wrong answer is right, since courses differ in their rules.

use super::assignment::Demands;
use super::mistake::MistakeKind;
use super::task::Task;
use super::verdict::{Grade, Verdict};
use crate::job::Setup;
use crate::maze::Order;

/// In bytes and in cells. A larger answer would take too long to grade many times.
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

/// The smallest changes first.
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
    /// Gives its spelling, unless it was given already.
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

    /// Whether a course might have asked for an answer that gets this verdict.
    fn suits(self, task: &Task, verdict: &Verdict) -> bool {
        let is_course = task.document().is_some_and(|document| document.format().is_course());
        match self {
            AnyOrder => true,
            _ if task.document().is_none() => false,
            EastSouth => !is_course && verdict.kind == Some(MistakeKind::MissedPath),
            // Without a path, a maze has none under fewer moves either.
            _ => verdict.kind != Some(MistakeKind::MissedPath),
        }
    }
}

pub(super) fn advice(task: &Task, verdict: &Verdict, text: &str) -> Option<String> {
    let size = task.document().map(|document| document.maze().grid().size());
    let job = task
        .job
        .as_ref()
        .ok()
        .filter(|_| text.len().max(size.map_or(0, |size| size.rows * size.cols)) <= LARGEST)?;
    let accepts = |change: &[Flag]| {
        let (mut setup, mut demands) = (task.setup.clone(), task.demands.clone());
        let apply = |flag: &Flag| {
            flag.apply(&mut setup, &mut demands).filter(|_| flag.suits(task, verdict))
        };
        let names: Vec<&str> = change.iter().map(apply).collect::<Option<_>>()?;
        let grade = Task::of(job.clone(), &setup, &demands).grade_as_asked(text).grade;
        (grade == Grade::Right).then(|| names.join(" "))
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
