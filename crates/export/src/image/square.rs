//! One square of a picture. As in the stepper, it has its state's colour and shows one thing.

use mazestep_core::board::{Content, Links};
use mazestep_core::maze::Direction;
use mazestep_view::{Face, State};

use super::scene::{Font, Ink, Point, Scene, Shape};

pub(super) const SMALLEST_LETTERED: i32 = 18;

/// Returns the background colour and the text colour of a state.
pub(super) fn inks(state: State) -> (Ink, Ink) {
    match state {
        State::Wall => (Ink::Wall, Ink::White),
        State::Open => (Ink::Paper, Ink::Text),
        State::Visited => (Ink::Visited, Ink::Black),
        State::DeadEnd => (Ink::DeadEnd, Ink::Black),
        State::Tied => (Ink::Tied, Ink::Black),
        State::Waiting => (Ink::Waiting, Ink::Black),
        State::Popped => (Ink::Popped, Ink::White),
        State::OnRoute => (Ink::Route, Ink::White),
        State::Found => (Ink::Found, Ink::White),
        State::Picked => (Ink::Picked, Ink::White),
        State::Current => (Ink::Current, Ink::Black),
    }
}

pub(super) fn draw(scene: &mut Scene, (left, top): Point, side: i32, face: &Face, is_shaded: bool) {
    let (ground, ink) = match face.state {
        State::Open if face.cost.is_some() => (Ink::Dear, Ink::Black),
        State::Open if is_shaded => (Ink::Shade, Ink::Black),
        state => inks(state),
    };
    // A thin border lets students count the empty squares on paper, and write in them.
    let rule = i32::from(ground == Ink::Paper && side >= SMALLEST_LETTERED);
    if rule > 0 {
        scene.fill((left, top), (side, side), Ink::Shade);
    }
    scene.fill((left + rule, top + rule), (side - 2 * rule, side - 2 * rule), ground);

    let (x, y) = (left + side / 2, top + side / 2);
    for (down, across) in face.links.directions().map(Direction::delta) {
        let reach = side / 2 - thin(side) / 2 - 1;
        scene.line(
            &[(x, y), (x + across as i32 * reach, y + down as i32 * reach)],
            thin(side),
            ink,
        );
    }
    let text = match face.content() {
        Content::Label(label) => label.to_owned(),
        Content::Number(number) if side >= SMALLEST_LETTERED => {
            format!("{}", (number * 10.0).round() / 10.0)
        }
        Content::Letter(letter) if side >= SMALLEST_LETTERED => letter.to_string(),
        Content::Arrow(direction) => return draw_arrow(scene, (x, y), side, direction, ink),
        _ => {
            draw_sign(scene, (x, y), side, face.state);
            String::new()
        }
    };
    if !text.is_empty() {
        let font = if side >= 36 && Font::Normal.width_of(&text) + 8 <= side {
            Font::Normal
        } else {
            Font::Small
        };
        let text: String = text.chars().take((side / font.width_of("m")).max(1) as usize).collect();
        if face.links.bits != 0 {
            let size = ((font.width_of(&text) + 6).min(side), font.height().min(side));
            scene.fill((x - size.0 / 2, y - size.1 / 2), size, ground);
        }
        scene.centred((x, y), font, text, ink);
    }
    let note: Vec<char> = face.note.chars().filter(|_| side >= 3 * SMALLEST_LETTERED).collect();
    for (line, symbols) in (0..).zip(note.chunks(5).rev()) {
        scene.centred(
            (x, y + side / 2 - 12 - 16 * line),
            Font::Small,
            String::from_iter(symbols),
            ink,
        );
    }
}

fn thin(side: i32) -> i32 {
    (side / 20).max(2)
}

fn draw_arrow(scene: &mut Scene, (x, y): Point, side: i32, direction: Direction, ink: Ink) {
    let barb = |turn| {
        let (down, across) = direction.turned(turn).delta();
        (x + across as i32 * (side / 7), y + down as i32 * (side / 7))
    };
    scene.line(&[barb(3), (x, y), barb(5)], thin(side), ink);
}

/// Draws a shape that identifies the state even in black and white.
fn draw_sign(scene: &mut Scene, (x, y): Point, side: i32, state: State) {
    let (ground, ink) = inks(state);
    let reach = (side / 7).max(2);
    let width = thin(side);
    let corner = (x - reach, y - reach);
    let size = (2 * reach, 2 * reach);
    match state {
        State::Wall | State::Open => {}
        State::Visited => scene.shapes.push(Shape::Disc { centre: (x, y), radius: width, ink }),
        State::Current => scene.shapes.push(Shape::Disc { centre: (x, y), radius: reach, ink }),
        State::Waiting => scene.frame(corner, size, width, ink, ground),
        State::Popped => scene.fill(corner, size, ink),
        State::DeadEnd => [reach, -reach]
            .into_iter()
            .for_each(|way| scene.line(&[(x - reach, y - way), (x + reach, y + way)], width, ink)),
        State::Tied | State::OnRoute | State::Found | State::Picked => scene.line(
            &[(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y), (x, y - reach)],
            width,
            ink,
        ),
    }
}

/// An entry of the legend. `has_signs` says whether the board draws signs and routes.
pub(super) fn draw_key(scene: &mut Scene, corner: Point, side: i32, state: State, has_signs: bool) {
    let is_route = matches!(state, State::OnRoute | State::Found);
    let links = if is_route {
        Links::of([Direction::West], Some(Direction::East))
    } else {
        Links::default()
    };
    match has_signs {
        true => draw(scene, corner, side, &Face { links, ..Face::of(state) }, false),
        false => scene.fill(corner, (side, side), inks(state).0),
    }
}
