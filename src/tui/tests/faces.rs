//! The terminal and the picture show the same thing.

use std::collections::HashMap;
use std::hash::Hash;

use super::*;
use crate::output::image::tests::painted_squares;
use crate::view::State;

/// Returns the state that this appearance first meant, and records it if it is new.
fn read<T: Hash + Eq>(known: &mut HashMap<T, State>, appearance: T, meaning: State) -> State {
    *known.entry(appearance).or_insert(meaning)
}

#[test]
fn both_painters_show_every_face_of_every_step_of_the_built_in_mazes() {
    let count = if crate::testing::is_thorough() { usize::MAX } else { 1 };
    for maze in built_in::ALL.iter().filter(|maze| !maze.name.starts_with("invalid")).take(count) {
        let search = maze.search.map(|search| search.to_string()).unwrap_or_default();
        let mut bench = Bench::running(maze.name, &search).resized(200, 50);
        let (mut in_terminal, mut in_picture) = (HashMap::new(), HashMap::new());
        loop {
            bench = bench.press("Right");
            let (session, buffer) = (bench.session(), bench.buffer());
            let (board, step) = (session.board(0), session.player.clock());
            let window = session.window(0, bench.0.board_room());
            let mut characters: HashMap<_, Vec<_>> = HashMap::new();
            for place in window.area.positions() {
                characters.entry(window.coord_at(place)).or_default().push(buffer[place].clone());
            }
            for (at, pixels) in board.size().coords().zip(painted_squares(session.view())) {
                let face = board.face(at);
                let meaning = face.state;
                let characters = characters.remove(&Some(at)).unwrap();
                if face.label.is_none() {
                    let shown = [
                        read(&mut in_terminal, characters, meaning),
                        read(&mut in_picture, pixels, meaning),
                    ];
                    assert_eq!(shown, [meaning; 2], "{} at step {step}, {at}", maze.name);
                }
            }
            if session.view().run().is_last() {
                break;
            }
        }
    }
}
