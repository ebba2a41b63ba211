//! The time and peak memory of the real program: its commands, and its stepper in a pseudo-terminal.
//! Memory is read from `/proc`, so it shows only on Linux.

#[path = "../tests/support/pty.rs"]
mod pty;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use pty::{MAZESTEP, Terminal};

const WINDOW: (u16, u16) = (160, 45);
const RUNS: usize = 3;

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if wanted.as_ref().is_none_or(|part| part == "commands") {
        commands(folder.path())?;
    }
    if wanted.as_ref().is_none_or(|part| part == "grading") {
        grading(folder.path())?;
        class(folder.path())?;
    }
    if wanted.as_ref().is_none_or(|part| part == "stepper") {
        stepper(folder.path())?;
    }
    if wanted.as_ref().is_none_or(|part| part == "puzzles") {
        puzzles(folder.path());
    }
    Ok(())
}

fn peak_mib(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The time and the peak memory of one run.
fn run(folder: &Path, arguments: &str, status: i32) -> io::Result<(Duration, f64)> {
    let started = Instant::now();
    let mut child = Command::new(MAZESTEP)
        .args(arguments.split(' '))
        .current_dir(folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut peak = 0.0;
    while child.try_wait()?.is_none() {
        peak = peak_mib(child.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(child.wait()?.code(), Some(status), "{arguments}");
    Ok((started.elapsed(), peak))
}

fn open_board(side: usize) -> String {
    let rows = vec!["O".repeat(side); side].join("\n");
    format!("{side} {side}\n1{}2\n", &rows[1..rows.len() - 1])
}

/// A rock maze whose one path winds through every other row.
fn winding(side: usize) -> String {
    let is_open = |row: usize, col: usize| match row % 4 {
        _ if (row, col) == (1, 0) || (row, col) == (side - 2, side - 1) => true,
        _ if row == 0 || col == 0 || row == side - 1 || col == side - 1 => false,
        0 => col == 1,
        2 => col == side - 2,
        _ => true,
    };
    let line = |row| {
        (0..side).map(|col| if is_open(row, col) { "0 " } else { "5 " }).collect::<String>() + "\n"
    };
    format!("{side} {side}\n{}1 0\n", (0..side).map(line).collect::<String>())
}

fn commands(folder: &Path) -> io::Result<()> {
    for side in [6, 12, 1000] {
        fs::write(folder.join(format!("board-{side}")), open_board(side))?;
    }
    for side in [1583, 5003] {
        fs::write(folder.join(format!("winding-{side}")), winding(side))?;
    }
    for arguments in [
        "paths board-12",
        "paths board-1000 --count",
        "compare board-6 -a all-stack",
        "compare board-6 -a all-queue",
        "solve winding-1583",
        "solve winding-5003",
    ] {
        measure(folder, arguments, arguments, 0)?;
    }
    Ok(())
}

fn measure(folder: &Path, name: &str, arguments: &str, status: i32) -> io::Result<()> {
    let mut runs =
        (0..RUNS).map(|_| run(folder, arguments, status)).collect::<io::Result<Vec<_>>>()?;
    runs.sort_by_key(|(time, _)| *time);
    let peak = runs.iter().map(|(_, peak)| *peak).fold(0.0, f64::max);
    println!("{name:<32} {:>8.1} ms {peak:>7.1} MiB", milliseconds(runs[RUNS / 2].0));
    Ok(())
}

/// 50 MB of what an endless loop prints.
fn grading(folder: &Path) -> io::Result<()> {
    for (maze, piece) in [
        ("classic", "E"),
        ("classic", "E\n"),
        ("classic", "<1,0>, "),
        ("classic", "Now at (1, 0)\n"),
        ("classic", "push 1,0\n"),
        ("classic", "pop\n"),
        ("classic", "push 1,0 "),
        ("classic", "thinking…\n"),
        ("prune", "1 T T 2\n"),
    ] {
        fs::write(folder.join("flood"), piece.repeat(16_000_000 / piece.len()))?;
        measure(folder, &format!("check {piece:?}"), &format!("check {maze} flood"), 1)?;
    }
    Ok(())
}

/// Each student has answered each of 20 mazes.
fn class(folder: &Path) -> io::Result<()> {
    run(folder, "generate 21 21 --as rock --count 20 --seed 1 -o mazes", 0)?;
    for students in [200, 2000] {
        for student in 0..students {
            run(folder, &format!("solve mazes -o class-{students}/{student}"), 0)?;
        }
        let arguments = format!("check mazes class-{students}");
        measure(folder, &arguments, &arguments, 0)?;
    }
    Ok(())
}

fn status_line(screen: &vt100::Screen) -> String {
    screen.rows(0, WINDOW.0).next().unwrap_or_default()
}

/// From sending keys until the status line shows the step.
fn time_to(terminal: &mut Terminal, keys: &str, step: u64) -> Duration {
    let (started, text) = (Instant::now(), format!("step {step} /"));
    terminal.press(keys).wait_until(&text, |screen| status_line(screen).contains(&text));
    started.elapsed()
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!(
        "median {:>6.1} ms, worst {:>6.1} ms of {}",
        milliseconds(times[times.len() / 2]),
        milliseconds(times[times.len() - 1]),
        times.len()
    )
}

fn stepper(folder: &Path) -> io::Result<()> {
    let launch = |_| {
        let started = Instant::now();
        let mut terminal = Terminal::run(&[MAZESTEP, "classic"], folder, WINDOW);
        terminal.wait_for("q quit");
        started.elapsed()
    };
    println!("launch to first frame            {}", summary((0..11).map(launch).collect()));

    for (name, kind) in
        [("open", "scatter --density 0"), ("maze", "backtracker"), ("rock", "scatter --density 20")]
    {
        run(folder, &format!("generate 4001 4001 --seed 1 --kind {kind} -o {name}"), 0)?;
    }
    for (name, search) in [
        ("open", "bfs"),
        ("maze", "bfs"),
        ("rock", "dijkstra"),
        ("maze", "astar"),
        ("rock", "astar"),
    ] {
        let mut terminal = Terminal::run(
            &[MAZESTEP, name, "-a", search, "--panes", "code,tree,counters"],
            folder,
            WINDOW,
        );
        terminal.wait_until("the total", |screen| {
            status_line(screen).contains("paused") && !status_line(screen).contains('+')
        });
        let status = status_line(terminal.parser.screen());
        let total: u64 = status
            .split_once("/ ")
            .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok())
            .expect("the status has a total");

        // Multiples of the golden ratio spread the targets over the run, in no helpful order.
        let targets: Vec<u64> = (1..=40)
            .map(|turn| ((f64::from(turn) * 0.618_034).fract() * total as f64) as u64)
            .collect();
        let jump = |&step: &u64| {
            terminal.press(&format!("g{step}")).wait_for(&format!(" {step}█"));
            time_to(&mut terminal, "\r", step)
        };
        let jumps = targets.iter().map(jump).collect();

        // The cursor adds its pane. Just after a checkpoint is the hardest place to step back from.
        let (at, mut steps) = (total.next_power_of_two() / 2 + 4096, Vec::new());
        time_to(&mut terminal, &format!("ox0g{at}\r"), at);
        for _zoom in 0..26 {
            for (key, step) in
                [("\x1b[5~", at - 1), ("\x1b[5~", at - 2), ("\x1b[6~", at - 1), ("\x1b[6~", at)]
            {
                steps.push(time_to(&mut terminal, key, step));
            }
            terminal.press("z");
            thread::sleep(Duration::from_millis(50));
            time_to(&mut terminal, "\x1b[6~", at + 1);
            time_to(&mut terminal, "\x1b[5~", at);
        }
        println!("4001 x 4001 {name}, {search}, {total} steps");
        println!("  a jump                         {}", summary(jumps));
        println!("  a step, at every zoom          {}", summary(steps));
        println!(
            "  peak memory                    {:.0} MiB",
            terminal.child.process_id().and_then(peak_mib).unwrap_or_default()
        );
    }
    Ok(())
}

/// Steps both ways just after a checkpoint, where a step back has the most to replay.
fn puzzles(folder: &Path) {
    const AT: u64 = (1 << 18) + 4096;
    let empty_grid = format!("sudoku:{} -a backtrack-all --strategy fewest-first", ".".repeat(81));
    for puzzle in [
        "queens:12 -a backtrack-all",
        "queens:32",
        "queens:32 -a backtrack-all --strategy fewest-first",
        "sudoku:hard --strategy brute",
        &empty_grid,
    ] {
        let mut command = vec![MAZESTEP, "--panes", "code,tree,counters"];
        command.extend(puzzle.split(' '));
        let mut terminal = Terminal::run(&command, folder, WINDOW);
        terminal.wait_for("q quit");
        time_to(&mut terminal, &format!("g{AT}\r"), AT);
        let back = (1..=50).map(|steps| ("\x1b[5~", AT - steps));
        let on = (0..50).rev().map(|steps| ("\x1b[6~", AT - steps));
        let steps = back.chain(on).map(|(key, step)| time_to(&mut terminal, key, step));
        println!("{puzzle}\n  a step                         {}", summary(steps.collect()));
    }
}
