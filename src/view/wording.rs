//! On screen a queue enqueues and dequeues. The events keep their own names.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::search::ContainerKind;

static VERB: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i-u)\\b(?:(push)|popp?)(ed|e?s)?\\b").expect("the pattern is valid")
});

/// One of the program's own texts, with this container's verbs.
pub(crate) fn worded(container: ContainerKind, text: &str) -> String {
    if container == ContainerKind::Stack {
        return text.to_owned();
    }
    let replace = |verb: &Captures<'_>| {
        let stem = if verb.get(1).is_some() { "enqueue" } else { "dequeue" };
        let word =
            format!("{stem}{}", verb.get(2).map_or("", |end| &end.as_str()[end.len() - 1..]));
        if verb[0].starts_with('P') { word.to_uppercase() } else { word }
    };
    VERB.replace_all(text, replace).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_queue_changes_its_verbs() {
        let text = "POP: push, pushed, pushes; pop, popped, pops; popup";
        assert_eq!(worded(ContainerKind::Stack, text), text);
        assert_eq!(
            worded(ContainerKind::Queue, text),
            "DEQUEUE: enqueue, enqueued, enqueues; dequeue, dequeued, dequeues; popup"
        );
    }
}
