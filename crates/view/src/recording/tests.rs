use mazestep_record::Recording;
use mazestep_testing::{recording_text, seeded};
use proptest::prelude::*;

use crate::View;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_damage_causes_a_panic(
        name in prop::sample::select(&["queens.py", "colouring.py", "missing_undo.py", "RockMaze.java", "Permutations.java"][..]),
        harms in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..13u8), 1..5),
    ) {
        let mut lines: Vec<String> = recording_text(name).lines().map(String::from).collect();
        for (line, place, how) in harms {
let line = 1 + line.index(lines.len() - 2);
let other = 1 + place.index(lines.len() - 2);
            let digits: Vec<usize> = lines[line].match_indices(|symbol: char| symbol.is_ascii_digit()).map(|(at, _)| at).collect();
            match how {
                ..10 if !digits.is_empty() => { let at = *place.get(&digits); lines[line].replace_range(at..=at, &how.to_string()) }
                10 => lines.swap(line, other),
                11 => lines[line] = lines[other].clone(),
                _ => drop(lines.remove(line)),
            }
        }
        if let Ok(recording) = Recording::read(lines.join("\n").as_bytes()) {
let steps = recording.trace.steps.len() as u64;
let mut view = crate::job::Job::of_recording(recording.into()).view(0);
            for step in (0..=steps).rev().step_by(3) {
                prop_assert_eq!(view.run_mut().seek(step), step);
let board = view.board(None, None);
let room = crate::Room { width: 40, height: 9, is_filled: true };
                let faces = board.size().coords().filter(|&at| board.face(at).state == board.state(at)).count();
                let _ = (view.sentence(), view.code(), view.outline(room, &[]), view.program().unwrap().variables_of(None, false));
                prop_assert!(faces > 0 && view.entries(0..999).len() == view.held());
            }
            let program = view.program_mut().unwrap();
            for turn in 0..60 {
                let _ = if turn % 7 == 6 { program.step_out() } else { program.step_line(true) };
                let _ = (program.sentence(), program.code_of(Some(1)), program.variables_of(Some(1), false));
                let _ = (program.variables_of_callers(), program.tell_uses(Default::default(), 0..3));
            }
        }
    }
}
