//! The students of a class, and which of them a piece of work may be from.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::layout::{System, with_id};
use super::names::{Index, shares_a_word};
use super::submission::Submission;
use crate::sorting::sort_by_key;

/// A name or an id is looked for in up to this many consecutive words.
const MOST_WORDS: usize = 8;
/// A shorter id, such as 12, could also be a date or the number of an assignment.
const SHORTEST_ID: usize = 3;

pub(super) struct Person {
    /// The name of their row, which is unique.
    pub shown: String,
    pub name: String,
    /// Their numbers, usernames and email addresses.
    pub ids: Vec<String>,
}

pub(super) struct Register {
    pub people: Vec<Person>,
    /// If this is false, the people are known only by the names of their folders of mazes.
    pub is_roster: bool,
    index: Index,
    shown: HashMap<String, usize>,
    /// An id that two people share maps to `None`.
    ids: HashMap<String, Option<usize>>,
}

/// The people who may have handed in a piece of work.
pub(super) struct Candidates {
    pub people: Vec<usize>,
    pub is_by_id: bool,
}

/// The byte range of each run of letters and digits.
fn word_places(text: &str) -> Vec<Range<usize>> {
    let is_gap = |symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric();
    let place = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    text.split(is_gap).filter(|word| !word.is_empty()).map(place).collect()
}

fn words(text: &str) -> Vec<String> {
    word_places(text).into_iter().map(|place| text[place].to_lowercase()).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Register {
    /// Each folder is named `Name` or `Name (id)`.
    pub fn of_folders(folders: Vec<String>) -> Self {
        let person = |shown: String| {
            let (name, id) = with_id(&shown).unwrap_or((&shown, ""));
            Person { name: name.to_owned(), ids: vec![id.to_owned()], shown }
        };
        Self { is_roster: false, ..Self::of_roster(folders.into_iter().map(person).collect()) }
    }

    pub fn of_roster(people: Vec<Person>) -> Self {
        let mut ids = HashMap::new();
        for (at, person) in people.iter().enumerate() {
            let usernames = person.ids.iter().filter_map(|id| Some(id.split_once('@')?.0));
            for id in person.ids.iter().map(String::as_str).chain(usernames) {
                ids.entry(words(id).join(" ")).or_insert(Some(at)).take_if(|owner| *owner != at);
            }
        }
        ids.remove("");
        Self {
            index: Index::of(people.iter().map(|person| person.name.as_str())),
            shown: people.iter().map(|person| person.shown.clone()).zip(0..).collect(),
            is_roster: true,
            people,
            ids,
        }
    }

    fn with_id(&self, id: &str) -> Vec<usize> {
        self.ids.get(&words(id).join(" ")).copied().flatten().into_iter().collect()
    }

    /// The candidates for each piece of work, in order. All the work is matched together, because
    /// the name of one piece helps to understand the others.
    pub fn candidates(&self, works: &[Submission]) -> Vec<Candidates> {
        let context = Context::of(self, works);
        let mut clues: Vec<_> =
            works.iter().map(|work| (context.by_name(work), context.by_id(work))).collect();
        // The download and the roster may use different id numbers. If most numbers are unknown or
        // disagree with the names, the numbers are ignored.
        let (mut agreeing, mut unknown, mut clashing) = (0, 0, 0);
        for (work, (by_name, by_id)) in works.iter().zip(&clues) {
            match by_id.first() {
                _ if by_name.is_empty() || !is_number(&work.id) => {}
                Some(at) if by_name.contains(at) => agreeing += 1,
                Some(_) => clashing += 1,
                None => unknown += 1,
            }
        }
        if self.is_roster && (unknown > agreeing + clashing || clashing > agreeing.max(2)) {
            let numbered = works.iter().zip(&mut clues).filter(|(work, _)| is_number(&work.id));
            numbered.for_each(|(_, (_, by_id))| by_id.clear());
        }
        let decide = |(work, (by_name, mut by_id)): (&Submission, (Vec<usize>, Vec<usize>))| {
            // An id can choose between students with the same name, but not between two partners
            // who are both named.
            let is_named_alone = |at: usize| {
                let namesakes = self.index.alike(&self.people[at].name);
                by_name.iter().all(|other| *other == at || namesakes.contains(other))
            };
            by_id.retain(|&at| {
                if by_name.contains(&at) {
                    is_named_alone(at)
                } else {
                    self.is_id_enough(work, at, &by_name)
                }
            });
            Candidates {
                is_by_id: !by_id.is_empty(),
                people: if by_id.is_empty() { by_name } else { by_id },
            }
        };
        works.iter().zip(clues).map(decide).collect()
    }

    /// Whether the id is enough to give the work to this person, although the name does not match.
    fn is_id_enough(&self, work: &Submission, person: usize, by_name: &[usize]) -> bool {
        let name = work.whole_name();
        // Moodle also numbers groups, and a folder's id may come from another system.
        let is_sure = if self.is_roster {
            work.system != Some(System::Moodle)
                && (work.id.len() >= SHORTEST_ID || !is_number(&work.id))
        } else {
            by_name.is_empty()
        };
        is_sure || is_number(name) || shares_a_word(&self.people[person].name, name)
    }
}

/// A register, with what can be learnt from all the names in one download.
struct Context<'r> {
    register: &'r Register,
    /// The people whose names appear in the download with their accents.
    spelt: HashSet<usize>,
    /// For each word that is not in a student's name, the names of the submissions that contain it.
    uses: HashMap<String, Vec<&'r str>>,
}

impl<'r> Context<'r> {
    fn of(register: &'r Register, works: &'r [Submission]) -> Self {
        let accented = works.iter().map(Submission::whole_name).filter(|name| !name.is_ascii());
        let mut uses: HashMap<String, Vec<&str>> = HashMap::new();
        for stamp in works.iter().map(Submission::stamp) {
            words(stamp).into_iter().for_each(|word| uses.entry(word).or_default().push(stamp));
        }
        let in_names: HashSet<String> =
            register.people.iter().flat_map(|person| words(&person.name)).collect();
        // A word in every submission's name is part of the assignment, even if it is a surname too.
        uses.retain(|word, stamps| {
            !in_names.contains(word) || (stamps.len() >= works.len().max(3))
        });
        Self {
            register,
            spelt: accented.flat_map(|name| register.index.find(name)).collect(),
            uses,
        }
    }

    fn by_name(&self, work: &Submission) -> Vec<usize> {
        let same = self.register.shown.get(&work.name).filter(|_| work.id.is_empty());
        let mut found = self.named(work.whole_name(), same.copied());
        if found.is_empty() {
            found = self.register.index.find(&work.name);
        }
        if found.is_empty() {
            self.within(work.stamp(), |part| self.named(part, None))
        } else {
            found
        }
    }

    fn named(&self, name: &str, same: Option<usize>) -> Vec<usize> {
        let Register { index, people, .. } = self.register;
        let mut found = same.map_or_else(|| index.find(name), |same| vec![same]);
        // Some systems drop accents, so `Jose Lima` may be José Lima, unless he is there too.
        let is_accented = |at: &usize| {
            name.is_ascii() && !people[*at].name.is_ascii() && !self.spelt.contains(at)
        };
        found.extend(index.alike(name).into_iter().filter(is_accented));
        found.sort_unstable();
        found.dedup();
        found
    }

    fn by_id(&self, work: &Submission) -> Vec<usize> {
        let stamp = work.stamp();
        if is_number(&work.id) || !self.register.is_roster {
            return self.register.with_id(&work.id);
        }
        if work.system == Some(System::Blackboard) {
            // The username is at the end, and may be longer than `work.id` if it has an underscore.
            let ends = stamp.match_indices('_').map(|(at, _)| &stamp[at + 1..]);
            let mut owners =
                ends.filter(|end| end.len() >= work.id.len()).map(|end| self.register.with_id(end));
            return owners.find(|owner| !owner.is_empty()).unwrap_or_default();
        }
        let is_long = |part: &str| part.len() >= SHORTEST_ID || part == stamp;
        self.within(
            stamp,
            |part| if is_long(part) { self.register.with_id(part) } else { Vec::new() },
        )
    }

    /// The people that `find` returns for any run of words in `stamp`, such as `bolt` in
    /// `hw3-bolt`.
    fn within(&self, stamp: &str, find: impl Fn(&str) -> Vec<usize>) -> Vec<usize> {
        if !self.register.is_roster {
            return Vec::new();
        }
        let mut found = Vec::new();
        let fields = stamp.split(" - ").flat_map(|field| field.split(['(', ')', '[', ']']));
        for field in fields {
            let places = word_places(field);
            let count = places.len();
            let mut spans: Vec<Range<usize>> = (0..count)
                .flat_map(|first| {
                    (first + 1..=count.min(first + MOST_WORDS)).map(move |end| first..end)
                })
                .collect();
            sort_by_key(&mut spans, |span| Reverse(span.len()));
            let mut taken: Vec<Range<usize>> = Vec::new();
            for span in spans {
                if taken.iter().any(|longer| longer.start <= span.start && span.end <= longer.end) {
                    continue;
                }
                let part = &field[places[span.start].start..places[span.end - 1].end];
                let word = |place: &Range<usize>| field[place.clone()].to_lowercase();
                let mut people = find(part);
                people.retain(|&at| {
                    is_number(part)
                        || (self.name_ends(part, at, places[..span.start].iter().rev().map(word))
                            && self.name_ends(part, at, places[span.end..].iter().map(word)))
                });
                taken.extend((!people.is_empty()).then_some(span));
                found.extend(people);
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Whether the name ends on this side of `part`: `Ana Silva Costa` is not Ana Silva. It ends if
    /// the next word is one letter, has a digit, or also appears in other students' work.
    fn name_ends(
        &self,
        part: &str,
        person: usize,
        mut beside: impl Iterator<Item = String>,
    ) -> bool {
        let Person { name, ids, .. } = &self.register.people[person];
        let own: Vec<String> = ids.iter().chain([name]).flat_map(|text| words(text)).collect();
        beside.find(|word| !own.contains(word)).is_none_or(|word| {
            word.len() == 1
                || word.contains(|symbol: char| symbol.is_ascii_digit())
                || self
                    .uses
                    .get(&word)
                    .is_some_and(|stamps| stamps.iter().any(|other| !other.contains(part)))
        })
    }
}
