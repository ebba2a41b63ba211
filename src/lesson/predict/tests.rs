use proptest::prelude::*;

use super::*;
use crate::search::Algorithm;
use crate::testing::{CLASSIC, built_in, document, mazes, orders, plans, seeded};

fn feedback(quiz: &Quiz) -> &str {
    &quiz.feedback.as_ref().unwrap().1
}

#[test]
fn a_wrong_answer_is_explained_counted_once_and_can_be_revisited() {
    let mut replay =
        Replay::new(document(CLASSIC).maze(), Algorithm::Backtrack).calling_walls("rock");
    replay.seek(6);
    let mut quiz = Quiz::start(&mut replay);
    for (guess, why) in [
        (Guess::Move(Direction::South), "south is open, but east comes first"),
        (Guess::Move(Direction::North), "north is rock"),
        (Guess::Move(Direction::West), "west is visited"),
        (Guess::Pop, "not time to pop"),
    ] {
        quiz.guess(&mut replay, guess);
        assert!(feedback(&quiz).contains(why) && replay.step() == 6, "{}", feedback(&quiz));
    }
    quiz.guess(&mut replay, Guess::Move(Direction::East));
    assert_eq!((replay.step(), quiz.asked, quiz.score()), (8, 1, 0));
    quiz.revisit(&mut replay, 0);
    assert_eq!(replay.step(), 6);
    quiz.guess(&mut replay, Guess::Move(Direction::East));
    assert_eq!((quiz.question.is_none(), quiz.asked, quiz.score()), (true, 1, 0));
}

#[test]
fn a_queue_asks_which_entry_comes_out() {
    let mut replay = Replay::new(built_in("open-room").maze(), Algorithm::Bfs);
    let mut quiz = Quiz::start(&mut replay);
    for turns in 0..4 {
        quiz.guess(&mut replay, Guess::Move(Direction::North.turned(turns * 2)));
    }
    quiz.guess(&mut replay, Guess::Pop);
    quiz.guess(&mut replay, Guess::Entry(3));
    assert_eq!(
        feedback(&quiz),
        "No: a queue gives back its oldest entry, and <3,3> is not the oldest. Try again."
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_question_has_one_right_move_and_every_push_is_asked(maze in mazes(5), order in orders(), plan in plans()) {
        let mut replay = Replay::with_max_steps(&maze.with_order(order), plan, 300);
        let (mut quiz, mut moves) = (Quiz::start(&mut replay), 0);
        while let Some(question) = quiz.question.clone() {
            let guesses = Direction::ALL.map(Guess::Move).into_iter().chain([Guess::Pop, Guess::Entry(0)]);
            let right: Vec<Guess> = guesses.filter(|&guess| question.judge(&replay, guess).is_ok()).collect();
            prop_assert_eq!(right.len(), 1);
            moves += u64::from(matches!(right[0], Guess::Move(_)));
            quiz.guess(&mut replay, right[0]);
        }
        prop_assert!(replay.is_last() && quiz.score() == quiz.asked);
        prop_assert!(moves + 1 >= replay.measurements().pushes());
    }
}
