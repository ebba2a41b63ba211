//! Reads a lesson, and checks every page as the stepper would open it.

use std::fs::File;
use std::path::Path;

use clap::{CommandFactory, Parser};
use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_core::words::{grouped, listed};
use mazestep_formats::{Document, ReadError, ReadOptions, first_garbled_line, read_prose};
use mazestep_view::job::{Job, Opening, built_in};
use mazestep_view::lesson::Quiz;
use mazestep_view::lesson::markdown::{Fault, Fence, LessonFile};
use mazestep_view::lesson::prose::Prose;
use mazestep_view::{Pane, seek_all};

use super::{Answer, Cue, Lesson, Manner, Page, Unread};
use crate::flags::{StepperFlags, typos};
use crate::source::Source;

/// A page's `mazestep` fence.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Arguments {
    file: Option<String>,
    #[arg(long, value_name = "N")]
    until: Option<u64>,
    #[command(flatten)]
    opening: StepperFlags,
}

pub(crate) struct Reader<'r> {
    /// The folder of the lesson's file. It is `None` for a built-in lesson, which reads no files.
    folder: Option<&'r Path>,
    /// The latest `maze` fence.
    maze: Option<Fence>,
    manner: Manner,
    answers: Vec<Answer>,
}

fn is_text_alone(fence: &Fence) -> bool {
    matches!(
        fence.text.split_whitespace().collect::<Vec<_>>()[..],
        ["--text"] | ["mazestep", "--text"]
    )
}

fn arguments(text: &str) -> Result<Arguments, String> {
    let words = shlex::split(&text.replace("\\\n", " ")).ok_or("a quote is never closed")?;
    let words = words.strip_prefix(&["mazestep".to_owned()]).unwrap_or(&words);
    if words.iter().any(|word| word == "--text") {
        return Err("--text makes a page of text alone, so the fence may hold nothing else".into());
    }
    Arguments::try_parse_from(words).map_err(|error| {
        let advice = typos::advice(&error, words, &Arguments::command());
        advice.unwrap_or_else(|| typos::problem_in(&error).replace("\n\n", "\n"))
    })
}

impl<'r> Reader<'r> {
    fn new(folder: Option<&'r Path>, manner: Manner, answers: Vec<Answer>) -> Self {
        Self { folder, maze: None, manner, answers }
    }

    fn answer_to(&self, error: &ReadError, given: &ReadOptions) -> Option<&ReadOptions> {
        let is_for_it = |answer: &&Answer| {
            answer.bytes == error.origin().bytes && answer.options.part == given.part
        };
        self.answers.iter().rfind(is_for_it).map(|answer| &answer.options)
    }

    /// The view behind a page that has none of its own.
    fn stand_in() -> Result<Cue, Fault> {
        Reader::new(None, Manner::default(), Vec::new())
            .cue(&Fence { line: 0, text: "classic".into() }, 0)
    }

    fn cue(&self, fence: &Fence, page: usize) -> Result<Cue, Fault> {
        let fault = |cause: String| Fault { line: fence.line + 1, cause };
        let failed = |failure: Failure| fault(failure.into_message());
        let Arguments { file, until, opening: mut args } = arguments(&fence.text).map_err(fault)?;
        // Without --until, a log opens at its first difference.
        args.step = args.step.or(until.map(|_| 0));
        let mut setup = args.setup().map_err(failed)?;
        let (source, maze) = match (file.as_deref(), &self.maze) {
            (None | Some("-"), Some(maze)) => {
                let name = format!("maze-of-page-{}", page + 1);
                (Source::Made { name, command: None }, Some(maze))
            }
            (None | Some("-"), None) => {
                return Err(fault(
                    "name a maze or a puzzle here, or put one into a `maze` fence".into(),
                ));
            }
            (Some(file), _) => {
                let source = Source::named_in(self.folder, file);
                let location = source.location();
                let is_device = Path::new(&location).metadata().is_ok_and(|file| !file.is_file())
                    && !matches!(source, Source::BuiltIn(_));
                if source.is_read_once() || is_device {
                    return Err(fault(format!("{} is not an ordinary file", printable(file))));
                }
                (source, None)
            }
        };
        let open = |options: &ReadOptions| match maze {
            Some(maze) => Document::read(maze.text.as_bytes(), options).map(Job::of_maze),
            None => source.open(options),
        };
        let mut opened = open(&setup.read);
        if let Some(answer) =
            opened.as_ref().err().and_then(|error| self.answer_to(error, &setup.read))
        {
            setup.read = answer.clone();
            opened = open(answer);
        }
        let job = match (opened, maze) {
            (Ok(job), _) => job,
            (Err(error), _) if error.is_a_question() => {
                let message = source.failure(&error).into_message();
                let unread = Unread { title: source.title(), error, options: setup.read, message };
                return Ok(Cue { unread: Some(unread.into()), ..Self::stand_in()? });
            }
            (Err(error), Some(maze)) => {
                let line = maze.line + error.line().unwrap_or(0);
                return Err(Fault { line, cause: format!("in the maze: {error}") });
            }
            (Err(error), None) => return Err(failed(source.failure(&error))),
        };
        let folder = self.folder.unwrap_or(Path::new(""));
        if let Some(log) =
            args.log.as_ref().filter(|log| !folder.join(log).is_file() || *log == Path::new("-"))
        {
            return Err(fault(format!(
                "{} is missing, or is not an ordinary file",
                printable_path(log)
            )));
        }
        let opening = args.opening(&mut setup, &job, folder).map_err(failed)?;
        let until = until.unwrap_or(opening.step);
        let mut cue = Cue { source, job, setup, until, opening, is_text: false, unread: None };
        cue.opening.predict |= self.manner.asks
            && cue.until > cue.opening.step
            && cue.opening.rival.is_none()
            && cue.opening.log.is_none();
        check_steps(&mut cue).map_err(fault)?;
        Ok(cue)
    }
}

/// Checks a page's steps. A page with questions starts at its first question, and lasts at least
/// until that question is answered.
fn check_steps(cue: &mut Cue) -> Result<(), String> {
    let step = cue.opening.step;
    let until = cue.until;
    let mut views = cue.views();
    let last = seek_all(&mut views, until);
    if until < step {
        return Err(format!("--until {until} is before --step {step}"));
    } else if last < until {
        return Err(format!("there is no step {until}: the search ends at step {}", grouped(last)));
    } else if cue.opening.predict {
        views[0].run_mut().seek(step);
        let has_question =
            !views[0].run().is_last() && Quiz::start(&mut *views[0]).question().is_some();
        let asked = views[0].run().step();
        cue.opening.predict = has_question && (asked < until || step == until);
        if cue.opening.predict {
            cue.opening.step = asked;
            cue.until = until.max(asked + 1);
        }
    }
    Ok(())
}

fn checked_lesson(text: &str, name: &str, mut reader: Reader) -> Result<Lesson, Vec<Fault>> {
    let LessonFile { title, pages: written } =
        LessonFile::parse(text).map_err(|fault| vec![fault])?;
    if written.is_empty() {
        return Err(vec![Fault {
            line: 1,
            cause: "there is no page; each starts with a heading such as `## A dead end`".into(),
        }]);
    }
    let mut cues = Vec::<Option<Cue>>::new();
    let mut faults = Vec::new();
    for (number, page) in written.iter().enumerate() {
        reader.maze = page.maze.clone().or(reader.maze);
        let implied =
            page.maze.as_ref().map(|maze| Fence { line: maze.line - 1, text: String::new() });
        let fence =
            page.arguments.as_ref().or(implied.as_ref()).filter(|fence| !is_text_alone(fence));
        let cue = fence.map(|fence| reader.cue(fence, number));
        cues.push(cue.and_then(|cue| cue.map_err(|fault| faults.push(fault)).ok()));
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    // The pages before the first view show that view's maze at step 0.
    let first = cues.iter().flatten().next().cloned().map_or_else(Reader::stand_in, Ok);
    let mut kept =
        Cue { opening: Opening::default(), until: 0, ..first.map_err(|fault| vec![fault])? };
    let mut pages = Vec::new();
    for (page, cue) in written.into_iter().zip(cues) {
        let spoken = kept.opening.notation.language;
        let mut cue = cue.unwrap_or(kept);
        // A page without code writes `True` or `true` as the code before it did.
        let Opening { notation, panes, .. } = &mut cue.opening;
        let own = if panes.contains(&Pane::Code) { notation.language } else { spoken };
        notation.language = reader.manner.language.unwrap_or(own);
        kept = Cue {
            opening: Opening { step: cue.until, predict: false, ..cue.opening.clone() },
            ..cue.clone()
        };
        let is_text = page.arguments.as_ref().is_some_and(is_text_alone);
        let unread = cue.unread.clone().filter(|_| !is_text);
        let cue = Cue { is_text: is_text || unread.is_some(), unread, ..cue };
        pages.push(Page {
            prose: Prose::of(&page.words),
            heading: page.heading,
            words: page.words,
            cue,
        });
    }
    Ok(Lesson {
        name: name.to_owned(),
        is_file: reader.folder.is_some(),
        manner: reader.manner,
        answers: reader.answers,
        title: title.unwrap_or_else(|| mazestep_system::files::stem(name.as_ref())),
        pages,
    })
}

pub(crate) fn with_built_in_names(problem: &str) -> String {
    let names = listed(built_in::LESSONS.iter().map(|(lesson, _)| lesson.name));
    format!("{problem}\nhelp: the built-in lessons are {names}")
}

/// Reads the lesson at `path`. If there is no such file, it tries the built-in lessons.
pub(crate) fn read(path: &Path, manner: Manner) -> Result<Lesson, Failure> {
    read_with(path, manner, Vec::new())
}

pub(super) fn read_with(
    path: &Path,
    manner: Manner,
    answers: Vec<Answer>,
) -> Result<Lesson, Failure> {
    let name = path.to_string_lossy();
    let read = match built_in::lesson(&name, manner.language).filter(|_| !path.is_file()) {
        Some(text) => checked_lesson(&text, &name, Reader::new(None, manner, answers)),
        None => {
            let file = File::open(path).map_err(|error| {
                let cause = Failure::cannot("read", path, &error).into_message();
                Failure::File(with_built_in_names(&cause))
            })?;
            let text = read_prose(file).map_err(|error| {
                Failure::File(format!("cannot read {}: {}", printable_path(path), error.reason()))
            })?;
            match first_garbled_line(&text) {
                Some(line) => Err(vec![Fault {
                    line,
                    cause: "this is not UTF-8; save the lesson as UTF-8".into(),
                }]),
                None => checked_lesson(&text, &name, Reader::new(path.parent(), manner, answers)),
            }
        }
    };
    read.map_err(|faults| {
        let lines: Vec<String> = faults
            .iter()
            .map(|fault| format!("{}:{}: {}", printable_path(path), fault.line, fault.cause))
            .collect();
        Failure::File(lines.join("\nerror: "))
    })
}

pub(crate) fn built_in(name: &str) -> Option<Lesson> {
    checked_lesson(
        &built_in::lesson(name, None)?,
        name,
        Reader::new(None, Manner::default(), Vec::new()),
    )
    .ok()
}

#[cfg(test)]
pub(crate) fn of_file(path: &Path) -> Result<Lesson, String> {
    read(path, Manner::default()).map_err(Failure::into_message)
}

/// Returns an error if the text is not a valid set of arguments for a page.
pub(super) fn check_arguments(text: &str) -> Result<(), String> {
    arguments(text).map(drop)
}
