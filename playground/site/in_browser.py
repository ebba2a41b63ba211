"""Runs the recorder in a browser, which has no threads and no other process to talk to."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path

import mazestep_recorder
from mazestep_recorder import Recorder

MOST_FACTS = 150_000
MOST_OUTPUT = 1 << 20
MOST_SECONDS = 10


class Watch:
    """Sends the facts to the page as they come, and stops a program that goes on too long."""

    def __init__(self, send: Callable[[bytes], None], end: Callable[[str], None]) -> None:
        self.send, self.end = send, end
        self.facts = open("/recorder/facts.jsonl", "w+b")
        self.began = time.monotonic()
        self.recorder: Recorder | None = None
        self.is_looking = False

    def look(self, *_signal: object) -> None:
        # On a slow machine the next signal comes during this one, which holds the journal's lock.
        if not self.recorder or self.recorder.has_ended or self.is_looking:
            return
        self.is_looking = True
        # The user may press Stop at any moment, and then only what was sent is kept.
        self.recorder.tell_counts()
        self.recorder.journal.flush()
        self.send(self.facts.read())
        if self.recorder.journal.is_full() or time.monotonic() > self.began + MOST_SECONDS:
            self.recorder.stop()
        self.is_looking = False

    def exit(self, status: object) -> None:
        """The page ends the worker as soon as it has this message."""
        if self.recorder:
            self.recorder.end()
        self.send(self.facts.read())
        self.end(json.dumps({"status": status if isinstance(status, int) else int(bool(status))}))


def fault_in(name: str, program: str, call: str) -> dict[str, object] | None:
    try:
        compile(program, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        return {"error": f"SyntaxError: {error.msg}", "line": error.lineno, "column": error.offset}
    try:
        compile(call.strip() or "0", "call", "eval", dont_inherit=True)
    except SyntaxError:
        return {"error": "The call must be one Python expression, such as solve(4)."}
    return None


def record(
    text: str,
    send: Callable[[bytes], None],
    end: Callable[[str], None],
    sound_alarms: Callable[[], None],
) -> None:
    request = json.loads(text)
    name, file_name = Path(request["name"]).name, Path(request["fileName"]).name
    if fault := fault_in(name, request["program"], request["call"]):
        return end(json.dumps(fault))
    files = [file_name] if file_name and request["fileText"] else []
    try:
        for file in files:
            Path(file).write_text(request["fileText"])
        Path(name).write_text(request["program"])
    except (OSError, ValueError) as error:
        return end(json.dumps({"error": f"A file cannot have that name. {error}"}))
    watch = Watch(send, end)

    def start_watch(recorder: Recorder) -> None:
        watch.recorder = recorder
        signal.signal(signal.SIGALRM, watch.look)
        sound_alarms()

    def exit_at_once(status: int) -> None:
        watch.exit(status)
        os.abort()

    vars(mazestep_recorder).update(exit_at_once=exit_at_once)
    limits = [str(MOST_FACTS), str(MOST_OUTPUT)]
    sys.argv = ["", "/recorder", str(os.getpid()), *limits, "", request["call"], name, *files]
    try:
        mazestep_recorder.main(start_watch)
    except SystemExit as error:
        return watch.exit(error.code)
    return watch.exit(0)
