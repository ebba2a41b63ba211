//! Writes grades: as a table, as JSON, for Gradescope, and as each student's feedback.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::Path;

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable;
use mazestep_export::text::json;
use mazestep_export::text::table::{self, TableStyle};
use mazestep_system::save::Guard;
use serde_json::{Map, Value, json};

use super::exercises::Exercises;
use super::grades::{GradedAnswer, Grades, Student};
use crate::Grade;
use crate::showing::write_verdict;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GradesForm {
    Text,
    Csv,
    Markdown,
    Json,
    Gradescope,
}

pub struct GradedClass {
    pub grades: Grades,
    pub exercises: Exercises,
    /// If this is false, the grades are for one student.
    pub is_class: bool,
    /// Some work could not be matched to a student.
    pub has_strangers: bool,
}

impl GradedClass {
    fn name(&self, answer: &GradedAnswer) -> &str {
        &self.exercises.all[answer.exercise].name
    }

    /// The name of each maze, once.
    fn mazes(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let names = self.exercises.all.iter().map(|exercise| exercise.name.as_str());
        names.filter(|name| seen.insert(*name)).collect()
    }

    fn write_verdict(
        &self,
        out: &mut impl Write,
        name: Option<&str>,
        answer: &GradedAnswer,
    ) -> io::Result<()> {
        let exercise = &self.exercises.all[answer.exercise];
        write_verdict(out, name, &answer.verdict, &exercise.task, &exercise.file)
    }

    fn verdict(&self, answer: &GradedAnswer) -> String {
        let mut text = Vec::new();
        // Writing to memory does not fail.
        let _ = self.write_verdict(&mut text, None, answer);
        String::from_utf8_lossy(text.trim_ascii_end()).into_owned()
    }

    pub fn write(&self, out: &mut impl Write, form: GradesForm, is_file: bool) -> io::Result<()> {
        match (form, &self.grades.0[..]) {
            (GradesForm::Text, [only]) if !self.is_class => self.write_verdicts(out, only),
            (GradesForm::Text, _) => self.write_table(out, TableStyle::Text),
            (GradesForm::Csv, _) => {
                self.write_table(out, if is_file { TableStyle::Excel } else { TableStyle::Csv })
            }
            (GradesForm::Markdown, _) => self.write_table(out, TableStyle::Markdown),
            (GradesForm::Json, _) => json::write(out, self.json()),
            (GradesForm::Gradescope, _) => json::write(out, self.gradescope()),
        }
    }

    fn write_table(&self, out: &mut impl Write, style: TableStyle) -> io::Result<()> {
        let mazes = self.mazes();
        let most = self.grades.0.iter().map(|student| student.grades.len()).max().unwrap_or(0);
        // Where students' mazes have different names, a column for each name would be mostly empty.
        let is_by_name = mazes.len() <= most;
        let columns: Vec<String> = match most {
            _ if is_by_name => mazes.iter().map(|&name| name.to_owned()).collect(),
            1 => vec!["maze".into()],
            _ => (1..=most).map(|number| format!("maze {number}")).collect(),
        };
        let row = |student: &Student| {
            let by_name: HashMap<&str, &GradedAnswer> =
                student.grades.iter().map(|answer| (self.name(answer), answer)).collect();
            let cell = |(position, column): (usize, &String)| {
                let answer = if is_by_name {
                    by_name.get(column.as_str()).copied()
                } else {
                    student.grades.get(position)
                };
                answer.map_or("", |answer| answer.verdict.grade.name()).to_owned()
            };
            let cells = columns.iter().enumerate().map(cell);
            [student.name.clone()]
                .into_iter()
                .chain(cells)
                .chain([student.total().to_string()])
                .collect()
        };
        let header = [&["student".into()], &columns[..], &["total".into()]].concat();
        table::write(out, style, header, &mut self.grades.0.iter().map(row))
    }

    fn json(&self) -> Value {
        let student = |student: &Student| {
            let by_maze = |value: &dyn Fn(&GradedAnswer) -> String| -> Map<String, Value> {
                student
                    .grades
                    .iter()
                    .map(|answer| (self.name(answer).to_owned(), value(answer).into()))
                    .collect()
            };
            let grades = by_maze(&|answer| answer.verdict.grade.name().to_owned());
            let mut object =
                json!({ "student": student.name, "marks": grades, "total": student.total() });
            if !self.is_class {
                object["verdicts"] = by_maze(&|answer| self.verdict(answer)).into();
            }
            object
        };
        let students: Vec<Value> = self.grades.0.iter().map(student).collect();
        json!({ "mazes": self.mazes(), "students": students, "mistakes": self.grades.mistakes() })
    }

    fn gradescope(&self) -> Value {
        let test = |student: &Student, answer: &GradedAnswer| {
            let is_right = answer.verdict.grade == Grade::Right;
            let whose =
                if self.grades.0.len() > 1 { format!("{}: ", student.name) } else { String::new() };
            json!({
                "name": printable(&format!("{whose}{}", self.name(answer))),
                "score": u8::from(is_right),
                "max_score": 1,
                "status": if is_right { "passed" } else { "failed" },
                "output": self.verdict(answer),
                // Otherwise Gradescope treats `<1,0>` as HTML.
                "name_format": "text",
                "output_format": "text",
            })
        };
        let students = || self.grades.0.iter();
        let tests: Vec<Value> = students()
            .flat_map(|student| student.grades.iter().map(move |answer| test(student, answer)))
            .collect();
        let notes: Vec<&str> =
            students().flat_map(|student| &student.notes).map(String::as_str).collect();
        json!({ "tests": tests, "output": notes.join("\n"), "output_format": "text" })
    }

    fn write_verdicts(&self, out: &mut impl Write, student: &Student) -> io::Result<()> {
        writeln!(
            out,
            "{}: {} of {} right",
            printable(&student.name),
            student.total(),
            student.grades.len()
        )?;
        student.grades.iter().try_for_each(|answer| {
            writeln!(out)?;
            self.write_verdict(out, Some(self.name(answer)), answer)
        })
    }

    /// Writes a file for each student, and goes on after a failure. Returns the failures.
    pub fn write_feedback(&self, guard: &Guard, folder: &Path) -> Vec<Failure> {
        let mut taken = HashSet::new();
        let mut failures = Vec::new();
        for student in &self.grades.0 {
            // Some systems treat names that differ only in case as the same file.
            let mut name = student.stem.clone();
            for number in 2.. {
                if taken.insert(mazestep_system::files::file_name(name.as_ref()).to_lowercase()) {
                    break;
                }
                name = student.stem.clone();
                name.push(format!(" ({number})"));
            }
            name.push(".txt");
            let path = folder.join(name);
            let written = guard.make_folder_of(&path).and_then(|()| {
                guard.file(&path, |mut out| {
                    self.write_verdicts(&mut out, student)?;
                    student.notes.iter().try_for_each(|note| writeln!(out, "\nnote: {note}"))
                })
            });
            if let Err(error) = written {
                failures.push(Failure::cannot("write", &path, &error));
            }
        }
        failures
    }
}
