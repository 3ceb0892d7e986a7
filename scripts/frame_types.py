"""Write js/types.d.ts from the declarations of the frame and the panel's parts."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import EllipsisType

from solitaire_widget.ui.session.frame import LEFT_OUT

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "js/types.d.ts"
HEADER = "// What Python sends. Do not edit: `python -m scripts.frame_types` writes this."
PARTS = """Button Switch Choice Field Picker RatedMove Comparison Row Month Sheet Graph State Tile Fold
Section Overview Trend Finding Findings TextBox Form KnownCards"""
SOURCES = {"core/advice.py": ["Tally"], "ui/session/panel.py": PARTS.split(), "ui/session/frame.py": None}
PLAIN = {"int": "number", "float": "number", "str": "string", "bool": "boolean", "Any": "unknown"}


def typescript(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return PLAIN.get(name, name)
        case ast.Constant(value):
            return json.dumps(value)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{typescript(left)} | {typescript(right)}"
        case ast.Subscript(ast.Name("tuple"), ast.Tuple([item, ast.Constant(EllipsisType())])):
            return f"{typescript(item)}[]"
        case ast.Subscript(ast.Name(kind), inside):
            parts = [
                typescript(part) for part in (inside.elts if isinstance(inside, ast.Tuple) else [inside])
            ]
            if kind in ("list", "Sequence"):
                return f"({parts[0]})[]" if isinstance(inside, ast.BinOp) else f"{parts[0]}[]"
            if kind == "tuple":
                return f"[{', '.join(parts)}]"
            if kind == "dict":
                return f"Record<{', '.join(parts)}>"
            if kind == "Literal":
                return " | ".join(parts)
    raise ValueError(f"No TypeScript is known for {ast.unparse(node)}.")


def comment(following: Sequence[ast.stmt], indent: str = "") -> list[str]:
    """The docstring that these statements begin with, if they do."""
    match following:
        case [ast.Expr(ast.Constant(str(words))), *_]:
            return [f"{indent}/** {words} */"]
    return []


def interface(node: ast.ClassDef) -> Iterator[str]:
    bases = ", ".join(name for name in map(ast.unparse, node.bases) if name != "TypedDict")
    fields = [(at, one) for at, one in enumerate(node.body, 1) if isinstance(one, ast.AnnAssign)]
    yield from comment(node.body)
    if bases == "NamedTuple":
        parts = (f"{ast.unparse(field.target)}: {typescript(field.annotation)}" for _, field in fields)
        yield f"type {node.name} = [{', '.join(parts)}];"
        return
    yield f"interface {node.name}{bases and f' extends {bases}'} {{"
    for after, field in fields:
        if (name := ast.unparse(field.target)) != "act":
            optional = "total=False" in map(ast.unparse, node.keywords) or (field.value and name in LEFT_OUT)
            yield from comment(node.body[after:], "  ")
            yield f"  {name}{'?' if optional else ''}: {typescript(field.annotation)};"
    yield "}"


def declarations() -> str:
    blocks = [HEADER]
    for path, wanted in SOURCES.items():
        body = ast.parse((ROOT / "solitaire_widget" / path).read_text("utf-8")).body
        for after, node in enumerate(body, 1):
            match node:
                case ast.ClassDef(name) if not wanted or name in wanted:
                    blocks.append("\n".join(interface(node)))
                case ast.Assign([ast.Name(name)], ast.Subscript() as value) if not wanted or name in wanted:
                    blocks.append("\n".join([*comment(body[after:]), f"type {name} = {typescript(value)};"]))
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8")
