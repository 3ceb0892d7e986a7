"""Diagrams in black on white. A red suit is hollow, and a black one solid."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from ...core.engine import engine_of
from ...core.rules import Rules
from ...table.art.pen import Part, Shape, box
from ...table.base import Arrow, table_of
from ...table.scene import present
from ...table.svg import SvgArt, SvgStyle, paint

_MM_A_UNIT, _WIDEST_MM = 0.112, 118
_OUTLINE = box(0.5, 0.5, 99, 137, 8)
_PLAIN: dict[str, Part] = {
    "paper": [Shape(_OUTLINE, "#fff", "#000", 1.6)],
    "back": [Shape(_OUTLINE, "#d4d4d4", "#000", 1.6), Shape(box(9, 9, 82, 120, 3), stroke="#fff", width=2)],
}


class Diagram(NamedTuple):
    rules: Rules
    position: Any
    arrows: Sequence[Arrow] = ()
    highlights: Sequence[str] = ()


class PrintArt(SvgArt):
    """The art of one page, which all its diagrams share."""

    look = SvgStyle(
        shade='fill="#000" opacity=".1"',
        caption='font-size="17" fill="#000"',
        ring='fill="none" stroke="#000" stroke-width="7"',
        arrow='fill="#777" fill-opacity=".6" stroke="#000" stroke-width="2.5"',
        label='font-size="21" fill="#555"',
    )

    def art(self, name: str) -> Part:
        return _PLAIN.get(name) or super().art(name)

    def painted(self, shape: Shape, name: str, suit: str) -> Shape:
        if name in _PLAIN:
            return shape
        if name.startswith("place-"):
            return shape._replace(fill="", stroke="#999")
        if name.startswith(("rank-", "suit-")):
            # With no suit, it marks an empty pile.
            ink = "#000" if suit else "#999"
            if name in ("suit-D", "suit-H"):
                return Shape(shape.path, "#fff", ink, 1.9)
            return shape._replace(fill=shape.fill and ink, stroke=shape.stroke and ink)
        coloured = super().painted(shape, name, suit)
        return coloured._replace(fill=_grey(coloured.fill, 0.55), stroke=_grey(coloured.stroke, 1))

    def draw(self, diagram: Diagram) -> str:
        """An inline SVG, which needs `shared` on its page. Columns are numbered, since moves name them."""
        rules, position, arrows, highlights = diagram
        title, table = engine_of(rules).title, table_of(rules)
        scene = table.scene(position)
        columns = [pile.id for pile in present(scene) if pile.fanned]
        body, height, words = paint(self, title, scene, table.areas, arrows, highlights, columns)
        width = min(scene.width * _MM_A_UNIT, _WIDEST_MM)
        size = f'viewBox="0 0 {scene.width} {height}" width="{width:.0f}mm"'
        return f'<svg role="img" aria-label="{escape(words)}" {size}>{"".join(body)}</svg>'

    def shared(self) -> str:
        """The art that the diagrams drawn so far have used."""
        return f'<svg class="art" aria-hidden="true"><defs>{"".join(self.definitions.values())}</defs></svg>'


def _grey(colour: str, strength: float) -> str:
    """The grey that is as light as a CSS colour, or paler with a strength under 1."""
    if not colour:
        return ""
    digits = colour[1:] if len(colour) > 5 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits[:6])
    dark = 255 - (0.3 * red + 0.59 * green + 0.11 * blue)
    return "#" + f"{round(255 - dark * strength):02x}" * 3
