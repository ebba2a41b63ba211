//! What the words before a list or a drawing say about it.

/// The nearest line above `line` that is not empty. `line` is counted from 1.
pub fn heading_of(text: &str, line: usize) -> &str {
    text.lines()
        .take(line.saturating_sub(1))
        .filter(|above| !above.trim().is_empty())
        .last()
        .unwrap_or_default()
}

/// The words before a list on its own line, or else the end of the heading above it.
fn nearest<'t>(before: &'t str, heading: &'t str) -> &'t str {
    let words = if pattern!(r"[[:alpha:]]{3}").is_match(before) { before } else { heading };
    // With piped input, the output may start on the same line as a prompt.
    words
        .rsplit([':', '?'])
        .find(|piece| pattern!(r"[[:alpha:]]{3}").is_match(piece))
        .unwrap_or_default()
}

/// Whether the words say that the answer follows, and not the input or a progress report.
pub fn introduces(before: &str, heading: &str) -> bool {
    let answer =
        pattern!(r"(?i)path|route|solution|answer|result|solved|subset|permutation|combination");
    let input = pattern!(r"(?i)\b(enter|type|input|file|given|original|unsolved|no)\b");
    let says_so = |words: &str| {
        answer.is_match(words) && !input.is_match(words) && !tells_of_trying(words, "")
    };
    let is_below_heading = heading.trim_end().ends_with(':')
        && !tells_of_trying(before, "")
        && !input.is_match(before);
    says_so(nearest(before, heading)) || (is_below_heading && says_so(nearest("", heading)))
}

pub fn tells_of_trying(before: &str, heading: &str) -> bool {
    let trying = pattern!(
        r"(?i)visit|explor|\btr(y|ied|ying)\b|seen|frontier|\bcheck|\blook|current|so far|partial|search(ing|ed)"
    );
    trying.is_match(nearest(before, heading))
}
