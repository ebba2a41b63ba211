use std::path::Path;

use mazestep_formats::{Document, ReadOptions};

use super::answers::Mazes;
use super::layout::System;
use super::register::Register;
use super::submission::Submission;
use crate::homework::DistinctSet;

#[test]
fn a_name_is_found_across_case_accents_and_order() {
    let roster = [
        "José García",
        "O'Brien, Seán",
        "Mary Ann van der Berg",
        "Łukasz Müller",
        "王伟",
        "Ann Lee",
        "Anne Lee",
        "Li Na",
        "Lina Berg",
    ];
    let register = Register::of_folders(roster.map(String::from).into());
    let canvas = Some(System::Canvas);
    for (written, system, expected) in [
        ("GARCÍA, Jose\u{301}", None, &[0][..]),
        ("garciajose", None, &[]),
        ("garciajose", canvas, &[0]),
        ("garcajos", canvas, &[0]),
        ("obriensean", canvas, &[1]),
        ("sean.obrien", None, &[1]),
        ("vanderbergmaryann", canvas, &[2]),
        ("muller_lukasz", None, &[3]),
        ("王伟", None, &[4]),
        ("王薇", None, &[]),
        ("leeann", canvas, &[5]),
        ("Lee", None, &[]),
        ("Ann Lee Costa", None, &[]),
        ("lina", None, &[]),
        ("", None, &[]),
    ] {
        let work = Submission { name: written.into(), system, ..Submission::default() };
        assert_eq!(register.candidates(&[work])[0].people, expected, "{written}");
    }
}

#[test]
fn a_file_answers_the_maze_that_it_names() {
    let names = ["maze-001", "maze2", "maze12", "maze", "a", "a.2", "deadEnd"];
    let mazes = Mazes::new(names.into_iter());
    for (file, expected) in [
        ("Maze2.txt", "maze2"),
        ("maze2 (1).txt", "maze2"),
        ("hw3/maze2_output.txt", "maze2"),
        ("maze2/output.txt", "maze2"),
        ("myMaze02.out", "maze2"),
        ("maze_output_2.txt", "maze2"),
        ("maze1.txt", "maze-001"),
        ("maze1-2.txt", "maze-001"),
        ("MAZE12.TXT", "maze12"),
        ("maze (2).txt", "maze"),
        ("maze3.txt", ""),
        ("amaze2.txt", ""),
        ("a.2.out", "a.2"),
        ("deadend.txt", "deadEnd"),
        ("dead_end_answer.txt", "deadEnd"),
        ("maze1_and_maze2.txt", "maze-001 maze2"),
    ] {
        let found: Vec<_> =
            mazes.answered_by(Path::new(file)).into_iter().map(|at| names[at]).collect();
        assert_eq!(found.join(" "), expected, "{file}");
    }
}

#[test]
fn a_path_that_is_legal_on_another_maze_is_not_distinct() {
    let maze = |text: &str| Document::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let [upper, lower, both] = ["S..\n##.\n##G", "S##\n.##\n..G", "S..\n.#.\n..G"].map(maze);
    let mut answers = DistinctSet::default();
    assert!(answers.add_among_loops(&lower));
    assert!(!answers.add_among_loops(&both));
    assert!(answers.add_among_loops(&upper) && !answers.add(&upper));
}
