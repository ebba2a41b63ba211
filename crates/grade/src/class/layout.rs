//! What the name of a file or folder in a download says about it.

use std::sync::LazyLock;

use regex::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

#[derive(Debug)]
pub(super) struct Label {
    pub system: System,
    /// The student's name. On Blackboard, it is the assignment followed by the username.
    pub who: String,
    pub id: String,
    /// This is larger for work that was handed in later. It is 0 if the time is not known.
    pub attempt: u64,
    /// The date, as Brightspace writes it.
    pub date: String,
    pub is_late: bool,
    /// Canvas added `-1` or a long code to the file name, because the student had used it before.
    pub is_later_copy: bool,
    /// The name that the student gave the file. It is empty for a folder or a receipt.
    pub original: String,
}

type Patterns = LazyLock<Vec<(System, Regex)>>;

fn compiled(patterns: &[(System, &str)]) -> Vec<(System, Regex)> {
    let compile = |&(system, pattern)| (system, Regex::new(pattern).expect("the pattern is valid"));
    patterns.iter().map(compile).collect()
}

static PATTERNS: Patterns = LazyLock::new(|| {
    compiled(&[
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
    ])
});

/// Names that need a roster to find their student: Canvas's quiz files and anonymous files, and
/// Brightspace's files.
static WITH_ROSTER: Patterns = LazyLock::new(|| {
    compiled(&[
        (System::Canvas, r"^(?<who>.+?)(?<id>\d+)_question_\d+_(?<attempt>\d+)_(?<original>.+)$"),
        (
            System::Canvas,
            r"^(?<late>(?i:late)_)?(?<who>(?<id>\d+|anon_[[:alnum:]]{5}))_(?<attempt>\d{3,})_(?<original>.+)$",
        ),
        (
            System::Brightspace,
            r"^(?<id>\d+-\d+) - (?<who>.+?) - (?<date>[^-]*\d{4}.*?)(?: ?- (?<original>.+))?$",
        ),
    ])
});

/// Matches dates such as `Oct 5, 2026 905 AM` or `5 October 2026 2359`.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let day = r"(?:(?<day>\d\d?) )?(?<month>[a-z]{3})[a-z.]*(?: (?<later_day>\d\d?))?";
    Regex::new(&format!(
        r"^{day},? (?<year>\d{{4}}),? (?<hour>\d\d?)[:_]?(?<minute>\d\d)\s?(?<half>[ap]m)?$"
    ))
    .expect("the pattern is valid")
});

/// Turns a date into a number that is larger for a later date.
fn moment(date: &str) -> Option<u64> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let date = date.to_lowercase();
    let parts = DATE.captures(date.trim())?;
    let number = |name: &str| parts.name(name)?.as_str().parse::<u64>().ok();
    let month = MONTHS.iter().position(|month| *month == &parts["month"])? as u64;
    let hour = match parts.name("half").map(|half| half.as_str()) {
        Some(half) => number("hour")? % 12 + if half == "pm" { 12 } else { 0 },
        None => number("hour")?,
    };
    let all =
        [number("year")?, month, number("day").or(number("later_day"))?, hour, number("minute")?];
    Some(all.into_iter().fold(0, |sum, part| sum * 100 + part))
}

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-\d\d?\.\w+$").expect("the pattern is valid"));
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("-[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}")
        .expect("the pattern is valid")
});

impl Label {
    pub fn of(name: &str) -> Option<Self> {
        Self::by(&PATTERNS, name)
    }

    pub fn with_roster(name: &str) -> Option<Self> {
        Self::by(&WITH_ROSTER, name)
    }

    fn by(patterns: &Patterns, name: &str) -> Option<Self> {
        let (system, parts) = patterns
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
            date: part("date"),
            attempt: part("attempt")
                .replace(['-', 'T', '.'], "")
                .parse()
                .ok()
                .or(moment(&part("date")))
                .unwrap_or(0),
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

/// Splits `Ana Silva (123)` into the name and the id.
pub(super) fn with_id(name: &str) -> Option<(&str, &str)> {
    name.strip_suffix(')')?.rsplit_once(" (")
}

/// The username in `assignment_username`. Both parts may contain an underscore, so the assignment
/// is found as the prefix that the `first` and `last` names share.
pub(super) fn username<'w>(who: &'w str, first: &str, last: &str) -> &'w str {
    let shared = first.bytes().zip(last.bytes()).take_while(|(one, other)| one == other).count();
    let cut = who.match_indices('_').map(|(at, _)| at).rfind(|&at| at < shared).or(who.rfind('_'));
    cut.map_or(who, |at| &who[at + 1..])
}
