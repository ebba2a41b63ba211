//! `solve` and `paths` on a puzzle.

use std::io::Write;
use std::ops::Range;

use mazestep_core::failure::Failure;
use mazestep_core::puzzle::{Instance, Method, Solutions};
use mazestep_export::text::json;

use crate::console::{self, Progress};

/// Prints the `wanted` solutions, which are counted from 0. Returns how many it found in all.
pub(crate) fn write(
    out: &mut console::Out,
    instance: &Instance,
    method: Method,
    limit: u64,
    wanted: Range<u64>,
) -> Result<u64, Failure> {
    let mut solutions = Solutions::new(instance.start(method), limit);
    let mut count = 0;
    let progress = Progress::counter("steps", None);
    let is_watched = console::has_screen();
    while count < wanted.end
        && let Some(choices) = solutions.advance(|steps| progress.set(steps))
    {
        if count >= wanted.start {
            writeln!(out, "{}", instance.solution(choices))?;
            // Show this solution now, because the next one may take a long time.
            if is_watched {
                progress.suspended(|| out.flush())?;
            }
        }
        count += 1;
    }
    if solutions.is_cut_short { Err(Failure::step_limit(solutions.steps)) } else { Ok(count) }
}

/// Returns whether there was a solution.
pub(crate) fn write_json(
    out: &mut console::Out,
    instance: &Instance,
    method: Method,
    limit: u64,
) -> Result<bool, Failure> {
    let mut solutions = Solutions::new(instance.start(method), limit);
    let progress = Progress::counter("steps", None);
    let first = solutions.advance(|steps| progress.set(steps)).map(<[_]>::to_vec);
    drop(progress);
    if solutions.is_cut_short {
        return Err(Failure::step_limit(solutions.steps));
    }
    json::write_puzzle_solution(out, instance, method, first.as_deref())?;
    Ok(first.is_some())
}
