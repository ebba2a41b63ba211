"""Runs a program as `python PROGRAM` would, and writes down what it does, one fact on each line.

Its arguments are: a scratch folder, mazestep's process id, the limits on facts and on output, the
names to follow, the names of a container's methods, an expression to evaluate at the end, the
program, and the program's own arguments.
"""

from __future__ import annotations

import _thread
import ast
import atexit
import builtins
import codecs
import getpass
import json
import os
import signal
import sys
import typing
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any, NoReturn

from mazestep_journal import Journal, flush_files
from mazestep_probes import RECORDER, Probes
from mazestep_values import (
    MISSING,
    PASSWORDS,
    SCALARS,
    Values,
    differs,
    is_array,
    without_passwords,
)

# A fact gives a line as one number: the file's index times this, plus the line number.
LINES_IN_A_FILE = 1_000_000
# The frames that the recorder may use beyond the program's limit.
OWN_DEPTH = 100
HERE = os.path.dirname(__file__)
get_limit, set_limit, get_frame = sys.getrecursionlimit, sys.setrecursionlimit, sys._getframe
exit_at_once, get_thread = os._exit, _thread.get_ident


class Call:
    """An open call. `start` is not written yet, because nothing may happen inside the call."""

    __slots__ = ("frame", "searches", "start", "variables", "written")

    def __init__(self, frame: FrameType | None, searches: bool, start: str) -> None:
        self.frame, self.searches, self.start = frame, searches, start
        # Each variable's value, if it is safe to keep, and its value as it was last written.
        self.variables: dict[str, object] = {}
        self.written: dict[str, str] = {}


def unnoticed(probe: Callable[..., None]) -> Callable[..., Any]:
    """Gives a probe extra stack space, and hides the probe's errors from the program."""

    def run(self: Recorder, first: Any = None, *rest: Any) -> Any:
        if not self.is_busy and (get_thread() == self.thread or self.takes_over()):
            self.is_busy, limit = True, 0
            try:
                # If the stack is almost full, this fails before the limit has been changed.
                set_limit(get_limit())
                limit = get_limit()
                set_limit(limit + OWN_DEPTH)
                probe(self, get_frame(1), first, *rest)
            except Exception:
                pass
            finally:
                self.is_busy = False
                if limit:
                    set_limit(limit)
        return first

    return run


class Recorder:
    """The probes call the methods of this class that are `@unnoticed`."""

    def __init__(
        self, journal: Journal, most_output: int, wanted: set[str], methods: set[str]
    ) -> None:
        self.journal, self.tell, self.event = journal, journal.tell, journal.event
        self.room_for_output = self.most_output = most_output
        self.wanted, self.methods = wanted, methods
        self.values = Values(self.event, self.say)
        self.fragile, self.known_fragile = self.values.fragile, 0
        # For each statement, how many events there had been when it last began, or -1.
        self.last_runs: list[int] = []
        self.thread = get_thread()
        self.ignored_threads: set[int] = set()
        self.first_lines: dict[str, int] = {}
        # For each function: its parameters, whether it may search, and whether it is a method
        # of a container.
        self.functions: list[tuple[list[str], bool, bool]] = []
        # The first entry is not a real call: it holds the global variables.
        self.calls = [Call(None, False, "")]
        self.searching = 0
        self.has_search = self.is_busy = self.has_ended = False
        self.stdout, self.printing_line = sys.stdout, 0
        self.main = ModuleType("__main__")

    def say(self, fact: str) -> None:
        """Records an event in the latest call. The call's start is written first, if needed."""
        if self.calls[-1].start:
            self.event(f'["call",{self.calls[-1].start}]')
            self.calls[-1].start = ""
        self.event(fact)

    def takes_over(self) -> bool:
        """Whether this thread is now the one that is recorded. Two searches would be mixed up."""
        thread = get_thread()
        is_in_search = any(
            call.searches and call.frame and call.frame.f_code.co_name != "main"
            for call in self.calls
        )
        if thread in self.ignored_threads:
            return False
        if not is_in_search:
            self.thread = thread
            return True
        if not self.ignored_threads:
            self.tell("note", "several threads ran at once, and only one of them was recorded")
        self.ignored_threads.add(thread)
        return False

    def describe(self, first: int, last: int, own: set[str], outer: set[str]) -> int:
        self.tell("statement", first, last, ["(", *sorted(own)], ["(", *sorted(outer)])
        self.last_runs.append(-1)
        return len(self.last_runs) - 1

    def at(self, statement: int) -> None:
        """Called before each statement."""
        self.last_runs[statement] = self.journal.events
        if self.fragile and not self.is_busy:
            if len(self.fragile) != self.known_fragile:
                self.forget_fragile_variables()
            self.values.free_dropped()
            self.known_fragile = len(self.fragile)

    def forget_fragile_variables(self) -> None:
        for call in self.calls:
            for name, value in list(call.variables.items()):
                if self.values.is_fragile(value):
                    del call.variables[name]
            if call.frame:
                self.clear_snapshot(call.frame)

    def clear_snapshot(self, frame: FrameType) -> None:
        """Before Python 3.13, `f_locals` is a copy that would keep a replaced file open."""
        variables = frame.f_locals
        if type(variables) is dict:
            for name, value in list(variables.items()):
                if self.values.is_fragile(value):
                    del variables[name]

    def declare(self, name: str, first: int, last: int, names: list[str], searches: bool) -> int:
        self.tell("function", name, first, last, *names)
        is_method = name.replace("_", "").lower() in self.methods and names[:1] == ["self"]
        self.functions.append((names, searches, is_method))
        self.has_search |= searches
        return len(self.functions) - 1

    def compile(self, path: str, source: bytes) -> CodeType:
        tree = ast.parse(source, path)
        first_line = self.first_lines[path] = len(self.first_lines) * LINES_IN_A_FILE
        self.tell("source", os.path.basename(path), decode_source(source))
        try:
            probes = Probes(tree, first_line, self.wanted, self.declare, self.describe, self.tell)
            if probes.is_searching:
                self.has_search = self.calls[0].searches = True
            return compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError):
            plain = compile(source, path, "exec", dont_inherit=True)
            name = os.path.basename(path)
            self.tell(
                "note", f"{name} is nested too deeply to be watched, so its steps are missing"
            )
            return plain

    def line_of(self, frame: FrameType | None) -> int:
        """The line of the user's program that is running, in this frame or in a caller."""
        while frame and frame.f_code.co_filename not in self.first_lines:
            frame = frame.f_back
        return self.first_lines[frame.f_code.co_filename] + frame.f_lineno if frame else 0

    def note_variables(self, frame: FrameType) -> None:
        """Records the changes to the global variables, and to those of the two latest calls."""
        scopes = [(0, vars(self.main)), (0, frame.f_globals)][frame.f_globals is vars(self.main) :]
        for depth in range(max(len(self.calls) - 2, 1), len(self.calls)):
            call = self.calls[depth]
            if call.frame and call.searches:
                scopes.append((depth, call.frame.f_locals))
        for depth, variables in scopes:
            call, has_fragile = self.calls[depth], False
            known = call.variables
            for name, value in list(variables.items()):
                if known.get(name, MISSING) is not value:
                    if differs(known.get(name, MISSING), value) and name[:2] != "__":
                        self.note_variable(depth, name, value)
                    known[name] = value
                    if type(value) not in SCALARS and self.values.is_fragile(value):
                        known[name], has_fragile = MISSING, True
            if has_fragile and call.frame:
                self.clear_snapshot(call.frame)

    def note_variable(self, depth: int, name: str, value: object) -> None:
        if type(value) is type and value.__module__ in self.values.own_modules:
            for field, held in vars(value).items():
                if field[0] != "_" and type(held) not in SCALARS:
                    self.note_variable(depth, field, held)
        elif self.values.is_data(value):
            text = self.values.encode(value)
            self.values.write_new()
            if self.calls[depth].written.get(name) != text:
                self.calls[depth].written[name] = text
                self.say(f'["variable",{depth},{json.dumps(name)},{text}]')

    @unnoticed
    def enter(self, frame: FrameType, number: int, arguments: tuple[object, ...]) -> None:
        names, searches, is_method = self.functions[number]
        searches, caller = searches or not self.has_search, self.calls[-1]
        if searches or is_method:
            self.take_output(frame)
            self.note_variables(frame)
        elif not caller.searches and (self.searching or self.calls[0].searches):
            # A helper that is called by another helper is never shown.
            return
        encode, watches = self.values.encode, searches or is_method
        texts = [encode(value, watches) for value in arguments]
        given = ",".join(['"("', *texts])
        self.values.write_new()
        if caller.start:
            self.event(f'["call",{caller.start}]')
            caller.start = ""
        call = Call(frame, searches, f"{number},{self.line_of(frame.f_back)},[{given}]")
        self.calls.append(call)
        if searches:
            call.variables.update(zip(names, arguments))
            call.written.update(zip(names, texts))
            self.searching += 1
            self.event(f'["call",{call.start}]')
            call.start = ""

    @unnoticed
    def leave(self, frame: FrameType, result: tuple[int, object] | None) -> None:
        """`result` is None if an exception ends the call."""
        if self.calls[-1].frame is not frame:
            if not frame.f_code.co_flags & 0x20 or all(c.frame is not frame for c in self.calls):
                return
            # A generator can be closed while the generators that it started are still open.
            while self.calls[-1].frame is not frame:
                self.close_call('["raise"]')
        call = self.calls[-1]
        if call.searches:
            self.take_output(frame)
            self.note_variables(frame)
        if result is None:
            return self.close_call('["raise"]')
        ending = f"{result[0]},{self.values.encode(result[1], False)}"
        start, call.start = call.start, ""
        self.close_call(f'["helper",{start},{ending}]' if start else f'["return",{ending}]')

    def close_call(self, fact: str) -> None:
        self.say(fact)
        self.searching -= self.calls.pop().searches

    @unnoticed
    def change(
        self, frame: FrameType, _: object, line: int, owner: Any, how: str = "", key: Any = None
    ) -> None:
        watched = self.values.watched
        old = watched.get(id(owner)) or watched.get(id(self.values.inner(owner)))
        if is_array(owner):
            self.note_variables(frame)
            self.values.compare_array(line, owner)
        elif old or self.calls[-1].frame is frame and self.calls[-1].searches or not self.calls[1:]:
            self.note_variables(frame)
            if old:
                self.values.compare(line, old, how, key)

    def grown(self, value: object) -> bool:
        return id(value) in self.values.watched

    @unnoticed
    def assigned(self, frame: FrameType, line: int) -> None:
        self.values.creating_line = line
        self.note_variables(frame)
        self.values.creating_line = 0

    @unnoticed
    def printed(self, frame: FrameType, line: int) -> None:
        self.note_variables(frame)
        self.take_output(frame, line)

    def take_output(self, frame: FrameType, line: int = 0) -> None:
        self.printing_line = line
        if not self.stdout.closed:
            self.stdout.flush()
        self.printing_line = 0

    def listen(self) -> None:
        """Copies the output as it becomes bytes, so that `sys.stdout` is not replaced."""
        stream: Any = self.stdout.buffer
        write, ask, ask_password = stream.write, builtins.input, getpass.getpass
        decoder = codecs.getincrementaldecoder(self.stdout.encoding)("replace")

        def copy(text: str) -> None:
            line = self.printing_line or self.line_of(get_frame())
            self.say(f'["print",{line},{json.dumps(without_passwords(text))}]')

        def copying_write(data: bytes) -> object:
            if not data or self.has_ended:
                return write(data)
            room = self.room_for_output
            self.room_for_output -= len(data)
            copy(decoder.decode(bytes(data)[:room]))
            if len(data) > room:
                write(bytes(data)[:room])
                self.has_flooded()
            return write(data)

        def copying_input(prompt: object = "") -> str:
            # On a terminal, the prompt does not go through `write`, so it is copied here.
            answer = ask(prompt)
            copy(f"{prompt}{answer}\n")
            return answer

        def hiding_getpass(*arguments: Any, **named: Any) -> str:
            password = ask_password(*arguments, **named)
            PASSWORDS.extend({password, password.strip()} - {""})
            return password

        getpass.getpass = hiding_getpass
        stream.write = copying_write
        if sys.stdin and sys.stdin.isatty() and self.stdout.isatty():
            builtins.input = copying_input

    def has_flooded(self) -> NoReturn:
        limit = f"{self.most_output >> 20} MiB"
        self.tell("note", f"the program was stopped, because it printed more than {limit}")
        self.stop()

    def last_line(self, trace: TracebackType | None) -> int:
        """The line of the user's program at which an exception began."""
        line = 0
        while trace:
            first_line = self.first_lines.get(trace.tb_frame.f_code.co_filename)
            line = line if first_line is None else first_line + trace.tb_lineno
            trace = trace.tb_next
        return line

    def crash(self, error: BaseException) -> None:
        """Shows the traceback without the recorder's own frames."""
        places, trace = [], error.__traceback__
        while trace:
            file = trace.tb_frame.f_code.co_filename
            if os.path.dirname(file) != HERE and not file.startswith("<frozen importlib"):
                places.append(trace)
            trace = trace.tb_next
        for place in reversed(places):
            trace = TracebackType(trace, place.tb_frame, place.tb_lasti, place.tb_lineno)
        self.is_busy = True
        self.take_output(get_frame())
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        is_plain = type(error).__module__ not in self.values.own_modules
        message = str(error) if is_plain else " ".join(a for a in error.args if type(a) is str)
        self.tell("error", self.last_line(trace), type(error).__name__, without_passwords(message))

    def end(self, status: str = "finished") -> None:
        if self.has_ended:
            return
        self.is_busy = True
        try:
            self.take_output(get_frame())
            # Record the changes that no probe saw. They have no line number.
            for old in list(self.values.watched.values())[:20_000] * (status == "finished"):
                self.values.compare(0, old)
        except Exception:
            pass
        self.has_ended = True
        self.tell("ran", *self.last_runs)
        self.tell("end", status)
        self.journal.close()

    def finish(self) -> None:
        """Lets go of the program's objects, so that Python closes its files as it ends."""
        self.end()
        flush_files()
        self.values.free_all()
        self.calls.clear()
        del self.main

    def stop(self, *_signal: object) -> NoReturn:
        try:
            self.end("stopped")
            flush_files()
        finally:
            exit_at_once(1)

    def exit(self, status: int) -> NoReturn:
        self.tell("exit", self.line_of(get_frame()), "")
        self.end()
        exit_at_once(status)

    def leave_to_parent(self) -> None:
        self.is_busy = self.has_ended = True

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        """Makes `import` put probes into the program's other files too."""
        spec, recorder = PathFinder.find_spec(name, path), self
        if not spec or not spec.origin or type(spec.loader) is not SourceFileLoader:
            return None
        if spec.origin.startswith(os.path.dirname(os.__file__)) or "-packages" in spec.origin:
            return None

        class Loader(SourceFileLoader):
            def get_code(self, _name: str) -> CodeType:
                return recorder.compile(self.path, self.get_data(self.path))

        self.values.own_modules.add(name)
        spec.loader = Loader(name, spec.origin)
        return spec


def hide_own_frames() -> None:
    """Lets the program recurse exactly as deep as it would by itself."""
    deepest: dict[str, Any] = {}
    text = "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\ndepth = f(2)"
    exec(text, deepest)
    # This function is called at the same stack depth as `run` will be.
    own = get_limit() - deepest["depth"]
    sys.getrecursionlimit = lambda: get_limit() - own
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + own, 2**31 - 1 - OWN_DEPTH))
    set_limit(get_limit() + own)


def run(code: CodeType, expression: CodeType | None, variables: dict[str, Any]) -> None:
    exec(code, variables)
    if expression:
        print(eval(expression, variables))


def main() -> None:
    _, scratch, mazestep, most_facts, most_output, wanted, methods, call, *sys.argv = sys.argv
    path = os.path.join(os.getcwd(), sys.argv[0])
    journal = Journal(scratch, int(most_facts), int(mazestep))
    followed = set(filter(None, wanted.split(",")))
    recorder = Recorder(journal, int(most_output), followed, set(methods.split(",")))
    try:
        with open(path, "rb") as file:
            code = recorder.compile(path, file.read())
        expression = compile(call.strip(), "--call", "eval", dont_inherit=True) if call else None
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(2 if getattr(error, "filename", "") == "--call" else 3)

    sys.path[0] = folder = os.path.dirname(os.path.realpath(path))
    # The program's own files, such as a queue.py, must replace the modules that we have loaded.
    for name in list(sys.modules):
        if name.startswith("mazestep_") or os.path.isfile(os.path.join(folder, name + ".py")):
            del sys.modules[name]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), recorder)
    loader = SourceFileLoader("__main__", path)
    vars(recorder.main).update(__loader__=loader, __annotations__={}, __builtins__=builtins)
    vars(recorder.main).update(__file__=path, __cached__=None)
    own_module, sys.modules["__main__"] = sys.modules["__main__"], recorder.main
    vars(builtins).update({RECORDER: recorder, RECORDER + "module": own_module})
    vars(builtins).update({name: getattr(typing, name) for name in typing.__all__ if call})

    recorder.listen()
    recorder.tell("start")
    atexit.register(recorder.finish)
    os._exit = recorder.exit
    signal.signal(signal.SIGINT, recorder.stop)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=recorder.leave_to_parent)
    _thread.start_new_thread(journal.keep_watch, (recorder.stop,))
    hide_own_frames()
    try:
        run(code, expression, vars(recorder.main))
    except SystemExit as error:
        message = without_passwords(error.code) if isinstance(error.code, str) else ""
        recorder.tell("exit", recorder.last_line(error.__traceback__), message)
        raise
    except BaseException as error:
        recorder.crash(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
