"""Pictures of a notebook's boards, as outputs that running it replaces.

They are drawn as the course is copied, so they are never stale and take no room in the package.
"""

from __future__ import annotations

import ast
import re
from types import SimpleNamespace
from typing import Any

import solitaire_widget

_SHOWS_A_TABLE = re.compile(
    r"^(sw\.(companion|home|play|daily|puzzles|lesson|replay|picture)\(.*|board)\Z", re.M
)
_DEAL = 7


def add_pictures(notebook: dict[str, Any]) -> None:
    """This runs cells, so it is only for the course's own notebooks.

    A cell that is slow, or differs from day to day, has code for its picture in its metadata, as `picture`.
    """
    public = {name: getattr(solitaire_widget, name) for name in solitaire_widget.__all__}
    names = {"sw": SimpleNamespace(**{**public, "play": _play})}
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and _SHOWS_A_TABLE.search(source):
            data = _picture(_value(cell["metadata"].get("picture", source), names))
            cell["outputs"] = [{"output_type": "display_data", "metadata": {}, "data": data}]


def _play(*game: Any, **options: Any) -> solitaire_widget.Board:
    """Always the same deal. An assignment has its own."""
    if not any(isinstance(one, solitaire_widget.Assignment) for one in game):
        options = {"seed": _DEAL, "resume": False, **options}
    return solitaire_widget.play(*game, **options)


def _value(code: str, names: dict[str, Any]) -> Any:
    *before, last = ast.parse(code).body
    exec(compile(ast.Module(before, []), "<cell>", "exec"), names)
    return eval(ast.unparse(last), names)


def _picture(shown: Any) -> dict[str, str]:
    data = shown._repr_mimebundle_()
    if isinstance(shown, solitaire_widget.Board):
        data = data[0]
        shown.close()
    # Without the widget's view, which would have no Python behind it.
    return {kind: data[kind] for kind in ("text/html", "text/plain")}
