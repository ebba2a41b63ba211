//! Where a maze or a puzzle comes from.

pub(crate) mod loading;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{file_word, printable, printable_path, shell_word};
use mazestep_core::puzzle::{self, Instance, Malformed, Named};
use mazestep_core::words::{counted, listed};
use mazestep_formats::{Blame, Document, ReadError, ReadOptions, read_sudokus};
use mazestep_record::{Recording, is_recording};
use mazestep_system::files::{self, file_name, stem};
use mazestep_view::job::Job;
use mazestep_view::job::built_in::{self, BuiltIn};

/// When a file is not a valid maze, up to this many lines are tried as a Sudoku.
const SNIFFED_LINES: usize = 24;
const LONGEST_TITLE: usize = 32;

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    BuiltIn(&'static BuiltIn),
    /// The puzzle as the user typed it, such as `queens:8`.
    Puzzle(String),
    /// A maze or recording that has no file. `command` makes it again, if any command can.
    Made {
        name: String,
        command: Option<String>,
    },
}

impl Source {
    /// The argument is a path or `-`, or else a built-in maze or a puzzle if no such path exists.
    pub fn named(argument: &Path) -> Self {
        match argument.to_str().filter(|_| !argument.exists()) {
            _ if argument == Path::new("-") => Self::Stdin,
            Some(text) if puzzle::parse(text).is_some() => Self::Puzzle(text.to_owned()),
            text => text
                .and_then(built_in::named)
                .map_or_else(|| Self::File(argument.to_owned()), Self::BuiltIn),
        }
    }

    /// Like `named`, but for a lesson's page. Paths start at the lesson's folder, if it has one.
    pub fn named_in(folder: Option<&Path>, argument: &str) -> Self {
        let there = |name: &str| folder.map(|folder| folder.join(name));
        match (
            there(argument).filter(|path| path.is_file()),
            puzzle::parse(argument),
            built_in::named(argument),
        ) {
            (Some(path), ..) => Self::File(path),
            (_, Some(Ok(Named::SudokuFile(name))), _) => {
                match there(name).filter(|path| {
                    name != "-" && (path.exists() || built_in::sudoku(name).is_none())
                }) {
                    Some(path) => Self::Puzzle(format!("sudoku:{}", path.display())),
                    None => Self::Puzzle(argument.to_owned()),
                }
            }
            (_, Some(_), _) => Self::Puzzle(argument.to_owned()),
            (.., Some(maze)) => Self::BuiltIn(maze),
            _ => Self::File(there(argument).unwrap_or_default()),
        }
    }

    /// The built-in mazes, puzzles and programs, with the invalid files last.
    pub fn built_ins() -> Vec<Self> {
        let (invalid, valid): (Vec<_>, Vec<_>) =
            built_in::ALL.iter().partition(|maze| maze.topic == built_in::INVALID);
        let puzzles = puzzle::samples().map(Self::Puzzle);
        valid
            .into_iter()
            .map(Self::BuiltIn)
            .chain(puzzles)
            .chain(built_in::PROGRAMS.iter().map(|(example, ..)| Self::BuiltIn(example)))
            .chain(invalid.into_iter().map(Self::BuiltIn))
            .collect()
    }

    /// Whether this source is the file at `path`, even if the two paths are written differently.
    pub fn is_at(&self, path: &Path) -> bool {
        matches!(self, Self::File(own) if mazestep_system::save::is_same_file(path, own))
    }

    /// The path that the source is read from, if it could be a file.
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            _ if self.is_read_once() => Some("/dev/stdin".into()),
            Self::File(path) => Some(path.clone()),
            Self::Puzzle(_) => Some(self.location().into()),
            Self::Stdin | Self::BuiltIn(_) | Self::Made { .. } => None,
        }
    }

    /// Standard input cannot be read again.
    pub fn is_read_once(&self) -> bool {
        matches!(self, Self::Stdin) || self.location() == "-"
    }

    /// What a built-in maze or a kind of puzzle teaches.
    pub fn teaches(&self) -> Option<&'static str> {
        match self {
            Self::BuiltIn(maze) => Some(maze.teaches),
            Self::Puzzle(text) => Some(puzzle::kind_of(text)?.0.teaches),
            _ => None,
        }
    }

    /// The source as it is typed on the command line. It may contain control characters.
    pub fn argument(&self) -> String {
        match self {
            Self::Stdin | Self::Made { .. } => "-".to_owned(),
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::BuiltIn(maze) => maze.name.to_owned(),
            Self::Puzzle(text) => text.clone(),
        }
    }

    /// The source as one shell word that cannot be mistaken for a flag or the program's name.
    pub fn word(&self) -> String {
        file_word(&self.argument())
    }

    /// A command that the user can paste to open the stepper with these arguments.
    pub fn command(&self, arguments: &str) -> String {
        match self {
            Self::Made { command: Some(maker), .. } => format!("{maker} | mazestep {arguments}"),
            _ => format!("mazestep {arguments}"),
        }
    }

    /// A short name that is safe to show.
    pub fn title(&self) -> String {
        match self {
            Self::Stdin => "stdin".to_owned(),
            Self::File(path) => printable(&file_name(path)),
            Self::BuiltIn(maze) => maze.name.to_owned(),
            Self::Puzzle(text) if text.chars().count() > LONGEST_TITLE => {
                printable(&text.chars().take(LONGEST_TITLE - 12).collect::<String>()) + "..."
            }
            Self::Puzzle(text) => printable(text),
            Self::Made { name, .. } => name.clone(),
        }
    }

    /// The start of the name for a new file that is made from this source.
    pub fn stem(&self) -> String {
        match self {
            Self::Puzzle(text) => text.split(':').next().unwrap_or_default().to_owned(),
            _ => stem(Path::new(&self.title())),
        }
    }

    /// The name to use in a message about the file.
    pub fn location(&self) -> String {
        match (self, puzzle::parse(&self.argument())) {
            (Self::Puzzle(_), Some(Ok(Named::SudokuFile(path)))) => path.to_owned(),
            (Self::File(_), _) => self.argument(),
            _ => self.title(),
        }
    }

    /// Reads the source as a maze.
    pub fn read(&self, options: &ReadOptions) -> Result<Document, ReadError> {
        match self {
            Self::Stdin => Document::read(io::stdin().lock(), options),
            Self::File(path) => Document::read(File::open(path)?, options)
                .map_err(|error| with_pointer(error, path)),
            Self::BuiltIn(maze) => Document::read(maze.text.as_bytes(), options),
            Self::Puzzle(_) => {
                Err(ReadError::of_option("this is a puzzle".into(), "a maze is needed here".into()))
            }
            Self::Made { .. } => Err(io::Error::other("it was never saved").into()),
        }
    }

    /// Returns the puzzle that `part` names, or else all the puzzles. A maze has none.
    pub fn puzzles(&self, part: Option<usize>) -> Result<Vec<Instance>, ReadError> {
        let Self::Puzzle(text) = self else { return Ok(Vec::new()) };
        let read = |input: &mut dyn Read| {
            read_sudokus(input, part).map(|(all, count)| {
                (all.into_iter().filter_map(puzzle::of_sudoku).collect(), count)
            })
        };
        let (mut puzzles, count): (Vec<Instance>, usize) = match puzzle::parse(text) {
            None => (Vec::new(), 0),
            Some(Ok(Named::Puzzle(instance))) => (vec![instance], 1),
            Some(Err(Malformed { cause, example })) => {
                return Err(ReadError::of_option(cause, format!("write it as {example}")));
            }
            Some(Ok(Named::SudokuFile("-"))) => read(&mut io::stdin().lock())?,
            Some(Ok(Named::SudokuFile(path))) => {
                match built_in::sudoku(path).filter(|_| !Path::new(path).exists()) {
                    Some(cells) => read(&mut cells.as_bytes())?,
                    None => read(&mut File::open(path)?)?,
                }
            }
        };
        if part > Some(count) {
            let cause = format!("it holds {}", counted(count, "puzzle"));
            return Err(ReadError::of_option(cause, format!("--part goes from 1 to {count}")));
        }
        puzzles.iter_mut().filter(|_| part.is_some()).for_each(|puzzle| puzzle.others = count - 1);
        Ok(puzzles)
    }

    /// Returns a reader for the whole source, if its first bytes look like a recording.
    fn recording_text(&self) -> Option<Box<dyn BufRead>> {
        let mut input: Box<dyn BufRead> = match self {
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::File(path) if path.is_file() => Box::new(BufReader::new(File::open(path).ok()?)),
            Self::BuiltIn(built_in) => Box::new(built_in.text.as_bytes()),
            _ => return None,
        };
        is_recording(input.fill_buf().ok()?).then_some(input)
    }

    /// Opens the maze, puzzle or recording. In a file with several, the first is the default.
    pub fn open(&self, options: &ReadOptions) -> Result<Job, ReadError> {
        if let Some(text) = self.recording_text() {
            let cure = "record the program again with `mazestep run PROGRAM -o FILE`, and send the file as it is";
            let mut recording =
                Recording::read(text).map_err(|cause| ReadError::of_file(cause, cure.into()))?;
            // The real file name of a lesson's program, or a hint, would give its bug away.
            if matches!(self, Self::BuiltIn(own) if own.topic == built_in::LESSONS_TOPIC) {
                let name = &mut recording.program.sources[0].name;
                *name = if name.ends_with(".py") { "program.py" } else { "Program.java" }.into();
                recording.advice.hints.clear();
                recording.advice.observation = None;
            }
            return Ok(Job::of_recording(recording.into()));
        } else if !matches!(self, Self::Puzzle(_)) {
            return self.read(options).map(Job::of_maze);
        }
        Ok(Job::of_puzzle(self.puzzles(options.part.or(Some(1)))?.swap_remove(0)))
    }

    /// Returns `knapsack` for `knapsack:3`. A single letter before a colon is a Windows drive.
    fn unknown_puzzle(&self) -> Option<String> {
        let argument = self.argument();
        let (name, details) = argument
            .split_once(':')
            .filter(|_| matches!(self, Self::File(path) if !path.exists()))?;
        let is_word = name.len() > 1
            && name.chars().all(|symbol| symbol.is_ascii_alphabetic() || "-_".contains(symbol));
        (is_word && !details.starts_with("//")).then(|| name.to_owned())
    }

    /// The message for a source that could not be read.
    pub fn failure(&self, error: &ReadError) -> Failure {
        if let Some(name) = self.unknown_puzzle() {
            let guess = built_in::resembling(&name).filter(|guess| guess.contains(':'));
            let guess = guess
                .map(|guess| format!("\nhelp: did you mean a puzzle, such as `{guess}`?"))
                .unwrap_or_default();
            let all = listed(puzzle::samples());
            return Failure::File(format!(
                "there is no puzzle called `{name}`{guess}\nhelp: the puzzles are written like this: {all}"
            ));
        }
        let mut message = error.with_caret(&self.location());
        if let Self::File(path) = self
            && !path.exists()
        {
            message += &match (files::with_an_ending(path), built_in::resembling(&self.title())) {
                (Some(file), _) => format!("\nhelp: did you mean {}?", printable_path(&file)),

                (_, Some(name)) if name.contains(':') => {
                    format!("\nhelp: did you mean a puzzle, such as `{name}`?")
                }
                (_, Some(name)) => format!("\nhelp: did you mean the built-in maze `{name}`?"),
                _ => "\nhelp: `mazestep` alone lists the built-in mazes".to_owned(),
            };
        }
        if let Self::File(path) = self
            && error.blame() == Blame::Content
            && files::can_be_recorded(path)
        {
            message += &format!(
                "\nhelp: to step through the program itself: mazestep run {}",
                self.word()
            );
        }
        if error.blame() == Blame::Option {
            Failure::Usage(message)
        } else {
            Failure::File(message)
        }
    }
}

/// A seed for a user who gave none, short enough to write down.
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| u64::from(std::process::id())) % 1_000_000
}

/// If a refused maze file is really a Sudoku, a lesson or rich text, adds how to open it.
fn with_pointer(error: ReadError, path: &Path) -> ReadError {
    let mut head = Vec::new();
    let is_read = error.blame() == Blame::Content
        && path.is_file()
        && File::open(path).and_then(|file| file.take(4096).read_to_end(&mut head)).is_ok();
    let lines: Vec<&[u8]> =
        head.split_inclusive(|&byte| byte == b'\n').take(SNIFFED_LINES).collect();
    if is_read
        && (1..=lines.len()).any(|count| read_sudokus(&lines[..count].concat()[..], None).is_ok())
    {
        let argument = format!("sudoku:{}", path.to_string_lossy());
        let argument = shell_word(&argument);
        return error.with_only_cure(format!("it looks like a Sudoku, which opens as {argument}"));
    } else if lines.iter().any(|line| line.starts_with(b"```maze")) {
        return error.with_only_cure(format!(
            "it looks like a lesson, which plays with: mazestep teach {}",
            shell_word(&path.to_string_lossy())
        ));
    } else if head.starts_with(br"{\rtf") {
        return error.with_only_cure(
            "it is rich text (RTF): save it as plain text, in TextEdit by Format > Make Plain Text"
                .into(),
        );
    }
    error
}
