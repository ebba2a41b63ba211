"""Puts probes into a program's statements and functions. Every line keeps its number."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from mazestep_expressions import INNER_SCOPES, Expressions, probe
from mazestep_watcher import GLOBAL, OWN, Watcher

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
KINDS: dict[type, str] = {ast.If: "if", ast.While: "if", ast.For: "for", ast.Return: "return"}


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


def bound_names(node: ast.AST) -> Iterator[str]:
    """Yields the variables that a target or a pattern gives a value to."""
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif type(node).__name__ in ("MatchAs", "MatchStar", "MatchMapping"):
        yield from filter(None, [getattr(node, "name", getattr(node, "rest", None))])
    if not isinstance(node, (ast.Attribute, ast.Subscript, *INNER_SCOPES)):
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)


def head_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes of a statement, without the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, (ast.stmt, ast.excepthandler)):
            yield child
            yield from head_nodes(child)


def statement_probe(name: str, where: ast.AST, *arguments: object) -> ast.stmt:
    return ast.copy_location(ast.Expr(probe(name, where, *arguments)), where)


def load(name: str, where: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Name(name, ast.Load()), where)


class Scope:
    """A module or a function. `number` is None if its calls are not recorded."""

    def __init__(self, node: ast.AST, number: int | None, outer: Scope | None) -> None:
        self.number, self.outer = number, outer
        self.names: set[str] = set()
        self.globals: set[str] = set()
        shared: set[str] = set()
        for part in own_nodes(node):
            if isinstance(part, ast.arg):
                self.names.add(part.arg)
            elif isinstance(part, (ast.Global, ast.Nonlocal)):
                (self.globals if isinstance(part, ast.Global) else shared).update(part.names)
            else:
                self.names.update(*map(bound_names, targets_of(part)))
        self.names -= shared | self.globals

    def home_of(self, name: str) -> int | None:
        """Whose variable this is: OWN, GLOBAL, or the number of a function around this one."""
        scope = self
        while scope.outer and name not in scope.globals:
            if name in scope.names:
                return OWN if scope is self and self.number is not None else scope.number
            scope = scope.outer
        return GLOBAL


def targets_of(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, (ast.With, ast.AsyncWith)):
        return [item.optional_vars for item in node.items if item.optional_vars]
    if isinstance(node, ast.comprehension):
        return []
    targets = [*getattr(node, "targets", []), getattr(node, "target", None)]
    is_case = type(node).__name__ == "match_case"
    return list(filter(None, [getattr(node, "pattern", None)] if is_case else targets))


class Probes(Expressions):
    """Rewrites one file, and tells the watcher about its functions, statements and sites."""

    def __init__(self, tree: ast.Module, source: str, first_line: int, watcher: Watcher) -> None:
        super().__init__(tree, source, watcher.sites)
        self.first_line, self.watcher = first_line, watcher
        self.tell = watcher.journal.tell
        self.recursive = may_recurse(tree)
        self.scope = Scope(tree, None, None)
        self.is_in_class = False
        # The innermost loop, and the site of its head.
        self.loop: tuple[ast.stmt, int] | None = None
        tree.body = self.block(tree.body)

    def line(self, node: ast.stmt | ast.expr) -> int:
        return self.first_line + node.lineno

    def end(self, node: ast.stmt) -> int:
        return self.first_line + (node.end_lineno or node.lineno)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in statements for new in self.rewrite(statement)]

    def rewrite(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.ClassDef):
            return self.rewrite_class(node)
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return [self.rewrite_function(node)]
        # A docstring and an import from `__future__` must stay first in their file.
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        does_nothing = is_text or isinstance(node, (ast.ImportFrom, ast.Global, ast.Nonlocal))
        only_declares = isinstance(node, ast.AnnAssign) and node.value is None
        if self.is_in_class or does_nothing or only_declares:
            return [node]
        site = self.describe(node)
        stored = self.stores(node)
        self.rewrite_head(node)
        before = [statement_probe("at", node, site)]
        if isinstance(node, ast.Continue) and self.loop:
            return [*before, statement_probe("at", *self.loop), node]
        if isinstance(node, ast.Return) and self.scope.number is not None:
            node.value = probe("returns", node, self.line(node), node.value)
            if self.loop:
                self.tell("loop", self.line(node), self.line(self.loop[0]), self.end(self.loop[0]))
        if not hasattr(node, "body") and not hasattr(node, "cases"):
            return [*before, node, *stored]
        self.rewrite_blocks(node, site, stored)
        return [*before, node]

    def describe(self, node: ast.stmt) -> int:
        """Makes a statement's site, and tells which variables it names."""
        own, outer, last = set(), set(), node.lineno
        for part in head_nodes(node):
            last = max(last, getattr(part, "end_lineno", 0))
            if isinstance(part, ast.Name) and self.scope.home_of(part.id) == OWN:
                own.add(part.id)
            elif isinstance(part, (ast.Name, ast.Attribute)):
                outer.add(last_name(part))
        self.statement = len(self.sites)
        lines = (self.line(node), self.first_line + last)
        self.tell("statement", self.statement, *lines, ["(", *sorted(own)], ["(", *sorted(outer)])
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            self.unused = node.value
            if last_name(node.value.func) in self.recursive:
                self.tell("ignored", self.line(node.value))
        return self.site(KINDS.get(type(node), "do"), *lines)

    def rewrite_head(self, node: ast.AST) -> None:
        """Rewrites a statement's expressions, but not its annotation, patterns or blocks."""
        for field, child in ast.iter_fields(node):
            if field in ("test", "guard") and child:
                setattr(node, field, self.condition(child))
            elif isinstance(child, ast.expr) and field != "annotation":
                setattr(node, field, self.visit(child))
            elif field in ("targets", "items"):
                child[:] = map(self.visit, child)

    def rewrite_blocks(self, node: Any, site: int, stored: list[ast.stmt]) -> None:
        outer = self.loop
        is_loop = isinstance(node, (ast.For, ast.AsyncFor, ast.While))
        if hasattr(node, "body"):
            self.loop = (node, site) if is_loop else outer
            # The head of a loop runs again after each round.
            again = [statement_probe("at", node, site)] if is_loop else []
            node.body = [*stored, *self.block(node.body), *again]
            self.loop = outer
        for field in ("orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self.block(getattr(node, field)))
        for part in getattr(node, "handlers", getattr(node, "cases", [])):
            self.statement = site
            stored = self.stores(part, node)
            self.rewrite_head(part)
            self.rewrite_blocks(part, site, stored)

    def variables(self, names: list[str]) -> tuple[tuple[str, int], ...]:
        homes = [(name, self.scope.home_of(name)) for name in names]
        return tuple((name, home) for name, home in homes if home is not None)

    def stores(self, node: ast.AST, statement: ast.AST | None = None) -> list[ast.stmt]:
        """The probe for the variables, items and fields that a statement has changed."""
        where = statement or node
        targets = targets_of(node)
        variables = self.variables([name for target in targets for name in bound_names(target)])
        if not targets:
            return []
        if isinstance(node, ast.Delete):
            return [statement_probe("deleted", where, variables)]
        values = [load(name, where) for name, _ in variables]
        name = "updated" if isinstance(node, ast.AugAssign) else "assigned"
        if name == "assigned" and [home for _, home in variables] == [OWN]:
            return [statement_probe("local", where, variables[0][0], *values)]
        return [statement_probe(name, where, variables, *values)]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        node.value = probe("bound", node, self.variables([node.target.id]), self.visit(node.value))
        return node

    def rewrite_class(self, node: ast.ClassDef) -> list[ast.stmt]:
        is_inner, self.is_in_class = self.is_in_class, True
        node.body = self.block(node.body)
        self.is_in_class = is_inner
        return [node] if is_inner else [node, statement_probe("made", node, load(node.name, node))]

    def rewrite_function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        given = node.args
        listed = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        names = [parameter.arg for parameter in listed if parameter]
        number = None
        if self.is_recorded(node):
            lines = (self.line(node), self.end(node))
            number = self.watcher.declare(node.name, lines, names, node.name in self.recursive)
        outer = (self.scope, self.loop, self.is_in_class, self.notes_tests)
        self.scope = Scope(node, number, self.scope)
        self.loop, self.is_in_class, self.notes_tests = None, False, number is not None
        has_docstring = ast.get_docstring(node) is not None
        docstring, body = node.body[:has_docstring], self.block(node.body[has_docstring:])
        self.scope, self.loop, self.is_in_class, self.notes_tests = outer
        if number is not None:
            body.append(statement_probe("returns", node, self.line(node), None))
            whole = ast.copy_location(ast.Try(body, [], [], [statement_probe("leave", node)]), node)
            arguments = [load(name, node) for name in names]
            body = [statement_probe("enter", node, number, *arguments), whole]
        node.body = docstring + body or node.body
        return node

    def is_recorded(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
        """A simple generator is not, since the code that uses it does not run inside it."""
        yields = any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in own_nodes(node))
        is_followed = node.name in self.recursive or node.name in self.watcher.wanted
        return isinstance(node, ast.FunctionDef) and (is_followed or not yields)
