"""Looking through played games for puzzles."""

from __future__ import annotations

import random
from collections.abc import Generator, Iterator
from itertools import chain, cycle
from itertools import count as counting

from ...coach.simulation import bots
from ...coach.simulation.playout import Bot
from ...core.game import Game, game_at
from ...core.rules import Rules
from .choices import choice_at
from .criteria import Wanted
from .exact import exact_puzzles
from .puzzle import Puzzle

MOST_FROM_A_DEAL = 2
_MOST_MOVES = 400
# The search is bounded by positions and not by a clock, so that it finds the same on every machine.
_POSITIONS_A_PUZZLE = 3000
_DEALS_A_SEED = 10**6


def played(rules: Rules, seed: int, bot: Bot) -> Game:
    """A numbered deal, played by a bot as far as it gets."""
    game = Game(rules, seed=seed)
    while game.status == "playing" and len(game.moves) < _MOST_MOVES:
        if (move := bot(game.seen, game.legal_moves())) is None:
            break
        game.play(move)
    return game


def _choices_in(game: Game, wanted: Wanted, seed: int) -> Iterator[Puzzle | None]:
    """For each position on the way to a game's own, in a mixed order: its puzzle, or None."""
    chance, tried = random.Random(seed).random, set[object]()
    positions = dict.fromkeys(node.position for node in game.node.path())
    for position in sorted(positions, key=lambda _: chance()):
        yield choice_at(game_at(game.rules, position, game.auto), wanted, tried)


def finding(
    source: Rules | Game, wanted: Wanted, count: int, seed: int
) -> Generator[float, None, list[Puzzle]]:
    """Up to `count` puzzles from one game, or from bots' games. It yields the share done."""
    if isinstance(source, Game):
        games, most, budget = iter([source]), count, len(source.node.path())
    else:
        # The greedy bot gets into the trouble that the coach avoids.
        players: list[Bot] = [bots.coach, bots.greedy]
        deals = zip(counting((seed + 1) * _DEALS_A_SEED), cycle(players))
        games = (played(source, deal, bot) for deal, bot in deals)
        most, budget = MOST_FROM_A_DEAL, count * _POSITIONS_A_PUZZLE
    found: dict[object, Puzzle] = {}
    looked = 0
    for game in games:
        enough = min(count, len(found) + most)
        exact = (puzzle for puzzle in exact_puzzles(game) if wanted(puzzle.theme))
        tempting = set[object]()
        for puzzle in chain(_choices_in(game, wanted, seed), exact):
            looked += 1
            # The same temptation a move later is the same puzzle to a player.
            if puzzle and (puzzle.tempting is None or puzzle.tempting not in tempting):
                tempting.add(puzzle.tempting)
                found.setdefault(puzzle.game.seen, puzzle)
            yield min(1, max(len(found) / count, looked / budget))
            if len(found) == enough:
                break
        if len(found) == count or looked >= budget:
            break
    return list(found.values())
