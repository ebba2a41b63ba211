//! What the name of a file or folder in a download says about it.

use std::sync::LazyLock;

use regex::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Canvas,
    Moodle,
    Blackboard,
}

#[derive(Debug)]
pub(super) struct Label {
    pub system: System,
    /// On Blackboard, the assignment and then the username.
    pub who: String,
    pub id: String,
    /// It grows with the time of handing in.
    pub attempt: u64,
    pub is_late: bool,
    /// Canvas has added `-1` or a long code to its name, since the student had used that name before.
    pub is_later_copy: bool,
    /// The name that the student gave it: none for a folder or a receipt.
    pub original: String,
}

static PATTERNS: LazyLock<Vec<(System, Regex)>> = LazyLock::new(|| {
    [
        (System::Moodle, r"^(?<who>.+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<original>.*))?$"),
        (
            System::Blackboard,
            r"^(?<who>.+?)_attempt_(?<attempt>\d{4}[-\dT.]*\d)(?:_(?<original>.+)|\.txt)$",
        ),
        (
            System::Canvas,
            r"^(?<who>.+?)(?<late>_(?i:late))?_(?<id>\d+)_(?<attempt>\d+)_(?<original>.+)$",
        ),
        (
            System::Canvas,
            r"^(?<who>.+?)(?<late>_(?i:late))?_(?<id>\d+)_(?<original>(?:text|link)\.html)$",
        ),
    ]
    .into_iter()
    .flat_map(|(system, pattern)| Regex::new(pattern).map(|pattern| (system, pattern)))
    .collect()
});

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-\d\d?\.\w+$").expect("the pattern is valid"));
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("-[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}")
        .expect("the pattern is valid")
});

impl Label {
    pub fn of(name: &str) -> Option<Self> {
        let (system, parts) = PATTERNS
            .iter()
            .find_map(|(system, pattern)| Some((*system, pattern.captures(name)?)))?;
        let part = |name: &str| parts.name(name).map_or("", |part| part.as_str()).to_owned();
        let original = part("original");
        let is_canvas = system == System::Canvas;
        Some(Self {
            system,
            is_later_copy: is_canvas && (NUMBER.is_match(&original) || CODE.is_match(&original)),
            who: part("who"),
            id: part("id"),
            attempt: part("attempt").replace(['-', 'T', '.'], "").parse().unwrap_or(0),
            is_late: !part("late").is_empty(),
            original: if is_canvas { CODE.replace(&original, "").into() } else { original },
        })
    }
}

/// A Blackboard receipt starts with a line such as `Name: Ana Silva (asilva)`.
pub(super) fn name_and_username(receipt: &str) -> Option<(String, String)> {
    let (_, value) = receipt.lines().next()?.split_once(':')?;
    with_id(value.trim()).map(|(name, username)| (name.to_owned(), username.to_owned()))
}

/// The two parts of `Ana Silva (123)`.
pub(super) fn with_id(name: &str) -> Option<(&str, &str)> {
    name.strip_suffix(')')?.rsplit_once(" (")
}

/// The username in each `assignment_username`. Both may hold an underscore, but all share the assignment.
pub(super) fn username<'w>(who: &'w str, first: &str, last: &str) -> &'w str {
    let shared = first.bytes().zip(last.bytes()).take_while(|(one, other)| one == other).count();
    let cut = who.match_indices('_').map(|(at, _)| at).rfind(|&at| at < shared).or(who.rfind('_'));
    cut.map_or(who, |at| &who[at + 1..])
}
