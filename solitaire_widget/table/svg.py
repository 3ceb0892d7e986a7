"""Paints a scene as SVG."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from ..core.words import spoken
from .art import PALETTES, PARTS
from .art.pen import Part, Shape, Use
from .geometry import CARD_HEIGHT, CARD_WIDTH, TOP_ROW, Box
from .markings import Markings, arrow_outline
from .scene import Scene, present, showing
from .text import pile_words

IMAGE_SOURCE = "data:image/svg+xml;base64,"
_GOLD = "#ffc933"
_TEXT = 'font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle"'
_CARD = f'width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="8"'
_FELT = (
    '<radialGradient id="felt" cy=".3" r=".9">'
    '<stop stop-color="#23804f"/><stop offset="1" stop-color="#115534"/></radialGradient>'
)


class SvgStyle(NamedTuple):
    """The SVG attributes of all that is not card art."""

    shade: str = 'fill="#10281c" opacity=".26"'
    caption: str = 'font-size="15" fill="#fff"'
    ring: str = f'fill="{_GOLD}" fill-opacity=".16" stroke="{_GOLD}" stroke-width="5"'
    arrow: str = f'fill="{_GOLD}" stroke="#5c4200" stroke-width="2" opacity=".92"'
    label: str = 'font-size="20" fill="#ffe08a"'


class SvgArt:
    """Defines each piece of art once, on its first use."""

    look = SvgStyle()

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def use(self, use: Use, suit: str = "") -> str:
        name = f"suit-{suit}" if use.part == "suit" else use.part
        key = f"{name}-{suit}"
        if key not in self.definitions:
            self.definitions[key] = f'<g id="{key}">{self._body(name, suit)}</g>'
        return f'<use href="#{key}" transform="translate({use.x:g} {use.y:g}) scale({use.scale:g})"/>'

    def art(self, name: str) -> Part:
        return PARTS[name]

    def painted(self, shape: Shape, name: str, suit: str) -> Shape:
        """A shape of the part `name`, in CSS colours."""
        fill, stroke = (PALETTES[suit].get(paint, paint) for paint in (shape.fill, shape.stroke))
        return shape._replace(fill=fill, stroke=stroke)

    def _body(self, name: str, suit: str) -> str:
        body = []
        for item in self.art(name):
            if isinstance(item, Use):
                body.append(self.use(item, suit))
            else:
                path, fill, stroke, width = self.painted(item, name, suit)
                paints = f'fill="{fill or "none"}" stroke="{stroke or "none"}"'
                body.append(f'<path d="{path}" {paints} stroke-width="{width}"/>')
        return "".join(body)


def scene_svg(
    title: str,
    scene: Scene,
    areas: Mapping[str, Sequence[str]],
    arrows: Sequence[tuple[str, str]],
    highlights: Sequence[str],
    names: bool = False,
) -> tuple[str, str]:
    """The table on its felt, and in words. With `names`, each area's name is written under it."""
    parts, labelled = SvgArt(), _named_places(areas) if names else []
    body, height, words = paint(parts, title, scene, areas, arrows, highlights, labelled, captions=not names)
    return on_felt(body, parts, words, scene.width, height), words


def image_html(svg: str, words: str) -> str:
    # Not image/svg+xml, which an untrusted notebook refuses and a screen reader gets no words for.
    source = IMAGE_SOURCE + b64encode(svg.encode()).decode()
    return f'<img src="{source}" alt="{escape(words)}" style="max-width:100%;height:auto">'


def _named_places(areas: Mapping[str, Sequence[str]]) -> list[str]:
    groups = {name: set(ids) for name, ids in areas.items() if name != "table"}
    single = [id for id in areas["table"] if not any(id in ids for ids in groups.values())]
    # The name of a part, such as a pyramid's row, would be written on the rest of its group.
    return single + [name for name, ids in groups.items() if not any(ids < of for of in groups.values())]


def paint(
    parts: SvgArt,
    title: str,
    scene: Scene,
    areas: Mapping[str, Sequence[str]],
    arrows: Sequence[tuple[str, str]],
    highlights: Sequence[str],
    labelled: Sequence[str],
    captions: bool = True,
) -> tuple[list[str], int, str]:
    """All that lies on a table as SVG elements, the height that they need, and what a screen reader says."""
    look, piles, markings, bottom = parts.look, present(scene), Markings(scene, areas), 0
    labels = [(name, box) for name in labelled if (box := markings.box(name))]
    body = [parts.use(Use(f"place-{pile.placeholder}", pile.x, pile.y)) for pile in piles if not pile.spots]
    for pile in sorted(piles, key=lambda pile: pile.depth):
        spots = showing(pile)
        for spot in spots:
            rank, suit = str(spot.card)[0], spot.card.suit
            face = (f"face-{rank}", suit) if spot.face_up else ("back", "")
            body.append(parts.use(Use(face[0], spot.x, spot.y), face[1]))
            if spot.dimmed:
                body.append(f'<rect x="{spot.x}" y="{spot.y}" {_CARD} {look.shade}/>')
        bottom = max(bottom, (spots[-1].y if spots else pile.y) + CARD_HEIGHT + (8 if pile.caption else 0))
        if pile.caption and captions:
            body.append(
                _text(pile.caption, pile.x + CARD_WIDTH // 2, pile.y + CARD_HEIGHT + 19, look.caption)
            )
    if scene.caption and captions:
        body.append(_text(scene.caption, scene.width // 2, TOP_ROW + CARD_HEIGHT + 19, look.caption))
    body += [_ring(box, look.ring) for box in markings.boxes(highlights)]
    for start, end in markings.ends(arrows):
        points = " ".join(f"{x},{y}" for x, y in arrow_outline(start, end))
        body.append(f'<polygon points="{points}" {look.arrow}/>')
    body += [_text(text, (left + right) // 2, low + 21, look.label) for text, (left, _, right, low) in labels]
    told = filter(None, [title, *map(pile_words, piles), scene.caption])
    words = f"{'. '.join(told)}. {markings.words(arrows, highlights)}"
    return body, bottom + (36 if labels else 18), spoken(words.strip())


def on_felt(body: Iterable[str], parts: SvgArt, description: str, width: int, height: int) -> str:
    """A whole image."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width * 0.7:.0f}" '
        f'height="{height * 0.7:.0f}" role="img" stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escape(description)}</title><defs>{_FELT}{''.join(parts.definitions.values())}</defs>"
        f'<rect width="{width}" height="{height}" rx="14" fill="url(#felt)"/>{"".join(body)}</svg>'
    )


def _text(words: str, x: int, y: int, look: str) -> str:
    return f'<text x="{x}" y="{y}" {look} {_TEXT}>{escape(words)}</text>'


def _ring(box: Box, look: str) -> str:
    left, top, right, bottom = box
    return (
        f'<rect x="{left - 2}" y="{top - 2}" width="{right - left + 4}" height="{bottom - top + 4}" rx="10" '
        f"{look}/>"
    )
