"""The methods that the probes call. None of them runs any of the program's own code."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Sequence
from types import BuiltinMethodType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from mazestep_calls import GLOBAL, OWN, Call, Calls, get_frame, get_thread
from mazestep_journal import Journal
from mazestep_values import MISSING, SCALARS, SMALLEST, truth_of

__all__ = ["GLOBAL", "OWN", "Watcher"]

MOST_LINES = 2_000_000
# One line can read very many cells, in a comprehension.
MOST_READS = 10_000_000
LARGEST = -SMALLEST
Variables = tuple[tuple[str, int], ...]


class Watcher(Calls):
    def __init__(self, journal: Journal, wanted: set[str]) -> None:
        super().__init__(journal)
        self.wanted = wanted
        self.functions = 0
        self.lines_of_calls: dict[tuple[int, int], int] = {}
        self.sites: list[list[Any]] = []
        # Two counts for each site: how often it ran or was false, and how often it was true.
        self.counts: list[int] = []
        # For each statement, how many events there had been when it last began, or -1.
        self.last_runs: list[int] = []
        self.lines_left, self.reads_left = MOST_LINES, MOST_READS
        self.deepest = sys.getrecursionlimit()
        # The subscripts that are being evaluated, each as its site, its container and its keys.
        self.subscripts: list[list[Any]] = []
        self.last_subscript: Sequence[Any] | None = None
        # The calls that are being made: each one's site and callee, and a library's arguments.
        self.callees: list[list[Any]] = []
        # What the running statement stores into: each owner, its key, and the whole subscript.
        self.owners: list[list[Any]] = []
        # The dictionaries that may have gained a key by being read.
        self.grown: list[Any] = []

    def declare(self, name: str, lines: tuple[int, int], names: list[str], recurses: bool) -> int:
        self.journal.tell("function", name, *lines, *names)
        if recurses:
            self.recursive.add(self.functions)
        self.functions += 1
        return self.functions - 1

    def describe_sites(self) -> None:
        for site in self.sites[len(self.last_runs) :]:
            self.journal.tell("site", *site)
            self.counts += (0, 0)
            self.last_runs.append(-1)

    def end_lines(self) -> None:
        self.lines_thread = 0
        # An empty dictionary's `get` also returns its second argument, and is much faster.
        vars(self)["value"] = dict[int, object]().get
        self.journal.tell("cut")

    def forget_all(self) -> None:
        for held in (self.subscripts, self.callees, self.owners, self.grown, self.by_frame):
            held.clear()
        del self.calls[1:]
        self.running, self.last_subscript = self.calls[0], None

    # Statements

    def at(self, site: int) -> None:
        self.counts[2 * site] += 1
        frame = get_frame(1)
        has_line = frame is self.running.frame and get_thread() == self.thread
        if not has_line:
            call = self.by_frame.get(frame)
            if call is None and frame.f_code.co_name == "<module>":
                call = self.calls[0]
            if get_thread() != self.thread and not (call and self.takes_over()):
                return
            if call and call is not self.running:
                self.tidy()
                self.run(call)
            has_line = call is not None
        self.last_runs[site] = self.journal.events
        self.last_subscript = None
        if self.grown or self.values.fragile:
            self.tidy()
        if has_line and self.lines_thread:
            self.log.append(site)
            self.lines_left -= 1
            if not self.lines_left:
                self.end_lines()

    def tidy(self) -> None:
        while self.grown:
            self.values.look_at(self.grown.pop(), "grown")
        self.values.free_dropped()

    def assigned(self, variables: Variables, *values: object) -> None:
        if get_thread() == self.thread:
            self.note_stores(get_frame(1), variables, values, "=")

    def local(self, name: str, value: Any) -> None:
        """The same as `assigned` for one variable of the running call, but faster."""
        call, frame = self.calls[-1], get_frame(1)
        is_small = type(value) is int and SMALLEST <= value < LARGEST
        if get_thread() != self.thread:
            return
        if not is_small or frame is not call.frame or call is not self.running or self.owners:
            self.note_stores(frame, ((name, OWN),), (value,), "=")
        elif self.lines_thread:
            self.log.append(("variable", call.depth, name, value))
        else:
            call.unwritten[name] = value

    def updated(self, variables: Variables, *values: object) -> None:
        if get_thread() == self.thread:
            for value in values:
                self.values.look_at(value)
            self.note_stores(get_frame(1), variables, values, "+=")

    def deleted(self, variables: Variables) -> None:
        if get_thread() == self.thread:
            self.note_stores(get_frame(1), variables, (MISSING,) * len(variables), "del")

    def bound(self, variables: Variables, value: object) -> object:
        if get_thread() == self.thread and get_frame(1).f_code.co_name != "<lambda>":
            for name, home in variables:
                self.note_variable(name, home, value, get_frame(1))
        return value

    def note_stores(
        self, frame: FrameType, variables: Variables, values: tuple[object, ...], how: str
    ) -> None:
        call = self.by_frame.get(frame, self.calls[0] if frame.f_code.co_name[0] == "<" else None)
        if call and call is not self.running:
            self.run(call)
        if self.owners:
            self.note_owners(frame, how)
        for (name, home), value in zip(variables, values):
            if call or home == GLOBAL:
                self.note_variable(name, home, value, frame)

    def note_owners(self, frame: FrameType, how: str) -> None:
        own = [entry for entry in self.owners if entry[0] is frame]
        self.owners = [entry for entry in self.owners if entry[0] is not frame]
        for _, owner, key, subscript in own:
            if isinstance(owner, (type, ModuleType)):
                self.note_field(owner, key)
            elif not (subscript and self.values.arrays.look_at_cell(*subscript[1:])):
                self.values.look_at(owner, how, key)

    def made(self, new_class: object) -> None:
        if get_thread() == self.thread and type(new_class) is type:
            for name, value in list(vars(new_class).items()):
                if name[0] != "_" and self.values.base(type(value)):
                    self.note_field(new_class, name)

    # Functions

    def enter(self, function: int, *arguments: object) -> None:
        if get_thread() != self.thread and not self.takes_over():
            return
        frame = get_frame(1)
        below, height = frame.f_back, 1
        while below and below not in self.by_frame:
            below, height = below.f_back, height + 1
        caller = self.by_frame[below] if below else self.calls[0]
        # Python's own limit is higher, so that the probes always have room.
        if caller.height + height > self.deepest:
            raise RecursionError("maximum recursion depth exceeded")
        if self.grown:
            self.tidy()
        if caller is not self.running:
            self.run(caller)
        call = Call(frame, function, len(self.calls), caller.height + height)
        call.caller = caller
        given = ("(", *map(self.values.watch, arguments))
        self.catch_up()
        if self.lines_thread and self.callees:
            self.log += (self.callees[-1][0], None)
        call.start = (function, self.line_of_call(frame, caller), given)
        self.calls.append(call)
        self.running = self.by_frame[frame] = call
        if self.lines_thread or function in self.recursive:
            self.catch_up()

    def line_of_call(self, frame: FrameType, caller: Call) -> int:
        below = frame.f_back
        if below and below is caller.frame:
            # Python is slow to work out a frame's line.
            place = (caller.function, below.f_lasti)
            if place not in self.lines_of_calls:
                self.lines_of_calls[place] = self.line_in(below)
            return self.lines_of_calls[place]
        return self.line_in(below)

    def returns(self, line: int, value: object) -> object:
        if call := self.by_frame.get(get_frame(1)):
            call.result = (line, value)
        return value

    def leave(self) -> None:
        frame = get_frame(1)
        call = self.by_frame.get(frame)
        if not call or get_thread() != self.thread and not self.takes_over():
            return
        # A generator can be left open by the call that started it.
        while self.calls[-1] is not call:
            self.close(("raise",))
        if call is not self.running:
            self.run(call)
        if self.grown:
            self.tidy()
        if self.owners:
            self.note_owners(frame, "=")
        if call.result is None:
            self.close(("raise",))
        else:
            self.last_subscript = None
            ending = (call.result[0], self.values.encode(call.result[1], False))
            start, call.start = call.start, None
            if start:
                call.unwritten.clear()
            self.close(("helper", *start, *ending) if start else ("return", *ending))
        if not call.caller.depth and self.thread != self.main_thread:
            self.record_thread(self.main_thread)

    # Expressions

    def value(self, site: int, value: Any) -> Any:
        if get_thread() == self.lines_thread:
            is_small = type(value) is int and SMALLEST <= value < LARGEST
            self.log += (site, value if is_small else self.values.glance(value))
        return value

    def test(self, site: int, value: Any) -> Any:
        truth = value if type(value) is bool else truth_of(value)
        if truth is not None:
            self.counts[2 * site + truth] += 1
        if self.lines_thread and get_thread() == self.lines_thread:
            self.log += (site, truth)
        return value

    def on(self, site: int, container: Any) -> Any:
        if get_thread() == self.thread:
            self.subscripts.append([site, container])
        return container

    def key(self, key: Any) -> Any:
        if get_thread() == self.thread and self.subscripts:
            self.last_subscript = subscript = self.subscripts[-1]
            subscript.append(key)
        return key

    def last_key(self, key: Any) -> Any:
        if get_thread() == self.thread and self.subscripts:
            subscript = self.subscripts.pop()
            subscript.append(key)
            self.last_subscript = subscript
            if self.lines_thread or type(subscript[1]) is defaultdict:
                self.item(*subscript)
        return key

    def item(self, *subscript: Any) -> Any:
        """Takes a site, a container and its keys, and returns the container."""
        if get_thread() == self.thread:
            self.last_subscript = subscript
            if type(subscript[1]) is defaultdict:
                self.grown.append(subscript[1])
            if self.lines_thread:
                self.log += (subscript[0], self.values.cell(subscript))
                self.reads_left -= 1
                if not self.reads_left:
                    self.end_lines()
        return subscript[1]

    def owner(self, field: str | None, owner: Any) -> Any:
        if get_thread() == self.thread:
            self.owners.append([get_frame(1), owner, field or MISSING, None])
        return owner

    def stored_at(self, key: Any) -> Any:
        if get_thread() == self.thread and self.owners:
            self.owners[-1][2:] = (key, self.last_subscript)
        return key

    def callee(self, site: int, callee: Any) -> Any:
        if get_thread() == self.thread:
            kind = type(callee)
            function = callee.__func__ if kind is MethodType else callee
            # The program's own functions have their own probes.
            if type(function) is FunctionType and function.__code__.co_filename in self.first_lines:
                self.callees.append([site, None])
            elif kind is BuiltinMethodType or kind is MethodType:
                self.callees.append([site, callee.__name__, self.values.kept(callee.__self__)])
            else:
                self.callees.append([site, "", None])
        return callee

    def argument(self, value: Any) -> Any:
        if get_thread() == self.thread and self.callees and self.callees[-1][1] is not None:
            self.callees[-1].append(value if type(value) in SCALARS else self.values.kept(value))
        return value

    def called(self, site: int, result: Any) -> Any:
        # An exception that was caught leaves its call behind.
        while get_thread() == self.thread and self.callees:
            made_at, method, *given = self.callees.pop()
            if made_at == site:
                if method is not None:
                    self.has_thread_worked |= self.values.look_after_call(method, *given)
                break
        return result
