//! A broken file is refused by the reader of its own format, with the place and the cause.

use super::*;

#[test]
fn each_fault_has_its_own_message() {
    let texts = [
        "",
        "Just some words\n",
        "2 2\n1 T\nO 2",
        "2 2\n1 0\nO 2",
        "2 3\n1 0 0\n0 0 2",
        "2 2\n1 N\nO 2",
        "2 two\n1 O\nO 2",
        "two 2\n1 O\nO 2",
        "2 2 2\n1 O\nO 2",
        "2.0 2\n1 O\nO 2",
        "-2 2\n1 O\nO 2",
        "0 0\n1 O\nO 2",
        "1 O\nO 2",
        "2 2\n1 O\nO 2\nO O",
        "2 2\n1 O\nO 2\nN N",
        "3 2\n1 O\nO 2",
        "3 2\n1 O O\nO O 2",
        "2 2\n1 O O\nO 2",
        "2 2\n1\nO 2",
        "2 2\n1 1\nO 2",
        "2 2\n1 2\nO 2",
        "2 2\nO X\nO 2",
        "2 2\nO X\nO O",
        "99999999 99999999\n5 0\n5 0\n1 1",
        "2 3\n5 5 5\n0 7 0\n1 0",
        "2 3\n5 5 5\n0 O 0\n1 0",
        "2 3\n5 5 5\n0 0 0",
        "2 3\n5 5 5\n0 0 0\n1 zero",
        "2 3\n1 0\n5 5 5\n0 0 0",
        "2 3\n5 5 5\n0 0 0\n0 0",
        "2 3\n5 5 5\n0 0 0\n2 0",
        "2 3\n5 5 5\n0 0 0\n5 5 5\n1 0",
        "----+\n@   |\n+---+",
        "----+\n| @#|\n+---+",
        "----+\n@   #|\n+---+",
        "----+@  #|+---+",
        "#####\n#S?G#\n#####",
        "#####\n#S G#\n#oop#",
        "#####\n#SSG#\n#####",
        "#####\n#S  #\n#####",
        "#####\n#   #\n#####",
        "5 5\n#####\n#S G#\n#####",
        "3 five\n#####\n#S G#\n#####",
        "#S\x1b[2JG#\n########",
        "3\nS#G\n.#.",
        "S#G\n.#.\n\n1",
        "3 3 3\nS#G\n.#.",
        "S 1 1\n1 # 10\n1 1 G",
        "010\n000\nll0",
        "0.5,1,0\n0,0,0",
        "NaN,1,0\n0,0,0\n1,1,0",
        "0 1 0\n0 0 0\n1 #DIV/0! 0",
        "wall,.,.\nS,#,G\n.,.,.",
        "zz.\nS#G\n...",
        "S.X\nX.G\nXZZ",
        "2 3\n1 O O\nO O 2 # end",
        "0 1 0\n0 0\n0 0 0",
        "0 1 0\n0 2 1\n1 1 0",
        "[[[0, 1]]]",
        "[[0, 1], [0, 0",
        "+--+--+\n|S  |G|\n+--+--+",
        "+--+- +\n|S  G |\n+--+--+",
        "+--+--+\n|S  G |",
        "[0, 1]\n0, 0]",
        "5 5\n0 1\n3 4\n.....\n.....\n.....\n.....\n.....",
        " _ _\n|_  |_\n|_ _|",
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0",
        "cell,E,W,N,S\n\"(9, 9)\",0,0,0,0",
        "type octile\nheight 1\nwidth 2\nmap\n..",
    ];
    let refusal =
        |text: &str| text.parse::<Document>().map(|read| read.plain_picture()).expect_err(text);
    insta::assert_snapshot!(
        texts.map(|text| format!("{text:?}\n    {}", refusal(text))).join("\n")
    );
}

#[test]
fn the_caret_is_under_the_fault_even_in_a_long_line() {
    let error = format!("1 202\n1 {}0 2", "O ".repeat(199)).parse::<Document>().unwrap_err();
    let message = error.with_caret("a\x07.dat");
    let lines: Vec<&str> = message.lines().collect();
    assert_eq!(lines[0], "a\\u{7}.dat:2:401: this is a zero");
    assert_eq!(lines[2].find('0'), lines[3].find('^'));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_maze_of_nothing_but_goals_is_refused() {
    assert!(
        read_as(&format!("S{}", "G".repeat(1 << 21)), &ReadOptions::default())
            .contains("limit of 1048576 goals")
    );
}

#[test]
fn a_maze_over_the_cell_limit_is_refused() {
    for text in SAMPLES {
        assert!(
            read_as(text, &ReadOptions::default().with_max_cells(8))
                .contains("over the limit of 8 cells"),
            "{text}"
        );
    }
}

#[test]
fn a_png_that_claims_too_many_pixels_is_refused() {
    for (side, cause) in [(1_000_000, "over the limit"), (16_000, "too little data")] {
        let mut bytes = Vec::new();
        drop(::png::Encoder::new(&mut bytes, side, side).write_header().unwrap());
        assert!(
            Document::read(&bytes[..], &ReadOptions::default())
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}
