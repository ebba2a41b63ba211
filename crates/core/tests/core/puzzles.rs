use std::collections::BTreeSet;

use mazestep_core::puzzle::Strategy::{self, Brute, FewestFirst, LookAhead, Plain};
use mazestep_core::puzzle::{Choice, Counts, Form, Instance, Method, Solutions, Sudoku};
use mazestep_testing::{puzzle, seeded};
use proptest::prelude::*;

const SOLVED: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

fn counts(text: &str, strategy: Strategy) -> Counts {
    Counts::of(puzzle(text).start(Method { strategy, finds_all: true }), u64::MAX, |_| ())
}

fn solutions(instance: &Instance, strategy: Strategy) -> Vec<String> {
    let mut solutions =
        Solutions::new(instance.start(Method { strategy, finds_all: true }), u64::MAX);
    std::iter::from_fn(|| Some(instance.solution(solutions.advance(|_| ())?))).collect()
}

/// The expected counts come from OEIS A000170, A319283 and A319284.
#[test]
fn queens_have_their_published_counts() {
    let solutions: Vec<u64> =
        (1..=9).map(|size| counts(&format!("queens:{size}"), Plain).solutions).collect();
    assert_eq!(solutions, [1, 0, 0, 2, 10, 4, 40, 92, 352]);
    let eight = counts("queens:8", Plain);
    assert_eq!(
        (eight.visits() + 1, &eight.levels[..]),
        (2057, &[8, 42, 140, 344, 568, 550, 312, 92][..])
    );
    assert_eq!(counts("queens:4", Brute).levels, [4, 16, 64, 256]);
}

#[test]
fn each_puzzle_spells_its_solutions() {
    for (text, expected) in [
        ("queens:4", "<0,1>, <1,3>, <2,0>, <3,2>; <0,2>, <1,0>, <2,3>, <3,1>"),
        ("subsets:red, blue", "{red, blue}; {red}; {blue}; {}"),
        ("permutations:aab", "a, a, b; a, b, a; a, a, b; a, b, a; b, a, a; b, a, a"),
        ("subset-sum:3,5,6,8=11", "{3, 8}; {5, 6}"),
        (
            "word-search:ABA:AB/BA",
            "<0,0>, <0,1>, <1,1>; <0,0>, <1,0>, <1,1>; <1,1>, <0,1>, <0,0>; <1,1>, <1,0>, <0,0>",
        ),
        (&format!("sudoku:{SOLVED}"), SOLVED),
    ] {
        assert_eq!(solutions(&puzzle(text), Plain).join("; "), expected);
        assert_eq!(
            format!("{:?}", puzzle(&puzzle(text).to_string())),
            format!("{:?}", puzzle(text))
        );
    }
}

#[test]
fn a_malformed_puzzle_is_told_what_is_wrong() {
    for (text, cause) in [
        ("queens:33", "from 1 to 32"),
        ("subsets:", "no items"),
        ("subsets:a b", "commas"),
        ("permutations:a,,b", "item 2"),
        ("permutations:a\x1b", "control"),
        ("subset-sum:3,-5=2", "`-5`"),
        ("subset-sum:3,5", "target"),
        ("subset-sum:=3", "a number is missing"),
        ("word-search:AB:AB/C", "row 1"),
        ("sudoku:12", "2 cells"),
        (
            &format!("sudoku:11{}", &SOLVED[2..]),
            "the 1 at 0,1 clashes with the 1 at 0,0, in the same row",
        ),
    ] {
        let said =
            mazestep_core::puzzle::parse(text).unwrap().err().map(|malformed| malformed.cause);
        assert!(said.as_ref().is_some_and(|said| said.contains(cause)), "{text}: {said:?}");
    }
}

/// The textbook's recursive solver. It counts its calls, including the first.
fn fewest_first_calls(grid: &mut [u8; 81], calls: &mut u64) -> bool {
    *calls += 1;
    let candidates = |cell: usize| -> Vec<u8> {
        let clashes = |digit| {
            (0..81).any(|other| grid[other] == digit && Sudoku::shared_unit(cell, other).is_some())
        };
        (1..=9).filter(|&digit| !clashes(digit)).collect()
    };
    let empties = (0..81).filter(|&cell| grid[cell] == 0).map(|cell| (cell, candidates(cell)));
    let Some((cell, digits)) = empties.min_by_key(|(_, digits)| digits.len()) else { return true };
    for digit in digits {
        grid[cell] = digit;
        if fewest_first_calls(grid, calls) {
            return true;
        }
        grid[cell] = 0;
    }
    false
}

fn sudoku_with_gaps(gaps: &BTreeSet<usize>) -> Instance {
    let cells = SOLVED
        .chars()
        .enumerate()
        .map(|(cell, digit)| if gaps.contains(&cell) { '.' } else { digit });
    puzzle(&format!("sudoku:{}", String::from_iter(cells)))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_strategy_finds_the_same_solutions(
        size in 1..=6usize,
        numbers in prop::collection::vec(1..12u64, 1..9),
        target in 0..30u64,
        few in prop::collection::btree_set(0..81usize, 0..5),
        many in prop::collection::btree_set(0..81usize, 30..46),
    ) {
        let numbers: Vec<String> = numbers.iter().map(u64::to_string).collect();
        for (instance, strategies) in [
            (puzzle(&format!("queens:{size}")), Strategy::ALL),
            (puzzle(&format!("subset-sum:{}={target}", numbers.join(","))), Strategy::ALL),
            (sudoku_with_gaps(&few), Strategy::ALL),
            (sudoku_with_gaps(&many), &[Plain, LookAhead, FewestFirst]),
        ] {
            let sorted = |strategy| {
                let mut found = solutions(&instance, strategy);
                found.sort();
                found
            };
            for &strategy in strategies {
                prop_assert_eq!(sorted(strategy), sorted(Plain), "{} {}", instance, strategy);
            }
        }
    }

    #[test]
    fn fewest_first_makes_the_calls_of_the_plain_recursion(gaps in prop::collection::btree_set(0..81usize, 45..62)) {
        let instance = sudoku_with_gaps(&gaps);
        let Form::Digits(givens) = instance.form else { unreachable!() };
let mut grid = givens;
let mut calls = 0;
        fewest_first_calls(&mut grid, &mut calls);
        let search = instance.start(Method { strategy: FewestFirst, finds_all: false });
        prop_assert_eq!(Counts::of(search, u64::MAX, |_| ()).visits() + 1, calls);
    }
}

#[test]
fn a_bound_that_the_search_just_meets_does_not_cut_it_short() {
    let instance = puzzle("queens:3");
    let method = Method { strategy: Plain, finds_all: true };
    let steps = counts("queens:3", Plain).steps;
    for (limit, is_cut_short) in [(steps, false), (steps - 1, true)] {
        let mut solutions = Solutions::new(instance.start(method), limit);
        assert_eq!(solutions.advance(|_| ()), None::<&[Choice]>);
        assert_eq!(solutions.is_cut_short, is_cut_short);
    }
}
