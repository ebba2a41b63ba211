//! Stops a run at each real decision, asks what the search does next, and keeps the score.

#[cfg(test)]
mod tests;

use crate::{Guess, Question, View};

/// A question that was not answered correctly on the first try.
#[derive(Clone, Debug)]
pub struct Miss {
    pub step: u64,
    pub why: String,
    question: Question,
}

#[derive(Debug, Default)]
pub struct Quiz {
    /// The questions left at the present step, in order. There are none while the score is shown.
    questions: Vec<Question>,
    /// Whether the last guess was right, and the message to show about it.
    pub feedback: Option<(bool, String)>,
    pub asked: usize,
    pub misses: Vec<Miss>,
    /// The present question has been answered before, so it no longer counts.
    counted: bool,
    revisiting: bool,
    /// The questions before this step have been seen, so they do not count if they are asked again.
    fresh_from: u64,
}

impl Quiz {
    pub fn start(view: &mut dyn View) -> Self {
        if view.run().is_last() {
            view.run_mut().seek(0);
        }
        let mut quiz = Self::default();
        quiz.move_to_next_question(view);
        quiz
    }

    pub fn question(&self) -> Option<&Question> {
        self.questions.first()
    }

    fn move_to_next_question(&mut self, view: &mut dyn View) {
        self.questions = view.questions();
        while self.questions.is_empty() && !view.run().is_last() {
            step_on(view);
            self.questions = view.questions();
        }
    }

    /// Returns whether the guess was right.
    pub fn guess(&mut self, view: &mut dyn View, guess: Guess) -> bool {
        let Some(question) = self.questions.first() else { return false };
        let is_first_try = !std::mem::replace(&mut self.counted, true);
        self.asked += usize::from(is_first_try);
        match question.judge(guess) {
            Err(why) => {
                self.feedback = Some((false, format!("No: {why} Try again.")));
                if is_first_try {
                    self.misses.push(Miss {
                        step: view.run().step(),
                        why,
                        question: question.clone(),
                    });
                }
                false
            }
            Ok(remark) => {
                self.go_on(view, format!("Your last answer was right.{remark}"));
                true
            }
        }
    }

    /// Shows the answer and moves on. An earlier wrong guess still counts as a miss.
    pub fn reveal(&mut self, view: &mut dyn View) {
        if let Some(question) = self.questions.first() {
            self.go_on(view, format!("The last answer was {}.", question.answer()));
        }
    }

    fn go_on(&mut self, view: &mut dyn View, feedback: String) {
        self.feedback = Some((true, feedback));
        self.questions.remove(0);
        if self.questions.is_empty() {
            step_on(view);
            if !self.revisiting {
                self.move_to_next_question(view);
            }
        }
        self.counted = view.run().step() < self.fresh_from;
    }

    /// Moves to the last step before this one that has a question, if there is one.
    pub fn earlier_question(view: &mut dyn View) -> Option<u64> {
        let now = view.run().step();
        let found = (0..now)
            .rev()
            .find(|&step| view.run_mut().seek(step) == step && !view.questions().is_empty());
        view.run_mut().seek(found.unwrap_or(now));
        found
    }

    /// Asks the previous question again. Its answer has been seen, so it does not count.
    pub fn go_back(&mut self, view: &mut dyn View) {
        let fresh_from = self.fresh_from.max(view.run().step() + u64::from(self.counted));
        if Self::earlier_question(view).is_some() {
            self.questions = view.questions();
            self.feedback = None;
            self.counted = true;
            self.revisiting = false;
            self.fresh_from = fresh_from;
        }
    }

    /// Updates the remaining questions to use the view's current wording.
    pub fn reword(&mut self, view: &dyn View) {
        let mut all = view.questions();
        self.questions = all.split_off(all.len().saturating_sub(self.questions.len()));
    }

    pub fn show_score(&mut self) {
        self.questions = Vec::new();
        self.feedback = None;
    }

    /// Asks a missed question again, without changing the score.
    pub fn revisit(&mut self, view: &mut dyn View, index: usize) {
        if let Some(miss) = self.misses.get(index) {
            view.run_mut().seek(miss.step);
            self.questions = vec![miss.question.clone()];
            self.feedback = None;
            self.counted = true;
            self.revisiting = true;
        }
    }

    pub fn score(&self) -> usize {
        self.asked - self.misses.len()
    }
}

fn step_on(view: &mut dyn View) {
    let next = view.run().step() + 1;
    view.run_mut().seek(next);
}
