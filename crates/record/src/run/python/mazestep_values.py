"""Writes a program's values as JSON, and finds what has changed in its containers.

No method of the program's own is ever called to show a value.
"""

from __future__ import annotations

import gc
import sys
from collections import deque
from collections.abc import Callable, Collection
from enum import Enum
from itertools import compress, count, islice
from json.encoder import encode_basestring_ascii as quoted
from operator import is_not
from types import FunctionType, GeneratorType, MemberDescriptorType, ModuleType
from typing import Any

LARGEST_WATCHED = 250_000
LONGEST_TEXT = 2000
# The most items to write for a value that is shown but not watched.
MOST_SHOWN = 30
MISSING = object()
# The texts that `getpass` has read. They are never written down.
PASSWORDS: list[str] = []
HIDDEN = "<password>"
SCALARS: dict[type, Callable[[Any], str]] = {
    int: lambda number: str(number) if -(2**31) <= number < 2**31 else word(large(number)),
    bool: lambda truth: "true" if truth else "false",
    type(None): lambda _: "null",
    str: lambda text: quoted(without_passwords(text)[:LONGEST_TEXT]),
    float: lambda number: word(repr(number)),
}
TAGS: dict[Any, str] = {list: "[", deque: "<", set: "{", dict: ":", tuple: "(", frozenset: "{"}


def without_passwords(text: str) -> str:
    for password in PASSWORDS:
        text = text.replace(password, HIDDEN)
    return text.encode(errors="replace").decode()


def spells_password(items: Collection[object]) -> bool:
    letters = "".join([item for item in items if type(item) is str and len(item) == 1])
    return len(letters) == len(items) and letters in PASSWORDS


def has_finalizer(value: object, depth: int = 3) -> bool:
    """Whether something happens when the value is freed, as when a file is closed."""
    kind = type(value)
    if kind in SCALARS or issubclass(kind, (type, ModuleType, FunctionType, GeneratorType)):
        return False
    if hasattr(kind, "__del__"):
        return True
    # A `csv.writer` has no finalizer itself, but it holds a file.
    return depth > 0 and any(has_finalizer(part, depth - 1) for part in gc.get_referents(value)[:9])


def word(text: str) -> str:
    return f'["=",{quoted(text)}]'


def large(number: int) -> str:
    return str(number) if number.bit_length() < 300 else "<a huge number>"


def group(tag: str, items: Collection[str]) -> str:
    return f'["{tag}",{",".join(items)}]' if items else f'["{tag}"]'


def differs(one: object, other: object) -> bool:
    return one is not other and not (type(one) is type(other) in SCALARS and one == other)


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


class Watched:
    """A container, with a copy of what it held when it was last looked at."""

    __slots__ = ("number", "value", "base", "copy", "holders")

    def __init__(self, number: int, value: Any, base: Any) -> None:
        self.number, self.value, self.base = number, value, base
        self.copy: Any = None
        # The containers in which this one has been seen.
        self.holders: set[Watched] = set()


class Values:
    """`write` takes a fact that is never a step, and `say` takes one that may be a step."""

    def __init__(self, write: Callable[[str], None], say: Callable[[str], None]) -> None:
        self.write, self.say = write, say
        self.own_modules = {"__main__"}
        self.creating_line = 0
        # Each watched object is kept alive, so that no other object can get its `id`.
        self.watched: dict[int, Watched] = {}
        self.count = 0
        # The containers that lead to a finalizer. They must be freed when the program drops them.
        self.fragile: set[Watched] = set()
        # The container whose items are being written.
        self.holder: Watched | None = None
        self.unwritten: deque[Watched] = deque()
        self.bases: dict[type, Any] = {}
        self.arrays: dict[int, tuple[object, list[Any]]] = {}

    def base(self, kind: type) -> Any:
        """Returns the type's built-in container, `object` for a user's own class, or None."""
        if kind not in self.bases:
            is_own = kind.__module__ in self.own_modules and not hasattr(kind, "__del__")
            own = object if is_own and not issubclass(kind, (Enum, int, float, str)) else None
            self.bases[kind] = next((base for base in TAGS if issubclass(kind, base)), own)
        return self.bases[kind]

    def inner(self, value: Any) -> Any:
        """Returns the items of a `queue` object or a NumPy array, or else the value itself."""
        if type(value).__module__ == "queue":
            return getattr(value, "queue", value)
        if is_array(value) and value.ndim > 0 and value.size <= 10_000:
            return self.arrays.setdefault(id(value), (value, value.tolist()))[1]
        return value

    def pairs(self, value: Any, base: Any) -> dict[Any, Any]:
        if base is dict:
            return dict(dict.items(value))
        if base is set:
            return dict.fromkeys(set.__iter__(value))
        fields = {}
        for name, slot in vars(type(value)).items():
            if isinstance(slot, MemberDescriptorType) and hasattr(value, name):
                fields[name] = slot.__get__(value)
        if type(value).__dictoffset__:
            fields.update(object.__getattribute__(value, "__dict__"))
        return fields

    def is_data(self, value: object) -> bool:
        kind = type(value)
        return kind in SCALARS or self.base(kind) is not None or self.inner(value) is not value

    def encode(self, value: Any, watches: bool = True, depth: int = 0) -> str:
        scalar = SCALARS.get(type(value))
        if scalar:
            return scalar(value)
        if known := self.watched.get(id(value)):
            return self.reference(known)
        base = self.base(type(value))
        if base is None:
            inner = self.inner(value)
            if inner is not value:
                return self.encode(inner, watches, depth)
            if self.holder and has_finalizer(value):
                self.mark_fragile(self.holder)
            return self.other(value)
        if PASSWORDS and base is not object and spells_password(list(base.__iter__(value))):
            return word(HIDDEN)
        is_fixed = base in (tuple, frozenset)
        if depth > (20 if watches else 2) or (base is not object and len(value) > LARGEST_WATCHED):
            return word("...")
        if watches and not is_fixed:
            self.watched[id(value)] = new = Watched(self.count, value, base)
            self.count += 1
            self.unwritten.append(new)
            return self.reference(new)
        parts = self.parts(value, base)
        items = [self.encode(part, watches, depth + 1) for part in islice(parts, MOST_SHOWN)]
        if rest := list(islice(parts, None if watches else 1)):
            items += map(self.encode, rest) if watches else [word("...")] * 2
        return group(self.tag(value, base), items)

    def reference(self, container: Watched) -> str:
        if self.holder:
            container.holders.add(self.holder)
            if container in self.fragile:
                self.mark_fragile(self.holder)
        return f'["@",{container.number}]'

    def mark_fragile(self, container: Watched) -> None:
        waiting = [container]
        while waiting:
            each = waiting.pop()
            if each not in self.fragile and each.value is not None:
                self.fragile.add(each)
                waiting.extend(each.holders)

    def is_fragile(self, value: object) -> bool:
        known = self.watched.get(id(value))
        return known in self.fragile if known else has_finalizer(value)

    def free_dropped(self) -> None:
        """Lets go of each fragile container that only the recorder still holds."""
        # One reference is the container's `value`, and one is the argument.
        while dropped := [each for each in self.fragile if sys.getrefcount(each.value) == 2]:
            self.fragile.difference_update(dropped)
            for each in dropped:
                del self.watched[id(each.value)]
                each.copy = each.value = None

    def free_all(self) -> None:
        self.fragile.clear()
        self.arrays.clear()
        self.bases.clear()
        for each in self.watched.values():
            each.copy = each.value = None
        self.watched.clear()

    def other(self, value: Any) -> str:
        kind = type(value)
        if issubclass(kind, Enum):
            return word(str(value._name_))
        if kind.__module__ == "numpy" and not is_array(value) and hasattr(value, "item"):
            return SCALARS.get(type(value.item()), lambda _: word("..."))(value.item())
        return word(repr(value) if kind is range else f"<{kind.__name__}>")

    def tag(self, value: object, base: Any) -> str:
        return TAGS.get(base) or quoted(type(value).__name__)[1:-1]

    def parts(self, value: Any, base: Any) -> Any:
        if base in (dict, object):
            return (part for pair in self.pairs(value, base).items() for part in pair)
        return base.__iter__(value)

    def write_new(self) -> None:
        """Describes the containers that were met for the first time. They may hold others."""
        outer = self.holder
        while self.unwritten:
            self.holder = new = self.unwritten.popleft()
            if new.base in (list, deque):
                new.copy = list(new.base.__iter__(new.value))
                items = list(map(self.encode, new.copy))
            else:
                pairs = self.pairs(new.value, new.base).items()
                new.copy = {key: (self.encode(key), held) for key, held in pairs}
                items = [self.entry(new, key, held) for key, held in new.copy.values()]
            contents = group(self.tag(new.value, new.base), items)
            self.write(f'["new",{self.creating_line},{contents}]')
        self.holder = outer

    def entry(self, old: Watched, key: str, held: object) -> str:
        return key if old.base is set else f"{key},{self.encode(held)}"

    def compare(self, line: int, old: Watched, how: str = "", key: Any = None) -> None:
        """Records what has changed. `how` and `key` say where to look first, to save time."""
        outer, self.holder = self.holder, old
        try:
            if old.base in (list, deque):
                self.compare_list(line, old, how, key)
            else:
                self.compare_keys(line, old, how, key)
        finally:
            self.holder = outer

    def splice(self, line: int, old: Watched, at: int, gone: int, new: list[Any]) -> None:
        items = "".join(["," + self.encode(item) for item in new])
        old.copy[at : at + gone] = new
        self.write_new()
        self.say(f'["splice",{line},{old.number},{at},{gone}{items}]')

    def compare_list(self, line: int, old: Watched, how: str, key: Any) -> None:
        value, copy, item = old.value, old.copy, old.base.__getitem__
        length, growth = len(copy), old.base.__len__(value) - len(copy)
        if growth == 0 and how in ("=", "+=") and type(key) is int and -length <= key < length:
            if differs(item(value, key), copy[key]):
                self.splice(line, old, key % length, 1, [item(value, key)])
            elif id(copy[key]) in self.watched and how == "+=":
                self.compare(line, self.watched[id(copy[key])])
        elif growth == 1 and how == "append":
            self.splice(line, old, length, 0, [item(value, -1)])
        elif growth == -1 and how == "pop" and key is None:
            self.splice(line, old, length - 1, 1, [])
        elif growth == -1 and (how == "popleft" or (how == "pop" and key == 0)):
            self.splice(line, old, 0, 1, [])
        else:
            now = list(old.base.__iter__(value))
            moved = [
                at for at in compress(count(), map(is_not, copy, now)) if differs(copy[at], now[at])
            ]
            at = moved[0] if moved else min(length, len(now))
            gone, come = max(-growth, 0), max(growth, 0)
            if any(map(differs, copy[at + gone :], now[at + come :])):
                # This is not a simple insertion or removal. A heap moves its entries like this.
                for at in moved:
                    self.splice(line, old, at, 1, [now[at]])
                at = min(length, len(now))
            if growth:
                self.splice(line, old, at, gone, now[at : at + come])

    def compare_keys(self, line: int, old: Watched, how: str, key: Any) -> None:
        value, copy, base = old.value, old.copy, old.base
        is_one = base is not object and how in ("=", "+=", "add", "remove", "discard")
        if is_one:
            is_there = base.__contains__(value, key)
            is_one = base.__len__(value) - len(copy) == is_there - (key in copy)
        if is_one:
            now = {key: None if base is set else dict.get(value, key)} if is_there else {}
        else:
            now = self.pairs(value, base)
        for each in [key] if is_one else [*copy, *(new for new in now if new not in copy)]:
            (written, before), held = copy.get(each, ("", MISSING)), now.get(each, MISSING)
            if not differs(before, held):
                if how == "+=" and id(held) in self.watched:
                    self.compare(line, self.watched[id(held)])
            elif held is MISSING:
                del copy[each]
                self.say(f'["drop",{line},{old.number},{written}]')
            else:
                copy[each] = (written or self.encode(each), held)
                entry = self.entry(old, *copy[each])
                self.write_new()
                self.say(f'["{"put" if written else "add"}",{line},{old.number},{entry}]')

    def compare_array(self, line: int, array: Any) -> None:
        """A row of an array is a view of it, so the whole array is compared."""

        def update(mirror: list[Any], now: list[Any]) -> None:
            for at, item in enumerate(now[: len(mirror)]):
                if isinstance(item, list):
                    update(mirror[at], item)
                else:
                    mirror[at] = item
            if id(mirror) in self.watched:
                self.compare(line, self.watched[id(mirror)])

        for whole in (array, array.base):
            if id(whole) in self.arrays:
                update(self.arrays[id(whole)][1], whole.tolist())
