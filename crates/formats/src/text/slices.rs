//! What lies before, after and between slices of one text.

/// Where `part`, a slice of `whole`, begins in it.
fn offset_in(whole: &str, part: &str) -> Option<usize> {
    let offset = part.as_ptr().addr().checked_sub(whole.as_ptr().addr())?;
    (offset + part.len() <= whole.len()).then_some(offset)
}

pub fn before<'t>(text: &'t str, part: &str) -> &'t str {
    &text[..offset_in(text, part).unwrap_or_default()]
}

pub fn after<'t>(text: &'t str, part: &str) -> &'t str {
    &text[offset_in(text, part).map_or(text.len(), |offset| offset + part.len())..]
}

/// From the beginning of one part of a text to the end of another.
pub fn joined<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    &text[before(text, first).len()..text.len() - after(text, last).len()]
}
