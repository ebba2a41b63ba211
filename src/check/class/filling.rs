//! `check --fill`: which students get a grade in the gradebook, and what the teacher is told.

use std::collections::BTreeMap;

use super::grades::Student;
use super::roster::Gradebook;
use super::tables::GradedClass;
use crate::console::Failure;
use crate::printable::listed_names;
use crate::words::counted;

/// A gradebook with its grades, and what to say once it is saved.
pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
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
        let students = &class.grades.0;
        let grade = |student: &Student| {
            let (right, all) = (student.total() as f64, student.grades.len() as f64);
            student
                .why_no_grade()
                .is_none()
                .then(|| points.map_or(right, |points| points * right / all))
        };
        let grades: Vec<Option<f64>> = students.iter().map(grade).collect();
        let (bytes, replaced) = gradebook.filled(&grades)?;
        let scale = match points {
            Some(points) => format!("out of {points}"),
            None => "one point for each right answer (--points N changes that)".to_owned(),
        };
        let count = counted(grades.iter().flatten().count(), "grade");
        let mut notes =
            vec![format!("the column {} has {count} from this run, {scale}", gradebook.heading())];
        if replaced > 0 {
            notes.push(format!(
                "that replaces a different grade for {}",
                counted(replaced, "student")
            ));
        }
        let mut kept: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for student in students {
            if let Some(why) = student.why_no_grade() {
                kept.entry(why).or_default().push(&student.name);
            }
        }
        notes.extend(kept.into_iter().map(|(why, names)| {
            format!("the cell stays as it was, since {why}: {}", listed_names(names))
        }));
        Ok(Self { bytes, notes })
    }
}
