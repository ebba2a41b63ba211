"""Runs a program, and writes down every variable before every line, slowly.

Usage: oracle.py PROGRAM REPORT. A line of the report is: line, name, value, name, value...
"""

import runpy
import sys
from collections import deque
from types import FrameType
from typing import Any, Optional


def is_plain(value: object) -> bool:
    """Whether mazestep writes the value just as `repr` does."""
    if isinstance(value, dict):
        return all(map(is_plain, [*value, *value.values()]))
    if type(value) in (list, tuple):
        return all(map(is_plain, value))  # type: ignore[call-overload]
    return value is None or type(value) in (bool, int, str)


def plain(value: Any) -> object:  # noqa: ANN401
    if isinstance(value, deque):
        return list(value)
    return value.tolist() if type(value).__module__ == "numpy" else value


def main(program: str, report_name: str) -> None:
    last_lines: dict[FrameType, int] = {}
    rows: list[str] = []

    def trace(frame: FrameType, event: str, _: object) -> Optional[Any]:  # noqa: ANN401
        code = frame.f_code
        if code.co_filename != program or (code.co_name[0] == "<" and code.co_name != "<module>"):
            return None
        if event == "line" and last_lines.get(frame) != frame.f_lineno:
            last_lines[frame] = frame.f_lineno
            row = [str(frame.f_lineno)]
            for name, value in {**frame.f_globals, **frame.f_locals}.items():
                if is_plain(plain(value)) and not name.startswith("__"):
                    row += [name, repr(plain(value))]
            rows.append("\t".join(row) + "\n")
        return trace

    sys.settrace(trace)
    runpy.run_path(program, run_name="__main__")
    sys.settrace(None)
    with open(report_name, "w", encoding="utf-8") as report:
        report.writelines(rows)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
