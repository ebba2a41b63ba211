//! A class's verdicts, and its mistakes by kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;

use crate::{Grade, MistakeKind, Verdict};

pub struct GradedAnswer {
    /// The exercise's index among all the exercises of the class.
    pub exercise: usize,
    pub verdict: Verdict,
}

pub struct Student {
    pub name: String,
    /// The name of their feedback file.
    pub stem: OsString,
    pub grades: Vec<GradedAnswer>,
    /// Notes on what happened to their files.
    pub notes: Vec<String>,
    pub is_late: bool,
    /// Their program was built or run.
    pub has_run: bool,
    /// They handed in source code, and it was not run.
    pub has_unrun_code: bool,
    /// They handed in files that answer no maze.
    pub has_strays: bool,
    /// Files whose names may each be a different student's, if there are several.
    pub signed_files: Vec<String>,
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
            has_run: false,
            has_unrun_code: false,
            has_strays: false,
            signed_files: Vec::new(),
        }
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.grades.iter().filter(|answer| answer.verdict.grade == grade).count()
    }

    /// An empty program is silent too, so silence means "no path" only beside a real answer.
    pub fn doubt_silence(&mut self) {
        if !self.grades.iter().any(|answer| answer.verdict.is_real_answer()) {
            for answer in self.grades.iter_mut().filter(|answer| answer.verdict.is_silent) {
                answer.verdict = Verdict::new(
                    Grade::Missing,
                    "the answer is empty. If there is no path, print the words `no path`.",
                );
            }
        }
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

pub struct Grades(pub Vec<Student>);

#[derive(serde::Serialize)]
pub struct Mistake<'m> {
    pub kind: &'static str,
    /// This counts answers, so one student may be counted several times.
    pub count: usize,
    pub students: Vec<&'m str>,
}

impl Grades {
    pub fn are_all_right(&self) -> bool {
        self.0.iter().all(|student| student.total() == student.grades.len())
    }

    /// The error with which every program failed, if at least three were run.
    pub fn shared_failure(&self) -> Option<&str> {
        const FEWEST_PROGRAMS: usize = 3;
        let ran: Vec<&Student> = self.0.iter().filter(|student| student.has_run).collect();
        let mut failures =
            ran.iter().flat_map(|student| &student.grades).map(|answer| &answer.verdict.failure);
        let first = failures.next()?;
        let is_shared = ran.len() >= FEWEST_PROGRAMS && failures.all(|failure| failure == first);
        first.as_deref().filter(|line| is_shared && !line.is_empty())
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
        mistakes.sort_by_key(|mistake| Reverse((mistake.count, mistake.students.len())));
        mistakes
    }
}
