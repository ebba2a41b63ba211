//! The backtracker, with every event consumed, against plain recursion that makes the same choices.

use std::hint::black_box;

use mazestep::search::EventKind;
use mazestep_core::puzzle::{Backtracker, Puzzle, Queens, Strategy, Sudoku};

fn main() {
    divan::main();
}

/// The solutions and the visits.
fn ours(search: Backtracker<impl Puzzle>) -> (u64, u64) {
    search.fold((0, 0), |(solutions, visits), event| {
        // A whole event in `black_box` is copied through memory, and the copy would be timed.
        black_box(event.choice().slot);
        black_box(event.choice().candidate);
        let is = |kind| u64::from(event.kind() == kind);
        (solutions + is(EventKind::Found), visits + is(EventKind::Visit))
    })
}

#[divan::bench_group(sample_count = 21, sample_size = 1)]
mod all_of_12_queens {
    use super::*;

    const EXPECTED: (u64, u64) = (14_200, 856_188);

    #[divan::bench]
    fn ours() {
        let queens = Queens::new(black_box(12)).expect("12 is within the limit");
        assert_eq!(super::ours(Backtracker::new(queens, Strategy::Plain).finding_all()), EXPECTED);
    }

    /// With the same sets of bits as ours.
    #[divan::bench]
    fn recursion() {
        fn solve(all: u32, [columns, rising, falling]: [u32; 3], counts: &mut (u64, u64)) {
            counts.0 += u64::from(columns == all);
            let mut free = all & !(columns | rising | falling);
            while free != 0 {
                let queen = free & free.wrapping_neg();
                free ^= queen;
                counts.1 += 1;
                solve(
                    all,
                    [columns | queen, (rising | queen) >> 1, (falling | queen) << 1],
                    counts,
                );
            }
        }
        let mut counts = (0, 0);
        solve((1 << black_box(12)) - 1, [0; 3], &mut counts);
        assert_eq!(counts, EXPECTED);
    }

    /// As a textbook writes it, with an array for each kind of line.
    #[divan::bench]
    fn recursion_with_arrays() {
        fn solve(size: usize, row: usize, taken: &mut [[bool; 64]; 3], counts: &mut (u64, u64)) {
            counts.0 += u64::from(row == size);
            for column in 0..if row < size { size } else { 0 } {
                let lines = [column, column + row, column + size - row];
                if (0..3).all(|kind| !taken[kind][lines[kind]]) {
                    counts.1 += 1;
                    (0..3).for_each(|kind| taken[kind][lines[kind]] = true);
                    solve(size, row + 1, taken, counts);
                    (0..3).for_each(|kind| taken[kind][lines[kind]] = false);
                }
            }
        }
        let mut counts = (0, 0);
        solve(black_box(12), 0, &mut [[false; 64]; 3], &mut counts);
        assert_eq!(counts, EXPECTED);
    }
}

#[divan::bench_group(sample_count = 101, sample_size = 1)]
mod hard_sudoku_fewest_first {
    use super::*;

    const HARD: &[u8; 81] =
        b"034100007020000006908040003000070304007001500009000010203760000000009000086000000";
    const EXPECTED: (u64, u64) = (1, 3227);

    fn givens() -> [u8; 81] {
        black_box(HARD).map(|digit| digit - b'0')
    }

    #[divan::bench]
    fn ours() {
        let sudoku = Sudoku::new(givens()).expect("no givens clash");
        assert_eq!(super::ours(Backtracker::new(sudoku, Strategy::FewestFirst)), EXPECTED);
    }

    /// With the same sets of bits as ours.
    #[divan::bench]
    fn recursion() {
        fn solve(empty: &mut [Option<[usize; 3]>], used: &mut [u16; 27], visits: &mut u64) -> bool {
            let mut best: Option<(usize, [usize; 3], u16)> = None;
            for (slot, units) in empty.iter().enumerate() {
                let Some(units) = *units else { continue };
                let free = 0b11_1111_1110 & !(used[units[0]] | used[units[1]] | used[units[2]]);
                if free == 0 {
                    return false;
                } else if best.is_none_or(|(.., least)| free.count_ones() < least.count_ones()) {
                    best = Some((slot, units, free));
                }
            }
            let Some((slot, units, free)) = best else { return true };
            empty[slot] = None;
            for digit in (1..=9).map(|digit| 1 << digit).filter(|digit| free & digit != 0) {
                *visits += 1;
                units.iter().for_each(|&unit| used[unit] ^= digit);
                if solve(empty, used, visits) {
                    return true;
                }
                units.iter().for_each(|&unit| used[unit] ^= digit);
            }
            empty[slot] = Some(units);
            false
        }
        let (mut empty, mut used, mut visits) = (Vec::new(), [0; 27], 0);
        for (cell, digit) in givens().into_iter().enumerate() {
            let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            match digit {
                0 => empty.push(Some(units)),
                _ => units.iter().for_each(|&unit| used[unit] |= 1 << digit),
            }
        }
        assert_eq!((u64::from(solve(&mut empty, &mut used, &mut visits)), visits), EXPECTED);
    }
}
