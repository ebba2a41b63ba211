//! Runs a program once, with the user's own input and output, and reads its facts as they come.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable_path;
use mazestep_system::command::{Capture, GRACE};
use mazestep_system::exit::Exit;
use mazestep_system::interrupt::{self, Scratch, cannot_write_scratch};

use super::recorders::Recorder;
use crate::{Choices, Facts, History, Language, Recording, Status, has_more_steps};

const FACTS_FILE: &str = "facts.jsonl";
/// When this file appears, the recorder saves what it has and ends the program.
const STOP_FILE: &str = "stop";
/// How long a recorder may take to do that, before it is killed.
const TIME_TO_STOP: Duration = Duration::from_secs(5);
/// Facts are limited too, since a program can call helpers for ever without taking a step.
const FACTS_FOR_A_STEP: usize = 10;
const SPARE_FACTS: usize = 3_000_000;
const MOST_OUTPUT: usize = 16 << 20;
const FIRST_NOTE: Duration = Duration::from_secs(2);

/// A program, and how to record it.
#[derive(Default)]
pub struct Run {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// The function, stack or queue to follow.
    pub follow: Option<String>,
    pub board: Option<String>,
    /// An expression to evaluate after the file has run.
    pub call: Option<String>,
    pub timeout: Option<Duration>,
    pub max_steps: usize,
    /// The program's output is captured, and not shown to the user.
    pub keeps_output: bool,
}

/// How far a run has come.
#[derive(Clone, Copy)]
pub enum Stage {
    Compiling,
    Running,
    /// The program is taking long, and this many facts have been recorded.
    StillRunning(usize),
    FindingSteps,
}

pub struct Recorded {
    pub recording: Recording,
    /// Everything the program wrote to stdout, if that was captured instead of shown.
    pub output: Vec<u8>,
    /// `None` if the program did not end by itself.
    pub exit_status: Option<i32>,
    pub history: History,
}

/// The facts of a program that may still be writing them.
struct Reading {
    file: BufReader<File>,
    /// The part of the current line that has been read so far.
    line: Vec<u8>,
    facts: Facts,
}

impl Reading {
    /// Returns whether more facts may be ready to read right away.
    fn read_some(&mut self) -> io::Result<bool> {
        for _ in 0..20 {
            self.file.read_until(b'\n', &mut self.line)?;
            if !self.line.ends_with(b"\n") {
                return Ok(false);
            }
            self.facts.read_line(&String::from_utf8_lossy(&self.line));
            self.line.clear();
        }
        Ok(true)
    }

    fn read_rest(&mut self) -> io::Result<()> {
        while self.read_some()? {}
        Ok(())
    }
}

impl Run {
    fn language(&self) -> Result<Language, Failure> {
        let name = printable_path(&self.program);
        let ending = self.program.extension().unwrap_or_default().to_ascii_lowercase();
        File::open(&self.program)
            .map_err(|error| Failure::cannot("read", &self.program, &error))?;
        match ending.to_str().filter(|_| self.program.is_file()) {
            Some("py") => Ok(Language::Python),
            Some("java") => Ok(Language::Java),
            _ => Err(Failure::usage(format!(
                "{name} is not a .py or a .java file\nhelp: `mazestep FILE` opens a maze or a saved recording"
            ))),
        }
    }

    /// The program, and the files that it is given.
    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.arguments
            .iter()
            .map(PathBuf::from)
            .filter(|path| path.is_file())
            .chain([self.program.clone()])
    }

    pub fn record(&self, on_stage: &mut dyn FnMut(Stage)) -> Result<Recorded, Failure> {
        let language = self.language()?;
        let scratch = Scratch::new().map_err(cannot_write_scratch)?;
        let path = scratch.path().join(FACTS_FILE);
        let file =
            File::create(&path).and_then(|_| File::open(&path)).map_err(cannot_write_scratch)?;
        let recorder = Recorder {
            program: &self.program,
            arguments: &self.arguments,
            follow: self.follow.as_deref().unwrap_or_default(),
            call: self.call.as_deref().unwrap_or_default(),
            scratch: scratch.path(),
            facts: &path,
            most_facts: FACTS_FOR_A_STEP * self.max_steps + SPARE_FACTS,
            most_output: MOST_OUTPUT,
        };
        let mut command = match language {
            Language::Python => recorder.python()?,
            Language::Java => {
                on_stage(Stage::Compiling);
                recorder.java()?
            }
        };
        on_stage(Stage::Running);
        if self.keeps_output {
            command.stdout(Stdio::piped()).env("PYTHONIOENCODING", "utf-8");
        }
        let mut child = command
            .spawn()
            .map_err(|error| Failure::cannot("run", Path::new(command.get_program()), &error))?;
        let output = Capture::of(child.stdout.take(), 2 * MOST_OUTPUT);

        let mut choices = Choices {
            language,
            follow: self.follow.clone(),
            board: self.board.clone(),
            max_steps: self.max_steps,
            status: Status::Stopped,
        };
        let mut reading = Reading {
            file: BufReader::with_capacity(1 << 16, file),
            line: Vec::new(),
            facts: Facts::default(),
        };
        let watched = self.watch(&mut child, &mut reading, &choices, on_stage);
        stop(&mut child, scratch.path());
        interrupt::accept_ctrl_c();
        let ending = watched
            .and_then(|ending| reading.read_rest().map(|()| ending))
            .map_err(|error| Failure::cannot("read", &path, &error))?;
        let mut facts = reading.facts;
        let ended = Instant::now();
        while output.is_open() && ended.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        match ending.filter(|_| !facts.has_started).map(|status| status.code()) {
            None => {}
            Some(Some(2)) => {
                return Err(Failure::usage(
                    "--call needs one Python expression, such as 'solve(4)'",
                ));
            }
            Some(_) => {
                return Err(Failure::File(format!(
                    "{} cannot be run, for the reason above",
                    printable_path(&self.program)
                )));
            }
        }
        choices.status = facts.conclude(ending.map(|status| {
            (!status.success()).then(|| match Exit::of(status) {
                Exit::Status(code) => format!("status {code}"),
                Exit::BadMemory => "a segmentation fault".to_owned(),
                Exit::Stopped(cause) => cause,
            })
        }));
        let exit_status =
            ending.filter(|_| choices.status != Status::Stopped).and_then(|status| status.code());
        on_stage(Stage::FindingSteps);
        let (recording, history) = Recording::with_history(facts, choices)?;
        Ok(Recorded { recording, output: output.take(), exit_status, history })
    }

    /// Reads facts until the program ends. Returns `None` if the program has to be stopped.
    fn watch(
        &self,
        child: &mut Child,
        reading: &mut Reading,
        choices: &Choices,
        on_stage: &mut dyn FnMut(Stage),
    ) -> io::Result<Option<ExitStatus>> {
        let mut started = Instant::now();
        let mut next_count = choices.max_steps;
        let mut next_note = FIRST_NOTE;
        let mut noted = 0;
        loop {
            let status = child.try_wait()?;
            let has_more = reading.read_some()?;
            let count = reading.facts.events();
            started = if reading.facts.has_started { started } else { Instant::now() };
            let is_late = self.timeout.is_some_and(|timeout| started.elapsed() > timeout);
            if interrupt::is_interrupted()
                || (is_late && status.is_none())
                || (count > next_count && has_more_steps(&reading.facts, choices))
            {
                return Ok(None);
            } else if status.is_some() && !has_more {
                return Ok(status);
            }
            next_count = if count > next_count { count + count / 2 } else { next_count };
            if started.elapsed() > next_note {
                if count > noted + 10_000 {
                    on_stage(Stage::StillRunning(count));
                }
                next_note *= 2;
                noted = count;
            }
            if !has_more {
                thread::sleep(Duration::from_millis(4));
            }
        }
    }
}

/// Asks the recorder to end a program that is still running, so that its open files are saved.
fn stop(child: &mut Child, scratch: &Path) {
    let asked = Instant::now();
    if File::create(scratch.join(STOP_FILE)).is_ok() {
        while matches!(child.try_wait(), Ok(None)) && asked.elapsed() < TIME_TO_STOP {
            thread::sleep(Duration::from_millis(4));
        }
    }
    // These fail if the program has already ended, which is fine.
    let _ = (child.kill(), child.wait());
}
