"""Puts probes round the parts of an expression, and describes each such part as a site.

A probe returns the value that it stands for, so the program still does every operation itself.
"""

from __future__ import annotations

import ast
from typing import Any, Union

# The built-in name by which a probe finds the recorder.
RECORDER = "__mazestep__"
# Any other call may change its arguments. These are known not to, so they need no probe.
HARMLESS = frozenset(
    "abs all any bool chr dict enumerate float int isinstance len list max min ord print range "
    "reversed set sorted str sum super tuple zip".split()
)
COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
INNER_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# The value of any other kind of expression is new, so nothing watches it yet.
MAY_BE_WATCHED = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.IfExp, ast.NamedExpr)
# A site's source is made of texts, and of the numbers of the sites inside it.
Piece = Union[str, int]


def probe(name: str, where: ast.AST, *arguments: object) -> ast.expr:
    """A call of one of the recorder's methods, at the place of `where`."""
    recorder = ast.copy_location(ast.Name(RECORDER, ast.Load()), where)
    method = ast.copy_location(ast.Attribute(recorder, name, ast.Load()), where)
    given = [each if isinstance(each, ast.expr) else constant(each, where) for each in arguments]
    return ast.copy_location(ast.Call(method, given, []), where)


def constant(value: Any, where: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Constant(value), where)


def is_negation(node: ast.AST) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


def has_slice(key: ast.expr) -> bool:
    parts = key.elts if isinstance(key, ast.Tuple) else [key]
    return any(isinstance(part, (ast.Slice, ast.Starred)) for part in parts)


def is_simple(node: ast.expr) -> bool:
    """Whether evaluating an expression twice runs none of the program's code."""
    if isinstance(node, ast.Tuple):
        return all(map(is_simple, node.elts))
    return isinstance(node, (ast.Name, ast.Constant))


class Expressions(ast.NodeTransformer):
    """Rewrites the expressions of one file. `sites` has the sites of the earlier files too."""

    def __init__(self, tree: ast.Module, source: str, sites: list[list[Piece]]) -> None:
        self.lines = [line.encode() for line in source.split("\n")]
        self.sites = sites
        assigned = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        defined = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                assigned.add(node.id)
            elif isinstance(node, ast.FunctionDef):
                defined.add(node.name)
        self.harmless = HARMLESS - assigned - defined
        self.own_functions = defined - assigned
        self.statement = 0
        # Tests are not noted where there are no lines, as in a comprehension.
        self.notes_tests = True
        # Before Python 3.12, the positions inside an f-string are not reliable.
        self.is_in_text = False
        self.unused: ast.AST | None = None

    def text(self, node: ast.expr) -> str:
        if self.is_in_text or node.end_lineno != node.lineno:
            return ast.unparse(node)
        return self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    def site(self, kind: str, *pieces: Piece) -> int:
        self.sites.append([kind, self.statement, *pieces])
        return len(self.sites) - 1

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.BoolOp, ast.Compare)) or is_negation(node):
            return self.condition(node)
        outer = (self.notes_tests, self.is_in_text)
        self.notes_tests &= not isinstance(node, INNER_SCOPES)
        self.is_in_text |= isinstance(node, ast.JoinedStr)
        rewritten = super().visit(node)
        self.notes_tests, self.is_in_text = outer
        return rewritten

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        node.test = self.condition(node.test)
        node.body = self.visit(node.body)
        node.orelse = self.visit(node.orelse)
        return node

    def condition(self, node: Any) -> Any:
        """Notes each test of a condition, and the operands of each test."""
        if not self.notes_tests or isinstance(node, ast.Constant):
            return super().visit(node)
        pieces: list[Piece] = []
        node = self.tests(node, False, pieces)
        self.site("condition", *pieces)
        return node

    def tests(self, node: ast.expr, is_negated: bool, pieces: list[Piece]) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            for index, value in enumerate(node.values):
                if index:
                    pieces.append(" and " if isinstance(node.op, ast.And) else " or ")
                node.values[index] = self.in_brackets(value, is_negated, pieces)
            return node
        if isinstance(node, ast.UnaryOp) and is_negation(node):
            pieces.append("not ")
            node.operand = self.in_brackets(node.operand, not is_negated, pieces)
            return node
        own: list[Piece] = []
        if isinstance(node, ast.Compare):
            node.left = self.operand(node.left, own)
            for index, operator in enumerate(node.ops):
                own.append(f" {COMPARISONS[type(operator)]} ")
                node.comparators[index] = self.operand(node.comparators[index], own)
        elif isinstance(node, ast.Call) and node.args and not node.keywords:
            node = self.visit_Call(node, own)
        else:
            node = self.operand(node, own)
        pieces.append(self.site("negated" if is_negated else "test", *own))
        return probe("test", node, pieces[-1], node)

    def in_brackets(self, node: ast.expr, is_negated: bool, pieces: list[Piece]) -> ast.expr:
        brackets = "()" if isinstance(node, ast.BoolOp) else ""
        pieces.extend(brackets[:1])
        node = self.tests(node, is_negated, pieces)
        pieces.extend(brackets[1:])
        return node

    def operand(self, node: ast.expr, pieces: list[Piece]) -> ast.expr:
        text = self.text(node)
        is_fixed = not any(isinstance(part, ast.Name) for part in ast.walk(node))
        if isinstance(node, (ast.NamedExpr, ast.IfExp, ast.BoolOp, ast.Compare)):
            text = f"({text})"
        rewritten: ast.expr = self.visit(node)
        if is_fixed or isinstance(node, (ast.Starred, *INNER_SCOPES)):
            pieces.append(text)
            return rewritten
        pieces.append(self.site("value", text))
        return probe("value", node, pieces[-1], rewritten)

    def visit_Call(self, node: ast.Call, pieces: list[Piece] | None = None) -> ast.expr:
        """If the call is a test, `pieces` gets its source, and its arguments are noted."""
        callee = self.text(node.func)
        sources = [self.text(argument) for argument in node.args]
        sources += [f"{each.arg or '**'}={self.text(each.value)}" for each in node.keywords]
        is_harmless = callee in self.harmless
        may_change = not is_harmless and callee not in self.own_functions
        node.func = self.visit(node.func)
        for index, argument in enumerate(node.args):
            if pieces is None:
                node.args[index] = self.visit(argument)
            else:
                pieces.append(", " if index else f"{callee}(")
                node.args[index] = self.operand(argument, pieces)
            # A method such as `add` needs its first argument, to find what has changed.
            is_first = index == 0 and not isinstance(argument, ast.Starred)
            if may_change and (is_first or isinstance(argument, MAY_BE_WATCHED)):
                node.args[index] = probe("argument", argument, node.args[index])
        for keyword in node.keywords:
            keyword.value = self.visit(keyword.value)
            if may_change and isinstance(keyword.value, MAY_BE_WATCHED):
                keyword.value = probe("argument", keyword.value, keyword.value)
        if pieces is not None:
            pieces.append(")")
        if is_harmless:
            return node
        site = self.site("unused" if node is self.unused else "call", callee, *sources)
        node.func = probe("callee", node.func, site, node.func)
        return probe("called", node, site, node)

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        if node.value:
            value = self.visit(node.value)
            node.value = (
                probe("value", node, self.site("yield"), value) if self.notes_tests else value
            )
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self.visit(node.value)
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("owner", node.value, node.attr, node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        """`grid[r][c]` is one site. It becomes `on(site, grid)[key(r)][last_key(c)]`.

        With simple keys, one probe is enough and is faster: `item(site, grid, r, c)[r][c]`.
        """
        if has_slice(node.slice):
            self.generic_visit(node)
        else:
            inner = node.value
            is_cell = isinstance(inner, ast.Subscript) and not has_slice(inner.slice)
            first = inner if is_cell and isinstance(inner, ast.Subscript) else node
            chain = [first, node] if is_cell else [node]
            sources = [self.text(first.value), *(self.text(each.slice) for each in chain)]
            site = self.site("read" if isinstance(node.ctx, ast.Load) else "write", *sources)
            keys = [each.slice for each in chain]
            if all(map(is_simple, keys)):
                first.value = probe("item", first.value, site, self.visit(first.value), *keys)
            else:
                first.value = probe("on", first.value, site, self.visit(first.value))
                for each in chain:
                    name = "last_key" if each is node else "key"
                    each.slice = probe(name, each.slice, self.visit(each.slice))
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("owner", node.value, None, node.value)
            if not has_slice(node.slice):
                node.slice = probe("stored_at", node.slice, node.slice)
        return node
