use std::fs;

use regex::Regex;

use super::*;
use crate::lesson::reading;
use crate::tui::screens::lesson_player::LessonPlayer;

impl Bench {
    pub(super) fn teaching(lesson: Lesson) -> Self {
        Self::launch(Launch {
            teaching: Teaching::Play(lesson, 0),
            sources: Source::built_ins(),
            ..Launch::default()
        })
    }

    fn lesson_player(&self) -> &LessonPlayer {
        self.0.lesson_player.as_ref().unwrap()
    }

    fn place(&self) -> (usize, usize, u64) {
        (self.lesson_player().number, self.lesson_player().revealed, self.session().player.clock())
    }
}

pub(super) fn checked(folder: &tempfile::TempDir, text: &str) -> Result<Lesson, String> {
    fs::write(folder.path().join("lesson.md"), text).unwrap();
    reading::of_file(&folder.path().join("lesson.md"))
}

const DEAD_END: &str = "## A dead end\n```mazestep\nclassic --step 12 --until 14\n```\nWhat next?\n\n> It pops.\n\n## Still\n\n## Mine\n```maze\nS.G\n```\n";

#[test]
fn the_clicker_reveals_then_steps_then_turns_and_undoes_each() {
    let mut bench = Bench::teaching(checked(&tempfile::tempdir().unwrap(), DEAD_END).unwrap())
        .shows("What next?")
        .hides("It pops.");
    let places = [(0, 0, 12), (0, 1, 12), (0, 1, 13), (0, 1, 14), (1, 0, 14), (2, 0, 0)];
    for place in places {
        assert_eq!(bench.place(), place);
        bench = bench.press("PageDown");
    }
    bench = bench.shows("last page");
    for place in places.into_iter().rev() {
        assert_eq!(bench.place(), place);
        bench = bench.press("PageUp");
    }
}

#[test]
fn every_other_key_works_and_one_returns() {
    let bench = Bench::teaching(checked(&tempfile::tempdir().unwrap(), DEAD_END).unwrap())
        .press("PageDown*2");
    let on_page = bench.screen();
    let bench = bench.press("Tab End t").shows("bfs").shows("B returns").press("B");
    assert_eq!(bench.screen(), on_page);
    let bench =
        bench.press("m Down Enter PageDown").hides("What next?").shows("step 1 ").press("B");
    assert_eq!(bench.screen(), on_page);
    bench.press("e Right Space Esc PageDown").shows("Drop the unsaved edits");
}

#[test]
fn a_long_page_is_read_to_its_end_with_the_clicker() {
    let text = format!("## Long\n{}\n> The end of it.\n## Next\n", "A line.\n\n".repeat(40));
    let mut bench =
        Bench::teaching(checked(&tempfile::tempdir().unwrap(), &text).unwrap()).shows("↓ more");
    for _ in 0..4 {
        bench = bench.hides("The end of it.").press("PageDown");
    }
    bench.hides("The end of it.").press("PageDown").shows("The end of it.").shows("1/2");
}

#[test]
fn a_line_of_code_stays_whole_beside_or_above_the_panes() {
    let line = "        if not visited[neighbour] and solve(neighbour):";
    let text =
        format!("## Code\n```mazestep\nclassic\n```\n```python\ndef solve():\n{line}\n```\n");
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench::teaching(checked(&folder, &text).unwrap()).shows(line).shows("Stack");
    bench.resized(120, 35).shows(line).shows("Stack");
}

#[test]
fn each_fault_gives_its_line() {
    let folder = tempfile::tempdir().unwrap();
    for (fence, cause) in [
        ("classic --step 99", "ends at step 28"),
        ("classic --step 9 --until 3", "before --step"),
        ("clasic", "did you mean"),
        ("classic --run 'touch x'", "unexpected argument"),
        ("classic -o x.png", "unexpected argument"),
        ("sudoku:-", "not an ordinary file"),
        ("queens:4 --race bfs", "does not fit"),
        ("-", "`maze` fence"),
    ] {
        let said = checked(&folder, &format!("## Fine\n\n## Not\n```mazestep\n{fence}\n```\n"))
            .err()
            .unwrap();
        assert!(said.contains("lesson.md:5: ") && said.contains(cause), "{said}");
    }
    let said = checked(&folder, "## A\n```maze\n2 2\n1 O\nO 0\n```\n").err().unwrap();
    assert!(said.contains("lesson.md:5: in the maze"), "{said}");
}

#[test]
fn a_lesson_is_made_by_doing_it() {
    let folder = tempfile::tempdir().unwrap();
    let (path, maze) = (folder.path().join("lesson.md"), folder.path().join("my maze.txt"));
    fs::write(&maze, "S..\n.#.\n..G").unwrap();
    fs::write(&path, "# Mine\r\n\r\n## Kept\r\nno line end").unwrap();
    let benches = [
        Bench::open("classic").press("Right*13 R L"),
        Bench::open(&maze).press("Tab v o Right*5"),
        Bench::open("circuit").press("e Up Space Esc t Right*9"),
        Bench::open("queens:5").press("v Right*4"),
        Bench::open("mud").press("p"),
    ];
    let seen = |bench: &Bench| {
        let session = bench.session();
        let sentences: Vec<_> =
            session.player.views().map(|view| (view.name(), view.sentence().whole())).collect();
        (reopening::view_flags(session), session.player.clock(), sentences)
    };
    let wanted: Vec<_> = benches.iter().map(seen).collect();
    for bench in benches {
        bench.press("A Ctrl-u").paste(path.to_str().unwrap()).press("Enter").shows("Added page");
    }
    let text = fs::read_to_string(&path).unwrap();
    assert!(
        text.starts_with("# Mine\r\n\r\n## Kept\r\nno line end\r\n\r\n## classic")
            && text.contains("\n'my maze.txt' "),
        "{text}"
    );
    let mut bench = Bench::teaching(reading::of_file(&path).unwrap());
    for page in wanted {
        bench = bench.press("PageDown");
        assert_eq!(seen(&bench), page);
    }
    for (name, held) in
        [("open.md", &b"## A\n```text\n"[..]), ("wide.md", b"\xff\xfe#\0"), ("maze.txt", b"S.G")]
    {
        let path = folder.path().join(name);
        fs::write(&path, held).unwrap();
        Bench::open("classic")
            .press("A Ctrl-u")
            .paste(path.to_str().unwrap())
            .press("Enter")
            .hides("Added page");
        assert_eq!(fs::read(path).unwrap(), held);
    }
}

#[test]
fn the_clicker_shows_a_prediction_without_scoring_it() {
    let bench = Bench::open("classic")
        .press("p PageDown")
        .shows("The last answer was east.")
        .hides("right ");
    let bench = bench
        .press("PageUp Right")
        .hides("right ")
        .press("Right Up PageDown")
        .shows("1 of 2 right");
    bench
        .press("PageDown*12")
        .shows("1 of 2 right at the first try")
        .press("PageDown")
        .shows("finished");
}

#[test]
fn a_picture_holds_the_panes_and_both_runners() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str, bench: Bench| {
        let path = folder.path().join(name);
        bench.press("w Ctrl-u").paste(path.to_str().unwrap()).press("Enter").shows("Saved");
        fs::read_to_string(path).unwrap()
    };
    let race = saved("race.svg", Bench::open("circuit").press("v c t o Right*9"));
    for text in [
        "circuit: all-stack",
        "circuit: all-queue",
        "Code: pseudocode",
        ">Tree<",
        "numbers: visit order",
    ] {
        assert!(race.contains(text), "{text}");
    }
    let question = saved("question.svg", Bench::running("open-room", "bfs").press("Right*7 p"));
    assert!(question.contains("which way next") && !question.contains("front"));
}

/// All that a page may say in figures, from its searches at its first and last step.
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
            if [cue.opening.step, cue.until].contains(&step) {
                let run = view.run().measurements();
                facts += &format!(
                    " {} visits {} entries {} entries ",
                    run.visits(),
                    view.held(),
                    run.peak()
                );
                facts.extend(run.best_moves().map(|moves| format!("{moves} moves ")));
                facts.extend(run.cost().map(|cost| format!("costs {cost} ")));
            }
        }
    }
    format!(" {facts}")
}

#[test]
fn the_built_in_lessons_say_what_their_searches_do() {
    let (figure, mut checked) = (Regex::new(r"<\d+,\d+>|costs \d+|\d+ ?\w*").unwrap(), 0);
    for (lesson, _) in built_in::LESSONS {
        for Page { heading, prose, cue, .. } in reading::built_in(lesson.name).unwrap().pages {
            let (text, facts) = (
                prose.paragraphs.iter().map(|each| each.text() + "\n").collect::<String>(),
                facts(&cue),
            );
            for claim in figure.find_iter(&text).map(|claim| claim.as_str()) {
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
    words("backtracking", "Pruning", |[brute, plain], _| format!("{brute} visits against {plain}"));
    words("backtracking", "Looking ahead", |[plain, ahead], _| {
        format!("{ahead} visits in place of {plain}")
    });
    words("stack-or-queue", "What the promise costs", |[stack, queue], _| {
        format!("The queue: {queue} visits against {stack}")
    });
    words("stack-or-queue", "The same work", |_, [stack, queue]| {
        format!("{stack} entries on the stack, and {queue} entries in the queue")
    });
    words("priority-queue", "What the guess saves", |[blind, guided], _| {
        format!("Dijkstra takes {blind} visits, and A* takes {guided}")
    });
}

#[test]
fn each_built_in_lesson_plays_at_80_by_24_with_page_down_alone() {
    for (lesson, _) in built_in::LESSONS {
        let mut bench = Bench::teaching(reading::built_in(lesson.name).unwrap());
        let mut places = vec![bench.place()];
        while !bench.screen().contains("That was the last page") {
            bench = bench.hides("No room").hides("B returns");
            assert_eq!(
                bench.lesson_player().furthest_scroll(bench.0.frame().lesson),
                0,
                "{}",
                bench.screen()
            );
            bench = bench.press("PageDown");
            places.push(bench.place());
            assert!(places.len() < 300);
        }
        assert_eq!(bench.lesson_player().number + 1, bench.lesson_player().lesson.pages.len());
        places.dedup();
        for place in places.into_iter().rev() {
            assert_eq!(bench.place(), place);
            bench = bench.press("PageUp");
        }
    }
}

#[test]
fn a_page_may_show_a_file_that_has_the_programs_name() {
    let (folder, maze) = file_with("mazestep", "S.G");
    let path = folder.path().join("lesson.md");
    Bench::open(maze).press("A Ctrl-u").paste(path.to_str().unwrap()).press("Enter");
    Bench::teaching(reading::of_file(&path).unwrap()).shows("mazestep, step 0");
}
