"""FreeCell's goals at a position, and the lesson that each practises.

Any win frees every card and empties every column, so only a tight table, where a move can lose, has a trap.
"""

import math
import random
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.moves import Move
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.freecell.position import COLUMNS, Position, most_moved
from solitaire_widget.games.freecell.solver import ATTEMPTS
from solitaire_widget.games.freecell.solver.search import best_first
from solitaire_widget.games.freecell.solver.states import CARD, State, is_for_good, state_of, steps_from
from solitaire_widget.games.freecell.strategy import sentences as tips
from solitaire_widget.games.freecell.strategy.causes import find_shut_in
from solitaire_widget.games.freecell.strategy.hints import cards_moved, cards_over
from solitaire_widget.games.freecell.tactics import no_room, place_gone
from solitaire_widget.teaching.puzzles.proof import Proof

from . import finding
from .finding import Found

BOTS = (sw.bots.expert,)
LEVELS = (6, 8, 10.5, 13.5)
"""The difficulties at which levels 2 to 5 begin."""
# In the solver's states. They are small, so that the tests can prove the whole bank in seconds.
_TO_LOSE, _TO_WIN, _TO_SURVEY = 80, 1500, 200
_STRAYS, _LONGEST_STRAY = 6, 6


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
    """Those that can be won, and have a sort of trap that this stage of the deal has not yet given."""
    referee, given = referee_of(game.rules), set[tuple[str, int]]()
    tight = dict.fromkeys(_strays(game))
    yield from _with_one_way(game, tight)
    for position in tight:
        moves, cells, state = referee.legal_moves(position), len(position.cells), state_of(position)
        # Most tables have no trap. A look at the likeliest ones passes them over.
        likely = [move for move in moves if move.kind == "up" or move is moves[-1]]
        ends = (state_of(referee.apply(position, move)) for move in likely)
        if not any(_dead_end(end, cells) for end in ends) or _dead_end(state, cells):
            continue
        losers = _losers(game, position)
        others = [move for move in moves if move not in losers]
        sorts = {trap.kind for trap in losers if trap.kind in ("up", "gap")}
        sorts |= {"run" for move in others if len(cards_moved(position, move)) > 1}
        sorts |= {"tight"} if 2 * len(others) < len(moves) else set()
        fresh = {(sort, sum(position.foundations) // 5) for sort in sorts} - given
        if fresh and _wins(state, cells):
            given |= fresh
            yield position


def _with_one_way(game: sw.Game, tight: Iterable[Position]) -> Iterator[Position]:
    """They are rare. Most come just after the last cell is filled."""
    referee, given = referee_of(game.rules), set[Move]()
    for position in (
        referee.after(one, move, True)
        for one in tight
        for move in referee.legal_moves(one)
        if move.kind == "cell"
    ):
        only = _only_move(game, position)
        if only and only not in given and _wins(state_of(position), len(position.cells)):
            given.add(only)
            yield position


def _only_move(game: sw.Game, position: Position) -> Move | None:
    """If there are three moves or more, and all but this one are proved to lose."""
    referee, cells = referee_of(game.rules), len(position.cells)
    moves = referee.legal_moves(position)
    if len(moves) < 3 or most_moved(position) > 1:
        return None
    state = state_of(position)
    if sum(not is_for_good(state, step) for step in steps_from(state, cells)) > 1:  # Those cannot lose.
        return None
    alive = (move for move in moves if not _dead_end(state_of(referee.apply(position, move)), cells))
    first = next(alive, None)
    return None if next(alive, None) else first


def goals(game: sw.Game) -> Iterator[str]:
    """Those that are near, and that some move puts out of reach."""
    position, cells = game.position, len(game.position.cells)
    losers = _losers(game, position)
    if only := _only_move(game, position):
        yield f"only {only}"
    start = state_of(position)
    near = {start: None}
    for state in (waiting := [start]):
        if len(near) < _TO_SURVEY:
            waiting += (
                fresh := {after: None for _, _, after in steps_from(state, cells) if after not in near}
            )
            near |= fresh
    reached = _gains(start, near)
    at_stake = {name for states in losers.values() for name in reached - _gains(start, states)}
    buried = [card for card in map(CARD.get, sorted(start[:4])) if card and cards_over(position, card) > 1]
    yield from [f"free {card}" for card in buried if f"free {card}" in at_stake][:1]
    if "empty" in at_stake and all(position.columns):
        yield "empty"


def _gains(start: State, states: Collection[State]) -> set[str]:
    freed = {
        f"free {CARD[card]}" for suit, card in enumerate(start[:4]) if any(one[suit] > card for one in states)
    }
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


def _makes_room(found: Found) -> bool:
    """Whether the line moves a run that there is too little room for at the start."""
    position = start = found.game.position
    for move in found.line:
        if len(cards_moved(position, move)) > most_moved(start):
            return True
        position = referee_of(found.game.rules).apply(position, move)
    return False


def lessons(found: Found) -> Iterator[tuple[str, Move | None]]:
    """Each lesson that it practises, with the move that goes against it."""
    if not found.traps or not _keeps_the_win(found):
        return
    position, line, name = found.game.position, found.line, found.proof.tactic.name
    if name == "empty":
        yield tips.EMPTY_COLUMN, found.traps[0]
    elif name[:6] in ("free A", "free 2"):
        yield tips.ACES_FIRST, found.traps[0]
    # An only move comes with every cell full, which is what leaves no second way.
    if (line[0].card in position.cells and line[0].kind != "gap") or len(line) == 1:
        yield tips.KEEP_CELLS, found.traps[0]
    if len(line) == 1 and line[0].card in [column[0] for column in position.columns if column]:
        yield tips.EMPTY_COLUMN, found.traps[0]
    if _makes_room(found):
        yield tips.COUNT_FIRST, found.traps[0]
    for trap in found.traps[::-1]:
        after = referee_of(found.game.rules).apply(position, trap)
        if len(line) == 1 and (shut := find_shut_in(after)) and shut.card.rank <= 2:
            yield tips.ACES_FIRST, trap
        if place_gone(trap, line):
            yield tips.NOT_TOO_SOON, trap
        elif no_room(position, after, line):
            yield tips.COUNT_FIRST, trap
        elif trap.kind == "gap" and line[0].kind != "gap":
            yield tips.EMPTY_COLUMN, trap
        elif trap.kind == "cell" and line[0].kind != "cell":
            yield tips.KEEP_CELLS, trap
