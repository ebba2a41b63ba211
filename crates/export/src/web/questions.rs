//! The questions of a page, in the order that they are asked.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use mazestep_view::{Asks, ContainerKind, Entry, Guess, Offer, Question, View};
use serde_json::{Value, json};

use super::frames::Row;

/// Only this many entries are offered as answers, so that a phone can show them all.
const OFFERED: usize = 4;

/// Returns the entries to offer. They are in the container's order, unless that is the answer.
fn offered_entries(view: &dyn View) -> Vec<Entry> {
    let mut entries = view.unranked_entries();
    let count = entries.len();
    entries.retain(|entry| match view.container() {
        ContainerKind::PriorityQueue => entry.position < OFFERED,
        // The usual mistake is to take from the wrong end.
        _ => entry.position < OFFERED / 2 || entry.position + OFFERED / 2 >= count,
    });
    entries
}

/// Returns the entries, with a count in each gap where some are left out.
fn with_gaps(view: &dyn View, entries: &[Entry]) -> Vec<Value> {
    let is_in_order = view.container() != ContainerKind::PriorityQueue;
    let mut rows = Vec::new();
    let mut next = 0;
    for entry in entries {
        let position = if is_in_order { entry.position } else { next };
        rows.extend((position > next).then(|| json!(position - next)));
        rows.push(json!(Row::of(entry.clone())));
        next = position + 1;
    }
    rows.extend((view.held() > next).then(|| json!(view.held() - next)));
    rows
}

/// Entries that look the same share one offer, which is right if any of them is right.
fn distinct_offers(question: &Question, entries: &[Entry], step: u64) -> Vec<Offer> {
    let offer = |entry: &Entry| {
        let offer =
            question.offers.iter().find(|offer| offer.guess == Guess::Entry(entry.position))?;
        let name = format!("{} {}", entry.name, entry.detail).trim_end().to_owned();
        Some(Offer { name, ..offer.clone() })
    };
    let mut offers: Vec<Offer> = entries.iter().filter_map(offer).collect();
    let shuffled = |name: &str| BuildHasherDefault::<DefaultHasher>::new().hash_one((step, name));
    offers.sort_by_key(|offer| (shuffled(&offer.name), offer.reply.is_err()));
    offers.dedup_by(|later, earlier| later.name == earlier.name);
    offers
}

fn described(view: &dyn View, mut question: Question) -> Value {
    let step = view.run().step();
    let mut rows = None;
    // The order of a priority queue would give away the answer to the next question.
    if question.asks == Asks::Entry || view.container() == ContainerKind::PriorityQueue {
        let entries = offered_entries(view);
        if question.asks == Asks::Entry {
            question.offers = distinct_offers(&question, &entries, step);
        }
        rows = Some(with_gaps(view, &entries));
    }
    let choice = |offer: &Offer| {
        let (Ok(reply) | Err(reply)) = &offer.reply;
        json!({
            "name": offer.name,
            "isRight": offer.reply.is_ok(),
            "reply": reply,
            "isPop": offer.guess == Guess::Pop,
            "direction": if let Guess::Move(way) = offer.guess { Some(way as u8) } else { None },
            "square": offer.square.map(|at| [at.row, at.col]),
        })
    };
    let offered = question.offers.iter().filter(|offer| !offer.name.is_empty());
    json!({
        "step": step,
        "prompt": question.prompt,
        "answer": question.answer(),
        "from": if let Asks::Move(at) = question.asks { Some([at.row, at.col]) } else { None },
        "rows": rows,
        "choices": offered.map(choice).collect::<Vec<_>>(),
    })
}

pub(super) fn of(view: &mut dyn View, steps: RangeInclusive<u64>) -> Vec<Value> {
    let mut questions = Vec::new();
    for step in *steps.start()..*steps.end() {
        view.run_mut().seek(step);
        for question in view.questions() {
            questions.push(described(view, question));
        }
    }
    questions
}
