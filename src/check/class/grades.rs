//! A class's verdicts, and its mistakes by kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;

use crate::check::{Grade, MistakeKind, Verdict};
use crate::sorting::sort_by_key;

pub(crate) struct GradedAnswer {
    /// The exercise's index among all the exercises of the class.
    pub exercise: usize,
    pub verdict: Verdict,
}

pub(crate) struct Student {
    pub name: String,
    /// The name of their feedback file.
    pub stem: OsString,
    pub grades: Vec<GradedAnswer>,
    /// Notes on what happened to their files.
    pub notes: Vec<String>,
    pub is_late: bool,
    /// They handed in source code, and it was not run.
    pub has_unrun_code: bool,
    /// They handed in files that answer no maze.
    pub has_strays: bool,
}

impl Student {
    /// A student who is known only by a command or by a file name.
    pub fn new(name: &str, grades: Vec<GradedAnswer>) -> Self {
        let stem =
            name.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "_").into();
        Self {
            name: name.to_owned(),
            stem,
            grades,
            notes: Vec::new(),
            is_late: false,
            has_unrun_code: false,
            has_strays: false,
        }
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.grades.iter().filter(|answer| answer.verdict.grade == grade).count()
    }

    /// Why the gradebook gets no grade for this student, in cases where a 0 might be unfair.
    pub fn why_no_grade(&self) -> Option<&'static str> {
        if self.grades.is_empty() {
            Some("they have no mazes")
        } else if self.count(Grade::Unreadable) > 0 {
            Some("you need to look at their work yourself")
        } else {
            (self.count(Grade::Missing) == self.grades.len())
                .then_some("no answer of theirs was found")
        }
    }

    pub fn total(&self) -> usize {
        self.count(Grade::Right)
    }
}

pub(crate) struct Grades(pub Vec<Student>);

#[derive(serde::Serialize)]
pub(crate) struct Mistake<'m> {
    pub kind: &'static str,
    /// This counts answers, so one student may be counted several times.
    pub count: usize,
    pub students: Vec<&'m str>,
}

impl Grades {
    pub fn are_all_right(&self) -> bool {
        self.0.iter().all(|student| student.total() == student.grades.len())
    }

    /// The class's mistakes, with the most common first.
    pub fn mistakes(&self) -> Vec<Mistake<'_>> {
        let mut by_kind: BTreeMap<MistakeKind, Vec<&str>> = BTreeMap::new();
        for student in &self.0 {
            let wrong = student.grades.iter().filter(|answer| answer.verdict.grade == Grade::Wrong);
            for kind in wrong.filter_map(|answer| answer.verdict.kind) {
                by_kind.entry(kind).or_default().push(&student.name);
            }
        }
        let mut mistakes = Vec::new();
        for (kind, mut students) in by_kind {
            let count = students.len();
            students.dedup();
            mistakes.push(Mistake { kind: kind.into(), count, students });
        }
        sort_by_key(&mut mistakes, |mistake| Reverse((mistake.count, mistake.students.len())));
        mistakes
    }
}
