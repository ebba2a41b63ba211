"""Writes the facts to their file, and decides when the program must be stopped."""

from __future__ import annotations

import _thread
import gc
import io
import json
import os
import shutil
import sys
import time
from collections.abc import Callable

# A long fact counts as one fact for each so many bytes.
BYTES_FOR_A_FACT = 64
TOO_MANY_FACTS = (
    "the program was stopped, because it did too much between its steps; "
    "--max-steps raises that limit too"
)


def watcher_of(process: int) -> Callable[[], bool]:
    """Returns a function that says whether the process has ended."""
    if sys.platform == "win32":
        import _winapi

        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process)
        return lambda: _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_OBJECT_0
    parent = os.getppid()

    def has_ended() -> bool:
        try:
            os.kill(process, 0)
        except OSError:
            return True
        # A process that has ended still answers until its own parent has noticed.
        return os.getppid() != parent

    return has_ended


def flush_files() -> None:
    """Saves what the program has written to its open files, as Python does after Ctrl-C."""
    for file in gc.get_objects():
        if type(file) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                file.flush()
            except (OSError, ValueError, RuntimeError):
                pass


class Journal:
    """An event is a fact about what the program did. Other facts describe the program."""

    def __init__(self, folder: str, most_facts: int, mazestep: int) -> None:
        self.folder, self.most_facts = folder, most_facts
        self.is_mazestep_gone = watcher_of(mazestep)
        self.file = open(os.path.join(folder, "facts.jsonl"), "wb", buffering=0)
        self.lock = _thread.allocate_lock()
        # Facts, the sites of statements, and other sites that are each followed by a value.
        self.log: list[object] = []
        self.events = self.written = 0
        self.is_closed = False

    def event(self, fact: tuple[object, ...]) -> None:
        self.log.append(fact)
        self.events += 1

    def tell(self, *fact: object) -> None:
        self.log.append(fact)

    def flush(self) -> None:
        with self.lock:
            batch = self.log[:]
            del self.log[: len(batch)]
            if batch and not self.file.closed:
                text = json.dumps(["run", *batch], separators=(",", ":"), check_circular=False)
                self.written += self.file.write(text.encode() + b"\n") or 0

    def is_full(self) -> bool:
        return max(self.events, self.written // BYTES_FOR_A_FACT) > self.most_facts

    def close(self) -> None:
        self.is_closed = True
        self.flush()
        with self.lock:
            self.file.close()
        if self.is_mazestep_gone():
            shutil.rmtree(self.folder, ignore_errors=True)

    def keep_watch(self, stop: Callable[[], None]) -> None:
        """Runs on its own thread, so that it goes on while the program hangs."""
        while not self.is_closed:
            time.sleep(0.05)
            try:
                self.flush()
            except OSError:
                self.log.clear()
                stop()
            if self.is_full():
                self.tell("note", TOO_MANY_FACTS)
            is_asked = os.path.exists(os.path.join(self.folder, "stop"))
            if not self.is_closed and (self.is_full() or is_asked or self.is_mazestep_gone()):
                stop()
