//! `mazestep` without a command: the stepper, and the circuit course's three-argument form.

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use strum::VariantArray;

use super::flags::{Recursion, Stepping, choice};
use super::marking::{self, Demands};
use super::stderr;
use super::{Failure, Outcome, Status, console, solve};
use crate::files;
use crate::format::Blame;
use crate::lesson::built_in;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;
use crate::listing::Language;
use crate::printable::{printable, printable_path};
use crate::search::Algorithm;
use crate::tui::{self, Launch, Opening, Pane, Speed, ThemeName};

const COURSE_FORM: &str = "The circuit course's form";
const VIEW: &str = "The opening view";

#[derive(clap::Args)]
#[command(group(ArgGroup::new("storage").args(["stack", "queue"]).conflicts_with("algorithm")))]
#[command(group(ArgGroup::new("display").args(["console", "gui"])))]
pub(super) struct Args {
    /// Maze files or folders, - for standard input, built-in mazes, or puzzles such as queens:8
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Search with a stack
    #[arg(short, help_heading = COURSE_FORM)]
    stack: bool,
    /// Search with a queue
    #[arg(short, help_heading = COURSE_FORM)]
    queue: bool,
    /// Print the result in the console
    #[arg(short, help_heading = COURSE_FORM, conflicts_with_all = ["step", "speed", "panes", "theme", "predict", "language", "recursive"])]
    console: bool,
    /// Show it in the GUI: the stepper, with every shortest path listed
    #[arg(short, help_heading = COURSE_FORM)]
    gui: bool,
    /// Open at this step
    #[arg(long, value_name = "N", help_heading = VIEW)]
    step: Option<u64>,
    /// Steps per second in autoplay, or max [default: 4]
    #[arg(long, value_name = "N", help_heading = VIEW)]
    speed: Option<Speed>,
    /// Extra panes, with commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = choice(Pane::OPTIONAL, Into::into), help_heading = VIEW)]
    panes: Vec<Pane>,
    /// Colours and glyphs
    #[arg(long, value_name = "NAME", value_parser = choice(ThemeName::VARIANTS, Into::into), help_heading = VIEW)]
    theme: Option<ThemeName>,
    /// Ask what happens next at each decision
    #[arg(long, help_heading = VIEW)]
    predict: bool,
    /// Show the code in this language
    #[arg(long, value_name = "NAME", value_parser = choice(Language::VARIANTS, Into::into), help_heading = VIEW)]
    language: Option<Language>,
    /// Play your program's own log of steps beside the search
    #[arg(long, value_name = "OUTPUT", help_heading = VIEW, conflicts_with_all = ["storage", "display", "predict"])]
    log: Option<PathBuf>,
    #[command(flatten)]
    recursion: Recursion,
    #[command(flatten)]
    stepping: Stepping,
}

/// The circuit course's graders look for these words in every usage error.
pub(super) fn usage(problem: &str) -> Failure {
    Failure::usage(format!(
        "{problem}

Usage: mazestep -s|-q -c|-g FILE
  -s  search with a stack
  -q  search with a queue
  -c  print the result in the console
  -g  show it in the GUI (the stepper)

   or: mazestep [FILE]...      step through mazes in a terminal
   or: mazestep solve FILE     print the path; --help lists the other commands"
    ))
}

pub(super) fn run(args: Args, commands: &[String]) -> Outcome {
    let (has_storage, has_display) = (args.stack || args.queue, args.console || args.gui);
    let outcome = match (has_storage, has_display, &args.files[..]) {
        (false, false, _) => step_through(&args, commands),
        (true, true, [file]) => course_form(&args, &Source::named(file)),
        (true, true, _) => Err(Failure::usage("exactly one FILE is needed")),
        (true, false, _) => Err(Failure::usage("-c or -g is needed too")),
        (false, true, _) => Err(Failure::usage("-s or -q is needed too")),
    };
    outcome.map_err(
        |failure| if let Failure::Usage(problem) = failure { usage(&problem) } else { failure },
    )
}

impl Args {
    fn opening(&self) -> Opening {
        let Self { theme, predict, gui, .. } = *self;
        let (step, speed) = (self.step.unwrap_or(0), self.speed.unwrap_or_default());
        let code = self.language.map(|_| Pane::Code);
        Opening {
            step,
            speed,
            panes: self.panes.iter().copied().chain(code).collect(),
            notation: self.recursion.notation(self.language.unwrap_or_default()),
            theme,
            predict,
            list_all_paths: gui,
            verdict: None,
            script: None,
        }
    }

    fn check_fit(&self, setup: &Setup, subject: &Subject) -> Result<(), Failure> {
        let job = setup.job(subject.clone());
        self.recursion.check_fit(&job)?;
        self.stepping.check_fit(setup, &job)
    }
}

fn step_through(args: &Args, commands: &[String]) -> Outcome {
    let setup = args.stepping.setup()?;
    if let Some(command) = args.files.first().and_then(|file| mistyped_command(file, commands)) {
        return Err(Failure::usage(format!(
            "there is no such file or command; did you mean `mazestep {command}`?"
        )));
    }
    let mut sources = Vec::new();
    for file in &args.files {
        if file.is_dir() {
            let inside =
                files::entries(file).map_err(|error| Failure::cannot("read", file, &error))?;
            sources.extend(inside.into_iter().filter(|path| path.is_file()).map(Source::File));
        } else {
            sources.push(Source::named(file));
        }
    }
    let is_one_maze = args.files.len() == 1 && !args.files[0].is_dir();
    if !console::has_screen() {
        let guess = args
            .files
            .first()
            .filter(|file| {
                is_one_maze
                    && !file.exists()
                    && matches!(sources[0], Source::File(_) | Source::BuiltIn(_))
            })
            .and_then(|file| built_in::resembling(file.to_str()?));
        let file = guess.unwrap_or("FILE");
        return Err(Failure::usage(format!(
            "the stepper needs a terminal; `mazestep solve {file}` prints the path"
        )));
    } else if args.files.is_empty() {
        sources.extend(Source::built_ins());
    } else if sources.is_empty() {
        return Err(Failure::File(format!("{} holds no files", printable_path(&args.files[0]))));
    }
    if let Some(log) = &args.log {
        return beside_log(args, setup, sources, log);
    }
    let reads_first = is_one_maze || matches!(sources[0], Source::Stdin);
    let first = reads_first.then(|| console::open(&sources[0], &setup));
    match &first {
        Some(Ok(subject)) if is_one_maze || setup.algorithms.is_some() => {
            args.check_fit(&setup, subject)?
        }
        // The stepper asks about a grid that it cannot read, but a flag that is wrong stays an error.
        Some(Err(error))
            if error.blame() != Blame::Content || error.origin().survey(&setup.read).is_none() =>
        {
            return Err(Failure::reading(&sources[0], error));
        }
        _ => {}
    }
    open(Launch { sources, first, setup, opening: args.opening() })
}

fn beside_log(args: &Args, setup: Setup, sources: Vec<Source>, log: &Path) -> Outcome {
    let Ok([source]) = <[Source; 1]>::try_from(sources) else {
        return Err(Failure::usage("--log goes with exactly one maze or puzzle"));
    };
    let subject =
        console::open(&source, &setup).map_err(|error| Failure::reading(&source, &error))?;
    let (task, _) = Demands::default().task_of(subject, &setup)?;
    if let Some(job) = task.job() {
        args.stepping.check_fit(&setup, &job)?;
    }
    let answer = marking::read_answer(log).map_err(|error| Failure::cannot("read", log, &error))?;
    let verdict = task.mark(&answer[..]);
    let script = task.retell(&answer[..], &verdict).ok_or_else(|| {
        Failure::File(format!("{} holds no log of steps\nhelp: print a line such as `push 1,2` at each push and each pop", printable_path(log)))
    })?;
    let Some(mut launch) = marking::launch(&task, source, setup, verdict, &[]) else {
        return Ok(Status::File);
    };
    launch.opening =
        Opening { verdict: launch.opening.verdict, script: Some(script.into()), ..args.opening() };
    open(launch)
}

fn mistyped_command<'c>(word: &Path, commands: &'c [String]) -> Option<&'c String> {
    let typed = word.to_str().filter(|typed| !word.exists() && built_in::named(typed).is_none())?;
    commands
        .iter()
        .find(|name| name.len() > 3 && strsim::damerau_levenshtein(typed, name) <= name.len() / 4)
}

fn course_form(args: &Args, source: &Source) -> Outcome {
    let algorithms = if args.stack {
        [Algorithm::Backtrack, Algorithm::AllStack]
    } else {
        [Algorithm::Bfs, Algorithm::AllQueue]
    };
    let setup = Setup { algorithms: Some(algorithms), ..args.stepping.setup()? };
    let document = match console::read(source, &setup) {
        Ok(document) => document,
        Err(error) => {
            stderr::say(match error.blame() {
                Blame::Option => return Err(Failure::reading(source, &error)),
                Blame::Io => format!(
                    "FileNotFoundException: {} ({})",
                    printable(&source.location()),
                    error.cause()
                ),
                Blame::Content => format!(
                    "InvalidFileFormatException: {}",
                    error.one_line_with_place(&source.location())
                ),
            });
            return Ok(Status::File);
        }
    };
    args.check_fit(&setup, &Subject::Maze(document.clone()))?;
    if args.gui && !console::has_screen() {
        stderr::say("The GUI (-g) needs a terminal. Use -c to print the result in the console.");
        return Ok(Status::Usage);
    } else if args.gui {
        return open(Launch {
            sources: vec![source.clone()],
            first: Some(Ok(Subject::Maze(document))),
            setup,
            opening: args.opening(),
        });
    }
    console::say_what_was_assumed(&document);
    let found =
        console::print(|out| solve::write_report(out, &document, setup.plan(document.format())))?;
    if !found {
        stderr::say_to_person("There is no path.");
    }
    Ok(Status::of(found))
}

pub(super) fn open(launch: Launch) -> Outcome {
    let exit =
        tui::run(launch).map_err(|error| Failure::File(format!("the stepper stopped: {error}")))?;
    exit.message.into_iter().for_each(stderr::say);
    Ok(exit.signal.map_or(Status::Done, Status::Signal))
}
