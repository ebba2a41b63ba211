//! How long `mazestep run` takes beside the program alone, and how a long recording opens.

#[path = "../tests/support/pty.rs"]
mod pty;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use pty::{MAZESTEP, Terminal};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs");

const SNOOPED: &str = r#"
import snoop
snoop.install(out="snoop.log", overwrite=True)
code = compile(open("queens.py").read(), "queens.py", "exec")
with snoop(depth=99):
    exec(code, {"__name__": "__main__"})
"#;

fn time_once(folder: &Path, command: &str) -> Duration {
    let words: Vec<&str> =
        command.split(' ').map(|word| if word == "mazestep" { MAZESTEP } else { word }).collect();
    let started = Instant::now();
    Command::new(words[0])
        .args(&words[1..])
        .current_dir(folder)
        .stdout(Stdio::null())
        .status()
        .expect("it starts");
    started.elapsed()
}

/// The median of three runs.
fn time(folder: &Path, command: &str) -> Duration {
    let mut times = [(); 3].map(|()| time_once(folder, command));
    times.sort();
    times[1]
}

fn peak_memory(terminal: &Terminal) -> String {
    let process = terminal.child.process_id().unwrap_or_default();
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default().to_owned()
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    for entry in fs::read_dir(PROGRAMS)? {
        let entry = entry?;
        fs::copy(entry.path(), folder.join(entry.file_name()))?;
    }
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if wanted.as_ref().is_none_or(|part| part == "programs") {
        programs(folder)?;
    }
    if wanted.as_ref().is_some_and(|part| part == "peers") {
        peers(folder)?;
    }
    if wanted.as_ref().is_none_or(|part| part == "stepper") {
        stepper(folder);
    }
    Ok(())
}

fn programs(folder: &Path) -> io::Result<()> {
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

    let saving = time(folder, "mazestep run queens.py -o queens.jsonl -- 8");
    let megabytes = fs::metadata(folder.join("queens.jsonl"))?.len() as f64 / 1e6;
    println!("queens.py saved with its lines: {saving:.2?}, {megabytes:.1} MB");
    for cells in [4_000, 40_000] {
        let recorded = time(folder, &format!("mazestep run flood.py --json -- {cells}"));
        println!("flood.py on {cells} cells of NumPy: {recorded:.2?}");
    }
    Ok(())
}

/// snoop and birdseye also record every line with its values. They are slow, so they run only on request.
fn peers(folder: &Path) -> io::Result<()> {
    let queens = fs::read_to_string(folder.join("queens.py"))?;
    fs::write(folder.join("snooped.py"), SNOOPED)?;
    println!("queens.py under snoop: {:.2?}", time_once(folder, "python3 snooped.py 8"));

    let head = "import birdseye\neye = birdseye.BirdsEye('sqlite:///eye.db')\n";
    fs::write(folder.join("eyed.py"), [head, &queens.replace("\ndef ", "\n@eye\ndef ")].concat())?;
    let watching = time_once(folder, "python3 eyed.py 8");
    let megabytes = fs::metadata(folder.join("eye.db"))?.len() as f64 / 1e6;
    println!("queens.py under birdseye: {watching:.2?}, {megabytes:.1} MB");
    Ok(())
}

fn stepper(folder: &Path) {
    time_once(folder, "mazestep run Queens.java -o lines.jsonl -- 10");
    let started = Instant::now();
    let mut terminal = Terminal::run(&[MAZESTEP, "lines.jsonl"], folder, (160, 45));
    terminal.wait_for("step 0 /");
    println!("two million lines open in {:.2?}; {}", started.elapsed(), peak_memory(&terminal));

    time_once(folder, "mazestep run Queens.java -o long.jsonl -- 12");
    let (started, mut terminal) =
        (Instant::now(), Terminal::run(&[MAZESTEP, "long.jsonl"], folder, (160, 45)));
    terminal.wait_for("/ 1000000");
    println!("a million steps and two million lines open in {:.2?}", started.elapsed());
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
    // Only the first two million lines are kept.
    terminal.press("g1000\r").wait_for("step 1000 /");
    let started = Instant::now();
    for _ in 0..50 {
        terminal.press("j").wait_for(" LINE ");
        terminal.press("l").wait_until("a step", |screen| !screen.contents().contains(" LINE "));
    }
    println!("a line or a step forward: mean {:.1?}", started.elapsed() / 100);
    let peak = peak_memory(&terminal);
    println!("a step back: median {:.1?}, worst {:.1?}; {peak}", steps[50], steps[99]);
}
