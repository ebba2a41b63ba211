//! What a teacher is told besides the grades: what was not graded, and what to teach next.

use std::io::{self, IsTerminal};

use super::grades::{Grades, Student};
use crate::check::Grade;
use crate::console::say;
use crate::printable::{listed_names, printable};
use crate::words::counted;

fn names(grades: &Grades, is_wanted: impl Fn(&Student) -> bool) -> Option<String> {
    let wanted: Vec<_> = grades.0.iter().filter(|student| is_wanted(student)).collect();
    (!wanted.is_empty()).then(|| listed_names(wanted.iter().map(|student| &student.name)))
}

pub(crate) fn say_notes(grades: &Grades) {
    for student in &grades.0 {
        student
            .notes
            .iter()
            .for_each(|note| say(format_args!("note: {}: {note}", printable(&student.name))));
    }
    if let Some(names) = names(grades, |student| student.is_late) {
        say(format_args!("note: late, but graded in the usual way: {names}"));
    }
    if grades.0.iter().any(|student| student.has_unrun_code) {
        let lacking =
            names(grades, |student| student.has_unrun_code && student.count(Grade::Missing) > 0);
        let lacking =
            lacking.map(|names| format!("; there is code, but not every answer, from {names}"));
        say(format_args!(
            "note: source code is not graded without --run{}",
            lacking.unwrap_or_default()
        ));
    }
}

pub(crate) fn say_mistakes(grades: &Grades) {
    let mistakes = grades.mistakes();
    if !mistakes.is_empty() {
        say("Mistakes, the commonest first:");
    }
    let wrapping = textwrap::Options::new(if io::stderr().is_terminal() { 80 } else { usize::MAX })
        .subsequent_indent("        ")
        .break_words(false);
    for mistake in mistakes {
        let names = listed_names(&mistake.students);
        let (count, kind, students) =
            (mistake.count, mistake.kind, counted(mistake.students.len(), "student"));
        say(textwrap::fill(&format!("{count:>6}  {kind}, by {students}: {names}"), &wrapping));
    }
    if let Some(names) = names(grades, |student| {
        student.count(Grade::Unreadable) > 0
            || (student.has_strays && student.count(Grade::Missing) > 0)
    }) {
        say(textwrap::fill(
            &format!(
                "Please look at this work yourself, because it was not understood or has an unexpected name: {names}"
            ),
            &wrapping,
        ));
    }
}
