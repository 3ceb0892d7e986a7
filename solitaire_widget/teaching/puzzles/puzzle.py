"""A puzzle, and the line of text that stores it."""

from __future__ import annotations

import json
import re
from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass, field, fields, is_dataclass
from itertools import groupby
from typing import Any, Literal, NamedTuple

from ...coach.judge.reasons import NO_CAUSE
from ...coach.review.decisions import MarkedMove
from ...coach.review.questions import PUT_OFF, other_replies
from ...core.advice import Reason
from ...core.cards import Card
from ...core.deal import GAP, Deal
from ...core.engine import engine_of, referee_of
from ...core.game import Game, game_at
from ...core.moves import Move, is_routine, move_label
from ...core.tactics import Tactic
from ...games import rules_named
from ...records.files import digest
from ..visible import label_at
from .criteria import level_of
from .proof import Say

VERSION = 1
_CARDS = {field.name for field in fields(Deal)} - {"hidden", "redeals", "piles"}


class Details(NamedTuple):
    kind: Literal["choice", "finish", "winnable", "tactic"]
    reason: Reason
    lesson: str | None
    put_off: tuple[Move, ...] = ()
    winnable: bool | None = None
    tactic: str = ""
    """The name of a tactic's goal."""


@dataclass(frozen=True)
class Puzzle:
    """A position, its right first moves, and a move that tempts but is worse.

    A tactic also has a `goal` in words, and a `line` of moves that reaches it.
    """

    id: str
    answers: tuple[Move, ...]
    tempting: Move | None
    theme: str
    level: int
    explanation: str
    _start: Game = field(repr=False, compare=False)
    _details: Details = field(repr=False)
    goal: str | None = None
    line: tuple[Move, ...] | None = None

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


def tactic_at(game: Game, name: str) -> Tactic[Any, Any]:
    engine = engine_of(game.rules)
    if engine.tactic is None:
        raise ValueError(f"{engine.title} has no tactics.")
    return engine.tactic(game.position, name)


def make_tactic(
    game: Game,
    name: str,
    line: Sequence[str],
    answers: Sequence[str],
    tempting: str | None,
    lesson: str,
    level: int,
) -> Puzzle:
    """Only facts are given, and stored. The words are the game's own, as they are today."""
    referee = referee_of(game.rules)
    tactic, position = tactic_at(game, name), game.position
    moves, labels = [], []
    for text in line:
        moves.append(move := referee.legal(position, text))
        labels.append(label_at(game, position, move))
        position = referee.apply(position, move)
    steps = []
    for (label, routine), same in groupby(zip(labels, map(is_routine, moves), strict=True)):
        times = len(list(same))
        steps += [f"{label}\u00a0×{times}"] if routine and times > 1 else [label] * times
    trap = referee.legal(game.position, tempting) if tempting else None
    why = tactic.why_not(game.position, trap, moves) if trap else Reason("")
    firsts = tuple(referee.legal(game.position, text) for text in answers)
    details = Details("tactic", Reason(why.text, lesson, (), why.highlights), lesson, tactic=name)
    goal, words = tactic.asks().text, why.then(Say.ONE_WAY(steps=", ".join(steps))).text
    return Puzzle(id_at(game), firsts, trap, lesson, level, words, game, details, goal, tuple(moves))


def unnumbered(game: Game) -> Game:
    """A game at this position as a tactic is stored: with no automatic moves, and equal cards alike."""
    referee = referee_of(game.rules)
    deal = _stored_deal(_position(game)[-1], numbers=False)
    return game_at(game.rules, referee.start(Deal(**deal)), False)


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
    stored = details_of(puzzle)
    deal, why = _stored_deal(cards, numbers=not puzzle.line), stored.reason
    words = [why.text, why.tip, why.arrows, why.highlights]
    details = [stored.kind, words, stored.lesson, stored.put_off, stored.winnable]
    if puzzle.line:
        details = [stored.kind, stored.tactic, " ".join(puzzle.line)]
    row = [VERSION, puzzle.id, puzzle.theme, puzzle.level, [*rules, deal], moves, details]
    return json.dumps(row, ensure_ascii=False, separators=(",", ":"))


def from_line(text: str) -> Puzzle:
    """Raises ValueError for a damaged line, or one of a later version."""
    try:
        version, _, theme, level, position, (answers, tempting), details = json.loads(text)
        if version != VERSION:
            raise ValueError(f"its version is {version!r}, and this release reads {VERSION}")
        name, options, auto, deal = position
        rules = rules_named(name, **options)
        referee = referee_of(rules)
        start = referee.start(Deal(**deal))
        if details[0] == "tactic":
            _, goal, line = details
            return make_tactic(
                game_at(rules, start, auto), goal, line.split(), answers, tempting, theme, level
            )
        kind, (words, tip, arrows, highlights), lesson, put_off, winnable = details
        reason = Reason(words, tip, tuple((a, b) for a, b in arrows), tuple(highlights))
        return make_puzzle(
            game_at(rules, start, auto),
            tuple(referee.legal(start, move) for move in answers),
            referee.legal(start, tempting) if tempting else None,
            level,
            Details(kind, reason, lesson, tuple(referee.legal(start, move) for move in put_off), winnable),
        )
    except (LookupError, TypeError, ValueError) as error:
        raise ValueError(f"This puzzle cannot be read: {error}") from error


def _position(game: Game) -> list[Any]:
    deal = referee_of(game.rules).deal_of(game.position)
    cards = {name: _plain(value) for name, value in vars(deal).items()}
    return [game.rules.name, asdict(game.rules), game.auto, cards]


def _stored_deal(cards: dict[str, Any], numbers: bool) -> dict[str, Any]:
    """Without `numbers`, equal cards are written alike, which takes much less room."""
    deal = {name: _as_text(value) if name in _CARDS else value for name, value in cards.items() if value}
    return deal if numbers else dict(json.loads(re.sub(r"_\d", "", json.dumps(deal))))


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
