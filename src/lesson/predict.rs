//! Stops a replay at each real decision, and asks what the search does next.

#[cfg(test)]
mod tests;

use crate::maze::{Cell, Direction};
use crate::replay::{Replay, describe};
use crate::search::{Cause, ContainerKind, EventKind, Family, Look, Verdict, Waiting};

/// The entries offered for "which comes out?". The right one is always among them.
const OFFERED_ENTRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Move(Direction),
    Pop,
    /// By the order in which entries come out.
    Entry(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Which neighbour is pushed next, or is it time to pop?
    NextMove { from: Cell, looks: Vec<Look>, answer: Guess },
    /// Which entry comes out?
    NextOut { entries: Vec<(usize, Waiting)> },
}

impl Question {
    /// The decision that follows the present step, if one does.
    fn next_move(replay: &Replay) -> Option<Self> {
        let (mut ahead, family) = (replay.fork(), replay.plan().about().family);
        let event = ahead.next().filter(|_| !replay.is_last())?;
        let after = ahead.view();
        let toward = |looks: &[Look], chosen: &dyn Fn(&Look) -> bool| {
            looks.iter().find(|look| chosen(look)).map(|look| look.direction)
        };
        let (looks, from, answer) = match (event.kind, after.cause()) {
            (EventKind::Push, _) if after.node().depth > 0 => {
                let direction = toward(&after.looks(), &|look| look.cell == event.cell)?;
                let from = replay
                    .maze()
                    .grid()
                    .cell(replay.maze().coord(event.cell).step(direction.turned(4))?)?;
                (after.looks(), from, Guess::Move(direction))
            }
            (EventKind::Found, Cause::Exit) => (
                after.looks(),
                event.cell,
                Guess::Move(toward(&after.looks(), &|look| look.verdict == Verdict::Exit)?),
            ),
            (EventKind::Pop, Cause::DeadEnd | Cause::Exhausted | Cause::Pruned) => {
                (after.looks(), event.cell, Guess::Pop)
            }
            (EventKind::Pop, _)
                if family != Family::CurrentPath
                    && matches!(replay.event()?.kind, EventKind::Push | EventKind::Visit) =>
            {
                (replay.search().looks(), replay.search().current()?, Guess::Pop)
            }
            _ => return None,
        };
        Some(Self::NextMove { from, looks, answer })
    }

    fn next_out(replay: &Replay) -> Option<Self> {
        let about = replay.plan().about();
        let is_choice =
            about.family != Family::CurrentPath && replay.search().held() > 1 && !replay.is_last();
        if !is_choice || replay.fork().next()?.kind != EventKind::Pop {
            return None;
        }
        Some(Self::NextOut { entries: Self::entries(replay) })
    }

    /// The entries with their true positions, in an order that does not show their priority.
    pub fn entries(replay: &Replay) -> Vec<(usize, Waiting)> {
        let mut entries: Vec<_> =
            replay.search().entries(0..OFFERED_ENTRIES).into_iter().enumerate().collect();
        if replay.plan().about().container == ContainerKind::PriorityQueue {
            entries.sort_by_key(|(_, entry)| (entry.cell, entry.depth));
        }
        entries
    }

    pub fn prompt(&self, replay: &Replay) -> String {
        match self {
            Self::NextMove { from, .. } => format!(
                "At {}, in the order {}: which way next, or is it time to pop?",
                replay.maze().coord(*from).bracketed(),
                replay.maze().order()
            ),
            Self::NextOut { .. } => {
                format!("Which entry comes out of the {}?", replay.plan().about().container.name())
            }
        }
    }

    /// Why a guess is wrong, or a remark on a right one.
    fn judge(&self, replay: &Replay, guess: Guess) -> Result<String, String> {
        match (self, guess) {
            (Self::NextMove { answer, .. }, _) if guess == *answer => Ok(String::new()),
            (Self::NextMove { answer: Guess::Move(right), looks, .. }, Guess::Pop) => {
                let leaves = looks
                    .iter()
                    .any(|look| look.direction == *right && look.verdict == Verdict::Exit);
                Err(format!(
                    "it is not time to pop: {}.",
                    if leaves {
                        "a look from here leads out of the maze"
                    } else {
                        "a neighbour can still be pushed"
                    }
                ))
            }
            (Self::NextMove { looks, answer, .. }, Guess::Move(direction)) => {
                Err(wrong_move(replay, looks, direction, *answer))
            }
            (Self::NextOut { entries }, Guess::Entry(position)) => {
                let entry = |wanted: usize| {
                    entries
                        .iter()
                        .find(|(position, _)| *position == wanted)
                        .map(|(_, entry)| *entry)
                };
                judge_entry(replay, entry(position).zip(entry(0)), position)
            }
            (Self::NextMove { .. }, _) => Err("answer with a direction, or with pop.".to_owned()),
            (Self::NextOut { .. }, _) => Err("choose one of the entries.".to_owned()),
        }
    }
}

fn wrong_move(replay: &Replay, looks: &[Look], guessed: Direction, answer: Guess) -> String {
    let name = guessed.name();
    match (looks.iter().find(|look| look.direction == guessed).map(|look| look.verdict), answer) {
        (None, _) => {
            format!("{name} is not an allowed move; the moves are {}.", replay.maze().order())
        }
        (Some(Verdict::Open), Guess::Move(right)) => {
            format!("{name} is open, but {} comes first.", right.name())
        }
        (Some(Verdict::Exit), Guess::Move(right)) => {
            format!("{name} leads out, but {} comes first.", right.name())
        }
        (Some(Verdict::Pushed), _) => format!("{name} has been pushed already."),
        (Some(Verdict::WayIn), _) => {
            format!("{name} is outside, but a look from the entry never counts.")
        }
        (Some(Verdict::Cut), _) => {
            format!("{name} is open, but this path is already as long as the best one.")
        }
        (Some(verdict), _) => format!("{name} is {}.", describe(replay, verdict)),
    }
}

fn judge_entry(
    replay: &Replay,
    entries: Option<(Waiting, Waiting)>,
    position: usize,
) -> Result<String, String> {
    let Some((chosen, right)) = entries else {
        return Err("many entries come out before that one.".to_owned());
    };
    let name = replay.maze().coord(chosen.cell).bracketed();
    match (replay.plan().about().container, chosen.scores.zip(right.scores)) {
        _ if position == 0 => Ok(String::new()),
        (_, Some((theirs, best))) if theirs.f != best.f => {
            Err(format!("{name} has f = {:.2}, and another entry's is lower.", theirs.f))
        }
        (_, Some((theirs, best))) if theirs.h > best.h && theirs.f == theirs.g + theirs.h => {
            Err(format!("{name} ties on f, but another entry has a lower h."))
        }
        // The screen does not show which was pushed first, so a tie is not held against the student.
        (_, Some(_)) => Ok(format!(
            " That ties with {}, which was pushed first.",
            replay.maze().coord(right.cell).bracketed()
        )),
        (ContainerKind::Stack, _) => {
            Err(format!("a stack gives back its newest entry, and {name} is not the newest."))
        }
        _ => Err(format!("a queue gives back its oldest entry, and {name} is not the oldest.")),
    }
}

/// A question that was not answered rightly at the first try.
#[derive(Clone, Debug)]
pub(crate) struct Miss {
    pub step: u64,
    pub why: String,
    question: Question,
}

#[derive(Debug, Default)]
pub(crate) struct Quiz {
    /// `None` while the score is shown.
    pub question: Option<Question>,
    /// Whether the last guess was right, and what to say of it.
    pub feedback: Option<(bool, String)>,
    pub asked: usize,
    pub misses: Vec<Miss>,
    /// The present question has been answered before, so it no longer counts.
    counted: bool,
    revisiting: bool,
}

impl Quiz {
    pub fn start(replay: &mut Replay) -> Self {
        if replay.is_last() {
            replay.seek(0);
        }
        let mut quiz = Self::default();
        quiz.move_to_next_question(replay);
        quiz
    }

    fn move_to_next_question(&mut self, replay: &mut Replay) {
        loop {
            self.question = Question::next_move(replay).or_else(|| Question::next_out(replay));
            if self.question.is_some() || replay.is_last() {
                return;
            }
            replay.seek(replay.step() + 1);
        }
    }

    pub fn guess(&mut self, replay: &mut Replay, guess: Guess) {
        let Some(question) = self.question.clone() else { return };
        let is_first_try = !std::mem::replace(&mut self.counted, true);
        self.asked += usize::from(is_first_try);
        match question.judge(replay, guess) {
            Err(why) => {
                self.feedback = Some((false, format!("No: {why} Try again.")));
                if is_first_try {
                    self.misses.push(Miss { step: replay.step(), why, question });
                }
            }
            Ok(remark) => {
                self.feedback = Some((true, format!("Your last answer was right.{remark}")));
                self.counted = false;
                let asks_which = guess == Guess::Pop && !self.revisiting;
                self.question = asks_which.then(|| Question::next_out(replay)).flatten();
                if self.question.is_none() {
                    replay.seek(replay.step() + 1);
                    if !self.revisiting {
                        self.move_to_next_question(replay);
                    }
                }
            }
        }
    }

    pub fn show_score(&mut self) {
        (self.question, self.feedback) = (None, None);
    }

    /// Asks a missed question again, without changing the score.
    pub fn revisit(&mut self, replay: &mut Replay, index: usize) {
        if let Some(miss) = self.misses.get(index) {
            replay.seek(miss.step);
            self.question = Some(miss.question.clone());
            (self.feedback, self.counted, self.revisiting) = (None, true, true);
        }
    }

    pub fn score(&self) -> usize {
        self.asked - self.misses.len()
    }
}
