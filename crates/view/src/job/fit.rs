//! Checks that the flags fit the job. A flag is an error if it fits none of the chosen searches.

use mazestep_core::failure::Failure;
use mazestep_core::puzzle::{Instance, Strategy};
use mazestep_core::search::{Algorithm, Plan};
use mazestep_core::words::listed;

use super::kinds::Job;
use super::setup::Setup;

pub fn check_job(setup: &Setup, job: &Job) -> Result<(), Failure> {
    match job {
        Job::Recording(recording, _) => {
            let is_searched = setup.algorithms.is_some()
                || setup.strategy.is_some()
                || setup.is_bounded
                || maze_flag(setup).is_some();
            if is_searched {
                return Err(Failure::usage(
                    "a recording shows what its program did, so the flags that choose a search or read a maze do not apply",
                ));
            }
            recording.board_named(setup.board.as_deref()).map(drop)
        }
        _ if setup.board.is_some() => {
            Err(Failure::usage("--board applies only to a recording of a program"))
        }
        Job::Maze(_, plan) => check_plans(&[*plan], setup.strategy.as_slice(), setup.is_bounded),
        Job::Puzzle(instance, _) => check_puzzle(setup, instance, setup.strategy.as_slice()),
    }
}

pub fn check_lines(job: &Job) -> Result<(), Failure> {
    match job.recording() {
        None => Err(Failure::usage("--lines applies only to a recording of a program")),
        Some(recording) if recording.program.sites.is_empty() => Err(Failure::File(
            "this recording has no lines, because mazestep 1.2 made it\nhelp: record the program again".into(),
        )),
        Some(_) => Ok(()),
    }
}

/// Returns the first maze-only flag that the user gave.
fn maze_flag(setup: &Setup) -> Option<&'static str> {
    let read = &setup.read;
    let for_mazes = [
        ("--order", setup.order.is_some()),
        (setup.diagonal_flag(), setup.diagonal),
        ("--mark", setup.marking.is_some()),
        ("--prune", setup.prune),
        ("--start", read.start.is_some()),
        ("--goal", read.goal.is_some()),
        ("--format", read.format.is_some()),
        ("--walls", read.walls.is_some()),
        ("--size", read.size.is_some()),
    ];
    for_mazes.into_iter().find(|&(_, is_given)| is_given).map(|(flag, _)| flag)
}

pub fn check_puzzle(
    setup: &Setup,
    instance: &Instance,
    strategies: &[Strategy],
) -> Result<(), Failure> {
    if let Some(flag) = maze_flag(setup) {
        let instead = if flag == "--prune" { "; a puzzle is pruned by --strategy" } else { "" };
        Err(Failure::usage(format!("{flag} applies only to a maze{instead}")))
    } else if let Some([chosen, _]) =
        setup.algorithms.filter(|[chosen, _]| !chosen.about().holds_route)
    {
        Err(Failure::usage(format!(
            "a puzzle is searched by backtrack or backtrack-all, not by {chosen}"
        )))
    } else if let Some(strategy) =
        strategies.iter().find(|each| !instance.strategies().contains(each))
    {
        let fitting = listed(instance.strategies());
        Err(Failure::usage(format!(
            "--strategy {strategy} does not fit {}, which has {fitting}",
            instance.kind.name
        )))
    } else {
        Ok(())
    }
}

pub fn check_plans(
    plans: &[Plan],
    strategies: &[Strategy],
    is_bounded: bool,
) -> Result<(), Failure> {
    if !strategies.is_empty() {
        return Err(Failure::usage("--strategy applies only to a puzzle, such as queens:8"));
    }
    let marks: fn(Algorithm) -> bool = |algorithm| algorithm.about().marking.is_some();
    let prunes: fn(Algorithm) -> bool = |algorithm| algorithm.about().finds_all;
    let needs_bound: fn(Algorithm) -> bool = |algorithm| algorithm.about().needs_bound;
    refuse_unfitting(
        plans,
        [
            ("--mark", plans.iter().any(|plan| plan.marking.is_some()), marks),
            ("--prune", plans.iter().any(|plan| plan.prune), prunes),
            ("--max-steps", is_bounded, needs_bound),
        ],
    )
}

/// A flag, whether it was given, and the searches that it fits.
type Fit = (&'static str, bool, fn(Algorithm) -> bool);

pub fn refuse_unfitting(
    plans: &[Plan],
    flags: impl IntoIterator<Item = Fit>,
) -> Result<(), Failure> {
    match flags
        .into_iter()
        .find(|(_, is_given, fits)| *is_given && !plans.iter().any(|plan| fits(plan.algorithm())))
    {
        None => Ok(()),
        Some((flag, _, fits)) => {
            let suited = Algorithm::ALL.iter().filter(|&&each| fits(each));
            let chosen = plans.iter().map(|plan| plan.algorithm());
            Err(Failure::usage(format!(
                "{flag} applies to {}, not to {}; choose one with -a",
                listed(suited),
                listed(chosen)
            )))
        }
    }
}
