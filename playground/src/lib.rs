//! What the playground's page asks of mazestep. Each answer is JSON, as `site/engine.js` describes.

mod maze;

use mazestep_core::puzzle;
use mazestep_export::web::WebPage;
use mazestep_formats::read_prose;
use mazestep_record::{Choices, Facts, Language, Recording, is_recording};
use mazestep_view::job::{Job, Opening, built_in};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// A longer run takes a browser too long to turn into a page.
const MOST_STEPS: usize = 20_000;

/// How to show a maze or a puzzle.
#[derive(Deserialize)]
struct Wishes {
    name: String,
    /// The name of a search or a strategy. It is passed over if it does not fit.
    search: String,
    predict: bool,
    answers: Vec<maze::Given>,
}

/// What there is to choose from. An example has a maze's text, a program, or a recording.
#[wasm_bindgen]
pub fn examples() -> String {
    let mazes = built_in::ALL.iter().filter(|maze| maze.topic != built_in::INVALID).map(|maze| {
        let search = maze.search.map(|search| search.to_string());
        json!({ "topic": maze.topic, "name": maze.name, "maze": maze.text, "search": search })
    });
    let puzzles = puzzle::samples()
        .map(|name| json!({ "topic": built_in::PUZZLES_TOPIC, "name": name, "maze": name }));
    let programs = built_in::PROGRAMS.iter().map(|(example, file, source)| {
        let (kind, text) =
            if file.ends_with(".py") { ("program", *source) } else { ("recording", example.text) };
        json!({ "topic": example.topic, "name": file, kind: text })
    });
    mazes.chain(puzzles).chain(programs).collect::<Value>().to_string()
}

/// The text of a maze's file, to be edited. A recording or a picture has none.
#[wasm_bindgen]
pub fn text_of(bytes: &[u8]) -> Option<String> {
    read_prose(bytes).ok().filter(|_| !is_recording(bytes) && !bytes.starts_with(b"\x89PNG"))
}

/// What went wrong with a run, if anything did. For a crash it is the exception's name.
fn trouble(recording: &Recording) -> Option<&str> {
    match &recording.program.crash {
        Some(crash) => Some(&crash.name),
        None if recording.only_defines() => Some("no call"),
        None => (!recording.has_finished()).then_some("stopped"),
    }
}

fn page(name: &str, job: &Job, opening: Opening) -> Result<Value, String> {
    let (page, _) = WebPage::of_run(name, job, &opening.suited_to(job))?;
    let mut html = Vec::new();
    page.write(&mut html, name).map_err(|error| error.to_string())?;
    let searches: Vec<String> = job.approaches().iter().map(ToString::to_string).collect();
    let notes = match job {
        Job::Maze(document, _) => {
            let assumed = document.inferred().chain(document.doubt_about_walls());
            assumed.map(String::from).chain(document.forgiven_line(true)).collect()
        }
        Job::Recording(recording, _) => recording.program.notes.clone(),
        Job::Puzzle(..) => Vec::new(),
    };
    Ok(json!({
        "html": String::from_utf8_lossy(&html),
        "searches": searches,
        "search": job.approach().map(|search| search.to_string()),
        "notes": notes,
        "trouble": job.recording().and_then(trouble),
        "contents": job.recording().map(Recording::contents),
    }))
}

fn page_of_recording(name: &str, bytes: &[u8]) -> Result<Value, String> {
    page(name, &Job::of_recording(Recording::read(bytes)?.into()), Opening::default())
}

fn reply(result: Result<Value, String>) -> String {
    result.unwrap_or_else(|error| json!({ "error": error })).to_string()
}

/// Opens a maze, a puzzle or a saved recording.
#[wasm_bindgen]
pub fn open(bytes: &[u8], wishes: &str) -> String {
    let open = |Wishes { name, search, predict, answers }| {
        if is_recording(bytes) {
            return page_of_recording(&name, bytes);
        }
        match maze::read(bytes, &answers) {
            Ok(job) => {
                let chosen = search.parse().ok().and_then(|search| job.with(search));
                page(&name, &chosen.unwrap_or(job), Opening { predict, ..Opening::default() })
            }
            Err(reply) => Ok(reply),
        }
    };
    reply(serde_json::from_str(wishes).map_err(|error| error.to_string()).and_then(open))
}

/// Shows what the Python recorder wrote. `exit_status` is `None` if the program was stopped.
#[wasm_bindgen]
pub fn show_facts(name: &str, written: &[u8], exit_status: Option<i32>) -> String {
    let mut facts = Facts::default();
    String::from_utf8_lossy(written).lines().for_each(|line| _ = facts.read_line(line));
    let exit = exit_status.map(|code| (code != 0).then(|| format!("status {code}")));
    let status = facts.conclude(exit);
    let choices = Choices {
        language: Language::Python,
        follow: None,
        board: None,
        max_steps: MOST_STEPS,
        status,
    };
    let show = || {
        let (recording, history) =
            Recording::with_history(facts, choices).map_err(|failure| failure.into_message())?;
        // The page is made from what would be saved, so that it can be sent to other people.
        let mut saved = Vec::new();
        recording.write(&mut saved, &history, "").map_err(|error| error.to_string())?;
        page_of_recording(name, &saved)
    };
    reply(show())
}
