//! Reads a maze or a puzzle, or says what must be asked about it first.

use mazestep_core::maze::Coord;
use mazestep_core::puzzle::{self, Malformed, Named};
use mazestep_core::words::capitalised;
use mazestep_formats::{
    Answer, Document, Interview, Question, ReadError, ReadOptions, read_sudokus,
};
use mazestep_view::ReadingView;
use mazestep_view::job::{Job, built_in};
use serde::Deserialize;
use serde_json::{Value, json};

/// A question shows the grid only if it has no more cells than this.
const MOST_CELLS_SHOWN: usize = 10_000;

/// An answer to a question: its place in the list, or a row and a column.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub enum Given {
    Listed(usize),
    Cell(usize, usize),
}

fn refusal(error: &ReadError) -> Value {
    json!({ "error": capitalised(&error.reason()), "line": error.line(), "column": error.column() })
}

fn sudoku(bytes: &[u8]) -> Result<Option<Job>, ReadError> {
    let (sudokus, _) = read_sudokus(bytes, Some(1))?;
    Ok(sudokus.into_iter().find_map(puzzle::of_sudoku).map(Job::of_puzzle))
}

/// It has 81 cells, and more different digits than a maze has kinds of cell.
fn is_like_a_sudoku(bytes: &[u8]) -> bool {
    let cells = bytes.iter().filter(|&&byte| byte.is_ascii_digit() || byte == b'.').count();
    cells == 81 && (b'1'..=b'9').filter(|digit| bytes.contains(digit)).count() > 5
}

fn named_puzzle(bytes: &[u8]) -> Option<Result<Job, Value>> {
    Some(match puzzle::parse(str::from_utf8(bytes).ok()?.trim())? {
        Ok(Named::Puzzle(instance)) => Ok(Job::of_puzzle(instance)),
        Ok(Named::SudokuFile(name)) => {
            built_in::sudoku(name).and_then(|cells| sudoku(cells.as_bytes()).ok()?).ok_or_else(
                || json!({ "error": "Write sudoku:easy or sudoku:hard, or paste the digits." }),
            )
        }
        Err(Malformed { cause, example }) => {
            Err(json!({ "error": format!("{}. Write it as {example}.", capitalised(&cause)) }))
        }
    })
}

/// `taken` says how many of the given answers were used. `complaint` is why the next one was not.
fn question(interview: &Interview, taken: usize, complaint: Option<&str>) -> Value {
    let view = ReadingView(interview);
    let size = interview.size();
    let row = |row| (0..size.cols).map(|col| view.short_symbol_at(Coord::new(row, col))).collect();
    let is_shown = size.rows * size.cols <= MOST_CELLS_SHOWN;
    json!({ "question": {
        "words": view.question(),
        "answers": interview.answers().into_iter().map(|answer| view.label(answer)).collect::<Value>(),
        "isAboutCell": matches!(interview.question(), Some(Question::Start | Question::Goal)),
        "rows": (0..size.rows).filter(|_| is_shown).map(row).collect::<Vec<String>>(),
        "taken": taken,
        "complaint": complaint,
    } })
}

fn answered(mut interview: Interview, answers: &[Given]) -> Result<ReadOptions, Value> {
    let mut taken = 0;
    while interview.question().is_some() {
        let answer = match answers.get(taken) {
            None => return Err(question(&interview, taken, None)),
            Some(&Given::Listed(index)) => interview.answers().get(index).copied(),
            Some(&Given::Cell(row, col)) => Some(Coord::new(row, col))
                .filter(|&cell| interview.size().contains(cell))
                .map(Answer::Cell),
        };
        let next =
            answer.ok_or("That is not in the maze.").and_then(|answer| interview.after(answer));
        interview = next.map_err(|why| question(&interview, taken, Some(why)))?;
        taken += 1;
    }
    Ok(interview.options())
}

/// An `Err` is the reply to give: an error or a question.
pub fn read(bytes: &[u8], answers: &[Given]) -> Result<Job, Value> {
    if let Some(puzzle) = named_puzzle(bytes) {
        return puzzle;
    }
    let usual = ReadOptions::default();
    let error = match Document::read(bytes, &usual) {
        Ok(document) => return Ok(Job::of_maze(document)),
        Err(error) => error,
    };
    match sudoku(bytes) {
        Ok(job) => return job.ok_or_else(|| refusal(&error)),
        Err(fault) if is_like_a_sudoku(bytes) => return Err(refusal(&fault)),
        Err(_) => {}
    }
    let options = answered(error.interview(&usual).ok_or_else(|| refusal(&error))?, answers)?;
    Document::read(bytes, &options).map(Job::of_maze).map_err(|error| refusal(&error))
}
