//! Steps, such as `push 1,2`, `(1, 2) popped` or `return from solve(1, 2)`.

use mazestep_core::search::EventKind;
use regex::Regex;

use super::cells::{bracketed, path_word, starts_list};
use super::lines::lines_with;
use super::names::{Names, Target};
use super::spot::Spot;
use super::worksheet::{FilledWorksheet, worksheet};

/// A log may have millions of these, so each is kept small.
#[derive(Clone, Copy)]
pub struct LogEntry {
    /// The entry's line, counted from 1.
    pub line: u32,
    pub kind: EventKind,
    verbs: LogVerbs,
    /// This is `None` for a `pop` that names no cell or choice.
    pub target: Option<Target>,
}

impl LogEntry {
    pub fn spot(&self) -> Option<Spot> {
        self.target?.cell()
    }
}

/// The pair of verbs that a program uses for push and pop. If it uses several pairs, the one that
/// is listed first here counts as its log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LogVerbs {
    Container,
    Choices,
    Calls,
    /// "Enter" and "leave", which may also appear in a prompt.
    Rooms,
}

pub struct Log {
    pub events: Vec<LogEntry>,
    /// The kinds of event that it has.
    pub kinds: Vec<EventKind>,
    pub verbs: LogVerbs,
    /// The table that the log was read from, if any.
    pub worksheet: Option<FilledWorksheet>,
    /// The lines that contain a step, whichever verbs they use.
    lines: Vec<u32>,
}

impl Log {
    /// Returns `text` with the lines of steps left empty.
    pub fn other_lines(&self, text: &str) -> String {
        let mut logged = self.lines.iter().copied().peekable();
        let kept = |(number, line)| if logged.next_if_eq(&number).is_some() { "\n" } else { line };
        (1..).zip(text.split_inclusive('\n')).map(kept).collect()
    }

    pub fn rename(&mut self, meant: impl Fn(Spot) -> Spot) {
        for event in &mut self.events {
            event.target = event.spot().map(|spot| Target::Cell(meant(spot))).or(event.target);
        }
    }

    /// Drops the events that are not steps of the search.
    pub fn retain(&mut self, keeps: impl FnMut(&LogEntry) -> bool) {
        self.events.retain(keeps);
        self.kinds.retain(|&kind| self.events.iter().any(|event| event.kind == kind));
    }
}

fn verb() -> &'static Regex {
    pattern!(
        r"(?i-u)\b(?:already |not |is |total |cells )?(?:push|enqueu|pop|dequeu|visit|explor|found|un-?choos|un-?chose|choos|chose|call|return|enter|leav)(?:e|ed|ing|ped|ping)?\b"
    )
}

/// Returns `None` for words that only describe a cell, such as "already visited".
fn kind_of(verb: &str) -> Option<(EventKind, LogVerbs)> {
    use EventKind::{Found, Pop, Push, Visit};
    let begins =
        |stem: &str| verb.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem));
    let stems = [
        ("push", Push, LogVerbs::Container),
        ("enqueu", Push, LogVerbs::Container),
        ("pop", Pop, LogVerbs::Container),
        ("dequeu", Pop, LogVerbs::Container),
        ("visit", Visit, LogVerbs::Container),
        ("explor", Visit, LogVerbs::Choices),
        ("found", Found, LogVerbs::Container),
        ("cho", Push, LogVerbs::Choices),
        ("un", Pop, LogVerbs::Choices),
        ("call", Push, LogVerbs::Calls),
        ("return", Pop, LogVerbs::Calls),
        ("enter", Push, LogVerbs::Rooms),
        ("leav", Pop, LogVerbs::Rooms),
    ];
    stems.into_iter().find(|(stem, ..)| begins(stem)).map(|(_, kind, verbs)| (kind, verbs))
}

pub fn log(text: &str, names: &Names) -> Option<Log> {
    let mut log = Log {
        events: Vec::new(),
        kinds: Vec::new(),
        verbs: LogVerbs::Container,
        worksheet: None,
        lines: Vec::new(),
    };
    if let Some(table) = worksheet(text) {
        return Some(of_table(table, names, log));
    }
    for (index, line) in lines_with(text, verb()) {
        let number = index as u32 + 1;
        let before = log.events.len();
        read_line(line, names, |(kind, verbs), target| {
            log.events.push(LogEntry { line: number, kind, verbs, target });
            if !log.kinds.contains(&kind) {
                log.kinds.push(kind);
            }
        });
        log.lines.extend((log.events.len() > before).then_some(number));
    }
    let is_move = |event: &LogEntry| matches!(event.kind, EventKind::Push | EventKind::Pop);
    let verbs = log.events.iter().filter(|event| is_move(event)).map(|event| event.verbs).min();
    let count =
        |verbs: LogVerbs| log.events.iter().filter(|event| event.verbs == verbs).take(3).count();
    // "Enter the start: 1 0" is a prompt, so verbs like "enter" and "call" need at least
    // three uses.
    let verbs = verbs
        .filter(|&verbs| verbs < LogVerbs::Calls || count(verbs) > 2)
        .unwrap_or(LogVerbs::Container);
    log.verbs = verbs;
    log.retain(|event| match event.kind {
        EventKind::Push | EventKind::Pop => event.verbs == verbs,
        _ => event.verbs == LogVerbs::Container || verbs == LogVerbs::Choices,
    });
    // "Found the exit at (4, 5)" is only a message unless there are other steps too.
    Some(log).filter(|log| log.kinds.iter().any(|&kind| kind != EventKind::Found))
}

/// An event for each row, up to the first that is blank or cannot be read.
fn of_table(table: FilledWorksheet, names: &Names, mut log: Log) -> Log {
    for row in &table.rows {
        let mut event = None;
        read_line(&row.step, names, |meaning, spot| {
            event = event.or(spot.map(|spot| (meaning, spot)))
        });
        let Some(((kind, verbs), target)) = event else { break };
        log.events.push(LogEntry { line: row.line, kind, verbs, target: Some(target) });
    }
    log.verbs = log.events.first().map_or(log.verbs, |event| event.verbs);
    log.kinds = vec![EventKind::Push, EventKind::Pop, EventKind::Visit, EventKind::Found];
    log.kinds.retain(|&kind| table.is_ours || log.events.iter().any(|event| event.kind == kind));
    Log { worksheet: Some(table), ..log }
}

fn read_line(
    line: &str,
    names: &Names,
    mut take: impl FnMut((EventKind, LogVerbs), Option<Target>),
) {
    let path_word_end = std::cell::LazyCell::new(|| path_word().find(line).map(|word| word.end()));
    let mut verbs = verb().find_iter(line).enumerate().peekable();
    while let Some((index, verb)) = verbs.next() {
        let Some(meaning @ (kind, family)) = kind_of(verb.as_str()) else { continue };
        let next = verbs.peek().map(|(_, next)| next.start());
        let before = &line[..verb.start()];
        let after = &line[verb.end()..next.unwrap_or(line.len())];
        let named = names.first_in(after);
        // "Path found: <1,0>, <1,1>" and "Visited: <1,0>, <1,1>" are lists, not steps.
        let may_be_list = matches!(kind, EventKind::Found | EventKind::Visit)
            || family > LogVerbs::Choices && after.contains('[')
            || (!before.is_empty() && path_word_end.is_some_and(|end| end <= before.len()));
        // Only these cases are skipped, because a table's row may list the container
        // after its step.
        if may_be_list && named.is_some_and(|(_, end)| starts_list(after, end)) {
            continue;
        }
        let is_result =
            family == LogVerbs::Calls && pattern!(r"(?i)^\W*(true|false)\W*$").is_match(after);
        let is_alone =
            index == 0 && next.is_none() && (is_result || !after.contains(char::is_alphanumeric));
        let earlier = || bracketed().find(before).and_then(|found| names.first_in(found.as_str()));
        let is_bare_pop =
            || kind == EventKind::Pop && is_alone && before.split_whitespace().nth(2).is_none();
        match named.or_else(|| is_alone.then(earlier).flatten()) {
            None if !is_bare_pop() => {}
            named => take(meaning, named.map(|(spot, _)| spot)),
        }
    }
}
