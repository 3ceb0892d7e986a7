"""What goes on a handout, and writing it as one HTML page, which runs and fetches nothing."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from ..render.markup import inline, paragraphs
from .ink import Diagram, PrintArt

_SUITS = "Red suits are hollow: ♡ ♢. Black suits are solid: ♠ ♣."
_HOLLOW = str.maketrans("♥♦", "♡♢")
_SIGNS = {"→": "onto a card or a numbered column", "↑": "to its foundation"}
_DEEPEST_INDENT = 3


class Item(NamedTuple):
    """Words and their diagram, which stay on one page."""

    heading: str
    words: Sequence[str]
    """Paragraphs, in a comment's markup. Empty ones are left out."""
    diagram: Diagram | None = None
    choices: Sequence[str] = ()
    """The answers to tick."""
    asks: bool = False
    """Whether it has a line to write on."""
    level: int = 0
    """How many variations deep it lies."""


class Section(NamedTuple):
    """Each one after the first begins a new page. One with no items is left out."""

    heading: str
    items: Sequence[Item]
    lead: str = ""


class Handout(NamedTuple):
    title: str
    about: str
    sections: Sequence[Section]


ANSWERS = "Answers"


def page(sheet: Handout) -> str:
    ink = PrintArt()
    sections = "\n".join(_section(section, ink) for section in sheet.sections if section.items)
    signs = "".join(f" {sign} means {meaning}." for sign, meaning in _SIGNS.items() if sign in sections)
    style = Path(__file__).with_name("style.css").read_text("utf-8")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(sheet.title)}</title>
<style>
{style}</style>
</head>
<body>
{ink.shared()}
<main>
<h1>{escape(sheet.title)}</h1>
<p class="small">{escape(sheet.about)}<br>{_SUITS}{signs}</p>
{sections}
</main>
</body>
</html>
""".translate(_HOLLOW)


def _section(section: Section, ink: PrintArt) -> str:
    lead = section.lead and f'<p class="small">{escape(section.lead)}</p>'
    items = "\n".join(_item(item, ink) for item in section.items)
    return f"<section><h2>{escape(section.heading)}</h2>{lead}\n{items}\n</section>"


def _item(item: Item, ink: PrintArt) -> str:
    words = [item.heading and f"<h3>{escape(item.heading)}</h3>"]
    words += [f"<p>{one}</p>" for text in item.words for one in paragraphs(text)]
    if item.choices:
        words += ['<ul class="choices">', *(f"<li>{inline(one)}</li>" for one in item.choices), "</ul>"]
    elif item.asks:
        words.append('<div class="blank"></div>')
    level = min(item.level, _DEEPEST_INDENT)
    look = f'class="item variation" style="--level:{level}"' if level else 'class="item"'
    return f"<div {look}>{ink.draw(item.diagram) if item.diagram else ''}<div>{''.join(words)}</div></div>"
