//! The code of a run, and the line that the run has reached.

use mazestep_core::search::EventKind;

use crate::listing::{Function, Language};
use crate::returns::Returns;

#[derive(Default)]
pub struct Code {
    /// The language, or the name of a program's own file.
    pub title: String,
    /// The language that was asked for, if there is no listing in that language.
    pub missing: Option<Language>,
    pub lines: Vec<String>,
    /// In a recording, how often each line ran in the whole run. `if (done) return;` has a second
    /// count, for its `return`. A line where no statement begins has none.
    pub runs: Vec<Vec<u32>>,
    /// The line of the last event.
    pub marked: Option<usize>,
    /// The line where calls wait to resume, and the number of waiting calls.
    pub waiting: Option<(usize, usize)>,
}

/// Builds recursive pseudocode. Each line comes with its event, if it has one.
pub(super) fn pseudocode(lines: &[(Option<EventKind>, &str)]) -> Function {
    let numbered = || lines.iter().enumerate();
    Function {
        lines: lines.iter().map(|&(_, text)| text.to_owned()).collect(),
        events: numbered().filter_map(|(line, &(kind, _))| Some((kind?, line))).collect(),
        calls: numbered()
            .skip(1)
            .filter(|(_, (_, text))| text.contains("solve("))
            .map(|(line, _)| line)
            .collect(),
    }
}

impl Code {
    /// Uses the `listed` function, or else the pseudocode. `mark` finds the last event's line. If
    /// the function has several recursive calls, `branch` says at which one a call waits, given the
    /// number of calls below it.
    pub(super) fn of(
        returns: Returns,
        listed: Option<Function>,
        pseudocode: impl FnOnce() -> Function,
        mark: impl FnOnce(&Function) -> Option<usize>,
        waiting_calls: usize,
        branch: impl Fn(usize) -> usize,
    ) -> Self {
        let wanted = returns.language;
        let language = if listed.is_some() { wanted } else { Language::Pseudo };
        let function = listed.unwrap_or_else(pseudocode);
        let waiting = if returns.made > 0 { returns.left } else { waiting_calls };
        let call = |below| function.calls.get(branch(below)).or(function.calls.first()).copied();
        Self {
            title: language.title().to_owned(),
            missing: Some(wanted).filter(|&wanted| wanted != language),
            marked: returns.line(&function.lines, call(waiting)).or_else(|| mark(&function)),
            waiting: waiting.checked_sub(1).and_then(call).map(|line| (line, waiting)),
            lines: function.lines,
            runs: Vec::new(),
        }
    }
}
