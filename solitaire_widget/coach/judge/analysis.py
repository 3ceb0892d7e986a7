"""Every sensible move, side by side."""

from __future__ import annotations

from collections.abc import Generator
from html import escape
from typing import Any, NamedTuple

from ...core.advice import Reason
from ...core.deal import is_count
from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import Move, move_label
from ...core.referee import Seen
from ...core.unknown import WAITING
from ...core.words import counted
from ...core.work import as_share, with_progress
from ..solve import check_game
from .choice import LAYOUTS, choose
from .layouts import layouts_for, unseen
from .plans import sensible_moves
from .rating import Rating, judge
from .reasons import for_choice, for_rating
from .trial import Trial, player_of

_LOOKS = {
    "best": ("★", "#1f8a4c"),
    "fine": ("✓", "#6c9bd2"),
    "doubtful": ("?!", "#d99a00"),
    "mistake": ("?", "#e0533d"),
    "can't tell": ("…", "#8a938d"),
}


class Compared(NamedTuple):
    rows: list[tuple[Rating, Reason]]
    """Best first."""
    meaning: str
    """What a count means; or, with no rows, why there are none."""
    heading: str = "The solver's wins"
    """Whose wins are counted."""

    @property
    def names(self) -> list[str]:
        """Each row's move as people read it. Those that would read alike add their notation."""
        moves = [rating.move for rating, _ in self.rows]
        labels = list(map(move_label, moves))
        return [
            f"{label} ({move})" if labels.count(label) > 1 else label
            for move, label in zip(moves, labels, strict=True)
        ]


class Analysis:
    """`best` is the judge's move, or None. `rows` has a dictionary for each sensible move, best first."""

    def __init__(self, compared: Compared) -> None:
        self._meaning, self._heading, self._names = compared.meaning, compared.heading, compared.names
        self.rows: list[dict[str, Any]] = [
            {
                "move": rating.move,
                "wins": rating.wins,
                "layouts": rating.layouts,
                "verdict": rating.verdict,
                "reason": reason.text,
            }
            for rating, reason in compared.rows
        ]
        self.best: Move | None = next((row["move"] for row in self.rows if row["verdict"] == "best"), None)

    def __repr__(self) -> str:
        width = max([9, *(len(name) + 1 for name in self._names)])
        lines = [
            f"{name:<{width}}{row['wins']:>4} of {row['layouts']}  {row['verdict']:<12}{row['reason']}"
            for name, row in zip(self._names, self.rows, strict=True)
        ]
        return "\n".join([*lines, self._meaning])

    def _repr_html_(self) -> str:
        names = ("Move", self._heading, "Verdict", "Why")
        head = "".join(f'<th scope="col" style="text-align:left">{name}</th>' for name in names)
        body = "".join(map(_html_row, self._names, self.rows))
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        return f'{table * bool(self.rows)}<p style="max-width:46em">{escape(self._meaning)}</p>'


def _html_row(name: str, row: dict[str, Any]) -> str:
    share, (sign, colour) = row["wins"] / row["layouts"], _LOOKS[row["verdict"]]
    bar = (
        '<div style="width:110px;height:8px;border-radius:4px;background:#8884">'
        f'<div style="width:{share:.0%};height:8px;border-radius:4px;background:{colour}"></div></div>'
    )
    verdict = f'<b style="border-left:4px solid {colour};padding-left:6px;white-space:nowrap">{sign} '
    cells = [
        f"<b>{escape(name)}</b>",
        f"{row['wins']} of {row['layouts']}{bar}",
        f"{verdict}{escape(row['verdict'])}</b>",
        escape(row["reason"]),
    ]
    return (
        "<tr>"
        + "".join(f'<td style="text-align:left;max-width:34em">{cell}</td>' for cell in cells)
        + "</tr>"
    )


def analyse(game: Game, layouts: int = LAYOUTS) -> Analysis:
    """Compare the sensible moves, from `game.seen` alone and the same every time. The game does not change.

    Each is tried on the same `layouts` of the unseen cards, or on all of them if there are no more than that.
    """
    check_game(game, "analyse")
    if not (is_count(layouts) and layouts):
        raise ValueError(f"layouts must be a whole number, 1 or more, not {layouts!r}.")
    if game.waiting:
        return Analysis(Compared([], WAITING.sentence))
    return Analysis(with_progress(comparing(game.seen, int(layouts)), "Comparing moves"))


def comparing(seen: Seen, layouts: int = LAYOUTS) -> Generator[float, None, Compared]:
    """`analyse`, pausing often to yield the share done."""
    choice = yield from as_share(choose(seen, layouts), 0.0)
    if not choice.plan.moves:
        return Compared([], for_choice(seen, choice).text)
    if strategy := engine_of(seen.rules).strategy:
        yield from as_share(strategy.preparing(seen, to_compare=True), 0.0)
    moves, rows = list(dict.fromkeys([choice.plan.moves[0], *sensible_moves(seen)])), []
    trial, parts = Trial(seen, layouts, 0), len(moves) + 1
    for done, move in enumerate(moves):
        # Playing on is most of the work. Done here, it shows as progress, and the rating finds it remembered.
        for layout in range(trial.size if trial.plays_on else 0):
            yield from as_share(trial.after_move(move, layout), (done + layout / trial.size) / parts)
        rating = yield from as_share(judge(seen, move, layouts), (done + 1) / parts)
        rows.append((rating, for_rating(seen, rating, choice)))
    rows.sort(key=lambda row: (row[0].verdict != "best", -row[0].wins))
    compared = Compared(rows, meaning_of_counts(seen, layouts))
    return compared._replace(heading="The coach's wins") if player_of(seen.rules) else compared


def meaning_of_counts(seen: Seen, layouts: int = LAYOUTS) -> str:
    (ways, exact), cards = layouts_for(seen, layouts, 0), len(unseen(seen))
    if engine_of(seen.rules).exact:
        return "No card is hidden, so 1 of 1 is a proved win, and a mistake is a proved loss."
    if len(ways) == 1 and exact:
        return "The place of every card is known, so 1 of 1 is a proved win."
    dealt = f"in {'all ' * exact}{counted(len(ways), 'way')}"
    if player_of(seen.rules):
        return (
            f"The {cards} unseen cards were dealt {dealt}, and the coach played on quickly from each, "
            "without peeking. A gap of a few wins can be chance."
        )
    return (
        f"The {cards} unseen cards were dealt {dealt}. The solver sees them, so its wins are the most to "
        "hope for, not your own chance."
    )
