//! A run as a list of frames. Each piece of markup is kept once, and frames refer to it by number.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::maze::Direction;
use crate::output::image::markup;
use crate::printable::{markup_text, printable};
use crate::view::{
    Asks, Code, Face, Guess, Offer, Overlay, Question, Room, Row, Sentence, View, first_rows,
};
use crate::words::grouped;

const SHOWN_ENTRIES: usize = 60;
const TREE_ROOM: Room = Room { width: 52, height: 40, is_filled: false };

#[derive(PartialEq, Serialize)]
pub(super) struct Recording {
    name: String,
    rows: usize,
    cols: usize,
    side: i32,
    /// In characters, so that the container keeps its width.
    entry: usize,
    rulers: String,
    legend: String,
    /// `stack`, `queue` or `priority queue`.
    container: &'static str,
    /// Each holds only the fields that differ from the frame before, and its `changes` to the board.
    frames: Vec<Map<String, Value>>,
}

#[derive(Default, Serialize)]
pub(super) struct Recorder {
    pieces: Vec<String>,
    #[serde(skip)]
    numbers: HashMap<String, usize>,
}

fn row(row: &Row, outlet: &str) -> String {
    let entry = match row {
        Row::Entry(entry) => entry,
        Row::Gap(count) => return format!("<li>{} more</li>", grouped(count)),
    };
    let outlet = if entry.position == 0 && !outlet.is_empty() {
        format!(" <i>{outlet}</i>")
    } else {
        String::new()
    };
    let (name, detail) = (markup_text(&entry.name), markup_text(&entry.detail));
    let ink = markup::ink(entry.state);
    format!(r#"<li style="--tint:var(--{ink})"><b>{name}</b> {detail}{outlet}</li>"#)
}

fn code(code: &Code) -> String {
    let line = |(index, text): (usize, &String)| match (Some(index), markup_text(text)) {
        (here, text) if here == code.marked => format!("<mark>{text}</mark>"),
        (here, text) if here == code.waiting.map(|(line, _)| line) => {
            format!("<span>{text}</span>")
        }
        (_, text) => text,
    };
    let title = format!("<i>{}</i>", markup_text(&code.title));
    [title]
        .into_iter()
        .chain(code.lines.iter().enumerate().map(line))
        .collect::<Vec<_>>()
        .join("\n")
}

fn sentence(view: &dyn View) -> String {
    let sentence =
        view.sentence_beside_result().unwrap_or(Sentence { event: None, text: String::new() });
    let heading = sentence.event.map(|(state, heading)| {
        format!(r#"<b style="--tint:var(--{})">{}</b> "#, markup::ink(state), markup_text(&heading))
    });
    let result =
        view.outcome().map(|outcome| format!(" <strong>{}</strong>", markup_text(&outcome.result)));
    heading.unwrap_or_default() + &markup_text(&sentence.text) + &result.unwrap_or_default()
}

/// As a browser names it.
fn key(guess: Guess) -> &'static str {
    match guess {
        Guess::Move(Direction::North) => "ArrowUp",
        Guess::Move(Direction::East) => "ArrowRight",
        Guess::Move(Direction::South) => "ArrowDown",
        Guess::Move(Direction::West) => "ArrowLeft",
        Guess::Pop => "p",
        _ => "",
    }
}

impl Recorder {
    fn piece(&mut self, markup: String) -> usize {
        *self.numbers.entry(markup).or_insert_with_key(|markup| {
            self.pieces.push(markup.clone());
            self.pieces.len() - 1
        })
    }

    fn pieces(&mut self, markups: impl IntoIterator<Item = String>) -> Vec<usize> {
        markups.into_iter().map(|markup| self.piece(markup)).collect()
    }

    fn question(&mut self, question: &Question, cols: usize) -> Value {
        let prompt = self.piece(markup_text(&question.prompt));
        let choice = |choice: &Offer| {
            let (Ok(reply) | Err(reply)) = &choice.reply;
            let square = choice.square.filter(|at| at.col < cols).map(|at| at.row * cols + at.col);
            json!([
                self.piece(markup_text(&choice.name)),
                choice.reply.is_ok(),
                self.piece(markup_text(reply)),
                key(choice.guess),
                square
            ])
        };
        let choices: Vec<Value> = question.offers.iter().map(choice).collect();
        let from = if let Asks::Move(from) = question.asks {
            Some(from.row * cols + from.col)
        } else {
            None
        };
        json!({ "prompt": prompt, "answer": self.piece(markup_text(question.answer())), "from": from, "choices": choices })
    }

    fn frame(
        &mut self,
        view: &dyn View,
        overlay: Option<Overlay>,
        asks: bool,
    ) -> [(&'static str, Value); 11] {
        let (extent, held) = (view.extent(), view.held());
        let mut listed = |hides_order: bool, outlet: &str| {
            self.pieces(
                first_rows(view, SHOWN_ENTRIES, hides_order).iter().map(|each| row(each, outlet)),
            )
        };
        let entries = listed(false, view.container().outlet());
        let unranked = if asks { listed(true, "") } else { Vec::new() };
        let (nodes, tree_size) = markup::nodes(&view.outline(TREE_ROOM, &[]));
        let board = view.board(None, overlay);
        let (trials, caption) = (board.trials(), board.caption().unwrap_or_default());
        let questions = if asks { view.questions() } else { Vec::new() };
        [
            ("sentence", self.piece(sentence(view)).into()),
            ("title", self.piece(format!("{} · {}", view.container_title(), grouped(held))).into()),
            ("caption", self.piece(markup_text(&caption)).into()),
            ("entries", entries.into()),
            ("unranked", unranked.into()),
            (
                "trials",
                self.pieces(trials.into_iter().map(|trial| markup::trial(&*board, trial))).into(),
            ),
            ("code", self.piece(code(&view.code())).into()),
            ("tree", self.pieces(nodes).into()),
            ("treeSize", json!(tree_size)),
            ("counts", view.counts().join(" · ").into()),
            (
                "questions",
                questions
                    .iter()
                    .map(|question| self.question(question, extent.size.cols))
                    .collect(),
            ),
        ]
    }

    /// A run that ends before the steps do has fewer frames.
    pub fn record(
        &mut self,
        name: &str,
        view: &mut dyn View,
        steps: RangeInclusive<u64>,
        overlay: Option<Overlay>,
        asks: bool,
    ) -> Recording {
        let (extent, mut frames) = (view.extent(), Vec::new());
        let (mut faces, mut shown) =
            (vec![None::<Face>; extent.size.rows * extent.size.cols], Map::new());
        for step in steps {
            if view.run_mut().seek(step) < step && !frames.is_empty() {
                break;
            }
            let (board, mut changes) = (view.board(None, overlay), Vec::new());
            for (index, face) in extent.size.coords().map(|at| board.face(at)).enumerate() {
                if faces[index].as_ref() != Some(&face) {
                    changes.push([
                        index,
                        self.piece(markup::square(
                            &face,
                            extent.is_chequered
                                && (index / extent.size.cols + index % extent.size.cols) % 2 == 1,
                        )),
                    ]);
                    faces[index] = Some(face);
                }
            }
            let mut frame = Map::from_iter([("changes".to_owned(), json!(changes))]);
            for (field, value) in self.frame(view, overlay, asks) {
                if shown.insert(field.to_owned(), value.clone()).as_ref() != Some(&value) {
                    frame.insert(field.to_owned(), value);
                }
            }
            frames.push(frame);
        }
        let keys = view.legend().into_iter().map(|(state, name)| {
            format!(
                "<li>{} {}</li>",
                markup::key(state, !view.labels_its_squares()),
                markup_text(&name)
            )
        });
        let numbers = overlay.map(|overlay| format!("<li>numbers: {}</li>", overlay.title()));
        Recording {
            name: markup_text(&format!("{} · {}", printable(name), view.name())),
            rows: extent.size.rows,
            cols: extent.size.cols,
            side: markup::SIDE,
            entry: view.entry_widths().name + view.entry_widths().detail,
            rulers: markup::rulers(extent),
            legend: keys.chain(numbers).collect(),
            container: view.container().name(),
            frames,
        }
    }
}
