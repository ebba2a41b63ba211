//! The board of a run. Each different look is stored once, with the squares that each step changes.

use indexmap::IndexSet;
use mazestep_core::board::{Board, Content, Face, Links, Overlay, State};
use mazestep_core::maze::Coord;
use mazestep_core::maze::Direction::{East, West};
use mazestep_view::View;
use serde::Serialize;

/// What a square shows. A direction is counted in eighths of a turn from north.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Look {
    state: &'static str,
    text: String,
    note: String,
    lines: Vec<u8>,
    arrow: Option<u8>,
    /// Whether the square shows its state's sign, because it has nothing else to show.
    has_sign: bool,
    is_dear: bool,
    is_hint: bool,
}

/// Pairs of a square and the number of its look. Each square is an offset from the one before.
pub(super) type Changes = Vec<usize>;

#[derive(Default)]
pub(super) struct Squares {
    pub looks: IndexSet<Look>,
    /// The number of each square's look.
    shown: Vec<Option<usize>>,
    /// The first face that had each look. The legend is made from these.
    samples: Vec<Face>,
    /// Whether the board shows pieces instead of signs.
    is_labelled: bool,
}

impl Squares {
    pub fn of(view: &dyn View) -> Self {
        let size = view.extent().size;
        let shown = vec![None; size.rows * size.cols];
        let is_labelled = view.labels_its_squares();
        Self { shown, is_labelled, ..Self::default() }
    }

    fn number_of(&mut self, face: &Face) -> usize {
        let content = face.content();
        let look = Look {
            state: face.state.into(),
            text: match content {
                Content::Number(number) => ((number * 10.0).round() / 10.0).to_string(),
                Content::Label(label) => label.to_owned(),
                Content::Letter(letter) => letter.to_string(),
                Content::Arrow(_) | Content::Sign => String::new(),
            },
            note: face.note.clone(),
            lines: face.links.directions().map(|direction| direction as u8).collect(),
            arrow: if let Content::Arrow(direction) = content {
                Some(direction as u8)
            } else {
                None
            },
            has_sign: content == Content::Sign && face.note.is_empty(),
            is_dear: face.cost.is_some(),
            is_hint: self.is_labelled && face.is_hint(),
        };
        let (number, is_new) = self.looks.insert_full(look);
        if is_new {
            self.samples.push(face.clone());
        }
        number
    }

    /// Reads these squares from the board, and returns the changes.
    pub fn update(&mut self, board: &dyn Board, mut squares: Vec<Coord>) -> Changes {
        squares.sort_unstable();
        let mut changes = Vec::new();
        let mut before = 0;
        let cols = board.size().cols;
        for at in squares {
            let index = at.row * cols + at.col;
            let face = board.face(at);
            if self.shown[index].is_some_and(|number| self.samples[number] == face) {
                continue;
            }
            let number = self.number_of(&face);
            if self.shown[index].replace(number) != Some(number) {
                changes.extend([index - std::mem::replace(&mut before, index), number]);
            }
        }
        changes
    }

    /// Returns how another board differs from the current one.
    pub fn difference(&mut self, board: &dyn Board) -> Changes {
        let present = self.shown.clone();
        let changes = self.update(board, board.size().coords().collect());
        self.shown = present;
        changes
    }

    /// Returns the legend as looks with their names. It lists only what the run really shows.
    pub fn legend(&mut self, view: &dyn View, overlay: Option<Overlay>) -> Vec<(usize, String)> {
        let first = |is_it: &dyn Fn(&Face) -> bool| {
            let plainest = |face: &&Face| (face.label.is_some(), face.cost.is_some());
            self.samples.iter().filter(|face| is_it(face)).min_by_key(plainest).cloned()
        };
        let mut states = view.legend();
        let mut legend = Vec::new();
        if view.has_board() && states.iter().all(|(state, _)| *state != State::Wall) {
            states.insert(0, (State::Wall, "wall".to_owned()));
        }
        let ends = view.board(None, None).letters();
        for (end, name) in
            [(ends.last(), "start"), (ends.first().filter(|_| ends.len() > 1), "goal")]
        {
            let label = end.map(|(_, letter)| letter.to_string());
            let face = first(&|face| label.is_some() && face.label == label);
            legend.push((face.map(|face| Face { number: None, ..face }), name.to_owned()));
        }
        let is_open = |face: &Face| face.state == State::Open && face.label.is_none();
        let has_digit = |face: &Face| is_open(face) && face.letter.is_some() && !view.is_program();
        legend.extend([
            (first(&|face| has_digit(face) && face.cost.is_none()), "open".to_owned()),
            (first(&|face| is_open(face) && face.cost.is_some()), "costs this much".to_owned()),
        ]);
        for (state, name) in states {
            let face = first(&|face| face.state == state).map(|face| Face {
                label: face.label.filter(|label| label.chars().count() == 1 && self.is_labelled),
                links: match state {
                    State::OnRoute | State::Found if face.links.bits != 0 => {
                        Links::of([West, East], Some(East))
                    }
                    _ => Links::default(),
                },
                note: String::new(),
                number: None,
                ..face
            });
            legend.push((face, name));
        }
        if let Some(overlay) = overlay {
            legend.push((first(&|face| face.number.is_some()), overlay.title().to_owned()));
        }
        let shown = legend.into_iter().filter_map(|(face, name)| Some((face?, name)));
        shown.map(|(face, name)| (self.number_of(&face), name)).collect()
    }

    /// What the small print in empty squares means, if there is any.
    pub fn small_print(&self) -> Option<(&'static str, &'static str)> {
        let has_candidates = |face: &Face| face.label.is_none() && !face.note.is_empty();
        self.samples.iter().any(has_candidates).then_some(("small digits", "can still go there"))
    }
}
