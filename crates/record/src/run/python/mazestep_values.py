"""Turns a program's values into what JSON can write, and finds what has changed in its containers.

No method of the program's own is ever called to show a value.
"""

from __future__ import annotations

import gc
import sys
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from enum import Enum
from itertools import compress, count, islice
from operator import is_not
from types import FunctionType, GeneratorType, MemberDescriptorType, ModuleType
from typing import Any

from mazestep_arrays import Arrays, is_array

LARGEST_WATCHED = 250_000
LONGEST_TEXT = 2000
# The most items to write for a value that is shown but not watched.
MOST_SHOWN = 30
MOST_IN_A_TEST = 10
SMALLEST = -(2**31)
MISSING = object()
# The texts that `getpass` has read. They are never written down.
PASSWORDS: list[str] = []
HIDDEN = "<password>"
SCALARS: dict[type, Callable[[Any], object]] = {
    int: lambda number: number if SMALLEST <= number < -SMALLEST else word(large(number)),
    bool: lambda truth: truth,
    type(None): lambda _: None,
    str: lambda text: without_passwords(text)[:LONGEST_TEXT],
    float: lambda number: word(repr(number)),
}
# These methods of the built-in containers change nothing, so a long list need not be compared.
HARMLESS = frozenset("copy count get index items join keys values qsize empty".split())
TAGS: dict[Any, str] = {list: "[", deque: "<", set: "{", dict: ":", tuple: "(", frozenset: "{"}


def without_passwords(text: str) -> str:
    for password in PASSWORDS:
        text = text.replace(password, HIDDEN)
    return text if text.isascii() else text.encode(errors="replace").decode()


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


def word(text: str) -> tuple[str, str]:
    return ("=", text)


def large(number: int) -> str:
    return str(number) if number.bit_length() < 300 else "<a huge number>"


def differs(one: object, other: object) -> bool:
    return one is not other and not (type(one) is type(other) in SCALARS and one == other)


def truth_of(value: Any) -> bool | None:
    """Returns None if only the program's own `__bool__` or `__len__` could say."""
    kind = type(value)
    if kind in SCALARS or kind.__module__ in ("builtins", "collections"):
        return bool(value)
    if kind.__module__ == "numpy" and not is_array(value):
        return bool(value)
    return None if hasattr(kind, "__bool__") or hasattr(kind, "__len__") else True


def is_plain(key: object) -> bool:
    """Whether a key can be hashed and compared without running the program's code."""
    kind = type(key)
    if issubclass(kind, tuple) and kind.__hash__ is tuple.__hash__ and kind.__eq__ is tuple.__eq__:
        return all(map(is_plain, tuple.__iter__(key)))  # type: ignore[arg-type]
    return kind in SCALARS or kind.__module__ == "numpy"


def label(key: object) -> object:
    """What stands for a key in the copy of a container."""
    return key if is_plain(key) else (MISSING, id(key))


class Watched:
    """A container, with a copy of what it held when it was last looked at."""

    __slots__ = ("number", "reference", "value", "base", "copy", "holders")

    def __init__(self, number: int, value: Any, base: Any) -> None:
        self.number, self.value, self.base = number, value, base
        self.reference = ("@", number)
        # A list of the items, or else for each key's label: the key, as written too, and its value.
        self.copy: Any = None
        # The containers in which this one has been seen.
        self.holders: set[Watched] = set()


Write = Callable[[tuple[object, ...]], None]


class Values:
    """`write` takes a fact that is never a step, and `say` takes one that may be a step."""

    def __init__(self, write: Write, say: Write, line: Callable[[], int]) -> None:
        self.write, self.say, self.line = write, say, line
        self.own_modules = {"__main__"}
        # Each watched object is kept alive, so that no other object can get its `id`.
        self.watched: dict[int, Watched] = {}
        self.count = 0
        # The containers that lead to a finalizer. They must be freed when the program drops them.
        self.fragile: set[Watched] = set()
        # The container whose items are being written.
        self.holder: Watched | None = None
        self.unwritten: deque[Watched] = deque()
        self.bases: dict[type, Any] = {}
        self.arrays = Arrays(self.look_at)

    def base(self, kind: type) -> Any:
        """Returns the type's built-in container, `object` for a user's own class, or None."""
        if kind not in self.bases:
            is_own = kind.__module__ in self.own_modules and not hasattr(kind, "__del__")
            own = object if is_own and not issubclass(kind, (Enum, int, float, str, type)) else None
            self.bases[kind] = next((base for base in TAGS if issubclass(kind, base)), own)
        return self.bases[kind]

    def inner(self, value: Any, watches: bool = False) -> Any:
        """Returns the items of a `queue` object or a NumPy array, or else the value itself."""
        if type(value).__module__ == "queue":
            return getattr(value, "queue", value)
        if is_array(value) and value.ndim > 0 and value.size <= LARGEST_WATCHED:
            lists = self.arrays.lists_of(value) if watches else self.arrays.known_lists(value)
            return value if lists is None else lists
        return value

    def pairs(self, value: Any, base: Any) -> list[tuple[Any, Any]]:
        if base is dict:
            return list(dict.items(value))
        if base is set:
            return [(key, None) for key in set.__iter__(value)]
        kind = type(value)
        fields = []
        for name, slot in vars(kind).items() if hasattr(kind, "__slots__") else ():
            if isinstance(slot, MemberDescriptorType):
                with suppress(AttributeError):
                    fields.append((name, slot.__get__(value)))
        if kind.__dictoffset__:
            fields += object.__getattribute__(value, "__dict__").items()
        return fields

    def watch(self, value: Any) -> object:
        """Encodes a value, and describes each new container in it."""
        if type(value) is int and SMALLEST <= value < -SMALLEST:
            return value
        written = self.encode(value)
        if self.unwritten:
            self.write_new()
        return written

    def glance(self, value: Any) -> object:
        return self.encode(value, False, 1, MOST_IN_A_TEST)

    def cell(self, subscript: Sequence[Any]) -> list[object]:
        """A subscript's container, if that is watched, and its keys."""
        known = self.watched.get(id(subscript[1])) or self.known(subscript[1])
        cell: list[object] = ["(", known and known.reference]
        for key in subscript[2:]:
            cell.append(key if type(key) is int and -99999 < key < 99999 else self.glance(key))
        return cell

    def known(self, value: Any) -> Watched | None:
        return self.watched.get(id(value)) or self.watched.get(id(self.inner(value)))

    def kept(self, value: Any) -> Any:
        """The value, unless keeping it during a call that fails could keep a file open."""
        return value if self.base(type(value)) or is_array(value) or self.known(value) else MISSING

    def encode(
        self, value: Any, watches: bool = True, depth: int = 0, most: int = MOST_SHOWN
    ) -> object:
        if type(value) is int and SMALLEST <= value < -SMALLEST:
            return value
        scalar = SCALARS.get(type(value))
        if scalar:
            return scalar(value)
        if known := self.watched.get(id(value)):
            return self.reference(known)
        base = self.base(type(value))
        if base is None:
            inner = self.inner(value, watches)
            if inner is not value:
                return self.encode(inner, watches, depth, most)
            if self.holder and has_finalizer(value):
                self.mark_fragile(self.holder)
            return self.other(value)
        if PASSWORDS and base is not object and spells_password(list(base.__iter__(value))):
            return word(HIDDEN)
        is_huge = base is not object and base.__len__(value) > LARGEST_WATCHED
        if is_huge or depth > (20 if watches else 2):
            return word("...")
        if watches and base not in (tuple, frozenset):
            self.watched[id(value)] = new = Watched(self.count, value, base)
            self.count += 1
            self.unwritten.append(new)
            return self.reference(new)
        parts = self.parts(value, base)
        shown = parts if watches else islice(parts, most)
        items = [self.encode(part, watches, depth + 1, most) for part in shown]
        if next(parts, MISSING) is not MISSING:
            items += [word("...")] * 2
        return (self.tag(value, base), *items)

    def reference(self, container: Watched) -> object:
        if self.holder:
            container.holders.add(self.holder)
            if container in self.fragile:
                self.mark_fragile(self.holder)
        return container.reference

    def mark_fragile(self, container: Watched) -> None:
        waiting = [container]
        while waiting:
            each = waiting.pop()
            if each not in self.fragile and each.value is not None:
                self.fragile.add(each)
                waiting.extend(each.holders)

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
        self.arrays.families.clear()
        self.bases.clear()
        for each in self.watched.values():
            each.copy = each.value = None
        self.watched.clear()

    def other(self, value: Any) -> object:
        kind = type(value)
        if issubclass(kind, Enum):
            return word(str(value._name_))
        if kind.__module__ == "numpy" and not is_array(value) and hasattr(value, "item"):
            return SCALARS.get(type(value.item()), lambda _: word("..."))(value.item())
        return word(repr(value) if kind is range else f"<{kind.__name__}>")

    def tag(self, value: object, base: Any) -> str:
        return TAGS.get(base) or type(value).__name__

    def parts(self, value: Any, base: Any) -> Any:
        if base in (dict, object):
            return (part for pair in self.pairs(value, base) for part in pair)
        return base.__iter__(value)

    def write_new(self) -> None:
        """Describes the containers that were met for the first time. They may hold others."""
        outer, line = self.holder, self.line()
        while self.unwritten:
            self.holder = new = self.unwritten.popleft()
            if new.base in (list, deque):
                new.copy = list(new.base.__iter__(new.value))
                items = list(map(self.encode, new.copy))
            else:
                new.copy, items = {}, []
                for key, held in self.pairs(new.value, new.base):
                    written = self.encode(key)
                    new.copy[label(key)] = (key, written, held)
                    items += self.entry(new, written, held)
            self.write(("new", line, (self.tag(new.value, new.base), *items)))
        self.holder = outer

    def entry(self, old: Watched, key: object, held: object) -> list[object]:
        return [key] if old.base is set else [key, self.encode(held)]

    def look_after_call(self, method: str, owner: Any, *arguments: Any) -> bool:
        """Looks at what a library's code was given. Returns whether its owner is watched."""
        is_watched = owner is not None and owner is not MISSING and bool(self.known(owner))
        # The `get` of a `queue.Queue` takes an entry out.
        is_harmless = method in HARMLESS and type(owner).__module__ != "queue"
        if is_watched and not is_harmless or is_array(owner):
            self.look_at(owner, method, arguments[0] if arguments else None)
        # A container's method changes only that container.
        for argument in () if is_watched or method in HARMLESS else arguments:
            self.look_at(argument)
        return is_watched

    def look_at(self, value: Any, how: str = "", key: Any = None) -> None:
        """Records what has changed. `how` and `key` say where to look first, to save time."""
        if type(value) in SCALARS:
            return
        if is_array(value):
            return self.arrays.look_at_family(value)
        if old := self.known(value):
            outer, self.holder = self.holder, old
            try:
                if old.base in (list, deque):
                    self.compare_list(old, how, key)
                else:
                    self.compare_keys(old, how, key)
            finally:
                self.holder = outer

    def splice(self, old: Watched, at: int, gone: int, new: list[Any]) -> None:
        items = list(map(self.watch, new))
        if gone == len(new) == 1:
            old.copy[at] = new[0]
        else:
            old.copy[at : at + gone] = new
        self.say(("splice", self.line(), old.number, at, gone, *items))

    def compare_list(self, old: Watched, how: str, key: Any) -> None:
        value, copy, item = old.value, old.copy, old.base.__getitem__
        length, growth = len(copy), old.base.__len__(value) - len(copy)
        if growth == 0 and how in ("=", "+=") and type(key) is int and -length <= key < length:
            if differs(item(value, key), copy[key]):
                self.splice(old, key % length, 1, [item(value, key)])
            elif how == "+=":
                self.look_at(copy[key])
        elif growth == 1 and how == "append":
            self.splice(old, length, 0, [item(value, -1)])
        elif growth == -1 and how == "pop" and key is None:
            self.splice(old, length - 1, 1, [])
        elif growth == -1 and (how == "popleft" or how == "pop" and type(key) is int and key == 0):
            self.splice(old, 0, 1, [])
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
                    self.splice(old, at, 1, [now[at]])
                at = min(length, len(now))
            if growth:
                self.splice(old, at, gone, now[at : at + come])

    def compare_keys(self, old: Watched, how: str, key: Any) -> None:
        value, base = old.value, old.base
        growth = None if base is object else base.__len__(value) - len(old.copy)
        if growth == 0 and how in ("add", "grown", "setdefault", "discard", "pop"):
            return
        if growth == 1 and how == "add" and key is not MISSING:
            return self.put(old, key, None, how)
        if growth == 1 and base is dict and how in ("=", "+=", "grown", "setdefault"):
            return self.put(old, *next(reversed(dict.items(value))), how)
        if growth in (0, -1) and key is not None and is_plain(key) and key in old.copy:
            if growth == 0 and how in ("=", "+="):
                return self.put(old, key, dict.__getitem__(value, key), how)
            if growth == -1 and how in ("del", "remove", "discard", "pop"):
                return self.drop(old, key)
        pairs = self.pairs(value, base)
        labels = {label(each) for each, _ in pairs}
        for gone in [each for each in old.copy if each not in labels]:
            self.drop(old, gone)
        for each, held in pairs:
            self.put(old, each, held, how if base is not object or each == key else "")

    def drop(self, old: Watched, gone: object) -> None:
        self.say(("drop", self.line(), old.number, old.copy.pop(gone)[1]))

    def put(self, old: Watched, key: object, held: object, how: str) -> None:
        known = old.copy.get(label(key))
        if known and not differs(known[2], held):
            if how == "+=":
                self.look_at(held)
            return
        written = known[1] if known else self.encode(key)
        old.copy[label(key)] = (key, written, held)
        entry = self.entry(old, written, held)
        if self.unwritten:
            self.write_new()
        self.say(("put" if known else "add", self.line(), old.number, *entry))
