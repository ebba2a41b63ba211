//! How a run is put into words and code. The events keep their own names whatever is chosen here.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::listing::Language;
use crate::search::EventKind;

static VERB: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i-u)\\b(?:(push)|popp?)(?:(ed)|(e?s))?\\b").expect("the pattern is valid")
});

/// What the viewer has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    /// Whether a backtracker is shown as recursion. `None` leaves that to what is searched.
    pub recursive: Option<bool>,
    pub language: Language,
}

/// What going into the container and coming out of it are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verbs {
    Stack,
    Queue,
    Calls,
}

impl Verbs {
    /// One of the program's own texts, with these verbs in place of push and pop.
    pub fn put_in(self, text: &str) -> String {
        let [going, coming] = match self {
            Self::Stack => return text.to_owned(),
            Self::Queue => ["enqueue", "dequeue"],
            Self::Calls => ["call", "return"],
        };
        let replace = |verb: &Captures<'_>| {
            let stem = if verb.get(1).is_some() { going } else { coming };
            let word = match (verb.get(2), verb.get(3)) {
                (Some(_), _) => format!("{}ed", stem.trim_end_matches('e')),
                (_, Some(_)) => format!("{stem}s"),
                _ => stem.to_owned(),
            };
            if verb[0].starts_with('P') { word.to_uppercase() } else { word }
        };
        VERB.replace_all(text, replace).into_owned()
    }
}

/// What an event is called where a search is told as choose, explore and unchoose.
pub(super) fn as_choosing(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Push => "choose",
        EventKind::Visit => "explore",
        EventKind::Pop => "unchoose",
        EventKind::Found => kind.name(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_both_verbs_is_replaced() {
        let text = "POP: push, pushed, pushes; pop, popped, pops; popup";
        assert_eq!(
            [Verbs::Stack, Verbs::Queue, Verbs::Calls].map(|verbs| verbs.put_in(text)),
            [
                text,
                "DEQUEUE: enqueue, enqueued, enqueues; dequeue, dequeued, dequeues; popup",
                "RETURN: call, called, calls; return, returned, returns; popup"
            ]
        );
    }
}
