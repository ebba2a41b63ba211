use std::path::Path;

use super::answers::Mazes;
use super::names::Index;
use crate::format::{Document, ReadOptions};
use crate::homework::distinct::DistinctSet;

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
    ];
    let index = Index::of(roster);
    for (written, expected) in [
        ("garciajose", &[0][..]),
        ("GARCÍA, Jose\u{301}", &[0]),
        ("garcajos", &[0]),
        ("obriensean", &[1]),
        ("sean.obrien", &[1]),
        ("vanderbergmaryann", &[2]),
        ("muellerlukasz", &[3]),
        ("王伟", &[4]),
        ("王薇", &[]),
        ("leeann", &[5]),
        ("Lee", &[]),
        ("", &[]),
    ] {
        assert_eq!(index.find(written), expected, "{written}");
    }
    let short = Index::of(["Li Na", "Anna"]);
    assert_eq!(["Lina", "An Na", "nali", "LiNa"].map(|name| short.find(name).len()), [0, 0, 1, 1]);
    let twins = Index::of(["José García", "Jose Garcia"]);
    assert_eq!((twins.find("García José"), twins.find("garciajose")), (vec![0], vec![0, 1]));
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
