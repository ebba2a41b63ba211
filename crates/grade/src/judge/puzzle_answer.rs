//! Finds which of the things that a program printed are its solutions of a puzzle.

use mazestep_core::puzzle::{Form, Instance};

use super::clarity::{self, Candidate};
use super::{solutions, words_found};
use crate::assignment::PuzzleAssignment;
use crate::mistake::MistakeKind;
use crate::read::{self, PrintedSolution};
use crate::verdict::{Grade, Verdict};

/// `Err` lists what was found in an answer that is not understood.
pub(super) fn grade(assignment: &PuzzleAssignment, text: &str) -> Result<Verdict, Vec<String>> {
    let instance = &assignment.instance;
    let all = read::solutions(text, instance);
    let claims = read::claims(text);
    let found: Vec<PrintedSolution> =
        all.iter().filter(|solution| !solution.may_be_input).cloned().collect();
    let grade =
        |found: &[PrintedSolution]| solutions::grade(assignment, found, read::is_first_only(text));
    let none = || {
        solutions::grade_none(assignment, "your program says that there is none")
            .at_line(claims.line)
    };
    let Some(first) = found.first() else {
        return match read::same_lists(text, instance) {
            Some((line, count)) => Ok(solutions::all_the_same(count).at_line(line)),
            _ if text.trim().is_empty() => {
                Ok(solutions::grade_none(assignment, "nothing was printed"))
            }
            _ if claims.say_no_path() => Ok(none()),
            _ => Err(words_found(claims)
                .into_iter()
                .chain([format!("no {} or log", read::sought(instance))])
                .collect()),
        };
    };
    let verdict = grade(&found);
    if verdict.grade != Grade::Wrong {
        return Ok(verdict);
    } else if verdict.kind == Some(MistakeKind::Incomplete) && grade(&all).grade == Grade::Right {
        return Ok(Verdict::new(
            Grade::Unreadable,
            "one solution is printed on the same line as a prompt, so it may be what was typed in.",
        )
        .and("Print a new line after the prompt."));
    }
    let groups = groups(instance, text, &found);
    let candidate = |group: &Group| {
        let verdict = grade(&group.solutions);
        let line = verdict.line.unwrap_or(group.solutions[0].line);
        Candidate {
            verdict: verdict.at_line(line),
            is_introduced: group.is_introduced,
            may_be_trace: group.may_be_trace,
        }
    };
    // All the groups that are introduced as the answer count together. If there are none, the last
    // wrong group is chosen.
    let is_answer = |group: &&Group| group.is_introduced || assignment.demands.after.is_some();
    let introduced: Vec<PrintedSolution> =
        groups.iter().filter(is_answer).flat_map(|group| group.solutions.clone()).collect();
    if !introduced.is_empty() {
        return Ok(grade(&introduced));
    }
    let mut candidates: Vec<Candidate> = groups.iter().map(candidate).collect();
    let has_empty_set = matches!(instance.form, Form::Set(_));
    candidates.extend((claims.say_no_path() && !has_empty_set).then(|| Candidate {
        verdict: none(),
        is_introduced: true,
        may_be_trace: false,
    }));
    let wrong = candidates
        .iter()
        .rposition(|candidate| candidate.verdict.grade == Grade::Wrong && !candidate.is_introduced);
    let chosen = wrong.map_or(
        Candidate {
            verdict: verdict.at_line(first.line),
            is_introduced: false,
            may_be_trace: false,
        },
        |at| candidates.remove(at),
    );
    Ok(clarity::settle(chosen, || candidates, &assignment.demands, text))
}

/// Solutions that are printed alike, under the same words.
struct Group {
    words: String,
    is_of_this_puzzle: bool,
    is_introduced: bool,
    may_be_trace: bool,
    solutions: Vec<PrintedSolution>,
}

fn groups(instance: &Instance, text: &str, found: &[PrintedSolution]) -> Vec<Group> {
    const MOST: usize = 16;
    let mut groups = Vec::<Group>::new();
    let mut heading = "";
    let mut lines = (1..).zip(text.lines()).peekable();
    let mut found = found.to_vec();
    found.sort_by_key(|solution| solution.line);
    for solution in found {
        while let Some((_, above)) = lines.next_if(|(number, _)| *number < solution.line) {
            heading = if read::is_heading(above, instance) { above } else { heading };
        }
        let before = lines.peek().map_or("", |(_, line)| read::prompt_of(line));
        let label = if before.is_empty() { heading } else { before };
        let words: String = label.matches(char::is_alphabetic).collect();
        let is_of_this_puzzle = is_whole(instance, &solution);
        let is_alike =
            |group: &Group| group.words == words && group.is_of_this_puzzle == is_of_this_puzzle;
        match groups.iter().position(is_alike).or((groups.len() == MOST).then_some(MOST - 1)) {
            Some(at) => groups[at].solutions.push(solution),
            None => groups.push(Group {
                is_introduced: read::introduces(before, heading),
                may_be_trace: read::tells_of_trying(before, heading),
                words,
                is_of_this_puzzle,
                solutions: vec![solution],
            }),
        }
    }
    groups
}

/// Whether this is a full answer to this puzzle. A half-filled board may be only a step of the
/// search, and a grid with different givens may be another Sudoku.
fn is_whole(instance: &Instance, solution: &PrintedSolution) -> bool {
    const MOST_CHANGED: usize = 4;
    match &instance.form {
        Form::Digits(givens) => {
            let is_changed =
                |(given, part): &(&u8, &String)| **given > 0 && given.to_string() != **part;
            givens.iter().zip(&solution.parts).filter(is_changed).count() <= MOST_CHANGED
        }
        Form::Columns | Form::Cells(_) | Form::Sequence(_) => {
            solution.parts.len() >= instance.slots()
        }
        Form::Set(_) | Form::Sum(_) => true,
    }
}
