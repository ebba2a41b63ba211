use mazestep_core::maze::Direction;
use mazestep_core::search::Algorithm;
use mazestep_formats::{Document, Format};
use mazestep_testing::{CLASSIC, built_in, document, mazes, orders, plans, seeded};
use proptest::prelude::*;

use super::*;
use crate::MazeView;

fn feedback(quiz: &Quiz) -> &str {
    &quiz.feedback.as_ref().unwrap().1
}

#[test]
fn a_wrong_answer_is_explained_counted_once_and_can_be_revisited() {
    let mut view = MazeView::new(&document(CLASSIC), Algorithm::Backtrack.into(), 0);
    view.run_mut().seek(6);
    let mut quiz = Quiz::start(&mut view);
    for (guess, why) in [
        (Guess::Move(Direction::South), "south is open, but the search looks east first"),
        (Guess::Move(Direction::North), "north is rock"),
        (Guess::Move(Direction::West), "west is visited"),
        (Guess::Pop, "not time to pop"),
    ] {
        quiz.guess(&mut view, guess);
        assert!(feedback(&quiz).contains(why) && view.run().step() == 6, "{}", feedback(&quiz));
    }
    quiz.guess(&mut view, Guess::Move(Direction::East));
    assert_eq!((view.run().step(), quiz.asked, quiz.score()), (8, 1, 0));
    quiz.revisit(&mut view, 0);
    assert_eq!(view.run().step(), 6);
    quiz.guess(&mut view, Guess::Move(Direction::East));
    assert_eq!((quiz.question().is_none(), quiz.asked, quiz.score()), (true, 1, 0));
}

#[test]
fn a_queue_asks_which_entry_comes_out() {
    let mut view = MazeView::new(&built_in("open-room"), Algorithm::Bfs.into(), 0);
    let mut quiz = Quiz::start(&mut view);
    for turns in 0..4 {
        quiz.guess(&mut view, Guess::Move(Direction::North.turned(turns * 2)));
    }
    quiz.guess(&mut view, Guess::Pop);
    quiz.guess(&mut view, Guess::Entry(3));
    assert_eq!(
        feedback(&quiz),
        "No: a queue gives back its oldest entry, and <3,3> is not the oldest. Try again."
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_question_has_one_right_move_and_every_push_is_asked(maze in mazes(5), order in orders(), plan in plans()) {
        let mut view = MazeView::new(&Document::new(maze.with_order(order), Format::Picture), plan, 300);
let mut quiz = Quiz::start(&mut view);
let mut moves = 0;
        while let Some(question) = quiz.question().cloned() {
            let guesses = Direction::ALL.map(Guess::Move).into_iter().chain([Guess::Pop, Guess::Entry(0)]);
            let right: Vec<Guess> = guesses.filter(|&guess| question.judge(guess).is_ok()).collect();
            prop_assert_eq!(right.len(), 1);
            moves += u64::from(matches!(right[0], Guess::Move(_)));
            quiz.guess(&mut view, right[0]);
        }
        prop_assert!(view.run().is_last() && quiz.score() == quiz.asked);
        prop_assert!(moves + 1 >= view.run().measurements().pushes());
    }
}
