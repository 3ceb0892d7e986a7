"""A puzzle, and the line of text that stores it."""

from __future__ import annotations

import json
from collections.abc import Generator
from dataclasses import asdict, dataclass, field, fields, is_dataclass
from typing import Any, Literal, NamedTuple

from ...coach.judge.reasons import NO_CAUSE
from ...coach.review.decisions import MarkedMove
from ...coach.review.questions import PUT_OFF, other_replies
from ...core.advice import Reason
from ...core.cards import Card
from ...core.deal import GAP, Deal
from ...core.engine import referee_of
from ...core.game import Game, game_at
from ...core.moves import Move, move_label
from ...games import rules_named
from ...records.files import digest
from .criteria import level_of

VERSION = 1
_CARDS = {field.name for field in fields(Deal)} - {"hidden", "redeals", "piles"}


class Details(NamedTuple):
    kind: Literal["choice", "finish", "winnable"]
    reason: Reason
    lesson: str | None
    put_off: tuple[Move, ...] = ()
    winnable: bool | None = None


@dataclass(frozen=True)
class Puzzle:
    """A position, its right first moves, and a move that tempts but is worse."""

    id: str
    answers: tuple[Move, ...]
    tempting: Move | None
    theme: str
    level: int
    explanation: str
    _start: Game = field(repr=False, compare=False)
    _details: Details = field(repr=False)

    @property
    def game(self) -> Game:
        """A new game at the puzzle's position."""
        return self._start.copy()


def details_of(puzzle: Puzzle) -> Details:
    return puzzle._details  # noqa: SLF001


def id_at(game: Game) -> str:
    """The id of any puzzle at the game's position."""
    return digest(json.dumps(_position(game), sort_keys=True))


def make_puzzle(
    game: Game, answers: tuple[Move, ...], tempting: Move | None, level: int, details: Details
) -> Puzzle:
    """Its theme is its lesson's name, or else its game and kind."""
    name = id_at(game)
    theme = details.lesson or f"{game.rules.name}/{details.kind}"
    referee = referee_of(game.rules)
    start = game_at(game.rules, referee.start(referee.deal_of(game.position)), game.auto)
    names: dict[str, str] = {}
    if start.seen != game.seen:
        # A stored position numbers equal cards afresh, so all that names one must follow.
        moves = dict(zip(game.legal_moves(), start.legal_moves(), strict=True))
        answers, tempting = tuple(moves[move] for move in answers), moves[tempting] if tempting else None
        names = dict(zip(_card_names(game.seen), _card_names(start.seen), strict=True))
        details = details._replace(put_off=tuple(moves[move] for move in details.put_off))
    # It keeps the words alone, as it is stored, so that it outlives any change to the coach's codes.
    why = details.reason
    arrows = tuple((names.get(a, a), names.get(b, b)) for a, b in why.arrows)
    why = Reason(why.text, why.tip, arrows, tuple(names.get(place, place) for place in why.highlights))
    return Puzzle(name, answers, tempting, theme, level, why.text, start, details._replace(reason=why))


def posing(game: Game, fault: MarkedMove) -> Generator[None, None, Puzzle]:
    """A review's mistake, with the answers that the review's own question takes."""
    better, played = fault.rating.better.moves[0], fault.rating.move
    replies = yield from other_replies(game.seen, played, better)
    answers = (better, *(move for move, reply in replies.items() if not reply))
    put_off = tuple(move for move, reply in replies.items() if reply == PUT_OFF)
    reason = fault.cause or Reason(
        f"{move_label(played)} loses games that {move_label(better)} keeps. {NO_CAUSE.text}"
    )
    level = level_of(game.seen, answers, put_off, fault.rating)
    return make_puzzle(game, answers, played, level, Details("choice", reason, reason.tip, put_off))


def to_line(puzzle: Puzzle) -> str:
    moves = [puzzle.answers, puzzle.tempting]
    *rules, cards = _position(puzzle.game)
    deal = {name: _as_text(value) if name in _CARDS else value for name, value in cards.items() if value}
    stored = details_of(puzzle)
    why = stored.reason
    details = [stored.kind, [why.text, why.tip, why.arrows, why.highlights], *stored[2:]]
    row = [VERSION, puzzle.id, puzzle.theme, puzzle.level, [*rules, deal], moves, details]
    return json.dumps(row, ensure_ascii=False, separators=(",", ":"))


def from_line(text: str) -> Puzzle:
    """Raises ValueError for a damaged line, or one of a later version."""
    try:
        version, _, _, level, position, (answers, tempting), details = json.loads(text)
        if version != VERSION:
            raise ValueError(f"its version is {version!r}, and this release reads {VERSION}")
        name, options, auto, deal = position
        rules = rules_named(name, **options)
        referee = referee_of(rules)
        start = referee.start(Deal(**deal))
        kind, (words, tip, arrows, highlights), lesson, put_off, winnable = details
        reason = Reason(words, tip, tuple((a, b) for a, b in arrows), tuple(highlights))
        return make_puzzle(
            game_at(rules, start, auto),
            tuple(referee.legal(start, move) for move in answers),
            referee.legal(start, tempting) if tempting else None,
            level,
            Details(kind, reason, lesson, tuple(referee.legal(start, move) for move in put_off), winnable),
        )
    except (TypeError, ValueError) as error:
        raise ValueError(f"This puzzle cannot be read: {error}") from error


def _position(game: Game) -> list[Any]:
    deal = referee_of(game.rules).deal_of(game.position)
    cards = {name: _plain(value) for name, value in vars(deal).items()}
    return [game.rules.name, asdict(game.rules), game.auto, cards]


def _plain(value: Any) -> Any:
    if isinstance(value, Card):
        return str(value)
    return [_plain(one) for one in value] if isinstance(value, tuple) else value


def _as_text(cards: list[Any]) -> Any:
    """A pile, or each of a list of piles, as the text that a Deal reads."""
    if cards and isinstance(cards[0], list):
        return [_as_text(pile) for pile in cards]
    return " ".join(card or GAP for card in cards)


def _card_names(value: Any) -> list[str]:
    """Every card in what is seen, in the order of their places."""
    if isinstance(value, Card):
        return [str(value)]
    parts = [getattr(value, one.name) for one in fields(value)] if is_dataclass(value) else value
    return [name for part in parts for name in _card_names(part)] if isinstance(parts, list | tuple) else []
