//! Decides whether something is clearly the program's answer. Only a clear answer is graded wrong.

use mazestep_core::words::counted;

use crate::assignment::Demands;
use crate::verdict::{Grade, Verdict, quoted_line};

/// Something in an output that could be the answer.
#[derive(Clone)]
pub(super) struct Candidate {
    pub verdict: Verdict,
    /// A word such as "path" or "solution" comes before it.
    pub is_introduced: bool,
    /// It looks like a record of what was tried.
    pub may_be_trace: bool,
}

/// The verdict on the most likely candidate. If that one is wrong but may not be the answer, the
/// output is graded as unreadable.
pub(super) fn settle(
    chosen: Candidate,
    others: impl FnOnce() -> Vec<Candidate>,
    demands: &Demands,
    text: &str,
) -> Verdict {
    if chosen.verdict.grade != Grade::Wrong {
        return chosen.verdict;
    }
    let mut others = others();
    // The same mistake printed twice is one answer.
    others.retain(|other| other.verdict.lines[0] != chosen.verdict.lines[0]);
    let is_right = |other: &Candidate| other.verdict.grade == Grade::Right;
    let is_clear = match (&demands.after, chosen.is_introduced) {
        (Some(_), _) => !others.iter().any(is_right),
        (_, true) => !others.iter().any(|other| other.is_introduced && is_right(other)),
        (_, false) => others.is_empty() && !chosen.may_be_trace,
    };
    if is_clear {
        return chosen.verdict;
    }
    // Right candidates come first, so that they are still shown if the list is cut short.
    others.sort_by_key(|other| (!is_right(other), std::cmp::Reverse(other.verdict.line)));
    unclear([chosen].into_iter().chain(others).map(|candidate| candidate.verdict).collect(), text)
}

pub(super) fn unclear(mut verdicts: Vec<Verdict>, text: &str) -> Verdict {
    const LISTED: usize = 4;
    let headline = match verdicts.len() {
        1 => "what was printed may be only the steps that your program tried, and not its answer.",
        _ => "several things in the output could be the answer, and not all of them are right.",
    };
    let more = verdicts.split_off(verdicts.len().min(LISTED)).len();
    verdicts.sort_by_key(|verdict| verdict.line);
    let described = verdicts.iter().map(|verdict| {
        let line = verdict.line.unwrap_or(1);
        let outcome = if verdict.grade == Grade::Right {
            "right.".to_owned()
        } else {
            format!("a mistake: {}", verdict.lines[0])
        };
        format!("Line {line}, {}, would be {outcome}", quoted_line(text, line))
    });
    described
        .chain((more > 0).then(|| format!("The output has {} too.", counted(more, "other"))))
        .fold(Verdict::new(Grade::Unreadable, headline), Verdict::and)
        .and("Print `Answer:` before your answer, or give --after TEXT with the words that stand before it.")
}
