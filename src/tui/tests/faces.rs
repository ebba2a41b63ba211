//! No two states of a square look the same.

use std::collections::HashMap;

use mazestep_view::State;

use super::*;

#[test]
fn the_terminal_shows_every_face_of_every_step_of_the_built_in_mazes() {
    let count = if mazestep_testing::is_thorough() { usize::MAX } else { 1 };
    for maze in built_in::ALL.iter().filter(|maze| !maze.name.starts_with("invalid")).take(count) {
        let search = maze.search.map(|search| search.to_string()).unwrap_or_default();
        let mut bench = Bench::running(maze.name, &search).resized(200, 50);
        let mut meanings: HashMap<_, State> = HashMap::new();
        loop {
            bench = bench.press("Right");
            let session = bench.session();
            let buffer = bench.buffer();
            let board = session.board(0);
            let step = session.player.clock();
            let window = session.window(0, bench.0.board_room());
            let mut characters: HashMap<_, Vec<_>> = HashMap::new();
            for place in window.area.positions() {
                characters.entry(window.coord_at(place)).or_default().push(buffer[place].clone());
            }
            for at in board.size().coords().filter(|&at| board.face(at).label.is_none()) {
                let state = board.face(at).state;
                let meant = meanings.entry(characters.remove(&Some(at)).unwrap()).or_insert(state);
                assert_eq!(*meant, state, "{} at step {step}, {at}", maze.name);
            }
            if session.view().run().is_last() {
                break;
            }
        }
    }
}
