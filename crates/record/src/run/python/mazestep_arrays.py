"""NumPy's arrays. Each is recorded as nested lists, which are kept equal to it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


def root_of(array: Any) -> int:
    """Views that have the same root may share their cells."""
    while is_array(array.base):
        array = array.base
    return id(array)


class Arrays:
    """`look_at` is told of each list that may have changed, and of the index if it is known."""

    def __init__(self, look_at: Callable[..., object]) -> None:
        self.look_at = look_at
        # For each root: its views by their ids, each with its lists.
        self.families: dict[int, dict[int, tuple[Any, list[Any]]]] = {}

    def lists_of(self, array: Any) -> list[Any]:
        family = self.families.setdefault(root_of(array), {})
        if id(array) not in family:
            family[id(array)] = (array, array.tolist())
        return family[id(array)][1]

    def known_lists(self, array: Any) -> list[Any] | None:
        known = self.families.get(root_of(array), {}).get(id(array))
        return known[1] if known else None

    def look_at_family(self, array: Any, but: object = None) -> None:
        family = self.families.get(root_of(array), {})
        for key in list(family):
            # One reference is the family's, and one is the argument.
            if sys.getrefcount(family[key][0]) == 2:
                del family[key]
            elif family[key][0] is not but:
                self.update(family[key][1], family[key][0].tolist())

    def update(self, lists: list[Any], now: list[Any]) -> None:
        if lists and now and type(now[0]) is list and len(lists) == len(now):
            for row, new in zip(lists, now):
                self.update(row, new)
        elif lists != now:
            lists[:] = now
            self.look_at(lists)

    def look_at_cell(self, array: Any, *keys: Any) -> bool:
        """Looks at only one cell, so that a step costs the same in an array of any size."""
        if not is_array(array) or (row := self.known_lists(array)) is None:
            return False
        place = keys[0] if len(keys) == 1 and type(keys[0]) is tuple else keys
        if len(place) != array.ndim or not all(map(is_index, place)):
            return False
        for index in place[:-1]:
            row = row[index]
        row[place[-1]] = array.item(*place)
        self.look_at(row, "=", int(place[-1]))
        self.look_at_family(array, but=array)
        return True


def is_index(key: object) -> bool:
    kind = type(key)
    return kind is int or kind.__module__ == "numpy" and "int" in kind.__name__
