"""Puts probes into a program's syntax tree. Every line keeps its number.

A probe that is a statement has its own `try`, so that even a full stack stops only the probe.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from typing import TypeVar

# The built-in name by which a probe finds the recorder.
RECORDER = "__mazestep__"
RESULT = "__mazestep_result__"
CHANGING_METHODS = frozenset(
    "append appendleft extend extendleft insert pop popleft popitem remove discard add clear "
    "update setdefault sort reverse rotate put put_nowait get get_nowait fill move_to_end "
    "subtract difference_update intersection_update symmetric_difference_update".split()
)
# These functions change their first argument.
CHANGING_FUNCTIONS = frozenset(
    "heappush heappop heapify heapreplace heappushpop shuffle insort insort_left "
    "insort_right setattr".split()
)
# A function that calls one of these may hold a search with a stack or a queue.
SEARCHING_CALLS = frozenset(
    "pop popleft heappop heappush push enqueue dequeue put retrieve poll".split()
)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
INNER_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
Node = TypeVar("Node", bound=ast.AST)


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Yields every node in a function or a module, except in inner functions and classes."""
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        node = waiting.pop()
        if not isinstance(node, SCOPES):
            yield node
            waiting.extend(ast.iter_child_nodes(node))


def last_name(node: ast.AST) -> str:
    """Returns `push` for `self.stack.push`."""
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def is_taking(call: ast.Call) -> bool:
    name = last_name(call.func)
    return name in SEARCHING_CALLS or (name in ("get", "remove") and not call.args)


def has_container(scope: ast.AST) -> bool:
    return any(
        isinstance(node, ast.Delete) or (isinstance(node, ast.Call) and is_taking(node))
        for node in own_nodes(scope)
    )


def may_recurse(tree: ast.Module) -> set[str]:
    """The names of the functions that may lead to a call of themselves."""
    uses: dict[str, set[str]] = {}
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            names = {last_name(node) for node in own_nodes(function)}
            uses.setdefault(function.name, set()).update(names - {"items", "keys", "values"})

    def leads_back(start: str) -> bool:
        reached: set[str] = set()
        waiting = [start]
        while waiting:
            new = (uses[waiting.pop()] & uses.keys()) - reached
            reached |= new
            waiting.extend(new)
        return start in reached

    return set(filter(leads_back, uses))


def local_names(function: ast.FunctionDef | ast.AsyncFunctionDef) -> set[str]:
    names, shared = set(), set()
    for node in own_nodes(function):
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            shared.update(node.names)
    return names - shared


def head_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes of a statement, without the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, (ast.stmt, ast.excepthandler)):
            yield child
            yield from head_nodes(child)


def placed(node: Node, where: ast.stmt | ast.expr) -> Node:
    for part in ast.walk(node):
        ast.copy_location(part, where)
    return node


def code(text: str, where: ast.stmt) -> ast.stmt:
    return placed(ast.parse(text).body[0], where)


def probe(call: str, where: ast.stmt) -> ast.stmt:
    return code(f"try: {RECORDER}.{call}\nexcept: pass", where)


class Probes:
    """Rewrites one file.

    `declare` numbers a function, `describe` numbers a statement, and `tell` writes down a fact.
    """

    def __init__(
        self,
        tree: ast.Module,
        first_line: int,
        wanted: set[str],
        declare: Callable[[str, int, int, list[str], bool], int],
        describe: Callable[[int, int, set[str], set[str]], int],
        tell: Callable[..., None],
    ) -> None:
        self.describe = describe
        self.first_line, self.wanted, self.declare, self.tell = first_line, wanted, declare, tell
        self.recursive = may_recurse(tree)
        self.changed = {
            last_name(part)
            for node in ast.walk(tree)
            if isinstance(node, ast.Call) and is_taking(node)
            for part in [getattr(node.func, "value", node), *node.args[:1]]
        }
        self.loop: ast.stmt | None = None
        self.is_in_class = self.has_result = False
        self.kept: list[str] = []
        self.locals: set[str] = set()
        self.is_searching = has_container(tree) or bool(wanted)
        tree.body = self.block(tree.body)

    def line(self, node: ast.stmt | ast.expr) -> int:
        return self.first_line + node.lineno

    def end(self, node: ast.stmt) -> int:
        return self.first_line + (node.end_lineno or node.lineno)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in statements for new in self.statement(statement)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, SCOPES):
            self.scope(node)
            return [node]
        # A docstring and an import from `__future__` must stay first in their file.
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if self.is_in_class or is_text or isinstance(node, ast.ImportFrom):
            return [node]
        reached = f"at({self.number(node)})"
        self.kept = []
        line, value = self.line(node), getattr(node, "value", None)
        is_simple = isinstance(node, (ast.Expr, ast.Assign, ast.AnnAssign, ast.Return))
        whole = value if is_simple and isinstance(value, ast.Call) else None
        after = self.stores(node)
        self.inner_calls(node, whole, can_keep=True)
        if whole is not None and (change := self.change(whole, can_keep=True)):
            after.insert(0, f"change(None, {line}, {change})")
        if isinstance(node, ast.Expr) and whole is not None:
            name = last_name(whole.func)
            if name in self.recursive:
                self.tell("ignored", self.line(whole))
            if "print" in name or "write" in name:
                after.append(f"printed({line})")
        probes = [probe(call, node) for call in after]
        probes += [code(f"try: del {name}\nexcept: pass", node) for name in self.kept]
        if isinstance(node, ast.Return):
            return [probe(reached, node), *self.returning(node, probes)]
        self.inner_blocks(node)
        if isinstance(node, (ast.For, ast.While)):
            # The head of a loop runs again before each round, and before the loop ends.
            node.body.insert(0, probe(reached, node))
            node.orelse.insert(0, probe(reached, node))
        return [probe(reached, node), node, *probes]

    def number(self, statement: ast.stmt) -> int:
        """Tells which variables a statement names: those of its own function, and others."""
        own, outer, last = set(), set(), statement.lineno
        for node in head_nodes(statement):
            last = max(last, getattr(node, "end_lineno", 0))
            if isinstance(node, ast.Name) and node.id in self.locals:
                own.add(node.id)
            elif isinstance(node, (ast.Name, ast.Attribute)):
                outer.add(last_name(node))
        return self.describe(self.line(statement), self.first_line + last, own, outer)

    def inner_blocks(self, node: ast.AST) -> None:
        outer = self.loop
        self.loop = node if isinstance(node, (ast.For, ast.While)) else outer
        for field in ("body", "orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self.block(getattr(node, field)))
            self.loop = outer
        for part in getattr(node, "handlers", getattr(node, "cases", [])):
            self.inner_blocks(part)

    def returning(self, node: ast.Return, probes: list[ast.stmt]) -> list[ast.stmt]:
        if not self.has_result:
            return [node]
        if self.loop is not None:
            self.tell("loop", self.line(node), self.line(self.loop), self.end(self.loop))
        assign = code(f"{RESULT} = ({self.line(node)}, None)", node)
        if node.value and isinstance(assign, ast.Assign) and isinstance(assign.value, ast.Tuple):
            assign.value.elts[1] = node.value
        return [assign, *probes, code(f"return {RESULT}[1]", node)]

    def keep(self, node: ast.expr) -> tuple[ast.expr, str]:
        """Rewrites an expression so that a probe can get its value without running it twice."""
        if isinstance(node, ast.Name):
            return node, node.id
        if isinstance(node, (ast.Slice, ast.Starred, ast.Tuple)) and any(
            isinstance(part, (ast.Slice, ast.Starred)) for part in ast.walk(node)
        ):
            return node, "None"
        self.kept.append(f"__mazestep_{len(self.kept)}__")
        name = ast.copy_location(ast.Name(self.kept[-1], ast.Store()), node)
        return ast.copy_location(ast.NamedExpr(name, node), node), self.kept[-1]

    def stores(self, node: ast.stmt) -> list[str]:
        """The probes for what an assignment or a `del` changes."""
        if not isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete)):
            return []
        targets = list(getattr(node, "targets", None) or [getattr(node, "target", node)])
        probes, line, is_growing = [], self.line(node), isinstance(node, ast.AugAssign)
        while targets:
            target = targets.pop(0)
            if isinstance(target, (ast.Tuple, ast.List)):
                targets[:0] = target.elts
            elif isinstance(target, (ast.Subscript, ast.Attribute)):
                target.value, owner = self.keep(target.value)
                if isinstance(target, ast.Subscript):
                    target.slice, key = self.keep(target.slice)
                else:
                    key = repr(target.attr)
                probes.append(
                    f"change(None, {line}, {owner}, {'+=' if is_growing else '='!r}, {key})"
                )
            elif isinstance(target, ast.Name) and is_growing:
                if not isinstance(getattr(node, "value", None), ast.Constant):
                    probes.append(
                        f"grown({target.id}) and {RECORDER}.change(None, {line}, {target.id})"
                    )
            # A container must be known before its first entry is taken out.
            if last_name(target) in self.changed and not is_growing:
                probes.append(f"assigned({line})")
        return probes

    def change(self, call: ast.Call, can_keep: bool) -> str | None:
        """The arguments of the probe for a call that may change a container."""
        name, method = last_name(call.func), call.func
        if name in CHANGING_FUNCTIONS and call.args:
            if can_keep or isinstance(call.args[0], ast.Name):
                call.args[0], owner = self.keep(call.args[0])
                return owner
        elif name in CHANGING_METHODS and isinstance(method, ast.Attribute):
            if name == "get" and call.args:
                return None
            owner, key = last_name(method.value), "None"
            if can_keep:
                method.value, owner = self.keep(method.value)
                if call.args:
                    call.args[0], key = self.keep(call.args[0])
            elif not isinstance(method.value, ast.Name):
                return None
            return f"{owner}, {name!r}, {key}"
        return None

    def inner_calls(self, node: ast.AST, whole: ast.Call | None, can_keep: bool) -> None:
        """Wraps a probe around each call inside a statement that may change a container."""

        def wrapped(child: object) -> object:
            if not isinstance(child, ast.AST) or isinstance(child, (ast.stmt, ast.excepthandler)):
                return child
            self.inner_calls(child, whole, can_keep and not isinstance(child, INNER_SCOPES))
            if not isinstance(child, ast.Call) or child is whole:
                return child
            if (change := self.change(child, can_keep)) is None:
                return child
            text = f"{RECORDER}.change(None, {self.line(child)}, {change})"
            call = placed(ast.parse(text, mode="eval").body, child)
            if isinstance(call, ast.Call):
                call.args[0] = child
            return call

        for field, child in ast.iter_fields(node):
            if field != "annotation":
                is_list = isinstance(child, list)
                setattr(node, field, list(map(wrapped, child)) if is_list else wrapped(child))

    def scope(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> None:
        outer = (self.loop, self.locals, self.is_in_class, self.has_result)
        is_function = isinstance(node, ast.FunctionDef) and self.is_recorded(node)
        searches = node.name in self.recursive or node.name in self.wanted or has_container(node)
        self.loop, self.has_result = None, is_function
        self.is_in_class = isinstance(node, ast.ClassDef)
        self.locals = set() if isinstance(node, ast.ClassDef) else local_names(node)
        has_docstring = ast.get_docstring(node) is not None
        docstring, body = node.body[:has_docstring], self.block(node.body[has_docstring:])
        if is_function and isinstance(node, ast.FunctionDef):
            body = self.as_call(node, body, searches)
        node.body = docstring + body
        self.loop, self.locals, self.is_in_class, self.has_result = outer

    def is_recorded(self, function: ast.FunctionDef) -> bool:
        if function.name.startswith("__") and function.name.endswith("__"):
            return function.name == "__call__"
        # A simple generator is not recorded, since the code that uses it does not run inside it.
        yields = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own_nodes(function))
        return not yields or function.name in self.recursive or function.name in self.wanted

    def as_call(
        self, node: ast.FunctionDef, body: list[ast.stmt], searches: bool
    ) -> list[ast.stmt]:
        given = node.args
        listed = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        names = [parameter.arg for parameter in listed if parameter]
        number = self.declare(node.name, self.line(node), self.end(node), names, searches)
        leaving = f"{RECORDER}.leave({RESULT})\n except:\n  try: {RECORDER}.leave()\n  except: pass"
        whole = code(f"try: {RESULT} = ({self.line(node)}, None)\nfinally:\n try: {leaving}", node)
        if isinstance(whole, ast.Try):
            whole.body[:0] = body
        return [probe(f"enter({number}, ({''.join(name + ', ' for name in names)}))", node), whole]
