"""Remakes the README's pictures by running the real stepper in a pseudo-terminal.

Needs the DejaVu fonts and `.ci/requirements.txt`. Run `cargo build` first.
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

DOCS = Path(__file__).parent
PROGRAM = DOCS.parent / "target" / "debug" / "mazestep"
WIDTH, HEIGHT = 9, 18
PAPER, INK = "#161616", "#e4e4e4"
FONTS = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 15) for face in ("", "-Bold")]
# A terminal fills these exactly, whatever its font. Each is its top and bottom, in half lines.
BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 2)}
RIGHT = "\x1b[C"


def painted(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    for line in range(screen.lines):
        for column in range(screen.columns):
            char, x, y = screen.buffer[line][column], column * WIDTH, line * HEIGHT
            ink = INK if char.fg == "default" else f"#{char.fg}"
            paper = PAPER if char.bg == "default" else f"#{char.bg}"
            if char.reverse:
                ink, paper = paper, ink
            draw.rectangle((x, y, x + WIDTH, y + HEIGHT), paper)
            if char.data in BLOCKS:
                top, bottom = (y + half * HEIGHT // 2 for half in BLOCKS[char.data])
                draw.rectangle((x, top, x + WIDTH, bottom - 1), ink)
            else:
                draw.text((x, y), char.data, ink, FONTS[char.bold])
            if char.underscore:
                draw.line((x, y + HEIGHT - 1, x + WIDTH, y + HEIGHT - 1), ink)
    return image


def frames(arguments: str, columns: int, lines: int, presses: list[str]) -> Iterator[Image.Image]:
    """The screen as it opens, and after each press."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
    screen = pyte.Screen(columns, lines)
    stream = pyte.ByteStream(screen)
    with subprocess.Popen(
        [PROGRAM, *arguments.split()],
        stdin=theirs,
        stdout=theirs,
        env={"TERM": "xterm-256color"},
        cwd=DOCS.parent,
        start_new_session=True,
    ) as stepper:
        for keys in ["", *presses]:
            os.write(ours, keys.encode())
            while select.select([ours], [], [], 0.4)[0]:
                stream.feed(os.read(ours, 1 << 16))
            yield painted(screen)
        stepper.kill()


def main() -> None:
    first, *rest = frames("classic", 100, 28, [*[RIGHT] * 15, "Rc", *[RIGHT] * 22])
    pauses = [1000, *[400] * 15, 2000, *[550] * 21, 3500]
    first.save(DOCS / "classic.gif", save_all=True, append_images=rest, duration=pauses, loop=0)
    *_, race = frames("circuit", 100, 28, ["v", RIGHT * 29])
    race.save(DOCS / "circuit.png", optimize=True)
    *_, run = frames("wrong-bound", 100, 28, [RIGHT * 5])
    run.save(DOCS / "run.png", optimize=True)


if __name__ == "__main__":
    main()
