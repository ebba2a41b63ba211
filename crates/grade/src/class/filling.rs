//! `check --fill`: which students get a grade in the gradebook, and what the teacher is told.

use std::collections::BTreeMap;

use mazestep_core::failure::Failure;
use mazestep_core::printable::{listed_names, printable};
use mazestep_core::words::counted;

use super::grades::Student;
use super::roster::{Gradebook, OldCell};
use super::tables::GradedClass;

/// A gradebook with its grades, and what to say once it is saved.
pub struct Filled {
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
}

/// The student's share of the points, to two decimals.
fn grade(student: &Student, points: Option<f64>) -> f64 {
    let right = student.total() as f64;
    let all = student.grades.len() as f64;
    (points.unwrap_or(all) * right / all * 100.0).round() / 100.0
}

impl Filled {
    /// `class` must have the same students as the gradebook, in the same order.
    pub fn of(
        class: &GradedClass,
        gradebook: &Gradebook,
        points: Option<f64>,
    ) -> Result<Self, Failure> {
        if class.exercises.has_gaps {
            return Err(Failure::File(
                "some mazes could not be read, so no grades are written".into(),
            ));
        }
        let points = points.or(gradebook.points());
        let mut grades = Vec::new();
        let mut changed = Vec::new();
        let mut kept: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for (student, old) in class.grades.0.iter().zip(gradebook.old_cells()) {
            let why_kept = match &old {
                OldCell::Other(text) => Some(format!("it holds `{text}`")),
                _ => student.why_no_grade().map(String::from),
            };
            if let Some(why) = why_kept {
                kept.entry(why).or_default().push(&student.name);
                grades.push(None);
                continue;
            }
            let new = grade(student, points);
            if let OldCell::Number(old) = old
                && old != new
            {
                let name = printable(&student.name);
                changed.push(format!("the grade of {name} changes from {old} to {new}"));
            }
            grades.push(Some(new));
        }
        let scale = match points {
            Some(points) => format!("out of {points}"),
            None => "one point for each right answer (--points N changes that)".to_owned(),
        };
        let count = counted(grades.iter().flatten().count(), "grade");
        let mut notes =
            vec![format!("the column {} has {count} from this run, {scale}", gradebook.heading())];
        notes.extend(changed);
        notes.extend(kept.into_iter().map(|(why, names)| {
            format!("the cell stays as it was, since {why}: {}", listed_names(names))
        }));
        Ok(Self { bytes: gradebook.filled(&grades)?, notes })
    }
}
