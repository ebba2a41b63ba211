"""Prints the steps of a puzzle."""

import sys

reported: list[str] = []


def report(event: str, choice: str = "") -> None:
    """A push names its choice. The other events refer to the latest one."""
    if event == "push":
        reported.append(choice)
    if reported:
        sys.stdout.buffer.write(f"{event} {reported[-1]}\n".encode())
    if event == "pop":
        reported.pop()
