//! Checks that the text of the built-in lessons agrees with what their searches do.

use mazestep_view::listing::Language;
use regex::Regex;

use super::*;
use crate::lesson::{Manner, reading};

/// Collects the numbers and cells that a page may mention, by running the page's searches.
fn facts(cue: &Cue) -> String {
    let mut facts = String::new();
    for mut view in cue.views() {
        for step in cue.opening.step..=cue.until {
            view.run_mut().seek(step);
            let names = view
                .entries(0..view.held())
                .into_iter()
                .chain(view.departed())
                .flat_map(|entry| entry.square)
                .map(|square| square.bracketed() + " ");
            facts.extend(names);
            facts.extend(
                view.board(None, None).letters().iter().map(|(end, _)| end.bracketed() + " "),
            );
            if [cue.opening.step, cue.until].contains(&step) {
                let run = view.run().measurements();
                facts += &format!(
                    " {} visits {} entries {} entries ",
                    run.visits(),
                    view.held(),
                    run.peak()
                );
                facts +=
                    &format!("{} solutions {} calls for ", view.paths().count, run.visits() + 1);
                facts.extend(run.best_moves().map(|moves| format!("{moves} moves ")));
                facts.extend(run.cost().map(|cost| format!("costs {cost} ")));
            }
        }
    }
    format!(" {facts}")
}

#[test]
fn the_built_in_lessons_say_what_their_searches_do() {
    let figure =
        Regex::new(r"<\d+,\d+>|costs \d+|\d+ (visits|moves|entries|solutions|calls for)").unwrap();
    let mut checked = 0;
    for (lesson, _) in built_in::LESSONS {
        for Page { heading, prose, cue, .. } in reading::built_in(lesson.name).unwrap().pages {
            let text = prose.paragraphs.iter().map(|each| each.text() + "\n").collect::<String>();
            let facts = facts(&cue);
            for claim in
                figure.find_iter(&text).map(|claim| claim.as_str()).filter(|_| !cue.is_text)
            {
                assert!(
                    facts.contains(&format!(" {claim} ")),
                    "{heading}: {claim} is not among{facts}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn the_races_of_the_built_in_lessons_credit_the_right_runner() {
    let words = |lesson: &str, heading: &str, said: fn([u64; 2], [u64; 2]) -> String| {
        let page = reading::built_in(lesson)
            .unwrap()
            .pages
            .into_iter()
            .find(|page| page.heading == heading)
            .unwrap();
        let mut views = page.cue.views();
        let runs = [0, 1].map(|side| {
            views[side].run_mut().seek(page.cue.until);
            views[side].run().measurements()
        });
        let said = said(runs.map(|run| run.visits()), runs.map(|run| run.peak()));
        assert!(page.prose.paragraphs.iter().any(|each| each.text().contains(&said)), "{said}");
    };
    words("queens-and-pruning", "Pruning", |[brute, plain], _| {
        format!("{brute} visits against {plain}")
    });
    words("stack-or-queue", "What the shortest path costs", |[stack, queue], _| {
        format!("The queue needed {queue} visits against {stack}")
    });
    words("stack-or-queue", "The same work", |_, [stack, queue]| {
        format!("{stack} entries on the stack, and {queue} entries in the queue")
    });
    words("priority-queue", "What the guess saves", |[blind, guided], _| {
        format!("Dijkstra takes {blind} visits, and A* takes {guided}")
    });
}

#[test]
fn the_table_of_calls_is_what_the_searches_make() {
    let text = built_in::lesson("choose-explore-unchoose", None).unwrap().replace([' ', ','], "");
    for count in 1..=4 {
        let items = &"abcd"[..count];
        let calls =
            [format!("dice:{count}"), format!("subsets:{items}"), format!("permutations:{items}")]
                .map(|puzzle| {
                    (Bench::open(&puzzle)
                        .press("End")
                        .session()
                        .view()
                        .run()
                        .measurements()
                        .visits()
                        + 1)
                    .to_string()
                });
        assert!(text.contains(&format!("|{count}|{}|", calls.join("|"))), "{calls:?}");
    }
}

#[test]
fn each_built_in_lesson_plays_at_80_by_24_with_the_arrows_alone_and_fits_100_by_30() {
    let ways = [(None, 80, 24), (Some(Language::Python), 100, 30), (Some(Language::Java), 100, 30)];
    for ((lesson, _), (language, width, height)) in
        built_in::LESSONS.iter().flat_map(|lesson| ways.map(|way| (lesson, way)))
    {
        let manner = Manner { language, ..Manner::default() };
        let lesson = reading::read(lesson.name.as_ref(), manner).ok().unwrap();
        let mut bench = Bench::teaching(lesson).resized(width, height);
        let place = |bench: &Bench| (bench.place(), bench.session().player.returns().made);
        let mut places = vec![place(&bench)];
        while !bench.screen().contains("That was the last page") {
            // Two boards with a tree each need the larger window.
            let Opening { rival, panes, .. } = &bench.lesson_player().cue().opening;
            let has_two_trees = rival.is_some() && panes.contains(&mazestep_view::Pane::Tree);
            if width > 80 || !has_two_trees {
                bench = bench.hides("No room");
            }
            bench = bench.hides("B returns").hides("{{");
            bench = match language {
                Some(Language::Java) => bench.hides("Python").hides(".py").hides("True"),
                Some(_) => bench.hides("Java").hides(".java").hides("returns true"),
                None => bench,
            };
            assert_eq!(
                bench.lesson_player().furthest_scroll(bench.0.frame().lesson),
                0,
                "{}",
                bench.screen()
            );
            bench = bench.press("Right");
            places.push(place(&bench));
            assert!(places.len() < 300);
        }
        assert_eq!(bench.lesson_player().number + 1, bench.lesson_player().lesson.pages.len());
        places.dedup();
        for expected in places.into_iter().rev() {
            assert_eq!(place(&bench), expected);
            // Several lines, or two questions, may belong to one step.
            for _ in 0..20 {
                bench = if place(&bench) == expected { bench.press("Left") } else { bench };
            }
        }
    }
}
