//! Writes marks: as a table, as JSON, for Gradescope, and as each student's feedback.

use std::collections::{HashMap, HashSet};

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value, json};

use super::args::Form;
use super::exercises::Exercises;
use crate::check::Grade;
use crate::class::{Mark, Marks, Student};
use crate::cli::Failure;
use crate::cli::marking::write_verdict;
use crate::printable::printable;
use crate::report::json;
use crate::report::table::{self, TableStyle};
use crate::save::Guard;

pub(super) struct Sheets<'s> {
    pub marks: &'s Marks,
    pub exercises: &'s Exercises<'s>,
    pub is_class: bool,
}

impl Sheets<'_> {
    fn name(&self, mark: &Mark) -> &str {
        &self.exercises.all[mark.exercise].name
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
        mark: &Mark,
    ) -> io::Result<()> {
        let Exercises { all, sources, setup, .. } = self.exercises;
        write_verdict(
            out,
            name,
            &mark.verdict,
            &all[mark.exercise].task,
            &sources[mark.exercise],
            setup,
        )
    }

    fn verdict(&self, mark: &Mark) -> String {
        let mut text = Vec::new();
        // Writing to memory does not fail.
        let _ = self.write_verdict(&mut text, None, mark);
        String::from_utf8_lossy(text.trim_ascii_end()).into_owned()
    }

    pub fn write(&self, out: &mut impl Write, form: Form, is_file: bool) -> io::Result<()> {
        match (form, &self.marks.0[..]) {
            (Form::Text, [only]) if !self.is_class => self.write_sheet(out, only),
            (Form::Text, _) => self.write_table(out, TableStyle::Text),
            (Form::Csv, _) => {
                self.write_table(out, if is_file { TableStyle::Excel } else { TableStyle::Csv })
            }
            (Form::Markdown, _) => self.write_table(out, TableStyle::Markdown),
            (Form::Json, _) => json::write(out, self.json()),
            (Form::Gradescope, _) => json::write(out, self.gradescope()),
        }
    }

    fn write_table(&self, out: &mut impl Write, style: TableStyle) -> io::Result<()> {
        let mazes = self.mazes();
        let most = self.marks.0.iter().map(|student| student.marks.len()).max().unwrap_or(0);
        // Where students' mazes have different names, a column for each name would be mostly empty.
        let is_by_name = mazes.len() <= most;
        let columns: Vec<String> = match most {
            _ if is_by_name => mazes.iter().map(|&name| name.to_owned()).collect(),
            1 => vec!["maze".into()],
            _ => (1..=most).map(|number| format!("maze {number}")).collect(),
        };
        let row = |student: &Student| {
            let by_name: HashMap<&str, &Mark> =
                student.marks.iter().map(|mark| (self.name(mark), mark)).collect();
            let cell = |(position, column): (usize, &String)| {
                let mark = if is_by_name {
                    by_name.get(column.as_str()).copied()
                } else {
                    student.marks.get(position)
                };
                mark.map_or("", |mark| mark.verdict.grade.name()).to_owned()
            };
            let cells = columns.iter().enumerate().map(cell);
            [student.name.clone()]
                .into_iter()
                .chain(cells)
                .chain([student.total().to_string()])
                .collect()
        };
        let header = [&["student".into()], &columns[..], &["total".into()]].concat();
        table::write(out, style, header, self.marks.0.iter().map(row))
    }

    fn json(&self) -> Value {
        let student = |student: &Student| {
            let by_maze = |value: &dyn Fn(&Mark) -> String| -> Map<String, Value> {
                student
                    .marks
                    .iter()
                    .map(|mark| (self.name(mark).to_owned(), value(mark).into()))
                    .collect()
            };
            let marks = by_maze(&|mark| mark.verdict.grade.name().to_owned());
            let mut object =
                json!({ "student": student.name, "marks": marks, "total": student.total() });
            if !self.is_class {
                object["verdicts"] = by_maze(&|mark| self.verdict(mark)).into();
            }
            object
        };
        let students: Vec<Value> = self.marks.0.iter().map(student).collect();
        json!({ "mazes": self.mazes(), "students": students, "mistakes": self.marks.mistakes() })
    }

    fn gradescope(&self) -> Value {
        let test = |student: &Student, mark: &Mark| {
            let is_right = mark.verdict.grade == Grade::Right;
            let whose =
                if self.marks.0.len() > 1 { format!("{}: ", student.name) } else { String::new() };
            json!({
                "name": printable(&format!("{whose}{}", self.name(mark))),
                "score": u8::from(is_right),
                "max_score": 1,
                "status": if is_right { "passed" } else { "failed" },
                "output": self.verdict(mark),
                // Otherwise Gradescope takes `<1,0>` for HTML.
                "name_format": "text",
                "output_format": "text",
            })
        };
        let students = || self.marks.0.iter();
        let tests: Vec<Value> = students()
            .flat_map(|student| student.marks.iter().map(move |mark| test(student, mark)))
            .collect();
        let notes: Vec<&str> =
            students().flat_map(|student| &student.notes).map(String::as_str).collect();
        json!({ "tests": tests, "output": notes.join("\n"), "output_format": "text" })
    }

    fn write_sheet(&self, out: &mut impl Write, student: &Student) -> io::Result<()> {
        writeln!(
            out,
            "{}: {} of {} right",
            printable(&student.name),
            student.total(),
            student.marks.len()
        )?;
        student.marks.iter().try_for_each(|mark| {
            writeln!(out)?;
            self.write_verdict(out, Some(self.name(mark)), mark)
        })
    }

    /// Writes a file for each student, whatever befalls the others. Says whether all were written.
    pub fn write_feedback(&self, guard: &Guard, folder: &Path) -> bool {
        let (mut taken, mut are_all_written) = (HashSet::new(), true);
        for student in &self.marks.0 {
            // Some systems take names that differ only in case for one.
            let mut name = student.stem.clone();
            for number in 2.. {
                if taken.insert(crate::files::file_name(name.as_ref()).to_lowercase()) {
                    break;
                }
                name = student.stem.clone();
                name.push(format!(" ({number})"));
            }
            name.push(".txt");
            let path = folder.join(name);
            let written = guard.make_folder_of(&path).and_then(|()| {
                guard.file(&path, |mut out| {
                    self.write_sheet(&mut out, student)?;
                    student.notes.iter().try_for_each(|note| writeln!(out, "\nnote: {note}"))
                })
            });
            if let Err(error) = written {
                Failure::cannot("write", &path, &error).report();
                are_all_written = false;
            }
        }
        are_all_written
    }
}
