//! What a teacher is told beside the marks: what was not marked, and what to teach next.

use std::io::{self, IsTerminal};

use crate::check::Grade;
use crate::class::{Marks, Student};
use crate::cli::stderr::say;
use crate::printable::{listed_names, printable};
use crate::words::counted;

fn names(marks: &Marks, is_wanted: impl Fn(&Student) -> bool) -> Option<String> {
    let wanted: Vec<_> = marks.0.iter().filter(|student| is_wanted(student)).collect();
    (!wanted.is_empty()).then(|| listed_names(wanted.iter().map(|student| &student.name)))
}

pub(super) fn say_notes(marks: &Marks) {
    for student in &marks.0 {
        student
            .notes
            .iter()
            .for_each(|note| say(format_args!("note: {}: {note}", printable(&student.name))));
    }
    if let Some(names) = names(marks, |student| student.is_late) {
        say(format_args!("note: late, and marked as any other: {names}"));
    }
    if marks.0.iter().any(|student| student.has_unrun_code) {
        let lacking =
            names(marks, |student| student.has_unrun_code && student.count(Grade::Missing) > 0);
        let lacking =
            lacking.map(|names| format!("; there is code, but not every answer, from {names}"));
        say(format_args!(
            "note: source code is passed over without --run{}",
            lacking.unwrap_or_default()
        ));
    }
}

pub(super) fn say_mistakes(marks: &Marks) {
    let mistakes = marks.mistakes();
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
    if let Some(names) = names(marks, |student| {
        student.count(Grade::Unreadable) > 0
            || (student.has_strays && student.count(Grade::Missing) > 0)
    }) {
        say(textwrap::fill(
            &format!("Not understood or misnamed, so to be looked at: {names}"),
            &wrapping,
        ));
    }
}
