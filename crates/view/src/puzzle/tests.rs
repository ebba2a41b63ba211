use mazestep_core::puzzle::Strategy;
use mazestep_testing::puzzle;

use super::*;
use crate::{Guess, NodeKind, Room};

const SUDOKU: &str =
    "sudoku:.34.2.8...918.3......4..563.572..43.86....7..423.85..134.9.81272753...8.....7..4.";
const ROOM: Room = Room { width: 90, height: 20, is_filled: true };
const PUZZLES: [&str; 7] = [
    "queens:4",
    "queens:1",
    "subsets:abc",
    "permutations:aab",
    "subset-sum:3,5,6,7=15",
    "word-search:ABAB:ABA/BAB",
    SUDOKU,
];

fn at(text: &str, strategy: Strategy, step: u64) -> PuzzleView {
    let instance = puzzle(text);
    let mut view = PuzzleView::new(&instance, Method { strategy, ..instance.usual_method() }, 9999);
    view.run_mut().seek(step);
    view
}

#[test]
fn a_sentence_says_why_each_candidate_was_refused() {
    use Strategy::{Brute, LookAhead, Plain};
    for (text, strategy, step, expected) in [
        (
            "queens:4",
            Plain,
            3,
            "Row 1: 0 and 1 are attacked by <0,0>; 2 is allowed, so it is chosen.",
        ),
        (
            "queens:4",
            Plain,
            5,
            "Dead end at row 2: 0 and 2 are attacked by <0,0>; 1 and 3 are attacked by <1,2>.",
        ),
        ("queens:4", Plain, 6, "Row 1: 3 is allowed, so it is chosen."),
        ("queens:4", Brute, 9, "No solution: for row 1, 0 is attacked by <0,0>."),
        ("queens:4", LookAhead, 5, "Pruned: row 2 has no candidate left."),
        (
            "subset-sum:3,5,6=11",
            Plain,
            5,
            "Number 6: take is too much, as 8 + 6 passes 11; skip is allowed, so it is chosen.",
        ),
        ("subset-sum:3,5,6=11", Plain, 7, "No solution: the sum is 8, not 11."),
        (
            "permutations:abc",
            Plain,
            5,
            "Position 2: a and b are used already; c is allowed, so it is chosen.",
        ),
        (
            "word-search:SEE:ASE/BCE",
            Plain,
            1,
            "Letter S: <0,0> is not S; <0,1> is allowed, so it is chosen.",
        ),
        (
            SUDOKU,
            Plain,
            1,
            "Cell 0,0: 1 is in its box; 2, 3 and 4 are in its row; 5 is allowed, so it is chosen.",
        ),
    ] {
        assert_eq!(at(text, strategy, step).sentence().text, expected);
    }
}

#[test]
fn the_tree_has_a_cross_for_every_refusal() {
    let outline = <dyn View>::outline(&at("queens:4", Strategy::Plain, 99), ROOM, &[]);
    let crosses: usize = outline.nodes.iter().map(|drawn| drawn.label.matches('✗').count()).sum();
    // The textbook search tries 26 placements, of which 8 are allowed.
    assert_eq!(
        (crosses, outline.nodes.iter().filter(|drawn| drawn.kind != NodeKind::Refused).count()),
        (18, 9)
    );
}

#[test]
fn every_step_of_every_method_has_one_right_answer_and_looks_the_same_from_both_sides() {
    let shown = |view: &PuzzleView| {
        let board = view.board(None, None);
        let faces: Vec<_> = board.size().coords().map(|at| board.face(at)).collect();
        let text = view.sentence().text;
        let code = view.code();
        assert!(code.marked.is_some() || view.run().step() == 0);
        format!(
            "{:?}",
            (
                faces,
                board.trials(),
                text,
                view.entries(0..99),
                view.departed(),
                <dyn View>::outline(view, ROOM, &[])
            )
        )
    };
    for text in PUZZLES {
        let instance = puzzle(text);
        for (&strategy, finds_all) in
            instance.strategies().iter().flat_map(|each| [(each, false), (each, true)])
        {
            let mut view = PuzzleView::new(&instance, Method { strategy, finds_all }, 130);
            view.set_notation(Notation { recursive: Some(finds_all), ..Notation::default() });
            view.run_mut().count_ahead(999);
            let mut forward = vec![shown(&view)];
            while !view.run().is_last() {
                let questions = view.questions();
                view.run_mut().seek(forward.len() as u64);
                let (kind, choice, _) = view.progress.last().unwrap();
                assert!(kind != EventKind::Push || questions.len() == 1);
                for question in questions {
                    let right = question.offers.iter().filter(|choice| choice.reply.is_ok());
                    let done = if kind == EventKind::Push {
                        Guess::Candidate(choice.candidate)
                    } else {
                        Guess::Pop
                    };
                    assert_eq!(right.map(|choice| choice.guess).collect::<Vec<_>>(), [done]);
                }
                forward.push(shown(&view));
            }
            for (step, seen) in forward.iter().enumerate().rev().step_by(7) {
                view.run_mut().seek(step as u64);
                assert!(shown(&view) == *seen, "{text} {strategy} at {step}");
            }
        }
    }
}
