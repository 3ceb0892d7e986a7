"""The card art, as named parts that the canvas and the SVG both paint. A card is 100 by 138."""

from __future__ import annotations

from .courts import COURTS
from .glyphs import RANK_LINES, SUIT_OUTLINES
from .pen import Part, Shape, Use, box, oval

_RED, _BLACK, _PAPER, _CHALK = "#d5202f", "#16181f", "#fffdf8", "#ffffff59"
_OUTLINE = box(0.5, 0.5, 99, 137, 8)


def _palette(ink: str, *costume: str) -> dict[str, str]:
    names = ("robe", "trim", "wash", "skin", "hair", "beard")
    # The frame is what tells a red card from a black one without colour.
    return {"ink": ink, "frame": _RED if ink == _RED else "", **dict(zip(names, costume, strict=True))}


PALETTES = {
    "C": _palette(_BLACK, "#2c4a4f", "#5f9ea0", "#e6eeee", "#c68e63", "#2b2220", "#4a3d38"),
    "D": _palette(_RED, "#d9482b", "#8e2433", "#fdeedd", "#f3cfae", "#c8792f", "#d79a55"),
    "H": _palette(_RED, "#d5202f", "#8e2433", "#fde8e6", "#e0ac84", "#6b3b26", "#f1ece4"),
    "S": _palette(_BLACK, "#27335c", "#6a83c4", "#e7eaf4", "#f3d5bb", "#e3c26e", "#c9ccd3"),
    # For a card whose suit is not known.
    "X": _palette("#3d4654", "#6b7686", "#a3adbb", "#eceef1", "#e0c0a0", "#55504c", "#b9bcc2"),
    "": {"ink": _CHALK},
}


def _pips(rank: int) -> Part:
    """The traditional layouts; pips below the middle are upside down."""
    if rank == 1:
        return [Use("suit", 50, 82, 2.7)]
    top, bottom = 53, 116
    sides = {4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4}.get(rank, 0)
    centre = {
        2: (0, 1),
        3: (0, 0.5, 1),
        5: (0.5,),
        7: (0.25,),
        8: (0.25, 0.75),
        9: (0.5,),
        10: (1 / 6, 5 / 6),
    }
    places = [(x, row / (sides - 1)) for row in range(sides) for x in (28, 72)]
    places += [(50, down) for down in centre.get(rank, ())]
    size = 1.3 if rank < 4 else 1.18 if rank < 7 else 1.06 if rank < 9 else 0.96
    return [
        Use("suit", x, round(top + (bottom - top) * down, 1), -size if down > 0.5 else size)
        for x, down in places
    ]


def _face(rank: str, number: int) -> Part:
    middle: Part = [Use(f"middle-{rank}")] if number > 10 else _pips(number)
    if number < 4:
        # In the draw-three fan only the left edge shows, and these have no pip there.
        middle.append(Use("suit", 16.5, 42, 0.68))
    return [Use("paper"), Use(f"rank-{rank}", 9.5, 8), Use("suit", 81.5, 18, 1.1), *middle]


def _large_index(rank: str) -> Part:
    """Large print: all that a covered card shows."""
    return [Use(f"rank-{rank}", 10, 9, 1.75), Use("suit", 76, 26, 1.8)]


def _large_face(rank: str) -> Part:
    return [Use("paper"), Use(f"index-{rank}"), Use("suit", 50, 94, 3.1)]


def _large_edge(rank: str) -> Part:
    """For a card of which only the left edge shows."""
    return [Use("paper"), Use(f"rank-{rank}", 8, 9, 1.6), Use("suit", 24, 72, 1.7)]


def _unknown() -> dict[str, Part]:
    """A card that is face up but not named, and the plain dot that stands for a suit that was not given."""
    mark = "M1 5C1-1.6 13-1.6 13 4.8C13 9.4 7 9 7 13.6M7 19.6V20"
    face: Part = [Use("paper"), Use("rank-?", 9.5, 8), Use("rank-?", 31, 55, 2.7)]
    return {
        "rank-?": [Shape(mark, stroke="ink", width=3.9)],
        "suit-X": [Shape(oval(0, 0, 5.5), "trim")],
        **dict.fromkeys(("face-?", "large-?", "edge-?"), face),
        "index-?": [Use("rank-?", 10, 9, 1.75)],
    }


def _back() -> Part:
    lattice = "".join(
        f"M{x} {y - 6}l6 6-6 6-6-6Z" for x in range(20, 81, 15) for y in range(21, 118, 16)
    )  # fmt: skip
    return [
        Shape(_OUTLINE, _PAPER, "#00000059"),
        Shape(box(4.5, 4.5, 91, 129, 5), "#24478f"),
        Shape(box(9, 9, 82, 120, 3), stroke="#a9c0f0"),
        Shape(lattice, "#3560b5", "#7f9fe0", 0.7),
        Shape(oval(50, 69, 21), "#1b366f", "#f0c65a", 1.8),
        Shape("M50 53l4 12 12 4-12 4-4 12-4-12-12-4 12-4Z", "#f0c65a"),
        Shape(oval(50, 69, 3), "#1b366f"),
    ]


def _places() -> dict[str, Part]:
    """What marks an empty pile, by its symbol."""
    symbols: dict[str, Part] = {
        "": [],
        "K": [Use("rank-K", 36, 49, 2)],
        "K-A": [
            Use("rank-K", 40, 24, 1.4),
            Shape("M50 63v12", stroke="ink", width=4),
            Use("rank-A", 39.5, 86, 1.4),
        ],
        "13": [Shape("M27 57l8-6v36", stroke="ink", width=6.5), Use("rank-3", 47, 51, 1.8)],
        "redeal": [Shape("M71 73a21.5 21.5 0 1 1-6-19M68 41v15h-15", stroke="#ffffffb3", width=6)],
        "draw": [Shape("M28 69h44M56 52l17 17-17 17", stroke="#ffffffb3", width=6)],
        "draw-mirrored": [Shape("M72 69h-44M44 52l-17 17 17 17", stroke="#ffffffb3", width=6)],
        "none": [Shape("M36 55l28 28M64 55l-28 28", stroke="ink", width=6)],
        **{suit: [Use(f"suit-{suit}", 50, 80, 2.1), Use("rank-A", 11, 11, 0.9)] for suit in SUIT_OUTLINES},
    }
    hollow = Shape(box(1, 1, 98, 136, 8), "#00000024", "ink", 1.6)
    return {f"place-{symbol}": [hollow, *marks] for symbol, marks in symbols.items()}


PARTS: dict[str, Part] = {
    "paper": [Shape(_OUTLINE, _PAPER, "#00000059"), Shape(box(3, 3, 94, 132, 5.5), "", "frame", 1.3)],
    "back": _back(),
    **{f"rank-{rank}": [Shape(lines, stroke="ink", width=3.9)] for rank, lines in RANK_LINES.items()},
    **{f"suit-{suit}": [Shape(outline, "ink")] for suit, outline in SUIT_OUTLINES.items()},
    **{f"face-{rank}": _face(rank, number) for number, rank in enumerate(RANK_LINES, 1)},
    **{f"index-{rank}": _large_index(rank) for rank in RANK_LINES},
    **{f"edge-{rank}": _large_edge(rank) for rank in RANK_LINES},
    **{f"large-{rank}": _large_face(rank) for rank in RANK_LINES},
    **COURTS,
    **_unknown(),
    **_places(),
}
