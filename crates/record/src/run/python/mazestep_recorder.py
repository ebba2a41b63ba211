"""Runs a program as `python PROGRAM` would, and writes down what it does.

Its arguments are: a scratch folder, mazestep's process id, the limits on facts and on output, the
names to follow, an expression to evaluate at the end, the program, and the program's own arguments.
"""

from __future__ import annotations

import _thread
import ast
import atexit
import builtins
import codecs
import getpass
import os
import signal
import sys
import typing
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn

from mazestep_expressions import RECORDER
from mazestep_journal import Journal, flush_files
from mazestep_probes import Probes
from mazestep_values import PASSWORDS, without_passwords
from mazestep_watcher import Watcher

# A fact gives a line as one number: the file's index times this, plus the line number.
LINES_IN_A_FILE = 1_000_000
# The frames that the recorder may use beyond the program's limit.
OWN_DEPTH = 100
HERE = os.path.dirname(__file__)
exit_at_once, set_limit = os._exit, sys.setrecursionlimit


class Recorder:
    """Loads the program with probes, copies its output, and notes how it ends."""

    def __init__(self, journal: Journal, most_output: int, wanted: set[str]) -> None:
        self.journal, self.tell = journal, journal.tell
        self.room_for_output = self.most_output = most_output
        self.watcher = Watcher(journal, wanted)
        self.values, self.first_lines = self.watcher.values, self.watcher.first_lines
        self.has_ended = False
        self.stdout: Any = sys.stdout
        self.main = ModuleType("__main__")

    def compile(self, path: str, source: bytes) -> CodeType:
        tree, text = ast.parse(source, path), decode_source(source)
        first_line = self.first_lines[path] = len(self.first_lines) * LINES_IN_A_FILE
        self.tell("source", os.path.basename(path), without_passwords(text))
        try:
            probes = Probes(tree, text, first_line, self.watcher)
            if not first_line:
                self.watcher.homes.update(dict.fromkeys(probes.scope.names, "__main__"))
            return compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError):
            plain = compile(source, path, "exec", dont_inherit=True)
            name = os.path.basename(path)
            self.tell(
                "note", f"{name} is nested too deeply to be watched, so its steps are missing"
            )
            return plain
        finally:
            self.watcher.describe_sites()

    def listen(self) -> None:
        """Copies the output as it becomes bytes, so that `sys.stdout` is not replaced."""
        self.stdout.reconfigure(write_through=True)
        stream: Any = self.stdout.buffer
        write, ask, ask_password = stream.write, builtins.input, getpass.getpass
        decoder = codecs.getincrementaldecoder(self.stdout.encoding)("replace")

        def copy(text: str) -> None:
            self.watcher.say(("print", self.watcher.line(), without_passwords(text)))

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
        subscript = self.watcher.last_subscript
        while trace:
            file = trace.tb_frame.f_code.co_filename
            if os.path.dirname(file) != HERE and not file.startswith("<frozen importlib"):
                places.append(trace)
            elif trace.tb_frame.f_code is Watcher.enter.__code__:
                # Python itself would have refused that call before it began.
                places.pop()
            trace = trace.tb_next
        for place in reversed(places):
            trace = TracebackType(trace, place.tb_frame, place.tb_lasti, place.tb_lineno)
        failed = []
        if subscript:
            failed = [subscript[0], ("(", *map(self.values.watch, subscript[1:]))]
        self.watcher.catch_up()
        self.watcher.record_thread(0)
        self.flush_output()
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        is_plain = type(error).__module__ not in self.values.own_modules
        message = str(error) if is_plain else " ".join(a for a in error.args if type(a) is str)
        line = self.last_line(trace)
        self.tell("error", line, type(error).__name__, without_passwords(message), *failed)

    def flush_output(self) -> None:
        with suppress(OSError, ValueError, RuntimeError):
            self.stdout.flush()

    def tell_counts(self) -> None:
        self.tell("counts", *(min(count, 2**31 - 1) for count in self.watcher.counts))
        self.tell("ran", *self.watcher.last_runs)

    def end(self, status: str = "finished") -> None:
        if self.has_ended:
            return
        self.watcher.record_thread(0)
        self.watcher.catch_up()
        self.flush_output()
        self.has_ended = True
        self.tell_counts()
        self.tell("end", status)
        self.journal.close()

    def finish(self) -> None:
        """Lets go of the program's objects, so that Python closes its files as it ends."""
        self.end()
        flush_files()
        self.values.free_all()
        self.watcher.forget_all()
        del self.main

    def stop(self, *_signal: object) -> NoReturn:
        try:
            self.end("stopped")
            flush_files()
        finally:
            exit_at_once(1)

    def exit(self, status: int) -> NoReturn:
        self.tell("exit", self.watcher.line(), "")
        self.end()
        exit_at_once(status)

    def leave_to_parent(self) -> None:
        self.watcher.record_thread(0)
        self.has_ended = True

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


def hide_own_frames(watcher: Watcher) -> None:
    """Lets the program recurse exactly as deep as it would by itself."""
    # These are the frames of this module, of `main` and of `run`.
    own = 3

    def set_deepest(limit: int) -> None:
        set_limit(min(limit + OWN_DEPTH, 2**31 - 1))
        watcher.deepest = limit + own

    set_deepest(sys.getrecursionlimit())
    sys.getrecursionlimit = lambda: watcher.deepest - own
    sys.setrecursionlimit = set_deepest


def run(code: CodeType, expression: CodeType | None, variables: dict[str, Any]) -> None:
    exec(code, variables)
    if expression:
        print(eval(expression, variables))


def watch_on_thread(recorder: Recorder) -> None:
    _thread.start_new_thread(recorder.journal.keep_watch, (recorder.stop,))


def main(start_watch: Callable[[Recorder], None] = watch_on_thread) -> None:
    _, scratch, mazestep, most_facts, most_output, wanted, call, *sys.argv = sys.argv
    path = os.path.join(os.getcwd(), sys.argv[0])
    journal = Journal(scratch, int(most_facts), int(mazestep))
    followed = set(filter(None, wanted.split(",")))
    recorder = Recorder(journal, int(most_output), followed)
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
    vars(recorder.main).update(__loader__=loader, __builtins__=builtins)
    if sys.version_info < (3, 14):
        vars(recorder.main).update(__annotations__={})
    vars(recorder.main).update(__file__=path, __cached__=None)
    own_module, sys.modules["__main__"] = sys.modules["__main__"], recorder.main
    vars(builtins).update({RECORDER: recorder.watcher, RECORDER + "module": own_module})
    vars(builtins).update({name: getattr(typing, name) for name in typing.__all__ if call})

    recorder.listen()
    recorder.tell("start")
    atexit.register(recorder.finish)
    os._exit = recorder.exit
    signal.signal(signal.SIGINT, recorder.stop)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=recorder.leave_to_parent)
    start_watch(recorder)
    hide_own_frames(recorder.watcher)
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
