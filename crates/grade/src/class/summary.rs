//! What a teacher is told besides the grades: what was not graded, and what to teach next.

use mazestep_core::printable::{listed_names, printable};
use mazestep_core::words::counted;

use super::grades::{Grades, Student};
use crate::Grade;

impl Grades {
    fn names(&self, is_wanted: impl Fn(&Student) -> bool) -> Option<String> {
        let wanted: Vec<_> = self.0.iter().filter(|student| is_wanted(student)).collect();
        (!wanted.is_empty()).then(|| listed_names(wanted.iter().map(|student| &student.name)))
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for student in &self.0 {
            let name = printable(&student.name);
            notes.extend(student.notes.iter().map(|note| format!("{name}: {note}")));
        }
        if let Some(names) = self.names(|student| student.is_late) {
            notes.push(format!("late, but graded in the usual way: {names}"));
        }
        if self.0.iter().any(|student| student.has_unrun_code) {
            let mut note = "source code is not graded without --run".to_owned();
            if let Some(names) =
                self.names(|student| student.has_unrun_code && student.count(Grade::Missing) > 0)
            {
                note += &format!("; there is code, but not every answer, from {names}");
            }
            notes.push(note);
        }
        notes
    }

    /// The class's mistakes, and the work that the teacher must look at.
    pub fn summary(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for mistake in self.mistakes() {
            let names = listed_names(&mistake.students);
            let students = counted(mistake.students.len(), "student");
            lines.push(format!("{:>6}  {}, by {students}: {names}", mistake.count, mistake.kind));
        }
        if !lines.is_empty() {
            lines.insert(0, "Mistakes, the commonest first:".to_owned());
        }
        if let Some(names) = self.names(|student| {
            student.count(Grade::Unreadable) > 0
                || (student.has_strays && student.count(Grade::Missing) > 0)
        }) {
            lines.push(format!(
                "Please look at this work yourself, because it was not understood or has an unexpected name: {names}"
            ));
        }
        lines
    }
}
