"""All that the browser is told. scripts/frame_types.py turns this and panel.py into js/types.d.ts."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, Literal, TypedDict, cast

from ...core.advice import Tally
from ..render.markup import emphasis
from .panel import (
    Button,
    Choice,
    Comparison,
    Field,
    Findings,
    Form,
    Graph,
    KnownCards,
    Overview,
    Panel,
    Picker,
    Pickers,
    Sheet,
    Switch,
)

LEFT_OUT = ("key", "main", "icon", "repeats", "spoken")
"""A button's fields that are sent only if they are set, to keep frames small."""

Box = tuple[int, int, int, int]
"""Left, top, right, bottom, in table units."""
Card = tuple[int, str, int, int, int]
"""A card's number, its notation ("" when face down), x, y, and flags: 1 movable, 2 revealed, 4 dimmed."""
Waypoint = tuple[int, str, int, int, int]
"""A card's number, its notation, x, y, and its place in the order of painting."""

MOVABLE = 1
REVEALED = 2
DIMMED = 4


class PileOptions(TypedDict, total=False):
    """Left out where they are false or empty, to keep frames small."""

    caption: str
    fanned: bool
    step: int
    """In a fan, how far below its uncovered card the next one lands."""
    whole: bool
    key: str
    layer: int
    """Where its deepest card comes in the order of painting."""


class Pile(PileOptions):
    """See `Pile` in table/scene.py."""

    id: str
    phrase: str
    words: str
    x: int
    y: int
    placeholder: str | None
    reach: tuple[int, int, int, int]
    tap: Literal["pick", "play", "repeat"]
    cards: Sequence[Card]


class Guide(TypedDict):
    pointer: str
    keys: Sequence[tuple[str, str]]
    send_key: str


class TableOptions(TypedDict, total=False):
    strokes: Sequence[tuple[Box, Box, str, bool]]
    """See `Stroke` in ui/session/panel.py. They are in the order of painting."""
    caption: str
    """See `Scene` in table/scene.py."""


class TablePart(TableOptions):
    size: tuple[int, int]
    guide: Guide
    piles: Sequence[Pile]
    waypoints: Sequence[Sequence[Waypoint]]
    """For each position passed on the way to this one, the cards that moved or turned."""
    targets: dict[str, list[str]]
    """For each card that can move, the piles where it can be put down."""
    landings: dict[str, list[str]]
    """For each legal gesture with a card but a plain drop on a target: a pile, and the cards that land on it.

    `9H>3` is a drop on pile 3, or a tap if the card lies there. `9H>` is a double tap.
    """
    arrows: Sequence[tuple[Box, Box]]
    highlights: Sequence[Box]
    pointed: str
    """The arrows and highlights, in words."""


class PanelOptions(TypedDict, total=False):
    """Parts that only some screens have."""

    known: Sequence[KnownCards]
    field: Field
    keys: Sequence[Button]
    comparison: Comparison
    counter: str
    lost: bool
    files: Literal["open", "save", "progress", "hand-in"]
    tally: Tally
    graph: Graph
    overview: Overview | Findings
    way_back: Button
    form: Form
    picker: Picker
    beside: bool


class Emphasis(TypedDict):
    """See `emphasis` in ui/render/markup.py."""

    text: Sequence[Sequence[tuple[str, int]]]
    note: Sequence[Sequence[tuple[str, int]]]


class PanelPart(PanelOptions):
    """See `Panel` in ui/session/panel.py."""

    mode: Literal["play", "lesson", "replay", "home"]
    title: str
    subtitle: str
    text: str
    banner: str
    asking: bool
    """Whether the panel takes the focus from a button that has gone, in place of the table."""
    pointing: bool
    note: str
    emphasis: Emphasis
    tone: str
    offers: Sequence[Button]
    bar: Sequence[Button | Choice]
    tools: Sequence[Button]
    menu: dict[str, Sequence[Button | Switch | Choice]]
    sheet: Sheet | None
    pickers: Pickers
    tick: int | None
    """Send a tick so many milliseconds after the cards come to rest."""


class Frame(TablePart, PanelPart):
    revision: int
    """Counts frames."""
    position_serial: int
    """Counts changes of position. A gesture carries the one that its view was showing."""
    deal_serial: int
    """Counts the games put on the table."""
    deal_number: str
    """As text, since it may be too long for a JavaScript number. Not every deal has one."""
    answered: dict[str, int]
    """For each view, the number of its last gesture that has been dealt with."""
    log: str
    """The last change of position, in words."""
    slow: bool
    """Whether the waypoints are a lesson, to be shown with no hurry."""
    say: str
    """What a screen reader says, once for each `say_serial`."""
    say_serial: int
    progress: float | None
    """The share of a long task that is done: 0 if that is unknown, and none if there is no bar to show."""
    user: str
    routes: Sequence[str]
    """Those of the screens that lie over the board's first, the lowest first."""
    watched: str
    """A view says at once what it stores if a key that begins with this changes, unless it is empty."""
    unsaved: str
    """Why the game is not being saved, if it is not."""
    delivery: tuple[str, str, str] | None
    """A view, and the name and text of a file for it to save, in the one frame that answers its press."""


def panel_data(panel: Panel) -> PanelPart:
    note = panel.note
    parts = {
        **vars(panel),
        "note": note.text,
        "emphasis": {"text": emphasis(panel.text), "note": emphasis(note.text)},
        "tone": note.tone,
        "offers": note.offers,
        "field": note.field,
        "comparison": note.comparison,
        "pickers": {picker.id: picker for picker in panel.pickers},
        "tick": panel.tick[0] if panel.tick else None,
    }
    sent = (name for name in PanelPart.__annotations__ if parts[name] or name in PanelPart.__required_keys__)
    return cast(PanelPart, {name: parts[name] for name in sent})


def _fields(part: object) -> dict[str, Any]:
    return {name: one for name, one in vars(part).items() if name != "act" and (one or name not in LEFT_OUT)}


as_json = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=_fields
).encode
