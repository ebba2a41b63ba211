use std::fs;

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

    pub(super) fn lesson_player(&self) -> &LessonPlayer {
        self.0.lesson_player.as_ref().unwrap()
    }

    pub(super) fn place(&self) -> (usize, usize, u64) {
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
    for (on, back) in [("PageDown", "PageUp"), ("Right", "Left"), ("Down", "Up")] {
        for place in places {
            assert_eq!(bench.place(), place);
            bench = bench.press(on);
        }
        bench = bench.shows("last page");
        for place in places.into_iter().rev() {
            assert_eq!(bench.place(), place);
            bench = bench.press(back);
        }
    }
    let bench = bench.shows("l h step freely").press("l*5").shows("step 17 ").press("Right");
    for key in [".", "b"] {
        let blank = Bench::teaching(checked(&tempfile::tempdir().unwrap(), DEAD_END).unwrap())
            .press(key)
            .hides("dead end");
        assert_eq!(blank.press(key).screen(), bench.screen());
    }
}

#[test]
fn a_page_of_text_has_the_whole_screen_and_keeps_the_view_for_the_next() {
    let line = "x".repeat(75);
    let text = format!(
        "# Title\n```mazestep\n--text\n```\nHello.\n## A\n```mazestep\nclassic --step 9\n```\n## B\n```mazestep\n--text\n```\n```\n{line}\n```\n## C\n"
    );
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench::teaching(checked(&folder, &text).unwrap()).shows("Hello.").hides("Stack");
    bench
        .press("Right Right Space l e")
        .shows(&line)
        .hides("Stack")
        .press("Right")
        .shows("step 9 ");
}

#[test]
fn a_saved_lesson_is_read_again_on_the_same_page() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |mut bench: Bench, text: &str| {
        fs::write(folder.path().join("lesson.md"), text).unwrap();
        assert!(bench.0.next_tick().is_some() && bench.0.tick(Default::default()));
        bench
    };
    let bench = Bench::teaching(checked(&folder, DEAD_END).unwrap()).press("Right Right");
    let bench = saved(bench, &format!("## New\n{}", DEAD_END.replace("pops", "goes back")))
        .shows("It goes back.");
    assert_eq!(bench.place(), (1, 1, 13));
    let bench =
        saved(bench, &DEAD_END.replace("14", "140")).shows("lesson.md:3").shows("It goes back.");
    saved(bench, "## Alone").shows("Alone").hides("an error");
}

#[test]
fn a_new_page_may_end_at_a_later_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.md");
    for (typed, said) in [
        ("--until 9", "Added"),
        ("--step 2", "Added"),
        ("--until 3", "would begin"),
        ("--until 99", "last step is 28"),
    ] {
        let typed = format!("{} {typed}", path.display());
        Bench::open("classic").press("Right*5 A Ctrl-u").paste(&typed).press("Enter").shows(said);
    }
    let pages = reading::of_file(&path).unwrap().pages;
    assert_eq!(
        Vec::from_iter(pages.iter().map(|page| (page.cue.opening.step, page.cue.until))),
        [(5, 9), (2, 5)]
    );
}

#[test]
fn a_question_is_not_answered_by_the_board() {
    let states = |bench: &Bench| {
        let board = bench.session().board(0);
        board.size().coords().filter(|&at| board.state(at) == mazestep_view::State::Visited).count()
    };
    let bench = Bench::open("queens:4").press("Right*2");
    assert_eq!([states(&bench), states(&bench.press("p"))], [6, 0]);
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
    let bench = bench.press("e Esc").shows("step 13 ").press("e Right Space Esc").shows("(edited)");
    let bench = bench.press("Right").shows("kept as classic-edited").hides("(edited)");
    assert_eq!(bench.place(), (0, 1, 13));
    assert_eq!(bench.0.list.items.last().unwrap().title(), "classic-edited");
    let bench = bench.press("q").shows("Quit without saving classic-edited?");
    assert_eq!((bench.0.request, bench.0.all_unsaved().len()), (None, 1));
}

#[test]
fn a_page_whose_maze_needs_an_answer_asks_and_is_refused_as_a_web_page() {
    let text = "## Odd\n```maze\n=====\n=S G=\n=====\n```\nLook here.\n## Next\n";
    let folder = tempfile::tempdir().unwrap();
    let lesson = checked(&folder, text).unwrap();
    let refusal = crate::lesson::write_web_page(&lesson, &folder.path().join("a.html"));
    assert!(refusal.unwrap_err().into_message().contains("--walls SYMBOLS --start S --goal G"));
    let bench = Bench::teaching(lesson).shows("Which symbol is the wall?");
    let bench = bench.press("Esc").shows("Look here.").press("PageDown =");
    bench.shows("Stack").press("PageUp").shows("Look here.").shows("Stack");
}

#[test]
fn a_long_page_is_read_to_its_end_with_the_clicker() {
    let text = format!("## Long\n{}\n> The end of it.\n## Next\n", "A line.\n\n".repeat(40));
    let mut bench =
        Bench::teaching(checked(&tempfile::tempdir().unwrap(), &text).unwrap()).shows("▸ more");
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
        ("classic --text", "nothing else"),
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
    let path = folder.path().join("lesson.md");
    let maze = folder.path().join("my maze.txt");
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
            && text.replace('"', "'").contains("\n'my maze.txt' "),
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

#[test]
fn a_page_may_show_a_file_that_has_the_programs_name() {
    let (folder, maze) = file_with("mazestep", "S.G");
    let path = folder.path().join("lesson.md");
    Bench::open(maze).press("A Ctrl-u").paste(path.to_str().unwrap()).press("Enter");
    Bench::teaching(reading::of_file(&path).unwrap()).shows("mazestep, step 0");
}

#[test]
fn at_a_question_the_arrows_go_on_and_back_until_enter_begins_the_answering() {
    let folder = tempfile::tempdir().unwrap();
    let text = "## First\n## Your turn\n```mazestep\nclassic --step 2 --until 8 --predict\n```\n";
    let bench = Bench::teaching(checked(&folder, text).unwrap()).press("Right").shows("answer it");
    let bench = bench.press("Right").shows("The last answer was east").hides("predict:");
    let bench = bench.press("Left Left").shows("First").press("Right Enter Up").shows("No: ");
    bench.press("Right").shows("was right").press("Esc Left Left").shows("First");
}

#[test]
fn a_joiner_and_an_accent_stay_with_their_letters() {
    let folder = tempfile::tempdir().unwrap();
    let words = "می\u{200c}خواهم cafe\u{301}";
    Bench::teaching(checked(&folder, &format!("## A\n{words}\n")).unwrap()).shows(words);
}
