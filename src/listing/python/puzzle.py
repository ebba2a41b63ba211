"""What prints the steps of a puzzle."""

import sys

chosen: list[str] = []


def report(event: str, choice: str = "") -> None:
    """A push names its choice. The other events are of the latest one."""
    if event == "push":
        chosen.append(choice)
    if chosen:
        sys.stdout.buffer.write(f"{event} {chosen[-1]}\n".encode())
    if event == "pop":
        chosen.pop()
