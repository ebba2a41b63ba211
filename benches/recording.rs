//! How long `mazestep run` takes beside the program alone, and how a long recording opens.

#[path = "../tests/support/pty.rs"]
mod pty;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use pty::{MAZESTEP, Terminal};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs");

/// The median of three runs.
fn time(folder: &Path, command: &str) -> Duration {
    let words: Vec<&str> =
        command.split(' ').map(|word| if word == "mazestep" { MAZESTEP } else { word }).collect();
    let mut times = [(); 3].map(|()| {
        let started = Instant::now();
        Command::new(words[0])
            .args(&words[1..])
            .current_dir(folder)
            .stdout(Stdio::null())
            .status()
            .expect("it starts");
        started.elapsed()
    });
    times.sort();
    times[1]
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    for entry in fs::read_dir(PROGRAMS)? {
        let entry = entry?;
        fs::copy(entry.path(), folder.join(entry.file_name()))?;
    }
    for (program, size) in
        [("queens.py", "8"), ("sudoku.py", "0"), ("Queens.java", "8"), ("Sudoku.java", "0")]
    {
        let alone = match program.strip_suffix(".java") {
            Some(class) => {
                time(folder, &format!("javac -d classes {program}"))
                    + time(folder, &format!("java -cp classes {class} {size}"))
            }
            None => time(folder, &format!("python3 {program} {size}")),
        };
        let recorded = time(folder, &format!("mazestep run {program} --json -- {size}"));
        println!("{program:<12} alone {alone:.2?}, recorded {recorded:.2?}");
    }

    time(folder, "mazestep run Queens.java -o long.jsonl -- 12");
    let (started, mut terminal) =
        (Instant::now(), Terminal::run(&[MAZESTEP, "long.jsonl"], folder, (160, 45)));
    terminal.wait_for("/ 1000000");
    println!("a million steps open in {:.2?}", started.elapsed());
    terminal.press("g900000\r").wait_for("step 900000 /");
    let mut steps: Vec<Duration> = (899_900..900_000)
        .rev()
        .map(|step| {
            let started = Instant::now();
            terminal.press("h").wait_for(&format!("step {step} /"));
            started.elapsed()
        })
        .collect();
    steps.sort();
    let status = fs::read_to_string(format!(
        "/proc/{}/status",
        terminal.child.process_id().unwrap_or_default()
    ))
    .unwrap_or_default();
    let peak = status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default();
    println!("a step back: median {:.1?}, worst {:.1?}; {peak}", steps[50], steps[99]);
    Ok(())
}
