//! Runs a student's program, and then ends it and every process it started. This is not a sandbox.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf, is_separator};
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use mazestep_core::printable::{printable, reason, shell_word};
use process_wrap::std::CommandWrap;

use crate::files::{is_code, matching};
use crate::interrupt::{Busy, is_interrupted};

/// The placeholder for the maze's path.
const PATH: &str = "{}";
/// The exit status of the fake `python` that comes with Windows and only offers to install Python.
const NOT_INSTALLED: i32 = 9009;
/// How long to wait for output after the program ends. A process that it started may still write.
pub const GRACE: Duration = Duration::from_millis(500);

/// A command, split into words as a shell would, but run without one.
#[derive(Clone, Debug)]
pub struct Program {
    pub typed: String,
    words: Vec<String>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash escapes nothing, so it is hidden while the words are split.
        let hidden = if cfg!(windows) { typed.replace('\\', "\0") } else { typed.to_owned() };
        let words = shlex::split(&hidden).ok_or("a quote is never closed")?;
        let words: Vec<String> = words.iter().map(|word| word.replace('\0', "\\")).collect();
        if words.is_empty() {
            return Err("expected a command, such as \"python3 solve.py {}\"");
        } else if words.iter().any(|word| ["<", ">", "|", "&&", ";"].contains(&word.as_str())) {
            return Err(
                "the command is not run by a shell, so it cannot use < > | or &&. To give the maze as standard input, leave out {}. To compile first, use check's --build",
            );
        }
        Ok(Self { typed: typed.to_owned(), words })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// The limit in bytes, for each of stdout and stderr.
    pub output: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Ran {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub took: Duration,
    pub limits: Limits,
}

/// A stream that is read on a thread of its own, so that neither pipe fills up.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn of(stream: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = bytes.clone();
        let reader = thread::spawn(move || {
            let (Some(mut stream), mut chunk, mut length) = (stream, [0; 1 << 15], 0) else {
                return;
            };
            while let Ok(count @ 1..) = stream.read(&mut chunk) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).extend(&chunk[..count]);
                length += count;
                if length > most {
                    return;
                }
            }
        });
        Self { bytes, reader }
    }

    pub fn is_over(&self, most: usize) -> bool {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).len() > most
    }

    pub fn is_open(&self) -> bool {
        !self.reader.is_finished()
    }

    pub fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Program {
    /// The first word, which names what is run.
    fn name(&self) -> &str {
        &self.words[0]
    }

    /// Explains why the program could not be started.
    pub fn cannot_run(&self, error: &io::Error) -> String {
        format!("cannot run {}: {}", printable(self.name()), reason(error))
    }

    /// Whether the program is the student's own, such as `./solver`, and not an installed tool.
    pub fn is_in_folder(&self) -> bool {
        let is_own_exe = self.name().to_lowercase().ends_with(".exe") && self.is_only_here();
        Path::new(self.name()).is_relative() && (self.name().contains(is_separator) || is_own_exe)
    }

    /// Windows also looks for a bare name in the current folder. We search the PATH first, so that
    /// a student's file cannot replace a tool.
    fn is_only_here(&self) -> bool {
        let path = std::env::var_os("PATH").unwrap_or_default();
        cfg!(windows) && !std::env::split_paths(&path).any(|folder| self.is_exe_in(&folder))
    }

    fn is_exe_in(&self, folder: &Path) -> bool {
        [self.name().to_owned(), format!("{}.exe", self.name())]
            .iter()
            .any(|name| folder.join(name).is_file())
    }

    /// Whether the command contains `{}`. If it does not, the maze is given as standard input.
    pub fn takes_path(&self) -> bool {
        self.words.iter().any(|word| word.contains(PATH))
    }

    /// The source files that the command names, such as `solve.py` and `*.java`.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.words
            .iter()
            .map(String::as_str)
            .filter(|word| is_code(word.as_ref()) && !word.contains([' ', '=', '{']))
    }

    /// The existing files that the command names. Relative paths start at the current folder.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = self.words.iter().flat_map(|word| {
            let class = format!("{word}.java").into();
            matching(Path::new(""), word).into_iter().chain([word.into(), class])
        });
        named.filter(|path| path.is_file()).collect()
    }

    /// The first source file that the command names and the folder does not have.
    pub fn absent_source(&self, folder: &Path) -> Option<&str> {
        self.sources().find(|name| !folder.join(name).exists() && matching(folder, name).is_empty())
    }

    /// Returns `Main.java` for `java Main`, if the folder has that file but not `Main.class`.
    pub fn uncompiled_source(&self, folder: &Path) -> Option<String> {
        let class = self.words.get(1).filter(|_| self.name() == "java")?;
        let [source, compiled] = ["java", "class"].map(|ending| format!("{class}.{ending}"));
        (folder.join(&source).is_file() && !folder.join(compiled).exists()).then_some(source)
    }

    /// The `mazestep run` command for this program and input, if it is in Python or Java.
    pub fn as_recorded(&self, input: &str) -> Option<String> {
        let words: Vec<String> = self.words.iter().map(|word| word.replace(PATH, input)).collect();
        let source = |word: &String| {
            let is_there = |name: &String| {
                crate::files::can_be_recorded(name.as_ref()) && Path::new(name).is_file()
            };
            [word.clone(), format!("{}.java", word.replace('.', "/"))].into_iter().find(is_there)
        };
        let (at, source) =
            words.iter().enumerate().find_map(|(at, word)| Some((at, source(word)?)))?;
        let mut command = vec!["mazestep run".to_owned(), shell_word(&source)];
        command.extend((at + 1 < words.len()).then(|| "--".to_owned()));
        command.extend(words[at + 1..].iter().map(|word| shell_word(word)));
        command.extend((!self.takes_path()).then(|| format!("< {}", shell_word(input))));
        Some(command.join(" "))
    }

    /// Whether the command names a file in the folder, as `python3 solve.py` or `java Main` may.
    pub fn names_a_file_in(&self, folder: &Path) -> bool {
        let is_there = |word: &String| {
            let class = word.replace('.', "/");
            let names = [word.clone(), format!("{class}.java"), format!("{class}.class")];
            names.iter().any(|name| folder.join(name).is_file())
                || !matching(folder, word).is_empty()
        };
        self.words.iter().filter(|word| Path::new(word).is_relative()).any(is_there)
    }

    /// The same command for a copy of the current folder. What the copy lacks is named in full.
    pub fn moved_to(&self, copy: &Path) -> Self {
        let mut moved = self.clone();
        for word in moved.words.iter_mut().filter(|word| word.contains(is_separator)) {
            let is_copied = !word.starts_with("..") && copy.join(&*word).exists();
            if !is_copied
                && Path::new(word).exists()
                && let Ok(whole) = std::path::absolute(&*word)
            {
                *word = whole.to_string_lossy().into_owned();
            }
        }
        moved
    }

    /// If a folder is given, a pattern such as `*.java` is replaced by the matching files there.
    fn command(&self, folder: Option<&Path>, input: Option<&Path>) -> io::Result<Command> {
        let expanded = |word: &String| {
            let files = folder.map(|folder| matching(folder, word)).unwrap_or_default();
            if !files.is_empty() {
                // The `./` keeps a student's file name from being read as a flag.
                return files.iter().map(|file| Path::new(".").join(file).into()).collect();
            }
            let pieces: Vec<OsString> = word.split(PATH).map(OsString::from).collect();
            vec![pieces.join(input.map_or(PATH.as_ref(), Path::as_os_str))]
        };
        let words: Vec<OsString> = self.words.iter().flat_map(expanded).collect();
        let here = folder.unwrap_or(Path::new("."));
        let mut command = if self.is_in_folder() || (self.is_exe_in(here) && self.is_only_here()) {
            Command::new(std::path::absolute(here.join(&words[0]))?)
        } else {
            crate::search_path::users_command(&words[0])
        };
        command.args(&words[1..]);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let stdin = input.filter(|_| !self.takes_path()).map(File::open).transpose()?;
        command.stdin(stdin.map_or(Stdio::null(), Stdio::from));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        // Python buffers what it prints to a pipe. That output would be lost in an endless loop.
        command.env("PYTHONUNBUFFERED", "1");
        // On Windows a pipe has an old encoding, in which printing `✓` would crash the program.
        command.env("PYTHONIOENCODING", "utf-8");
        Ok(command)
    }

    /// An error means that the program could not be started at all.
    pub fn run_in(&self, folder: Option<&Path>, input: &Path, limits: Limits) -> io::Result<Ran> {
        Ran::of(self.command(folder, Some(input))?, limits)
    }

    /// Runs a build command. It gets more time, because compiling is slower than running.
    pub fn run_as_build(&self, folder: &Path, limits: Limits) -> io::Result<Ran> {
        let time = (limits.time * 6).max(Duration::from_secs(10));
        Ran::of(self.command(Some(folder), None)?, Limits { time, ..limits })
    }
}

impl Ran {
    fn of(command: Command, limits: Limits) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let running = Busy::begin();
        let started = Instant::now();
        let mut child = command.spawn()?;
        let streams = [
            Capture::of(child.stdout().take(), limits.output),
            Capture::of(child.stderr().take(), limits.output),
        ];
        let is_flooded = || streams.iter().any(|stream| stream.is_over(limits.output));
        let ending = loop {
            // On Windows, the wrapper would also wait for every process the program started.
            match if cfg!(windows) { child.inner_mut().try_wait() } else { child.try_wait() } {
                Ok(Some(status)) if cfg!(windows) && status.code() == Some(NOT_INSTALLED) => {
                    break Err(io::Error::new(
                        io::ErrorKind::NotFound,
                        "Windows says that it is not installed (for Python, try `py` or `python`)",
                    ));
                }
                Ok(Some(status)) => break Ok(Ending::Exited(status)),
                Ok(None) if is_flooded() => break Ok(Ending::Flooded),
                Ok(None) if started.elapsed() >= limits.time || is_interrupted() => {
                    break Ok(Ending::TimedOut);
                }
                Ok(None) => thread::sleep(
                    (started.elapsed() / 20)
                        .clamp(Duration::from_millis(1), Duration::from_millis(20)),
                ),
                Err(error) => break Err(error),
            }
        };
        let took = started.elapsed();
        // This fails if every process has already ended, which is fine.
        let _ = child.kill();
        drop(running);
        while streams.iter().any(Capture::is_open) && started.elapsed() < took + GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        // A program that prints too much may have exited because we closed its pipe.
        let ending = if is_flooded() { Ending::Flooded } else { ending? };
        Ok(Self { stdout: streams[0].take(), stderr: streams[1].take(), ending, took, limits })
    }
}
