use mazestep_core::generate::unsolvable::without_path;
use mazestep_core::generate::*;
use mazestep_core::maze::MazeError;
use mazestep_core::search::{Distances, ShortestPaths};
use mazestep_formats::{Document, Format};
use mazestep_testing::seeded;
use proptest::prelude::*;

fn kinds_with_rooms() -> impl Strategy<Value = Kind> {
    prop::sample::select(
        Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Scatter).collect::<Vec<_>>(),
    )
}

/// These mazes are a promise: the snapshot must never change.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let mut page = String::new();
    for &kind in Kind::ALL {
        let plain = Recipe::new(kind, 7, 15);
        let even = Recipe::new(kind, 8, 12).with_loops(30).with_density(40);
        let mazes = [
            plain.make(1),
            even.attempt(u64::MAX, 2),
            plain.make(2).and_then(|maze| Ok(without_path(&maze)?)),
        ];
        for maze in mazes {
            page += &format!(
                "{kind}\n{}",
                Document::new(maze.unwrap(), Format::Picture).plain_picture()
            );
        }
    }
    insta::assert_snapshot!(page);
}

#[test]
fn a_size_that_is_too_small_or_too_large_is_refused() {
    assert_eq!(Recipe::new(Kind::EastSouth, 4, 9).make(0), Err(GenerateError::TooSmall(5)));
    assert_eq!(
        Recipe::new(Kind::Wilson, usize::MAX, usize::MAX).make(0),
        Err(MazeError::TooLarge.into())
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rooms_form_a_tree(kind in kinds_with_rooms(), rows in 2..9usize, cols in 2..9usize, seed: u64) {
        let maze = Recipe::new(kind, rows * 2 + 1, cols * 2 + 1).make(seed).unwrap();
        let gaps = if kind == Kind::EastSouth { 1 } else { 2 };
        prop_assert_eq!(maze.grid().open_cells(), 2 * rows * cols - 1 + gaps);
        prop_assert_eq!(Distances::of(&maze).reachable_cells(), maze.grid().open_cells());
    }

    #[test]
    fn an_east_south_maze_has_its_size_and_exactly_one_path(rows in 5..20usize, cols in 5..20usize, seed: u64) {
        let text = mazestep_formats::course::create_maze(rows, cols, seed).unwrap();
        prop_assert_eq!(text.len(), rows * cols);
        let loaded = mazestep_formats::course::load_maze(&text, rows, cols).unwrap();
        prop_assert_eq!(ShortestPaths::new(loaded.maze()).count(), 1u8.into());
    }

}
