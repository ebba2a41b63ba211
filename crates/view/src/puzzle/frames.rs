//! A puzzle's stack: its choices, or the calls that made them.

use mazestep_core::board::State;
use mazestep_core::puzzle::{Choice, Outlook};
use mazestep_core::search::EventKind;

use super::progress::Progress;
use crate::returns::{Returns, as_returned};
use crate::step::{Entry, EntryWidths};

/// A frame lists at most this many candidates. If there are more, it shows only the current one.
const MOST_LISTED: usize = 9;

fn entry(progress: &Progress, depth: usize, choice: Option<Choice>) -> Entry {
    let name = choice.map(|choice| progress.instance.choice(choice)).unwrap_or_default();
    let state = match (progress.last(), progress.stack().len() - depth.min(progress.stack().len()))
    {
        (Some((EventKind::Found, ..)), _) => State::Found,
        (Some((EventKind::Push, ..)), 0) => State::Waiting,
        (Some((EventKind::Push, ..)), 1) | (_, 0) => State::Current,
        _ => State::OnRoute,
    };
    Entry {
        position: progress.stack().len().saturating_sub(depth),

        name,
        state,
        is_new: state == State::Waiting,
        square: choice.map(|choice| progress.shown().square(choice)),
        depth,
        detail: String::new(),
        brief: String::new(),
        short: String::new(),
        is_stale: false,
    }
}

/// The choice that leads to `depth`, which is counted from 1.
pub(super) fn choice_at(progress: &Progress, depth: usize) -> Entry {
    entry(progress, depth, progress.in_view().get(depth - 1).copied())
}

/// The call that is made with `depth` slots filled, and how far its loop has come.
pub(super) fn call_at(progress: &Progress, depth: usize, returns: Returns) -> Entry {
    let in_view = progress.in_view();
    let shown = progress.shown();
    let finds_all = progress.method.finds_all;
    let made = &in_view[..depth];
    let own = in_view.get(depth).copied();
    let is_waiting = depth < progress.stack().len();
    let is_answered = returns.made > 0 && depth + 1 == returns.left;
    let (detail, brief) = match progress.outlook(made) {
        Outlook::Fill(slot) => {
            let candidates = progress.candidates(made, slot);
            let reached = candidates.iter().position(|tried| Some(tried.choice) == own);
            let sign = |index: usize| match reached {
                Some(reached) if index == reached && is_answered => "✓",
                Some(reached) if index == reached && is_waiting => "…",
                Some(reached) if index <= reached && finds_all && candidates[index].is_allowed => {
                    "✓"
                }
                Some(reached) if index <= reached => "✗",
                _ => "",
            };
            let named = |index: usize| shown.candidate_name(candidates[index].choice) + sign(index);
            let brief = reached.map(named).unwrap_or_default();
            let all = (candidates.len() <= MOST_LISTED)
                .then(|| (0..candidates.len()).map(named).collect::<Vec<_>>().join(" "));
            (all.unwrap_or_else(|| brief.clone()), brief)
        }
        _ => Default::default(),
    };
    let name = format!("solve({depth})");
    let call = Entry { name, detail, brief, ..entry(progress, depth, made.last().copied()) };
    if depth > progress.stack().len() {
        as_returned(call, (!finds_all).then_some(false), returns.language)
    } else if returns.left > 0 {
        let position = (returns.left - 1).saturating_sub(depth);
        Entry {
            position,
            state: if position == 0 { State::Current } else { State::OnRoute },
            ..call
        }
    } else {
        call
    }
}

pub(super) fn widths(progress: &Progress, are_calls: bool) -> EntryWidths {
    let slots = progress.instance.slots();
    let candidates = progress.instance.candidate_limit();
    let longest = |name: &dyn Fn(Choice) -> String| {
        let last = |slot: usize| Choice { slot, candidate: candidates - 1 };
        let first = (0..candidates)
            .take(if slots > 0 { candidates } else { 0 })
            .map(|candidate| Choice { slot: 0, candidate });
        (0..slots)
            .map(last)
            .chain(first)
            .map(|choice| name(choice).chars().count())
            .max()
            .unwrap_or(1)
    };
    let choice = longest(&|choice| progress.instance.choice(choice));
    if !are_calls {
        return EntryWidths { name: choice, detail: 0, brief: 0, least: choice };
    }
    let name = format!("solve({slots})").len();
    let candidate = longest(&|choice| progress.shown().candidate_name(choice));
    let brief = (candidate + 1).max(7);
    let listed = match slots {
        0 => 0,
        _ => Some(progress.candidates(&[], 0).len())
            .filter(|&count| count <= MOST_LISTED)
            .unwrap_or(4),
    };
    let each = candidate + 2;
    EntryWidths {
        name,
        detail: (listed * each).saturating_sub(1).clamp(13, 27),
        brief,
        least: name + 1 + brief,
    }
}
