//! Seeded random input in every mode, on finished runs and on runs that are still being counted.

use std::cell::RefCell;
use std::collections::HashSet;

use mazestep_core::board::State;
use mazestep_testing::seeded;
use mazestep_view::{Comparison, Still};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::*;
use crate::tui::keys::Context;
use crate::tui::screens::session::Motion;

/// `w` and `A` are left out, because they would write files.
const KEYS: &str = "Left Right Up Down Home End Tab Enter Esc Backspace PageDown PageUp B Space Shift-Left Shift-Down Shift-Up Shift-Right \
    a b c d D e f F g G i J K L R m M n o p q r s S t T u v x y z Z C ? . , < > [ ] + - 0 1 2 3 4 5 6 7 8 9 h j k l Ctrl-u Ctrl-r";
/// These keys lead into each mode, because random keys alone rarely get far into one.
const WAYS_IN: [&str; 15] = [
    "i",
    "",
    "",
    "e",
    "e Right Space",
    "x",
    "x Right",
    "p",
    "p Up Right Down Left p",
    "p Esc",
    "v",
    "a",
    "g",
    "?",
    "e Down Space q",
];
const PASTES: [&str; 5] = ["", "/home/a b/q.txt\n", "999999999", "NESW", "\x1b[2J王\r\nq"];

#[derive(Clone, Debug)]
enum Input {
    Keys(&'static str),
    Paste(&'static str),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait(f64),
}

impl Bench {
    fn given(self, input: Input) -> Self {
        match input {
            Input::Keys(keys) => self.press(keys),
            Input::Paste(text) => self.paste(text),
            Input::Mouse(kind, x, y) => self.mouse(kind, (x, y)),
            Input::Resize(width, height) => self.resized(width, height),
            Input::Wait(seconds) => self.wait(seconds),
        }
    }
}

fn inputs() -> impl Strategy<Value = Input> {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let left = MouseButton::Left;
    let mouse = select(vec![
        Down(left),
        Down(left),
        Drag(left),
        Drag(left),
        Up(left),
        ScrollUp,
        ScrollDown,
    ]);
    prop_oneof![
        14 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Input::Keys),
        1 => select(&WAYS_IN[..]).prop_map(Input::Keys),
        2 => select(&PASTES[..]).prop_map(Input::Paste),
        5 => (mouse, 0..90u16, 0..30u16).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y)),
        1 => (0..150u16, 0..50u16).prop_map(|(x, y)| Input::Resize(x, y)),
        1 => (0..9u16, 0..7u16).prop_map(|(x, y)| Input::Resize(x, y)),
        3 => (0.0..3.0).prop_map(Input::Wait),
    ]
}

/// Half of the launches have runs of millions of steps, and may open at a step not yet counted.
fn launches() -> impl Strategy<Value = (&'static str, &'static str, u64, bool, bool)> {
    let names: Vec<&str> = built_in::ALL
        .iter()
        .map(|maze| maze.name)
        .filter(|name| !name.starts_with("invalid"))
        .collect();
    let short = (select(names), select(&["", "bfs", "astar"][..]), Just(0));
    let long = (
        select(&["open-room", "open-field"][..]),
        select(&["all-stack", "all-queue", "backtrack-all"][..]),
        select(&[0, 20_000, u64::MAX][..]),
    );
    let puzzles = mazestep_core::puzzle::samples()
        .map(|name| &*name.leak())
        .chain(["queens:14", "subsets:é,王小明"]);
    let puzzle = (
        select(puzzles.collect::<Vec<_>>()),
        select(&["", "backtrack-all"][..]),
        select(&[0, 9][..]),
    );
    (prop_oneof![2 => short, 3 => long, 2 => puzzle], any::<bool>(), prop::bool::weighted(0.15))
        .prop_map(|((name, search, step), lists, has_verdict)| {
            (name, search, step, lists, has_verdict)
        })
}

#[test]
fn any_input_leaves_the_runs_on_one_clock_and_the_screen_on_that_step() {
    let met = RefCell::new(HashSet::new());
    let cases = (launches(), select(&WAYS_IN[..]), prop::collection::vec(inputs(), 40));
    let result = TestRunner::new(seeded(700)).run(&cases, |(launch, way_in, inputs)| {
        let (name, search, step, list_all_paths, has_verdict) = launch;
        let maze = mazestep_testing::built_in(if name.contains(':') { "classic" } else { name });
        let start = [maze.maze().start_cell()];
        let fault = Some(maze.maze().start());
        let boards =
            [State::Picked, State::Found].map(|state| Still::with_path(&maze, &start, state));
        let grade = "wrong";
        let headline = "no.".to_owned();
        let advice = String::new();
        let comparison = Comparison { boards, fault, grade, is_right: false, headline, advice };
        let comparison = (has_verdict && !name.contains(':')).then(|| comparison.into());
        let mut bench = Bench::with(
            name,
            search,
            Opening { step, list_all_paths, comparison, ..Opening::default() },
        );
        for input in [Input::Keys(way_in)].into_iter().chain(inputs) {
            // Changing a puzzle closes its session.
            let (context, Some(session)) = (bench.0.context(), &bench.0.session) else { break };
            let is_seeking =
                matches!(session.player.motion(), Motion::Seeking(_) | Motion::Finding(_));
            let kind = std::mem::discriminant(&input);
            met.borrow_mut().insert((
                format!("{context:?}"),
                session.player.total().is_none(),
                is_seeking,
                kind,
            ));
            bench = bench.given(input);
            let (screen, Some(session)) = (bench.screen(), &bench.0.session) else { break };
            for view in session.player.views() {
                let run = view.run();
                prop_assert!(run.step() == session.player.clock() || run.is_last());
                prop_assert!(run.step() <= run.counted());
            }
            if let Some(grid) = session.document().map(|document| document.maze().grid()) {
                prop_assert!(
                    grid.size()
                        .coords()
                        .all(|at| session.view().items_at(at).is_empty() != grid.is_open(at))
                );
            }
            prop_assert!(!screen.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
            if bench.0.area.width >= 80
                && bench.0.area.height >= 6
                && bench.0.context() == Context::Watch
            {
                prop_assert!(
                    screen.contains(&format!("step {} /", session.player.clock())),
                    "{screen}"
                );
            }
        }
        Ok(())
    });
    result.unwrap();

    if !mazestep_testing::is_thorough() {
        return;
    }
    // The test is useful only if it tried most kinds of input in each of these states.
    let kinds_met = |mode: &str, is_seeking: bool| {
        met.borrow()
            .iter()
            .filter(|state| (state.0.as_str(), state.1, state.2) == (mode, true, is_seeking))
            .count()
    };
    for mode in "Watch Cursor GuessMove GuessEntry GuessChoice Score Compare MazeList Picker Help Prompt Confirm"
        .split(' ')
    {
        assert!(kinds_met(mode, false) >= 4, "{mode}, while a run is counted");
    }
    assert!(kinds_met("Import", false) >= 4);
    for mode in "Watch Cursor Edit Picker Help Prompt Confirm".split(' ') {
        assert!(kinds_met(mode, true) >= 4, "{mode}, while a step is sought");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn after_any_input_a_lesson_can_return_to_its_page(
        lesson in 0..built_in::LESSONS.len(),
        page in 0..28_usize,
        inputs in prop::collection::vec(prop_oneof![3 => inputs(), 1 => select(&["PageDown", "PageDown*3", "PageUp"][..]).prop_map(Input::Keys)], 50),
    ) {
        let lesson = crate::lesson::reading::built_in(built_in::LESSONS[lesson].0.name).unwrap();
        let page = page % lesson.pages.len();
        let mut bench = Bench::launch(Launch { teaching: Teaching::Play(lesson, page), sources: Source::built_ins(), ..Launch::default() });
        for input in inputs {
            bench = bench.given(input);
            prop_assert!(!bench.screen().contains(|symbol: char| symbol.is_control() && symbol != '\n'));
        }
        bench = bench.resized(80, 24).press("Esc*4");
        if bench.0.context() == Context::MazeList {
            bench = bench.press("] y");
        }
        bench = bench.press("B y");
        let lesson_player = bench.0.shown_lesson();
        prop_assert!(lesson_player.is_some_and(|lesson_player| lesson_player.is_on_page(bench.session())), "{}", bench.screen());
    }
}
