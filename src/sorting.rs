//! Stable sorts for short lists, which share one copy of the sorting code.
//!
//! The standard library's sort is compiled again for each closure that it is given. With forty
//! callers, that would be about 8% of the code that this crate compiles to.

use std::cmp::Ordering;

/// Works out each item's key once.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    arrange(items, sorted_places(keys.len(), &|one, other| keys[one].cmp(&keys[other])));
}

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let places = sorted_places(items.len(), &|one, other| compare(&items[one], &items[other]));
    arrange(items, places);
}

/// For each place in the sorted list, the place where its item is now.
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

fn arrange<T>(items: &mut [T], mut places: Vec<usize>) {
    for to in 0..places.len() {
        // An item that was before this place has been swapped elsewhere, so follow it there.
        while places[to] < to {
            places[to] = places[places[to]];
        }
        items.swap(to, places[to]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn the_order_is_that_of_the_standard_sort(keys in prop::collection::vec(0..8u8, 0..40)) {
            let mut expected: Vec<(usize, u8)> = keys.into_iter().enumerate().collect();
            let (mut by_key, mut compared) = (expected.clone(), expected.clone());
            expected.sort_by_key(|item| item.1);
            sort_by_key(&mut by_key, |item| item.1);
            sort_by(&mut compared, |one, other| one.1.cmp(&other.1));
            prop_assert_eq!((&by_key, &compared), (&expected, &expected));
        }
    }
}
