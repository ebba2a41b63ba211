//! The items of a puzzle, as they are typed: `abc`, or `red,green,blue`.

const MOST_ITEMS: usize = 64;
const LONGEST_ITEM: usize = 24;

pub(super) fn within_limit(count: usize, what: &str) -> Result<(), String> {
    match count {
        0 => Err(format!("there are no {what}")),
        1..=MOST_ITEMS => Ok(()),
        _ => Err(format!("{count} {what} are over the limit of {MOST_ITEMS}")),
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<String>, String> {
    let items: Vec<String> = if text.contains(',') {
        text.strip_suffix(',')
            .unwrap_or(text)
            .split(',')
            .map(|word| word.trim().to_owned())
            .collect()
    } else if text.contains(char::is_whitespace) {
        return Err("put commas between the items, or nothing".to_owned());
    } else {
        text.chars().map(String::from).collect()
    };
    within_limit(items.len(), "items")?;
    match items.iter().position(|item| !(1..=LONGEST_ITEM).contains(&item.chars().count())) {
        Some(index) => {
            Err(format!("item {} must have from 1 to {LONGEST_ITEM} characters", index + 1))
        }
        None => Ok(items),
    }
}

pub(super) fn typed(items: &[String]) -> String {
    match items {
        _ if items.iter().all(|item| item.chars().count() == 1) => items.concat(),
        [word] => format!("{word},"),
        words => words.join(","),
    }
}

/// The items as they are typed, with a new letter added or with the last item removed.
pub(super) fn resized(items: &[String], is_larger: bool) -> Option<String> {
    let fresh = ('a'..='z').map(String::from).find(|letter| !items.contains(letter));
    Some(if is_larger {
        typed(&[items, &[fresh?]].concat())
    } else {
        typed(&items[..items.len() - 1])
    })
}
