"""Which names a statement sets, changes and reads, as far as its text tells."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = (*_FUNCTIONS, ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Call:
    """`root` is the name that the callee starts with, as `game` in `game.play(move)`."""

    root: str
    method: str
    arguments: set[str]
    stands_alone: bool


@dataclass
class Names:
    """`changes` holds the names with a part that is set, as in `a.b = 1`. `imports` gives modules."""

    sets: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    imports: dict[str, str] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)


def names_in(node: ast.AST) -> Names:
    """This includes what the functions that it defines do when they are called."""
    found, alone = Names(), set[ast.AST]()
    for part in _own_parts(node):
        if part is not node and isinstance(part, _SCOPES):
            inner = names_in(part)
            found.sets |= inner.sets
            found.reads |= inner.reads
            found.changes |= inner.changes
            found.calls += inner.calls
        elif isinstance(part, ast.Name):
            (found.reads if isinstance(part.ctx, ast.Load) else found.sets).add(part.id)
        elif isinstance(part, ast.AugAssign):
            found.changes |= held_in(part.target)
        elif isinstance(part, ast.Attribute | ast.Subscript) and not isinstance(part.ctx, ast.Load):
            found.changes |= held_in(part)
        elif isinstance(part, ast.Import | ast.ImportFrom):
            for alias in part.names:
                module = alias.name if isinstance(part, ast.Import) else part.module or ""
                found.imports[alias.asname or alias.name.partition(".")[0]] = module.partition(".")[0]
        elif isinstance(part, ast.Expr):
            alone.add(part.value)
        elif isinstance(part, ast.Call):
            given = [*part.args, *(keyword.value for keyword in part.keywords)]
            method = part.func.attr if isinstance(part.func, ast.Attribute) else ""
            found.calls.append(Call(root_of(part.func), method, held_in(*given), part in alone))
        elif isinstance(part, ast.arg):
            found.sets.add(part.arg)
        elif isinstance(part, ast.MatchAs | ast.MatchStar | ast.ExceptHandler) and part.name:
            found.sets.add(part.name)
    found.sets |= set(found.imports)
    found.reads |= found.changes
    return _seen_from_outside(node, found) if isinstance(node, _SCOPES) else found


def held_in(*values: ast.AST) -> set[str]:
    """The names whose objects, or parts of them, the values may be or hold."""
    held = set[str]()
    for value in values:
        if isinstance(value, ast.Name):
            held.add(value.id)
        elif isinstance(value, ast.Attribute | ast.Subscript | ast.Starred):
            held |= held_in(value.value)
        elif isinstance(value, ast.List | ast.Tuple | ast.Set | ast.Dict | ast.BoolOp | ast.IfExp):
            held |= held_in(*ast.iter_child_nodes(value))
    return held


def root_of(callee: ast.AST) -> str:
    """The name that it starts with, if any."""
    while isinstance(callee, ast.Attribute | ast.Subscript | ast.Call):
        callee = callee.func if isinstance(callee, ast.Call) else callee.value
    return callee.id if isinstance(callee, ast.Name) else ""


def _own_parts(node: ast.AST) -> Iterator[ast.AST]:
    """Each parent before its children, and nothing inside an inner scope."""
    yield node
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, _SCOPES) else _own_parts(child)


def _seen_from_outside(scope: ast.AST, inner: Names) -> Names:
    shared = {name for part in ast.walk(scope) if isinstance(part, ast.Global) for name in part.names}
    local = inner.sets - shared
    # These are read outside the scope, whatever is set inside it: `def f(game=game)`, `[a for a in a]`.
    if isinstance(scope, _FUNCTIONS):
        outer: list[ast.AST] = [*scope.args.defaults, *filter(None, scope.args.kw_defaults)]
    else:
        outer = list(scope.body) if isinstance(scope, ast.ClassDef) else [scope.generators[0].iter]  # type: ignore[attr-defined]
    reads = (inner.reads - local).union(*(names_in(part).reads for part in outer))
    changes = (inner.changes - local) | (inner.sets & shared)
    calls = [
        Call("" if call.root in local else call.root, call.method, call.arguments - local, call.stands_alone)
        for call in inner.calls
    ]
    if not isinstance(scope, (*_FUNCTIONS, ast.ClassDef)):
        # As in `[game.play(move) for game in games]`.
        calls += [
            Call(name, call.method, set(), False)
            for call in inner.calls
            if call.root in local
            for name in held_in(*outer)
        ]
    name = getattr(scope, "name", None)
    return Names({name} if name else set(), reads, changes, {}, calls)
