"""The calls that are open, and their variables."""

from __future__ import annotations

import _thread
import sys
from types import FrameType, ModuleType
from typing import Any

from mazestep_journal import Journal
from mazestep_values import MISSING, SCALARS, Values

# A variable belongs to the running call, to a module, or to the function with some number.
OWN, GLOBAL = -1, -2
get_frame, get_thread = sys._getframe, _thread.get_ident


class Call:
    """Once lines are no longer kept, a call is written only if something happens inside it."""

    __slots__ = ("frame", "function", "depth", "height", "caller", "start", "unwritten", "result")

    def __init__(self, frame: FrameType | None, function: int, depth: int, height: int) -> None:
        self.frame, self.function, self.depth = frame, function, depth
        # The number of Python's frames, up to and including this call's.
        self.height = height
        self.caller = self
        self.start: tuple[object, ...] | None = None
        self.unwritten: dict[str, object] = {}
        self.result: tuple[int, object] | None = None


class Calls:
    def __init__(self, journal: Journal) -> None:
        self.journal, self.log = journal, journal.log
        self.values = Values(journal.event, self.say, self.line)
        self.first_lines: dict[str, int] = {}
        # The first is not a real call: it holds the global variables.
        self.calls = [Call(None, GLOBAL, 0, 0)]
        self.by_frame: dict[FrameType, Call] = {}
        # While a generator is paused, the running call is not the latest.
        self.running = self.calls[0]
        self.recursive: set[int] = set()
        # The thread that is recorded, and the same while lines are kept. 0 is no thread.
        self.thread = self.lines_thread = self.main_thread = get_thread()
        self.ignored_threads: set[int] = set()
        self.has_thread_worked = False
        # The module or class whose variable each global name was first used for.
        self.homes: dict[str, str] = {}

    def line(self) -> int:
        """The line of the user's program that is running."""
        return self.line_in(get_frame(1))

    def line_in(self, frame: FrameType | None) -> int:
        while frame and frame.f_code.co_filename not in self.first_lines:
            frame = frame.f_back
        return self.first_lines[frame.f_code.co_filename] + frame.f_lineno if frame else 0

    def catch_up(self) -> None:
        """Writes what is still unwritten, which only the latest call can have."""
        call = self.calls[-1]
        if call.start:
            self.journal.event(("call", *call.start))
            call.start = None
        if call.unwritten:
            for name, value in call.unwritten.items():
                self.log.append(("variable", call.depth, name, value))
            call.unwritten.clear()

    def say(self, fact: tuple[object, ...]) -> None:
        self.catch_up()
        self.journal.event(fact)

    def run(self, call: Call) -> None:
        self.catch_up()
        self.running = call
        self.journal.event(("in", call.depth))

    def takes_over(self) -> bool:
        """Whether this thread is now the one that is recorded. Two searches would be mixed up."""
        thread = get_thread()
        if not self.thread or thread in self.ignored_threads:
            return False
        is_worker_busy = self.has_thread_worked and self.thread != self.main_thread
        if is_worker_busy or any(call.function in self.recursive for call in self.calls):
            if not self.ignored_threads:
                note = "several threads ran at once, and only one of them was recorded"
                self.journal.tell("note", note)
            # The main thread is recorded again when the other has ended.
            self.ignored_threads.add(0 if thread == self.main_thread else thread)
            return False
        self.record_thread(thread)
        return True

    def record_thread(self, thread: int) -> None:
        self.thread, self.has_thread_worked = thread, False
        self.lines_thread = self.lines_thread and thread

    def close(self, fact: tuple[object, ...]) -> None:
        self.say(fact)
        call = self.calls.pop()
        if call.frame:
            del self.by_frame[call.frame]
        self.running = self.calls[-1]

    def note_variable(self, name: str, home: int, value: object, frame: FrameType) -> None:
        """`value` is MISSING for a variable that has been deleted."""
        call = self.running
        if home == GLOBAL:
            call, name = self.calls[0], self.global_name(frame.f_globals["__name__"], name)
        elif home != OWN:
            while call.function != home and call.depth:
                call = call.caller
            call = call if call.depth else self.running
        if value is MISSING:
            self.catch_up()
            self.log.append(("variable", call.depth, name))
        elif not self.lines_thread and type(value) in SCALARS and call is self.calls[-1]:
            call.unwritten[name] = self.values.encode(value)
        else:
            written = self.values.watch(value)
            self.catch_up()
            self.log.append(("variable", call.depth, name, written))

    def global_name(self, home: str, name: str) -> str:
        """The variables of all modules and classes are listed together, so names may clash."""
        return name if self.homes.setdefault(name, home) == home else f"{home}.{name}"

    def note_field(self, owner: Any, name: str) -> None:
        """Notes a variable of a class or of a module."""
        is_own = (owner.__name__ if type(owner) is ModuleType else owner.__module__) in (
            self.values.own_modules
        )
        if is_own and name in vars(owner):
            written = self.values.watch(vars(owner)[name])
            self.log.append(("variable", 0, self.global_name(owner.__name__, name), written))
