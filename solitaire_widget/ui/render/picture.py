"""Still pictures of a game or the home board, for diagrams and for pages with no live widget."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from ...core.engine import engine_of
from ...core.game import Game
from ...table.art.pen import Use
from ...table.base import table_of
from ...table.fan import revealed
from ...table.geometry import CARD_HEIGHT, CARD_WIDTH
from ...table.svg import IMAGE_SOURCE, SvgArt, image_html, on_felt, scene_svg
from ...teaching.step import Step
from ..session.panel import Overview, Tile
from .markup import paragraphs

_WIDTH, _MARGIN, _TOP, _GAME, _LINE = 860, 30, 100, 195, 38
_MOST_LINES = 9
_STILL = re.compile(
    r'(<div class="still-words" .*</div>)?'
    rf'<img src="{re.escape(IMAGE_SOURCE)}(?P<svg>[\w+/=]+)" alt="[^"]*" style="[^"]*">',
    re.S,
)


class Picture:
    """A table as an image. `svg` is its source."""

    def __init__(
        self,
        game: Game,
        arrows: Sequence[tuple[str, str]] = (),
        highlights: Sequence[str] = (),
        names: bool = False,
        show_hidden: bool = False,
    ) -> None:
        title, table = engine_of(game.rules).title, table_of(game.rules)
        scene = table.scene(game.position)
        scene = revealed(scene) if show_hidden else scene
        self.svg, self._words = scene_svg(title, scene, table.areas, arrows, highlights, names)
        self._text = str(game)

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": image_html(self.svg, self._words), "text/plain": self._text}


def with_words(picture: dict[str, str], title: str, subtitle: str, text: str) -> dict[str, str]:
    """A picture under a board's title and words."""
    heading = f"<strong>{escape(title)}</strong>" + (subtitle and f" · {escape(subtitle)}")
    lines = "".join(f'<div style="margin:0 0 .4em">{line}</div>' for line in (heading, *paragraphs(text)))
    words = f'<div class="still-words" style="max-width:44em;overflow-wrap:anywhere">{lines}</div>'
    return {**picture, "text/html": words + picture["text/html"]}


def svg_in(html: str) -> str | None:
    """The source of a picture, from the HTML that shows it. None for any other HTML."""
    found = _STILL.fullmatch(html)
    try:
        return b64decode(found["svg"]).decode() if found else None
    except ValueError:
        return None


def picture(
    game: Game | Step,
    *,
    arrows: str | Iterable[str] = (),
    highlights: str | Iterable[str] = (),
    names: bool = False,
) -> Picture:
    """A still picture of a game or a lesson's step; its `svg` is the source. `names` labels the areas."""
    if isinstance(game, Step):
        game = game.game
    elif not isinstance(game, Game):
        raise TypeError(f"picture takes a Game or a Step, not {type(game).__name__}.")
    table = table_of(game.rules)
    return Picture(
        game, table.parse_arrows(game.position, arrows), table.parse_places(highlights, game.position), names
    )


def overview_picture(title: str, overview: Overview) -> dict[str, str]:
    """Its games or its tasks, by MIME type. It has no buttons or marks, since it knows nobody's progress."""
    games, tasks = (
        [tile for one in overview.parts if one.look == look for tile in one.items if isinstance(tile, Tile)]
        for look in ("games", "path")
    )
    parts, body = SvgArt(), [_text(title, _WIDTH // 2, _TOP - 30, 44, 700, "middle")]
    across = max(3, -(-len(games) // 2))
    for at, game in enumerate(games):
        row, column = divmod(at, across)
        middle, foot = _WIDTH * (2 * column + 1) // (2 * across), _TOP + _GAME * row + 130
        body += _fan(parts, game.cards.split(), middle, foot)
        body.append(_text(game.label, middle, foot + 44, 28, 600, "middle"))
    labels = [tile.label for tile in tasks]
    if len(labels) > _MOST_LINES:
        labels[_MOST_LINES - 1 :] = [f"and {len(labels) - _MOST_LINES + 1} more"]
    body += [_text(words, _MARGIN, _TOP + _LINE * row, 26) for row, words in enumerate(labels, 1)]
    height = _TOP + _GAME * -(-len(games) // across) + _LINE * len(labels) + _MARGIN
    words = f"{title}: {', '.join(tile.label for tile in games + tasks)}."
    return {"text/html": image_html(on_felt(body, parts, words, _WIDTH, height), words), "text/plain": words}


def _fan(parts: SvgArt, cards: list[str], middle: int, foot: int) -> list[str]:
    faces = []
    for at, (rank, suit) in enumerate((code[0], code[1]) for code in cards):
        turn = at - (len(cards) - 1) / 2
        face = parts.use(Use(f"face-{rank}", -CARD_WIDTH // 2, -CARD_HEIGHT), suit)
        faces.append(
            f'<g transform="translate({middle + 20 * turn} {foot}) rotate({9 * turn}) scale(.8)">{face}</g>'
        )
    return faces


def _text(words: str, x: int, y: int, size: int, weight: int = 400, anchor: str = "start") -> str:
    return (
        f'<text x="{x}" y="{y}" font-family="system-ui,sans-serif" font-size="{size}" font-weight="{weight}" '
        f'fill="#fff" text-anchor="{anchor}">{escape(words)}</text>'
    )
