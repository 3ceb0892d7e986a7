"""FreeCell's goals at a position, and the lesson that each practises.

Any win frees every card and empties every column, so only a tight table, where a move can lose, has a trap.
"""

import math
import random
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product, takewhile

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.moves import Move
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.freecell.position import COLUMNS, Position, most_moved
from solitaire_widget.games.freecell.solver import ATTEMPTS
from solitaire_widget.games.freecell.solver.search import best_first
from solitaire_widget.games.freecell.solver.states import CARD, State, state_of, steps_from
from solitaire_widget.games.freecell.strategy import sentences as tips
from solitaire_widget.games.freecell.strategy.hints import cards_over
from solitaire_widget.games.freecell.tactics import no_room, place_gone
from solitaire_widget.teaching.puzzles.proof import Proof

from . import finding
from .finding import Found

BOTS = (sw.bots.expert,)
LEVELS = (7, 9, 11.5, 14.5)
"""The difficulties at which levels 2 to 5 begin."""
# In the solver's states. They are small, so that the tests can prove the whole bank in seconds.
_TO_LOSE, _TO_WIN, _TO_SURVEY = 80, 1500, 200
_STRAYS, _LONGEST_STRAY = 4, 6


@lru_cache(maxsize=1024)
def _wins(state: State, cells: int) -> bool:
    return run_to_end(best_first(state, cells, ATTEMPTS[1][0], _TO_WIN)).outcome == "win"


@lru_cache(maxsize=4096)
def _dead_end(start: State, cells: int) -> Collection[State]:
    """All that can follow, if that is little. It gives up once the table has room, as few such are lost."""
    waiting, met = [start], {start}
    while waiting:
        fresh = [*{step[2]: None for step in steps_from(waiting.pop(), cells) if step[2] not in met}][::-1]
        if len(met) > _TO_LOSE or any(_room(state, cells) > 2 for state in fresh):
            return ()
        waiting += fresh
        met.update(fresh)
    return met


def _room(state: State, cells: int) -> int:
    return (cells + 6 - state.index(0, 5)) << (COLUMNS + 2 - state.count(0))


def _losers(game: sw.Game, position: Position) -> dict[Move, Collection[State]]:
    """Each move that is soon proved to lose, with all that can follow it."""
    referee, cells = referee_of(game.rules), len(position.cells)
    ends = {move: state_of(referee.apply(position, move)) for move in referee.legal_moves(position)}
    return {move: states for move, end in ends.items() if (states := _dead_end(end, cells))}


def _strays(game: sw.Game) -> Iterator[Position]:
    """Tight tables that a few careless moves reach, from each point of a game."""
    referee, chance = referee_of(game.rules), random.Random(game.seed)
    starts = [node.position for node in game.node.path() if sum(node.position.foundations) < 24] * _STRAYS
    for position in chance.sample(starts, len(starts)):
        for _ in range(_LONGEST_STRAY):
            if len(moves := referee.legal_moves(position)) > 2 and most_moved(position) <= 2:
                yield position
            if not moves:
                break
            position = referee.after(position, chance.choice(moves), True)


def positions(game: sw.Game) -> Iterator[Position]:
    """Those that can be won, and have a sort of trap that this deal has not yet given."""
    referee, given = referee_of(game.rules), set[str]()
    for position in dict.fromkeys(_strays(game)):
        if _dead_end(state_of(position), len(position.cells)):
            continue
        losers = _losers(game, position)
        others = [move for move in referee.legal_moves(position) if move not in losers]
        sorts = {"only"} if len(others) == 1 else set()
        for trap, move in product(losers, others):
            if trap.kind == "up" != move.kind:
                sorts.add("up")
            elif no_room(position, referee.apply(position, trap), [move]):
                sorts.add("room")
            elif trap.kind == "gap" != move.kind:
                sorts.add("gap")
            elif trap.kind != move.kind:
                sorts.add(f"{trap.kind} {sum(position.foundations) // 6}")
        if sorts - given and _wins(state_of(position), len(position.cells)):
            given |= sorts
            yield position


def goals(game: sw.Game) -> Iterator[str]:
    """Those that are near, and that some move puts out of reach."""
    position, cells = game.position, len(game.position.cells)
    losers = _losers(game, position)
    if len(others := [move for move in game.legal_moves() if move not in losers]) == 1 < len(losers):
        yield f"only {others[0]}"
    start = state_of(position)
    near = {start: None}
    for state in (waiting := [start]):
        if len(near) < _TO_SURVEY:
            waiting += (fresh := {after: None for _, _, after in steps_from(state, cells) if after not in near})
            near |= fresh
    reached = _gains(start, near)
    at_stake = {name for states in losers.values() for name in reached - _gains(start, states)}
    buried = [card for card in map(CARD.get, sorted(start[:4])) if card and cards_over(position, card) > 1]
    yield from [f"free {card}" for card in buried if f"free {card}" in at_stake][:1]
    if "empty" in at_stake and all(position.columns):
        yield "empty"


def _gains(start: State, states: Collection[State]) -> set[str]:
    freed = {f"free {CARD[card]}" for suit, card in enumerate(start[:4]) if any(one[suit] > card for one in states)}
    return freed | ({"empty"} if any(one.count(0) < COLUMNS + 2 for one in states) else set())


def difficulty(found: Found) -> float:
    """An only move is harder for each other move, and for how long those take to fail."""
    if not found.proof.tactic.name.startswith("only"):
        return finding.difficulty(found)
    return sum(1 + math.log2(len(states)) / 2 for states in _losers(found.game, found.game.position).values())


def _keeps_the_win(found: Found) -> bool:
    """Both the line, and the way that Help will find with the line to go by."""
    referee, start = referee_of(found.game.rules), found.game.position
    proof = Proof(referee, found.proof.tactic, found.line)
    run_to_end(proof.outcome(start))
    for line in {tuple(found.line), tuple(proof.way(start))}:
        position = start
        for move in line:
            position = referee.apply(position, move)
        if not _wins(state_of(position), len(position.cells)):
            return False
    return True


def _digs(position: Position, move: Move) -> bool:
    """Whether it takes cards off an ace or a 2."""
    column = next((one for one in position.columns if move.card in one), ())
    return any(card.rank <= 2 for card in takewhile(lambda card: card is not move.card, column))


def lessons(found: Found) -> Iterator[tuple[str, Move | None]]:
    """Each lesson that it practises, with the move that goes against it."""
    if not found.traps or not _keeps_the_win(found):
        return
    position, line, name = found.game.position, found.line, found.proof.tactic.name
    if name == "empty":
        yield tips.EMPTY_COLUMN, found.traps[0]
    elif name[:6] in ("free A", "free 2") or (len(line) == 1 and _digs(position, line[0])):
        yield tips.ACES_FIRST, found.traps[0]
    for trap in found.traps[::-1]:
        if place_gone(trap, line):
            yield tips.NOT_TOO_SOON, trap
        elif no_room(position, referee_of(found.game.rules).apply(position, trap), line):
            yield tips.COUNT_FIRST, trap
        elif trap.kind == "gap" and line[0].kind != "gap":
            yield tips.EMPTY_COLUMN, trap
        elif trap.kind == "cell" and line[0].kind != "cell":
            yield tips.KEEP_CELLS, trap
