"""Can a position be won? The solver's answer, within a budget."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import permutations
from numbers import Integral, Real
from typing import Any

from ..core.advice import Finding, Outcome, Search
from ..core.cards import Card, cards_besides, counted_as, is_rank_alone, is_whole
from ..core.deal import cards_in
from ..core.engine import Engine, engine_of
from ..core.game import Game
from ..core.moves import Move
from ..core.unknown import cards_of, map_cards, move_text, unknown_in
from ..core.words import counted
from ..core.work import run_to_end

PEEKED = "*The solver looked at the hidden cards.*"
"""Goes wherever its answer is shown."""

# Up to five unknown cards, every way in which they can lie is tried. Past that, a sample proves nothing.
_MOST_CARDS_PERMUTED, _SAMPLE = 5, 20
_NODES_A_SAMPLE, _MOST_KNOWN_POSITIONS = 1000, 1500


@dataclass(frozen=True, repr=False)
class Solution:
    """What the solver found, knowing the hidden cards."""

    outcome: Outcome
    """`"win"` and `"loss"` are proved; `"unknown"` means that the budget ran out, or there is no solver."""
    line: list[Move]
    """For a win, the moves to play; otherwise empty."""
    nodes: int
    """How many positions the search looked at."""
    layouts: int = 0
    """With unknown cards: in how many ways they were dealt. A win that needed this has no `line`."""
    wins: int = 0
    """How many of those ways the solver won."""
    unknown_cards: int = 0
    _peeked: bool = True

    def __repr__(self) -> str:
        has_line = self.outcome == "win" and (self.line or not self.layouts)
        length = f" in {counted(len(self.line), 'move')}" if has_line else ""
        return f"<Solution {self.outcome}{length}, {counted(self.nodes, 'node')}>"

    def __str__(self) -> str:
        if self.unknown_cards:
            return self._however_they_lie()
        if self.outcome == "loss":
            return f"This cannot be won{', even knowing the hidden cards' * self._peeked}."
        if self.outcome == "unknown" and not self.nodes:
            return "This game has no solver, so nothing can be said until it is won."
        if self.outcome == "unknown":
            return "The solver could not tell within its budget. Give it more seconds or nodes."
        if not self.line:
            return "This game is already won."
        length = counted(len(self.line), "move")
        this = "Knowing the hidden cards, this" if self._peeked else "This"
        return f"{this} can be won in {length}: {' '.join(self.line)}"

    def _however_they_lie(self) -> str:
        cards = f"the {counted(self.unknown_cards, 'unknown card')}"
        if self.outcome == "loss":
            return f"This cannot be won, however {cards} lie."
        if self.line:
            length = counted(len(self.line), "move")
            return f"However {cards} lie, this can be won in {length}: {' '.join(self.line)}"
        if self.outcome == "win":
            if not self.layouts:
                return "This game is already won."
            return f"However {cards} lie, there is a win. Which moves win depends on how they lie."
        if not self.layouts:
            return f"Nothing could be proved that holds however {cards} lie."
        return (
            f"Nothing could be proved that holds however {cards} lie. They were dealt in "
            f"{counted(self.layouts, 'way')}, and the solver won {self.wins}. It sees every card, so that is "
            "not your own chance."
        )


def solve(game: Game, *, seconds: float = 1, nodes: int | None = None) -> Solution:
    """Find out whether `game` can still be won, looking at the hidden cards too. The game is not changed.

    The search stops after `seconds`. Give `nodes` instead for the same answer on every machine; the time
    is then ignored. A win found in time is always written out, which takes a moment more.

    With unknown cards, a verdict is one that holds however they lie.
    """
    check_game(game, "solve")
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < float(seconds) < math.inf:
        raise ValueError(f"seconds must be a finite number above 0, such as 1 or 0.5, not {seconds!r}.")
    if nodes is not None and (isinstance(nodes, bool) or not isinstance(nodes, Integral) or nodes < 1):
        raise ValueError(f"nodes must be a whole number, 1 or more, not {nodes!r}.")
    return run_to_end(solving(engine_of(game.rules), game.position, game.auto, seconds, nodes))


def check_game(game: object, function: str) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"{function} needs a Game (for a board, board.game), not {type(game).__name__}.")


def solving(
    engine: Engine[Any, Any], position: Any, auto: bool, seconds: float = 1, nodes: int | None = None
) -> Generator[None, None, Solution]:
    """`solve`, pausing about every millisecond. Time spent paused does not count."""
    tally = _Tally()
    search = _search(engine, position, auto, tally)
    spent, visited = 0.0, 0
    while True:
        start = time.perf_counter()
        try:
            visited += next(search)
        except StopIteration as end:
            finding: Finding = end.value
            line = (yield from finding.line) if finding.line else []
            return Solution(finding.outcome, line, visited, **vars(tally), _peeked=not engine.exact)
        spent += time.perf_counter() - start
        if spent >= seconds if nodes is None else visited > nodes:
            return Solution("unknown", [], visited, **vars(tally))
        yield


def outcome_of(
    engine: Engine[Any, Any], position: Any, auto: bool, nodes: int
) -> Generator[None, None, Outcome]:
    """The outcome alone, which spares the work of writing a win out."""
    return (yield from verdict_of(engine, position, auto, nodes))[0]


def verdict_of(
    engine: Engine[Any, Any], position: Any, auto: bool, nodes: int
) -> Generator[None, None, tuple[Outcome, int]]:
    """The outcome, and the nodes that it took."""
    search, visited = _search(engine, position, auto), 0
    try:
        while (visited := visited + next(search)) <= nodes:
            yield
    except StopIteration as end:
        finding: Finding = end.value
        return finding.outcome, visited
    return "unknown", visited


@dataclass
class _Tally:
    """What a search with unknown cards has found so far, for when its budget runs out."""

    layouts: int = 0
    wins: int = 0
    unknown_cards: int = 0


def _search(engine: Engine[Any, Any], position: Any, auto: bool, tally: _Tally | None = None) -> Search:
    if engine.solver is None:
        return Finding("win" if engine.referee.won(position) else "unknown")
    cards = cards_of(position)
    if is_whole(max(cards, default=0)):
        return (yield from engine.solver(position, auto))
    if unknown := unknown_in(position):
        return (yield from _however_they_lie(engine, position, unknown, tally))
    # A solver knows only the deck's own cards.
    finding = yield from engine.solver(map_cards(position, counted_as), auto)
    names = {str(counted_as(card)): str(card) for card in cards if is_rank_alone(card)}

    def written(line: Generator[None, None, list[Move]]) -> Generator[None, None, list[Move]]:
        moves, now = [], position
        for move in (yield from line):
            moves.append(engine.referee.legal(now, move_text(move, names)))
            now = engine.referee.after(now, moves[-1], auto)
        return moves

    return Finding(finding.outcome, finding.line and written(finding.line))


def _however_they_lie(
    engine: Engine[Any, Any], position: Any, unknown: list[Card], tally: _Tally | None
) -> Search:
    """A sample of the ways is tried only for a `tally`."""
    sampling, tally = tally is not None, tally or _Tally()
    tally.unknown_cards = len(unknown)
    if finding := (yield from _on_known_cards(engine, position)):
        return finding
    every = len(unknown) <= _MOST_CARDS_PERMUTED
    outcomes = set[Outcome]()
    for layout in _layouts(engine, position, every) if every or sampling else ():
        names = engine.referee.names_for_gone(position, layout)
        rest = [card for card in layout if card not in names.values()]
        names |= zip([card for card in unknown if card not in names], rest, strict=True)
        search = _search(engine, _with_names(position, names), False)
        finding = yield from search if every else _within(search, engine.nodes_to_win or _NODES_A_SAMPLE)
        outcomes.add(finding.outcome)
        tally.layouts, tally.wins = tally.layouts + 1, tally.wins + (finding.outcome == "win")
        if len(outcomes) > 1 and not sampling:
            break
        yield 1
    return Finding(outcomes.pop() if every and len(outcomes) == 1 else "unknown")


def _with_names(position: Any, names: dict[Card, Card]) -> Any:
    return map_cards(position, lambda card: names.get(card, card))


def _layouts(engine: Engine[Any, Any], position: Any, every: bool) -> Iterator[tuple[Card, ...]]:
    free = cards_besides(cards_in(engine.referee.deal_of(position)), engine.referee.deck)
    if every:
        return permutations(free)
    chance = random.Random(0).random
    return (tuple(sorted(free, key=lambda _: chance())) for _ in range(_SAMPLE))


def _within(search: Search, nodes: int) -> Search:
    try:
        while nodes > 0:
            nodes -= (visited := next(search))
            yield visited
    except StopIteration as end:
        finding: Finding = end.value
        return finding
    return Finding("unknown")


def _on_known_cards(engine: Engine[Any, Any], position: Any) -> Generator[int, None, Finding | None]:
    """A win that brings no unknown card into view; or a loss, if no play does that or wins."""
    referee, strategy = engine.referee, engine.strategy
    if referee.won(position):
        return Finding("win")
    if engine.table.unnamed(position):
        return None
    if strategy and strategy.lost_lesson and strategy.why_lost(position):
        return Finding("loss")
    waiting: list[tuple[Any, tuple[Move, ...]]] = [(position, ())]
    met, shows = {position}, False
    # Once a card shows, a loss cannot be proved, and a win that needs none is either near or rare.
    while waiting and len(met) < _MOST_KNOWN_POSITIONS // (10 if shows else 1):
        now, line = waiting.pop()
        for move in reversed(referee.legal_moves(now)):
            if (after := referee.apply(now, move)) in met:
                continue
            met.add(after)
            if referee.won(after):
                return Finding("win", _written([*line, move]))
            if engine.table.unnamed(after, now):
                shows = True
            else:
                waiting.append((after, (*line, move)))
        yield 1
    return None if waiting or shows else Finding("loss")


def _written(line: list[Move]) -> Generator[None, None, list[Move]]:
    yield
    return line
