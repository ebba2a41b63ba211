//! Questions about the decisions of a puzzle's search, and why each wrong answer is wrong.

use mazestep_core::puzzle::{Outlook, Strategy};
use mazestep_core::replay::Run;
use mazestep_core::search::EventKind;

use super::progress::Progress;
use super::sentence::obstacle;
use crate::question::{Asks, Guess, Offer, Question};

/// `back` is what a pop is called.
pub(super) fn before_next_step(progress: &Progress, back: &str) -> Option<Question> {
    let next = progress
        .playback
        .engine()
        .search
        .boxed()
        .next()
        .filter(|_| !progress.playback.is_last())?;
    let shown = progress.shown();
    let made = progress.stack();
    let answer = match next.kind {
        EventKind::Push => Guess::Candidate(next.choice.candidate),
        EventKind::Pop => Guess::Pop,
        _ => return None,
    };
    // Even if the search gives up early, ask about the slot that it would have filled.
    let slot = match progress.outlook(made) {
        Outlook::Fill(slot) | Outlook::Starved(slot)
            if progress.method.strategy == Strategy::FewestFirst =>
        {
            slot
        }
        _ => Some(made.len()).filter(|&slot| slot < progress.instance.slots())?,
    };
    let candidates = progress.candidates(made, slot);
    let popped = progress.popped();
    let obstacle = obstacle(progress, made);
    let passed = candidates
        .iter()
        .position(|tried| Some(tried.choice) == popped)
        .map_or(0, |index| index + 1);
    let mut offers = Vec::new();
    for (index, tried) in candidates.iter().enumerate() {
        let guess = Guess::Candidate(tried.choice.candidate);
        let name = shown.candidate_name(tried.choice);
        let reply = match &obstacle {
            _ if guess == answer => Ok(String::new()),
            _ if !tried.is_allowed => {
                Err(format!("{name} is {}.", progress.refusal(made, tried.choice).why))
            }
            Some(obstacle) => Err(format!("look ahead: {obstacle}.")),
            None if index < passed => Err(format!("{name} has been tried already.")),
            None => Err(format!("{name} is allowed, but an earlier candidate is too.")),
        };
        let square = shown.offer(tried.choice);
        // A click can answer only where each candidate has a square of its own.
        let is_own =
            candidates.iter().filter(|other| shown.offer(other.choice) == square).count() == 1;
        offers.push(Offer { guess, name, square: square.filter(|_| is_own), reply });
    }
    let not_yet = format!("it is not time to {back}: a candidate is left.");
    let reply = if answer == Guess::Pop { Ok(String::new()) } else { Err(not_yet) };
    offers.push(Offer { guess: Guess::Pop, name: back.to_owned(), square: None, reply });
    let prompt =
        format!("For {}: which is chosen next, or is it time to {back}?", shown.slot_name(slot));
    Some(Question { asks: Asks::Choice, prompt, offers })
}
