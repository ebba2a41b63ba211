use mazestep_testing::recording_text;

use super::hints::HintKind;
use super::*;

fn recording(program: &str) -> Recording {
    Recording::read(recording_text(program).as_bytes()).unwrap()
}

fn events(recording: &Recording) -> Vec<String> {
    let mut heap = Heap::default();
    let event = |number| {
        recording.seek(&mut heap, number);
        format!(
            "{} {}",
            <&str>::from(recording.trace.step(number).unwrap().kind),
            recording.event(&heap, number)
        )
    };
    (1..=recording.trace.steps.len() as u32).map(event).collect()
}

/// A finished Python program with these facts, and one function `f(x)`.
fn of_facts(facts: &str) -> Recording {
    let first = r#"{"version":1,"recording":"mazestep","language":"python","follow":null,"board":null,"max_steps":99,"status":"finished"}"#;
    let facts = facts.replace("] [", "]\n[").replace('\'', "\"");
    Recording::read(
        format!("{first}\n[\"function\",\"f\",1,9,\"x\"]\n{facts}\n[\"end\",\"recording\"]")
            .as_bytes(),
    )
    .unwrap()
}

#[test]
fn each_example_has_its_search_its_board_and_its_hint() {
    use HintKind::{NotUndone, Repeats, ResultIgnored, ReturnsInLoop};
    for (name, followed, board, hint) in [
        ("queens.py", "solve", "board", None),
        ("knapsack.py", "pack", "bag", None),
        ("colouring.py", "paint", "colours", None),
        ("missing_undo.py", "solve", "maze", Some(NotUndone)),
        ("no_marks.py", "solve", "maze", Some(Repeats)),
        ("gives_up.py", "solve", "maze", Some(ReturnsInLoop)),
        ("ignores_result.py", "solve", "maze", Some(ResultIgnored)),
        ("Permutations.java", "arrange", "chosen", None),
        ("RockMaze.java", "route", "maze", None),
    ] {
        let recording = recording(name);
        let drawn = &recording.boards[recording.board_named(None).unwrap().unwrap()];
        let hints: Vec<HintKind> = recording.advice.hints.iter().map(|hint| hint.kind).collect();
        assert_eq!(
            (recording.function().or(recording.container()), &*drawn.name, hints),
            (Some(followed), board, Vec::from_iter(hint)),
            "{name}"
        );
    }
}

#[test]
fn only_what_is_indexed_by_row_and_column_is_a_grid() {
    for (name, grid, containers) in [
        ("queens.py", Some("board"), &[][..]),
        ("nearest.py", Some("maze"), &["waiting"]),
        ("knapsack.py", None, &[]),
        ("turn_round.py", None, &["queue", "stack"]),
    ] {
        let recording = recording(name);
        assert_eq!(
            (recording.grid_name(), &recording.container_names()[..]),
            (grid, containers),
            "{name}"
        );
    }
}

#[test]
fn a_wall_is_a_symbol_that_was_read_and_never_entered() {
    for (name, walls) in [("RockMaze.java", &["5"][..]), ("nearest.py", &["#"]), ("queens.py", &[])]
    {
        let recording = recording(name);
        let heap = Heap::default();
        let show = |&wall: &Value| recording.naming(&heap).writer.show(wall, Wording::Plain, 9);
        let found: Vec<String> =
            recording.grid.iter().flat_map(|grid| &grid.walls).map(show).collect();
        assert_eq!(found, walls, "{name}");
    }
}

#[test]
fn with_one_entry_at_a_time_the_methods_say_what_a_container_is() {
    use mazestep_core::search::ContainerKind::{Queue, Stack};
    for (put, take, kind) in [
        ("append", "popleft()", Queue),
        ("append", "pop()", Stack),
        ("appendleft", "pop()", Queue),
        ("add", "poll()", Queue),
        ("push", "poll()", Stack),
    ] {
        let source = format!(r"['source','p.py','q.{put}(1)\nq.{take}']");
        let facts = "['new',0,['<']] ['splice',1,0,0,0,1] ['splice',2,0,0,1]";
        assert_eq!(
            of_facts(&format!("{source} {facts}")).discipline.container,
            kind,
            "{put} {take}"
        );
    }
}

#[test]
fn steps_are_told_in_the_programs_own_words() {
    assert_eq!(
        events(&recording("queens.py"))[..7],
        [
            "push solve(0)",
            "set board[0][0] = 'Q'",
            "push solve(1)",
            "set board[1][2] = 'Q'",
            "push solve(2)",
            "pop solve(2) -> False",
            "set board[1][2] = '.'"
        ]
    );
    assert_eq!(
        events(&recording("RockMaze.java"))[..2],
        ["push Cell(row=1, col=0)", "set maze[1][0] = 1"]
    );
}

#[test]
fn endless_recursion_opens_at_the_first_call_that_repeats() {
    let recording = recording("no_marks.py");
    assert_eq!(events(&recording)[recording.advice.first_step as usize - 1], "push solve(1, 0)");
    assert_eq!(
        (recording.advice.first_step, recording.trace.steps.last().unwrap().kind),
        (4, StepKind::Error)
    );
    assert!(recording.trace.steps.iter().all(|step| step.kind != StepKind::Pop));
}

#[test]
fn a_heap_gives_the_entry_that_went_and_not_the_one_that_moved() {
    let recording = of_facts(
        "['new',1,['[',5]] ['variable',0,'h',['@',0]] ['splice',2,0,0,1,3] ['splice',2,0,1,0,5] ['splice',2,0,2,0,9] ['splice',3,0,0,1,5] ['splice',3,0,1,1,9] ['splice',3,0,2,1]",
    );
    assert_eq!(events(&recording), ["push 5", "push 3", "push 9", "pop 3"]);
    assert_eq!(
        (recording.container(), recording.discipline.container),
        (Some("h"), mazestep_core::search::ContainerKind::PriorityQueue)
    );
}

#[test]
fn a_stack_search_outranks_a_small_recursive_helper() {
    let stack = "['new',1,['[']] ['variable',0,'todo',['@',0]] ['splice',2,0,0,0,1] ['splice',2,0,1,0,2] ['splice',3,0,1,1]";
    let helper = "['call',0,4,['(',1]] ['call',0,4,['(',0]] ['return',5,null] ['return',5,null]";
    assert_eq!(of_facts(&format!("{stack} {helper}")).function(), Some("f"));
    assert_eq!(
        of_facts(&format!("{stack} ['splice',2,0,1,0,3] {helper}")).container(),
        Some("todo")
    );
}

#[test]
fn a_programs_text_stays_text() {
    let recording =
        of_facts(r"['call',0,4,['(','\u001b[2J']] ['print',5,'\u009b\u202e'] ['return',5,null]");
    assert!(
        events(&recording)
            .concat()
            .chars()
            .all(|symbol| !mazestep_core::printable::is_unprintable(symbol))
    );
}

#[test]
fn a_damaged_recording_says_what_is_wrong() {
    let text = recording_text("queens.py");
    for (damaged, cause) in [
        (text[..text.len() / 2].to_owned(), "the end of this recording is missing"),
        (text.replacen("[\"call\",1,", "[\"call\",7,", 1), "of this recording is damaged"),
        (text.replacen("\"version\":", "\"version\":9", 1), "a newer version"),
    ] {
        assert!(Recording::read(damaged.as_bytes()).unwrap_err().contains(cause), "{cause}");
    }
    assert_eq!(
        events(&Recording::read(text.replace('\n', "\r\n\r\n").as_bytes()).unwrap()),
        events(&recording("queens.py"))
    );
}
