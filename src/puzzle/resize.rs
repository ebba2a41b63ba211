//! A puzzle that is a little larger or smaller than another.

use super::instance::Instance;
use super::parse::{LARGEST_NUMBER, MOST_ITEMS};
use super::permutations::Permutations;
use super::queens::Queens;
use super::subset_sum::SubsetSum;
use super::subsets::Subsets;

impl Instance {
    /// With one slot more or one fewer, where its kind has a size to change.
    pub fn resized(&self, is_larger: bool) -> Option<Self> {
        fn resized<T: Clone>(items: &[T], is_larger: bool, fresh: Option<T>) -> Option<Vec<T>> {
            let items = if is_larger {
                [items, &[fresh?]].concat()
            } else {
                items[..items.len() - 1].to_vec()
            };
            (1..=MOST_ITEMS).contains(&items.len()).then_some(items)
        }
        let lettered = |items: &[String]| {
            resized(
                items,
                is_larger,
                ('a'..='z').map(String::from).find(|letter| !items.contains(letter)),
            )
        };
        match self {
            Self::Queens(puzzle) => {
                Queens::new(if is_larger { puzzle.size + 1 } else { puzzle.size - 1 })
                    .map(Self::Queens)
            }
            Self::Subsets(puzzle) => {
                Some(Self::Subsets(Subsets { items: lettered(&puzzle.items)? }))
            }
            Self::Permutations(puzzle) => {
                Some(Self::Permutations(Permutations::new(lettered(&puzzle.items)?)))
            }
            Self::SubsetSum(SubsetSum { numbers, target, .. }) => {
                let fresh = numbers.iter().max().map(|largest| (largest + 1).min(LARGEST_NUMBER));
                Some(Self::SubsetSum(SubsetSum::new(resized(numbers, is_larger, fresh)?, *target)))
            }
            Self::WordSearch(_) | Self::Sudoku(_) => None,
        }
    }
}
