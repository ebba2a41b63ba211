//! The students of a class, and which of them a piece of work is from.
//!
//! An id in a course system's own file name decides. Otherwise the whole name of the folder or the
//! file must be the student's name, username or id. A part of a name is never enough.

use std::collections::{BTreeSet, HashMap};

use super::layout::{System, with_id};
use super::names::{as_in_canvas, key, words};
use super::submission::Submission;

#[derive(Clone, Default)]
pub(super) struct Person {
    /// The name of their row, which is unique.
    pub shown: String,
    pub name: String,
    /// Their numbers, usernames and email addresses.
    pub ids: Vec<String>,
    pub github: String,
}

/// Maps a text to the people who have it.
#[derive(Default)]
struct Owners(HashMap<String, BTreeSet<usize>>);

impl Owners {
    fn add(&mut self, text: String, person: usize) {
        if !text.is_empty() {
            self.0.entry(text).or_default().insert(person);
        }
    }

    fn of(&self, text: &str) -> Vec<usize> {
        self.0.get(text).into_iter().flatten().copied().collect()
    }
}

#[derive(Default)]
pub(super) struct Register {
    pub people: Vec<Person>,
    /// If this is false, the people are known only by the names of their folders of mazes.
    pub is_roster: bool,
    names: Owners,
    canvas_names: Owners,
    /// The names of the rows that have an id or a line number added.
    numbered_rows: Owners,
    ids: Owners,
    github_names: Owners,
}

/// The people who may have handed in a piece of work.
pub(super) struct Candidates {
    pub people: Vec<usize>,
    pub is_by_id: bool,
}

/// Brightspace writes `#` before an id.
fn id_key(id: &str) -> String {
    id.trim_start_matches('#').to_lowercase()
}

impl Register {
    /// Each folder is named `Name` or `Name (id)`.
    pub fn of_folders(folders: Vec<String>) -> Self {
        let person = |shown: String| {
            let (name, id) = with_id(&shown).unwrap_or((&shown, ""));
            Person { name: name.into(), ids: vec![id.into()], shown, github: String::new() }
        };
        Self { is_roster: false, ..Self::of_roster(folders.into_iter().map(person).collect()) }
    }

    pub fn of_roster(people: Vec<Person>) -> Self {
        let mut register = Self { is_roster: true, ..Self::default() };
        for (at, person) in people.iter().enumerate() {
            register.names.add(key(&person.name), at);
            for spelling in as_in_canvas(&person.name) {
                register.canvas_names.add(spelling, at);
            }
            if with_id(&person.shown).is_some() {
                register.numbered_rows.add(person.shown.clone(), at);
            }
            let email_names = person.ids.iter().filter_map(|id| Some(id.split_once('@')?.0));
            for id in person.ids.iter().map(String::as_str).chain(email_names) {
                register.ids.add(id_key(id), at);
            }
            register.github_names.add(id_key(&person.github), at);
        }
        Self { people, ..register }
    }

    /// The candidates for each piece of work, in order.
    pub fn candidates(&self, works: &[Submission]) -> Vec<Candidates> {
        // GitHub Classroom writes `ASSIGNMENT-USERNAME`, and both parts may hold a hyphen.
        let assignments = works.iter().filter_map(|work| self.assignment_in(&work.name));
        let assignment = assignments.min_by_key(|assignment| assignment.len());
        works.iter().map(|work| self.candidates_for(work, assignment)).collect()
    }

    /// The shortest beginning of a name that leaves a student's GitHub username.
    fn assignment_in<'n>(&self, name: &'n str) -> Option<&'n str> {
        let mut parts = name.match_indices('-').map(|(at, _)| name.split_at(at + 1));
        let found = parts.find(|(_, username)| !self.github_names.of(&id_key(username)).is_empty());
        found.map(|(assignment, _)| assignment)
    }

    fn candidates_for(&self, work: &Submission, assignment: Option<&str>) -> Candidates {
        let mut by_id = self.by_id(work, assignment);
        let by_name = self.by_name(work);
        if by_id.len() > 1 && by_id.iter().any(|at| by_name.contains(at)) {
            by_id.retain(|at| by_name.contains(at));
        }
        if by_id.is_empty() {
            Candidates { people: by_name, is_by_id: false }
        } else {
            Candidates { people: by_id, is_by_id: true }
        }
    }

    fn by_id(&self, work: &Submission, assignment: Option<&str>) -> Vec<usize> {
        let mut owners = self.ids.of(&id_key(&work.id));
        match work.system {
            // Moodle numbers groups too, so a group's number may be some student's id.
            Some(System::Moodle) => owners.retain(|&at| {
                let own = &self.people[at].name;
                own.ends_with(&work.id)
                    || words(&work.name).iter().any(|word| words(own).contains(word))
            }),
            // The username ends the label, and is longer than `work.id` if it has an underscore.
            Some(System::Blackboard) => {
                let label = work.label.as_deref().unwrap_or_default();
                let ends = label.match_indices('_').map(|(at, _)| &label[at + 1..]);
                let ends = ends.filter(|end| end.len() >= work.id.len());
                let mut found = ends.map(|end| self.ids.of(&id_key(end)));
                owners = found.find(|owners| !owners.is_empty()).unwrap_or_default();
            }
            Some(System::Canvas | System::Brightspace) => {}
            None => {
                owners = self.numbered_rows.of(&work.name);
                let username = assignment.and_then(|prefix| work.name.strip_prefix(prefix));
                owners.extend(self.github_names.of(&id_key(username.unwrap_or_default())));
                // In `Ana Silva (2)`, the number counts only if it is Ana Silva's.
                if let Some((name, id)) = with_id(&work.name).filter(|_| owners.is_empty()) {
                    owners = self.ids.of(&id_key(id));
                    owners.retain(|&at| key(&self.people[at].name) == key(name));
                }
            }
        }
        owners
    }

    fn by_name(&self, work: &Submission) -> Vec<usize> {
        let whole = work.whole_name();
        let mut found = self.names.of(&key(whole));
        match work.system {
            Some(System::Canvas) => found.extend(self.canvas_names.of(&words(whole).concat())),
            Some(System::Blackboard) => found.extend(self.names.of(&key(&work.name))),
            Some(System::Moodle | System::Brightspace) => {}
            None => {
                found.extend(self.ids.of(&id_key(whole)));
                found.extend(self.names.of(&key(with_id(whole).unwrap_or_default().0)));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
